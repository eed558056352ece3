//! Grids within mails, programs and documents.

use crate::support::texts::*;
use ninefold::format::ErrorKind::{BadText, TooLarge};
use ninefold::format::Style;

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

#[track_caller]
fn all_hold(texts: impl Fn(&str) -> Vec<String>) {
    for puzzle in [P, SPARSE] {
        for text in texts(puzzle) {
            assert_eq!(read(&text), [puzzle], "{text}{:?}", errors(&text));
            assert_eq!(read(text.replace('\n', "\r\n")), [puzzle], "{text}");
        }
    }
}

#[test]
fn a_quoted_puzzle_is_read_in_every_layout() {
    for style in [
        Style::Line,
        Style::Judge,
        Style::Grid,
        Style::Csv,
        Style::Sdk,
        Style::Ss,
        Style::Candidates,
    ] {
        for marks in ["> ", ">", "> > ", ">> ", "  > "] {
            all_hold(|p| {
                vec![format!(
                    "On Monday, Kim wrote:\n{marks}\n{}\nAny idea?",
                    each_line(&write(p, style), |line| format!("{marks}{line}"))
                )]
            });
        }
    }
}

#[test]
fn bullets_and_numbers_before_rows_are_no_cells() {
    all_hold(|p| {
        vec![
            rows(p, ".", " ", |_, row| format!(" * {row}")),
            rows(p, "0", "", |_, row| format!("- {row}")),
            rows(p, ".", " ", |n, row| format!("{n}. {row}")),
            rows(p, "0", ",", |n, row| format!("{n}) {row}")),
            rows(p, "", ",", |n, row| format!("r{n},{row}")),
            format!(
                ",C1,C2,C3,C4,C5,C6,C7,C8,C9\n{}",
                rows(p, "NA", ",", |n, row| format!("\"{n}\",{row}"))
            ),
            format!("[code]{}[/code]", plain_rows(p, ".", "").trim()),
        ]
    });
    let swapped = rows(P, ".", " ", |n, row| format!("Row {}: {row}", if n == 4 { 6 } else { n }));
    assert_eq!(refused(swapped, BadText, "label").line, 5);
}

#[test]
fn a_grid_is_found_in_source_code() {
    all_hold(|p| {
        let braces = |blank| rows(p, blank, ", ", |_, row| format!("    {{{row}}},"));
        let strings = |line: &dyn Fn(String) -> String| rows(p, ".", "", |_, row| line(row));
        vec![
            format!(
                "class Main {{\n  static final int N = 9;\n  int[][] a = {{\n{}  }};\n  void f() {{\n    for (int i = 0; i < 9; i++) {{\n    }}\n  }}\n}}",
                braces("0")
            ),
            format!(
                "#include <stdio.h>\nint grid[9][9] =\n{{\n{}}};\nint main(void)\n{{\n  return 0;\n}}",
                braces("0")
            ),
            format!("int g[9][9] = {{{}}};", braces("0").replace('\n', "")),
            format!("int g[N][N] = {{ {} }};", braces("-1").trim()),
            format!("grid = {{\n{}}}", braces("nil")),
            format!("{{{}}}", braces("0").trim()),
            format!(
                "int flat[81] = {{\n{}}};",
                rows(p, "0", ", ", |n, row| format!("  {row}, /* {n} */"))
            ),
            format!("int flat[] = {{{}}};", plain_rows(p, "0", ",").trim().replace('\n', ",")),
            format!(
                "char[][] b = {{\n{}}};",
                rows(p, ".", "','", |n, row| format!("{{'{row}'}}, // {n}"))
            ),
            format!("board := [9][9]int{{\n{}}}", braces("0")),
            format!(
                "let g: [[u8; 9]; 9] = [\n{}];",
                rows(p, "0", ", ", |_, row| format!("    [{row}],"))
            ),
            format!(
                "let g = vec![\n{}];",
                rows(p, "0", ", ", |_, row| format!("    vec![{row}],"))
            ),
            format!(
                "import numpy as np\n\nseen = [0] * 9\ng = np.array([  # the givens\n{}], dtype=int)\nprint(g)",
                rows(p, "0", ", ", |n, row| format!("  [{row}],  # row {n}"))
            ),
            format!(
                "const g = [ // easy\n{}];\nsolve(g);",
                rows(p, "null", ", ", |n, row| format!("  /* {n} */ [{row}],"))
            ),
            format!("g = (\n{})", rows(p, "None", ", ", |_, row| format!("  ({row}),"))),
            format!("g = [\n{}]", rows(p, "0", ", ", |_, row| format!("  ({row}),"))),
            rows(p, "0", ", ", |n, row| format!("grid[{}] = new int[] {{{row}}};", n - 1)),
            format!("String[] rows = {{\n{}}};", strings(&|row| format!("  \"{row}\","))),
            format!("String s = {}\"\";", strings(&|row| format!("\"{row}\\n\" +"))),
            format!("s = \"\"\"{}\"\"\"", plain_rows(p, ".", "").trim()),
            format!("s = '''\n{}'''", plain_rows(p, ".", " ")),
            format!("listOf(\n{})", rows(p, "0", ", ", |_, row| format!("  intArrayOf({row}),"))),
            format!("array([{}])", rows(p, "0", "., ", |_, row| format!("[{row}.],"))),
            format!("B = [{}];", plain_rows(p, "0", " ").trim().replace('\n', ";\n  ")),
            format!(
                "int g[] = {{\n{}}};",
                rows(p, "0", ", ", |_, row| format!("{row}, /* row */"))
            ),
            format!("p = (\"{}\"\n     \"{}\")", &p[..45], &p[45..]),
            format!("Input: board =\n{}Output: true", write(p, Style::Json)),
            format!("const char *s = \"{p}\";"),
        ]
    });
    assert_eq!(
        one(&format!("int[][] a = {{\n{}}};", rows(P, "0", ",", |_, row| format!("{{{row}}},"))))
            .title,
        None
    );
}

