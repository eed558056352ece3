//! Rules in the form that the search uses.

use super::formula::Formula;
use super::trail::{Contradiction, Literal, Trail};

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
pub struct Problem {
    size: usize,
    /// The groups that must hold every digit, end to end.
    houses: Vec<u16>,
    /// For each house, the places that make it up.
    pub(super) places: Vec<Vec<Place>>,
    /// For each cell, the others that share a group with it, as a list and as bits.
    peers: Vec<Vec<u16>>,
    peer_bits: Vec<[u32; 20]>,
    pub(super) conditions: Vec<Box<dyn Condition>>,
    /// The ticks that it takes them all to narrow.
    pub(super) effort: u64,
    /// The number of variables that places have.
    pub(super) variables: usize,
}

impl Problem {
    pub fn new(size: usize) -> Self {
        Self {
            size,
            houses: Vec::new(),
            places: Vec::new(),
            peers: Vec::from_iter((0..size * size).map(|_| Vec::with_capacity(4 * size))),
            peer_bits: vec![[0; _]; size * size],
            conditions: Vec::new(),
            effort: 0,
            variables: size * size * size,
        }
    }

    pub fn classic() -> Self {
        let mut problem = Self::new(9);
        for index in 0..9 {
            let corner = index / 3 * 27 + index % 3 * 3;
            for (start, across, down) in [(index * 9, 1, 3), (index, 9, 27), (corner, 1, 9)] {
                let cell = |place| start + place as u16 % 3 * across + place as u16 / 3 * down;
                problem.add_group(&std::array::from_fn::<_, 9, _>(cell));
            }
        }
        problem
    }

    /// No digit repeats among these cells.
    pub fn add_group(&mut self, cells: &[u16]) {
        for &cell in cells {
            let (peers, bits) =
                (&mut self.peers[usize::from(cell)], &mut self.peer_bits[usize::from(cell)]);
            for &peer in cells.iter().filter(|&&peer| peer != cell) {
                let (word, bit) = (&mut bits[usize::from(peer / 32)], 1 << (peer % 32));
                if *word & bit == 0 {
                    *word |= bit;
                    peers.push(peer);
                }
            }
        }
        if cells.len() == self.size {
            self.houses.extend_from_slice(cells);
            self.places.push(cells.iter().map(|&cell| self.place_of(cell)).collect());
        }
    }

    pub const fn place_of(&self, cell: u16) -> Place {
        Place(cell as u32 * self.size as u32)
    }

    pub const fn size(&self) -> usize {
        self.size
    }

    pub fn peers(&self, cell: usize) -> &[u16] {
        &self.peers[cell]
    }

    pub fn are_peers(&self, a: u16, b: u16) -> bool {
        self.peer_bits[usize::from(a)][usize::from(b / 32)] >> (b % 32) & 1 == 1
    }

    pub fn houses(&self) -> std::slice::ChunksExact<'_, u16> {
        self.houses.chunks_exact(self.size)
    }
}

/// Whether there is one digit, or none.
pub const fn is_single(digits: u32) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

/// The numbers of the set bits, lowest first.
#[inline]
pub fn ones(mut bits: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        index
    })
}
