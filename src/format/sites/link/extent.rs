//! Where a link starts and ends, among the words and the markup of a line.
//!
//! A line may have any number of links, so nothing here looks beyond the start of the next one.

use std::ops::Range;

use super::address::{entity, unescape};
use super::{lz_string, own, sudoku_coach, sudokuwiki, version_b};
use crate::format::cells::characters::FOREIGN;
use crate::format::marks::{is_blank, is_cell};
use crate::format::plain::{self, words};
use crate::format::sites::iss;
use crate::format::sites::notation::solo;
use crate::model::CELLS;

/// How the data of a link starts, where it is pasted first on a line and without the rest.
const BARE_STARTS: [&str; 4] = ["fpuz", "scf", "N4Ig", "S9B"];
/// How lz-string packs the start of any JSON object.
const PACKED_JSON: &[u8] = b"N4Ig";
/// SudokuPad's objects may be shortened, and then only the brace is sure.
const PAD_STARTS: [&str; 2] = ["sclN4", "ctcN4"];

/// What no link has in it, save those that [`widened`] knows.
const ENDS: &[u8] = b" \t\"<>,;|";
/// What may stand right before a link, as well as those.
const OPENERS: &[u8] = b"([{'`*";
/// What a sentence or its markup may put right after a link.
const PUNCTUATION: &[u8] = &[b'.', b'!', b'?', b':', b'*', b'\'', b'\\', FOREIGN];

/// The first link of a line. If its label in Markdown or HTML is an address too, the range covers
/// both, so that the label is not taken for a second puzzle.
pub fn find(line: &[u8]) -> Option<Range<usize>> {
    let first = address(line)?;
    let rest = &line[first.end..];
    let second = |at: usize| address(&rest[at..]).filter(|link| link.start == 0);
    let twin_end = if let Some(at) = rest.iter().take(4).position(|&byte| byte == b']') {
        rest[at..].starts_with(b"](").then(|| second(at + 2)).flatten().map(|it| at + 2 + it.end)
    } else if rest.starts_with(b"\"") && line[..first.start].ends_with(b"href=\"") {
        let tag_end = rest.iter().take(200).position(|&byte| byte == b'>');
        tag_end.and_then(|at| Some(at + 1 + second(at + 1)?.end))
    } else {
        None
    };
    Some(first.start..first.end + twin_end.unwrap_or(0))
}

/// The link alone, out of a range that [`find`] gave.
pub fn without_label(link: &[u8]) -> &[u8] {
    let link = &link[..plain::find(link, b"\"").unwrap_or(link.len())];
    plain::find(link, b"](").map_or(link, |at| &link[at + 2..])
}

fn address(line: &[u8]) -> Option<Range<usize>> {
    let margin =
        line.iter().take_while(|it| b" \t\"<".contains(it) || OPENERS.contains(it)).count();
    let is_bare = BARE_STARTS.iter().any(|start| line[margin..].starts_with(start.as_bytes()));
    let start = if is_bare {
        margin
    } else {
        word_start(line, (0..line.len()).find(|&at| is_sign(line, at))?)
    };
    let quote = match line[..start].last() {
        Some(b'{') => Some(b'}'),
        opener => opener.copied().filter(|byte| b"'`".contains(byte)),
    };
    let rest = &line[start..];
    let word = length(rest, &|at| ENDS.contains(&rest[at]) || Some(rest[at]) == quote);
    let link = widened(rest, word, quote);
    let has_title_last = is_titled_pad(link)
        || (start == 0 && words(link, b"&").last().is_some_and(|it| it.starts_with(b"t=")));
    let length = if has_title_last { link.len() } else { without_punctuation(link) };
    Some(start..start + length.max(1))
}

/// Whether something at this place shows that its word is a link, with or without a scheme.
fn is_sign(line: &[u8], at: usize) -> bool {
    let rest = &line[at..];
    let has = |signs: &[&str]| signs.iter().any(|sign| rest.starts_with(sign.as_bytes()));
    match rest[0] {
        b'.' => {
            matches!(rest, [_, b'a'..=b'z', ..])
                && has(&[".app/", ".coach/", ".com/", ".org/", ".io/"])
        }
        b':' | b'?' => has(&["://", "?bd="]),
        b'#' => own::starts(rest),
        b'N' if rest.starts_with(PACKED_JSON) => rest.get(4).is_some_and(u8::is_ascii_alphanumeric),
        b's' | b'c' if has(&PAD_STARTS) => true,
        b'S' if sudoku_coach::starts(rest) => true,
        b'w' if rest.starts_with(b"www.") => true,
        b'A'..=b'Z' | b'a'..=b'z' if at == 0 || is_before_link(line, at - 1) => {
            let word = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
            version_b::is_one(&rest[..word])
        }
        _ => false,
    }
}

fn is_before_link(line: &[u8], at: usize) -> bool {
    let opens = OPENERS.contains(&line[at]) || matches!(line[at], b')' | b']' | FOREIGN);
    let is_word_next = line.get(at + 1).is_some_and(|it| it.is_ascii_alphanumeric() || *it == b'#');
    ENDS.contains(&line[at]) || (opens && is_word_next)
}

