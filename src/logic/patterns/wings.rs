//! Wings: a few cells, mostly of two candidates, one of which must hold a certain digit.

use super::prelude::*;
use crate::logic::lesson::group;

/// XY-Wing and XYZ-Wing: a pivot with `size` candidates and two pincers.
pub fn pivoted(board: &Board, findings: &mut Findings, technique: Technique, size: usize) -> Flow {
    let pairs = board.cells_with(2);
    for pivot in board.cells_with(size).iter() {
        let held = board.candidates(pivot);
        let pincers = pairs & board.layout.peers(pivot);
        let mut pincers = pincers.iter();
        while let Some(a) = pincers.next() {
            for b in pincers.clone() {
                let (of_a, of_b) = (board.candidates(a), board.candidates(b));
                let Some(digit) = single_digit(of_a & of_b) else { continue };
                if (of_a | of_b).without(digit) != held.without(digit) {
                    continue;
                }
                let cells = CellSet::of(&[pivot, a, b]);
                let holders = cells & board.places(digit);
                let removals = Removals::seeing(board, of_a & of_b, &holders);
                findings.offer(Deduction::removing(technique, &cells, removals), &|| {
                    let mut lesson =
                        lesson!("cell-options", cell = pivot, digits = any(held.iter()));
                    for pincer in [a, b] {
                        for shared in board.candidates(pincer).without(digit).iter() {
                            say!(lesson, "wing-pincer", shared, pincer, digit);
                            link_through(&mut lesson, &CellSet::only(pivot), shared, pincer, digit);
                        }
                    }
                    lesson.one_holds(board, "one-holds-in-every-case", &holders, digit)
                })?;
            }
        }
    }
    Ok(())
}

/// Two cells with the same two candidates, and a house that must put one of them beside either.
pub fn w_wing(board: &Board, findings: &mut Findings) -> Flow {
    let layout = board.layout;
    let pairs = board.cells_with(2);
    let mut pairs = pairs.iter();
    while let Some(a) = pairs.next() {
        let held = board.candidates(a);
        let is_twin = |b: &Cell| board.candidates(*b) == held && !layout.peers(a).contains(*b);
        for b in pairs.clone().filter(is_twin) {
            let wings = CellSet::of(&[a, b]);
            let seeing = layout.peers(a) & layout.peers(b);
            for shared in held.iter() {
                let digit = held.without(shared).first();
                let Some(digit) = digit.filter(|&it| seeing.meets(board.places(it))) else {
                    continue;
                };
                for house in &layout.houses {
                    let places = board.places_in(house.id, shared);
                    let by_a = places & house.mask(layout.peers(a));
                    let by_b = places & !by_a;
                    if by_a == 0 || by_b == 0 || by_b & !house.mask(layout.peers(b)) != 0 {
                        continue;
                    }
                    let (by_a, by_b) = (&house.pick(by_a), &house.pick(by_b));
                    let removals = Removals::of(board, DigitSet::only(digit), &seeing);
                    let deduction =
                        Deduction::removing(Technique::WWing, &(wings | by_a | by_b), removals);
                    findings.offer(deduction, &|| {
                        let mut lesson = lesson!(
                            "w-wing",
                            wings = all(&wings),
                            digits = any(held.iter()),
                            shared,
                            house,
                            digit,
                            a,
                            b,
                            by_a = any(by_a),
                            by_b = any(by_b)
                        );
                        lesson.link(shared, by_a, by_b, true);
                        link_through(&mut lesson, by_a, shared, a, digit);
                        link_through(&mut lesson, by_b, shared, b, digit);
                        lesson.in_houses(&[house]).one_holds(
                            board,
                            "one-holds-in-every-case",
                            &wings,
                            digit,
                        )
                    })?;
                }
            }
        }
    }
    Ok(())
}

/// WXYZ-Wing and VWXYZ-Wing: `size` cells of a house with one digit to spare, and a cell of two.
pub fn large(board: &Board, findings: &mut Findings, technique: Technique, size: usize) -> Flow {
    let (layout, pairs) = (board.layout, board.cells_with(2));
    // Each with the members of the house that it sees.
    let mut tips = Vec::new();
    for house in &layout.houses {
        tips.clear();
        let masks = &board.digit_masks(house, 0)[..layout.size()];
        choose(masks, size, size + 1, &mut |body, digits| {
            let digits = DigitSet::from_bits(digits);
            if tips.is_empty() {
                pairs.iter().for_each(|tip| tips.push((tip, house.mask(layout.peers(tip)))));
            }
            for shared in digits.iter().filter(|_| digits.len() > size) {
                let holders = body & board.places_in(house.id, shared);
                for &(tip, _) in tips.iter().filter(|(_, seen)| holders & !seen == 0) {
                    let held = board.candidates(tip);
                    if held.contains(shared)
                        && let Some(digit) = (held.without(shared) & digits).first()
                    {
                        LargeWing { house, body, tip, shared, digit }
                            .offer(board, findings, technique)?;
                    }
                }
            }
            Ok(())
        })?;
    }
    Ok(())
}

/// `tip` holds `shared` and `digit`, and sees every `shared` of the body.
struct LargeWing<'a> {
    house: &'a House,
    /// As members of the house.
    body: u32,
    tip: Cell,
    shared: Digit,
    digit: Digit,
}

impl LargeWing<'_> {
    fn offer(&self, board: &Board, findings: &mut Findings, technique: Technique) -> Flow {
        let Self { house, body, tip, shared, digit } = *self;
        let (layout, digits) = (board.layout, board.digits_at(house, body));
        let holders = |digit| house.each(body & board.places_in(house.id, digit));
        let doubly_linked = holders(digit).all(|cell| layout.peers(tip).contains(cell));
        let mut removals = Removals::default();
        for locked in if doubly_linked { digits } else { DigitSet::only(digit) }.iter() {
            let in_tip = board.candidates(tip).contains(locked);
            let places = board.places(locked);
            let mut victims = places & if in_tip { layout.peers(tip) } else { places };
            holders(locked).for_each(|cell| victims.keep(layout.peers(cell)));
            removals.add(board, locked, &victims);
        }
        if removals.is_empty() {
            return Ok(());
        }
        let fullest = house.each(body).map(|cell| board.candidates(cell).len()).max();
        let body = &house.pick(body);
        let cells = body | CellSet::only(tip);
        let extra = match (technique, fullest) {
            (Technique::WxyzWing, Some(3)) | (Technique::VwxyzWing, Some(2 | 4)) => 1,
            (Technique::VwxyzWing, Some(3)) => 2,
            _ => 0,
        };
        let deduction =
            Deduction::removing(technique, &cells, removals).rated(technique.tenths() + extra);
        findings.offer(deduction.ranked_by_yield(), &|| {
            let mut lesson = lesson!(
                "large-wing",
                house,
                body = all(body),
                digits = all(digits.iter()),
                tip,
                shared,
                digit
            );
            link_through(&mut lesson, &(body & board.places(shared)), shared, tip, digit);
            lesson.add_house(house);
            if !doubly_linked {
                return lesson.one_holds(
                    board,
                    "one-holds-in-every-case",
                    &(cells & board.places(digit)),
                    digit,
                );
            }
            say!(lesson, "large-wing-double", digit, tip);
            lesson
        })
    }
}

/// Draws `shared` in `from` ruling itself out of `tip`, which leaves `digit` there.
fn link_through(lesson: &mut Lesson, from: &CellSet, shared: Digit, tip: Cell, digit: Digit) {
    let tip = &CellSet::only(tip);
    lesson.link(shared, from, tip, false);
    lesson.join(group(shared, tip), group(digit, tip), true);
}
