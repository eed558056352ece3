//! What may be said of a puzzle whose data has no rule.

use super::sentence::Sentence;
use crate::format::rule_names::is_form_of;

/// The words of the classic rules.
const RULE_WORDS: &str = "normal standard classic classical regular usual default ordinary plain \
    vanilla traditional basic sudoku rule apply applies only place put fill enter complete the a \
    an grid digit number from to through 1 9 3x3 9x9 in into within with so that such each every \
    all row column box block region cell empty and or of once exactly contain containing appear \
    occur do does must should can may cannot no not without repeat repeated repeating 3 4 6 8 12 16 2x2 \
    2x3 3x2 4x4 6x6 8x8 16x16";

/// Words that say nothing by themselves.
const FILLER_WORDS: &str = "it s is are this there here just nothing else more extra other \
    additional special constraint variant trick gimmick puzzle my our your first very quite \
    fairly really simple easy medium hard difficult tough good luck have fun enjoy happy solve \
    solving i you we hope for folks";

/// Classic words that, put like this, take a classic rule away.
const RELAXATIONS: &str = "may-repeat can-repeat may-be-repeated can-be-repeated no-box no-region \
    no-block without-box without-region not-apply no-sudoku no-normal not-normal not-standard \
    not-a not-an";

/// A sentence with one of these may have any other words, as long as none is about the grid.
const SMALL_TALK: &str = "thank luck enjoy fun hope birthday christmas dedicated welcome feedback \
    comment difficulty congratulations inspired published author copyright set-by created-by \
    made-by puzzle-by tested-by designed-by constructed-by exported-from generated-by";

const GRID_TALK: &str = "sudoku rule constraint apply applies digit number value cell square row \
    column box region line circle corner center centre edge border clue sum add total adjacent \
    neighbour neighbor touch repeat same differ different equal even must cannot marked shaded \
    grey gray colour color coloured colored < > =";

/// A word that may belong to a rule.
pub fn suspect<'a>(sentence: &Sentence<'a>) -> Option<&'a str> {
    let is_known = |word: &str| {
        RULE_WORDS.split(' ').chain(FILLER_WORDS.split(' ')).any(|known| is_form_of(word, known))
    };
    let is_small_talk = sentence.has(SMALL_TALK) && !sentence.has(GRID_TALK);
    let unknown = sentence.words().find(|(_, plain)| !is_small_talk && !is_known(plain));
    // "No special rules" is harmless, and "special rules apply" is not.
    let is_denied = sentence.has("no nothing without");
    let extra = sentence.find("extra additional special other variant").filter(|_| !is_denied);
    unknown.map(|(written, _)| written).or_else(|| sentence.find(RELAXATIONS)).or(extra)
}
