//! The share links of Ninefold's page. tests/browser/links.test.js compares the page's own reader.

use crate::support::texts::*;
use ninefold::Size;
use ninefold::format::ErrorKind::{BadRules, BadText, Unsupported};
use serde_json::json;

/// `{"diagonals":true}` and `{"fog":true}`.
const DIAGONALS: &str = "eyJkaWFnb25hbHMiOnRydWV9";
const FOG: &str = "eyJmb2ciOnRydWV9";

const SMALL: &str = "1000000000000002";

#[test]
fn a_link_is_read_whole_on_any_host() {
    let (givens, entries) = (P.replace('.', "0"), format!("01{}", "0".repeat(79)));
    for host in ["", "https://example.org/killer/?a=b", "file:///site/index.html", "localhost:80/"]
    {
        let link = format!("{host}#v=1&p={givens}&e={entries}&t=Caf%C3%A9+%26+more&utm_x=1?si=2");
        let record = one(&link);
        assert_eq!(record.puzzle, one(P).puzzle);
        assert_eq!(record.entries.unwrap().as_bytes()[..3], [0, 1, 0]);
        assert_eq!(record.title.unwrap(), "Café & more");
    }
    assert_eq!(one(&format!("#v=1&p={givens}&t=Wait...")).title.unwrap(), "Wait...");
    assert_eq!(rules_of(&format!("#v=2&n=4&r={DIAGONALS}&p={SMALL}")), json!({"diagonals": true}));
}

#[test]
fn clues_are_candidates_and_notes_are_not() {
    let (masks, second) = ("0c00000000000000", Size::new(4).unwrap().cell(1).unwrap());
    assert_eq!(one(&format!("#v=3&n=4&r=e30&q={masks}&p={SMALL}")).candidate_bits(second), 0xc);
    assert!(one(&format!("#v=3&n=4&r=e30&p={SMALL}&m={masks}")).is_bare());
}

#[test]
fn a_link_is_never_read_with_a_part_missing() {
    for (fields, kind, cause) in [
        (format!("v=4&n=4&r=e30&p={SMALL}"), Unsupported, "newer version"),
        (format!("v=2&n=4&r=e30&p={SMALL}&z=1"), Unsupported, "newer version"),
        (format!("v=2&n=4&r=e30&j={SMALL}&p={SMALL}"), Unsupported, "not finished"),
        (format!("v=2&n=4&r={FOG}&p={SMALL}"), BadRules, "fog"),
        (format!("v=2&n=4&p={SMALL}"), BadText, "rules"),
        (format!("v=2&n=99&r=e30&p={SMALL}"), BadText, "size"),
        (format!("v=2&n=4&r=e30&p={SMALL}&m=00"), BadText, "expected 16"),
        (format!("v=2&n=4&r=e30&p=5{}", &SMALL[1..]), BadText, "r1c1"),
    ] {
        refused(format!("https://example.org/#{fields}"), kind, cause);
    }
    let link = format!("https://example.org/#v=2&n=4&r={DIAGONALS}&p={SMALL}");
    for end in link.find("&r").unwrap()..link.len() {
        refused(&link[..end], BadText, "cut short");
    }
}
