//! The words in which people state rules.

use super::sentence::{Cue, Sentence, cue};
use crate::format::rule_names::{is_form_of, rules_meant_by};
use crate::format::sites::collector::Collector;

/// Words that name a rule which Ninefold does not have.
const OTHER_RULES: &str = "product multiply fog liar wrogn doubler queen magic prime loop snake \
    unknown cipher toroidal bishop camel battenburg yin schrodinger negator";

/// In words, such as "look and say".
const LONGEST_NAME: usize = 3;

const NEGATIONS: &str = "no not cannot never";
const NEIGHBOURS: &str = "adjacent neighbour neighbor neighbouring neighboring orthogonal \
    orthogonally touch touching next-to side-by-side share-an-edge sharing-an-edge share-a-side";
const UNMARKED: &str = "no-dot without-a-dot without-dot absence not-separated not-connected \
    not-joined not-marked unmarked";
const BY_ONE: &str = "consecutive differ-by-1 differ-by-one difference-of-1 difference-of-one";
const PARITY: &str = "parity odd-digit odd-number be-odd are-odd is-odd even-digit even-number \
    be-even are-even is-even odd-even";

pub const DOTS: &str = "dot kropki";
pub const LETTERS: &str = "x v xv";
pub const REPEATS: &str = "may-repeat can-repeat may-be-repeated can-be-repeated include-repeat \
    contain-repeat";

pub const NON_CONSECUTIVE: Cue = cue(&[BY_ONE, NEIGHBOURS, NEGATIONS])
    .unless("renban nabner line any-order necessarily need-not not-all");
pub const NO_TOUCHING: Cue = cue(&["diagonally", NEIGHBOURS, "same equal identical repeat"]);
pub const SAME_POSITION: Cue = cue(&["position", "same", "box region"]);
pub const MAIN_DIAGONALS: Cue = cue(&["diagonal", "main long"]);

/// Ways to say that all of some signs are given.
const NEGATIVES: [Cue; 4] = [
    cue(&["negative"]).unless("no not without diagonal"),
    cue(&["all every-possible", "given shown"]).unless("no not"),
    cue(&["all-possible", "marked drawn indicated"]).unless("no not"),
    cue(&[UNMARKED, "cannot never"]).unless("repeat"),
];

const SUMS: &str = "cages arrows pairs littleKillers sandwiches xSums regionSums zippers \
    doubleArrows sumLines sums negativeXV";
const BESIDE_THE_GRID: &str =
    "littleKillers sandwiches xSums skyscrapers hiddenSkyscrapers numberedRooms lockouts";

/// What the error calls a rule, a way to state it, and the keys of the rules of which any one would
/// account for that.
const WORDINGS: &[(&str, Cue, &str)] = &[
    ("non-consecutive", NON_CONSECUTIVE, "nonConsecutive negativeKropki"),
    ("non-consecutive", cue(&["miracle"]), "nonConsecutive"),
    (
        "consecutive",
        cue(&["consecutive"]).unless("necessarily need-not not-have-to"),
        "nonConsecutive negativeKropki renbans nabners pairs entropics modulars",
    ),
    ("diagonals", MAIN_DIAGONALS, "diagonals"),
    ("diagonals", cue(&["diagonal", "both marked indicated"]), "diagonals cages littleKillers"),
    (
        "diagonals",
        cue(&["diagonal", "sudoku rule constraint"]).unless("sum may-repeat can-repeat"),
        "diagonals antiKing",
    ),
    (
        "diagonals",
        cue(&["diagonal", "repeat once unique different"]).unless(REPEATS),
        "diagonals antiKing",
    ),
    ("diagonals", cue(&["antidiagonal"]), "diagonals"),
    ("anti-king", NO_TOUCHING, "antiKing"),
    ("chess", cue(&["chess"]), "antiKing antiKnight"),
    ("disjoint groups", SAME_POSITION, "disjointGroups palindromes"),
    ("windoku", cue(&["hyper window"]), "windoku cages"),
    ("odd and even", cue(&[PARITY]), "odd even parities equalityCages"),
    ("ratio", cue(&["ratio"]), "pairs ratios negativeKropki"),
    (
        "difference",
        cue(&["difference differ-by"]),
        "pairs differences whispers nonConsecutive renbans lockouts negativeKropki",
    ),
    ("increase", cue(&["increase increasing ascending"]), "thermos slowThermos renbans"),
    ("sum", cue(&["sum add-up"]), SUMS),
    ("outside", cue(&["outside"]), BESIDE_THE_GRID),
    ("region sum", cue(&["equal-sum"]), "regionSums zippers doubleArrows"),
    (
        "repeats in cages",
        cue(&["may-repeat can-repeat", "cage"]).unless("arrow line diagonal cannot"),
        "sums palindromes",
    ),
    (
        "neighbours",
        cue(&[NEIGHBOURS, "cannot never", "sum add-up total"]).unless("cage"),
        "negativeXV",
    ),
];

