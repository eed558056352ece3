//! OpenSudoku's XML: `<game data="…"/>` within `<opensudoku>`.

use std::io::{self, BufRead, Read};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use quick_xml::parser::{ElementParser, Parser};

use crate::format::Record;
use crate::format::encoding::decode;
use crate::format::error::{Quoted, Result, bad_text, unsupported};
use crate::format::input::{Input, MAX_LINE_BYTES};
use crate::format::sink::Sink;
use crate::format::sites::{link, opensudoku};
use crate::format::{Format, Options, TextError};
use crate::model::Size;

/// The app has written both.
const ROOTS: [&str; 2] = ["opensudoku", "opensudoku2"];
const DATA_KEYS: [&str; 2] = ["data", "cells_data"];

pub fn starts(line: &[u8]) -> bool {
    let line = line.trim_ascii_start();
    [&b"<?xml"[..], b"<opensudoku", b"<!--", b"<!DOCTYPE"].iter().any(|tag| line.starts_with(tag))
}

pub fn read(input: &mut Input, sink: &mut Sink) {
    if let Err(error) = read_games(input, sink) {
        sink.refuse(error, input.line);
        input.close();
    }
}

fn read_games(input: &mut Input, sink: &mut Sink) -> Result<()> {
    let classic = Options { size: Some(Size::CLASSIC), ..sink.options.clone() };
    let (mut buffer, mut in_root) = (Vec::new(), false);
    while !sink.stopped {
        while input.peek().ok_or_else(ends_early)? != b'<' {
            input.take();
        }
        // A declaration says nothing that matters here, and need not be well formed.
        if input.peek_at(1) == Some(b'?') {
            Markup::new(input).skip_as_element()?;
            continue;
        }
        let line = input.line;
        let tag = match read_tag(input, &mut buffer)? {
            Some(Event::Start(tag)) if ROOTS.contains(&tag.local_name().as_ref()) && !in_root => {
                in_root = true;
                continue;
            }
            Some(Event::End(tag)) if ROOTS.contains(&tag.local_name().as_ref()) => break,
            Some(Event::Start(tag) | Event::Empty(tag)) => tag,
            _ => continue,
        };
        match tag.local_name().as_ref() {
            name if ROOTS.contains(&name) => break,
            _ if !in_root => {
                return Err(unsupported!("xml-other-root", root = Quoted(tag.name().as_ref())));
            }
            "puzzle" if data_of(&tag).is_none() => {}
            "game" | "sudoku" | "puzzle" => {
                let record = read_game(&tag, &|data| (sink.read_nested)(data, &classic));
                sink.put_record(Format::OpenSudoku, record, line);
            }
            _ => {}
        }
    }
    Ok(())
}

fn read_game(tag: &BytesStart, read: &dyn Fn(&[u8]) -> Result<Record>) -> Result<Record> {
    let data = data_of(tag).ok_or_else(|| bad_text!("xml-no-data"))?;
    opensudoku::read(&data).unwrap_or_else(|| read(&data))
}

fn data_of(tag: &BytesStart) -> Option<Vec<u8>> {
    let mut attributes = tag.attributes();
    let data =
        attributes.with_checks(false).flatten().find(|it| DATA_KEYS.contains(&it.key.as_ref()));
    data.map(|data| link::without_markup(data.value.as_bytes()))
}

fn ends_early() -> TextError {
    bad_text!("xml-ends-early")
}

/// The tag or comment that starts here. Markup that `quick_xml` does not know is `None`.
fn read_tag<'a>(input: &mut Input, buffer: &'a mut Vec<u8>) -> Result<Option<Event<'a>>> {
    let mut reader = Reader::from_reader(Markup::new(input));
    reader.config_mut().allow_unmatched_ends = true;
    buffer.clear();
    let event = reader.read_event_into(buffer).ok();
    reader.into_inner().error.map_or(Ok(event), Err)
}

/// One tag as UTF-8, in pieces that end where it might. So nothing after it leaves the input.
struct Markup<'a, 'b> {
    input: &'a mut Input<'b>,
    text: Vec<u8>,
    used: usize,
    error: Option<TextError>,
}

impl<'a, 'b> Markup<'a, 'b> {
    const fn new(input: &'a mut Input<'b>) -> Self {
        Self { input, text: Vec::new(), used: 0, error: None }
    }

    fn skip_as_element(mut self) -> Result<()> {
        let mut parser = ElementParser::default();
        while parser.feed(&self.text[self.used..]).is_none() {
            self.used = self.text.len();
            self.read_piece()?;
        }
        Ok(())
    }

    fn read_piece(&mut self) -> Result<()> {
        while self.text[self.used..].last() != Some(&b'>') {
            let byte = self.input.take().ok_or_else(ends_early)?;
            if byte == b'<' && !self.text.is_empty() && !self.text.starts_with(b"<!") {
                return Err(bad_text!("xml-unclosed-tag"));
            }
            if self.text.len() > MAX_LINE_BYTES {
                return Err(TextError::too_large("too-long-tag", MAX_LINE_BYTES));
            }
            self.text.push(byte);
        }
        let raw = self.text.split_off(self.used);
        self.text.extend(decode(&raw).bytes());
        Ok(())
    }
}

impl BufRead for Markup<'_, '_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.used == self.text.len() && self.error.is_none() {
            self.error = self.read_piece().err();
        }
        Ok(if self.error.is_none() { &self.text[self.used..] } else { &[] })
    }

    fn consume(&mut self, count: usize) {
        self.used += count;
    }
}

impl Read for Markup<'_, '_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?.read(out).inspect(|&count| self.consume(count))
    }
}
