//! The order in which techniques are tried. One table solves, rates and steers the generator.

use super::board::Board;
use super::chains::{alternating, dynamic, forcing, nested, suspects};
use super::killer::rule_of_45::{self, Span};
use super::killer::{self, blocked, bounds, combinations};
use super::patterns::{
    almost_locked, bug, colouring, exclusion, fish, grouped_chains, intersections, rectangles,
    remote_pairs, singles, strong_links, subsets, unique_loops, wings,
};
use super::search::deduction::Deduction;
use super::search::findings::Keep::{Best, First};
use super::search::findings::{Finder, Findings, Keep};
use super::technique::Technique::{self, *};
use super::variants::common_rivals::{self, Through};
use super::variants::{self, combined, fillings, leftovers, partners};
use crate::limits::Timeout;

/// Who a step is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// The rating, which keeps to the community's scale.
    Scale,
    /// A player, who gets every single first, and some well-known techniques that the scale lacks.
    Player,
}

pub struct Search {
    /// What it can find, easiest first.
    pub techniques: &'static [Technique],
    finder: Finder,
    keep: Keep,
    /// The work of one search of a classic grid, in steps. Chains charge theirs as they go.
    cost: u8,
    only_for: Option<Audience>,
    /// Whether the rules must have clues, or must have none.
    with_clues: Option<bool>,
}

const fn search(techniques: &'static [Technique], finder: Finder, keep: Keep, cost: u8) -> Search {
    Search { techniques, finder, keep, cost, only_for: Option::None, with_clues: Option::None }
}

/// One for cages, lines and the like. It charges its work as it goes.
const fn by_clues(techniques: &'static [Technique], finder: Finder) -> Search {
    search(techniques, finder, First, 0).if_clues(true)
}

impl Search {
    pub fn run(&self, board: &Board, findings: &mut Findings) -> Result<(), Timeout> {
        findings.solver.charge(u64::from(self.cost) * board.layout.weight as u64)?;
        findings.run(self.finder, board)
    }

    pub fn serves(&self, audience: Audience) -> bool {
        self.only_for.is_none_or(|only| only == audience)
    }

    /// Whether it could find anything under the board's rules.
    pub fn suits(&self, board: &Board) -> bool {
        self.with_clues != Some(board.layout.clues.is_empty())
    }

    const fn if_clues(self, are_there: bool) -> Self {
        Self { with_clues: Some(are_there), ..self }
    }

    const fn only(self, audience: Audience) -> Self {
        Self { only_for: Some(audience), ..self }
    }
}

const TWO_LINKS: &[Technique] =
    &[Skyscraper, TwoStringKite, TurbotCrane, EmptyRectangle, GroupedTurbotFish];
const ALTERNATING: &[Technique] =
    &[XCycle, YCycle, XChain, XyChain, ContinuousLoop, AlternatingChain];
const GROUPED: &[Technique] = &[GroupedXChain, GroupedChain, GroupedLoop];

