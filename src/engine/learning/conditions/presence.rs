//! Variables that say which digits a few cells hold, in whatever arrangement.
//!
//! A lesson about those does the work of one for each arrangement. So a cage has them, and so does
//! each of its *parts*: the cells that it has in one box. Boxes and cages are then made up of parts,
//! and the search can share out the digits among those before it places any.

use crate::engine::learning::Problem;
use crate::engine::learning::formula::Formula;
use crate::engine::learning::groups::Place;
use crate::engine::learning::problem::Condition;

struct Presence {
    place: Place,
    members: Vec<Place>,
    /// The places that see all of its cells.
    onlookers: Vec<Place>,
}

impl Condition for Presence {
    fn state(&self, _id: u32, formula: &mut Formula) {
        for digit in 0..formula.groups.size() {
            let is_present = self.place.claim(digit);
            formula.offer_places(&self.members, digit);
            formula.require_if(is_present);
            self.members.iter().for_each(|member| formula.imply(member.claim(digit), is_present));
            self.onlookers.iter().for_each(|other| formula.imply(is_present, !other.claim(digit)));
        }
    }
}

/// The parts, which do not overlap.
pub struct Parts {
    /// By cell: the place of its part and how many cells that has, or its own place and 1.
    of_cell: Vec<(Place, usize)>,
}

impl Parts {
    /// Divides cages by the boxes or regions, or failing those by the rows.
    pub fn new(problem: &mut Problem, cages: &[&[u16]]) -> Self {
        let (size, area) = (problem.size(), problem.area());
        let mut of_cell = Vec::from_iter((0..area as u16).map(|it| (problem.place_of(it), 1)));
        let mut box_of = Vec::from_iter((0..area).map(|cell| cell / problem.side()));
        // Overlapping grids have further lines, but their boxes come later and so prevail.
        let count = if problem.grids().len() == 1 { size } else { usize::MAX };
        for (index, house) in problem.houses().enumerate().skip(2 * size).take(count) {
            house.iter().for_each(|&cell| box_of[usize::from(cell)] = index);
        }
        let mut found = Vec::new();
        for cage in cages {
            for &first in *cage {
                let is_with = |&cell: &usize| {
                    box_of[cell] == box_of[usize::from(first)] && of_cell[cell].1 == 1
                };
                let cells = cage.iter().copied().filter(|&cell| is_with(&cell.into()));
                let cells = Vec::from_iter(cells);
                if cells.len() > 1 {
                    let place = new_place(problem);
                    cells
                        .iter()
                        .for_each(|&cell| of_cell[usize::from(cell)] = (place, cells.len()));
                    found.push((place, cells));
                }
            }
        }
        let parts = Self { of_cell };
        for (place, cells) in found {
            let members = cells.iter().map(|&cell| problem.place_of(cell)).collect();
            problem.add(Presence { place, members, onlookers: parts.onlookers(problem, &cells) });
        }
        problem.groups.places =
            problem.houses().map(|house| parts.places(problem, house)).collect();
        parts
    }

    /// One place for all of these cells, which must see each other.
    pub fn join(&self, problem: &mut Problem, cells: &[u16]) -> Place {
        let members = self.places(problem, cells);
        if let [only] = members[..] {
            return only;
        }
        let place = new_place(problem);
        problem.add(Presence { place, members, onlookers: self.onlookers(problem, cells) });
        place
    }

    /// The fewest places that make up these cells.
    fn places(&self, problem: &Problem, cells: &[u16]) -> Vec<Place> {
        let mut places = Vec::with_capacity(cells.len());
        for &cell in cells {
            let part = self.of_cell[usize::from(cell)];
            let members = cells.iter().filter(|&&other| self.of_cell[usize::from(other)] == part);
            let place = if members.count() == part.1 { part.0 } else { problem.place_of(cell) };
            if !places.contains(&place) {
                places.push(place);
            }
        }
        places
    }

    fn onlookers(&self, problem: &Problem, cells: &[u16]) -> Vec<Place> {
        self.places(problem, &problem.common_peers(cells))
    }
}

fn new_place(problem: &mut Problem) -> Place {
    problem.variables += problem.size();
    Place((problem.variables - problem.size()) as u32)
}
