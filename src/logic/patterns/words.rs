//! The sentences that several families share, each with its marks and links.

use super::prelude::*;

/// The role and the name of each colour, or of each set of cells, in a step that has several.
pub const GROUPS: [(Role, &str); 4] =
    [(Role::GroupA, "A"), (Role::GroupB, "B"), (Role::GroupC, "C"), (Role::GroupD, "D")];

/// More lines than this, from a pattern to what it rules out, would hide the pattern.
const MOST_LINES: usize = 6;

impl Lesson {
    /// Lists the candidates of a cell.
    pub fn cell_is(&mut self, role: Role, board: &Board, cell: Cell) {
        say!(self, "can-only-be", cell, digits = any(board.candidates(cell).iter()));
        self.mark_all(role, board, DigitSet::ANY, &CellSet::only(cell));
    }

    /// Lists the places of a digit in a house.
    pub fn fits_only(&mut self, role: Role, board: &Board, house: &House, digit: Digit) {
        let cells = &house.pick(board.places_in(house.id, digit));
        say!(self, "fits-only", house, digit, cells = any(cells));
        self.mark_digit(role, digit, cells);
        self.add_house(house);
    }

    /// Says that cells of a house have one candidate more than they have room for.
    pub fn one_to_spare(&mut self, board: &Board, house: &House, cells: &CellSet) {
        let digits = all(board.digits_in(cells).iter());
        say!(self, "one-to-spare", house, cells = all(cells), digits);
        self.add_house(house);
    }

    pub fn mark_digit(&mut self, role: Role, digit: Digit, cells: &CellSet) {
        cells.iter().for_each(|cell| self.mark(role, cell, digit));
    }

    /// Starts a chain.
    pub fn suppose_absent(&mut self, digit: Digit, cells: &CellSet) {
        say!(self, "links-suppose", digit, cells = any(cells));
        self.mark_digit(Role::Off, digit, cells);
    }

    /// A strong link: with the digit gone from `from`, the house has only `to` left for it.
    pub fn last_places(&mut self, house: &House, digit: Digit, from: &CellSet, to: &CellSet) {
        say!(self, "links-then", digit, house, cells = any(to));
        self.link(digit, from, to, true);
        self.mark_digit(Role::On, digit, to);
        self.add_house(house);
    }

    /// A weak link: the digit is in `from`, and so not in `to`.
    pub fn rules_out(&mut self, board: &Board, digit: Digit, from: &CellSet, to: &CellSet) {
        let cells = all(to);
        match board.layout.houses_around(&(from | to)).last() {
            Some(house) => {
                say!(self, "links-rules-out.in-house", digit, cells, kind = house.label.kind());
            }
            None => say!(self, "links-rules-out", digit, cells),
        }
        self.link(digit, from, to, false);
        self.mark_digit(Role::Off, digit, to);
    }

    /// Draws `shared` in `from` ruling itself out of `cell`, which leaves `digit` there.
    pub fn link_through(&mut self, from: &CellSet, shared: Digit, cell: Cell, digit: Digit) {
        let cell = &CellSet::only(cell);
        self.link(shared, from, cell, false);
        self.join(group(shared, cell), group(digit, cell), true);
    }

    /// Explains the word "sees", unless that has been done.
    pub fn define_seeing(&mut self, board: &Board) {
        if self.sentences.iter().all(|sentence| sentence.id != "seeing") {
            say!(self, "seeing", kinds = any(&board.layout.kinds));
        }
    }

    /// Ends an argument that one of `holders` is the digit, with the cells that see them all.
    pub fn seen_by_victims(&mut self, board: &Board, digit: Digit, holders: &CellSet) {
        let victims = &(board.layout.common_peers(holders) & board.places(digit));
        self.seen_by(board, digit, holders, victims);
    }

    /// [`Self::seen_by_victims`] for a step that takes the digit from only some such cells.
    pub fn seen_by(&mut self, board: &Board, digit: Digit, holders: &CellSet, victims: &CellSet) {
        let count = victims.len();
        if count == 0 {
            return;
        }
        self.define_seeing(board);
        say!(self, "seen-by", count, victims = all(victims), holders = all(holders), digit);
        for holder in holders.iter().filter(|_| holders.len() * count <= MOST_LINES) {
            self.link(digit, &CellSet::only(holder), victims, false);
        }
    }

    /// Ends a direct step with the hidden single that it exposes.
    pub fn leaves_single(&mut self, board: &Board, cell: Cell, digit: Digit, house: &House) {
        say!(self, "leaves-single", cell, digit, house);
        self.mark_all(Role::Off, board, DigitSet::only(digit), &house.cells);
        self.add_house(house);
    }
}
