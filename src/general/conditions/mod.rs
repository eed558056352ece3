//! Turns the demands of rules into groups and conditions.

mod at_most;
mod digit_sets;
mod related;
mod sums;

use digit_sets::DigitSets;
use related::Related;
use sums::Equation;

use super::Problem;
use crate::model::{Cell, Demand, Rules};

impl Problem {
    pub fn of(rules: &Rules) -> Self {
        let size = rules.size();
        let numbers = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|it| it.index() as u16));
        let mut problem = Self::new(size.get());
        rules.houses().iter().for_each(|(_, cells)| problem.add_group(&numbers(cells)));
        for constraint in rules.constraints() {
            let cells = numbers(&constraint.cells);
            match constraint.demand {
                // Too many cells for the digits, which a search would take an age to see.
                Demand::Distinct | Demand::Ordered(_) if cells.len() > size.get() => {
                    problem.add(DigitSets { cells, sets: Vec::new(), onlookers: Vec::new() });
                    return problem;
                }
                Demand::Distinct => problem.add_group(&cells),
                _ => {}
            }
        }
        let mut equations = Vec::new();
        for constraint in rules.constraints() {
            let cells = numbers(&constraint.cells);
            match &constraint.demand {
                Demand::Distinct => {}
                Demand::Only(digits) => cells.iter().for_each(|&cell| {
                    problem.add(DigitSets::only(cell, digits.bits() & size.digits().bits()));
                }),
                Demand::Neighbours(relation) | Demand::Ordered(relation) => {
                    for pair in cells.windows(2) {
                        problem.add(Related::new(&problem, [pair[0], pair[1]], relation));
                    }
                }
                Demand::OneOf(sets) => {
                    let sets = sets.iter().map(|set| set.bits()).collect();
                    problem.add(DigitSets::new(&problem, cells, sets));
                }
                Demand::Sum { weights, total } => {
                    let terms = cells.into_iter().zip(weights.iter().copied()).collect();
                    equations.push(Equation { terms, total: *total });
                }
            }
        }
        sums::add_equations(&mut problem, &equations);
        problem
    }

    fn add(&mut self, condition: impl super::problem::Condition + 'static) {
        self.conditions.push(Box::new(condition));
    }
}
