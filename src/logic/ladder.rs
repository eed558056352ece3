//! The order in which techniques are tried. One table solves, rates and steers the generator.

use super::board::Board;
use super::chains::{alternating, dynamic, forcing, nested};
use super::findings::Keep::{Best, First};
use super::findings::{Deduction, Finder, Findings, Keep};
use super::patterns::{
    bug, colouring, exclusion, fish, intersections, singles, strong_links, subsets, unique_loops,
    wings,
};
use super::technique::Technique::{self, *};
use crate::limits::Timeout;

/// Who a step is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// The rating, which keeps to the community's scale.
    Scale,
    /// A player, who gets every single first, and some well-known techniques that the scale lacks.
    Player,
}

pub struct Rung {
    /// What it can find, easiest first.
    pub techniques: &'static [Technique],
    finder: Finder,
    keep: Keep,
    /// The work of one search of a classic grid, in steps. Chains charge theirs as they go.
    cost: u8,
    only_for: Option<Audience>,
}

const fn rung(techniques: &'static [Technique], finder: Finder, keep: Keep, cost: u8) -> Rung {
    Rung { techniques, finder, keep, cost, only_for: Option::None }
}

impl Rung {
    pub fn search(&self, board: &Board, findings: &mut Findings) -> Result<(), Timeout> {
        findings.solver.charge(u64::from(self.cost) * board.layout.weight as u64)?;
        findings.run(self.finder, board)
    }

    const fn only(self, audience: Audience) -> Self {
        Self { only_for: Some(audience), ..self }
    }
}

const TWO_LINKS: &[Technique] =
    &[Skyscraper, TwoStringKite, TurbotCrane, EmptyRectangle, GroupedTurbotFish];
const ALTERNATING: &[Technique] =
    &[XCycle, YCycle, XChain, XyChain, ContinuousLoop, AlternatingChain];

/// On the scale, no rung starts lower than the one before it.
pub static LADDER: &[Rung] = &[
    rung(&[FullHouse], singles::full_house, First, 0),
    rung(&[HiddenSingle], singles::hidden, First, 0),
    rung(&[NakedSingle], singles::naked, First, 0).only(Audience::Player),
    rung(&[DirectPointing], intersections::direct_pointing, First, 2),
    rung(&[DirectClaiming], intersections::direct_claiming, First, 2),
    rung(&[DirectHiddenPair], |b, f| subsets::direct(b, f, DirectHiddenPair, 2), First, 4),
    rung(&[NakedSingle], singles::naked, First, 0).only(Audience::Scale),
    rung(&[DirectHiddenTriple], |b, f| subsets::direct(b, f, DirectHiddenTriple, 3), First, 5),
    rung(&[Pointing], intersections::pointing, First, 2),
    rung(&[Claiming], intersections::claiming, First, 2),
    rung(&[GeneralisedIntersection], intersections::generalised, First, 0),
    rung(&[NakedPair], subsets::naked_pair, First, 3),
    rung(&[XWing], fish::x_wing, First, 4),
    rung(&[HiddenPair], subsets::hidden_pair, First, 4),
    rung(&[FinnedXWing], |b, f| fish::finned(b, f, FinnedXWing, 2), First, 30)
        .only(Audience::Player),
    rung(&[NakedTriple], |b, f| subsets::naked(b, f, NakedTriple, 3), First, 4),
    rung(&[Swordfish], |b, f| fish::plain(b, f, Swordfish, 3), First, 5),
    rung(&[HiddenTriple], |b, f| subsets::hidden(b, f, HiddenTriple, 3), First, 5),
    rung(TWO_LINKS, |b, f| strong_links::find(b, f, 2), Best, 40),
    rung(&[XyWing], |b, f| wings::pivoted(b, f, XyWing, 2), First, 2),
    rung(&[FinnedSwordfish], |b, f| fish::finned(b, f, FinnedSwordfish, 3), First, 60)
        .only(Audience::Player),
    rung(&[XyzWing], |b, f| wings::pivoted(b, f, XyzWing, 3), First, 2),
    rung(&[WWing], wings::w_wing, First, 4).only(Audience::Player),
    rung(&[SimpleColouring], colouring::find, First, 10).only(Audience::Player),
    rung(&[UniqueRectangle, UniqueLoop], unique_loops::worn, Best, 4).only(Audience::Player),
    rung(&[UniqueRectangle, UniqueLoop], unique_loops::whole, Best, 4).only(Audience::Scale),
    rung(&[NakedQuad], |b, f| subsets::naked(b, f, NakedQuad, 4), First, 6),
    rung(&[Jellyfish], |b, f| fish::plain(b, f, Jellyfish, 4), First, 6),
    rung(&[HiddenQuad], |b, f| subsets::hidden(b, f, HiddenQuad, 4), First, 8),
    rung(&[ThreeStrongLinks], |b, f| strong_links::find(b, f, 3), Best, 80),
    rung(&[FinnedJellyfish], |b, f| fish::finned(b, f, FinnedJellyfish, 4), First, 100)
        .only(Audience::Player),
    rung(&[WxyzWing], |b, f| wings::large(b, f, WxyzWing, 3), Best, 30),
    rung(&[Bug], bug::find, Best, 2),
    rung(&[VwxyzWing], |b, f| wings::large(b, f, VwxyzWing, 4), Best, 30),
    rung(&[AlignedPairExclusion], |b, f| exclusion::find(b, f, AlignedPairExclusion, 2), First, 10),
    rung(ALTERNATING, alternating::find, Best, 0),
    rung(
        &[AlignedTripleExclusion],
        |b, f| exclusion::find(b, f, AlignedTripleExclusion, 3),
        First,
        40,
    ),
    rung(&[Nishio], dynamic::nishio, Best, 0),
    rung(&[CellForcingChain, RegionForcingChain], forcing::find, Best, 0),
    rung(&[DynamicForcingChain], dynamic::plain, Best, 0),
    rung(&[DynamicForcingChainPlus], dynamic::with_patterns, Best, 0),
    rung(&[NestedForcingChain], nested::find, Best, 0),
];

/// The deduction of the first rung that has one. Rungs that start above `ceiling` are not tried.
pub fn next_deduction<'a>(
    board: &Board,
    findings: &'a mut Findings,
    audience: Audience,
    ceiling: u8,
) -> Result<Option<&'a Deduction>, Timeout> {
    findings.solver.charge(board.layout.weight as u64)?;
    findings.deductions.clear();
    for rung in LADDER.iter().filter(|rung| rung.only_for.is_none_or(|only| only == audience)) {
        if rung.techniques[0].tenths() > ceiling {
            break;
        }
        findings.keep = rung.keep;
        rung.search(board, findings)?;
        if !findings.deductions.is_empty() {
            break;
        }
    }
    Ok(findings.deductions.last())
}
