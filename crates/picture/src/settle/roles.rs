//! Tells givens from entries where both are in type, as in an app.
//!
//! Apps differ in how they do it, and even in which of the two is the bolder. So the digits are
//! grouped by each of their looks in turn, until one group is a puzzle by itself.

use std::array;

use super::looks::{Look, distance, median, tint};
use super::odds::Odds;
use super::{Grid, Solutions, Solve};
use crate::pixels::{Colour, Straightened};

const FEWEST_GIVENS: usize = 17;
/// In colour levels: what lies between two inks, and between two grounds.
const INK_GAP: f32 = 22.0;
const GROUND_GAP: f32 = 4.0;
/// A highlight of this strength has an ink of its own.
const STRONG_HIGHLIGHT: f32 = 70.0;
/// A bold stroke is at least so many times as wide as a regular one.
const BOLD: f32 = 1.15;
/// In a photo, light and shade change an ink by more than apps do, but not its tint.
const TINT_GAP_IN_A_PHOTO: f32 = 14.0;
const FEWEST_ENTRIES_IN_A_PHOTO: usize = 3;

/// How likely a cell is to be a given. The search for one solution may overrule any but 0 and 1.
const IN_A_SMALL_GROUP: f32 = 0.05;
const HIDDEN_BY_A_HIGHLIGHT: f32 = 0.6;
const HIDDEN_BUT_HINTED_AT: f32 = 0.95;

type Cells = Vec<usize>;

struct Board {
    /// Those in type. Handwriting needs no more thought.
    digits: Grid,
    looks: [Look; 81],
}

pub fn tell_apart(odds: &mut [Odds; 81], picture: &Straightened, is_level: bool, solve: Solve) {
    let in_type = |odds: &Odds| Some(odds.likeliest_digit()).filter(|&it| odds.as_given(it) > 0.5);
    let digits = array::from_fn(|cell| in_type(&odds[cell]).unwrap_or(0));
    let board = Board { digits, looks: array::from_fn(|cell| Look::of(picture, cell)) };
    let filled = Cells::from_iter((0..81).filter(|&cell| digits[cell] != 0));
    if filled.len() < FEWEST_GIVENS {
        return;
    }
    let (ways, hidden) = if is_level && board.is_flat() {
        board.groupings_on_a_screen(&filled)
    } else {
        (vec![board.by_tint(&filled)], Cells::new())
    };
    let split = board.best_split(&ways, &hidden, solve);
    let shown = || filled.iter().copied().filter(|it| !hidden.contains(it));
    let givens = split.map_or_else(|| shown().collect(), Cells::clone);
    let entries = Cells::from_iter(shown().filter(|it| !givens.contains(it)));
    for &cell in &entries {
        // An app may paint a given red for clashing with an entry.
        let alike = board.with_ink_of(cell, &entries);
        odds[cell].set_role(if alike < 5 && alike < entries.len() {
            IN_A_SMALL_GROUP
        } else {
            0.0
        });
    }
    let mirror = symmetry(&givens, &hidden);
    for &cell in &hidden {
        odds[cell].set_role(match mirror.map(|it| it(cell)).filter(|it| !hidden.contains(it)) {
            Some(twin) if givens.contains(&twin) => HIDDEN_BUT_HINTED_AT,
            Some(_) => 1.0 - HIDDEN_BUT_HINTED_AT,
            None if entries.is_empty() => HIDDEN_BUT_HINTED_AT,
            None => HIDDEN_BY_A_HIGHLIGHT,
        });
    }
}

impl Board {
    /// Paper is never the very same colour in so many cells.
    fn is_flat(&self) -> bool {
        let same = |one: &Look| {
            self.looks.iter().filter(|it| distance(it.ground, one.ground) <= 1.0).count()
        };
        self.looks.iter().any(|it| same(it) >= 20)
    }