#[test]
fn a_grid_is_found_in_markdown() {
    all_hold(|p| {
        let body = |mark: &str| {
            let marked =
                |c: char| if c.is_ascii_digit() { format!("{mark}{c}{mark}") } else { c.into() };
            rows(p, " ", " | ", |_, row| format!("| {row} |"))
                .chars()
                .map(marked)
                .collect::<String>()
        };
        let (empty, rule) =
            ("|   ".repeat(9) + "|\n", |cell: &str| format!("|{cell}").repeat(9) + "|\n");
        let mut texts = Vec::from_iter(
            ["", "**", "`", "_"].map(|mark| format!("{empty}{}{}", rule("---"), body(mark))),
        );
        texts.extend([
            format!("## Today\n\n{empty}{}{}\nGood luck!", rule(":-:"), body("**")),
            format!("{empty}{}{}", rule("-"), body("")),
            body("**").replacen('\n', &format!("\n{}", rule("---")), 1),
            format!("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{}{}", rule("---"), body("")),
            format!("| A | B | C | D | E | F | G | H | I |\n{}{}", rule("---"), body("")),
        ]);
        texts
    });
}

#[test]
fn a_grid_is_found_in_html() {
    all_hold(|p| {
        let table = |blank, open: &str, close: &str| {
            rows(p, blank, &format!("{close}{open}"), |_, row| {
                format!("<tr>{open}{row}{close}</tr>")
            })
        };
        let plain = table("", "<td>", "</td>");
        vec![
            format!("<table>{}</table>", plain.replace('\n', "")),
            plain.to_uppercase(),
            format!(
                "<table border=1>\n{}</table>",
                table("&nbsp;", "\n  <td class=\"c1\"\n style='width: 2em'><b>", "</b></td>\n")
            ),
            format!("<table>{}</table>", table("", "<td><input maxlength=\"1\" value=\"", "\">")),
            format!(
                "<!DOCTYPE html>\n<html><head><title>Daily</title>\n<style>\ntd {{ width: 9em }}\n</style>\n<script>if (1<2) a = [1,2,3,4];</script></head>\n<body><!-- 1 > 0 -->\n<table>\n<tbody>\n{plain}</tbody></table>\n<p>Issue 12</p></body></html>"
            ),
            format!("<pre>{}</pre>", plain_rows(p, ".", " ")),
            format!("<p>{}</p>", plain_rows(p, ".", "").replace('\n', "<br>")),
            format!("Try <code>{p}</code>."),
        ]
    });
    let table =
        |p| format!("<table>{}</table>", rows(p, "", "<td>", |_, row| format!("<tr><td>{row}")));
    assert_eq!(read(table(P) + &table(SPARSE)), [P, SPARSE]);
    refused(
        table(P).replacen("<td>3", "<td><div class='notes'><i></i><i>3</i></div>", 1),
        BadText,
        "(3)",
    );
    refused(table(P).replacen("<td>3", "3", 1), BadText, "8 cells");
    refused(format!("<table><tr><td>{}", "1\n".repeat(1 << 20)), TooLarge, "line");
}

#[test]
fn a_grid_is_found_in_latex() {
    all_hold(|p| {
        vec![
            format!(
                "\\begin{{sudoku-block}}\n{}\\end{{sudoku-block}}",
                rows(p, " ", "|", |_, row| format!("|{row}|."))
            ),
            format!(
                "\\begin{{tabular}}{{|c|c|c||c|c|c||c|c|c|}}\n\\hline\n{}\\end{{tabular}}",
                rows(p, "", " & ", |_, row| format!("{row} \\\\ \\hline"))
            ),
            format!(
                "\\begin{{matrix}}\n{}\\end{{matrix}}",
                rows(p, "\\phantom{0}", "}&\\mathbf{", |_, row| format!(
                    "\\mathbf{{{row}}}\\\\[2pt]"
                ))
            ),
            rows(p, " ", "}{", |_, row| format!("  \\setrow {{{row}}}")),
        ]
    });
}

