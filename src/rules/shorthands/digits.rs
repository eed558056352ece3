//! Sets of digits as tables, automata and quotas take them: bit d − 1 stands for the digit d.

use crate::model::Size;
use crate::model::bits::ones;
use crate::rules::builder::Builder;

/// One digit, as the digits of a table or a quota are written.
pub const fn bit(digit: usize) -> u32 {
    1 << (digit - 1)
}

/// The digits from one to another, if there are any. No cell holds a 0.
pub const fn span(low: usize, high: usize) -> u32 {
    (((2 << high) - 1) & (!0 << low)) >> 1
}

/// Which third of the digits this one is in: 0, 1 or 2.
pub const fn third(size: Size, digit: usize) -> usize {
    (digit - 1) * 3 / size.get()
}

/// The sets of these digits that add up to the total.
pub fn sets_making(total: usize, digits: u32) -> Vec<u32> {
    let mut sets = vec![(0, total)];
    for digit in ones(digits).map(|digit| digit + 1) {
        for at in 0..sets.len() {
            let (set, rest) = sets[at];
            sets.extend(rest.checked_sub(digit).map(|rest| (set | bit(digit), rest)));
        }
    }
    sets.into_iter().filter(|it| it.1 == 0).map(|it| it.0).collect()
}

/// Digits for a label.
pub fn spaced(digits: Vec<usize>) -> String {
    Vec::from_iter(digits.iter().map(usize::to_string)).join(" ")
}

impl Builder {
    /// The digits that pass a test, as those of a table or a quota are written.
    pub fn digits(&self, is_wanted: &dyn Fn(usize) -> bool) -> u32 {
        (1..=self.size.get()).filter(|&digit| is_wanted(digit)).map(bit).sum()
    }
}
