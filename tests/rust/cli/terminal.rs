//! No character of the input that a terminal would obey reaches either stream.

use ninefold::format::{Options, parse_one};
use serde_json::json;

use super::{HARD, ninefold, objects};

const UNPRINTABLE: &str =
    "\u{7}\u{1b}\r\u{7f}\u{85}\u{9b}\u{61c}\u{200f}\u{2028}\u{2029}\u{202e}\u{2066}";

fn assert_printable(text: &str) {
    assert!(!text.contains(|c| UNPRINTABLE.contains(c)), "{text:?}");
}

fn assert_harmless(arguments: &[&str], input: &str) {
    let (out, errors, _) = ninefold(arguments, input);
    assert!(out.len() + errors.len() > 0);
    assert_printable(&(out + &errors));
}

#[test]
fn a_title_is_escaped_and_kept() {
    let title = format!("é{UNPRINTABLE}🙂");
    let input = json!({"grid": HARD, "title": title}).to_string();
    assert_harmless(&["convert", "-fsdk"], &input);
    for arguments in [["convert", "-fjson"], ["convert", "--json"], ["solve", "--json"]] {
        assert_harmless(&arguments, &input);
        assert_eq!(objects(&arguments, input.clone())[0]["title"], title);
    }
}

#[test]
fn errors_quote_the_input_harmlessly() {
    for c in UNPRINTABLE.chars() {
        let word = format!("a{c}b");
        let inputs = [
            json!({"grid": HARD, "rules": {&word: true}}).to_string(),
            json!({"grid": HARD, "rules": {"diagonals": word}}).to_string(),
            json!([[word]]).to_string(),
            format!("{}{c}x{}", &HARD[..40], &HARD[43..]),
        ];
        for input in inputs {
            assert_harmless(&["--json"], &input);
            assert_printable(&parse_one(&input, &Options::default()).unwrap_err().cause);
        }
    }
}

#[test]
fn names_of_files_and_bad_arguments_are_harmless() {
    let word = format!("a{UNPRINTABLE}b");
    let (flag, rules) = (format!("--{word}"), json!({&word: true}).to_string());
    let usages: [&[&str]; 6] = [
        &[&word],
        &[&flag],
        &["--format", &word],
        &["--alphabet", &word],
        &["generate", &word],
        &["generate", "--rules", &rules],
    ];
    usages.iter().for_each(|arguments| assert_harmless(arguments, ""));
}
