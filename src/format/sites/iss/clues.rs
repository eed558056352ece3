//! One constraint, as the rule that says the same.

use super::reading::{Arguments, Reading, list, numbers_in, unread_form};
use crate::format::error::{Quoted, Result, bad_text, unsupported};
use crate::format::plain::{number, words};
use crate::format::sites::collector::{Named, groups, labels, named, switch_named};
use crate::model::Size;
use crate::rules::{Place, Setting, kind_named};

/// That of a `Whisper` with no number, at every size.
const USUAL_DIFFERENCE: usize = 5;
/// Programs disagree about what these mean at other sizes.
const CLASSIC_ONLY: [&str; 3] = ["Entropic", "GlobalEntropy", "DutchFlatmates"];

impl Reading {
    pub fn add(&mut self, name: &str, written: Arguments) -> Result<()> {
        let kind = kind_named(&|kind| kind.aliases.iss.contains(&name));
        let arguments = &Vec::from_iter(written.iter().copied().filter(|it| !it.is_empty()))[..];
        let is_read = match (name, kind) {
            _ if CLASSIC_ONLY.contains(&name) && self.size() != Size::CLASSIC => None,
            ("" | "Given", _) => Some(arguments.iter().try_for_each(|given| self.give(given))),
            (_, Some(kind)) if matches!(kind.1.place, Place::Side | Place::Slope) => {
                self.add_outside(kind, written)
            }
            ("Pair" | "PairX" | "Binary" | "BinaryX", _) => self.add_table(name, written),
            ("Regex", _) => self.add_regex(written),
            ("NFA", _) => self.add_automaton(written),
            ("Quad", _) => self.add_quadruple(arguments),
            (
                "Sum" | "EqualSum" | "SameValues" | "ContainAtLeast" | "ContainExact"
                | "LookAndSay",
                _,
            ) => self.add_written(name, arguments).transpose(),
            ("AllDifferent" | "PillArrow" | "Indexing", _) | (_, Some(_)) => {
                self.add_figure(name, kind, arguments).transpose()
            }
            _ => return self.add_global(name, arguments),
        };
        is_read.unwrap_or_else(|| Err(unread_form(name)))
    }

    fn add_global(&mut self, name: &str, arguments: Arguments) -> Result<()> {
        let switch = switch_named(&|aliases| aliases.iss.contains(&name));
        if switch.is_none() && !["Shape", "NoBoxes", "Diagonal", "Jigsaw"].contains(&name) {
            return Err(unsupported!("unsupported-rule", rule = Quoted(name)));
        }
        match (name, arguments, switch) {
            _ if self.is_option => {
                return Err(unsupported!("iss-global-option", rule = Quoted(name)));
            }
            ("Shape", [_, ..], _) | ("NoBoxes", [], _) => {}
            ("Diagonal", [b"1"], _) => self.collector.diagonal("anti"),
            ("Diagonal", [b"-1"], _) => self.collector.diagonal("main"),
            ("Jigsaw", [.., map], _) => return self.jigsaw(map),
            (_, [], Some(key)) => self.collector.switch(key, true),
            _ => return Err(unread_form(name)),
        }
        Ok(())
    }

    /// Cells, and perhaps a word before them. `None` means that no rule here says the same.
    fn add_figure(
        &mut self,
        name: &str,
        kind: Option<Named>,
        arguments: Arguments,
    ) -> Result<Option<()>> {
        let is_loop = name == "SumLine" && arguments.last() == Some(&&b"LOOP"[..]);
        let (word, names) = match &arguments[..arguments.len() - usize::from(is_loop)] {
            names @ [[b'R' | b'r', _, ..], ..] => (None, names),
            [word, names @ ..] if !names.is_empty() => (Some(*word), names),
            _ => return Ok(None),
        };
        let (mut cells, leading) = (self.cells(names)?, word.and_then(number));
        let ends_at_start = cells.len() > 1 && cells.first() == cells.last();
        cells.extend(is_loop.then_some(cells[0]));
        let collector = &mut self.collector;
        match (name, kind, word, leading) {
            // A cell that is named twice counts twice.
            ("Cage", _, _, Some(sum @ 1..)) if different(&cells).len() < cells.len() => {
                collector.cage(&different(&cells), 0)?;
                self.push(
                    "sums",
                    sum_of(&cells, vec![1; cells.len()], sum.try_into().unwrap_or(i32::MAX)),
                )
            }
            ("AllDifferent", _, None, _) => collector.cage(&cells, 0),
            // Above 9 × 9, a pill limits its own digits.
            ("PillArrow", _, _, Some(length @ (2 | 3))) if collector.size <= Size::CLASSIC => {
                let Some((circle, shaft)) = cells.split_at_checked(length) else { return Ok(None) };
                collector.headed(named("arrow"), circle, shaft)
            }
            ("Indexing", _, Some(axis @ (b"C" | b"R")), _) => {
                let kind = named(if axis == b"C" { "columnIndexer" } else { "rowIndexer" });
                cells.chunks(1).try_for_each(|cell| collector.figure(kind, cell, None))
            }
            // Here that would close a loop, and there it counts the cell twice.
            ("SumLine" | "RegionSumLine", ..) if ends_at_start => return Ok(None),
            ("Modular", _, _, Some(2)) => collector.figure(named("parity"), &cells, None),
            ("Lunchbox", _, _, Some(sum)) => self
                .push("lunchboxes", vec![("cells", list(&cells)), ("sum", Setting::Number(sum))]),
            ("Whisper", Some(kind), None, _) => {
                collector.figure(kind, &cells, Some(USUAL_DIFFERENCE))
            }
            (_, Some(kind), ..) => match (kind.1.place, &kind.1.parameter, word, leading) {
                (Place::HeadedLine, _, None, _) => collector.headed(kind, &cells[..1], &cells[1..]),
                (Place::HeadedLine, ..) => return Ok(None),
                (Place::Edge, _, None, _) => self.pairs(kind, &cells),
                (_, None, None, _) | (_, Some(_), _, Some(_)) => {
                    collector.figure(kind, &cells, leading)
                }
                _ => return Ok(None),
            },
            _ => return Ok(None),
        }
        .map(Some)
    }

