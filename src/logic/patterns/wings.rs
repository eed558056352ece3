//! Wings: a few cells, mostly of two candidates, one of which must hold a certain digit.

use super::prelude::*;
use crate::logic::lesson::group;

/// XY-Wing and XYZ-Wing: a pivot with `size` candidates and two pincers.
pub fn pivoted(board: &Board, findings: &mut Findings, technique: Technique, size: usize) -> Flow {
    let pairs = board.cells_with(2);
    for pivot in board.cells_with(size).iter() {
        let held = board.candidates(pivot);
        let mut pincers = (pairs & board.layout.peers(pivot)).iter();
        while let Some(a) = pincers.next() {
            for b in pincers.clone() {
                let (of_a, of_b) = (board.candidates(a), board.candidates(b));
                let Some(digit) = single_digit(of_a & of_b) else { continue };
                if (of_a | of_b).without(digit) != held.without(digit) {
                    continue;
                }
                let cells = CellSet::only(pivot).with(a).with(b);
                let holders = cells & board.places(digit);
                let removals = Removals::of(board, of_a & of_b, board.layout.common_peers(holders));
                findings.offer(Deduction::removing(technique, cells, removals), &|| {
                    let mut lesson = lesson!("{pivot} is {}.", any(held));
                    for pincer in [a, b] {
                        for shared in board.candidates(pincer).without(digit).iter() {
                            say!(lesson, " If it is {shared}, then {pincer} is {digit}.");
                            link_through(&mut lesson, CellSet::only(pivot), shared, pincer, digit);
                        }
                    }
                    lesson.one_holds("In every case", holders, digit)
                })?;
            }
        }
    }
    Ok(())
}

/// Two cells with the same two candidates, and a house that must put one of them beside either.
pub fn w_wing(board: &Board, findings: &mut Findings) -> Flow {
    let layout = board.layout;
    let mut pairs = board.cells_with(2).iter();
    while let Some(a) = pairs.next() {
        let held = board.candidates(a);
        for b in
            (pairs.remaining() - layout.peers(a)).iter().filter(|&b| board.candidates(b) == held)
        {
            let wings = CellSet::only(a).with(b);
            for (shared, house) in
                held.iter().flat_map(|it| layout.houses.iter().map(move |house| (it, house)))
            {
                let places = board.places(shared) & house.cells;
                let (by_a, by_b) = (places & layout.peers(a), places - layout.peers(a));
                let Some(digit) = held.without(shared).first() else { continue };
                if by_a.is_empty() || by_b.is_empty() || !by_b.within(layout.peers(b)) {
                    continue;
                }
                let removals =
                    Removals::of(board, DigitSet::only(digit), layout.common_peers(wings));
                let deduction = Deduction::removing(Technique::WWing, wings | places, removals);
                findings.offer(deduction, &|| {
                    let mut lesson = lesson!(
                        "{} are each {}. The {shared} of {house} is in {}, which leaves {digit} in \
                         {a}, or in {}, which leaves {digit} in {b}.",
                        all(wings),
                        any(held),
                        any(by_a),
                        any(by_b)
                    );
                    lesson.link(shared, by_a, by_b, true);
                    link_through(&mut lesson, by_a, shared, a, digit);
                    link_through(&mut lesson, by_b, shared, b, digit);
                    lesson.in_houses(&[house]).one_holds("In every case", wings, digit)
                })?;
            }
        }
    }
    Ok(())
}

/// WXYZ-Wing and VWXYZ-Wing: `size` cells of a house with one digit to spare, and a cell of two.
pub fn large(board: &Board, findings: &mut Findings, technique: Technique, size: usize) -> Flow {
    let pairs = board.cells_with(2);
    for house in &board.layout.houses {
        choose(&board.digit_masks(house, house.cells), size, size + 1, &mut |members, digits| {
            let (body, digits) = (house.pick(members), DigitSet::from_bits(digits));
            for shared in digits.iter().filter(|_| digits.len() > size) {
                let seeing = board.layout.common_peers(body & board.places(shared));
                for tip in (((pairs & board.places(shared)) - body) & seeing).iter() {
                    if let Some(digit) = (board.candidates(tip).without(shared) & digits).first() {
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
    body: CellSet,
    tip: Cell,
    shared: Digit,
    digit: Digit,
}

impl LargeWing<'_> {
    fn offer(&self, board: &Board, findings: &mut Findings, technique: Technique) -> Flow {
        let Self { house, body, tip, shared, digit } = *self;
        let (cells, digits) = (body.with(tip), board.digits_in(body));
        let doubly_linked = (body & board.places(digit)).within(board.layout.peers(tip));
        let mut removals = Removals::default();
        for locked in if doubly_linked { digits } else { DigitSet::only(digit) }.iter() {
            removals.add(board, locked, board.layout.common_peers(cells & board.places(locked)));
        }
        if removals.is_empty() {
            return Ok(());
        }
        let fullest = body.iter().map(|cell| board.candidates(cell).len()).max();
        let extra = match (technique, fullest) {
            (Technique::WxyzWing, Some(3)) | (Technique::VwxyzWing, Some(2 | 4)) => 1,
            (Technique::VwxyzWing, Some(3)) => 2,
            _ => 0,
        };
        let deduction =
            Deduction::removing(technique, cells, removals).rated(technique.tenths() + extra);
        findings.offer(deduction.ranked_by_yield(), &|| {
            let mut lesson = lesson!(
                "In {house}, {} hold all but one of the digits {}. {tip} is {shared} or {digit}. \
                 If it is {shared}, those cells lose {shared} and need all their other digits, \
                 {digit} among them.",
                all(body),
                all(digits)
            );
            link_through(&mut lesson, body & board.places(shared), shared, tip, digit);
            lesson.add_house(house);
            if !doubly_linked {
                return lesson.one_holds("In every case", cells & board.places(digit), digit);
            }
            say!(
                lesson,
                " If it is {digit}, they lose {digit} and likewise need the rest. Either way these \
                 cells and {tip} hold every one of the digits, and a cell that sees all their \
                 places for a digit cannot hold it."
            );
            lesson
        })
    }
}

/// Draws `shared` in `from` ruling itself out of `tip`, which leaves `digit` there.
#[inline(never)]
fn link_through(lesson: &mut Lesson, from: CellSet, shared: Digit, tip: Cell, digit: Digit) {
    lesson.link(shared, from, CellSet::only(tip), false);
    lesson.join(group(shared, CellSet::only(tip)), group(digit, CellSet::only(tip)), true);
}
