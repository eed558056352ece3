//! Rules that are written beside a grid: cages, maps, and the constraints of another solver.

use crate::format::cells::token::Token;
use crate::format::error::{Quoted, Result, bad_text, unsupported};
use crate::format::plain::{count, number, rank, trim, words};
use crate::format::sites::collector::{Collector, groups, labels};
use crate::format::sites::iss;
use crate::format::text::maps;
use crate::format::{Record, TextError, plausibility};
use crate::model::Size;

/// No cage is longer, and no grid has more.
const MOST_CELLS: usize = Size::MAX.area();

const SEPARATORS: &[u8] = b" \t,;:=+-()[]{}>";

pub enum Note {
    /// `12: r1c1 r1c2`, as its sum and the names of its cells.
    Cage(usize, Vec<Vec<u8>>),
    /// `a=18 b=13`, for the labels of a map.
    Sums(Vec<(u8, usize)>),
    /// `.AntiKnight`
    Constraints(Vec<u8>),
}

impl Note {
    /// All the notes of a line, which may be a comment, if it has nothing else.
    pub fn read_all(line: &[u8]) -> Option<Vec<Self>> {
        let line = trim(line, b"#/ ;");
        if !line.iter().any(|byte| b"=:cC".contains(byte)) {
            return None;
        }
        let cage = |part| Self::read_cage(&words(part, SEPARATORS));
        let cages = line.split(|&byte| byte == b';').map(cage).collect::<Option<Vec<_>>>();
        cages.or_else(|| Some(vec![cage(line).or_else(|| Self::read_sums(line))?]))
    }

    /// The sum stands before or after the cells, perhaps after a name as in `Cage 3:`.
    fn read_cage(all: &[&[u8]]) -> Option<Self> {
        let (cells, mut others): (Vec<&[u8]>, Vec<_>) =
            all.iter().partition(|word| is_cell_name(word));
        let is_named = others.first().is_some_and(|word| word.eq_ignore_ascii_case(b"cage"));
        others.retain(|word| rank(word, "cage sum total cells").is_none());
        let sum = match others[..] {
            [sum] => number(sum)?,
            [name, sum] if is_named || matches!(name, [b'A'..=b'Z' | b'a'..=b'z']) => number(sum)?,
            _ => return None,
        };
        (1..=Size::MAX.get())
            .contains(&cells.len())
            .then(|| Self::Cage(sum, cells.into_iter().map(Vec::from).collect()))
    }

    fn read_sums(line: &[u8]) -> Option<Self> {
        let mut all = words(line, SEPARATORS);
        all.retain(|word| rank(word, "sums cages").is_none());
        let read =
            |pair: &[&[u8]]| Some((maps::label(Token::read(pair[0]))?, number(pair.get(1)?)?));
        let sums: Vec<_> = all.chunks(2).map(read).collect::<Option<_>>()?;
        // A row with a label has one such sign, however long it is.
        let signs = count(line, |byte| matches!(byte, b'=' | b':'));
        (1..=signs).contains(&sums.len()).then_some(Self::Sums(sums))
    }
}

fn is_cell_name(word: &[u8]) -> bool {
    matches!(word, [b'r' | b'R', b'1'..=b'9', ..]) && Collector::new(Size::MAX).cell(word).is_ok()
}

/// All the notes of one puzzle.
#[derive(Default)]
pub struct Notes(Option<Box<Gathered>>);

#[derive(Default)]
struct Gathered {
    /// Where the first line of them stands.
    line: Option<usize>,
    regions: Option<Vec<u8>>,
    cage_map: Option<Vec<u8>>,
    sums: Vec<(u8, usize)>,
    cages: Vec<(usize, Vec<Vec<u8>>, usize)>,
    constraints: Vec<u8>,
    is_too_long: bool,
}

impl Notes {
    pub const fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn line(&self) -> Option<usize> {
        self.0.as_ref()?.line
    }

