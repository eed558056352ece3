//! The shape of a grid.

use crate::model::{Cell, House};

/// A square grid, and the groups of cells in which no digit repeats.
pub struct Houses {
    size: usize,
    houses: Vec<Vec<usize>>,
    /// For each cell, the others that share a house with it.
    peers: Vec<Vec<usize>>,
}

impl Houses {
    /// A grid of `size` digits. A house of that many cells holds every digit.
    pub fn new(size: usize, houses: Vec<Vec<usize>>) -> Self {
        let mut peers = vec![Vec::new(); size * size];
        for house in &houses {
            for &cell in house {
                for &peer in house {
                    if peer != cell && !peers[cell].contains(&peer) {
                        peers[cell].push(peer);
                    }
                }
            }
        }
        Self { size, houses, peers }
    }

    pub fn classic() -> Self {
        Self::new(9, House::all().map(|house| house.cells().map(Cell::index).collect()).collect())
    }

    pub const fn size(&self) -> usize {
        self.size
    }

    pub fn peers(&self, cell: usize) -> &[usize] {
        &self.peers[cell]
    }

    /// The houses that must hold every digit.
    pub fn full(&self) -> impl Iterator<Item = &[usize]> {
        self.houses.iter().map(Vec::as_slice).filter(|house| house.len() == self.size)
    }
}
