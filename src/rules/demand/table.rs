//! The ways in which some cells may be filled, as rows.
//!
//! A row has a set of digits for each cell, and stands for every way to pick from those. So "this
//! cell is 5, and that one is anything but 1" is one row. It may also *need* some digits, each of
//! which must then be picked somewhere.

pub struct Table {
    width: usize,
    /// The rows end to end, each after the digits that it needs.
    sets: Vec<u32>,
}

impl Table {
    pub const fn new(width: usize) -> Self {
        Self { width, sets: Vec::new() }
    }

    /// Adds a row from the digits of each place, unless some place has none.
    pub fn add_row(&mut self, digits_at: &dyn Fn(usize) -> u32) {
        self.add_row_needing(0, digits_at);
    }

    pub fn add_row_needing(&mut self, needed: u32, digits_at: &dyn Fn(usize) -> u32) {
        let start = self.sets.len();
        self.sets.push(needed);
        self.sets.extend((0..self.width).map(digits_at));
        if self.sets[start + 1..].contains(&0) {
            self.sets.truncate(start);
        }
    }

    pub const fn entries(&self) -> usize {
        self.sets.len()
    }

    fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.sets.chunks_exact(1 + self.width).map(|row| Row { needed: row[0], sets: &row[1..] })
    }

    pub(super) fn filter(&self, open: &mut [u32]) -> bool {
        let mut supported = vec![0; self.width];
        for row in self.rows().filter(|row| row.fits(open)) {
            supported.iter_mut().zip(row.sets).for_each(|(all, digits)| *all |= digits);
        }
        open.iter_mut().zip(supported).for_each(|(digits, supported)| *digits &= supported);
        true
    }

    /// Starts from the widest, and shuts each row out at the cell where that costs least. Failing
    /// that, it keeps out a digit that the row needs.
    pub(super) fn loosen(&self, open: &mut [u32], widest: &[u32]) {
        let mut loose = widest.to_vec();
        for row in self.rows() {
            if !row.fits(&loose) {
                continue;
            }
            let shut = (0..self.width).filter(|&place| row.sets[place] & open[place] == 0);
            match shut.min_by_key(|&place| (row.sets[place] & loose[place]).count_ones()) {
                Some(place) => loose[place] &= !row.sets[place],
                None => {
                    let missing = row.missing(open);
                    let digit = missing & missing.wrapping_neg();
                    loose.iter_mut().zip(row.sets).for_each(|(it, set)| *it &= !(set & digit));
                }
            }
        }
        open.copy_from_slice(&loose);
    }
}

struct Row<'a> {
    needed: u32,
    sets: &'a [u32],
}

impl Row<'_> {
    #[inline]
    fn fits(&self, open: &[u32]) -> bool {
        self.sets.iter().zip(open).all(|(set, open)| set & open != 0)
            && (self.needed == 0 || self.missing(open) == 0)
    }

    /// The needed digits that no cell can give.
    fn missing(&self, open: &[u32]) -> u32 {
        self.sets.iter().zip(open).fold(self.needed, |left, (set, open)| left & !(set & open))
    }
}
