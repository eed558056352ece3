//! Which rules a description speaks of, and in which colours.

use super::colour::{HUE_WORDS, Hue};
use crate::format::plain::{number, rank};
use crate::format::sites::descriptions::sentence::{Cue, Sentence, cue};
use crate::format::sites::descriptions::variant::{
    MAIN_DIAGONALS, NO_TOUCHING, NON_CONSECUTIVE, SAME_POSITION,
};

/// Setters write a screenful at most. The rest of a longer text is not looked at.
const MOST_BYTES: usize = 10_000;

const SUM: &str = "sum total add summing";
const SLOW: &str = "slow stay remain not-decrease cannot-decrease never-decrease nondecreasing";
const THERMO: &str = "thermo thermometer bulb";
const CIRCLE: &str = "circle circled bubble";
const CLUE: &str = "outside clue";
const SQUARES: &str = "global 2x2 2-2 2-x-2";

/// Each idea is the name of a kind of figure, the key of a rule, or a clue that takes several figures.
const CUES: &[(&str, Cue)] = &[
    ("whisper", cue(&["whisper"])),
    (
        "whisper",
        cue(&["differ difference apart", "least more greater minimum"]).unless("diamond lockout"),
    ),
    ("renban", cue(&["renban"])),
    (
        "renban",
        cue(&["consecutive sequence", "order set run nonrepeating"]).unless("nabner no-two"),
    ),
    ("palindrome", cue(&["palindrome palindromic"])),
    ("palindrome", cue(&["read reading", "same"])),
    ("regionSum", cue(&["region-sum equal-sum"])),
    ("regionSum", cue(&[SUM, "same equal", "box region"])),
    ("entropic", cue(&["entropic entropy"]).unless(SQUARES)),
    ("entropic", cue(&["low", "high", "middle medium mid"]).unless(SQUARES)),
    ("modular", cue(&["modular mod modulo remainder 147 1-4-7"]).unless(SQUARES)),
    ("parity", cue(&["parity alternate alternating"])),
    ("parity", cue(&["odd", "even", "line"])),
    ("zipper", cue(&["zipper"])),
    ("zipper", cue(&["distance equidistant", SUM])),
    ("nabner", cue(&["nabner"])),
    ("nabner", cue(&["no-two cannot", "consecutive", "line"])),
    ("sumLine", cue(&["ten-line 10-line"])),
    ("sumLine", cue(&[SUM, "10 ten", "group segment string run"])),
    ("between", cue(&["between-line"])),
    ("between", cue(&["between", "circle circled end bulb", "line"]).unless("sum diamond")),
    ("doubleArrow", cue(&["double-arrow"])),
    ("doubleArrow", cue(&[SUM, CIRCLE, "line", "both two end"])),
    ("lockout", cue(&["lockout diamond"])),
    ("thermo", cue(&[THERMO]).unless(SLOW)),
    ("slowThermo", cue(&[THERMO, SLOW])),
    ("arrow", cue(&["arrow"]).unless("product average double-arrow")),
    ("white", cue(&["kropki consecutive differ difference"])),
    ("black", cue(&["kropki ratio double twice 1-2 2-1"])),
    ("x", cue(&["xv x-v"])),
    ("x", cue(&["x", "10 ten"]).unless("15")),
    ("v", cue(&["xv x-v"])),
    ("v", cue(&["v", "5 five"]).unless("15")),
    ("greater", cue(&["inequality inequalities greater larger smaller less lower maximum max"])),
    ("edgeSum", cue(&[SUM, "between separated joined", "two"]).unless("x v")),
    ("quadruple", cue(&["quadruple quad"])),
    ("quadruple", cue(&[CIRCLE, "surrounding touching four around"])),
    ("odd", cue(&["odd"])),
    ("even", cue(&["even"]).unless("even-if even-though even-diagonally")),
    ("countingCircles", cue(&["counting-circle"])),
    ("countingCircles", cue(&[CIRCLE, "how-many number-of-circle"])),
    ("littleKiller", cue(&["little-killer"])),
    ("littleKiller", cue(&["diagonal", SUM])),
    ("sandwich", cue(&["sandwich sandwiched"])),
    ("sandwich", cue(&[SUM, "between", "1", CLUE])),
    ("xSum", cue(&["x-sum"]).unless("sum-to")),
    ("xSum", cue(&[SUM, "first-x first-n"])),
    ("skyscraper", cue(&["skyscraper building"]).unless("hidden-skyscraper")),
    ("hiddenSkyscraper", cue(&["hidden-skyscraper"])),
    ("numberedRoom", cue(&["numbered-room nth xth"])),
    ("cage", cue(&["killer"]).unless("little-killer")),
    ("cage", cue(&["cage", "cannot not no nonrepeating distinct different unique"])),
    ("looseCage", cue(&["cage", "may-repeat can-repeat"]).unless("cannot")),
    ("clone", cue(&["clone cloned"])),
    ("maximum", cue(&["fortress"])),
    ("maximum", cue(&["greater larger higher bigger", "adjacent neighbour neighbor neighbouring"])),
    ("minimum", cue(&["less smaller lower", "adjacent neighbour neighbor neighbouring"])),
    ("extraRegion", cue(&["extra-region additional-region windoku hyper window"])),
    ("extraRegion", cue(&["shaded coloured colored grey gray", "region area", "contain repeat"])),
    ("columnIndexer", cue(&["index indexing indexer 159 1-5-9"]).unless("row-indexer box-indexer")),
    ("rowIndexer", cue(&["index indexing indexer", "row"]).unless("column-indexer")),
    ("boxIndexer", cue(&["index indexing indexer", "box"])),
    ("159", cue(&["159 1-5-9"])),
    ("159", cue(&["column-1 first-column", "indicate tell give", "row"])),
    ("antiKnight", cue(&["knight antiknight"])),
    ("antiKing", cue(&["king antiking"])),
    ("antiKing", NO_TOUCHING),
    ("nonConsecutive", cue(&["nonconsecutive"]).unless("line")),
    ("nonConsecutive", NON_CONSECUTIVE),
    ("disjointGroups", cue(&["disjoint"])),
    ("disjointGroups", SAME_POSITION),
    ("diagonals", MAIN_DIAGONALS.unless(SUM)),
    ("diagonals", cue(&["sudoku-x x-sudoku"])),
    ("diagonals", cue(&["diagonal", "cannot not once 1-9 rule"]).unless(SUM)),
    ("windoku", cue(&["windoku hyper"])),
    ("antiTaxicab", cue(&["taxicab antitaxicab"])),
    ("dutchFlatmates", cue(&["flatmate flat-mate"])),
    ("globalEntropy", cue(&["entropy entropic low", SQUARES])),
    ("globalModulus", cue(&["modular mod modulo remainder", SQUARES])),
];

