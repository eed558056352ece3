//! The digits that are in type, and the highlights that hide a role.

use std::array;

use super::looks::{Look, distance, median};
use crate::cells::Odds;
use crate::solver::Grid;

/// In colour levels: what lies between two inks, and between a strong highlight and the usual ground.
const OTHER_INK: f32 = 30.0;
const STRONG_HIGHLIGHT: f32 = 70.0;
const SAME_GROUND: f32 = 4.0;
/// In most type, straight stems and sharp joints make a 1 and a 4 seem heavier than the rest.
const SEEMING_WEIGHTS: [f32; 10] = [1.0, 1.06, 0.97, 0.96, 1.12, 0.97, 0.99, 1.0, 1.02, 1.01];

pub type Cells = Vec<usize>;

pub struct Board {
    /// 0 for a blank or for handwriting.
    pub digits: Grid,
    pub looks: [Look; 81],
    /// Whether it is a screenshot, whose colours are exact.
    pub is_screen: bool,
    /// The digits whose look may tell their role.
    pub shown: Cells,
    /// Those that a highlight has repainted.
    pub hidden: Cells,
}

impl Board {
    pub fn new(odds: &[Odds; 81], mut looks: [Look; 81], is_screen: bool) -> Self {
        let in_type =
            |odds: &Odds| Some(odds.likeliest_digit()).filter(|&it| odds.as_given(it) > 0.5);
        let digits = array::from_fn(|cell| in_type(&odds[cell]).unwrap_or(0));
        for (look, digit) in looks.iter_mut().zip::<Grid>(digits) {
            look.weight /= SEEMING_WEIGHTS[usize::from(digit)];
        }
        let shown = Cells::from_iter((0..81).filter(|&cell| digits[cell] != 0));
        let mut board = Self { digits, looks, is_screen, shown, hidden: Cells::new() };
        if is_screen {
            board.hidden = (1..=9).flat_map(|digit| board.repainted(digit)).collect();
            board.hidden.extend(board.reshaded());
            board.shown.retain(|cell| !board.hidden.contains(cell));
        }
        board
    }

    /// An app may repaint the selected cell, or all that have the selected digit.
    fn repainted(&self, digit: u8) -> Cells {
        let (all, others): (Cells, Cells) =
            self.shown.iter().partition(|&&it| self.digits[it] == digit);
        let look = |cell: &usize| self.looks[*cell];
        let is_odd = |it: &usize| {
            others.iter().all(|other| distance(look(it).ink, look(other).ink) > OTHER_INK)
        };
        let usual = median(&self.looks.map(|it| it.ground));
        let is_inverted = |it: &usize| distance(look(it).ground, usual) > STRONG_HIGHLIGHT;
        let are_all_odd = all.len() > 1 && all.iter().all(is_odd);
        all.into_iter().filter(|it| are_all_odd || is_odd(it) && is_inverted(it)).collect()
    }

    /// Some apps shade their givens. Those then have a ground that no blank has.
    pub fn is_shaded(&self, cell: usize) -> bool {
        (0..81).all(|it| self.digits[it] != 0 || !self.share_a_ground(cell, it))
    }

    /// Where shading is all that marks a given, the highlight of one digit hides it.
    fn reshaded(&self) -> Cells {
        let is_of_one_digit = |&cell: &usize| {
            (0..81).all(|it| self.digits[it] == self.digits[cell] || !self.share_a_ground(cell, it))
        };
        let plain = self.shown.iter().copied().filter(|it| !self.hidden.contains(it));
        let shaded = plain.clone().filter(|&it| self.is_shaded(it));
        let (lit, givens): (Cells, Cells) = shaded.partition(is_of_one_digit);
        let has_ink_of_givens =
            |&cell: &usize| distance(self.looks[cell].ink, self.looks[givens[0]].ink) < OTHER_INK;
        let is_by_shading = givens.len() >= 12
            && plain.filter(|it| !self.is_shaded(*it)).any(|it| has_ink_of_givens(&it));
        if is_by_shading { lit } else { Cells::new() }
    }

    fn share_a_ground(&self, one: usize, other: usize) -> bool {
        distance(self.looks[one].ground, self.looks[other].ground) <= SAME_GROUND
    }

    pub fn only(&self, cells: &[usize]) -> Grid {
        array::from_fn(|cell| if cells.contains(&cell) { self.digits[cell] } else { 0 })
    }
}

/// The mirror or half turn that maps the givens onto each other, if there is one.
pub fn symmetry(givens: &Cells, hidden: &Cells) -> Option<fn(usize) -> usize> {
    let mirrors: [fn(usize) -> usize; 3] =
        [|it| 80 - it, |it| it / 9 * 9 + 8 - it % 9, |it| (8 - it / 9) * 9 + it % 9];
    let has_twin = |twin: usize| givens.contains(&twin) || hidden.contains(&twin);
    mirrors.into_iter().find(|mirror| givens.iter().all(|&cell| has_twin(mirror(cell))))
}
