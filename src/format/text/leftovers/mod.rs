//! Stage 4: accounts for what is no puzzle: titles, captions, solutions and rules.
//!
//! A puzzle is held until the next one starts, because the lines below it may add to its rules.

pub mod notes;

use super::maps;
use super::preamble::Preamble;
use crate::format::error::{Result, unsupported};
use crate::format::sink::Sink;
use crate::format::{Entry, Format, Record, Style, TextError, plausibility};
use notes::{Note, Notes};

struct Held {
    format: Format,
    entry: Entry,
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
    /// The name of a rule in the words above or below the held puzzle, and in those since.
    mention: Option<String>,
    later_mention: Option<String>,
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
            mention: None,
            later_mention: None,
            suspicion: None,
        }
    }

    fn is_at_start(&self) -> bool {
        self.sink.is_empty && self.held.is_none()
    }

    /// Whether a bare puzzle right below the last would be handed over as it is.
    pub fn is_plain_list(&self) -> bool {
        !self.last_had_prose
            && self.mention.is_none()
            && self.later_mention.is_none()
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
        self.last_had_prose = preamble.prose.is_some();
        if let Ok(record) = &mut record {
            if preamble.is_solution && !self.is_at_start() && record.is_full() {
                return;
            }
            // A comment above a list of one-line puzzles is about the list.
            if record.title.is_none() && (self.last_had_prose || style != Style::Line) {
                record.title = preamble.title;
            }
        }
        let is_new_heading = preamble.after_gap;
        let later = self.later_mention.clone();
        self.release();
        // A heading holds for the whole list below it.
        if is_new_heading || later.is_some() {
            (self.mention, self.later_mention) = (later, None);
        }
        let entry = Entry { record, style, line, after_gap: preamble.after_gap, alphabet: None };
        self.held = Some(Held { format, entry });
        if !self.notes.is_empty() {
            self.notes_come_first = true;
            self.release();
        }
    }

    /// Hands over the held puzzle, as nothing more can be added to it.
    #[inline]
    pub fn release(&mut self) {
        let Some(Held { format, mut entry }) = self.held.take() else { return };
        let notes = std::mem::take(&mut self.notes);
        let mention = self.later_mention.as_ref().or(self.mention.as_ref());
        if let Ok(record) = &mut entry.record {
            let options = self.sink.options;
            let outcome = notes.apply(record, mention.is_some()).and_then(|()| match format {
                Format::Link => Ok(()),
                _ if entry.style == Style::Line => plausibility::check_length(record, options)
                    .and_then(|()| {
                        plausibility::check_words(record, mention.map(String::as_str), options)
                    }),
                _ => plausibility::check_words(record, mention.map(String::as_str), options),
            });
            match outcome {
                Ok(()) => self.mention = None,
                Err(error) => entry.record = Err(error),
            }
        }
        self.sink.put(format, entry);
    }

    /// Takes words about the puzzles around them, which may name a rule.
    pub fn mind(&mut self, words: &[u8]) {
        if self.later_mention.is_none() {
            self.later_mention = plausibility::rule_named_in(words);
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
        let size = self.open_record().map(|record| record.puzzle.size());
        let Some(size) = size.filter(|&size| maps::is_map(labels, size)) else { return false };
        self.notes.add_map(labels, size)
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
