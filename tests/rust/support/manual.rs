//! The steps that the manuals of the techniques quote.
//!
//! After a change of wording, `NINEFOLD_REFRESH=1 cargo test --test rust the_manual` rewrites them.

use std::{env, fs};

use ninefold::logic::{Step, Technique};

const LINE_WIDTH: usize = 100;

pub struct Manual {
    path: String,
    text: String,
}

impl Manual {
    pub fn open(name: &str) -> Self {
        let path = format!("{}/docs/{name}.md", env!("CARGO_MANIFEST_DIR"));
        Self { text: fs::read_to_string(&path).unwrap(), path }
    }

    /// The technique's row of a table, which must have its name and rating.
    pub fn row(&self, technique: Technique) -> &str {
        let (id, tenths) = (technique.id(), technique.tenths());
        let row = self.text.lines().find(|line| line.contains(&format!("| `{id}` "))).expect(id);
        let rating = format!("| {}.{}", tenths / 10, tenths % 10);
        assert!(row.contains(technique.name()) && row.contains(&rating), "{row}");
        row
    }

    fn start(&self, technique: Technique) -> usize {
        let heading = format!("### {}\n", technique.name());
        self.text.find(&heading).expect(&heading)
    }

    /// The lines of the first block of code under the technique's heading.
    pub fn example(&self, technique: Technique) -> &str {
        let block = self.text[self.start(technique)..].split("```").nth(1).unwrap();
        block.split_once('\n').unwrap().1
    }

    /// Checks that the technique's quotation is that of one of these steps.
    pub fn assert_quotes(&mut self, technique: Technique, steps: &[Step]) {
        let (name, (before, section)) =
            (technique.name(), self.text.split_at(self.start(technique)));
        let quoted = quotation_in(section);
        if steps.iter().any(|step| quote(step) == quoted) {
            return;
        }
        let simplest = steps.iter().min_by_key(|step| (step.tenths, step.text.len())).expect(name);
        assert!(env::var_os("NINEFOLD_REFRESH").is_some(), "{name} says:\n{}", quote(simplest));
        self.text = format!("{before}{}", section.replacen(quoted, &quote(simplest), 1));
        fs::write(&self.path, &self.text).unwrap();
    }
}

/// The first quotation, as it is written.
fn quotation_in(section: &str) -> &str {
    let rest = &section[section.find("\n> ").unwrap() + 1..];
    rest.split("\n\n").next().unwrap().trim_end()
}

fn quote(step: &Step) -> String {
    let mut lines = vec![String::from(">")];
    for word in step.text.split(' ') {
        if lines.last().unwrap().chars().count() + 1 + word.chars().count() > LINE_WIDTH {
            lines.push(">".into());
        }
        *lines.last_mut().unwrap() += &format!(" {word}");
    }
    lines.join("\n")
}