    pub fn has_cage_map(&self) -> bool {
        self.0.as_ref().is_some_and(|notes| notes.cage_map.is_some())
    }

    pub fn add(&mut self, note: Note, line: usize) {
        let notes = self.0.get_or_insert_default();
        notes.line.get_or_insert(line);
        notes.is_too_long |= notes.sums.len() + notes.cages.len() >= MOST_CELLS;
        match note {
            _ if notes.is_too_long => {}
            Note::Cage(sum, cells) => notes.cages.push((sum, cells, line)),
            Note::Sums(sums) => notes.sums.extend(sums),
            Note::Constraints(text) => notes.constraints = text,
        }
    }

    /// `false` means that the puzzle has such a map already.
    pub fn add_map(&mut self, map: &[u8], size: Size) -> bool {
        let notes = self.0.get_or_insert_default();
        let place =
            if maps::is_of_cages(map, size) { &mut notes.cage_map } else { &mut notes.regions };
        place.is_none() && place.replace(map.into()).is_none()
    }

    /// Adds the rules to the puzzle. They `are_announced` if some words name a rule.
    #[inline]
    pub fn apply(self, record: &mut Record, are_announced: bool) -> Result<()> {
        self.0.map_or(Ok(()), |notes| notes.apply(record, are_announced))
    }
}

impl Gathered {
    fn apply(&self, record: &mut Record, are_announced: bool) -> Result<()> {
        if self.is_too_long {
            return Err(TextError::too_large("too-long-rules-in-items", MOST_CELLS));
        }
        let size = record.puzzle.size();
        let mut collector = Collector::new(size);
        if let Some(map) = &self.regions {
            collector.regions(&labels(map));
        }
        if let Some(map) = &self.cage_map {
            self.add_mapped_cages(map, &mut collector)?;
        }
        // Players write "r1c1, r1c2 = 12" of two candidates, and "r1c1 = 5" of a move.
        let has_pairs = self.cages.iter().any(|(_, cells, _)| cells.len() > 1);
        if are_announced || (has_pairs && !plausibility::needs_no_rule(record)) {
            for (sum, names, line) in &self.cages {
                let cells: Result<Vec<_>> = names.iter().map(|name| collector.cell(name)).collect();
                collector.cage(&cells.map_err(|error| error.at(*line))?, *sum)?;
            }
        }
        let at_notes = |error: TextError| error.at(self.line.unwrap_or(0));
        if !collector.is_empty() {
            let added =
                collector.finish(Record::from(*record.puzzle.givens())).map_err(at_notes)?;
            record.add_rules(added.puzzle.rules().settings().clone()).map_err(at_notes)?;
        }
        if !self.constraints.is_empty() {
            let shape = format!(".Shape~{0}x{0}", size.get());
            let added =
                iss::read(&[shape.as_bytes(), &self.constraints].concat()).map_err(at_notes)?;
            if added.has_candidates() {
                return Err(at_notes(bad_text!("constraints-beside-cells")));
            }
            record.add_rules(added.puzzle.rules().settings().clone()).map_err(at_notes)?;
        }
        Ok(())
    }

    fn add_mapped_cages(&self, map: &[u8], collector: &mut Collector) -> Result<()> {
        if self.sums.is_empty() {
            return Err(maps::cages_without_sums());
        }
        let refuse = |id: &'static str, label: u8| {
            unsupported!(id, label = Quoted(&maps::name_of(label))).at(self.line.unwrap_or(0))
        };
        if let Some(&(label, _)) = self.sums.iter().find(|(label, _)| !map.contains(label)) {
            return Err(refuse("sum-without-cage", label));
        }
        for cells in groups(&labels(map)).iter().filter(|cells| map[cells[0]] != b'.') {
            let label = map[cells[0]];
            match Vec::from_iter(self.sums.iter().filter(|sum| sum.0 == label))[..] {
                [&(_, sum)] => collector.cage(cells, sum)?,
                _ => return Err(refuse("cage-without-sum", label)),
            }
        }
        Ok(())
    }
}
