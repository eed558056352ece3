//! The game ids of Solo, from Simon Tatham's puzzle collection.
//!
//! ```text
//! 2x3:cells      boxes of 2 rows and 3 columns
//! 3x3x:cells     with both diagonals
//! 9j:cells,walls     a jigsaw
//! 3x3k:cells,walls,sums      a Killer
//! 3x3#seed      no puzzle, but a seed for Solo's generator
//! ```

use crate::format::Record;
use crate::format::error::{Result, bad_text, unsupported};
use crate::format::marks::{self, Mark};
use crate::format::plain::{number, words};
use crate::format::sites::collector::{Collector, groups, patches};
use crate::model::Size;

/// Anything shorter that cannot be read is more likely a title, such as `4x4:level2` or `4x4#12`.
const SHORTEST_DAMAGED: usize = 12;
const SHORTEST_SEED: usize = 4;

/// Longer words beside an id may be a puzzle, of which the id is only the name.
const LONGEST_REMARK: usize = 35;

/// What stands before the colon.
struct Parameters {
    size: Size,
    /// The rows and columns of a box. A jigsaw has none.
    boxes: Option<(usize, usize)>,
    has_diagonals: bool,
    has_cages: bool,
}

impl Parameters {
    fn read(text: &[u8]) -> Option<Self> {
        let (rows, rest) = take_number(text)?;
        let (columns, flags) = match rest {
            [b'x', after @ ..] if after.first().is_some_and(u8::is_ascii_digit) => {
                let (columns, flags) = take_number(after)?;
                (Some(columns), flags)
            }
            _ => (None, rest),
        };
        let is_jigsaw = flags.contains(&b'j') || columns == Some(1);
        let columns = columns.unwrap_or(if is_jigsaw { 1 } else { rows });
        // The other flags are for the generator: a symmetry, and `d` with a difficulty.
        let is_flag = |flag: &u8| b"jxkrma248dtbieu".contains(flag);
        flags.iter().all(is_flag).then_some(Self {
            size: Size::new(rows.checked_mul(columns)?)?,
            boxes: (!is_jigsaw).then_some((rows, columns)),
            has_diagonals: flags.contains(&b'x'),
            has_cages: flags.contains(&b'k'),
        })
    }

    fn commas(&self) -> usize {
        usize::from(self.boxes.is_none()) + 2 * usize::from(self.has_cages)
    }
}

fn take_number(text: &[u8]) -> Option<(usize, &[u8])> {
    let (figures, rest) = text.split_at(text.iter().take_while(|it| it.is_ascii_digit()).count());
    Some((number(figures)?, rest))
}

/// How many commas belong to the id that starts like this.
pub fn commas(id: &[u8]) -> usize {
    let colon = id.iter().position(|byte| b":%".contains(byte));
    colon.and_then(|at| Parameters::read(&id[..at])).map_or(0, |it| it.commas())
}

/// The puzzle, if the line is an id, or has one among a few words.
pub fn read_line(line: &[u8]) -> Option<Result<Record>> {
    if !line.contains(&b':') && !line.contains(&b'#') {
        return None;
    }
    let all = words(line, b" \t\"'`<>()");
    let mut ids = all.iter().filter_map(|&word| Some((word, read(word.trim_ascii())?)));
    let (id, record) = ids.next()?;
    if ids.next().is_some() {
        return Some(Err(bad_text!("solo-several")));
    }
    all.iter().all(|&word| word == id || word.len() <= LONGEST_REMARK).then_some(record)
}

