//! Streams puzzles from a file or from standard input.

use std::collections::VecDeque;
use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use ninefold::format::{Entry, MAX_LINE_BYTES, Reader};

/// A file, or standard input. It displays as its name.
pub struct Source<'a>(Option<&'a Path>);

impl<'a> Source<'a> {
    pub fn new(path: &'a Path) -> Self {
        Self((path != "-").then_some(path))
    }

    /// The puzzles in order. A failure to read is the last item.
    pub fn entries(&self) -> impl Iterator<Item = io::Result<Entry>> {
        let mut ready = VecDeque::new();
        let mut input = self.open().map_err(|error| ready.push_back(Err(error))).ok();
        let mut reader = Reader::default();
        let mut line = Vec::new();
        std::iter::from_fn(move || {
            while ready.is_empty() {
                let emit = |entry| ready.push_back(Ok(entry));
                match read_line(input.as_mut()?, &mut line) {
                    Ok(true) => reader.push(&String::from_utf8_lossy(&line), emit),
                    ended => {
                        reader.finish(emit);
                        ready.extend(ended.err().map(Err));
                        input = None;
                    }
                }
            }
            ready.pop_front()
        })
    }

    fn open(&self) -> io::Result<Box<dyn BufRead>> {
        Ok(match self.0 {
            Some(path) => Box::new(BufReader::new(File::open(path)?)),
            None => Box::new(io::stdin().lock()),
        })
    }
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(path) => path.display().fmt(f),
            None => f.write_str("standard input"),
        }
    }
}

/// Reads a line, keeping of a huge one only enough for the reader to refuse it.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    let read = input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', line)?;
    if line.pop_if(|last| *last == b'\n').is_none() && read > MAX_LINE_BYTES {
        input.skip_until(b'\n')?;
    }
    Ok(read > 0)
}
