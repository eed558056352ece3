//! Turns the demands of rules into groups and conditions.

mod at_most;
mod digit_sets;
mod filtered;
mod leftovers;
mod only;
mod presence;
mod related;
mod sums;

use super::Problem;
use super::problem::{Condition, Detail};
use crate::model::Cell;
use crate::rules::{Demand, Rules};
use digit_sets::DigitSets;
use filtered::Filtered;
use leftovers::implied_equations;
use only::Only;
use presence::Parts;
use related::Related;
use sums::Equation;

const TICKS_PER_CONDITION: u64 = 16;

impl Problem {
    pub fn of(rules: &Rules, detail: Detail) -> Self {
        let size = rules.size().get();
        let number = |cell: &Cell| cell.index() as u16;
        let houses = Vec::from_iter(rules.houses().iter().flat_map(|house| &house.1).map(number));
        let demands = rules.constraints().iter();
        let demands = Vec::from_iter(
            demands.map(|it| (Vec::from_iter(it.cells.iter().map(number)), &it.demand)),
        );
        let groups =
            demands.iter().filter(|it| matches!(it.1, Demand::Distinct)).map(|it| &it.0[..]);
        let groups = Vec::from_iter(houses.chunks(size).chain(groups));
        let mut problem = Self::new(rules.canvas(), &groups);
        // More cells than digits, which a search would take an age to see.
        if groups.iter().any(|cells| cells.len() > size) {
            problem.add(Only::IMPOSSIBLE);
        } else if !demands.is_empty() {
            problem.add_demands(&demands, detail);
        }
        problem
    }

    fn add_demands(&mut self, demands: &[(Vec<u16>, &Demand)], detail: Detail) {
        let is_cage = |(cells, demand): &&(Vec<u16>, &Demand)| {
            matches!(demand, Demand::Sum { .. } | Demand::OneOf(_)) && self.all_differ(cells)
        };
        let cages = Vec::from_iter(demands.iter().filter(is_cage).map(|cage| &cage.0[..]));
        let parts = (detail == Detail::Full).then(|| Parts::new(self, &cages));
        let parts = parts.as_ref();
        let mut equations = Vec::new();
        for (cells, demand) in demands {
            match demand {
                Demand::Distinct => {}
                Demand::Only(digits) => {
                    cells.iter().for_each(|&cell| self.add(Only { cell, digits: digits.bits() }));
                }
                Demand::Neighbours(relation) | Demand::Ordered(relation) => {
                    for pair in cells.windows(2) {
                        self.add(Related::new(self, [pair[0], pair[1]], relation));
                    }
                }
                Demand::OneOf(sets) => {
                    self.add_sets(
                        parts,
                        cells.clone(),
                        sets.iter().map(|set| set.bits()).collect(),
                    );
                }
                Demand::Sum { weights, total } => {
                    let terms = cells.iter().copied().zip(weights.iter().copied()).collect();
                    equations.push(Equation { terms, total: *total });
                }
                Demand::Table(_) | Demand::Automaton(_) | Demand::Count(_) | Demand::Choice(_) => {
                    let condition = Filtered::new(self.size(), cells, demand);
                    self.effort += condition.ticks;
                    self.add(condition);
                }
            }
        }
        let implied = implied_equations(self, &equations, detail);
        equations.iter().chain(&implied).for_each(|equation| equation.add_to(self, parts));
    }

    fn add_sets(&mut self, parts: Option<&Parts>, cells: Vec<u16>, sets: Vec<u32>) {
        if let [cell] = cells[..] {
            return self.add(Only { cell, digits: sets.iter().fold(0, |all, set| all | set) });
        }
        self.listed_sets += sets.len();
        let place = parts.map(|parts| parts.join(self, &cells));
        let onlookers = self.common_peers(&cells);
        self.add(DigitSets { cells, place, sets, onlookers });
    }

    fn add(&mut self, condition: impl Condition + 'static) {
        self.effort += TICKS_PER_CONDITION;
        self.conditions.push(Box::new(condition));
    }

    fn common_peers(&self, cells: &[u16]) -> Vec<u16> {
        let mut peers = self.peers(cells[0].into()).to_vec();
        peers.retain(|&peer| cells[1..].iter().all(|&cell| self.are_peers(cell, peer)));
        peers
    }

    fn all_differ(&self, cells: &[u16]) -> bool {
        (0..cells.len()).all(|at| cells[..at].iter().all(|&other| self.are_peers(other, cells[at])))
    }
}
