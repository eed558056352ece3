//! Demands on how often digits occur.

use super::digits::bit;
use crate::model::Cell;
use crate::rules::builder::Builder;
use crate::rules::demand::{Aim, Count, Demand, Quota};

impl Builder {
    /// Demands that the cells meet quotas that share no digit. Other digits may fill the rest.
    pub fn quotas(&mut self, cells: &[Cell], mut quotas: Vec<Quota>) {
        if cells.len() > Quota::MOST_CELLS {
            return self.exceed("setting-many-counted", Quota::MOST_CELLS);
        }
        let others = quotas.iter().fold(self.size.digits().bits(), |all, it| all & !it.digits);
        quotas.extend((others != 0).then(|| Quota::at_least(0, others)));
        self.demand(cells, Demand::Count(Count::new(Aim::Quotas(quotas))));
    }

    /// Demands that the cells hold each of the digits at least, or just, as often as it is listed.
    pub fn listed(&mut self, cells: &[Cell], digits: &[usize], quota: fn(usize, u32) -> Quota) {
        let times = |digit| digits.iter().filter(|&&listed| listed == digit).count();
        let listed = (1..=self.size.get()).filter(|&digit| times(digit) > 0);
        self.quotas(cells, listed.map(|digit| quota(times(digit), bit(digit))).collect());
    }
}
