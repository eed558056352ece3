//! A quick measure of how well a classic puzzle resists trial and error.

use ninefold::logic::Position;

/// Few puzzles last this long, unless trial and error cannot solve them at all.
const ROUNDS: usize = 12;
const ANY_DIGIT: u16 = 0x1ff;

/// The digits that each cell may hold, a bit for each.
type Notes = [u16; 81];

/// A round strikes every note that singles alone refute. This adds up what each round leaves.
pub fn resistance(position: &Position) -> u32 {
    let (houses, filled, open) = (houses(), position.filled(), position.candidates());
    let mut notes: Notes = std::array::from_fn(|cell| match filled.as_bytes()[cell] {
        0 => open[cell].bits() as u16,
        digit => 1 << (digit - 1),
    });
    let (mut total, mut is_stuck) = (0, false);
    for _ in 0..ROUNDS {
        notes = after_singles(notes, &houses).expect("the puzzle has a solution");
        total += notes.iter().map(|digits| digits.count_ones() - 1).sum::<u32>();
        if !is_stuck {
            let next = std::array::from_fn(|cell| surviving(&notes, cell, &houses));
            (is_stuck, notes) = (next == notes, next);
        }
    }
    total
}

fn surviving(notes: &Notes, cell: usize, houses: &[[usize; 9]]) -> u16 {
    let survives = |&digit: &u16| {
        let mut supposed = *notes;
        supposed[cell] = digit;
        after_singles(supposed, houses).is_some()
    };
    (0..9).map(|bit| 1 << bit).filter(|digit| notes[cell] & digit != 0).filter(survives).sum()
}

/// `None` if the singles lead to a contradiction.
fn after_singles(mut notes: Notes, houses: &[[usize; 9]]) -> Option<Notes> {
    loop {
        let before = notes;
        for house in houses {
            let (mut placed, mut once, mut twice) = (0, 0, 0);
            for digits in house.map(|cell| notes[cell]) {
                if digits.is_power_of_two() && placed & digits != 0 || digits == 0 {
                    return None;
                }
                placed |= if digits.is_power_of_two() { digits } else { 0 };
                (once, twice) = (once | digits, twice | once & digits);
            }
            if once != ANY_DIGIT {
                return None;
            }
            for &cell in house {
                let (open, hidden) = (notes[cell] & !placed, notes[cell] & !twice);
                if !notes[cell].is_power_of_two() {
                    notes[cell] = if hidden == 0 { open } else { hidden };
                }
            }
        }
        if notes == before {
            return Some(notes);
        }
    }
}

fn houses() -> [[usize; 9]; 27] {
    std::array::from_fn(|house| {
        let index = house % 9;
        std::array::from_fn(|at| match house / 9 {
            0 => index * 9 + at,
            1 => at * 9 + index,
            _ => (index / 3 * 3 + at / 3) * 9 + index % 3 * 3 + at % 3,
        })
    })
}
