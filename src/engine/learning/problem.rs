//! Rules in the form that the search uses.

use super::formula::Formula;
use super::trail::{Contradiction, Literal, Trail};
use crate::model::bits::ones;

/// Something that a solution must satisfy, beyond digits that differ.
pub trait Condition: Send + Sync {
    /// Strikes out candidates that it rules out, and some cell's last if the cells are all placed
    /// and break it. It clears no bit but those of digits.
    fn narrow(&self, _candidates: &mut [u32]) {}

    /// Adds its clauses, and asks to be woken as condition `id` if they do not say it all.
    fn state(&self, id: u32, formula: &mut Formula);

    /// Assigns what follows, with `Reason::Condition(id)`. Returns the effort in ticks.
    fn propagate(&self, _id: u32, _trail: &mut Trail) -> Result<u64, Contradiction> {
        Ok(0)
    }

    /// Adds the false literals that made it assign this one. They are among the first `moment`.
    fn explain(&self, _literal: Literal, _moment: u32, _trail: &Trail, _out: &mut Vec<Literal>) {}
}

/// A cell, or a few cells taken as one, by its variable for the first digit. Those for the other
/// digits follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place(pub u32);

impl Place {
    /// That the digit, counted from 0, is there.
    pub const fn claim(self, digit: usize) -> Literal {
        Literal::claim(self.0 as usize + digit)
    }
}

/// A square grid, the groups of cells in which no digit repeats, and any other conditions.
#[derive(Default)]
pub struct Problem {
    size: usize,
    /// The groups that must hold every digit, end to end.
    houses: Vec<u16>,
    /// For each house, the places that make it up. Empty if those are just its cells.
    pub(super) places: Vec<Vec<Place>>,
    /// For each cell, the others that share a group with it: as bits, `words` a cell, and as lists
    /// end to end, with where each starts.
    peer_bits: Vec<u32>,
    words: usize,
    peers: Vec<u16>,
    peer_starts: Vec<usize>,
    pub(super) conditions: Vec<Box<dyn Condition>>,
    /// The ticks that it takes them all to narrow.
    pub(super) effort: u64,
    /// The number of variables that places have.
    pub(super) variables: usize,
}

impl Problem {
    /// No digit repeats within a group.
    pub fn new(size: usize, groups: &[&[u16]]) -> Self {
        let (area, words) = (size * size, (size * size).div_ceil(32));
        let (mut peer_bits, mut houses) = (vec![0; area * words], Vec::new());
        let mut members = vec![0; words];
        for &group in groups {
            members.fill(0);
            group.iter().for_each(|cell| members[usize::from(cell / 32)] |= 1 << (cell % 32));
            for &cell in group {
                let bits = &mut peer_bits[usize::from(cell) * words..];
                bits.iter_mut().zip(&members).for_each(|(bits, members)| *bits |= members);
                bits[usize::from(cell / 32)] &= !(1 << (cell % 32));
            }
            if group.len() == size {
                houses.extend_from_slice(group);
            }
        }
        let (mut peers, mut peer_starts) = (Vec::with_capacity(area * size * 3), vec![0; area + 1]);
        for cell in 0..area {
            for word in 0..words {
                ones(peer_bits[cell * words + word])
                    .for_each(|bit| peers.push((word * 32 + bit) as u16));
            }
            peer_starts[cell + 1] = peers.len();
        }
        let (places, conditions, variables) = (Vec::new(), Vec::new(), area * size);
        Self {
            size,
            houses,
            places,
            peer_bits,
            words,
            peers,
            peer_starts,
            conditions,
            effort: 0,
            variables,
        }
    }

    pub fn classic() -> Self {
        let mut cells = Vec::new();
        for index in 0..9 {
            let corner = index / 3 * 27 + index % 3 * 3;
            for (start, across, down) in [(index * 9, 1, 3), (index, 9, 27), (corner, 1, 9)] {
                (0..9).for_each(|place| cells.push(start + place % 3 * across + place / 3 * down));
            }
        }
        Self::new(9, &Vec::from_iter(cells.chunks(9)))
    }

    pub const fn place_of(&self, cell: u16) -> Place {
        Place(cell as u32 * self.size as u32)
    }

    pub const fn size(&self) -> usize {
        self.size
    }

    pub fn peers(&self, cell: usize) -> &[u16] {
        &self.peers[self.peer_starts[cell]..self.peer_starts[cell + 1]]
    }

    pub fn are_peers(&self, a: u16, b: u16) -> bool {
        self.peer_bits[usize::from(a) * self.words + usize::from(b / 32)] >> (b % 32) & 1 == 1
    }

    pub fn houses(&self) -> std::slice::ChunksExact<'_, u16> {
        self.houses.chunks_exact(self.size)
    }
}
