//! What a chain finds out, why, and how far it may look.

use std::rc::Rc;

use super::claim::{Choice, Claim};
use super::clue_state::ClueState;
use crate::logic::tables::cell_set::CellSet;
use crate::logic::technique::Technique;

/// Which consequences are followed. A true candidate always rules its digit out of its peers.
#[derive(Clone, Copy)]
pub struct Reach {
    /// A true candidate rules out other digits too: those of its cell, and its rivals under clues.
    pub clears_cell: bool,
    /// The last candidate of a cell is true.
    pub last_in_cell: bool,
    /// The last place in a house is true.
    pub last_in_house: bool,
    /// False candidates are struck out, so that several can combine to leave a last one.
    pub dynamic: bool,
    /// Reaching a claim and its negation ends the search.
    pub stops_at_clash: bool,
    /// The most links from the supposition.
    pub depth: u16,
}

impl Reach {
    pub const STATIC: Self = Self {
        clears_cell: true,
        last_in_cell: true,
        last_in_house: true,
        dynamic: false,
        stops_at_clash: false,
        depth: u16::MAX,
    };
    pub const DYNAMIC: Self = Self { dynamic: true, stops_at_clash: true, ..Self::STATIC };

    pub const fn on_one_digit(self) -> Self {
        Self { clears_cell: false, last_in_cell: false, ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Supposed,
    /// This true candidate rules it out.
    Excluded(Claim),
    /// Every other option is false.
    Last(Choice),
    /// An index into the trail's lemmas.
    Lemma(u32),
}

#[derive(Clone, Copy)]
pub struct Fact {
    pub claim: Claim,
    pub cause: Cause,
    pub depth: u16,
}

/// How a supposition fails.
#[derive(Clone, Copy)]
pub enum Clash {
    /// This claim and its negation both follow.
    Both(Claim),
    /// Every option is false.
    Empty(Choice),
}

/// A side argument that strikes out a candidate.
pub struct Lemma {
    /// The facts before it that it rests on.
    pub supports: Vec<Claim>,
    /// Its own nodes.
    pub nodes: usize,
    pub argument: Argument,
}

pub enum Argument {
    Pattern(Technique, CellSet),
    /// The candidate was supposed, and these facts led to the clash.
    Refutation(Vec<Fact>, Clash),
    /// The clue at this place among the layout's could not be filled with the candidate.
    Clue(usize),
    /// The same, before anything has asked which facts it rests on.
    ClueState(Rc<ClueState>),
}
