//! A demand that filters and explains for itself: a table, an automaton, a count or a choice.

use crate::engine::learning::Problem;
use crate::engine::learning::deduction::PLACED;
use crate::engine::learning::formula::Formula;
use crate::engine::learning::problem::Condition;
use crate::engine::learning::trail::{Contradiction, Literal, Reason, Trail};
use crate::model::bits::{is_single, ones};
use crate::rules::Demand;

/// So much of a demand's effort takes about one tick.
const EFFORT_PER_TICK: usize = 4;

pub struct Filtered {
    size: usize,
    cells: Vec<u16>,
    demand: Demand,
    ticks: u64,
}

impl Filtered {
    pub fn new(problem: &Problem, cells: &[u16], demand: &Demand) -> Self {
        let size = problem.size();
        let (cells, demand) = match demand {
            Demand::Count(count) => {
                let (cells, count) = count.knowing(cells, &|cells| problem.cliques(cells));
                (cells, Demand::Count(count))
            }
            _ => (cells.to_vec(), demand.clone()),
        };
        let ticks = (demand.effort(cells.len()) / EFFORT_PER_TICK + cells.len() * size / 2) as u64;
        Self { size, cells, demand, ticks }
    }

    /// An automaton follows only the digits that are open, from the states that those reach.
    fn ticks_with(&self, open: &[u32]) -> u64 {
        let Demand::Automaton(_) = self.demand else { return self.ticks };
        let left: u64 = open.iter().map(|digits| u64::from(digits.count_ones())).sum();
        let all = (open.len() * self.size) as u64;
        self.ticks * left * left / (all * all) + 3 * left
    }

    const fn claim(&self, cell: u16, digit: usize) -> Literal {
        Literal::claim(cell as usize * self.size + digit)
    }

    /// For each cell, its digits but those whose denial passes a test.
    fn open_unless(&self, is_lost: impl Fn(Literal) -> bool) -> Vec<u32> {
        let open = |&cell: &u16| {
            let is_open = |digit| u32::from(!is_lost(!self.claim(cell, digit)));
            (0..self.size).fold(0, |open, digit| open | is_open(digit) << digit)
        };
        self.cells.iter().map(open).collect()
    }

    /// The claim that was denied last.
    fn latest_loss(&self, trail: &Trail) -> Literal {
        let is_own = |it: &&Literal| {
            self.cells.iter().any(|&cell| it.variable() / self.size == usize::from(cell))
        };
        let latest = trail.literals().iter().rev().filter(|it| !it.is_claim()).find(is_own);
        // If there is none, this is level 0, where no reason is asked for.
        latest.map_or(Literal::claim(0), |&denial| !denial)
    }
}

impl Condition for Filtered {
    fn cells(&self) -> &[u16] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut [u32]) -> u64 {
        let digits = |&cell: &u16| candidates[usize::from(cell)] & !PLACED;
        let mut open = Vec::from_iter(self.cells.iter().map(digits));
        let ticks = self.ticks_with(&open);
        if open.contains(&0) || !self.demand.filter(&mut open) {
            open.fill(0);
        }
        for (&cell, digits) in self.cells.iter().zip(open) {
            candidates[usize::from(cell)] &= digits | PLACED;
        }
        ticks
    }

    fn state(&self, id: u32, formula: &mut Formula) {
        for &cell in &self.cells {
            for digit in ones(formula.digits(cell)) {
                formula.clauses.watch_for(id, self.claim(cell, digit));
            }
        }
    }

    fn propagate(&self, id: u32, trail: &mut Trail) -> Result<u64, Contradiction> {
        let before = self.open_unless(|denial| trail.holds(denial));
        let (mut open, ticks) = (before.clone(), self.ticks_with(&before));
        if !self.demand.filter(&mut open) {
            return Err(Contradiction(self.latest_loss(trail), Reason::Condition(id)));
        }
        for (place, &cell) in self.cells.iter().enumerate() {
            for digit in ones(before[place] & !open[place]) {
                trail.assign(!self.claim(cell, digit), Reason::Condition(id))?;
            }
        }
        Ok(ticks)
    }

    fn ticks_to_explain(&self) -> u64 {
        let trials = match self.demand {
            Demand::Table(_) | Demand::Automaton(_) => 2,
            _ => self.demand.trials(self.cells.len()).clamp(1, 2 * self.cells.len()) as u64,
        };
        trials * self.ticks
    }

    /// With the struck digit put in its cell, the demand could not be met. That is loosened.
    fn explain(&self, literal: Literal, moment: u32, trail: &Trail, out: &mut Vec<Literal>) {
        let mut open = self.open_unless(|denial| trail.held_at(moment, denial));
        let mut widest = self.open_unless(|it| trail.holds(it) && trail.level_of(it) == 0);
        let (struck, digit) = (literal.variable() / self.size, literal.variable() % self.size);
        for (place, &cell) in self.cells.iter().enumerate() {
            if !literal.is_claim() && struck == usize::from(cell) {
                (open[place], widest[place]) = (1 << digit, 1 << digit);
            }
        }
        let mut loose = open.clone();
        self.demand.loosen(&mut loose, &widest);
        for (place, &cell) in self.cells.iter().enumerate() {
            let lacking = widest[place] & !loose[place];
            let first = ones(open[place]).next().map(|digit| self.claim(cell, digit));
            match first.filter(|&claim| !is_single(lacking) && trail.held_at(moment, claim)) {
                Some(placed) => out.push(!placed),
                None => out.extend(ones(lacking).map(|digit| self.claim(cell, digit))),
            }
        }
    }
}
