//! The tables and examples of docs/techniques.md.
//!
//! After a change of wording, `NINEFOLD_REFRESH=1 cargo test --test rust logic_manual` rewrites the
//! quotations.

use std::{env, fs};

use crate::support::oracle::grid;
use crate::support::steps::*;
use ninefold::format::parse_rules;
use ninefold::logic::{self, Family, Placement, Position, Step, Technique};
use ninefold::{Size, Solver};

const MANUAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/techniques.md");
const LINE_WIDTH: usize = 100;

/// From a list such as `2 in r6c2, 4 in r1c1`.
fn read_list(list: &str) -> Vec<Placement> {
    let items = list.split(", ").map(str::as_bytes);
    items.map(|it| placement(it[0] - b'0', it[6] - b'0', it[8] - b'0')).collect()
}

/// The position in the first block of code.
fn read_position(section: &str) -> Position {
    let block = section.lines().skip_while(|line| !line.starts_with("```")).skip(1);
    let mut lines = block.take_while(|line| !line.starts_with("```"));
    let mut position = Position::from(grid(lines.next().unwrap()));
    for line in lines {
        match line.split_once(' ').expect(line) {
            ("rules", rules) => position.rules = parse_rules(Size::CLASSIC, rules).unwrap(),
            ("entered", list) => position = position.after(&read_list(list), &[]).unwrap(),
            ("less", list) => position = position.after(&[], &read_list(list)).unwrap(),
            _ => panic!("{line}"),
        }
    }
    position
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

#[test]
fn the_manual_has_a_true_example_of_every_classic_technique() {
    let mut manual = fs::read_to_string(MANUAL).unwrap();
    let mut solver = Solver::new();
    for &technique in Technique::ALL[1..].iter().filter(|it| it.family() == Family::Classic) {
        let (id, name, tenths) = (technique.id(), technique.name(), technique.tenths());
        let row = manual.lines().find(|line| line.contains(&format!("| `{id}` "))).expect(id);
        let rating = format!("| {}.{}", tenths / 10, tenths % 10);
        assert!(row.contains(name) && row.contains(&rating), "{row}");

        let (before, section) = manual.split_at(manual.find(&format!("### {name}\n")).expect(name));
        let (position, quoted) = (read_position(section), quotation_in(section));
        assert_eq!(logic::mistakes(&mut solver, &position), Ok(Default::default()), "{name}");
        if row.contains("hints only") {
            let hint = logic::hint(&mut solver, &position).unwrap().unwrap();
            assert_eq!(hint.technique, technique, "an easier step hides it");
        }
        let steps = logic::find_steps(&mut solver, &position, technique).unwrap();
        let solution = solution_of(&position);
        steps.iter().for_each(|step| assert_sound(&position, &solution, step));
        if steps.iter().any(|step| quote(step) == quoted) {
            continue;
        }
        let simplest = steps.iter().min_by_key(|step| (step.tenths, step.text.len())).expect(name);
        assert!(env::var_os("NINEFOLD_REFRESH").is_some(), "{name} says:\n{}", quote(simplest));
        manual = format!("{before}{}", section.replacen(quoted, &quote(simplest), 1));
        fs::write(MANUAL, &manual).unwrap();
    }
}

#[test]
fn every_technique_is_defined_in_one_sentence() {
    for technique in Technique::ALL {
        let definition = technique.definition();
        let is_sentence = definition.ends_with('.') && !definition.contains(". ");
        assert!(is_sentence && definition.split(' ').count() > 5, "{definition}");
    }
}
