//! Stage 4: accounts for what is no puzzle: titles, captions, solutions and rules.
//!
//! A puzzle is held until the next one starts, because the lines below it may add to its rules.

pub mod notes;
pub mod words;

use super::maps;
use super::preamble::Preamble;
use crate::format::cells::overlap;
use crate::format::error::{Result, unsupported};
use crate::format::sink::Sink;
use crate::format::{Entry, Format, Record, Style, TextError, plausibility};
use notes::{Note, Notes};

/// So much is kept of the words that name rules.
const MOST_WORDS_IN_BYTES: usize = 4096;

struct Held {
    format: Format,
    entry: Entry,
    /// The words on its line.
    beside: String,
}

pub struct Leftovers<'a> {
    pub sink: Sink<'a>,
    /// What stands above the next row or puzzle.
    pub preamble: Preamble,
    /// Whether the last puzzle had a line of text above it.
    pub last_had_prose: bool,
    held: Option<Held>,
    /// The rules for the held puzzle, or if there is none, for the next.
    notes: Notes,
    /// In this text, rules stand above their puzzles.
    notes_come_first: bool,
    /// The lines that name a rule, above the held puzzle and below it.
    words_above: String,
    words_below: String,
    /// What to say if the text turns out to hold no puzzle.
    suspicion: Option<TextError>,
}

impl<'a> Leftovers<'a> {
    pub fn new(sink: Sink<'a>) -> Self {
        Self {
            sink,
            preamble: Preamble::default(),
            last_had_prose: false,
            held: None,
            notes: Notes::default(),
            notes_come_first: false,
            words_above: String::new(),
            words_below: String::new(),
            suspicion: None,
        }
    }

    fn is_at_start(&self) -> bool {
        self.sink.is_empty && self.held.is_none()
    }

    /// Whether a bare puzzle right below the last would be handed over as it is.
    pub fn is_plain_list(&self) -> bool {
        !self.last_had_prose
            && self.words_above.is_empty()
            && self.words_below.is_empty()
            && self.notes.is_empty()
    }

    /// Takes a puzzle, with what stood above it.
    pub fn put(
        &mut self,
        format: Format,
        mut record: Result<Record>,
        style: Style,
        line: usize,
        preamble: Preamble,
    ) {
        self.last_had_prose = preamble.prose.is_some() || preamble.after_code;
        if let Ok(Err(error)) = record.as_mut().map(|it| overlap::settle(it, self.sink.options)) {
            record = Err(error);
        }
        if let Ok(record) = &mut record {
            if preamble.is_solution && !self.is_at_start() && record.is_full() {
                return;
            }
            // A comment above a list of one-line puzzles is about the list.
            if record.title.is_none() && (preamble.prose.is_some() || style != Style::Line) {
                record.title = preamble.title;
            }
        }
        let own = record.as_ref().ok().filter(|_| format != Format::Link);
        if own.and_then(maps::in_place_of_puzzle).is_some_and(|map| self.offer_map(&map)) {
            return;
        }
        let map_above = own.and_then(|record| self.take_map_for(record));
        self.release();
        // A heading that a puzzle needed holds for the whole list below it.
        if preamble.after_gap || !self.words_below.is_empty() {
            self.words_above = std::mem::take(&mut self.words_below);
        }
        let mut entry =
            Entry { record, style, line, after_gap: preamble.after_gap, alphabet: None };
        self.sink.admit(format, &mut entry);
        self.held = Some(Held { format, entry, beside: preamble.beside });
        if let Some(map) = map_above {
            self.offer_map(&map);
        }
        if !self.notes.is_empty() {
            self.notes_come_first = true;
            self.release();
        }
    }

    /// Hands over the held puzzle, as nothing more can be added to it.
    #[inline]
    pub fn release(&mut self) {
        let Some(Held { format, mut entry, beside }) = self.held.take() else { return };
        let notes = std::mem::take(&mut self.notes);
        if let Ok(record) = &mut entry.record {
            match self.complete(record, notes, format, &beside) {
                Ok(()) => self.words_above.clear(),
                Err(error) => entry.record = Err(error),
            }
        }
        self.sink.put(format, entry);
    }

