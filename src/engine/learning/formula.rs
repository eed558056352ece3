//! Writes a puzzle down as clauses, leaving out what its candidates settle.

use super::clauses::Clauses;
use super::groups::{Groups, Place};
use super::order::Order;
use super::trail::{Literal, Reason, Trail};
use crate::model::bits::ones;

pub struct Formula<'a> {
    pub groups: &'a Groups,
    pub candidates: &'a [u32],
    pub trail: &'a mut Trail,
    pub clauses: &'a mut Clauses,
    pub order: &'a mut Order,
    /// The clause being written.
    pub clause: Vec<Literal>,
    pub is_refuted: bool,
    pub ticks: u64,
}

impl Formula<'_> {
    /// Each cell holds some digit, and each house holds each digit somewhere.
    pub fn state_houses(&mut self) {
        let groups = self.groups;
        for cell in 0..self.candidates.len() as u16 {
            if !self.digits(cell).is_power_of_two() {
                self.offer_digits(cell, !0);
                self.require_choice();
            }
        }
        let mut cells = Vec::new();
        for (index, house) in groups.houses().enumerate() {
            cells.clear();
            cells.extend(house.iter().map(|&cell| groups.place_of(cell)));
            let places = groups.places.get(index).unwrap_or(&cells);
            let open =
                house.iter().map(|&cell| self.digits(cell)).filter(|it| !it.is_power_of_two());
            for digit in ones(open.fold(0, |all, digits| all | digits)) {
                self.offer_places(places, digit);
                self.require_choice();
            }
        }
    }

    pub fn digits(&self, cell: u16) -> u32 {
        self.candidates[usize::from(cell)]
    }

    /// That a cell holds a digit, counted from 0.
    pub fn claim(&self, cell: u16, digit: usize) -> Literal {
        self.groups.place_of(cell).claim(digit)
    }

    /// A variable of a condition's own. The cells must determine it, or solutions would repeat.
    pub fn add_variable(&mut self) -> Literal {
        let claim = self.trail.add_variable();
        self.clauses.make_room(self.trail.variables());
        self.order.make_room(self.trail.variables());
        claim
    }

    /// Adds to the clause: the cell holds one of these digits.
    pub fn offer_digits(&mut self, cell: u16, digits: u32) {
        for digit in ones(self.digits(cell) & digits) {
            self.clause.push(self.claim(cell, digit));
        }
    }

    /// Adds to the clause: one of these places holds the digit.
    pub fn offer_places(&mut self, places: &[Place], digit: usize) {
        for claim in places.iter().map(|place| place.claim(digit)) {
            if !self.trail.holds(!claim) {
                self.clause.push(claim);
            }
        }
    }

    /// Ends the clause, which is to hold wherever the premise does.
    pub fn require_if(&mut self, premise: Literal) {
        self.clause.push(!premise);
        self.require();
    }

    pub fn imply(&mut self, premise: Literal, conclusion: Literal) {
        self.ticks += 2;
        if self.trail.is_open(premise.variable()) && self.trail.is_open(conclusion.variable()) {
            return self.clauses.add_pair(!premise, conclusion);
        }
        self.clause.push(conclusion);
        self.require_if(premise);
    }

    /// Ends the clause, as one of the choices that guessing starts from.
    pub fn require_choice(&mut self) {
        // It starts where choices are fewest, which is where a proof is shortest.
        let tightness = 4.0 / (1_u32 << self.clause.len().min(31)) as f32;
        self.clause.iter().for_each(|claim| self.order.favour(claim.variable(), tightness));
        self.require();
    }

    /// Ends the clause.
    pub fn require(&mut self) {
        self.ticks += 2 + self.clause.len() as u64;
        if !self.clause.iter().any(|&literal| self.trail.holds(literal)) {
            self.clause.retain(|&literal| !self.trail.holds(!literal));
            match self.clause[..] {
                [] => self.is_refuted = true,
                [only] => self.is_refuted |= self.trail.assign(only, Reason::Chosen).is_err(),
                _ => _ = self.clauses.add(&self.clause, false),
            }
        }
        self.clause.clear();
    }
}
