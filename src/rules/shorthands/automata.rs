//! Demands that read their cells in order.

use std::array;
use std::sync::Arc;

use super::digits::bit;
use crate::model::Cell;
use crate::rules::builder::Builder;
use crate::rules::demand::{Automaton, Demand, Machine};

/// Each number of an automaton's state has so many bits.
const STATE_BITS: usize = 16;

impl Builder {
    pub fn machine(&mut self, cells: &[Cell], machine: &Machine) {
        match Automaton::unroll(machine, cells.len(), &mut self.allowance) {
            Some(automaton) => self.demand(cells, Demand::Automaton(Arc::new(automaton))),
            None => _ = self.spend(usize::MAX),
        }
    }

    /// An automaton whose state is up to four small numbers. `step` takes a state, a place on the
    /// line and the digit there, and gives the next state if the digit may stand there.
    pub fn automaton<const N: usize>(
        &mut self,
        cells: &[Cell],
        starts: &[[usize; N]],
        step: impl Fn([usize; N], usize, usize) -> Option<[usize; N]>,
        accepts: impl Fn([usize; N]) -> bool,
    ) {
        let pack =
            |state: [usize; N]| state.iter().rfold(0, |all, &it| all << STATE_BITS | it as u64);
        let unpack =
            |state: u64| array::from_fn(|at| usize::from((state >> (at * STATE_BITS)) as u16));
        let largest = self.size.get();
        let moves = |state, place, offer: &mut dyn FnMut(u32, u64)| {
            for digit in 1..=largest {
                if let Some(next) = step(unpack(state), place, digit) {
                    offer(bit(digit), pack(next));
                }
            }
        };
        let starts = &Vec::from_iter(starts.iter().copied().map(pack));
        self.machine(cells, &Machine { starts, moves: &moves, accepts: &|it| accepts(unpack(it)) });
    }
}
