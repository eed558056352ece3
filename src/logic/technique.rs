//! The techniques by name.

use crate::message::{Message, message, text_of};

/// The puzzles that a technique belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Family {
    /// Any puzzle.
    Classic,
    /// Those with cages or other sums.
    Killer,
    /// Those with lines, dots, chess moves, regions and the like.
    Variant,
}

macro_rules! techniques {
    ($($family:ident { $($variant:ident $id:literal $name:literal $tenths:literal,)* })*) => {
        /// A way to make progress. `docs/techniques.md` explains each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[doc = $name] $variant,)*)*
        }

        impl Technique {
            /// Every technique, [`None`](Self::None) first.
            pub const ALL: &[Self] = &[$($(Self::$variant,)*)*];

            /// A stable id, such as `x-wing`.
            pub const fn id(self) -> &'static str {
                match self {
                    $($(Self::$variant => $id,)*)*
                }
            }

            /// The name that players know it by.
            pub const fn name(self) -> &'static str {
                match self {
                    $($(Self::$variant => $name,)*)*
                }
            }

            /// The puzzles that it belongs to.
            pub const fn family(self) -> Family {
                match self {
                    $($(Self::$variant => Family::$family,)*)*
                }
            }

            /// The lowest rating that its steps can have, in tenths.
            pub const fn tenths(self) -> u8 {
                match self {
                    $($(Self::$variant => $tenths,)*)*
                }
            }
        }
    };
}

impl Technique {
    /// The technique that has this [`id`](Self::id). [`None`](Self::None) is no technique.
    pub fn with_id(id: &str) -> Option<Self> {
        Self::ALL[1..].iter().copied().find(|technique| technique.id() == id)
    }

    /// What it is, in one sentence for a player.
    pub fn definition(self) -> &'static str {
        text_of(&format!("technique-{}.definition", self.id()))
    }

    pub(crate) fn words(self) -> Message {
        message!(format!("technique-{}", self.id()))
    }
}

