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

pub fn thermometers(solution: &Grid, random: &mut Random) -> Setting {
    let rises: Continues = |digits, next| digits.iter().all(|&digit| digit < next);
    figures(&lines(solution, rises, |_| true, random))
}

pub fn renbans(solution: &Grid, random: &mut Random) -> Setting {
    let extends_run: Continues =
        |digits, next| !digits.contains(&next) && digits.iter().any(|it| it.abs_diff(next) == 1);
    figures(&lines(solution, extends_run, |_| true, random))
}

pub fn arrows(solution: &Grid, random: &mut Random) -> Setting {
    let has_room: Continues = |digits, next| digits[1..].iter().sum::<u8>() + next <= digits[0];
    let adds_up = |digits: &[u8]| digits[1..].iter().sum::<u8>() == digits[0];
    let arrow = |line: &Vec<Cell>| {
        let [circle, cells] = [&line[..1], &line[1..]].map(|part| numbers(part, &Cell::index));
        Setting::fields([("circle", circle), ("cells", cells)])
    };
    Setting::List(lines(solution, has_room, adds_up, random).iter().map(arrow).collect())
}

fn figures(lines: &[Vec<Cell>]) -> Setting {
    let figure = |line: &Vec<Cell>| Setting::fields([("cells", numbers(line, &Cell::index))]);
    Setting::List(lines.iter().map(figure).collect())
}

/// Lines that share no cell. Each goes on for as long as it can.
fn lines(
    solution: &Grid,
    continues: Continues,
    is_whole: fn(&[u8]) -> bool,
    random: &mut Random,
) -> Vec<Vec<Cell>> {
    let digit = |cell: Cell| solution.as_bytes()[cell.index()];
    let mut lines: Vec<Vec<Cell>> = Vec::new();
    for _ in 0..MOST_STARTS {
        let is_free = |cell: Cell| lines.iter().all(|line| !line.contains(&cell));
        let Some(mut last) = random.cell(solution.size(), &is_free) else { break };
        let (mut line, mut digits) = (vec![last], vec![digit(last)]);
        while line.len() < LONGEST_LINE {
            let mut ways = neighbours(last);
            random.shuffle(&mut ways);
            let fits =
                |&it: &Cell| is_free(it) && !line.contains(&it) && continues(&digits, digit(it));
            let Some(next) = ways.into_iter().find(fits) else { break };
            line.push(next);
            digits.push(digit(next));
            last = next;
        }
        if line.len() >= SHORTEST_LINE && is_whole(&digits) && lines.len() < LINES {
            lines.push(line);
        }
    }
    lines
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
