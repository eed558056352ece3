//! Simple colouring: one web on one digit.

use super::web::{Web, facing, seen_from, teach_clash, teach_trapped};
use crate::logic::patterns::prelude::*;

pub fn find(board: &Board, findings: &mut Findings) -> Flow {
    for digit in board.layout.digits().iter() {
        // Two cells alone are an intersection.
        for web in Web::all(board, DigitSet::only(digit)).iter().filter(|it| it.nodes.len() > 2) {
            offer(board, findings, web, digit)?;
        }
    }
    Ok(())
}

fn offer(board: &Board, findings: &mut Findings, web: &Web, digit: Digit) -> Flow {
    let colours = web.cells();
    let cells = colours[0] | colours[1];
    let mut offer = |victims: &CellSet, ending: &dyn Fn(&mut Lesson)| {
        let removals = Removals::of(board, DigitSet::only(digit), victims);
        findings.offer(Deduction::removing(Technique::SimpleColouring, &cells, removals), &|| {
            let mut lesson = Lesson::default();
            web.teach(&mut lesson, 0);
            ending(&mut lesson);
            lesson
        })
    };
    for (colour, cells) in colours.iter().enumerate() {
        if let Some(clash) = facing(board, cells, cells) {
            offer(cells, &|lesson| teach_clash(lesson, board, digit, clash, colour))?;
        }
    }
    let [first, second] = &colours;
    let victims =
        (seen_from(board, first) & seen_from(board, second) & board.places(digit)) - cells;
    offer(&victims, &|lesson| {
        teach_trapped(lesson, board, digit, &victims, [(0, first), (1, second)])
    })
}