techniques! {
    Classic {
        None "none" "Nothing to solve" 0,
        FullHouse "full-house" "Full House" 10,
        HiddenSingle "hidden-single" "Hidden Single" 12,
        DirectPointing "direct-pointing" "Direct Pointing" 17,
        DirectClaiming "direct-claiming" "Direct Claiming" 19,
        DirectHiddenPair "direct-hidden-pair" "Direct Hidden Pair" 20,
        NakedSingle "naked-single" "Naked Single" 23,
        DirectHiddenTriple "direct-hidden-triple" "Direct Hidden Triple" 25,
        Pointing "pointing" "Pointing" 26,
        Claiming "claiming" "Claiming" 28,
        GeneralisedIntersection "generalised-intersection" "Generalised Intersection" 29,
        NakedPair "naked-pair" "Naked Pair" 30,
        XWing "x-wing" "X-Wing" 32,
        HiddenPair "hidden-pair" "Hidden Pair" 34,
        FinnedXWing "finned-x-wing" "Finned X-Wing" 34,
        NakedTriple "naked-triple" "Naked Triple" 36,
        Swordfish "swordfish" "Swordfish" 38,
        RemotePairs "remote-pairs" "Remote Pairs" 39,
        HiddenTriple "hidden-triple" "Hidden Triple" 40,
        Skyscraper "skyscraper" "Skyscraper" 40,
        FinnedSwordfish "finned-swordfish" "Finned Swordfish" 40,
        TwoStringKite "two-string-kite" "Two-String Kite" 41,
        TurbotCrane "turbot-crane" "Turbot Crane" 42,
        XyWing "xy-wing" "XY-Wing" 42,
        EmptyRectangle "empty-rectangle" "Empty Rectangle" 43,
        GroupedTurbotFish "grouped-turbot-fish" "Grouped Turbot Fish" 43,
        XyzWing "xyz-wing" "XYZ-Wing" 44,
        WWing "w-wing" "W-Wing" 44,
        UniqueRectangle "unique-rectangle" "Unique Rectangle" 45,
        SimpleColouring "simple-colouring" "Simple Colouring" 45,
        UniqueLoop "unique-loop" "Unique Loop" 46,
        AvoidableRectangle "avoidable-rectangle" "Avoidable Rectangle" 47,
        HiddenRectangle "hidden-rectangle" "Hidden Rectangle" 48,
        NakedQuad "naked-quad" "Naked Quad" 50,
        Jellyfish "jellyfish" "Jellyfish" 52,
        MultiColouring "multi-colouring" "Multi-Colouring" 53,
        HiddenQuad "hidden-quad" "Hidden Quad" 54,
        FinnedJellyfish "finned-jellyfish" "Finned Jellyfish" 54,
        ThreeStrongLinks "three-strong-links" "Three Strong Links" 54,
        WxyzWing "wxyz-wing" "WXYZ-Wing" 55,
        Bug "bug" "Bivalue Universal Grave" 56,
        SueDeCoq "sue-de-coq" "Sue de Coq" 58,
        VwxyzWing "vwxyz-wing" "VWXYZ-Wing" 62,
        AlignedPairExclusion "aligned-pair-exclusion" "Aligned Pair Exclusion" 62,
        Medusa "3d-medusa" "3D Medusa" 64,
        XCycle "x-cycle" "X-Cycle" 65,
        YCycle "y-cycle" "Y-Cycle" 65,
        XChain "x-chain" "X-Chain" 66,
        XyChain "xy-chain" "XY-Chain" 70,
        ContinuousLoop "continuous-loop" "Continuous Loop" 70,
        AlternatingChain "alternating-chain" "Alternating Inference Chain" 70,
        GroupedXChain "grouped-x-chain" "Grouped X-Chain" 71,
        GroupedChain "grouped-chain" "Grouped Chain" 72,
        GroupedLoop "grouped-loop" "Grouped Loop" 72,
        AlsXz "als-xz" "ALS-XZ" 74,
        AlignedTripleExclusion "aligned-triple-exclusion" "Aligned Triple Exclusion" 75,
        Nishio "nishio" "Nishio" 75,
        AlsXyWing "als-xy-wing" "ALS-XY-Wing" 77,
        AlsChain "als-chain" "ALS Chain" 78,
        CellForcingChain "cell-forcing-chain" "Cell Forcing Chain" 80,
        RegionForcingChain "region-forcing-chain" "Region Forcing Chain" 80,
        DynamicForcingChain "dynamic-forcing-chain" "Dynamic Forcing Chain" 85,
        DynamicForcingChainPlus "dynamic-forcing-chain-plus" "Dynamic Forcing Chain with Patterns" 90,
        NestedForcingChain "nested-forcing-chain" "Nested Forcing Chain" 95,
    }
    Killer {
        LastCell "last-cell" "Last Cell of a Cage" 12,
        SoleCombination "sole-combination" "Sole Combination" 15,
        SingleInnie "single-innie" "Single Innie" 17,
        SingleOutie "single-outie" "Single Outie" 17,
        SumBounds "sum-bounds" "Sum Limits" 20,
        CageCombinations "cage-combinations" "Cage Combinations" 23,
        CagePointing "cage-pointing" "Cage Pointing" 26,
        CageClaiming "cage-claiming" "Cage Claiming" 28,
        HiddenCage "hidden-cage" "Hidden Cage" 30,
        CagePlacement "cage-placement" "Cage Placement" 32,
        BlockedCombination "blocked-combination" "Blocked Combination" 36,
        KillerPair "killer-pair" "Killer Pair" 40,
        KillerTriple "killer-triple" "Killer Triple" 40,
        InnieOutieDifference "innie-outie-difference" "Innie–Outie Difference" 44,
        CombinedCages "combined-cages" "Combined Cages" 52,
    }
    Variant {
        RuleSingle "rule-single" "Rule Single" 15,
        NoPartner "no-partner" "No Partner" 20,
        NoFilling "no-filling" "No Way to Finish" 25,
        RulePointing "rule-pointing" "Rule Pointing" 26,
        LawOfLeftovers "law-of-leftovers" "Law of Leftovers" 29,
        CellForcing "cell-forcing" "Cell Forcing" 30,
        RuleClaiming "rule-claiming" "Rule Claiming" 34,
        CombinedClues "combined-clues" "Combined Clues" 52,
    }
}
