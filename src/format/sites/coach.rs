//! The JSON in the links of Sudoku Coach, which names each rule.

use super::clues::{Spot, check_length, sorted_set, united};
use super::collector::{Collector, named};
use crate::format::alphabet::digit;
use crate::format::error::{Quoted, Result, bad_text, unsupported};
use crate::format::json::Value;
use crate::format::marks::{self, Mark};
use crate::format::plain::{number, rank};
use crate::format::plausibility::needs_no_rule;
use crate::format::{Record, TextError};
use crate::model::{Digit, Size};

const SWITCHES: [(&str, &str); 4] = [
    ("antiKnight", "antiKnight"),
    ("antiKing", "antiKing"),
    ("nonconsecutive", "nonConsecutive"),
    ("globalEntropy", "globalEntropy"),
];

/// Its name for a line, the name here, and the difference that it has by default at every size.
const LINES: [(&str, &str, Option<usize>); 9] = [
    ("thermometer", "thermo", None),
    ("whisper", "whisper", Some(5)),
    ("renban", "renban", None),
    ("palindromeLine", "palindrome", None),
    ("regionSumLine", "regionSum", None),
    ("betweenLine", "between", None),
    ("lockoutLine", "lockout", Some(4)),
    ("entropicLine", "entropic", None),
    ("modularLine", "modular", None),
];

/// The constraints whose segments are each a clue by itself.
const CLUES: [&str; 15] = [
    "cage",
    "region",
    "odd",
    "even",
    "maximum",
    "minimum",
    "arrow",
    "pillArrow",
    "greaterLess",
    "twoCellSum",
    "difference",
    "ratio",
    "quadruple",
    "sandwich",
    "littleKiller",
];

/// Any other parameter of a clue may change its meaning.
const PARAMETERS: &str = "sum difference ratio digits side index value positive";

struct Reading {
    collector: Collector,
    /// Maxima and then minima. They are compared across constraints.
    extremes: [Vec<usize>; 2],
    /// The cells of each plain white dot, and then of each plain black one.
    dots: [Vec<Vec<usize>>; 2],
    /// Whether all the white dots are given, and whether all the black ones are.
    is_negative: [bool; 2],
    /// They are drawn with white dots here, which would be exceptions to a negative constraint.
    has_consecutive_lines: bool,
    has_drawings: bool,
}

pub fn read(object: &Value) -> Result<Record> {
    let size = object.get("gridSize").and_then(Value::number).and_then(Size::new);
    let size = size.ok_or_else(|| unsupported!("link-grid"))?;
    let mut reading = Reading {
        collector: Collector::new(size),
        extremes: Default::default(),
        dots: Default::default(),
        is_negative: [false; 2],
        has_consecutive_lines: false,
        has_drawings: object.word("givenColours").contains(|c| c != ','),
    };
    reading.add_layout(object.get("regions"))?;
    for constraint in check_length(object.list("givenConstraints"))? {
        reading.add(constraint)?;
    }
    let (givens, entries) =
        (digits(object, "givenDigits", size)?, digits(object, "userDigits", size)?);
    let mark = |(&given, &entry)| match (given, entry) {
        (0, 0) => Mark::Blank,
        (0, _) => Mark::Entry(entry),
        _ => Mark::Given(given),
    };
    reading.finish(marks::record(size, &Vec::from_iter(givens.iter().zip(&entries).map(mark))))
}

/// A character a cell, or none at all.
fn digits(object: &Value, key: &str, size: Size) -> Result<Vec<u8>> {
    let read = |symbol| if symbol == b'0' { Some(0) } else { digit(symbol, size.get()) };
    match object.word(key).bytes().map(read).collect::<Option<Vec<u8>>>() {
        Some(digits) if digits.is_empty() => Ok(vec![0; size.area()]),
        Some(digits) if digits.len() == size.area() => Ok(digits),
        _ => Err(damaged(key)),
    }
}

fn damaged(part: &str) -> TextError {
    bad_text!("link-damaged-part", part = Quoted(part))
}

impl Reading {
    fn add_layout(&mut self, regions: Option<&Value>) -> Result<()> {
        let size = self.collector.size;
        match regions.map(Value::items) {
            None if size.usual_box().is_some() => {}
            None | Some([]) => self.collector.switch("box", false),
            Some(labels) => {
                let labels: Option<Vec<usize>> = labels.iter().map(Value::number).collect();
                let labels = labels.filter(|it| it.len() == size.area());
                self.collector.layout(&labels.ok_or_else(|| damaged("regions"))?);
            }
        }
        Ok(())
    }

