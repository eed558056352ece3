//! The tables and examples of docs/techniques.md.

use crate::support::manual::Manual;
use crate::support::oracle::grid;
use crate::support::steps::*;
use ninefold::format::parse_rules;
use ninefold::logic::{self, Family, Placement, Position, Technique};
use ninefold::{Size, Solver};

/// From a list such as `2 in r6c2, 4 in r1c1`.
fn read_list(list: &str) -> Vec<Placement> {
    let items = list.split(", ").map(str::as_bytes);
    items.map(|it| placement(it[0] - b'0', it[6] - b'0', it[8] - b'0')).collect()
}

fn read_position(example: &str) -> Position {
    let mut lines = example.lines();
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

#[test]
fn the_manual_has_a_true_example_of_every_classic_technique() {
    let mut manual = Manual::open("techniques");
    let mut solver = Solver::new();
    for &technique in Technique::ALL[1..].iter().filter(|it| it.family() == Family::Classic) {
        let (name, position) = (technique.name(), read_position(manual.example(technique)));
        assert_eq!(logic::mistakes(&mut solver, &position), Ok(Default::default()), "{name}");
        if manual.row(technique).contains("hints only") {
            let hint = logic::hint(&mut solver, &position).unwrap().unwrap();
            assert_eq!(hint.technique, technique, "an easier step hides it");
        }
        let steps = logic::find_steps(&mut solver, &position, technique).unwrap();
        let solution = solution_of(&position);
        steps.iter().for_each(|step| assert_sound(&position, &solution, step));
        manual.assert_quotes(technique, &steps);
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
