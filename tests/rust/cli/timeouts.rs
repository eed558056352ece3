//! `--timeout`. Each search here is endless, or has a limit that ends before its first step.

use super::{HARD, HARD_SOLUTION, ninefold, objects};

const AT_ONCE: &str = "--timeout=1e-9";

#[test]
fn a_puzzle_that_runs_out_spares_the_others() {
    let input = format!("{}\n88{}\n{HARD}\n", ".".repeat(81), &HARD[2..]);
    let (out, errors, status) = ninefold(&["count", "-t1", "-lnone", "--timeout", "0.5"], input);
    assert_eq!((out.as_str(), status), ("timeout\n0\n1\n", 3));
    assert_eq!(errors, "ninefold: standard input: line 1: the search ran out of time\n");
}

#[test]
fn every_command_that_searches_obeys_it() {
    for command in ["solve", "count", "check", "explain", "rate", "generate"] {
        let (out, errors, status) = ninefold(&[command, AT_ONCE], HARD);
        assert_eq!((out.as_str(), status), ("timeout\n", 3), "{command}");
        assert!(errors.contains(if command == "generate" { "seed" } else { "line 1" }), "{errors}");
        let object = &objects(&[command, AT_ONCE, "--json"], HARD.into())[0];
        assert!(object["status"] == "timeout" && object["code"] == "timeout", "{object}");
    }
}

#[test]
fn bad_input_outranks_it() {
    assert_eq!(ninefold(&[AT_ONCE], format!("{HARD}\n{}\n", &HARD[1..])).2, 2);
}

#[test]
fn an_ample_limit_changes_nothing() {
    assert_eq!(ninefold(&["--timeout", "1e9"], HARD).0.trim_end(), HARD_SOLUTION);
}

#[test]
fn only_a_positive_number_is_a_limit() {
    for value in ["0", "-1", "5s", "NaN", "inf", "1e99", "0,5", ""] {
        let (out, errors, status) = ninefold(&["--timeout", value], "");
        assert!(out.is_empty() && errors.contains("number of seconds") && status == 2, "{errors}");
    }
}