/// The puzzle, if this is an id.
pub fn read(id: &[u8]) -> Option<Result<Record>> {
    let (head, rest) = id.split_at(id.iter().position(|byte| b":#".contains(byte))?);
    let parameters = Parameters::read(head)?;
    // A number alone may count the puzzles of a list.
    let is_surely_solo = number(head).is_none();
    let game = &rest[1..];
    if rest[0] == b'#' {
        let is_seed = is_surely_solo && (SHORTEST_SEED..=LONGEST_REMARK).contains(&game.len());
        return is_seed.then(|| Err(unsupported!("solo-seed")));
    }
    // A label such as `3x3:` may also stand before cells that are written one by one.
    if game.iter().all(|&byte| marks::is_cell(byte)) && Size::with_area(game.len()).is_some() {
        return None;
    }
    let record = read_game(&parameters, game.strip_suffix(b".").unwrap_or(game));
    let is_damaged = || {
        is_surely_solo
            && game.len() >= SHORTEST_DAMAGED
            && game.contains(&b'_') | (Size::with_area(game.len()).is_none())
            && game.iter().any(|byte| matches!(byte, b'a'..=b'w' | b'z'))
    };
    (record.is_ok() || is_damaged()).then_some(record)
}

fn read_game(parameters: &Parameters, game: &[u8]) -> Result<Record> {
    let size = parameters.size;
    let mut parts = game.split(|&byte| byte == b',');
    let mut next_part = || parts.next().unwrap_or_default();
    let damaged = |id: &'static str| bad_text!(id, size);

    let digits = read_numbers(next_part(), size).filter(|all| all.iter().all(|&n| n <= size.get()));
    let mark = |&digit: &usize| if digit == 0 { Mark::Blank } else { Mark::Given(digit as u8) };
    let marks: Vec<Mark> = digits.ok_or_else(|| damaged("solo-cells"))?.iter().map(mark).collect();

    let mut collector = Collector::new(size);
    match parameters.boxes {
        Some(shape) => collector.boxes(shape),
        None => collector
            .regions(&read_walls(next_part(), size).ok_or_else(|| damaged("solo-regions"))?),
    }
    if parameters.has_diagonals {
        collector.switch("diagonals", true);
    }
    if parameters.has_cages {
        let cages = read_walls(next_part(), size).zip(read_numbers(next_part(), size));
        let (cages, sums) = cages.ok_or_else(|| damaged("solo-cages"))?;
        collector.summed_cages(&groups(&cages), &sums)?;
    }
    if parts.any(|part| !part.is_empty()) {
        return Err(bad_text!("solo-goes-on"));
    }
    collector.finish(marks::record_of(&marks)?)
}

/// A number for each cell. The letters are runs of 1 to 26 blanks, and `_` parts two numbers.
fn read_numbers(mut text: &[u8], size: Size) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    while let [first, rest @ ..] = text
        && numbers.len() <= size.area()
    {
        text = match first {
            b'_' => rest,
            b'a'..=b'z' => {
                numbers.resize(numbers.len() + usize::from(first - b'a') + 1, 0);
                rest
            }
            _ => {
                let (number, rest) = take_number(text).filter(|it| it.0 > 0)?;
                numbers.push(number);
                rest
            }
        };
    }
    (numbers.len() == size.area()).then_some(numbers)
}

/// A label for each cell, which is the same where no wall lies between.
///
/// The inner edges are listed along the rows and then down the columns, and one more wall ends the
/// list. `_` is a wall, `a` to `y` are 1 to 25 open edges and a wall, and `z` is 25 open edges.
fn read_walls(text: &[u8], size: Size) -> Option<Vec<usize>> {
    let side = size.get();
    let edges_one_way = side * (side - 1);
    let mut is_open = Vec::new();
    for &symbol in text.get(..text.len().min(2 * edges_one_way + 2))? {
        let run = match symbol {
            b'_' => 0,
            b'a'..=b'z' => (symbol - b'a' + 1).min(25),
            _ => return None,
        };
        is_open.resize(is_open.len() + usize::from(run), true);
        is_open.extend((symbol != b'z').then_some(false));
    }
    let are_joined = |cell: usize, next: usize| {
        let (row, column) = (cell / side, cell % side);
        if next == cell + 1 {
            is_open[row * (side - 1) + column]
        } else {
            is_open[edges_one_way + column * (side - 1) + row]
        }
    };
    (is_open.len() == 2 * edges_one_way + 1).then(|| patches(size, &are_joined))
}