/// How well a description bears out that a drawing stands for a rule.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Support {
    Unsaid,
    /// The rule is stated.
    Named,
    /// It is stated together with the drawing's colour.
    Pointed,
}

struct Statement {
    idea: &'static str,
    hues: Vec<Hue>,
    difference: Option<usize>,
}

pub struct Words<'a> {
    pub sentences: Vec<Sentence<'a>>,
    statements: Vec<Statement>,
    hues: Vec<Hue>,
}

impl<'a> Words<'a> {
    pub fn new(description: &'a str) -> Self {
        let end = (0..=MOST_BYTES).rfind(|&at| description.is_char_boundary(at)).unwrap_or(0);
        let sentences = Vec::from_iter(Sentence::all_of(&description[..end]));
        let (mut statements, mut all_hues) = (Vec::new(), Vec::new());
        for sentence in &sentences {
            let named = HUE_WORDS.iter().filter(|it| sentence.has(it.1));
            let hues = Vec::from_iter(named.map(|it| it.0));
            for &(idea, _) in CUES.iter().filter(|it| it.1.is_in(sentence)) {
                statements.push(Statement {
                    idea,
                    hues: hues.clone(),
                    difference: difference(sentence),
                });
            }
            all_hues.extend(hues);
        }
        Self { sentences, statements, hues: all_hues }
    }

    pub fn has(&self, phrases: &str) -> bool {
        self.sentences.iter().any(|sentence| sentence.has(phrases))
    }

    pub fn states(&self, idea: &str) -> bool {
        self.statements.iter().any(|statement| statement.idea == idea)
    }

    pub fn points_at(&self, idea: &str, hue: Hue) -> bool {
        self.support(idea, Some(hue)) == Support::Pointed
    }

    /// For a drawing of some hue, or for one whose colour says nothing.
    pub fn support(&self, idea: &str, hue: Option<Hue>) -> Support {
        let about = self.statements.iter().filter(|statement| statement.idea == idea);
        about.map(|statement| self.support_of(statement, hue)).max().unwrap_or(Support::Unsaid)
    }

    /// The support for whispers of some hue whose neighbours differ by so much.
    pub fn support_for_whisper(&self, hue: Hue, difference: usize, usual: usize) -> Support {
        let whispers = || self.statements.iter().filter(|statement| statement.idea == "whisper");
        let has_number = whispers().any(|it| it.difference.is_some() && it.hues.contains(&hue));
        let fits = |it: &&Statement| match it.difference {
            Some(stated) => stated == difference,
            None => difference == usual && !has_number,
        };
        whispers()
            .filter(fits)
            .map(|it| self.support_of(it, Some(hue)))
            .max()
            .unwrap_or(Support::Unsaid)
    }

    /// What is said of another colour still counts if this one is never named, since setters
    /// change their colours and forget their words.
    fn support_of(&self, statement: &Statement, hue: Option<Hue>) -> Support {
        match hue {
            Some(hue) if statement.hues.contains(&hue) => Support::Pointed,
            Some(hue) if !statement.hues.is_empty() && self.hues.contains(&hue) => Support::Unsaid,
            _ => Support::Named,
        }
    }
}

/// The least difference that a sentence about a whisper asks for.
fn difference(sentence: &Sentence) -> Option<usize> {
    let words = Vec::from_iter(sentence.words().map(|word| word.1));
    let value = |word: &str| {
        number(word.as_bytes())
            .or_else(|| Some(2 + rank(word.as_bytes(), "two three four five six seven eight")?))
    };
    let start = words.iter().position(|word| word.starts_with("differ") || *word == "least");
    let stated = start.and_then(|start| {
        (start + 1..words.len())
            .find_map(|at| Some(value(words[at])? + usize::from(words[at - 1] == "than")))
    });
    stated.or(sentence.has("dutch").then_some(4))
}
