//! `Pair`, `Regex` and `NFA`: rules that a setter has programmed. Nothing in them is run as code.

use base64ct::{Base64UrlUnpadded, Encoding};

use super::compiled::{Nfa, low_bits_first};
use super::reading::{Arguments, Reading, list};
use crate::format::encoding::decode;
use crate::format::error::Result;
use crate::format::plain::{trim, unescape};
use crate::format::sites::collector::named;
use crate::message::printable;
use crate::rules::{LONGEST_NAME, Setting};

/// One line of a constraint, with the name that goes before it.
struct Line<'a> {
    name: String,
    cells: Arguments<'a>,
}

/// An empty item starts another line, and so does `_name`, which holds for the lines after it too.
fn lines<'a>(mut items: Arguments<'a>) -> Vec<Line<'a>> {
    let (mut lines, mut name) = (Vec::new(), String::new());
    while let [first, rest @ ..] = items {
        if let [b'_', written @ ..] = first {
            name = decode(&unescape(written)).chars().map(printable).take(LONGEST_NAME).collect();
        }
        let length = items.iter().take_while(|item| !matches!(item, [] | [b'_', ..])).count();
        lines.extend((length > 0).then(|| Line { name: name.clone(), cells: &items[..length] }));
        items = if length > 0 { &items[length..] } else { rest };
    }
    lines
}

impl Line<'_> {
    fn name(&self) -> Option<(&'static str, Setting)> {
        (!self.name.is_empty()).then(|| ("name", Setting::Text(self.name.clone())))
    }
}

impl Reading {
    pub fn add_table(&mut self, form: &str, arguments: Arguments) -> Option<Result<()>> {
        let (key, items) = arguments.split_first()?;
        let swapped = |&symbol: &u8| match (form.starts_with("Binary"), symbol) {
            (true, b'-') => b'_',
            (true, b'_') => b'-',
            _ => symbol,
        };
        let bits = low_bits_first(&Vec::from_iter(key.iter().map(swapped)))?;
        let largest = self.size().get();
        let all = (1..=largest).flat_map(|a| (1..=largest).map(move |b| [a, b]));
        let pairs = Vec::from_iter(all.clone().zip(bits).filter(|it| it.1).map(|it| it.0));
        let is = |holds: &dyn Fn(usize, usize) -> bool| {
            all.clone().filter(|&[a, b]| holds(a, b)).eq(pairs.iter().copied())
        };
        // Where a rule here says the same, the puzzle gets that rule's look and words.
        let is_of_all = form.ends_with('X');
        let line_kind = match is_of_all {
            _ if is(&|a, b| a <= b) => Some("slowThermo"),
            true => is(&|a, b| a.abs_diff(b) > 1).then_some("nabner"),
            false => is(&|a, b| a % 2 != b % 2).then_some("parity"),
        };
        let dot_kind = (1..=largest).filter(|_| !self.is_strict).find_map(|k| {
            let difference =
                (k < largest && is(&|a, b| a.abs_diff(b) == k)).then_some(("difference", k));
            difference.or_else(|| is(&|a, b| a == k * b || b == k * a).then_some(("ratio", k)))
        });
        Some(lines(items).iter().try_for_each(|line| {
            let cells = self.cells(line.cells)?;
            let is_simple = (1..cells.len()).all(|at| !cells[..at].contains(&cells[at]));
            match (&cells[..], line_kind, dot_kind) {
                ([_, _, ..], Some(kind), _) if is_simple => {
                    return self.collector.figure(named(kind), &cells, None);
                }
                (&[a, b], _, Some((kind, number))) if self.collector.are_adjacent(a, b) => {
                    return self.collector.figure(named(kind), &cells, Some(number));
                }
                _ => self.count_values(3 * pairs.len())?,
            }
            let pairs = Setting::List(pairs.iter().map(|pair| list(pair)).collect());
            let mut members = vec![("cells", list(&cells)), ("pairs", pairs)];
            members.extend(is_of_all.then_some(("everyPair", Setting::Switch(true))));
            members.extend(line.name());
            self.push("tables", members)
        }))
    }

    pub fn add_regex(&mut self, arguments: Arguments) -> Option<Result<()>> {
        let (packed, items) = arguments.split_first()?;
        let mut room = vec![0; packed.len()];
        let is_pattern =
            |bytes: &&[u8]| bytes.iter().all(|it| it.is_ascii_graphic() || *it == b' ');
        // Older links have it percent-encoded.
        let unpacked =
            Base64UrlUnpadded::decode(trim(packed, b"="), &mut room).ok().filter(is_pattern);
        let pattern =
            decode(&unpacked.map_or_else(|| unescape(packed), <[u8]>::to_vec)).into_owned();
        Some(lines(items).iter().try_for_each(|line| {
            self.count_values(pattern.len() / 8)?;
            let (cells, pattern) = (list(&self.cells(line.cells)?), Setting::Text(pattern.clone()));
            self.push("regexes", vec![("cells", cells), ("pattern", pattern)])
        }))
    }

    pub fn add_automaton(&mut self, arguments: Arguments) -> Option<Result<()>> {
        let (packed, items) = arguments.split_first()?;
        let Nfa { starts, accepting, moves } = Nfa::unpack(trim(packed, b"="))?;
        let values = packed.len() / 8 + starts + accepting.len() + 4 * moves.len();
        // The symbol after the last digit is a break, which is 0 here.
        let largest = self.size().get();
        let moves = moves.iter().filter(|one| one[1] <= largest);
        let moves = moves.map(|&[from, symbol, to]| [from, (symbol + 1) % (largest + 1), to]);
        let add = |line: &Line| {
            self.count_values(values)?;
            let (mut cells, mut breaks) = (Vec::new(), Vec::new());
            for (index, stretch) in line.cells.split(|item| *item == b"-").enumerate() {
                breaks.extend((index > 0).then_some(cells.len()));
                cells.extend(self.cells(stretch)?);
            }
            let mut members = vec![("cells", list(&cells))];
            members.extend((!breaks.is_empty()).then(|| ("breaks", list(&breaks))));
            members.extend([("start", Setting::numbers(0..starts)), ("accept", list(&accepting))]);
            members.push(("moves", Setting::List(moves.clone().map(|one| list(&one)).collect())));
            members.extend(line.name());
            self.push("automata", members)
        };
        Some(lines(items).iter().try_for_each(add))
    }
}
