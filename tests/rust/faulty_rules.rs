//! The rules that `analyze` blames, and its repairs of sums, against the naive checker.

use crate::support::naive::Naive;
use crate::support::random::{Case, Dice, GLOBAL, LOCAL, MORE_LOCAL, allowed, puzzle};
use ninefold::{Diagnosis, FaultyRule, Limits, Solver, analyze};
use serde_json::{Value, json};

/// A key of the rules, and a place in its list if it has a list of objects.
type Place = (String, Option<usize>);

fn places(rules: &Value) -> Vec<Place> {
    let mut places = Vec::new();
    for (key, value) in rules.as_object().unwrap() {
        match value.as_array() {
            _ if key == "box" || key == "regions" => {}
            Some(items) if items.iter().all(Value::is_object) => {
                places.extend((0..items.len()).map(|index| (key.clone(), Some(index))));
            }
            _ => places.push((key.clone(), None)),
        }
    }
    places
}

fn place_of(faulty: &FaultyRule) -> Place {
    let table = serde_json::to_value(ninefold::report::rule_table()).unwrap();
    let rule = table.as_array().unwrap().iter().find(|rule| rule["name"] == faulty.rule).unwrap();
    (rule["key"].as_str().unwrap().to_owned(), faulty.index)
}

fn keeping(rules: &Value, is_kept: impl Fn(&Place) -> bool) -> Value {
    let mut rest = rules.clone();
    for (key, index) in places(rules).into_iter().rev().filter(|place| !is_kept(place)) {
        match index {
            Some(index) => drop(rest[&key].as_array_mut().unwrap().remove(index)),
            None => drop(rest.as_object_mut().unwrap().remove(&key)),
        }
    }
    rest
}

#[test]
fn the_rules_at_fault_and_the_sums_that_mend_them_are_exact() {
    let (mut dice, mut solver) = (Dice::new(12), Solver::new());
    let (mut single, mut together, mut mended) = (0, 0, 0);
    for _ in 0..600 {
        let keys = [dice.pick(&GLOBAL), dice.pick(&[&LOCAL[..], &MORE_LOCAL].concat()), "cages"];
        let givens = dice.below(6);
        let Case { mut rules, puzzle: intended, .. } = dice.case(4, &keys, givens);
        for _ in 0..=dice.below(2) {
            let cage = dice.below(rules["cages"].as_array().unwrap().len());
            rules["cages"][cage]["sum"] = json!(1 + dice.below(12));
        }
        let typed = puzzle(intended.givens().as_bytes(), &rules);
        let count = |rules: &Value| Naive::new(4, rules).solutions(&allowed(&typed), 2).len();
        let analysis = analyze(&mut solver, &typed).unwrap();
        let mut blamed = Vec::from_iter(analysis.faulty_rules.iter().map(place_of));
        blamed.sort();
        if count(&rules) > 0 {
            assert_eq!((blamed.len(), analysis.sum_repairs.len()), (0, 0), "{rules}");
            continue;
        }

        let mut enough = places(&rules);
        enough.retain(|place| count(&keeping(&rules, |other| other != place)) > 0);
        if enough.is_empty() && analysis.diagnosis == (Diagnosis::Unsolvable { core: vec![] }) {
            let less = |left_out: Option<&Place>| {
                count(&keeping(&rules, |place| blamed.contains(place) && Some(place) != left_out))
            };
            assert_eq!(less(None), 0, "{rules}");
            assert!(blamed.iter().all(|place| less(Some(place)) > 0), "{rules}");
            together += 1;
        } else {
            assert_eq!(blamed, enough, "{rules}");
            single += usize::from(!enough.is_empty());
        }

        let cages = rules["cages"].as_array().unwrap().iter().enumerate();
        let summed = cages.filter(|(_, cage)| cage["sum"].is_number());
        let mut sums = Vec::from_iter(summed.flat_map(|it| (1..=10).map(move |sum| (it.0, sum))));
        sums.retain(|&(index, sum)| {
            let mut changed = rules.clone();
            changed["cages"][index]["sum"] = json!(sum);
            count(&changed) == 1
        });
        let mut listed = Vec::from_iter(analysis.sum_repairs.iter().map(|it| (it.index, it.sum)));
        listed.sort();
        assert_eq!(listed, sums, "{rules}");
        mended += usize::from(!sums.is_empty());
    }
    assert!(single.min(together).min(mended) >= 20, "{single}, {together} and {mended}");
}

#[test]
fn a_sign_under_a_negative_rule_hides_no_other_fault() {
    // Without the V, the givens would break the negative rule.
    let rules = json!({
        "cages": [{ "cells": [40, 41], "sum": 18 }],
        "pairs": [{ "cells": [0, 1], "kind": "v" }],
        "negativeXV": "v",
        "sums": [{ "cells": [80], "sum": 9 }],
    });
    let mut givens = [0; 81];
    givens[..2].copy_from_slice(&[1, 4]);
    let analysis = analyze(&mut Solver::new(), &puzzle(&givens, &rules)).unwrap();
    let blamed = Vec::from_iter(analysis.faulty_rules.iter().map(place_of));
    assert_eq!(blamed, [("cages".to_owned(), Some(0))]);
}

#[test]
fn a_rule_is_named_by_its_place() {
    let message =
        |rules: Value| analyze(&mut Solver::new(), &puzzle(&[0; 81], &rules)).unwrap().message;
    let cages =
        json!({ "cages": [{ "cells": [0, 1], "sum": 3 }, { "cells": [41, 40], "sum": 18 }] });
    assert!(message(cages).ends_with(" Check the cage of 18 at r5c5."));
    let lines = json!({ "thermos": [{ "cells": [3, 4] }], "palindromes": [{ "cells": [3, 13] }], "antiKing": true });
    assert!(message(lines).ends_with(" Check the palindrome at r1c4."));
    let parity = json!({ "even": [3], "odd": [3] });
    assert!(message(parity).ends_with(" Check the even rule and the odd rule."));
}

#[test]
fn limits_that_run_out_among_the_rules_leave_the_verdict() {
    let typed = puzzle(&[0; 81], &json!({ "cages": [{ "cells": [0, 1], "sum": 18 }] }));
    let mut solver = Solver::new();
    solver.check(&typed).unwrap();
    solver.set_limits(Limits { timeout: None, max_work: Some(solver.work()) });
    let analysis = analyze(&mut solver, &typed).unwrap();
    assert_eq!((analysis.status(), analysis.faulty_rules.len()), ("unsolvable", 0));
}

#[test]
fn one_fault_is_found_among_a_thousand_rules() {
    let mut pairs = vec![json!({ "cells": [40, 41], "kind": "greater" }); 1000];
    pairs[700] = json!({ "cells": [41, 40], "kind": "greater" });
    let analysis = analyze(&mut Solver::new(), &puzzle(&[0; 81], &json!({ "pairs": pairs })));
    let blamed = Vec::from_iter(analysis.unwrap().faulty_rules.iter().map(place_of));
    assert_eq!(blamed, [("pairs".to_owned(), Some(700))]);
}