    /// The ways to group the digits, and the cells whose highlight hides their role.
    fn groupings_on_a_screen(&self, filled: &Cells) -> (Vec<Vec<Cells>>, Cells) {
        let inks = groups(filled, INK_GAP, |cell| self.looks[cell].ink);
        let (hidden, inks): (Vec<_>, Vec<_>) =
            inks.into_iter().partition(|it| self.is_highlight(it));
        let shown = inks.concat();
        let mut hidden = hidden.concat();
        let (grounds, unclear) = self.by_ground(&shown);
        let ways = vec![inks, self.by_weight(&shown), grounds];
        if ways[..2].iter().all(|it| it.len() < 2) && ways[2].len() > 1 {
            hidden.extend(unclear);
        }
        (ways, hidden)
    }

    /// Whether these are the selected cell, or all those that have the selected digit.
    fn is_highlight(&self, cells: &Cells) -> bool {
        let digit = self.digits[cells[0]];
        let usual = median(&self.looks.map(|it| it.ground));
        let is_inverted =
            |&cell: &usize| distance(self.looks[cell].ground, usual) > STRONG_HIGHLIGHT;
        let others = (0..81).filter(|it| self.digits[*it] == digit && !cells.contains(it));
        cells.iter().all(|&it| self.digits[it] == digit)
            && (cells.iter().all(is_inverted)
                || cells.len() > 1 && others.filter(|it| !is_inverted(it)).count() == 0)
    }

    /// The heavy and the light, if the widest gap between weights is wide beside their spread.
    fn by_weight(&self, cells: &Cells) -> Vec<Cells> {
        let mut cells = cells.clone();
        let weight = |cell: &usize| self.looks[*cell].weight.ln();
        cells.sort_by(|a, b| weight(a).total_cmp(&weight(b)));
        let spread = |cells: &[usize]| {
            let mean = cells.iter().map(weight).sum::<f32>() / cells.len() as f32;
            (mean, cells.iter().map(|it| (weight(it) - mean).powi(2)).sum::<f32>())
        };
        let split = |at: usize| {
            let ((light, one), (heavy, other)) = (spread(&cells[..at]), spread(&cells[at..]));
            (at, heavy - light, ((one + other) / cells.len() as f32).sqrt())
        };
        match crate::geometry::least_by((1..cells.len()).map(split), |it| it.2) {
            Some((at, gap, spread)) if gap > BOLD.ln() && gap > 4.5 * spread => {
                vec![cells[..at].to_vec(), cells[at..].to_vec()]
            }
            _ => vec![cells],
        }
    }

    /// Digits on a ground that no blank has, and the others. With them come the highlights: those
    /// of the first that share their ground with no other digit.
    fn by_ground(&self, cells: &Cells) -> (Vec<Cells>, Cells) {
        let (mut shaded, mut plain, mut unclear) = (Cells::new(), Cells::new(), Cells::new());
        for mut group in groups(&Cells::from_iter(0..81), GROUND_GAP, |it| self.looks[it].ground) {
            let has_blank = group.iter().any(|&it| self.digits[it] == 0);
            group.retain(|it| cells.contains(it));
            let is_one_digit = group.iter().all(|&it| self.digits[it] == self.digits[group[0]]);
            match (has_blank, is_one_digit) {
                (true, _) => plain.extend(group),
                (false, true) => unclear.extend(group),
                (false, false) => shaded.extend(group),
            }
        }
        let is_split = shaded.len() + unclear.len() >= FEWEST_GIVENS && !plain.is_empty();
        (if is_split { vec![shaded, plain] } else { Vec::new() }, unclear)
    }

    fn by_tint(&self, cells: &Cells) -> Vec<Cells> {
        let Self { looks, .. } = self;
        let off_ground = |cell: usize| {
            let [ink, ground] = [looks[cell].ink, looks[cell].ground].map(tint);
            array::from_fn(|it| ink[it] - ground[it])
        };
        let groups = groups(cells, TINT_GAP_IN_A_PHOTO, off_ground);
        let large = groups.iter().filter(|it| it.len() >= FEWEST_ENTRIES_IN_A_PHOTO).count();
        if large > 1 { groups } else { Vec::new() }
    }

