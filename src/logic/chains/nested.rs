//! Nested forcing chains: a supposition refuted with the help of refutations inside it.
//!
//! The nesting deepens until something is found, so this never fails on a puzzle with one solution
//! and no single left. A single that is there from the start sets nothing off, and may leave it idle.

use super::claim::Claim;
use super::dynamic::offer_refutation;
use super::refute::{Power, Survivors, refute};
use super::trail::Trail;
use crate::logic::board::Board;
use crate::logic::findings::Findings;
use crate::logic::flow::Flow;
use crate::logic::technique::Technique;

/// What the first tiers add to the rating. The scale ends with the last, and deeper ones share it.
const TIER_EXTRAS: [u8; 3] = [0, 5, 10];

/// From this tier on, comparing all refutations would take minutes, so the first one is taken.
const FIRST_HASTY_TIER: u8 = 4;

pub fn find(board: &Board, findings: &mut Findings) -> Flow {
    // Without a single answer, it would deepen for ever.
    let Some(solution) = findings.solution(board)? else { return Ok(()) };
    let mut suspects = Claim::candidates(board);
    suspects.retain(|claim| solution.get(claim.cell) != Some(claim.digit));
    let mut trail = Trail::new(board);
    for tier in 0..=u8::MAX {
        if !findings.deductions.is_empty() {
            break;
        }
        let extra = TIER_EXTRAS[usize::from(tier).min(TIER_EXTRAS.len() - 1)];
        let mut survivors = Survivors::new(board);
        for &claim in &suspects {
            if survivors.contains(claim)
                || (tier >= FIRST_HASTY_TIER && !findings.deductions.is_empty())
            {
                continue;
            }
            trail.clear();
            match refute(&mut trail, findings, claim, Power::Nested(tier))? {
                Some(clash) => offer_refutation(
                    &mut trail,
                    findings,
                    Technique::NestedForcingChain,
                    extra,
                    claim,
                    clash,
                )?,
                None => survivors.add(&trail, 0),
            }
        }
    }
    Ok(())
}
