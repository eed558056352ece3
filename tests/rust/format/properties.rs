//! What holds for any puzzle and any text.

use ninefold::Size;
use std::ops::ControlFlow;

use crate::support::texts::*;
use ninefold::format::{self, Entry, Options, Record, Style, parse};
use ninefold::{DigitSet, Grid, Puzzle};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Any digits at all, with whole rows blank or rising more often than chance would have it.
fn grids() -> impl Strategy<Value = Grid> {
    let row = prop_oneof![
        2 => Just(vec![0; 9]),
        1 => Just((1..=9).collect()),
        1 => vec(1..=9_u8, 9),
        4 => vec(prop_oneof![Just(0), 0..=9_u8], 9),
    ];
    let any = vec(row, 9).prop_map(|rows| Grid::from_bytes(&rows.concat()).unwrap());
    prop_oneof![1 => Just(Grid::empty(Size::CLASSIC)), 20 => any]
}

fn pencilled() -> impl Strategy<Value = Record> {
    let bits = prop_oneof![0..512_u32, Just(0), Just(16), Just(511), Just(7)];
    (grids(), vec(bits, 81)).prop_map(|(grid, bits)| {
        Puzzle::from(grid)
            .with_candidates(Vec::from_iter(bits.into_iter().map(DigitSet::from_bits)))
            .into()
    })
}

fn in_pieces(text: &[u8], size: usize) -> Vec<Entry> {
    let (mut pieces, mut entries) = (text.chunks(size), Vec::new());
    let mut source = |buffer: &mut Vec<u8>| pieces.next().map(|it| buffer.extend(it)).is_some();
    format::read(&mut source, &Options::default(), &mut |entry| {
        entries.push(entry);
        ControlFlow::Continue(())
    });
    entries
}

fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), select(b"\n\r\t ,;|\"'[]{}<>#-.019x%\\/*~=".to_vec())];
    let edits = vec((any::<Index>(), 0..4_usize, vec(byte, 0..3)), 1..6);
    (vec(select(layouts(SPARSE)), 1..3), edits).prop_map(|(texts, edits)| {
        let mut text = texts.join("\n").into_bytes();
        for (at, length, bytes) in edits {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + length), bytes);
        }
        text
    })
}

fn jumbled() -> impl Strategy<Value = Vec<u8>> {
    let parts = [
        "\n",
        "\n\n",
        "\r",
        " ",
        "\t",
        ",",
        "|",
        "\"",
        "[",
        "]",
        "{",
        "}",
        ":",
        "#",
        "…",
        "é",
        "\u{feff}",
        "9",
        "1 2 3 4 5 6 7 8 9\n",
        ",,,,,,,,\n",
        "---------\n",
        "0 0 1 0 0 0 0 0 0\n",
        "1234\n",
        "Title\n",
        "puzzle",
        "\"grid\":",
        "[Puzzle]\n",
        "<opensudoku>",
        "<game data='",
        "https://",
        "sudokupad.app/",
        "scf",
        "*t",
        "?load=",
        "N4Ig",
        "?q=.~R1C1_",
        "%",
        "(",
        ")",
        "\\u",
        P,
        SOLUTION,
        &P[..40],
    ];
    vec(select(parts.to_vec()), 0..60).prop_map(|parts| parts.concat().into_bytes())
}

proptest! {
    #![proptest_config(crate::support::oracle::seeded(1500))]

    #[test]
    fn each_style_is_read_back(grids in vec(grids(), 1..4), style in select(Style::ALL.to_vec())) {
        let texts: Vec<_> = grids.iter().map(|&grid| style.write(&grid.into()).unwrap()).collect();
        let entries = parse(texts.join("\n\n"), &Options::default());
        let records: Vec<_> = entries.into_iter().map(|entry| entry.record).collect();
        prop_assert_eq!(records, grids.iter().map(|&grid| Ok(grid.into())).collect::<Vec<_>>());
    }

    #[test]
    fn candidates_are_read_back_or_never_written(record in pencilled()) {
        let open = |it: &Record| Size::CLASSIC.cells().map(|cell| it.candidate_bits(cell)).collect::<Vec<_>>();
        for style in Style::ALL {
            let holds = matches!(style, Style::Json | Style::Candidates) || !record.has_candidates();
            let text = style.write(&record);
            prop_assert_eq!(text.is_ok(), holds);
            if let Ok(text) = text {
                let back = one(&text);
                prop_assert_eq!(back.puzzle.givens(), record.puzzle.givens());
                prop_assert_eq!(open(&back), open(&record));
            }
        }
    }

    #[test]
    fn a_title_stays_a_title(title in prop_oneof![".{1,30}", Just(format!("a\n{P}"))], entries in grids()) {
        let mut titled = record(P);
        titled.title = Some(title);
        prop_assert_eq!(read(Style::Sdk.write(&titled).unwrap()), [P]);
        titled.entries = Some(Box::new(entries));
        prop_assert_eq!(one(&Style::Json.write(&titled).unwrap()), titled);
    }

    #[test]
    fn a_lost_or_added_cell_is_never_read(
        style in select(Style::ALL.to_vec()),
        place: Index,
        add: bool,
    ) {
        let mut text = write(P, style);
        let cells: Vec<_> = text.match_indices(|c| "0123456789.,".contains(c)).map(|it| it.0).collect();
        let at = *place.get(&cells);
        let is_comma = text.as_bytes()[at] == b',';
        // In these, a digit more or less is another valid cell.
        prop_assume!(style != Style::Candidates && (style == Style::Csv) == is_comma);
        if add { text.insert(at, text.as_bytes()[at] as char) } else { text.replace_range(at..=at, "") }
        let found = read(&text);
        let is_harmless = found == [P];
        let is_blanked_json = style == Style::Json && !add;
        prop_assert!(is_harmless || is_blanked_json || found.iter().all(|it| it.starts_with("line")), "{}", text);
        prop_assert!(!found.is_empty());
    }
}

proptest! {
    #![proptest_config(crate::support::oracle::seeded(8000))]

    #[test]
    fn any_text_gives_the_same_entries_however_it_arrives(
        text in prop_oneof![damaged(), jumbled(), vec(any::<u8>(), 0..200)],
        size in 1..100_usize,
    ) {
        let entries = parse(&text, &Options::default());
        prop_assert_eq!(&entries, &in_pieces(&text, size));
        let lines = 1 + text.iter().filter(|byte| b"\r\n".contains(byte)).count();
        for error in entries.iter().filter_map(|entry| entry.record.as_ref().err()) {
            prop_assert!((1..=lines).contains(&error.line), "{}", error);
            prop_assert!(error.cause.len() < 300 && !error.cause.contains(char::is_control), "{}", error);
        }
    }
}
