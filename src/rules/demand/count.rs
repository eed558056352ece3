//! Demands on how often digits occur, wherever they stand.

use std::ops::RangeInclusive;

use super::simple::{offered, placed};
use crate::model::Size;
use crate::model::bits::{is_single, ones};

#[derive(Clone)]
pub enum Count {
    /// Each cell counts towards just one of these, so that together they count every cell.
    Quotas(Vec<Quota>),
    /// The first cell says how many different digits the others hold.
    Variety,
    /// So many equal slices of the cells hold each digit equally often.
    Alike(usize),
}

/// How many of the cells may hold one of some digits.
#[derive(Clone, Copy)]
pub struct Quota {
    pub digits: u32,
    /// Bit k is set if k cells may.
    pub counts: u128,
}

impl Quota {
    /// The most cells that `counts` has bits for.
    pub const MOST_CELLS: usize = u128::BITS as usize - 1;

    pub fn exactly(count: usize, digits: u32) -> Self {
        Self { digits, counts: 1_u128.unbounded_shl(count as u32) }
    }

    pub fn at_least(count: usize, digits: u32) -> Self {
        Self { digits, counts: u128::MAX.unbounded_shl(count as u32) }
    }
}

impl Count {
    pub(super) fn filter(&self, open: &mut [u32]) -> bool {
        match self {
            Self::Quotas(quotas) => share_out(quotas, open),
            Self::Variety => vary(open),
            Self::Alike(slices) => even_out(open.len() / slices, open),
        }
    }
}

/// How many of the cells must hold one of the digits, and how many can.
fn tally(digits: u32, open: &[u32]) -> RangeInclusive<usize> {
    let count = |is_counted: fn(u32, u32) -> bool| {
        open.iter().filter(|&&open| is_counted(open, digits)).count()
    };
    count(|open, digits| open & !digits == 0)..=count(|open, digits| open & digits != 0)
}

/// Where a tally has reached what is allowed, settles the cells that could go either way.
fn settle(
    digits: u32,
    tally: &RangeInclusive<usize>,
    allowed: RangeInclusive<usize>,
    open: &mut [u32],
) {
    let keep = match () {
        () if allowed.end() == tally.start() => !digits,
        () if allowed.start() == tally.end() => digits,
        () => return,
    };
    open.iter_mut().filter(|it| **it & keep != 0).for_each(|it| *it &= keep);
}

/// A count is possible only if the other quotas can make up the rest of the cells.
fn share_out(quotas: &[Quota], open: &mut [u32]) -> bool {
    let possible = |quota: &Quota, tally: RangeInclusive<usize>| {
        let counts = quota.counts;
        tally.filter(move |count| counts >> count & 1 == 1)
    };
    // Before each quota, the totals that the earlier ones can come to.
    let mut totals = [1_u128; Size::MAX.get() + 1];
    let tallies = Vec::from_iter(quotas.iter().map(|quota| tally(quota.digits, open)));
    for (at, quota) in quotas.iter().enumerate() {
        let counts = possible(quota, tallies[at].clone());
        totals[at + 1] = counts.fold(0, |all, count| all | totals[at] << count);
    }
    let mut wanted = 1_u128 << open.len();
    for (at, quota) in quotas.iter().enumerate().rev() {
        let (mut least, mut most, mut wanted_before) = (usize::MAX, 0, 0);
        for count in possible(quota, tallies[at].clone()) {
            if totals[at] << count & wanted != 0 {
                (least, most) = (least.min(count), count);
                wanted_before |= wanted >> count;
            }
        }
        if least > most {
            return false;
        }
        settle(quota.digits, &tallies[at], least..=most, open);
        wanted = wanted_before;
    }
    true
}

fn vary(open: &mut [u32]) -> bool {
    let [counter, rest @ ..] = open else { return true };
    let placed = placed(rest);
    let may_bring_more = |digits: u32| !is_single(digits) && digits & !placed != 0;
    let bringers = rest.iter().filter(|&&digits| may_bring_more(digits)).count() as u32;
    let least = placed.count_ones().max(1);
    let most = offered(rest).count_ones().min(placed.count_ones() + bringers);
    *counter &= (1 << most) - 1 & !0 << (least - 1);
    let is_surely = |count: u32| count > 0 && *counter == 1 << (count - 1);
    let keep = match () {
        () if is_surely(placed.count_ones()) => placed,
        () if is_surely(placed.count_ones() + bringers) => !placed,
        () => return true,
    };
    rest.iter_mut().filter(|it| may_bring_more(**it)).for_each(|it| *it &= keep);
    true
}

fn even_out(length: usize, open: &mut [u32]) -> bool {
    for digit in ones(offered(open)).map(|digit| 1 << digit) {
        let tallies = open.chunks(length).map(|slice| tally(digit, slice));
        let shared = tallies
            .fold(0..=length, |all, one| *all.start().max(one.start())..=*all.end().min(one.end()));
        if shared.is_empty() {
            return false;
        }
        for slice in open.chunks_mut(length) {
            settle(digit, &tally(digit, slice), shared.clone(), slice);
        }
    }
    true
}
