//! 3D Medusa: a web that runs through cells with two candidates too, and so from digit to digit.
//!
//! Such a web may cover half the grid. A step has only the part of it that the argument needs.

use super::web::{Node, Web, teach_clash};
use crate::logic::patterns::prelude::*;
use crate::logic::patterns::words::GROUPS;
use crate::logic::search::findings::Keep;

/// A hint with more nodes than this is harder to follow than the chain that there must also be.
const MOST_IN_A_HINT: usize = 8;

pub fn find(board: &Board, findings: &mut Findings) -> Flow {
    for web in &Web::all(board, board.layout.digits()) {
        if web.nodes.iter().all(|node| node.digit == web.nodes[0].digit) {
            continue;
        }
        let medusa = Medusa { board, web };
        let [first, second] = web.cells();
        let near =
            (first | second).iter().fold(first | second, |near, it| near | board.layout.peers(it));
        for cell in &(near & board.blanks) {
            findings.charge(web.nodes.len().div_ceil(16))?;
            for digit in board.candidates(cell).iter() {
                medusa.offer_at(findings, Placement { cell, digit })?;
            }
            if !(first | second).contains(cell) {
                (0..2).try_for_each(|colour| medusa.offer_emptied(findings, cell, colour))?;
            }
        }
    }
    Ok(())
}

struct Medusa<'a> {
    board: &'a Board<'a>,
    web: &'a Web<'a>,
}

impl Medusa<'_> {
    /// The nodes of a colour that would rule a candidate out.
    fn rivals(&self, of: Placement, colour: usize) -> impl Iterator<Item = usize> {
        let peers = self.board.layout.peers(of.cell);
        let is_rival = move |node: &Node| {
            if node.digit == of.digit { peers.contains(node.cell) } else { node.cell == of.cell }
        };
        let nodes = self.web.nodes.iter().enumerate();
        nodes.filter(move |(_, node)| node.colour == colour && is_rival(node)).map(|it| it.0)
    }

    /// A node whose own colour rules it out, or another candidate that both colours do.
    fn offer_at(&self, findings: &mut Findings, candidate: Placement) -> Flow {
        let nodes = &self.web.nodes;
        if let Some(own) = nodes.iter().position(|node| node.candidate() == candidate) {
            let mut rivals = self.rivals(candidate, nodes[own].colour).filter(|&it| it > own);
            return rivals.try_for_each(|rival| self.offer_clash(findings, own, rival));
        }
        let pairs =
            self.rivals(candidate, 0).flat_map(|a| self.rivals(candidate, 1).map(move |b| [a, b]));
        let parts = pairs.map(|pair| (pair, self.web.part(&pair)));
        let Some((pair, part)) = parts.min_by_key(|it| it.1.nodes.len()) else { return Ok(()) };
        self.offer(findings, &part, &[candidate], &|lesson| {
            pair.into_iter().for_each(|rival| self.teach_rival(lesson, nodes[rival], candidate));
            say!(lesson, "medusa-trapped", cell = candidate.cell, digit = candidate.digit);
        })
    }

    fn offer_clash(&self, findings: &mut Findings, first: usize, second: usize) -> Flow {
        let (a, b) = (self.web.nodes[first], self.web.nodes[second]);
        self.offer_false(findings, &[first, second], &|lesson| {
            if a.cell != b.cell {
                return teach_clash(lesson, self.board, a.digit, (a.cell, b.cell), a.colour);
            }
            let name = GROUPS[a.colour].1;
            say!(lesson, "medusa-twice", name, cell = a.cell, digits = all([a.digit, b.digit]));
            lesson.join(vec![a.candidate()], vec![b.candidate()], false);
            say!(lesson, "colour-false", name);
        })
    }

    /// A colour that rules out every candidate of a cell.
    fn offer_emptied(&self, findings: &mut Findings, cell: Cell, colour: usize) -> Flow {
        let candidates =
            || self.board.candidates(cell).iter().map(|digit| Placement { cell, digit });
        let rivals: Option<Vec<_>> =
            candidates().map(|it| self.rivals(it, colour).next()).collect();
        let Some(rivals) = rivals.filter(|rivals| rivals.len() > 1) else { return Ok(()) };
        self.offer_false(findings, &rivals, &|lesson| {
            lesson.cell_is(Role::Pattern, self.board, cell);
            for (&rival, candidate) in rivals.iter().zip(candidates()) {
                self.teach_rival(lesson, self.web.nodes[rival], candidate);
            }
            say!(lesson, "medusa-emptied", cell, name = GROUPS[colour].1);
        })
    }

    /// Removes the colour of some nodes that cannot all be true.
    fn offer_false(
        &self,
        findings: &mut Findings,
        nodes: &[usize],
        ending: &dyn Fn(&mut Lesson),
    ) -> Flow {
        let (part, colour) = (self.web.part(nodes), self.web.nodes[nodes[0]].colour);
        let victims = part.nodes.iter().filter(|node| node.colour == colour);
        self.offer(findings, &part, &Vec::from_iter(victims.map(Node::candidate)), ending)
    }

    fn offer(
        &self,
        findings: &mut Findings,
        part: &Web,
        victims: &[Placement],
        ending: &dyn Fn(&mut Lesson),
    ) -> Flow {
        let size = part.nodes.len();
        let is_simple = part.nodes.iter().all(|node| node.digit == part.nodes[0].digit);
        if is_simple || (size > MOST_IN_A_HINT && findings.keep != Keep::All) {
            return Ok(());
        }
        let mut removals = Removals::default();
        victims
            .iter()
            .for_each(|it| removals.add_at(self.board, DigitSet::only(it.digit), it.cell));
        let [first, second] = part.cells();
        let deduction = Deduction::removing(Technique::Medusa, &(first | second), removals);
        findings.offer(deduction.ranked(size as u32), &|| {
            let mut lesson = Lesson::default();
            part.teach(&mut lesson, 0);
            ending(&mut lesson);
            lesson
        })
    }

    fn teach_rival(&self, lesson: &mut Lesson, rival: Node, victim: Placement) {
        let (Placement { cell, digit }, name) = (victim, GROUPS[rival.colour].1);
        if rival.cell == cell {
            say!(lesson, "medusa-rival.in-cell", name, cell, other = rival.digit, digit);
        } else {
            lesson.define_seeing(self.board);
            say!(lesson, "medusa-rival", name, rival = rival.cell, digit, cell);
        }
        lesson.join(vec![rival.candidate()], vec![victim], false);
    }
}
