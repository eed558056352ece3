//! ALS-XZ and ALS-XY-Wing: two sets, at least one of which must lose a digit to another set.

use super::contests::Contests;
use super::set::Set;
use crate::logic::patterns::prelude::*;
use crate::logic::patterns::smallest::Smallest;
use crate::logic::patterns::words::GROUPS;
use crate::logic::search::findings::Keep;

/// About so many pairs of sets are compared in one step of work.
const PAIRS_TO_A_STEP: usize = 32;
/// More than the cells of any three sets.
const OVERLAP_RANK: u32 = 100;

/// Two sets that contest one digit or two.
pub fn xz(board: &Board, findings: &mut Findings) -> Flow {
    let (sets, mut smallest) = (Set::all(board, findings)?, Smallest::new(board));
    let contests = Contests::new(board, &sets);
    for (index, b) in sets.iter().enumerate().filter(|(_, set)| set.size > 1) {
        let rivals = contests.of(b);
        findings.charge(1 + rivals.len() / 4)?;
        // Each pair is taken once, from its later set.
        for digits in rivals.chunk_by(|x, y| x.0 == y.0).take_while(|it| it[0].0 < index) {
            let (a, contested) = (&sets[digits[0].0], digits.iter().map(|it| it.1).collect());
            let size = (a.size + b.size) as u32;
            if !findings.wants(Technique::AlsXz.tenths(), size) || a.cells.meets(&b.cells) {
                continue;
            }
            let mut removals = Removals::default();
            each_needed([a, b], contested, &mut |digit, _, seen| removals.add(board, digit, seen));
            if smallest.admits(&removals, size) {
                let deduction =
                    Deduction::removing(Technique::AlsXz, &(a.cells | b.cells), removals);
                findings.offer(deduction.ranked(size), &|| teach_xz(board, [a, b], contested))?;
            }
        }
    }
    Ok(())
}

/// Visits each digit that must be in some cells of two sets, with those cells and what sees them.
fn each_needed(
    sets: [&Set; 2],
    contested: DigitSet,
    visit: &mut dyn FnMut(Digit, &CellSet, &CellSet),
) {
    let is_double = contested.len() > 1;
    let in_either =
        if is_double { contested } else { (sets[0].digits & sets[1].digits) - contested };
    for digit in in_either.iter() {
        let [a, b] = sets.map(|set| set.places(digit));
        visit(digit, &(a.cells | b.cells), &(a.seen & b.seen));
    }
    for set in sets.into_iter().filter(|_| is_double) {
        for digit in (set.digits - contested).iter() {
            visit(digit, &set.places(digit).cells, &set.places(digit).seen);
        }
    }
}

fn teach_xz(board: &Board, sets: [&Set; 2], contested: DigitSet) -> Lesson {
    let mut lesson = introduce(board, &sets, &[(0, 1, contested)]);
    let Some(lost) = single_digit(contested) else {
        say!(lesson, "als-xz-double", digits = all(contested.iter()));
        say!(lesson, "als-xz-double.rest");
        each_needed(sets, contested, &mut |digit, holders, _| {
            lesson.seen_by_victims(board, digit, holders);
        });
        return lesson;
    };
    say!(lesson, "als-xz", lost);
    each_needed(sets, contested, &mut |digit, holders, victims| {
        if !victims.is_empty() {
            (0..2).for_each(|at| teach_loss(&mut lesson, sets[at], at, lost, digit));
            say!(lesson, "one-holds", cells = any(holders), digit);
            lesson.seen_by(board, digit, holders, victims);
        }
    });
    lesson
}

