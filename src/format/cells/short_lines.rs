//! Tells whether lines of 16 or 25 cells are the rows of a large grid, or small puzzles.

use super::token::Token;
use crate::model::Size;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Rows,
    Puzzles,
    /// Nothing in their cells tells.
    Open,
}

/// Each line has a vote. `small` is the size of the puzzle that one line would be.
pub fn weigh(lines: &[Vec<Token>], small: Size) -> Verdict {
    let makes_grids = lines.len().is_multiple_of(small.area());
    let (mut rows, mut puzzles) = (0, 0);
    for line in lines {
        let is_large = |token: &Token| {
            !token.is_blank()
                && !matches!(token, Token::Symbol(figure) if usize::from(figure - b'0') <= small.get())
        };
        if line.iter().any(is_large) {
            rows += 1;
        } else if has_repeat(line.iter()) {
            puzzles += 1;
        } else if makes_grids && line.iter().filter(|token| !token.is_blank()).count() < small.get()
        {
            // No proper puzzle has so few givens.
            rows += 1;
        }
    }
    let columns_hold = |grid: &[Vec<Token>]| {
        (0..small.area()).all(|column| !has_repeat(grid.iter().map(|line| &line[column])))
    };
    if puzzles > rows {
        Verdict::Puzzles
    } else if rows > 0 || (makes_grids && lines.chunks(small.area()).all(columns_hold)) {
        Verdict::Rows
    } else {
        Verdict::Open
    }
}

fn has_repeat<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let mut seen = [false; 256];
    let places = tokens.filter(|token| !token.is_blank()).filter_map(|token| token.place());
    places.into_iter().any(|place| std::mem::replace(&mut seen[usize::from(place)], true))
}