/// On the scale, no search finds anything easier than the one before it can.
pub static LADDER: &[Search] = &[
    search(&[FullHouse], singles::full_house, First, 0),
    by_clues(&[LastCell], combinations::last_cell),
    search(&[HiddenSingle], singles::hidden, First, 0),
    search(&[NakedSingle], singles::naked, First, 0).only(Audience::Player),
    by_clues(&[RuleSingle], variants::singles::forced),
    by_clues(&[RuleSingle], variants::singles::hidden),
    by_clues(&[RuleSingle], variants::singles::naked).only(Audience::Player),
    by_clues(&[SoleCombination], combinations::sole).only(Audience::Scale),
    by_clues(&[SingleInnie, SingleOutie], |b, f| rule_of_45::single(b, f, Span::One)),
    by_clues(&[SoleCombination], combinations::sole).only(Audience::Player),
    search(&[DirectPointing], intersections::direct_pointing, First, 2),
    search(&[DirectClaiming], intersections::direct_claiming, First, 2),
    search(&[DirectHiddenPair], |b, f| subsets::direct(b, f, DirectHiddenPair, 2), First, 4),
    by_clues(&[SumBounds], bounds::find),
    by_clues(&[NoPartner], partners::find),
    search(&[NakedSingle], singles::naked, First, 0).only(Audience::Scale),
    by_clues(&[RuleSingle], variants::singles::naked).only(Audience::Scale),
    by_clues(&[CageCombinations], combinations::unused),
    by_clues(&[SingleInnie, SingleOutie], |b, f| rule_of_45::single(b, f, Span::Several)),
    search(&[DirectHiddenTriple], |b, f| subsets::direct(b, f, DirectHiddenTriple, 3), First, 5),
    by_clues(&[NoFilling], fillings::runs),
    by_clues(&[NoFilling], |b, f| fillings::find(b, f, false)),
    search(&[Pointing], intersections::pointing, First, 2),
    by_clues(&[CagePointing], combinations::pointing),
    by_clues(&[RulePointing], |b, f| common_rivals::pointing(b, f, Through::Lines)),
    search(&[Claiming], intersections::claiming, First, 2),
    by_clues(&[CageClaiming], combinations::claiming),
    search(&[GeneralisedIntersection], intersections::generalised, First, 0),
    search(&[LawOfLeftovers], leftovers::find, First, 0).only(Audience::Player),
    search(&[NakedPair], subsets::naked_pair, First, 3),
    by_clues(&[NakedPair], |b, f| variants::sets::naked(b, f, NakedPair, 2)),
    by_clues(&[HiddenCage], |b, f| rule_of_45::hidden_cage(b, f, Span::One)),
    by_clues(&[CellForcing], |b, f| common_rivals::cell_forcing(b, f, Through::Lines)),
    by_clues(&[CagePlacement], combinations::placement),
    search(&[XWing], fish::x_wing, First, 4),
    search(&[HiddenPair], subsets::hidden_pair, First, 4),
    by_clues(&[HiddenCage], |b, f| rule_of_45::hidden_cage(b, f, Span::Several)),
    by_clues(&[RuleClaiming], fillings::claiming),
    search(&[FinnedXWing], |b, f| fish::finned(b, f, FinnedXWing, 2), First, 30)
        .only(Audience::Player),
    search(&[NakedTriple], |b, f| subsets::naked(b, f, NakedTriple, 3), First, 4),
    by_clues(&[NakedTriple], |b, f| variants::sets::naked(b, f, NakedTriple, 3)),
    by_clues(&[BlockedCombination], blocked::find),
    search(&[Swordfish], |b, f| fish::plain(b, f, Swordfish, 3), First, 5),
    by_clues(&[HiddenCage], rule_of_45::large_hidden_cage),
    search(&[RemotePairs], remote_pairs::find, Best, 4).only(Audience::Player),
    search(&[HiddenTriple], |b, f| subsets::hidden(b, f, HiddenTriple, 3), First, 5),
    by_clues(&[KillerPair], |b, f| killer::sets::find(b, f, KillerPair, 2)),
    by_clues(&[KillerTriple], |b, f| killer::sets::find(b, f, KillerTriple, 3)),
    search(TWO_LINKS, |b, f| strong_links::find(b, f, 2), Best, 40),
    search(&[XyWing], |b, f| wings::pivoted(b, f, XyWing, 2), First, 2),
    by_clues(&[NoFilling], |b, f| fillings::find(b, f, true)),
    search(&[FinnedSwordfish], |b, f| fish::finned(b, f, FinnedSwordfish, 3), First, 60)
        .only(Audience::Player),
    search(&[XyzWing], |b, f| wings::pivoted(b, f, XyzWing, 3), First, 2),
    by_clues(&[InnieOutieDifference], rule_of_45::difference),
    search(&[WWing], wings::w_wing, First, 4).only(Audience::Player),
    search(&[SimpleColouring], colouring::simple::find, First, 10).only(Audience::Player),
    search(&[UniqueRectangle, UniqueLoop], unique_loops::worn, Best, 4).only(Audience::Player),
    search(&[UniqueRectangle, UniqueLoop], unique_loops::whole, Best, 4).only(Audience::Scale),
    by_clues(&[RulePointing], |b, f| common_rivals::pointing(b, f, Through::CagesToo)),
    by_clues(&[CellForcing], |b, f| common_rivals::cell_forcing(b, f, Through::CagesToo)),
    search(&[AvoidableRectangle], rectangles::avoidable, Best, 0).only(Audience::Player),
    search(&[HiddenRectangle], rectangles::hidden, First, 0).only(Audience::Player),
    search(&[NakedQuad], |b, f| subsets::naked(b, f, NakedQuad, 4), First, 6),
    search(&[Jellyfish], |b, f| fish::plain(b, f, Jellyfish, 4), First, 6),
    by_clues(&[CombinedCages], |b, f| combined::find(b, f, CombinedCages)),
    by_clues(&[CombinedClues], |b, f| combined::find(b, f, CombinedClues)),
    search(&[MultiColouring], colouring::multi::find, Best, 10).only(Audience::Player),
    search(&[HiddenQuad], |b, f| subsets::hidden(b, f, HiddenQuad, 4), First, 8),
    search(&[ThreeStrongLinks], |b, f| strong_links::find(b, f, 3), Best, 80),
    search(&[FinnedJellyfish], |b, f| fish::finned(b, f, FinnedJellyfish, 4), First, 100)
        .only(Audience::Player),
    search(&[WxyzWing], |b, f| wings::large(b, f, WxyzWing, 3), Best, 30),
    search(&[Bug], bug::find, Best, 2),
    search(&[SueDeCoq], almost_locked::sue_de_coq::find, Best, 30).only(Audience::Player),
    search(&[VwxyzWing], |b, f| wings::large(b, f, VwxyzWing, 4), Best, 30),
    search(
        &[AlignedPairExclusion],
        |b, f| exclusion::find(b, f, AlignedPairExclusion, 2),
        First,
        10,
    ),
    search(&[Medusa], colouring::medusa::find, Best, 10).only(Audience::Player),
    search(ALTERNATING, alternating::find, Best, 0),
    search(GROUPED, grouped_chains::search::with_groups, Best, 0).only(Audience::Player),
    search(&[AlsXz], almost_locked::wings::xz, Best, 0).only(Audience::Player),
    search(
        &[AlignedTripleExclusion],
        |b, f| exclusion::find(b, f, AlignedTripleExclusion, 3),
        First,
        40,
    ),
    search(&[Nishio], dynamic::nishio, Best, 0),
    search(&[AlsXyWing], almost_locked::wings::xy_wing, Best, 0).only(Audience::Player),
    search(&[AlsChain], grouped_chains::search::with_sets, Best, 0).only(Audience::Player),
    search(&[CellForcingChain, RegionForcingChain], forcing::find, Best, 0),
    search(&[DynamicForcingChain], dynamic::plain, Best, 0).if_clues(false),
    search(&[DynamicForcingChain], suspects::dynamic, Best, 0).if_clues(true),
    search(&[DynamicForcingChainPlus], dynamic::with_patterns, Best, 0).if_clues(false),
    search(&[DynamicForcingChainPlus], suspects::with_patterns, Best, 0).if_clues(true),
    search(&[NestedForcingChain], nested::find, Best, 0),
];

/// The searches that can find a technique on a board: a player's, where the scale's differ.
pub fn searches_for(technique: Technique, board: &Board) -> impl Iterator<Item = &'static Search> {
    let finds = move |search: &&Search| search.techniques.contains(&technique);
    LADDER.iter().filter(finds).filter(|it| it.serves(Audience::Player) && it.suits(board))
}

/// The deduction of the first search that has one. Searches that start above `ceiling` are not tried.
pub fn next_deduction<'a>(
    board: &Board,
    findings: &'a mut Findings,
    audience: Audience,
    ceiling: u8,
) -> Result<Option<&'a Deduction>, Timeout> {
    findings.solver.charge((board.layout.weight + board.layout.clue_work) as u64)?;
    findings.deductions.clear();
    for search in LADDER.iter().filter(|search| search.serves(audience) && search.suits(board)) {
        if search.techniques[0].tenths() > ceiling {
            break;
        }
        findings.keep = search.keep;
        search.run(board, findings)?;
        if !findings.deductions.is_empty() {
            break;
        }
    }
    Ok(findings.deductions.last())
}
