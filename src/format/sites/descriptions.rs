//! Rules in words, which may say more than the data beside them.

use super::collector::Collector;
use crate::format::error::{Quoted, Result, unsupported};
use crate::format::plain::{rank, words};
use crate::rules::RULES;

/// All that may describe a puzzle whose data has no rule.
const CLASSIC_WORDS: &str = "normal standard classic regular usual sudoku rules apply applies \
    only place put fill enter the a grid digit digits number numbers from to 1 9 3x3 9x9 in into \
    with so that such each every all row rows column columns box boxes region cell cells and or \
    once exactly contain contains appear appears must no not without repeat repeats repeating \
    good luck have fun enjoy 4 6 8 12 16 2x2 2x3 3x2 4x4 6x6 8x8 16x16";

/// Words that name a rule which is not read, unless some rule's `mentions` has them.
const OTHER_RULES: &str = "sandwich skyscraper product multiply fog liar wrogn entropic entropy \
    modular doubler queen taxicab magic index indexing prime outside slow loop snake unknown \
    cipher toroidal";

const SEPARATORS: &[u8] = b" \t\r\n.,:;!-()";

fn refuse(word: &[u8]) -> Result<()> {
    let word = Quoted(str::from_utf8(word).unwrap_or_default());
    Err(unsupported!("described-rule", word))
}

pub fn check_classic(rules: &str) -> Result<()> {
    let all = words(rules.as_bytes(), SEPARATORS);
    all.iter().find(|word| rank(word, CLASSIC_WORDS).is_none()).map_or(Ok(()), |word| refuse(word))
}

/// A variant is described freely, so only the words that are known to name a rule can be checked.
pub fn check_variant(rules: &str, collector: &Collector) -> Result<()> {
    let plain = |byte: u8| match byte {
        b'.' | b';' | b'!' | b'\n' => b'.',
        _ if byte.is_ascii_alphabetic() => byte.to_ascii_lowercase(),
        _ => b' ',
    };
    let rules: Vec<u8> = rules.bytes().map(plain).collect();
    for sentence in words(&rules, b".") {
        let all = words(sentence, b" ");
        let has = |list| all.iter().any(|word| rank(word, list).is_some());
        let is_negative = has("negative") || (has("all") && has("given shown"));
        if is_negative && !has("no not t") {
            return refuse(b"a negative constraint");
        }
        if has("diagonal diagonals") && has("main long") && !collector.has("diagonals") {
            return refuse(b"diagonals");
        }
        for word in all {
            let singular =
                str::from_utf8(word.strip_suffix(b"s").unwrap_or(word)).unwrap_or_default();
            let mut meant =
                RULES.iter().filter(|rule| rule.mentions.contains(&singular)).peekable();
            let is_rule =
                meant.peek().is_some() || rank(singular.as_bytes(), OTHER_RULES).is_some();
            if is_rule && !meant.any(|rule| collector.has(rule.key)) {
                return refuse(word);
            }
        }
    }
    Ok(())
}