/// A middle set that contests a different digit with each of two others.
pub fn xy_wing(board: &Board, findings: &mut Findings) -> Flow {
    let (sets, mut smallest) = (Set::all(board, findings)?, Smallest::new(board));
    let contests = Contests::new(board, &sets);
    for middle in &sets {
        let wings = Vec::from_iter(contests.of(middle).into_iter().map(|it| (&sets[it.0], it.1)));
        findings.charge(1 + wings.len() / 4)?;
        for (index, &(b, y)) in wings.iter().enumerate() {
            findings.charge(index / PAIRS_TO_A_STEP)?;
            for &(a, x) in wings[..index].iter().filter(|wing| wing.1 != y) {
                let size = (a.size + b.size + middle.size) as u32;
                if !findings.wants(Technique::AlsXyWing.tenths(), size) {
                    break;
                }
                let mut removals = Removals::default();
                let digits = (a.digits & b.digits).without(x).without(y);
                for digit in digits.iter().filter(|&it| a.places(it).seen.meets(&b.places(it).seen))
                {
                    removals.add(board, digit, &(a.places(digit).seen & b.places(digit).seen));
                }
                if removals.is_empty() {
                    continue;
                }
                // Sets may share cells, but are then too hard to tell apart for a hint.
                let cells = a.cells | b.cells | middle.cells;
                let rank = if cells.len() as u32 == size { size } else { size + OVERLAP_RANK };
                if (rank == size || findings.keep == Keep::All) && smallest.admits(&removals, rank)
                {
                    let deduction = Deduction::removing(Technique::AlsXyWing, &cells, removals);
                    findings.offer(deduction.ranked(rank), &|| {
                        teach_xy_wing(board, [a, b, middle], [x, y])
                    })?;
                }
            }
        }
    }
    Ok(())
}

/// The middle set comes last. `contested` has the digit that it contests with each of the others.
fn teach_xy_wing(board: &Board, sets: [&Set; 3], contested: [Digit; 2]) -> Lesson {
    let ([a, b, middle], [x, y]) = (sets, contested);
    let mut lesson =
        introduce(board, &sets, &[(0, 2, DigitSet::only(x)), (1, 2, DigitSet::only(y))]);
    say!(lesson, "als-xy-wing", x, y);
    lesson.join(group(x, &middle.places(x).cells), group(y, &middle.places(y).cells), true);
    for digit in (a.digits & b.digits).without(x).without(y).iter() {
        let [of_a, of_b] = [a, b].map(|set| set.places(digit));
        if of_a.seen.meets(&of_b.seen) {
            (0..2).for_each(|at| teach_loss(&mut lesson, sets[at], at, contested[at], digit));
            let holders = &(of_a.cells | of_b.cells);
            say!(lesson, "one-holds", cells = any(holders), digit);
            lesson.seen_by_victims(board, digit, holders);
        }
    }
    lesson
}

/// Names the sets, and the digits that the two at some places in the list contest.
fn introduce(board: &Board, sets: &[&Set], contests: &[(usize, usize, DigitSet)]) -> Lesson {
    let mut lesson = Lesson::default();
    for (set, (_, name)) in sets.iter().zip(GROUPS) {
        let (count, cells, house) = (set.size, all(&set.cells), set.house);
        say!(lesson, "als-group", count, name, cells, house, digits = all(set.digits.iter()));
        lesson.digits |= set.digits;
        if count > 1 {
            lesson.add_house(house);
        }
    }
    say!(lesson, "als-spare");
    lesson.define_seeing(board);
    for &(first, second, digits) in contests {
        for digit in digits.iter() {
            let [from, to] = [first, second].map(|at| &sets[at].places(digit).cells);
            say!(
                lesson,
                "als-contested",
                digit,
                first = GROUPS[first].1,
                second = GROUPS[second].1
            );
            lesson.link(digit, from, to, false);
            lesson.mark_digit(Role::Shared, digit, &(from | to));
        }
    }
    for (set, (role, _)) in sets.iter().zip(GROUPS) {
        lesson.mark_all(role, board, set.digits, &set.cells);
    }
    lesson
}

/// Says that the set with this place in the list needs one digit if it loses another.
fn teach_loss(lesson: &mut Lesson, set: &Set, at: usize, lost: Digit, kept: Digit) {
    let (losers, holders) = (&set.places(lost).cells, &set.places(kept).cells);
    say!(lesson, "als-loss", name = GROUPS[at].1, lost, kept, holders = any(holders));
    lesson.join(group(lost, losers), group(kept, holders), true);
}
