//! One puzzle in many layouts, and short ways to read them, for the tests of text.

use ninefold::format::{ErrorKind, Options, Record, Style, TextError, parse, parse_one};
use ninefold::{Grid, Puzzle, Solver};

use super::random::puzzle;

pub const P: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
pub const SOLUTION: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
/// Its first and fifth rows, and its last column, are blank.
pub const SPARSE: &str =
    "..........1..2.3..4..5...6...7..8.............9..1..2.3..4..5....6..7.8.2...9....";

pub fn record(cells: &str) -> Record {
    Puzzle::from(cells.parse::<Grid>().unwrap()).into()
}

pub fn write(cells: &str, style: Style) -> String {
    style.write(&record(cells)).unwrap() + "\n"
}

/// Nine lines, each made from its number and its cells with a separator between them.
pub fn rows(
    cells: &str,
    blank: &str,
    between: &str,
    line: impl Fn(usize, String) -> String,
) -> String {
    let cells: Vec<String> = cells.chars().map(|c| c.to_string().replace('.', blank)).collect();
    cells.chunks(9).zip(1..).map(|(row, number)| line(number, row.join(between)) + "\n").collect()
}

pub fn plain_rows(cells: &str, blank: &str, between: &str) -> String {
    rows(cells, blank, between, |_, row| row)
}

/// Each puzzle's givens, or `line N` for its error.
pub fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    let entries = parse(text, &Options::default()).into_iter();
    entries
        .map(|entry| match entry.record {
            Ok(record) => record.puzzle.givens().to_string(),
            Err(error) => format!("line {}", error.line),
        })
        .collect()
}

