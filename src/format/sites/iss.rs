//! The constraints of Interactive Sudoku Solver: `.Type~argument~argument`, one after another.

use super::collector::{Collector, groups, labels};
use super::collector::{Named, named, switch_named};
use crate::format::encoding::decode;
use crate::format::error::{Quoted, Result, bad_text, unsupported};
use crate::format::marks::{self, Mark};
use crate::format::plain::{find, number, words};
use crate::format::{Record, TextError};
use crate::model::{DigitSet, Size};
use crate::rules::{Place, kind_named};

/// Constraints that are no rule here, but in some forms say the same as one.
const EQUIVALENTS: [&str; 4] = ["Sum", "AllDifferent", "PillArrow", "SameValues"];
/// That of a `Whisper` with no number, at every size.
const USUAL_DIFFERENCE: usize = 5;

const ODD_DIGITS: u32 = 0x5555_5555;

/// Whether a line starts with a constraint.
pub fn starts(line: &[u8]) -> bool {
    match line {
        // Names whose first letters might be cells.
        _ if line.starts_with(b".NoBoxes") || line.starts_with(b".Or.") || line == b".Or" => true,
        [b'.', b'~', ..] | [b'.', b'A'..=b'Z', b'a'..=b'w', b'a'..=b'z', ..] => true,
        [b'.', b'A'..=b'Z', ..] | [b'.', b'.', b'A'..=b'Z' | b'~', ..] => line.contains(&b'~'),
        _ => false,
    }
}

struct Reading {
    collector: Collector,
    has_boxes: bool,
    /// The candidates of each cell, as bits.
    open: Vec<u32>,
}

pub fn read(text: &[u8]) -> Result<Record> {
    // A space that passed through a form comes back as a plus.
    let text = words(text, b" \t\r\n+").concat();
    let constraints = words(&text, b".");
    if constraints.is_empty() {
        return Err(bad_text!("iss-empty"));
    }
    // The shape and the boxes come first, as they change what the others mean.
    let (mut shape, mut has_boxes) = (None, true);
    for &constraint in &constraints {
        has_boxes &= constraint != b"NoBoxes";
        if let Some(arguments) = constraint.strip_prefix(b"Shape~") {
            let size = read_shape(arguments)
                .ok_or_else(|| unsupported!("iss-shape", found = Quoted(&decode(constraint))))?;
            if shape.replace(size).is_some_and(|earlier| earlier != size) {
                return Err(again(constraint));
            }
        }
    }
    let size = shape.unwrap_or(Size::CLASSIC);
    has_boxes &= size.usual_box().is_some();
    let open = vec![size.digits().bits(); size.area()];
    let mut reading = Reading { collector: Collector::new(size), has_boxes, open };
    for constraint in constraints {
        let (name, rest) = constraint.split_at(find(constraint, b"~").unwrap_or(constraint.len()));
        reading.add(&decode(name), &words(rest, b"~"))?;
    }
    let Reading { mut collector, open, .. } = reading;
    if !has_boxes && !collector.has("regions") {
        collector.switch("box", false);
    }
    let mut cells = Vec::new();
    let all = size.digits().bits();
    for (cell, &bits) in open.iter().enumerate() {
        let is_odd = bits == all & ODD_DIGITS;
        let is_parity = is_odd || bits == all & !ODD_DIGITS;
        if is_parity {
            collector.figure(named(if is_odd { "odd" } else { "even" }), &[cell], None)?;
        }
        cells.push(Mark::from_candidates(DigitSet::from_bits(if is_parity { all } else { bits })));
    }
    collector.finish(marks::record_of(&cells)?)
}

/// What two puzzles on adjacent lines come to.
fn again(part: &[u8]) -> TextError {
    let part = decode(part);
    bad_text!("iss-twice", found = Quoted(&part))
}

/// `6x6`, `6x6~6` or `6x6~1-6`.
fn read_shape(arguments: &[u8]) -> Option<Size> {
    let parts = words(arguments, b"x~");
    let side = *parts.first()?;
    let agree = parts.iter().all(|&part| part.strip_prefix(b"1-").unwrap_or(part) == side);
    Size::new(number(side)?).filter(|_| agree && parts.len() > 1)
}

fn kind_of(name: &str) -> Option<Named> {
    kind_named(&|kind| kind.aliases.iss.contains(&name))
}

fn takes_cells(name: &str) -> bool {
    kind_of(name).is_some() || EQUIVALENTS.contains(&name)
}

fn lacking(name: &str) -> TextError {
    let id = if takes_cells(name) { "unsupported-rule-form" } else { "unsupported-rule" };
    unsupported!(id, rule = Quoted(name))
}

impl Reading {
    fn add(&mut self, name: &str, arguments: &[&[u8]]) -> Result<()> {
        match (name, arguments) {
            ("" | "Given", _) => return arguments.iter().try_for_each(|given| self.give(given)),
            ("Shape", [_, ..]) | ("NoBoxes", []) => {}
            ("Diagonal", [b"1"]) => self.collector.diagonal("anti"),
            ("Diagonal", [b"-1"]) => self.collector.diagonal("main"),
            ("Jigsaw", [.., map]) => return self.jigsaw(map),
            (_, []) => self.collector.switch(
                switch_named(&|it| it.iss.contains(&name)).ok_or_else(|| lacking(name))?,
                true,
            ),
            (_, [first, ..]) => {
                let leading = number(first);
                if !takes_cells(name) || (leading.is_none() && !matches!(first, [b'R' | b'r', ..]))
                {
                    return Err(lacking(name));
                }
                let cells = self.cells(&arguments[usize::from(leading.is_some())..])?;
                return self.add_list(name, leading, &cells).unwrap_or_else(|| Err(lacking(name)));
            }
        }
        Ok(())
    }

