//! The sections of a SadMan file. `[Puzzle]` and its rules are read, but not the state of play.

use crate::format::plain::rank;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Sections {
    #[default]
    None,
    InPuzzle,
    InOther,
}

impl Sections {
    pub fn is_outside_puzzle(self) -> bool {
        self == Self::InOther
    }

    /// Whether a line is the name of a section, or stands in one that is not read.
    pub fn skip(&mut self, line: &[u8]) -> bool {
        let [b'[', name @ .., b']'] = line else { return self.is_outside_puzzle() };
        let has_rules = *self != Self::None && rank(name, "regions cages").is_some();
        if has_rules || name.eq_ignore_ascii_case(b"puzzle") {
            *self = Self::InPuzzle;
            return true;
        }
        if *self == Self::InPuzzle && name.iter().all(u8::is_ascii_alphabetic) {
            *self = Self::InOther;
        }
        self.is_outside_puzzle()
    }
}
