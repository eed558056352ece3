//! A sentence as words, with one spelling for what people write in several ways.

use crate::format::rule_names::is_form_of;

/// What joins the next word, with or without a hyphen.
const PREFIXES: [&str; 2] = ["non", "anti"];

struct Word<'a> {
    written: &'a str,
    /// In lower case, and with `cannot` for "can't", "may not" and the like.
    plain: String,
}

pub struct Sentence<'a>(Vec<Word<'a>>);

impl<'a> Sentence<'a> {
    pub fn all_of(text: &'a str) -> impl Iterator<Item = Self> {
        text.split(['.', ';', '!', '\n']).map(Self::new)
    }

    fn new(text: &'a str) -> Self {
        let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
        let mut words: Vec<Word> = Vec::new();
        for written in text.split(is_separator).filter(|word| !word.is_empty()) {
            let plain = written.to_ascii_lowercase();
            if let Some(last) = words.last_mut()
                && let Some(plain) = joined(&last.plain, &plain)
            {
                let written = &text[offset(last.written)..offset(written) + written.len()];
                *last = Word { written, plain };
            } else {
                words.push(Word { written, plain });
            }
        }
        Self(words)
    }

    /// Each word as it was written, and in its plain spelling.
    pub fn words(&self) -> impl Iterator<Item = (&'a str, &str)> {
        self.0.iter().map(|word| (word.written, word.plain.as_str()))
    }

    /// The first word of the first of these phrases that it has, as written. The phrases have
    /// spaces between them and `-` between their words, and each word may be in the plural.
    pub fn find(&self, phrases: &str) -> Option<&'a str> {
        phrases.split(' ').find_map(|phrase| {
            let is_phrase = |run: &&[Word]| {
                phrase.split('-').zip(*run).all(|(wanted, word)| is_form_of(&word.plain, wanted))
            };
            self.0.windows(phrase.split('-').count()).find(is_phrase).map(|run| run[0].written)
        })
    }

    pub fn has(&self, phrases: &str) -> bool {
        self.find(phrases).is_some()
    }
}

/// A way to say something. The lists are as [`Sentence::find`] takes them.
#[derive(Clone, Copy)]
pub struct Cue {
    /// A sentence has something from each of these lists.
    has: &'static [&'static str],
    /// And nothing from this one.
    lacks: &'static str,
}

pub const fn cue(has: &'static [&'static str]) -> Cue {
    Cue { has, lacks: "" }
}

impl Cue {
    pub const fn unless(self, lacks: &'static str) -> Self {
        Self { lacks, ..self }
    }

    pub fn is_in(&self, sentence: &Sentence) -> bool {
        let is_excused = || !self.lacks.is_empty() && sentence.has(self.lacks);
        self.has.iter().all(|phrases| sentence.has(phrases)) && !is_excused()
    }
}

/// Signs such as `<`, and the brackets of data, are words: they can state a rule. Emoji cannot.
fn is_separator(c: char) -> bool {
    match c {
        '<' | '>' | '=' | '[' | ']' | '{' | '}' => false,
        '\u{2010}'..='\u{206f}' | '\u{2600}'..='\u{27bf}' | '\u{1f300}'.. => true,
        '\u{a0}' | '\u{fe0f}' | '×' => true,
        _ => c.is_ascii() && !c.is_ascii_alphanumeric(),
    }
}

fn joined(first: &str, second: &str) -> Option<String> {
    match (first, second) {
        ("can" | "may" | "must" | "mustn", "not" | "t" | "never") => Some("cannot".into()),
        (_, "t") if first.ends_with('n') => Some("not".into()),
        _ => PREFIXES.contains(&first).then(|| format!("{first}{second}")),
    }
}
