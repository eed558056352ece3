//! Demands on how often digits occur, wherever they stand.

use super::simple::{offered, placed};
use crate::model::Size;
use crate::model::bits::{is_single, ones};

#[derive(Clone)]
pub struct Count {
    aim: Aim,
    /// The lengths of the runs of cells that are known to differ. Further cells stand alone.
    runs: Vec<usize>,
}

#[derive(Clone)]
pub enum Aim {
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
    pub const fn new(aim: Aim) -> Self {
        Self { aim, runs: Vec::new() }
    }

    pub const fn aim(&self) -> &Aim {
        &self.aim
    }

    /// The digits that must each be there at least once.
    pub fn needed(&self) -> u32 {
        let Aim::Quotas(quotas) = &self.aim else { return 0 };
        let is_needed = |quota: &&Quota| is_single(quota.digits) && quota.counts & 1 == 0;
        quotas.iter().filter(is_needed).fold(0, |all, quota| all | quota.digits)
    }

    /// The same demand on the same cells, in another order, which filters better for knowing that
    /// some of them differ. `cliques` sorts cells into groups that do.
    pub fn knowing(
        &self,
        cells: &[u16],
        cliques: &dyn Fn(&[u16]) -> Vec<Vec<u16>>,
    ) -> (Vec<u16>, Self) {
        let slices = match self.aim {
            Aim::Quotas(_) => 1,
            Aim::Alike(slices) => slices,
            Aim::Variety => return (cells.to_vec(), self.clone()),
        };
        let runs = Vec::from_iter(cells.chunks(cells.len() / slices).flat_map(cliques));
        (runs.concat(), Self { aim: self.aim.clone(), runs: runs.iter().map(Vec::len).collect() })
    }

    pub(super) fn filter(&self, open: &mut [u32]) -> bool {
        match &self.aim {
            Aim::Quotas(quotas) => share_out(quotas, open.len(), &mut self.runs_of(open)),
            Aim::Variety => vary(open),
            Aim::Alike(slices) => even_out(open.len() / slices, &mut self.runs_of(open)),
        }
    }

    fn runs_of<'a>(&self, mut open: &'a mut [u32]) -> Vec<Run<'a>> {
        let lengths = self.runs.iter().copied().chain(std::iter::repeat(1));
        let runs = lengths.map_while(|length| open.split_off_mut(..length));
        runs.map(|cells| Run { offered: offered(cells), cells }).collect()
    }
}

/// The open digits of cells that differ.
struct Run<'a> {
    cells: &'a mut [u32],
    offered: u32,
}

/// How many cells hold one of some digits, at least and at most.
type Tally = (usize, usize);

impl Run<'_> {
    /// By what each cell has open.
    fn tally_of_cells(&self, digits: u32) -> Tally {
        let count = |(must, can), &open: &u32| {
            (must + usize::from(open & !digits == 0), can + usize::from(open & digits != 0))
        };
        self.cells.iter().fold((0, 0), count)
    }

    /// No digit can come twice, be it one of these or another.
    fn tally(&self, digits: u32) -> Tally {
        let (must, can) = self.tally_of_cells(digits);
        let [these, others] = [digits, !digits].map(|it| (self.offered & it).count_ones() as usize);
        (must.max(self.cells.len().saturating_sub(others)), can.min(these))
    }
}

fn tally(digits: u32, runs: &[Run]) -> Tally {
    runs.iter().map(|run| run.tally(digits)).fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1))
}

/// Where a tally has reached what is allowed, settles the cells that could go either way.
fn settle(digits: u32, (least, most): Tally, allowed: Tally, runs: &mut [Run]) {
    let (needs_least, needs_most) = (allowed.1 == least, allowed.0 == most);
    for run in runs.iter_mut().filter(|_| needs_least || needs_most) {
        let (own, (must, can)) = (run.tally(digits), run.tally_of_cells(digits));
        let keep = match () {
            () if needs_least && own.0 == must => !digits,
            () if needs_most && own.1 == can => digits,
            () => continue,
        };
        run.cells.iter_mut().filter(|it| **it & keep != 0).for_each(|it| *it &= keep);
    }
}

/// A count is possible only if the other quotas can make up the rest of the cells.
fn share_out(quotas: &[Quota], cells: usize, runs: &mut [Run]) -> bool {
    let possible = |quota: &Quota, (least, most): Tally| {
        let counts = quota.counts;
        (least..=most).filter(move |count| counts >> count & 1 == 1)
    };
    // Before each quota, the totals that the earlier ones can come to.
    let mut totals = [1_u128; Size::MAX.get() + 1];
    let tallies = Vec::from_iter(quotas.iter().map(|quota| tally(quota.digits, runs)));
    for (at, quota) in quotas.iter().enumerate() {
        totals[at + 1] =
            possible(quota, tallies[at]).fold(0, |all, count| all | totals[at] << count);
    }
    let mut wanted = 1_u128 << cells;
    for (at, quota) in quotas.iter().enumerate().rev() {
        let (mut least, mut most, mut wanted_before) = (usize::MAX, 0, 0);
        for count in possible(quota, tallies[at]) {
            if totals[at] << count & wanted != 0 {
                (least, most) = (least.min(count), count);
                wanted_before |= wanted >> count;
            }
        }
        if least > most {
            return false;
        }
        settle(quota.digits, tallies[at], (least, most), runs);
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
    *counter &= ((1 << most) - 1) & (!0 << (least - 1));
    let is_surely = |count: u32| count > 0 && *counter == 1 << (count - 1);
    let keep = match () {
        () if is_surely(placed.count_ones()) => placed,
        () if is_surely(placed.count_ones() + bringers) => !placed,
        () => return true,
    };
    rest.iter_mut().filter(|it| may_bring_more(**it)).for_each(|it| *it &= keep);
    true
}

fn even_out(length: usize, mut runs: &mut [Run]) -> bool {
    let offered = runs.iter().fold(0, |all, run| all | run.offered);
    let mut slices = Vec::new();
    while !runs.is_empty() {
        let mut cells = 0;
        let is_within = |run: &&Run| {
            cells += run.cells.len();
            cells <= length
        };
        let count = runs.iter().take_while(is_within).count();
        slices.extend(runs.split_off_mut(..count));
    }
    for digit in ones(offered).map(|digit| 1 << digit) {
        let tallies = slices.iter().map(|slice| tally(digit, slice));
        let shared = tallies.fold((0, length), |all, one| (all.0.max(one.0), all.1.min(one.1)));
        if shared.0 > shared.1 {
            return false;
        }
        slices.iter_mut().for_each(|slice| settle(digit, tally(digit, slice), shared, slice));
    }
    true
}
