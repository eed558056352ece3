//! The words in which people state rules.

use super::sentence::{Sentence, is_form_of};
use crate::format::sites::collector::Collector;
use crate::rules::RULES;

/// Words that name a rule which is not read, unless some rule's `mentions` has them.
const OTHER_RULES: &str = "sandwich skyscraper product multiply fog liar wrogn entropic entropy \
    modular doubler queen taxicab magic index indexing prime outside slow loop snake unknown \
    cipher toroidal quadruple zipper nabner lockout bishop battenburg yin schrodinger negator";

const NEGATIONS: &str = "no not cannot never";
const NEIGHBOURS: &str = "adjacent neighbour neighbor neighbouring neighboring orthogonal \
    orthogonally touch touching next-to side-by-side share-an-edge sharing-an-edge share-a-side";

/// A way to state a rule. The lists are as [`Sentence::find`] takes them.
struct Wording {
    /// What the error calls it.
    name: &'static str,
    /// A sentence has something from each of these lists.
    has: &'static [&'static str],
    /// And nothing from this one.
    lacks: &'static str,
    /// The keys of the rules of which any one would account for the sentence.
    rules: &'static str,
}

const fn wording(name: &'static str, has: &'static [&'static str], rules: &'static str) -> Wording {
    Wording { name, has, lacks: "", rules }
}

impl Wording {
    const fn unless(self, lacks: &'static str) -> Self {
        Self { lacks, ..self }
    }

    fn is_in(&self, sentence: &Sentence) -> bool {
        let is_excused = !self.lacks.is_empty() && sentence.has(self.lacks);
        self.has.iter().all(|phrases| sentence.has(phrases)) && !is_excused
    }
}

const NEGATIVE: &str = "a negative constraint";
const UNMARKED: &str = "no-dot without-a-dot without-dot absence not-separated not-connected \
    not-joined not-marked unmarked";
const BY_ONE: &str = "consecutive differ-by-1 differ-by-one difference-of-1 difference-of-one";
const PARITY: &str = "parity odd-digit odd-number be-odd are-odd is-odd even-digit even-number \
    be-even are-even is-even odd-even";

const WORDINGS: &[Wording] = &[
    wording(NEGATIVE, &["negative"], "").unless("no not without"),
    wording(NEGATIVE, &["all every-possible", "given shown"], "").unless("no not"),
    wording(NEGATIVE, &["all-possible", "marked drawn indicated"], "").unless("no not"),
    wording(NEGATIVE, &[UNMARKED, "cannot never"], "").unless("repeat"),
    wording("non-consecutive", &[BY_ONE, NEIGHBOURS, NEGATIONS], "nonConsecutive")
        .unless("renban any-order necessarily need-not not-all"),
    wording("non-consecutive", &["miracle"], "nonConsecutive"),
    wording("consecutive", &["consecutive"], "nonConsecutive renbans pairs")
        .unless("necessarily need-not not-have-to"),
    wording("diagonals", &["diagonal", "main long"], "diagonals"),
    wording("diagonals", &["diagonal", "both marked indicated"], "diagonals cages"),
    wording("diagonals", &["sudoku-x x-sudoku sudokux"], "diagonals"),
    wording("diagonals", &["diagonal", "sudoku rule constraint"], "diagonals antiKing"),
    wording("diagonals", &["diagonal", "repeat once unique different"], "diagonals antiKing"),
    wording("diagonals", &["antidiagonal"], "diagonals"),
    wording("anti-king", &["diagonally", NEIGHBOURS, "same equal identical repeat"], "antiKing"),
    wording("chess", &["chess"], "antiKing antiKnight"),
    wording("disjoint groups", &["position", "same", "box region"], "disjointGroups palindromes"),
    wording("windoku", &["hyper hypersudoku window"], "windoku cages"),
    wording("jigsaw", &["jigsaw irregular"], "regions box"),
    wording("odd and even", &[PARITY], "odd even"),
    wording("XV", &["xv"], "pairs"),
    wording("ratio", &["ratio"], "pairs"),
    wording("inequality", &["inequality inequalities fortress"], "pairs"),
    wording("difference", &["difference differ-by"], "pairs whispers nonConsecutive renbans"),
    wording("increase", &["increase increasing ascending"], "thermos slowThermos renbans"),
    wording("sum", &["sum add-up"], "cages arrows pairs"),
    wording("clone", &["clone"], "palindromes"),
    wording("little killer", &["little-killer"], ""),
    wording("region sum", &["region-sum equal-sum"], ""),
    wording("X-sum", &["x-sum", "first"], ""),
    wording("between line", &["between-line"], ""),
    wording("repeats in cages", &["may-repeat can-repeat", "cage"], "").unless("arrow line cannot"),
    wording("neighbours", &[NEIGHBOURS, "cannot never", "sum add-up total"], "").unless("cage"),
];

/// What a sentence calls a rule that the data lacks.
pub fn missing_rule<'a>(sentence: &Sentence<'a>, collector: &Collector) -> Option<&'a str> {
    let is_missing = |wording: &&Wording| {
        wording.is_in(sentence) && !wording.rules.split(' ').any(|key| collector.has(key))
    };
    // The cells of a fortress are drawn with small arrows, and are read as pairs.
    let has_fortress = collector.has("pairs")
        && sentence.has("inward outward pointing-in pointing-out point-in point-out");
    let mut words =
        sentence.words().filter(|(_, plain)| !(has_fortress && is_form_of(plain, "arrow")));
    let named = words.find(|(_, plain)| names_missing_rule(plain, collector));
    named.map(|(written, _)| written).or_else(|| Some(WORDINGS.iter().find(is_missing)?.name))
}

fn names_missing_rule(word: &str, collector: &Collector) -> bool {
    let is_word = |name: &str| is_form_of(word, name);
    let mut meant =
        RULES.iter().filter(|rule| rule.mentions.iter().copied().any(is_word)).peekable();
    let is_anti = word.starts_with("anti") && !word.starts_with("antidiagonal");
    let is_rule = meant.peek().is_some() || is_anti || OTHER_RULES.split(' ').any(is_word);
    is_rule && !meant.any(|rule| collector.has(rule.key))
}