    /// The top left cell, and the digits.
    fn add_quadruple(&mut self, arguments: Arguments) -> Option<Result<()>> {
        let (corner, digits) = arguments.split_first()?;
        let (digits, side) = (numbers_in(digits)?, self.size().get());
        Some(self.cell(corner).and_then(|cell| {
            let cells = [cell, cell + 1, cell + side, cell + side + 1];
            self.push("quadruples", vec![("cells", list(&cells)), ("digits", list(&digits))])
        }))
    }

    fn add_written(&mut self, name: &str, arguments: Arguments) -> Result<Option<()>> {
        if name == "EqualSum" {
            let groups = arguments.split(|it| *it == b"-").map(|it| Ok(list(&self.cells(it)?)));
            let groups = Setting::List(groups.collect::<Result<_>>()?);
            return self.push("equalSums", vec![("groups", groups)]).map(Some);
        }
        let [word, names @ ..] = arguments else { return Ok(None) };
        let cells = self.cells(names)?;
        let mut members = vec![("cells", list(&cells))];
        let key = match (name, number(word)) {
            ("Sum", Some(sum @ 1..)) if self.all_differ(&cells) => {
                return self.collector.cage(&cells, sum).map(Some);
            }
            ("Sum", _) => {
                let Some((weights, sum)) = weights_and_sum(word, cells.len()) else {
                    return Ok(None);
                };
                members = sum_of(&cells, weights, sum);
                "sums"
            }
            // As many sets as cells: each cell equals the next.
            ("SameValues", Some(sets)) if sets == cells.len() => {
                let equal = |pair| self.collector.figure(named("palindrome"), pair, None);
                return cells.windows(2).try_for_each(equal).map(Some);
            }
            ("SameValues", Some(sets @ 1..)) if sets < cells.len() && cells.len() % sets == 0 => {
                let groups = cells.chunks(cells.len() / sets).map(list).collect();
                members = vec![("groups", Setting::List(groups))];
                "sameValues"
            }
            ("SameValues", _) => return Ok(None),
            ("LookAndSay", _) => {
                let pairs = word.chunks(2).map(|pair| numbers_in(&Vec::from_iter(pair.chunks(1))));
                let Some(counts) = pairs.map(|pair| Some(list(&pair?))).collect() else {
                    return Ok(None);
                };
                members.push(("counts", Setting::List(counts)));
                "lookAndSays"
            }
            _ => {
                let Some(digits) = numbers_in(&words(word, b"_")) else { return Ok(None) };
                members.push(("digits", list(&digits)));
                members
                    .extend((name == "ContainExact").then_some(("exact", Setting::Switch(true))));
                "contains"
            }
        };
        self.push(key, members).map(Some)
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

/// `10`, or `0_=_1_1_-1` with a weight for each of so many cells.
fn weights_and_sum(word: &[u8], cells: usize) -> Option<(Vec<i32>, i32)> {
    let signed = |text: &&[u8]| str::from_utf8(text).ok()?.parse().ok();
    match &words(word, b"_")[..] {
        [sum] => Some((vec![1; cells], signed(sum)?)),
        [sum, b"=", weights @ ..] if weights.len() == cells => {
            Some((weights.iter().map(signed).collect::<Option<_>>()?, signed(sum)?))
        }
        _ => None,
    }
}

/// The members of one of `sums`. A cell that comes again has its weights added up.
fn sum_of(cells: &[usize], weights: Vec<i32>, sum: i32) -> Vec<(&'static str, Setting)> {
    let own = |cell: &usize| {
        let terms = cells.iter().zip(&weights).filter(|term| term.0 == cell);
        terms.map(|term| i64::from(*term.1)).sum()
    };
    let signed = |number: i64| {
        number.try_into().map_or_else(|_| Setting::Other(number.to_string()), Setting::Number)
    };
    let merged = Vec::from_iter(different(cells).iter().map(own));
    let mut members = vec![("cells", list(&different(cells))), ("sum", signed(sum.into()))];
    if merged.iter().any(|&weight| weight != 1) {
        members.push(("weights", Setting::List(merged.into_iter().map(signed).collect())));
    }
    members
}

fn different(cells: &[usize]) -> Vec<usize> {
    (0..cells.len()).filter(|&at| !cells[..at].contains(&cells[at])).map(|at| cells[at]).collect()
}