    /// Gives a puzzle its rules, and checks that none is missing and that it is whole.
    fn complete(
        &self,
        record: &mut Record,
        notes: Notes,
        format: Format,
        beside: &str,
    ) -> Result<()> {
        let options = self.sink.options;
        let words = [self.words_above.as_str(), &self.words_below].concat();
        notes.apply(record, !words.is_empty())?;
        if format == Format::Line {
            plausibility::check_length(record, options)?;
        }
        // A link that has rules is taken to have them all.
        if format == Format::Link && record.rules().is_some() {
            return Ok(());
        }
        plausibility::check_words(record, words.trim_end(), options)?;
        plausibility::check_words(record, beside, options)
    }

    /// Takes a line about the puzzles around it, which may name a rule.
    pub fn mind(&mut self, words: &str) {
        if self.words_below.len() < MOST_WORDS_IN_BYTES && plausibility::names_rule(words) {
            self.words_below.extend([words.trim(), "\n"]);
        }
    }

    /// The held puzzle, if its rules can still be given.
    pub fn open_record(&self) -> Option<&Record> {
        let held = self.held.as_ref().filter(|held| held.format != Format::Link)?;
        held.entry.record.as_ref().ok()
    }

    pub fn has_cage_map(&self) -> bool {
        self.notes.has_cage_map()
    }

    /// Whether rules that come now would be for the next puzzle.
    pub fn expects_notes(&self) -> bool {
        self.held.is_none() && (self.sink.is_empty || self.notes_come_first)
    }

    /// Takes a line of rules.
    pub fn note(&mut self, note: Note, line: usize) {
        if self.held.is_none() && !self.expects_notes() {
            return self.sink.refuse(unsupported!("rules-without-puzzle"), line);
        }
        self.notes.add(note, line);
    }

    /// Takes a grid of labels if it is a map, of the held puzzle.
    pub fn offer_map(&mut self, labels: &[u8]) -> bool {
        let size = self.open_record().map(|record| record.puzzle.size().square());
        let Some(size) = size.filter(|&size| maps::is_map(labels, size)) else { return false };
        self.notes.add_map(labels, size)
    }

    /// What is held as a puzzle, if it is the map of the one that has come now.
    fn take_map_for(&mut self, next: &Record) -> Option<Vec<u8>> {
        let is_like =
            |held: &&Record| held.puzzle.size() == next.puzzle.size() && next.rules().is_none();
        let map = maps::in_place_of_puzzle(self.open_record().filter(is_like)?)?;
        let is_sound = self.notes.is_empty()
            && maps::in_place_of_puzzle(next).is_none()
            && maps::with_regions(next.clone(), &map).is_ok();
        self.held.take_if(|_| is_sound).map(|_| map)
    }

    /// Turns the held puzzle into an error.
    pub fn spoil(&mut self, error: TextError) {
        if let Some(held) = self.held.as_mut().filter(|held| held.entry.record.is_ok()) {
            held.entry.record = Err(error);
        }
    }

    /// Keeps what stood above lines that turned out to be no rows.
    pub fn hand_down(&mut self, mut above: Preamble) {
        above.absorb(std::mem::take(&mut self.preamble));
        self.preamble = above;
    }

    /// Notes a line that may be all that is left of a puzzle.
    pub fn suspect(&mut self, error: TextError) {
        if self.is_at_start() {
            self.suspicion.get_or_insert(error);
        }
    }

    pub fn finish(mut self) {
        self.release();
        if let Some(line) = self.notes.line() {
            self.sink.refuse(unsupported!("rules-without-puzzle"), line);
        } else if let Some(error) = self.suspicion.filter(|_| self.sink.is_empty) {
            self.sink.refuse(error, 1);
        }
    }
}
