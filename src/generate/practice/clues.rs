//! Lines and dots that suit a solution.

use crate::generate::pieces::{neighbours, numbers};
use crate::generate::random::Random;
use crate::model::{Cell, Grid};
use crate::rules::Setting;

const LINES: usize = 7;
const SHORTEST_LINE: usize = 3;
const LONGEST_LINE: usize = 5;
/// Most starts lead to a line that is too short.
const MOST_STARTS: usize = 100;

/// Whether a line with these digits may go on to that one.
type Continues = fn(&[u8], u8) -> bool;

pub const THERMOMETER: Continues = |digits, next| digits.iter().all(|&digit| digit < next);
pub const RENBAN: Continues =
    |digits, next| !digits.contains(&next) && digits.iter().any(|digit| digit.abs_diff(next) == 1);

/// Lines that share no cell.
pub fn lines(solution: &Grid, continues: Continues, random: &mut Random) -> Setting {
    let (size, digit) = (solution.size(), |cell: Cell| solution.as_bytes()[cell.index()]);
    let (mut lines, mut used) = (Vec::new(), Vec::new());
    for _ in 0..MOST_STARTS {
        let mut line = Vec::from_iter(random.cell(size, &|cell| !used.contains(&cell)));
        while let Some(&last) = line.last().filter(|_| line.len() < LONGEST_LINE) {
            let digits = Vec::from_iter(line.iter().copied().map(digit));
            let mut ways = neighbours(last);
            random.shuffle(&mut ways);
            let fits = |cell: &Cell| !used.contains(cell) && continues(&digits, digit(*cell));
            let Some(next) = ways.into_iter().find(fits) else { break };
            line.push(next);
        }
        if line.len() >= SHORTEST_LINE && lines.len() < LINES {
            lines.push(Setting::fields([("cells", numbers(&line, &Cell::index))]));
            used.extend(line);
        }
    }
    Setting::List(lines)
}

/// About half of the Kropki dots that the solution allows.
pub fn dots(solution: &Grid, random: &mut Random) -> Setting {
    let mut dots = Vec::new();
    for cell in solution.size().cells() {
        for next in [cell.step(0, 1), cell.step(1, 0)].into_iter().flatten() {
            let [a, b] = [cell, next].map(|it| solution.as_bytes()[it.index()]);
            let is_double = a == 2 * b || b == 2 * a;
            if (is_double || a.abs_diff(b) == 1) && random.toss() {
                let kind = Setting::Text(if is_double { "black" } else { "white" }.into());
                let cells = numbers(&[cell, next], &Cell::index);
                dots.push(Setting::fields([("cells", cells), ("kind", kind)]));
            }
        }
    }
    Setting::List(dots)
}