    fn add(&mut self, constraint: &Value) -> Result<()> {
        let (name, segments) =
            (constraint.word("type"), check_length(constraint.list("segments"))?);
        let setting = |key| constraint.get("settings")?.get(key);
        if name == "fog" || name.starts_with("cosmetic") {
            self.has_drawings |= name != "fog" && !segments.is_empty();
            return Ok(());
        }
        // Its bands are 1 to 3, 4 to 6 and 7 to 9 at every size.
        if matches!(name, "entropicLine" | "globalEntropy") && self.collector.size != Size::CLASSIC
        {
            return Err(unsupported!("unsupported-rule-form", rule = name));
        }
        match (name, setting("negativeConstraint").is_some_and(Value::is_on)) {
            ("nonconsecutive", _) | ("difference", true) => self.is_negative[0] = true,
            ("ratio", true) => self.is_negative[1] = true,
            (_, true) => return Err(TextError::rule(&format!("negative {name}"))),
            _ => {}
        }
        let parameters = segments.iter().filter_map(|it| it.get("parameters"));
        let mut keys = parameters.flat_map(Value::members).map(|member| &member.0);
        if let Some(key) = keys.find(|key| rank(key.as_bytes(), PARAMETERS).is_none()) {
            return Err(TextError::rule(&format!("{name} with {key}")));
        }
        if let Some((_, key)) = SWITCHES.iter().find(|it| it.0 == name) {
            self.collector.switch(key, true);
        } else if let Some(&(_, kind, usual)) = LINES.iter().find(|it| it.0 == name) {
            let own = setting("difference").map(|it| it.number().ok_or_else(|| damaged(name)));
            self.add_lines(
                kind,
                &self.lines(name, segments)?,
                usual.and(own.transpose()?.or(usual)),
            )?;
        } else {
            match name {
                "diagonalPositive" => self.collector.diagonal("anti"),
                "diagonalNegative" => self.collector.diagonal("main"),
                "consecutiveLine" => self.add_consecutive(&self.lines(name, segments)?)?,
                _ if !CLUES.contains(&name) => return Err(TextError::rule(name)),
                _ => segments.iter().try_for_each(|segment| self.add_clue(name, segment))?,
            }
        }
        Ok(())
    }

    fn cells(&self, name: &str, segment: &Value) -> Result<Vec<usize>> {
        let cell = |it: &Value| it.number().filter(|&cell| cell < self.collector.size.area());
        let cells = check_length(segment.list("cells"))?.iter().map(cell);
        cells.collect::<Option<_>>().ok_or_else(|| damaged(name))
    }

    fn lines(&self, name: &str, segments: &[Value]) -> Result<Vec<Vec<usize>>> {
        segments.iter().map(|segment| self.cells(name, segment)).collect()
    }

    fn add_lines(&mut self, kind: &str, lines: &[Vec<usize>], number: Option<usize>) -> Result<()> {
        let is_united = matches!(kind, "renban" | "palindrome" | "regionSum");
        for mut cells in if is_united { united(lines) } else { lines.to_vec() } {
            if let ("regionSum", &[first, _, .., last]) = (kind, &cells[..]) {
                let mut steps = lines.iter().flat_map(|line| line.windows(2));
                let is_closed = steps.any(|step| step == [first, last] || step == [last, first]);
                cells.extend(is_closed.then_some(first));
            }
            self.collector.line(named(kind), &cells, number)?;
        }
        Ok(())
    }

    /// No digit repeats, and neighbours differ by 1.
    fn add_consecutive(&mut self, lines: &[Vec<usize>]) -> Result<()> {
        self.add_lines("renban", lines, None)?;
        for step in lines.iter().flat_map(|line| line.windows(2)) {
            self.collector.dot("white", step, None)?;
        }
        self.has_consecutive_lines = true;
        Ok(())
    }

    fn add_clue(&mut self, name: &str, segment: &Value) -> Result<()> {
        let word = |key| segment.get("parameters").map_or("", |it| it.word(key));
        let value = |key| match (word(key), number(word(key).as_bytes())) {
            ("", _) => Ok(None),
            (_, Some(value)) => Ok(Some(value)),
            (text, None) => Err(TextError::rule(&format!("{name} {text}"))),
        };
        let is_read = match (name, value("value")?) {
            ("sandwich", None) | ("littleKiller", None | Some(0)) => true,
            ("sandwich", Some(sum)) => self.add_sandwich(word("side"), value("index")?, sum)?,
            ("littleKiller", Some(sum)) => {
                self.add_slope(segment, word("positive") == "true", sum)?
            }
            ("quadruple", _) => self.add_quadruple(&self.cells(name, segment)?, word("digits"))?,
            ("difference" | "ratio", _) => {
                self.add_dot(name == "ratio", self.cells(name, segment)?, value(name)?)?
            }
            _ => self.add_figure(name, &self.cells(name, segment)?, value("sum")?)?,
        };
        if is_read { Ok(()) } else { Err(damaged(name)) }
    }

