//! HTML as the lines that a browser shows. The cells of a table's row make one line, with tabs.

use crate::format::encoding::decode;
use crate::format::input::MAX_LINE_BYTES;
use crate::format::plain::{find, rank};

/// Tags that show a line to be HTML.
const SIGNS: &str = "html head body table tbody tr td div p pre code br h1 h2 h3";
/// Tags before and after which a line ends.
const BLOCKS: &str = "table tr caption div p pre br hr li title h1 h2 h3 h4 h5 h6";
/// Tags up to whose end the text is HTML.
const DOCUMENTS: &str = "html table";
/// Tags whose content is not shown.
const HIDDEN: &str = "script style";

const SMALL_CLASSES: [&str; 4] = ["note", "pencil", "candidate", "sum"];

const ENTITIES: [(&str, &str); 6] = [
    ("&nbsp;", " "),
    ("&#160;", " "),
    ("&amp;", "&"),
    ("&quot;", "\""),
    ("&gt;", ">"),
    ("&middot;", "."),
];

/// Whether a line has a common tag of HTML.
pub fn is_in(line: &[u8]) -> bool {
    let is_sign = |tag: &[u8]| {
        rank(name_of(tag), SIGNS).is_some() && (tag.contains(&b'>') || tag.contains(&b'='))
    };
    let is_doctype =
        |tag: &[u8]| tag.get(..13).is_some_and(|it| it.eq_ignore_ascii_case(b"!doctype html"));
    let is_other_xml = find(line, b"<opensudoku").is_some();
    !is_other_xml
        && line.split(|&byte| byte == b'<').skip(1).any(|tag| is_sign(tag) || is_doctype(tag))
}

fn name_of(tag: &[u8]) -> &[u8] {
    let tag = tag.strip_prefix(b"/").unwrap_or(tag);
    &tag[..tag.iter().position(|byte| b" \t\n/>".contains(byte)).unwrap_or(tag.len())]
}

fn attribute<'a>(tag: &'a [u8], name: &str) -> Option<&'a [u8]> {
    let value = &tag[find(tag, name.as_bytes())? + name.len()..];
    match value {
        [quote @ (b'"' | b'\''), rest @ ..] => rest.split(|byte| byte == quote).next(),
        _ => value.split(|byte| b" /".contains(byte)).next(),
    }
}

/// Takes the source byte by byte, as a tag or a row may span lines.
#[derive(Default)]
pub struct Html {
    shown: Vec<u8>,
    /// What has come of an open tag, without its `<`.
    tag: Option<Vec<u8>>,
    /// How many cells the open row has, if one is open.
    cells: Option<usize>,
    is_hidden: bool,
    /// The name of an open tag that makes its text small.
    small: Option<Vec<u8>>,
    /// How many of [`DOCUMENTS`] are open.
    depth: usize,
    /// The line of the source has had a tag, so that it is no empty line even if it shows nothing.
    has_markup: bool,
}

impl Html {
    /// Gives a line when this byte completes one.
    pub fn push(&mut self, byte: u8) -> Option<Vec<u8>> {
        match (&mut self.tag, byte) {
            (Some(tag), b'>') if !tag.starts_with(b"!--") || tag.ends_with(b"--") => {
                let tag = self.tag.take()?;
                self.has_markup = true;
                return self.apply(&tag);
            }
            // In a script, this sign is mostly "less than".
            (Some(tag), b'<') if self.is_hidden => tag.clear(),
            (Some(tag), _) => push_bounded(tag, if byte == b'\n' { b' ' } else { byte }),
            (None, b'<') => self.tag = Some(Vec::new()),
            _ if self.is_hidden => {}
            _ if self.cells.is_some() && byte.is_ascii_whitespace() => {
                push_bounded(&mut self.shown, b' ')
            }
            (None, b'\n') if !std::mem::take(&mut self.has_markup) => {
                return Some(self.end_line().unwrap_or_default());
            }
            (None, b'\n') => return self.end_line(),
            // A small digit may be a pencil mark or the sum of a cage, and must not pass for a given.
            _ if self.small.is_some() && self.cells.is_some() => {
                [b'(', byte, b')'].into_iter().for_each(|byte| push_bounded(&mut self.shown, byte));
            }
            _ => push_bounded(&mut self.shown, byte),
        }
        None
    }

    fn apply(&mut self, tag: &[u8]) -> Option<Vec<u8>> {
        let (name, opens) = (name_of(tag), !tag.starts_with(b"/"));
        let is = |names| rank(name, names).is_some();
        if is(DOCUMENTS) && !self.is_hidden {
            self.depth = if opens { self.depth + 1 } else { self.depth.saturating_sub(1) };
        }
        self.small.take_if(|small| is("td th tr") || (!opens && small == name));
        let class = attribute(tag, " class=").unwrap_or_default();
        if opens
            && (is("small sup sub")
                || SMALL_CLASSES.iter().any(|it| find(class, it.as_bytes()).is_some()))
        {
            self.small.get_or_insert_with(|| name.into());
        }
        if is(HIDDEN) {
            self.is_hidden = opens;
        } else if self.is_hidden {
        } else if is("tr table") || (is(BLOCKS) && self.cells.is_none()) {
            let line = self.end_line();
            self.cells = (opens && is("tr")).then_some(0);
            // One table's rows do not run on into the next.
            return line.or_else(|| is("table").then(Vec::new));
        } else if is("code") && !self.shown.is_empty() && self.cells.is_none() {
            // Code stands apart from the punctuation around it.
            push_bounded(&mut self.shown, b' ');
        } else if is("td th") && opens {
            let cells = self.cells.get_or_insert(0);
            if *cells > 0 {
                push_bounded(&mut self.shown, b'\t');
            }
            *cells += 1;
        } else if let Some(value) =
            attribute(tag, " value=").filter(|_| is("input") && self.cells.is_some())
        {
            value.iter().for_each(|&byte| push_bounded(&mut self.shown, byte));
        } else if let Some(address) = attribute(tag, " href=").filter(|_| is("a")) {
            [b" ", address, b" "]
                .concat()
                .into_iter()
                .for_each(|byte| push_bounded(&mut self.shown, byte));
        }
        None
    }

    /// Whether no tag, table or page is open.
    pub const fn is_closed(&self) -> bool {
        self.tag.is_none() && self.cells.is_none() && self.depth == 0 && !self.is_hidden
    }

    /// What is left of the line, unless it shows nothing.
    pub fn end_line(&mut self) -> Option<Vec<u8>> {
        let mut line = std::mem::take(&mut self.shown);
        if line.contains(&b'&') {
            let text = decode(&line).into_owned();
            line = ENTITIES.iter().fold(text, |text, (entity, c)| text.replace(entity, c)).into();
        }
        line.iter().any(|&byte| byte != b' ').then_some(line)
    }
}

/// One byte past the limit is kept, so that the line is refused.
fn push_bounded(text: &mut Vec<u8>, byte: u8) {
    if text.len() <= MAX_LINE_BYTES {
        text.push(byte);
    }
}
