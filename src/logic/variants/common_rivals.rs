//! Rule pointing and cell forcing: a candidate that each of some options would rule out.

use super::prelude::*;
use crate::logic::clues::Search;
use crate::logic::rivals::{Obstacle, Rivals, candidates_in_words};

/// An argument with more cases than this is no help to a person.
const MOST_OPTIONS: usize = 6;
/// What clashes within a cage is harder to see than any of the usual steps of a Killer.
const THROUGH_CAGES: u8 = 46;
/// Each case past the second adds a tenth to the rating, up to this many.
const MOST_EXTRA: u8 = 3;

/// The clues whose clashes count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Through {
    Lines,
    CagesToo,
}

/// Why one of the options is true.
#[derive(Clone, Copy)]
enum Ground<'a> {
    Cell,
    House(&'a House),
    Clue(&'a Clue),
}

struct Cases<'a> {
    board: &'a Board<'a>,
    rivals: Rivals,
    through: Through,
}

/// A digit that a house, or every filling of a clue, must have somewhere.
pub fn pointing(board: &Board, findings: &mut Findings, through: Through) -> Flow {
    let Some(cases) = Cases::new(board, through) else { return Ok(()) };
    findings.charge(cases.rivals.work)?;
    for house in &board.layout.houses {
        for digit in board.layout.digits().iter() {
            let places = house.pick(board.places_in(house.id, digit));
            cases.offer(findings, Ground::House(house), &group(digit, &places))?;
        }
    }
    for clue in board.layout.clues.iter().filter(|it| cases.counts(it) && !it.is_common_pair()) {
        let (blanks, open) =
            (CellSet::of(clue.cells()) & board.blanks, board.open_in(clue.cells()));
        let placed: DigitSet = board.placed_in(clue.cells()).collect();
        let mut search = Search::new(&clue.group);
        for digit in (board.digits_in(&blanks) - placed).iter() {
            let without = Vec::from_iter(open.iter().map(|open| open & !(1 << digit.index())));
            if !search.can_fill(&without) {
                let options = group(digit, &(blanks & board.places(digit)));
                match options[..] {
                    [only] => cases.place(findings, clue, only)?,
                    _ => cases.offer(findings, Ground::Clue(clue), &options)?,
                }
            }
        }
        findings.charge(search.work())?;
    }
    Ok(())
}

pub fn cell_forcing(board: &Board, findings: &mut Findings, through: Through) -> Flow {
    let Some(cases) = Cases::new(board, through) else { return Ok(()) };
    findings.charge(cases.rivals.work)?;
    for cell in board.blanks.iter() {
        let options = board.candidates(cell).iter().map(|digit| Placement { cell, digit });
        cases.offer(findings, Ground::Cell, &Vec::from_iter(options))?;
    }
    Ok(())
}

impl<'a> Cases<'a> {
    /// Unless there is no clue of the kind that this search adds.
    fn new(board: &'a Board, through: Through) -> Option<Self> {
        let adds_cages = through == Through::CagesToo;
        let rivals = || Rivals::of(board, &|clue| adds_cages || !clue.is_cage);
        let is_needed = board.layout.clues.iter().any(|clue| clue.is_cage == adds_cages);
        is_needed.then(|| Self { board, rivals: rivals(), through })
    }

    fn counts(&self, clue: &Clue) -> bool {
        self.through == Through::CagesToo || !clue.is_cage
    }

    /// A digit that a clue needs, and has one place for.
    fn place(&self, findings: &mut Findings, clue: &Clue, only: Placement) -> Flow {
        let cells = &CellSet::of(clue.cells());
        let deduction = Deduction::placing(Technique::RulePointing, cells, only.cell, only.digit);
        findings.offer(deduction, &|| self.teach(Ground::Clue(clue), &[only], &[]))
    }

    fn offer(&self, findings: &mut Findings, ground: Ground, options: &[Placement]) -> Flow {
        if !(2..=MOST_OPTIONS).contains(&options.len()) {
            return Ok(());
        }
        findings.charge(1)?;
        let Self { board, rivals, .. } = self;
        let obstacles = |victim| options.iter().map(move |&it| rivals.obstacle(board, it, victim));
        let by_clue = |victim| obstacles(victim).any(|it| matches!(it, Some(Obstacle::Clue(_))));
        let mut victims = rivals.all_of(board, options[0]);
        victims.retain(|&victim| obstacles(victim).all(|obstacle| obstacle.is_some()));
        // Houses alone make it a classic step.
        victims.retain(|&victim| matches!(ground, Ground::Clue(_)) || by_clue(victim));
        let Some(&first) = victims.first() else { return Ok(()) };
        // Few enough for one short sentence in each case.
        victims.retain(|it| it.cell == first.cell || !by_clue(*it) && !by_clue(first));
        let mut removals = Removals::default();
        victims.iter().for_each(|it| removals.add_at(board, DigitSet::only(it.digit), it.cell));
        let technique = match ground {
            Ground::Cell => Technique::CellForcing,
            _ => Technique::RulePointing,
        };
        let least = if self.through == Through::Lines { technique.tenths() } else { THROUGH_CAGES };
        let rating = least + (options.len() as u8 - 2).min(MOST_EXTRA);
        let cells = options.iter().map(|it| it.cell).collect();
        let deduction = Deduction::removing(technique, &cells, removals).rated(rating);
        findings.offer(deduction, &|| self.teach(ground, options, &victims))
    }

    fn teach(&self, ground: Ground, options: &[Placement], victims: &[Placement]) -> Lesson {
        let mut lesson = Lesson::default();
        let Placement { cell, digit } = options[0];
        let (cells, digits) =
            (any(options.iter().map(|it| it.cell)), options.iter().map(|it| it.digit));
        match ground {
            Ground::Cell => say!(lesson, "can-only-be", cell, digits = any(digits.clone())),
            Ground::House(house) => {
                say!(lesson, "house-options", house, digit, cells);
                lesson.add_house(house);
            }
            Ground::Clue(clue) => {
                lesson.state(clue);
                lesson.mark_placed(self.board, clue.cells());
                say!(lesson, "clue-needs", digit, cells);
            }
        }
        options.iter().for_each(|it| lesson.mark(Role::Pattern, it.cell, it.digit));
        self.rivals.tell(&mut lesson, self.board, "if-rules-out", options, victims);
        if !victims.is_empty() {
            say!(lesson, "every-case-rules-out", victims = candidates_in_words(victims));
        }
        lesson.about(digits.collect())
    }
}
