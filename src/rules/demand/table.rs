//! The ways in which some cells may be filled, as rows.
//!
//! A row has a set of digits for each cell, and stands for every way to pick from those. So "this
//! cell is 5, and that one is anything but 1" is one row.

pub struct Table {
    width: usize,
    /// The rows, end to end.
    sets: Vec<u32>,
}

impl Table {
    pub const fn new(width: usize) -> Self {
        Self { width, sets: Vec::new() }
    }

    /// Adds a row from the digits of each place, unless some place has none.
    pub fn add_row(&mut self, digits_at: &dyn Fn(usize) -> u32) {
        let start = self.sets.len();
        self.sets.extend((0..self.width).map(digits_at));
        if self.sets[start..].contains(&0) {
            self.sets.truncate(start);
        }
    }

    pub const fn entries(&self) -> usize {
        self.sets.len()
    }

    fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.sets.chunks_exact(self.width)
    }

    pub(super) fn filter(&self, open: &mut [u32]) -> bool {
        let mut supported = vec![0; self.width];
        for row in self.rows().filter(|row| fits(row, open)) {
            supported.iter_mut().zip(row).for_each(|(all, digits)| *all |= digits);
        }
        open.iter_mut().zip(supported).for_each(|(digits, supported)| *digits &= supported);
        true
    }

    /// Starts from the widest, and shuts each row out at the cell where that costs least.
    pub(super) fn loosen(&self, open: &mut [u32], widest: &[u32]) {
        let mut loose = widest.to_vec();
        for row in self.rows() {
            if fits(row, &loose) {
                let shut = (0..self.width).filter(|&place| row[place] & open[place] == 0);
                let cheapest = shut.min_by_key(|&place| (row[place] & loose[place]).count_ones());
                let place = cheapest.expect("no row fits the digits that are loosened");
                loose[place] &= !row[place];
            }
        }
        open.copy_from_slice(&loose);
    }
}

fn fits(row: &[u32], open: &[u32]) -> bool {
    row.iter().zip(open).all(|(digits, open)| digits & open != 0)
}
