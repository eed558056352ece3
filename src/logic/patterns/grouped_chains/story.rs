//! A chain in words, marks and links.

use super::chain::{Chain, StrongLink};
use super::graph::{Node, Strong};
use crate::logic::patterns::prelude::*;

pub fn teach(board: &Board, chain: &Chain) -> Lesson {
    let (start, end) = (chain.links[0].from, chain.links[chain.links.len() - 1].to);
    let mut lesson = Lesson::default();
    lesson.suppose_absent(start.digit, &start.cells);
    for (index, link) in chain.links.iter().enumerate() {
        if index > 0 {
            tell_weak(&mut lesson, board, chain.links[index - 1].to, link.from);
        }
        tell_strong(&mut lesson, board, link);
    }
    if chain.is_loop {
        tell_weak(&mut lesson, board, end, start);
        tell_loop(&mut lesson, board, chain);
    } else if std::ptr::eq(start, end) {
        say!(lesson, "links-contradict", cells = any(&start.cells), digit = start.digit);
        if start.single.is_none() {
            lesson.seen_by_victims(board, start.digit, &start.cells);
        }
    } else {
        let (first, last) = (start.digit, end.digit);
        say!(lesson, "links-either", start = any(&start.cells), first, end = any(&end.cells), last);
        tell_victims(&mut lesson, board, start, end);
    }
    for link in &chain.links {
        if let Strong::Set(set) = link.why {
            lesson.mark_all(Role::Pattern, board, set.digits, &set.cells);
        }
        lesson.digits |= DigitSet::only(link.from.digit) | DigitSet::only(link.to.digit);
    }
    lesson
}

fn tell_strong(lesson: &mut Lesson, board: &Board, link: &StrongLink) {
    let StrongLink { from, to, why } = *link;
    match why {
        Strong::House(house) => return lesson.last_places(house, to.digit, &from.cells, &to.cells),
        Strong::Cell => say!(lesson, "links-last-note", cell = all(&to.cells), digit = to.digit),
        Strong::Set(set) => {
            lesson.one_to_spare(board, set.house, &set.cells);
            say!(
                lesson,
                "links-in-set",
                lost = from.digit,
                kept = to.digit,
                holders = any(&to.cells)
            );
        }
    }
    lesson.join(from.candidates(), to.candidates(), true);
    lesson.mark_digit(Role::On, to.digit, &to.cells);
}

fn tell_weak(lesson: &mut Lesson, board: &Board, from: &Node, to: &Node) {
    if from.digit == to.digit {
        return lesson.rules_out(board, to.digit, &from.cells, &to.cells);
    }
    say!(lesson, "links-same-cell", cell = all(&to.cells), digit = to.digit);
    lesson.join(from.candidates(), to.candidates(), false);
    lesson.mark_digit(Role::Off, to.digit, &to.cells);
}

fn tell_loop(lesson: &mut Lesson, board: &Board, chain: &Chain) {
    let start = chain.links[0].from;
    say!(lesson, "links-loop");
    say!(lesson, "links-loop.reverse", digit = start.digit, cells = any(&start.cells));
    for (a, b) in chain.weak_links() {
        let mut removals = Removals::default();
        a.add_victims(b, board, &mut removals);
        if !removals.is_empty() {
            let digits = DigitSet::only(a.digit) | DigitSet::only(b.digit);
            say!(
                lesson,
                "links-loop.either",
                cells = any(&(a.cells | b.cells)),
                digits = any(digits.iter())
            );
            tell_victims(lesson, board, a, b);
        }
    }
    for (set, digits) in chain.links.iter().filter_map(StrongLink::needed) {
        for digit in digits.iter().filter(|&digit| !set.places(digit).seen.is_empty()) {
            say!(lesson, "links-loop.set", cells = all(&set.cells), digit);
            lesson.seen_by_victims(board, digit, &set.places(digit).cells);
        }
    }
}

/// Says what conflicts with both of two nodes, one of which is true.
fn tell_victims(lesson: &mut Lesson, board: &Board, a: &Node, b: &Node) {
    if a.digit == b.digit {
        return lesson.seen_by_victims(board, a.digit, &(a.cells | b.cells));
    }
    if let Some(cell) = a.single.filter(|_| a.single == b.single) {
        return say!(lesson, "links-no-room", cell);
    }
    for (one, other) in [(a, b), (b, a)] {
        if let Some(cell) = one.single.filter(|&cell| other.seen.contains(cell)) {
            lesson.define_seeing(board);
            say!(
                lesson,
                "links-spoils-both",
                cell,
                own = one.digit,
                digit = other.digit,
                cells = all(&other.cells)
            );
            lesson.link(other.digit, &other.cells, &one.cells, false);
        }
    }
}