    /// The first group that has one solution. If a misread digit spoils them all, the likeliest.
    fn best_split<'a>(
        &self,
        ways: &'a [Vec<Cells>],
        hidden: &Cells,
        solve: Solve,
    ) -> Option<&'a Cells> {
        let mut candidates = Vec::new();
        for groups in ways.iter().filter(|it| it.len() > 1) {
            let mut groups =
                Vec::from_iter(groups.iter().filter(|it| it.len() + hidden.len() >= FEWEST_GIVENS));
            groups.sort_by(|a, b| {
                self.likeness_to_givens(b, hidden).total_cmp(&self.likeness_to_givens(a, hidden))
            });
            candidates.extend(groups);
        }
        let mut solutions = |cells: &[&Cells]| {
            let is_in = |cell: usize| cells.iter().any(|it| it.contains(&cell));
            solve(&array::from_fn(|cell| if is_in(cell) { self.digits[cell] } else { 0 }))
        };
        let proper = candidates.iter().find(|it| match solutions(&[it]) {
            Solutions::Several => solutions(&[it, hidden]) != Solutions::Several,
            found => found != Solutions::None,
        });
        let everything = Cells::from_iter(0..81);
        let is_worth_a_guess = |it: &&&Cells| {
            self.digits.iter().filter(|&&it| it != 0).count() > it.len() + hidden.len() + 2
        };
        match (proper, solutions(&[&everything])) {
            (Some(givens), _) => Some(givens),
            (None, Solutions::One(_)) => None,
            _ => candidates.iter().find(is_worth_a_guess).copied(),
        }
    }

    /// Givens are mostly symmetric, plain in colour, strong and bold.
    fn likeness_to_givens(&self, cells: &Cells, hidden: &Cells) -> f32 {
        let of_cell = |&cell: &usize| {
            let Look { ground, ink, weight } = self.looks[cell];
            distance(ink, ground) - 2.0 * distance(tint(ink), [0.0; 3]) + 40.0 * weight
        };
        let looks = cells.iter().map(of_cell).sum::<f32>() / cells.len() as f32;
        let is_too_full = cells.len() > 50;
        looks + 300.0 * f32::from(symmetry(cells, hidden).is_some())
            - 100.0 * f32::from(is_too_full)
    }

    fn with_ink_of(&self, cell: usize, cells: &Cells) -> usize {
        cells
            .iter()
            .filter(|&&it| distance(self.looks[it].ink, self.looks[cell].ink) < INK_GAP)
            .count()
    }
}

/// Cells are in one group if a chain of gaps below `gap` joins their colours.
fn groups(cells: &Cells, gap: f32, colour: impl Fn(usize) -> Colour) -> Vec<Cells> {
    let mut groups: Vec<Cells> = Vec::new();
    for &cell in cells {
        let is_near =
            |group: &mut Cells| group.iter().any(|&it| distance(colour(it), colour(cell)) < gap);
        let joined = groups.extract_if(.., is_near).flatten().chain([cell]).collect();
        groups.push(joined);
    }
    groups
}

/// The mirror or half turn that maps the givens onto each other, if there is one.
fn symmetry(givens: &Cells, hidden: &Cells) -> Option<fn(usize) -> usize> {
    let mirrors: [fn(usize) -> usize; 3] =
        [|it| 80 - it, |it| it / 9 * 9 + 8 - it % 9, |it| (8 - it / 9) * 9 + it % 9];
    let has_twin = |twin: usize| givens.contains(&twin) || hidden.contains(&twin);
    mirrors.into_iter().find(|mirror| givens.iter().all(|&cell| has_twin(mirror(cell))))
}
