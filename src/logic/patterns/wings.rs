//! Wings: a few cells, mostly of two candidates, one of which must hold a certain digit.

use super::prelude::*;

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
                    teach_pivoted(board, pivot, [a, b], digit)
                })?;
            }
        }
    }
    Ok(())
}

fn teach_pivoted(board: &Board, pivot: Cell, pincers: [Cell; 2], digit: Digit) -> Lesson {
    let (mut lesson, held) = (Lesson::default(), board.candidates(pivot));
    lesson.cell_is(Role::Pivot, board, pivot);
    for pincer in pincers {
        for shared in board.candidates(pincer).without(digit).iter() {
            say!(lesson, "wing-pincer", pivot, shared, pincer, digit);
            lesson.link_through(&CellSet::only(pivot), shared, pincer, digit);
        }
    }
    if held.contains(digit) {
        say!(lesson, "wing-pivot", pivot, digit);
    }
    let cells = CellSet::of(&pincers) | CellSet::only(pivot);
    lesson.mark_all(Role::Pattern, board, DigitSet::ANY, &cells);
    conclude(&mut lesson, board, &cells, digit);
    lesson.about(board.digits_in(&cells))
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
                        teach_w_wing(board, house, [(by_a, a), (by_b, b)], shared, digit)
                    })?;
                }
            }
        }
    }
    Ok(())
}

/// Each side has some of the house's places for `shared`, and the wing that sees them.
fn teach_w_wing(
    board: &Board,
    house: &House,
    sides: [(&CellSet, Cell); 2],
    shared: Digit,
    digit: Digit,
) -> Lesson {
    let (wings, held) = (&CellSet::of(&sides.map(|side| side.1)), board.candidates(sides[0].1));
    let mut lesson = lesson!("same-pair", cells = all(wings), digits = any(held.iter()));
    lesson.mark_all(Role::Pattern, board, held, wings);
    lesson.fits_only(Role::Pivot, board, house, shared);
    lesson.link(shared, sides[0].0, sides[1].0, true);
    for (places, wing) in sides {
        say!(lesson, "wing-pincer", pivot = any(places), shared, pincer = wing, digit);
        lesson.link_through(places, shared, wing, digit);
    }
    conclude(&mut lesson, board, wings, digit);
    lesson.about(held)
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
        let Self { house, body, tip, digit, .. } = *self;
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
        findings.offer(deduction.ranked_by_yield(), &|| self.teach(board, doubly_linked))
    }

    fn teach(&self, board: &Board, doubly_linked: bool) -> Lesson {
        let Self { house, tip, shared, digit, .. } = *self;
        let (body, only_tip) = (&house.pick(self.body), &CellSet::only(tip));
        let (cells, digits) = (&(body | only_tip), board.digits_in(body));
        let mut lesson = Lesson::default().about(digits);
        lesson.one_to_spare(board, house, body);
        lesson.mark_all(Role::Pattern, board, digits, body);
        lesson.cell_is(Role::Pivot, board, tip);
        let cases = [(shared, digit), (digit, shared)];
        for &(lost, kept) in &cases[..if doubly_linked { 2 } else { 1 }] {
            let (losers, holders) = (&(body & board.places(lost)), &(body & board.places(kept)));
            say!(lesson, "large-wing", tip, lost, losers = all(losers));
            lesson.link(lost, only_tip, losers, false);
            say!(lesson, "set-needs-rest", cells = all(body), kept, holders = any(holders));
            lesson.join(group(lost, losers), group(kept, holders), true);
        }
        if !doubly_linked {
            say!(lesson, "large-wing.other", tip, digit);
            conclude(&mut lesson, board, cells, digit);
            return lesson;
        }
        say!(lesson, "large-wing.double", digits = all(digits.iter()), cells = all(cells));
        for locked in digits.iter() {
            lesson.seen_by_victims(board, locked, &(cells & board.places(locked)));
        }
        lesson
    }
}

/// Ends an argument that some cell of the wing holds the digit.
fn conclude(lesson: &mut Lesson, board: &Board, wing: &CellSet, digit: Digit) {
    let holders = &(wing & board.places(digit));
    say!(lesson, "one-holds", cells = any(holders), digit);
    lesson.seen_by_victims(board, digit, holders);
}
