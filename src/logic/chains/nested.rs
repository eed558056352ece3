//! Nested forcing chains: a supposition refuted with the help of refutations inside it.
//!
//! The nesting deepens until something is found, so this never fails on a puzzle with one solution
//! and no single left. A single that is there from the start sets nothing off, and may leave it idle.

use super::refute::Power;
use super::suspects::Suspects;
use crate::logic::board::Board;
use crate::logic::search::findings::Findings;
use crate::logic::search::flow::Flow;
use crate::logic::technique::Technique;

/// What the first tiers add to the rating. The scale ends with the last, and deeper ones share it.
const TIER_EXTRAS: [u8; 3] = [0, 5, 10];

/// From this tier on, comparing all refutations would take minutes, so the first one is taken.
const FIRST_HASTY_TIER: u8 = 4;

pub fn find(board: &Board, findings: &mut Findings) -> Flow {
    // Without a single answer, it would deepen for ever.
    let Some(mut suspects) = Suspects::of(board, findings)? else { return Ok(()) };
    // No scale holds the ratings of puzzles with clues to the shortest refutation.
    let first_hasty_tier = if board.layout.clues.is_empty() { FIRST_HASTY_TIER } else { 0 };
    for tier in 0..=u8::MAX {
        if !findings.deductions.is_empty() {
            break;
        }
        let extra = TIER_EXTRAS[usize::from(tier).min(TIER_EXTRAS.len() - 1)];
        let (technique, power) = (Technique::NestedForcingChain, Power::Nested(tier));
        suspects.refute(findings, technique, power, extra, tier >= first_hasty_tier)?;
    }
    Ok(())
}