    fn add_figure(&mut self, name: &str, cells: &[usize], sum: Option<usize>) -> Result<bool> {
        let collector = &mut self.collector;
        match (name, cells, sum) {
            (_, [], _) => {}
            ("cage" | "region", ..) => collector.cage(cells, sum.unwrap_or(0))?,
            ("odd" | "even", ..) => collector.each_cell(named(name), cells)?,
            ("maximum" | "minimum", ..) => {
                self.extremes[usize::from(name == "minimum")].extend(cells)
            }
            ("arrow", [_, _, ..], _) => {
                collector.headed(named("arrow"), &cells[..1], &cells[1..])?
            }
            ("pillArrow", [_, _, _, ..], _) => {
                collector.headed(named("arrow"), &cells[..2], &cells[2..])?
            }
            ("greaterLess", &[less, more], _) => {
                collector.figure(named("greater"), &[more, less], None)?
            }
            ("twoCellSum", [_, _], Some(10)) => collector.figure(named("x"), cells, None)?,
            ("twoCellSum", [_, _], Some(5)) => collector.figure(named("v"), cells, None)?,
            ("twoCellSum", &[a, b], Some(sum @ 1..)) if collector.are_adjacent(a, b) => {
                collector.cage(cells, sum)?
            }
            ("twoCellSum", [_, _], Some(sum)) => collector.sum(cells, sum)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn add_dot(
        &mut self,
        is_black: bool,
        cells: Vec<usize>,
        number: Option<usize>,
    ) -> Result<bool> {
        self.collector.dot(if is_black { "black" } else { "white" }, &cells, number)?;
        if number.is_none_or(|number| number == 1 + usize::from(is_black)) {
            self.dots[usize::from(is_black)].push(sorted_set(cells.into_iter()));
        }
        Ok(true)
    }

    /// Its first cell is the top left one.
    fn add_quadruple(&mut self, cells: &[usize], text: &str) -> Result<bool> {
        let side = self.collector.size.get();
        let symbols = text.bytes().filter(u8::is_ascii_alphanumeric);
        let digits: Option<Vec<usize>> =
            symbols.map(|it| digit(it, side).map(usize::from)).collect();
        let (Some(&cell), Some(digits)) = (cells.first(), digits) else { return Ok(false) };
        self.collector
            .quadruple(&[cell, cell + 1, cell + side, cell + side + 1], &digits)
            .map(|()| true)
    }

    fn add_sandwich(&mut self, side: &str, index: Option<usize>, sum: usize) -> Result<bool> {
        let past = self.collector.size.get() as isize;
        let spot = match (side, index.map(|index| index as isize)) {
            ("top", Some(index)) => (-1, index),
            ("bottom", Some(index)) => (past, index),
            ("left", Some(index)) => (index, -1),
            ("right", Some(index)) => (index, past),
            _ => return Ok(false),
        };
        self.collector.beside(named("sandwich"), spot, sum)
    }

    /// Its one cell is `[x, y]`, off the grid.
    fn add_slope(&mut self, segment: &Value, is_rising: bool, sum: usize) -> Result<bool> {
        let line = |it: &Value| it.describe().parse::<i8>().ok().map(isize::from);
        let spot: Option<Spot> = match segment.list("cells").first().map(Value::items) {
            Some([x, y]) => line(y).zip(line(x)),
            _ => None,
        };
        let Some(spot) = spot else { return Ok(false) };
        let right = if is_rising { -1 } else { 1 };
        Ok(self.collector.slope(spot, (1, right), sum)?
            || self.collector.slope(spot, (-1, -right), sum)?)
    }

    fn finish(mut self, record: Record) -> Result<Record> {
        for (cells, are_greater) in self.extremes.iter().zip([true, false]) {
            self.collector.extremes(check_length(cells)?, are_greater)?;
        }
        if self.is_negative[0] {
            self.collector.switch("nonConsecutive", true);
            self.collector.let_dots_excuse();
        }
        if self.is_negative[1] {
            self.collector.half("negativeKropki", "black");
        }
        let has_other_dots =
            self.has_consecutive_lines || self.collector.has_any("differences ratios");
        if has_other_dots && self.is_negative.contains(&true) {
            return Err(TextError::rule("negative with other dots"));
        }
        let without_one = self.cells_without_one();
        let mut record = self.collector.finish(record)?;
        if (without_one.is_empty() && !self.has_drawings) || needs_no_rule(&record) {
            return Ok(record);
        }
        let size = record.puzzle.size();
        let mut candidates = vec![size.digits(); size.area()];
        for &cell in &without_one {
            candidates[cell] =
                Digit::new(1).map_or(size.digits(), |one| size.digits().without(one));
        }
        record.puzzle.set_candidates((!without_one.is_empty()).then(|| candidates.into()));
        if self.has_drawings && (without_one.is_empty() || !needs_no_rule(&record)) {
            return Err(unsupported!("drawings-needed"));
        }
        Ok(record)
    }

    /// There, a dot is no exception to the other colour's negative constraint. So it cannot lie
    /// between a 1 and a 2, which are the only digits that fit both.
    fn cells_without_one(&self) -> Vec<usize> {
        let mut cells = Vec::new();
        for (own, other) in [(0, 1), (1, 0)].into_iter().filter(|it| self.is_negative[it.0]) {
            let is_bound = |dot: &&Vec<usize>| {
                matches!(dot[..], [a, b] if self.collector.are_adjacent(a, b))
                    && !self.dots[own].contains(dot)
            };
            cells.extend(self.dots[other].iter().filter(is_bound).flatten());
        }
        cells
    }
}
