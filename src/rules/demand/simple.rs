//! Plain filters for the demands that the engines know in ways of their own. These serve where
//! such a demand is only one option of a choice.

use crate::model::DigitSet;
use crate::model::bits::{is_single, ones};

pub fn only(digits: u32, open: &mut [u32]) -> bool {
    open.iter_mut().for_each(|it| *it &= digits);
    true
}

pub fn distinct(open: &mut [u32]) -> bool {
    let placed = placed(open);
    open.iter_mut().filter(|it| !is_single(**it)).for_each(|it| *it &= !placed);
    offered(open).count_ones() as usize >= open.len()
}

pub fn one_of(sets: &[DigitSet], open: &mut [u32]) -> bool {
    let (placed, offered) = (placed(open), offered(open));
    let possible =
        sets.iter().map(|set| set.bits()).filter(|set| placed & !set | set & !offered == 0);
    only(possible.fold(0, |all, set| all | set), open)
}

/// Keeps each cell within what the others can make up for.
pub fn sum(weights: &[i32], total: i32, open: &mut [u32]) -> bool {
    let range = |weight: i32, digits: u32| {
        let ends = [digits.trailing_zeros() + 1, u32::BITS - digits.leading_zeros()];
        let [a, b] = ends.map(|digit| weight * digit as i32);
        (a.min(b), a.max(b))
    };
    let ranges = weights.iter().zip(&*open).map(|(&weight, &digits)| range(weight, digits));
    let (least, most) = ranges.fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1));
    for (&weight, digits) in weights.iter().zip(open) {
        let (own_least, own_most) = range(weight, *digits);
        let room = total - (most - own_most)..=total - (least - own_least);
        let fitting = ones(*digits).filter(|&digit| room.contains(&(weight * (digit as i32 + 1))));
        *digits = fitting.fold(0, |all, digit| all | 1 << digit);
    }
    true
}

/// The digits that are open to any of the cells.
pub fn offered(open: &[u32]) -> u32 {
    open.iter().fold(0, |all, digits| all | digits)
}

/// The digits that are some cell's last.
pub fn placed(open: &[u32]) -> u32 {
    open.iter().filter(|&&digits| is_single(digits)).fold(0, |all, digit| all | digit)
}
