//! What a line of words is: a title, a caption, the header of a table, or a puzzle that went wrong.

use super::Leftovers;
use crate::format::cells::characters::Text;
use crate::format::error::{Quoted, bad_text};
use crate::format::plain::{rank, trim, words};
use crate::format::text::find::prose;
use crate::format::text::find::table::Header;
use crate::format::{Format, TextError, plausibility};

/// A longer word is data, and so are further words.
const LONGEST_WORD: usize = 32;
const MOST_WORDS: usize = 200;

/// What the line above was.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Above {
    Puzzle,
    Row,
    /// So many lines of words that each seem to hold a row of cells.
    HiddenRows(usize),
    Other,
}

pub struct Words<'a> {
    text: &'a Text<'a>,
    content: &'a [u8],
    written: String,
    line: usize,
    above: Above,
    header: Option<Header>,
    announces_solution: bool,
    /// Counting this line.
    hidden_rows: usize,
}

impl<'a> Words<'a> {
    pub fn read(text: &'a Text, line: usize, above: Above) -> Self {
        let content = trim(text.plain(), b" \t");
        let announces_solution = rank(trim(content, b" :[]"), "solution solved answer").is_some();
        let hidden_rows = match above {
            _ if !prose::hides_row(content) => 0,
            Above::HiddenRows(count) => count + 1,
            _ => 1,
        };
        let (written, header) = (text.written(content), Header::read(content));
        Self { text, content, written, line, above, header, announces_solution, hidden_rows }
    }

    fn error(&self, id: &'static str) -> TextError {
        bad_text!(id, found = Quoted(&self.written)).at(self.line)
    }

    /// The error, if the words stand where a puzzle should. `table` is the last header above them.
    pub fn fault(&self, table: Option<&Header>, out: &Leftovers) -> Option<TextError> {
        let in_untitled_list = self.above == Above::Puzzle && !out.last_had_prose;
        let in_table = table.is_some_and(|header| header.is_shape_of(self.content));
        let is_expected = || {
            self.header.is_some()
                || self.announces_solution
                || prose::is_remark(self.content)
                || plausibility::names_rule(&self.written)
        };
        let is_stray = self.content.iter().any(|&byte| byte < b' ' && byte != b'\t')
            || out.sink.options.format == Some(Format::Line)
            || ((in_untitled_list || in_table) && !is_expected());
        if is_stray {
            return Some(self.error("stray-text"));
        }
        (self.hidden_rows == 9).then(|| self.error("rows-among-words"))
    }

    /// Puts the words where they belong, and says what they are to the next line.
    pub fn account(
        self,
        are_rows_settled: bool,
        table: &mut Option<Header>,
        out: &mut Leftovers,
    ) -> Above {
        out.suspect(self.error("not-a-puzzle"));
        out.mind(&self.written);
        let is_below_puzzle = matches!(self.above, Above::Puzzle | Above::Row) && are_rows_settled;
        let is_caption = is_below_puzzle && !out.last_had_prose && !self.announces_solution;
        if self.header.is_some() {
            *table = self.header;
        } else if is_caption && self.hidden_rows == 0 {
            return self.above;
        } else {
            let preamble = &mut out.preamble;
            preamble.is_solution = self.announces_solution;
            if preamble.prose.is_none() && !self.content.starts_with(b"sep=") {
                preamble.prose = Some(self.line);
                preamble.title = prose::title(self.text, self.content);
            }
        }
        if self.hidden_rows > 0 { Above::HiddenRows(self.hidden_rows) } else { Above::Other }
    }
}

/// Takes what follows the sign of a comment.
pub fn comment(text: &Text, comment: &[u8], out: &mut Leftovers) {
    out.mind(&text.written(comment));
    let title = &mut out.preamble.title;
    match comment {
        // SudoCue's tag for a description.
        [b'D', rest @ ..] if !rest.first().is_some_and(u8::is_ascii_lowercase) => {
            *title = Some(text.written(rest.trim_ascii())).filter(|title| !title.is_empty());
        }
        [b' ', ..] => *title = prose::title(text, comment),
        _ => {}
    }
}

/// The words of a line with puzzles or links, without those. They may name a rule.
pub fn beside_puzzles(text: &Text) -> String {
    if !text.plain().iter().any(u8::is_ascii_alphabetic) {
        return String::new();
    }
    let all = words(text.plain(), b" \t,;|\"()[]").into_iter();
    let short = all.filter(|word| word.len() < LONGEST_WORD).take(MOST_WORDS);
    Vec::from_iter(short.map(|word| text.written(word))).join(" ")
}
