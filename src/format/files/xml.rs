//! OpenSudoku's XML: `<game data="…"/>` within `<opensudoku>`.

use crate::format::encoding::decode;
use crate::format::error::{Quoted, Result, bad_text, unsupported};
use crate::format::input::{Input, MAX_LINE_BYTES};
use crate::format::sink::Sink;
use crate::format::{Format, Options, TextError};
use crate::model::Size;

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
    let mut in_root = false;
    let classic = Options { size: Some(Size::CLASSIC), ..sink.options.clone() };
    while !sink.stopped {
        while next(input)? != b'<' {}
        let line = input.line;
        let tag = read_tag(input)?;
        let name = tag.split(|&byte| byte <= b' ').next().unwrap_or_default();
        // What follows a namespace's prefix.
        let local = name.rsplit(|&byte| byte == b':').next().unwrap_or_default();
        match local.strip_prefix(b"/").unwrap_or(local) {
            _ if matches!(name, [b'?' | b'!', ..]) => {}
            b"opensudoku" if !in_root => in_root = true,
            b"opensudoku" | b"opensudoku/" => break,
            _ if !in_root => {
                let root = decode(name);
                return Err(unsupported!(
                    "found XML with the root {}; the only XML that is read is OpenSudoku's",
                    Quoted(&root)
                ));
            }
            b"game" | b"game/" | b"sudoku" if !name.starts_with(b"/") => {
                let record = match attribute(&tag, b"data") {
                    Some(data) if data.starts_with(b"version") => {
                        Err(unsupported!("found a game in progress; export it as a puzzle"))
                    }
                    Some(data) => (sink.read_nested)(data, &classic),
                    None => Err(bad_text!("found a game without its \"data\" attribute")),
                };
                sink.put_record(Format::OpenSudoku, record, line);
            }
            _ => {}
        }
    }
    Ok(())
}

fn next(input: &mut Input) -> Result<u8> {
    input.take().ok_or_else(|| bad_text!("the XML ends early; expected </opensudoku>"))
}

/// What stands between `<` and its `>`.
fn read_tag(input: &mut Input) -> Result<Vec<u8>> {
    let mut tag = Vec::new();
    let mut quote = None;
    loop {
        let byte = next(input)?;
        let ends = if tag.starts_with(b"!--") {
            tag.ends_with(b"--")
        } else if tag.starts_with(b"![CDATA[") {
            tag.ends_with(b"]]")
        } else if byte == b'<' && !tag.starts_with(b"!") {
            return Err(bad_text!("found \"<\" within a tag; expected the tag to be closed first"));
        } else {
            if matches!(byte, b'"' | b'\'') && quote.is_none_or(|open| open == byte) {
                quote = quote.xor(Some(byte));
            }
            quote.is_none()
        };
        if ends && byte == b'>' {
            return Ok(tag);
        }
        if tag.len() == MAX_LINE_BYTES {
            return Err(TextError::too_large("a tag", MAX_LINE_BYTES, "bytes"));
        }
        tag.push(byte);
    }
}

fn attribute<'a>(mut tag: &'a [u8], name: &[u8]) -> Option<&'a [u8]> {
    loop {
        let open = tag.iter().position(|byte| matches!(byte, b'"' | b'\''))?;
        let length = tag[open + 1..].iter().position(|&byte| byte == tag[open])?;
        let before = tag[..open].trim_ascii_end().strip_suffix(b"=")?.trim_ascii_end();
        if before.strip_suffix(name).is_some_and(|rest| rest.last() <= Some(&b' ')) {
            return Some(&tag[open + 1..][..length]);
        }
        tag = &tag[open + length + 2..];
    }
}