#[track_caller]
pub fn one(text: &str) -> Record {
    parse_one(text, &Options::default()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// The rules of a text's only puzzle.
#[track_caller]
pub fn rules_of(text: &str) -> serde_json::Value {
    one(text).puzzle.rules().to_string().parse().unwrap()
}

/// Asserts that a text gives no puzzle, and that its first error is this one.
#[track_caller]
pub fn refused(text: impl AsRef<[u8]>, kind: ErrorKind, cause: &str) -> TextError {
    let entries = parse(&text, &Options::default());
    let shown: String = String::from_utf8_lossy(text.as_ref()).chars().take(999).collect();
    assert!(
        !entries.is_empty() && entries.iter().all(|it| it.record.is_err()),
        "{entries:?}\n{shown}"
    );
    let error = entries[0].record.clone().unwrap_err();
    assert!(error.kind == kind && error.cause.contains(cause), "{error:?}\n{shown}");
    error
}

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// Texts that each hold this puzzle and no other.
pub fn layouts(p: &str) -> Vec<String> {
    let zeros = p.replace('.', "0");
    let grid = write(p, Style::Grid);
    let spread = |blank, between| {
        plain_rows(p, blank, between).trim_end_matches('\n').replace('\n', between)
    };
    let full_width =
        |c: char| if c == '\n' { c } else { char::from_u32(c as u32 + 0xfee0).unwrap() };
    let drawn = grid.replace('-', "─").replace('+', "┼").replace('|', "│").replace('.', "·");
    let mut texts = vec![
        zeros.clone(),
        format!("{p}  7.2"),
        format!("0a1b2c3d4e5f {zeros} 11.9"),
        format!("{p}\tPuzzle 12 of 2024"),
        format!("# 123456789\n\n{p} # rated 9"),
        format!("id,level,sudoku\n7,easy,{p}"),
        format!("quizzes,solutions\n{zeros},{SOLUTION}"),
        format!("\"solution\";\"puzzle\"\n\"{SOLUTION}\";\"{p}\""),
        format!("{p},https://example.org/source?id=5"),
        format!("=\"{zeros}\""),
        format!("{p}\nNumber of Givens: 21\nDifficulty: Expert\n"),
        spread("", ","),
        spread("0", " "),
        plain_rows(p, ".", "").trim().replace('\n', " "),
        plain_rows(p, ".", "").trim().replace('\n', "/"),
        plain_rows(p, "e", " "),
        plain_rows(p, "", ";"),
        plain_rows(p, "", "\t"),
        plain_rows(p, "0", "\t"),
        plain_rows(p, "0", ", "),
        plain_rows(p, "0", "\u{a0}"),
        plain_rows(p, ".", "").chars().map(full_width).collect(),
        plain_rows(p, ".", "").replace("...", "…"),
        plain_rows(p, "0", " ").replace('\n', "\n\n"),
        rows(p, "", "\",\"", |_, row| format!("\"{row}\"")),
        rows(p, "", ",", |_, row| format!("{row},,")),
        rows(p, " ", "|", |_, row| format!("|{row}|")),
        rows(p, "0", " ", |n, row| format!("{row}{}", if n % 3 == 0 { "\n" } else { "" })),
        rows(p, "0", " ", |n, row| format!("Row {n}: {row}")),
        rows(p, ".", "", |n, row| format!("{n} {row}")),
        rows(p, "0", ", ", |_, row| format!("[{row}],")),
        format!("    1 2 3 4 5 6 7 8 9\n{}", rows(p, ".", " ", |n, row| format!("{n} | {row}"))),
        format!(",0,1,2,3,4,5,6,7,8\n{}", rows(p, "0", ",", |n, row| format!("{},{row}", n - 1))),
        format!("A,B,C,D,E,F,G,H,I\n{}", plain_rows(p, "", ",")),
        format!("Grid 01\n{}", plain_rows(p, "0", "")),
        format!("1\n9\n{}", plain_rows(p, "0", " ")),
        format!("2024-01-15\n{}Rated 3 of 5", plain_rows(p, "0", " ")),
        format!("数独 第12問\n=========\n{}", plain_rows(p, "0", " ")),
        format!("[Puzzle]\n{}[State]\n{}", plain_rows(p, ".", ""), plain_rows(SOLUTION, ".", "")),
        format!("{grid}\nSolution:\n{}", write(SOLUTION, Style::Grid)),
        grid.replace('.', " "),
        write(p, Style::Ss).replace('.', "-"),
        drawn,
        format!("```text\n{p}\n```"),
        format!("[{}]", spread("null", ",")),
        format!("board = [\n{}]", rows(p, ".", "', '", |_, row| format!("  ['{row}'],"))),
        format!("[{}]", rows(p, "0", " ", |_, row| format!(" [{row}]"))),
        format!("[{}]", rows(p, ".", "", |_, row| format!("\"{row}\","))),
        format!("{{\"id\": 3, \"solution\": \"{SOLUTION}\", \"puzzle\": \"{p}\"}}"),
        format!(
            "{{\"count\": 1, \"puzzles\": [{{\"grid\": \"{p}\", \"rules\": {{\"box\": [3, 3]}}}}]}}"
        ),
        format!("{{\"easy\": [\"{p}\"]}}"),
        format!(
            "<?xml version=\"1.0\"?>\n<opensudoku>\n<name>Set 12</name>\n\
             <!-- <game data='1'/> -->\n<game note='a > b' data='{zeros}'/>\n</opensudoku>"
        ),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}"),
    ];
    texts.extend(["_", "*", "-", "x", "X", "?"].map(|blank| p.replace('.', blank)));
    texts.extend(["_", "*", "-", "x", "?"].map(|blank| plain_rows(p, blank, "")));
    texts.extend(Style::ALL.map(|style| write(p, style)));
    texts
}

/// What is wrong with a text, for the message of a test.
pub fn errors(text: &str) -> Vec<String> {
    let entries = parse(text, &Options::default()).into_iter();
    entries.filter_map(|entry| Some(entry.record.err()?.to_string())).collect()
}

/// As few digits of [`SOLUTION`] as leave it the only solution under some rules.
pub fn givens_for(rules: &serde_json::Value) -> Vec<u8> {
    let mut givens = Vec::from_iter(SOLUTION.bytes().map(|digit| digit - b'0'));
    let mut solver = Solver::new();
    assert_eq!(solver.count(&puzzle(&givens, rules), 2), Ok(1), "{rules}");
    for cell in 0..givens.len() {
        let digit = std::mem::take(&mut givens[cell]);
        if solver.count(&puzzle(&givens, rules), 2) != Ok(1) {
            givens[cell] = digit;
        }
    }
    givens
}
