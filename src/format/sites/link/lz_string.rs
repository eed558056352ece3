//! Undoes lz-string's `compressToBase64`, up to a limit.

use std::ops::Range;

use crate::format::TextError;
use crate::format::error::{Result, bad_text};

/// In UTF-16 units. The most elaborate puzzles take a tenth of this.
pub const MAX_UNPACKED: usize = 1 << 20;

/// How many folded slashes are put back, how many are tried for each, and how far before the fault.
const MOST_FOLDS: usize = 8;
const MOST_SLASHES: usize = 8;
const FOLD_REACH: usize = 400;

/// How many characters may follow the end of whole data.
const MOST_PADDING: usize = 5;

/// Codes 0 and 1 announce a new character of 8 or 16 bits. Those from 3 name a phrase.
const END: usize = 2;

struct Bits<'a> {
    base64: &'a [u8],
    at: usize,
}

impl Bits<'_> {
    /// A number, lowest bit first.
    fn read(&mut self, width: u32) -> Result<usize> {
        let mut number = 0;
        for place in 0..width {
            let six = match self.base64.get(self.at / 6) {
                Some(&c @ b'A'..=b'Z') => c - b'A',
                Some(&c @ b'a'..=b'z') => c - b'a' + 26,
                Some(&c @ b'0'..=b'9') => c - b'0' + 52,
                // A plus that passed through a form comes back as a space.
                Some(b'+' | b' ') => 62,
                Some(b'/' | b'-') => 63,
                _ => return Err(damaged()),
            };
            number |= usize::from(six >> (5 - self.at % 6) & 1) << place;
            self.at += 1;
        }
        Ok(number)
    }
}

pub fn damaged() -> TextError {
    bad_text!("link-damaged")
}

/// The text as UTF-8.
///
/// Some chat programs fold `//` into `/`. The data then goes wrong soon after that slash, so each
/// slash shortly before a fault is doubled in turn, and the one that leads farthest is kept.
pub fn decompress(base64: &[u8]) -> Result<Vec<u8>> {
    let mut data = base64.to_vec();
    let mut best = attempt(&data);
    for _ in 0..MOST_FOLDS {
        let fault = best.1;
        if best.0 != Err(damaged()) || fault >= data.len() {
            break;
        }
        let slashes =
            (fault.saturating_sub(FOLD_REACH)..=fault).rev().filter(|&at| data[at] == b'/');
        let mut mended = None;
        for at in slashes.take(MOST_SLASHES) {
            let doubled = [&data[..at], b"/", &data[at..]].concat();
            let outcome = attempt(&doubled);
            let is_whole = outcome.0.is_ok() && doubled[outcome.1..].len() <= MOST_PADDING;
            if is_whole || (outcome.0.is_err() && outcome.1 > best.1 + 1 && best.0.is_err()) {
                (best, mended) = (outcome, Some(doubled));
            }
        }
        let Some(doubled) = mended else { break };
        data = doubled;
    }
    Ok(String::from_utf16_lossy(&best.0?).into())
}

/// The outcome, and how many characters were read.
fn attempt(base64: &[u8]) -> (Result<Vec<u16>>, usize) {
    let mut bits = Bits { base64, at: 0 };
    (unpack(&mut bits), bits.at / 6)
}

/// How many characters at the start of a text are packed data, if that is whole.
pub fn length(base64: &[u8]) -> Option<usize> {
    let mut bits = Bits { base64, at: 0 };
    unpack(&mut bits).ok().map(|_| bits.at.div_ceil(6))
}

fn unpack(bits: &mut Bits) -> Result<Vec<u16>> {
    let mut out: Vec<u16> = Vec::new();
    // Each phrase is a stretch of the output.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut previous = 0..0;
    loop {
        let start = out.len();
        // This is the previous phrase and the first character of the one to come.
        let grown = previous.start..start + 1;
        match bits.read((phrases.len() + END + 1).ilog2() + 1)? {
            END => break,
            code @ (0 | 1) => {
                out.push(bits.read(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            code => {
                let is_grown = code - END - 1 == phrases.len() && start > 0;
                let phrase = if is_grown { Some(&grown) } else { phrases.get(code - END - 1) };
                for at in phrase.ok_or_else(damaged)?.clone() {
                    out.push(out[at]);
                }
            }
        }
        if out.len() > MAX_UNPACKED {
            return Err(TextError::too_large("too-long-link", MAX_UNPACKED));
        }
        if start > 0 {
            phrases.push(grown);
        }
        previous = start..out.len();
    }
    Ok(out)
}
