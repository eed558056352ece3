//! The share links of Ninefold's page, on any host. docs/page.md gives the format.
//!
//! `www/storage/link.ts` writes them, and reads a player's notes and colours too, for which a
//! record has no place. A test holds the two readers to the same puzzles.

use base64ct::{Base64UrlUnpadded, Encoding};

use super::address::unescape;
use super::payload::base36;
use crate::format::encoding::decode;
use crate::format::error::{Result, bad_text, unsupported};
use crate::format::marks::{self, Mark};
use crate::format::plain::{find, number, words};
use crate::format::{Record, parse_rules};
use crate::model::{DigitSet, Size};
use crate::rules::Rules;

/// The fields that each version adds, from version 1.
const FIELDS: [&[u8]; 3] = [b"vtpemsc", b"nrj", b"qokfhg"];

/// The layers whose cells hold one number, and those whose cells hold a set of digits.
const DIGIT_LAYERS: &[u8] = b"jpeofc";
const MASK_LAYERS: &[u8] = b"qmskhg";

const START: &[u8] = b"#v=";

/// Whether a text starts as the fragment of a link does: with a version and a field.
pub fn starts(text: &[u8]) -> bool {
    let Some(rest) = text.strip_prefix(START) else { return false };
    let figures = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let fields = &rest[figures..];
    let fields = fields.strip_prefix(b"&amp;").or_else(|| fields.strip_prefix(b"&"));
    figures > 0 && matches!(fields, Some([b'a'..=b'z', b'=', ..]))
}

/// The puzzle, if this is such a link.
pub fn read(link: &[u8]) -> Option<Result<Record>> {
    let fragment = Some(&link[find(link, b"#")?..]).filter(|fragment| starts(fragment))?;
    // Sites add their tracking after a `?`, or in fields with longer names than ours.
    let fragment = &fragment[1..find(fragment, b"?").unwrap_or(fragment.len())];
    let fields = words(fragment, b"&").into_iter().filter_map(|field| match field {
        [key, b'=', value @ ..] => Some((*key, value)),
        [key] => Some((*key, &field[1..])),
        _ => None,
    });
    Some(Fields(fields.collect()).read())
}

struct Fields<'a>(Vec<(u8, &'a [u8])>);

impl Fields<'_> {
    fn get(&self, key: u8) -> Option<&[u8]> {
        self.0.iter().find(|field| field.0 == key).map(|field| field.1)
    }

    fn read(&self) -> Result<Record> {
        let version = self.version()?;
        let side = if version == 1 { Some(9) } else { self.get(b'n').and_then(number) };
        let size = side.and_then(Size::new).ok_or_else(|| bad_text!("own-link-size"))?;
        let rules = (version > 1).then(|| self.rules_as_json()).transpose()?;
        let rules = rules.map(|json| parse_rules(size, &json)).transpose();
        // Where grids overlap, the layers hold nine digits however wide the square is.
        let size = rules.iter().flatten().next().map_or(size, Rules::size);
        // A link that was cut short is refused, even if only some notes are missing.
        for &key in DIGIT_LAYERS.iter().chain(MASK_LAYERS) {
            self.layer(key, size)?;
        }
        if self.get(b'j').is_some() {
            return Err(unsupported!("own-link-unfinished"));
        }
        let mut record = self.cells(size)?;
        if let Some(rules) = rules? {
            record.set_rules(rules)?;
        }
        record.title = self.get(b't').filter(|title| !title.is_empty()).map(form_text);
        Ok(record)
    }

    /// A field that the version does not have may be a rule, so it is as bad as a later version.
    fn version(&self) -> Result<usize> {
        let version = self.get(b'v').and_then(number).unwrap_or(usize::MAX);
        let known = FIELDS.get(..version).unwrap_or_default().concat();
        let is_known = self.0.iter().all(|(key, _)| known.contains(key));
        if is_known { Ok(version) } else { Err(unsupported!("own-link-newer")) }
    }

    fn rules_as_json(&self) -> Result<String> {
        let base64 = self.get(b'r').unwrap_or_default();
        let mut buffer = vec![0; base64.len()];
        let json = Base64UrlUnpadded::decode(base64, &mut buffer).ok().filter(|it| !it.is_empty());
        json.map(|json| decode(json).into_owned()).ok_or_else(|| bad_text!("own-link-rules"))
    }

    /// A number for each cell. Only the givens cannot be left out.
    fn layer(&self, key: u8, size: Size) -> Result<Vec<u32>> {
        let Some(text) = self.get(key).or((key == b'p').then_some(b"")) else {
            return Ok(vec![0; size.area()]);
        };
        let largest = match key {
            b'p' | b'e' | b'o' | b'j' => size.get() as u32,
            _ if MASK_LAYERS.contains(&key) => size.digits().bits(),
            _ => 35,
        };
        let width = largest.ilog(36) as usize + 1;
        let field = String::from(char::from(key));
        let (field, expected) = (field.as_str(), width * size.area());
        if text.len() != expected {
            return Err(bad_text!("own-link-length", field, count = text.len(), expected));
        }
        let read = |figures| Some(base36(figures)? as u32).filter(|&number| number <= largest);
        let cells = size.cells().zip(text.chunks(width));
        cells
            .map(|(cell, it)| read(it).ok_or_else(|| bad_text!("own-link-cell", field, cell)))
            .collect()
    }

    /// The givens, the player's digits, and the candidates that are clues.
    fn cells(&self, size: Size) -> Result<Record> {
        let (givens, entries) = (self.layer(b'p', size)?, self.layer(b'e', size)?);
        let mark = |(&given, &entry): (&u32, &u32)| match (given, entry) {
            (0, 0) => Mark::Blank,
            (0, _) => Mark::Entry(entry as u8),
            _ => Mark::Given(given as u8),
        };
        let mut record = marks::record_of(&Vec::from_iter(givens.iter().zip(&entries).map(mark)))?;
        let allowed = |(&given, clue): (&u32, u32)| match (given, clue) {
            (0, 1..) => DigitSet::from_bits(clue),
            _ => size.digits(),
        };
        let clues = Vec::from_iter(givens.iter().zip(self.layer(b'q', size)?).map(allowed));
        if clues.iter().any(|&clue| clue != size.digits()) {
            record.puzzle.set_candidates(Some(clues.into()));
        }
        Ok(record)
    }
}

/// Undoes the encoding of a form, in which `+` is a space.
fn form_text(text: &[u8]) -> String {
    let spaced: Vec<u8> = text.iter().map(|&byte| if byte == b'+' { b' ' } else { byte }).collect();
    decode(&unescape(&spaced)).into_owned()
}