    /// Adds cells and the number before them, or returns `None` if no rule here says the same.
    fn add_list(
        &mut self,
        name: &str,
        leading: Option<usize>,
        cells: &[usize],
    ) -> Option<Result<()>> {
        Some(match (name, leading) {
            ("Sum", Some(sum @ 1..)) if self.all_differ(cells) => self.collector.cage(cells, sum),
            ("AllDifferent", None) => self.collector.cage(cells, 0),
            // Above 9 × 9, a pill limits its own digits.
            ("PillArrow", Some(length @ (2 | 3))) if self.collector.size <= Size::CLASSIC => {
                let (circle, shaft) = cells.split_at_checked(length)?;
                self.collector.headed(named("arrow"), circle, shaft)
            }
            // As many sets as cells: each cell equals the next.
            ("SameValues", Some(sets)) if sets == cells.len() => cells
                .windows(2)
                .try_for_each(|pair| self.collector.figure(named("palindrome"), pair, None)),
            ("Whisper", None) => self.add_figure(kind_of(name)?, Some(USUAL_DIFFERENCE), cells)?,
            _ => self.add_figure(kind_of(name)?, leading, cells)?,
        })
    }

    fn add_figure(
        &mut self,
        named: Named,
        leading: Option<usize>,
        cells: &[usize],
    ) -> Option<Result<()>> {
        Some(match (named.1.place, &named.1.parameter, leading) {
            (Place::HeadedLine, _, None) => self.collector.headed(named, &cells[..1], &cells[1..]),
            (Place::Edge, _, None) => self.pairs(named, cells),
            (Place::HeadedLine, ..) | (_, Some(_), None) | (_, None, Some(_)) => return None,
            _ => self.collector.figure(named, cells, leading),
        })
    }

    fn cells(&self, names: &[&[u8]]) -> Result<Vec<usize>> {
        if names.len() > Size::MAX.area() {
            return Err(TextError::too_large("too-long-constraint", Size::MAX.area()));
        }
        let mut cells = Vec::new();
        for name in names {
            cells.push(self.collector.cell(name)?);
        }
        Ok(cells)
    }

    /// `R1C2_3`, or `R1C2_3_4` for candidates.
    fn give(&mut self, given: &[u8]) -> Result<()> {
        let refuse = || bad_text!("iss-given", found = Quoted(&decode(given)));
        let [cell, digits @ ..] = &words(given, b"_")[..] else { return Err(refuse()) };
        let mut bits = 0;
        for digit in digits {
            let digit =
                number(digit).filter(|digit| (1..=self.collector.size.get()).contains(digit));
            bits |= 1 << (digit.ok_or_else(refuse)? - 1);
        }
        let open = &mut self.open[self.collector.cell(cell)?];
        *open &= bits;
        match (bits, *open) {
            (0, _) => Err(refuse()),
            (_, 0) => Err(again(given)),
            _ => Ok(()),
        }
    }

    /// Each cell is related to the later ones that it touches.
    fn pairs(&mut self, kind: Named, cells: &[usize]) -> Result<()> {
        for (place, &first) in cells.iter().enumerate() {
            for &second in &cells[place..] {
                if self.collector.are_adjacent(first, second) {
                    self.collector.figure(kind, &[first, second], None)?;
                }
            }
        }
        Ok(())
    }

    /// Pieces replace the boxes if those are off and no piece is missing. Else they are cages.
    fn jigsaw(&mut self, map: &[u8]) -> Result<()> {
        let size = self.collector.size;
        let labels = labels(map);
        let pieces = if map.len() == size.area() { groups(&labels) } else { Vec::new() };
        // The cells that are in no piece share one label.
        let whole = pieces.iter().filter(|piece| piece.len() == size.get()).count();
        if pieces.is_empty() || whole + 1 < pieces.len() {
            return Err(bad_text!("iss-jigsaw", size));
        }
        if whole == size.get() && !self.has_boxes && !self.collector.has("regions") {
            self.collector.regions(&labels);
            return Ok(());
        }
        let mut whole = pieces.iter().filter(|piece| piece.len() == size.get());
        whole.try_for_each(|piece| self.collector.cage(piece, 0))
    }

    /// Whether each two of the cells share a row, a column or a box.
    fn all_differ(&self, cells: &[usize]) -> bool {
        let side = self.collector.size.get();
        let shape = self.collector.size.usual_box().filter(|_| self.has_boxes);
        let (rows, columns) = shape.unwrap_or((1, 1));
        let box_of = |cell: usize| (cell / side / rows, cell % side / columns);
        let see = |a, b| {
            a != b && (a / side == b / side || a % side == b % side || box_of(a) == box_of(b))
        };
        (0..cells.len()).all(|at| cells[..at].iter().all(|&earlier| see(earlier, cells[at])))
    }
}
