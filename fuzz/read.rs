//! Gives the readers any bytes. They must not panic, and must keep the promises below.

#![no_main]

use std::ops::ControlFlow;

use libfuzzer_sys::fuzz_target;
use ninefold::Size;
use ninefold::format::{self, Alphabet, Entry, Options, Style};

/// The last byte of the input picks the options.
fn options(choice: u8) -> Options {
    let mut options = Options::default();
    match choice {
        4..=9 => options.size = Size::new(choice.into()),
        16 => options.alphabet = Alphabet::new("0123456789ABCDEF").ok(),
        17 => options.alphabet = Alphabet::new("一二三四五六七八九").ok(),
        18 => options.ignore_description = true,
        _ => {}
    }
    options
}

fn read_in_pieces(text: &[u8], options: &Options) -> Vec<Entry> {
    let (mut pieces, mut entries) = (text.chunks(61), Vec::new());
    let mut source = |buffer: &mut Vec<u8>| pieces.next().map(|it| buffer.extend(it)).is_some();
    format::read(&mut source, options, &mut |entry| {
        entries.push(entry);
        ControlFlow::Continue(())
    });
    entries
}

fuzz_target!(|text: &[u8]| {
    let options = options(text.last().copied().unwrap_or(0));
    let entries = format::parse(text, &options);
    assert_eq!(entries, read_in_pieces(text, &options), "how a text arrives makes no difference");

    let lines = 1 + text.iter().filter(|byte| b"\r\n".contains(byte)).count();
    for entry in entries {
        match entry.record {
            Err(error) => {
                assert!((1..=lines).contains(&error.line), "an error has its line: {error}");
                assert!(!error.cause.contains(char::is_control), "an error is plain: {error}");
            }
            Ok(record) => {
                let json = Style::Json.write(&record).expect("JSON holds any puzzle");
                let back = format::parse_one(&json, &Options::default()).expect(&json);
                assert_eq!(Style::Json.write(&back), Ok(json), "what is written is read back");
            }
        }
    }
});