#[test]
fn a_wrapped_line_is_joined() {
    let wrap = |text: &str, width| {
        Vec::from_iter(text.as_bytes().chunks(width).map(String::from_utf8_lossy)).join("\n")
    };
    for width in 27..81 {
        assert_eq!(
            read(format!("{}\n{}", wrap(P, width), wrap(SPARSE, width))),
            [P, SPARSE],
            "{width}"
        );
    }
    all_hold(|p| {
        vec![
            each_line(&wrap(p, 70), |line| format!("> {line}")),
            wrap(&plain_rows(p, "0", " ").replace('\n', " "), 72),
        ]
    });
    let large = "1A..".repeat(64);
    for width in [27, 64, 72, 76, 80] {
        assert_eq!(read(wrap(&large, width)), [&*large], "{width}");
    }
    refused(wrap(&P[1..], 72), BadText, "cells");
    refused(format!("{}\n\n{}", &P[..72], &P[72..]), BadText, "cells");
}

#[test]
fn the_punctuation_of_a_sentence_is_no_cell() {
    all_hold(|p| {
        let zeros = p.replace('.', "0");
        vec![
            format!("Stuck on `{p}`, help!"),
            format!("Stuck on {zeros}."),
            format!("How about {p}?"),
            format!("**{p}**"),
            format!("_{zeros}_!"),
            format!("<{p}>"),
            format!("«{p}»"),
            format!("题目{zeros}。"),
            format!("```{p}```"),
        ]
    });
    // Among dots, a further dot may be anywhere.
    refused(format!("Stuck on {P}."), BadText, "82 cells");
}

#[test]
fn emoji_and_spaces_are_cells() {
    all_hold(|p| {
        let keycaps = |text: String| {
            text.chars()
                .map(|c| if c.is_ascii_digit() { format!("{c}\u{fe0f}\u{20e3}") } else { c.into() })
                .collect()
        };
        vec![
            keycaps(plain_rows(p, "⬜", "")),
            keycaps(plain_rows(p, "◻\u{fe0f}", " ")),
            plain_rows(p, " ", ""),
            format!("Week 3\n{}", plain_rows(p, " ", " ")),
        ]
    });
    assert_eq!(read(each_line(&plain_rows(P, " ", ""), |line| line.trim_end().into())), [P]);
    // Where each line has lost its start, nothing shows the columns.
    refused(each_line(&plain_rows(P, " ", ""), |line| line.trim().into()), BadText, "");
}

#[test]
fn what_programs_write_for_nothing_is_a_blank() {
    for blank in ["NA", "NaN", "null", "None", "-1", "-1.0", "N/A"] {
        all_hold(|p| {
            vec![
                plain_rows(p, blank, ","),
                plain_rows(p, blank, "\t"),
                format!(
                    "[{}]",
                    rows(p, &blank.replace('/', ""), ",", |_, row| format!("[{row}],"))
                ),
            ]
        });
        refused(plain_rows(P, "0", ",").replacen('0', blank, 1), BadText, blank);
    }
}

#[test]
fn highlights_among_pencil_marks_are_dropped() {
    let plain = write(P, Style::Candidates).replace("123456789", "1249     ");
    let marked = plain.replacen("1249 ", "*1249", 3).replacen("1249 ", "1249#", 2);
    assert_eq!(one(&marked), one(&plain));
}

#[test]
fn a_title_keeps_its_quotes() {
    for title in ["The \"X\"", "\"X\" marks the spot", "\"Quoted\"", "A \"", "Café – №1 ❤\u{fe0f}"]
    {
        let mut titled = record(P);
        titled.title = Some(title.into());
        assert_eq!(one(&Style::Sdk.write(&titled).unwrap()), titled);
    }
    for text in [
        format!("The \"X\"\n{P}"),
        format!("{P} The \"X\""),
        format!("# The \"X\"\n{}", write(P, Style::Sdk)),
    ] {
        assert_eq!(one(&text).title.as_deref(), Some("The \"X\""), "{text}");
    }
}

#[test]
fn a_small_grid_is_unwrapped_too() {
    let six = "1..5.......4.....65.....4.......5..3";
    let each_row = |blank: &str, between: &str, line: &dyn Fn(usize, String) -> String| {
        let cells = Vec::from_iter(six.chars().map(|c| c.to_string().replace('.', blank)));
        String::from_iter(
            cells.chunks(6).zip(1..).map(|(row, n)| line(n, row.join(between)) + "\n"),
        )
    };
    for text in [
        each_row("NA", ",", &|_, row| row),
        each_row("0", ", ", &|_, row| row + ","),
        each_row(" ", "|", &|_, row| format!("|{row}|.")),
        format!(
            "let g: [[u8; 6]; 6] = [\n{}];",
            each_row("0", ", ", &|_, row| format!("[{row}],"))
        ),
    ] {
        assert_eq!(one(&text), record(six), "{text}");
    }
    let tall =
        each_row("", " & ", &|n, row| row + if n % 3 == 0 { "\\\\ \\hline" } else { "\\\\" });
    assert_eq!(rules_of(&tall), serde_json::json!({"box": [3, 2]}));
}