pub fn is_negative(sentence: &Sentence) -> bool {
    NEGATIVES.iter().any(|cue| cue.is_in(sentence))
}

/// What a sentence calls a rule that the data lacks.
pub fn missing_rule(sentence: &Sentence, collector: &Collector) -> Option<String> {
    let stated = || {
        let is_missing =
            |(_, cue, keys): &&(&str, Cue, &str)| cue.is_in(sentence) && !collector.has_any(keys);
        let negative = lacks_negative(sentence, collector).then_some("a negative constraint");
        negative.or_else(|| Some(WORDINGS.iter().find(is_missing)?.0)).map(String::from)
    };
    missing_name(sentence, collector).or_else(stated)
}

fn lacks_negative(sentence: &Sentence, collector: &Collector) -> bool {
    let rules = [(DOTS, "negativeKropki nonConsecutive"), (LETTERS, "negativeXV")];
    let mut meant = rules.iter().filter(|rule| sentence.has(rule.0)).peekable();
    let is_there = match meant.peek() {
        Some(_) => meant.all(|rule| collector.has_any(rule.1)),
        None => collector.has_any("negativeKropki negativeXV"),
    };
    !is_there && is_negative(sentence)
}

/// The longest name that starts at a word is the one that is meant.
fn missing_name(sentence: &Sentence, collector: &Collector) -> Option<String> {
    let (written, plain): (Vec<_>, Vec<_>) = sentence.words().unzip();
    // Small arrows mark the cells of a fortress, which are read as pairs, and Little Killers.
    let has_small_arrows = collector.has("littleKillers")
        || (collector.has("pairs")
            && sentence.has("inward outward pointing-in pointing-out point-in point-out"));
    let mut at = 0;
    while at < plain.len() {
        // In "two cells with an X sum to 10", the sum is a verb.
        let is_name = |&end: &usize| {
            !matches!(plain.get(end), Some(&("to" | "up")))
                && rules_meant_by(&plain[at..end].concat()).next().is_some()
        };
        let end = (at + 2..=plain.len().min(at + LONGEST_NAME)).rfind(is_name).unwrap_or(at + 1);
        let name = plain[at..end].concat();
        if names_missing_rule(&name, collector) && !(has_small_arrows && is_form_of(&name, "arrow"))
        {
            return Some(written[at..end].join(" "));
        }
        at = end;
    }
    None
}

fn names_missing_rule(word: &str, collector: &Collector) -> bool {
    let mut meant = rules_meant_by(word).peekable();
    let is_anti = word.starts_with("anti") && !word.starts_with("antidiagonal");
    let is_other = || OTHER_RULES.split(' ').any(|name| is_form_of(word, name));
    (meant.peek().is_some() || is_anti || is_other()) && !meant.any(|rule| collector.has(rule.key))
}