fn word_start(line: &[u8], sign: usize) -> usize {
    (0..sign).rfind(|&at| is_before_link(line, at)).map_or(0, |at| at + 1)
}

/// How far a link goes: to an end, or to a bracket that it has not opened.
fn length(text: &[u8], is_end: &dyn Fn(usize) -> bool) -> usize {
    let (mut at, mut depth) = (0, 0);
    while at < text.len() {
        match (text[at], entity(&text[at..])) {
            (_, Some((b'"' | b'<' | b'>' | b'\'' | b' ', _))) => break,
            (_, Some((_, length))) => at += length - 1,
            (b')' | b']', _) if depth == 0 => break,
            (b')' | b']', _) => depth -= 1,
            (b'(' | b'[', _) => depth += 1,
            _ if is_end(at) => break,
            _ => {}
        }
        at += 1;
    }
    at
}

/// Some sites' links go on after their first `word`, past a space or a comma.
fn widened(text: &[u8], word: usize, quote: Option<u8>) -> &[u8] {
    let link = &text[..word];
    let has = |part: &[u8]| plain::find(link, part);
    let word_end = |from: usize| {
        from + length(&text[from..], &|at| {
            ENDS.contains(&text[from + at]) || Some(text[from + at]) == quote
        })
    };
    // Up to the next link, or to the markup that closes this one.
    let reach = || {
        let is_next_link = |at: usize| at > word && is_sign(text, at);
        let end =
            length(text, &|at| text[at] == b'"' || Some(text[at]) == quote || is_next_link(at));
        let has_next = end < text.len() && is_next_link(end);
        &text[..if has_next { word_start(text, end).max(word) } else { end }]
    };
    let pad_data = PAD_STARTS.iter().find_map(|start| Some(has(start.as_bytes())? + "scl".len()));
    let data = pad_data.into_iter().chain(has(PACKED_JSON)).min();
    if is_titled_pad(link) {
        // SudokuPad's titles are often pasted with their spaces, and rules may follow them.
        let link = reach();
        link[..plain::find(link, b">").unwrap_or(link.len()).max(word)].trim_ascii_end()
    } else if has(b"?q=").or(has(b"&q=")).is_some() && has(b"/").is_some() {
        // So are the constraints of Interactive Sudoku Solver.
        let all = words(reach(), b" \t<>,;|");
        let last = all.iter().rfind(|word| iss::starts(word) || word.contains(&b'~'));
        let end = last.map_or(0, |last| last.as_ptr_range().end.addr() - text.as_ptr().addr());
        &text[..end.max(word)]
    } else if let Some(data) = data.filter(|at| at + PACKED_JSON.len() < word) {
        // A plus that passed through a form comes back as a space. Only the data knows its end.
        let used = (text.get(word) == Some(&b' ')).then(|| packed_length(&reach()[data..]));
        &text[..used.flatten().map_or(word, |used| word_end((data + used).max(word)))]
    } else {
        let commas = match has(b"solo.html#") {
            Some(at) => solo::commas(&link[at + b"solo.html#".len()..]),
            None => usize::from(sudokuwiki::has_cage_colours(link)),
        };
        let past_comma =
            |end, _| if text.get(end) == Some(&b',') { word_end(end + 1) } else { end };
        &text[..(0..commas).fold(word, past_comma)]
    }
}

/// Whether it is SudokuPad's `scf` with a title or an author.
fn is_titled_pad(link: &[u8]) -> bool {
    plain::find(link, b"scf").is_some_and(|at| {
        link[at..].windows(2).any(|pair| pair[0] == b'*' && pair[1].is_ascii_alphabetic())
    })
}

/// How much of a text is the packed data that it starts with, which may be percent-encoded.
fn packed_length(text: &[u8]) -> Option<usize> {
    let symbols = lz_string::length(&unescape(text))?;
    let skip_symbol = |at: usize, _| at + if text.get(at) == Some(&b'%') { 3 } else { 1 };
    Some((0..symbols).fold(0, skip_symbol).min(text.len()))
}

/// The length of a link without the punctuation after it. A blank that ends 81 cells stays.
fn without_punctuation(link: &[u8]) -> usize {
    // Markdown's emphasis has an underscore at both ends, and Solo's ids may end in one.
    let is_punctuation =
        |byte: &u8| PUNCTUATION.contains(byte) || (*byte == b'_' && link[0] == b'_');
    let end = link.iter().rposition(|byte| !is_punctuation(byte)).map_or(0, |at| at + 1);
    if link[..end].ends_with(b"/") {
        return link.len();
    }
    let cells =
        &link[link[..end].iter().rposition(|&it| !is_cell(it) || it == b'?').map_or(0, |at| at + 1)
            ..end];
    let Some(&blank) = link.get(end).filter(|&&byte| is_blank(byte)) else { return end };
    let blanks = link[end..].iter().take_while(|&&byte| byte == blank).count();
    // Dots after cells whose blanks are zeros are a full stop, or show that the link was cut short.
    let is_own_blank = cells.contains(&blank) || !cells.iter().any(|&byte| is_blank(byte));
    match cells.len() + blanks {
        count if !is_own_blank || count <= CELLS / 2 => end,
        count if count == CELLS + 1 => end + blanks - 1,
        _ => end + blanks,
    }
}
