//! The `ninefold` command, as a user runs it.

mod common;

use std::io::Write;
use std::process::{Command, Stdio};

use common::{HARD, HARD_SOLUTION};

/// Standard output, standard error and the exit status.
fn ninefold(arguments: &[&str], input: impl AsRef<[u8]>) -> (String, String, i32) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_ninefold"))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (text(output.stdout), text(output.stderr), output.status.code().unwrap())
}

fn judge(cells: &str) -> String {
    let cells: Vec<String> = cells.chars().map(String::from).collect();
    cells.chunks(9).map(|row| row.join(" ") + "\n").collect()
}

#[test]
fn nine_lines_give_nine_lines() {
    assert_eq!(ninefold(&[], judge(HARD)), (judge(HARD_SOLUTION), String::new(), 0));
}

#[test]
fn a_judges_untidy_input_is_read() {
    let input = format!("\u{feff}{}", judge(HARD).replace('\n', " \r\n").trim_end());
    assert_eq!(ninefold(&["solve"], input).0, judge(HARD_SOLUTION));
}

#[test]
fn layouts_mix_and_keep_their_gaps() {
    let input = format!("{HARD}\n{0}\n{0}", judge(HARD));
    assert_eq!(ninefold(&[], input).0, format!("{HARD_SOLUTION}\n{0}\n{0}", judge(HARD_SOLUTION)));
}

#[test]
fn no_solution_is_an_answer_with_status_1() {
    let (out, errors, status) = ninefold(&[], format!("88{}\n{HARD}\n", &HARD[2..]));
    assert_eq!(
        (out, errors, status),
        (format!("no solution\n{HARD_SOLUTION}\n"), String::new(), 1)
    );
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_solved() {
    let huge = "1".repeat(200_000);
    let (out, errors, status) = ninefold(&[], format!("{HARD}\n{}\n{huge}\n{HARD}\n", &HARD[1..]));
    assert_eq!(out, format!("{HARD_SOLUTION}\ninvalid\ninvalid\n{HARD_SOLUTION}\n"));
    assert!(errors.contains("line 2") && errors.contains("80 cells"), "{errors}");
    assert!(errors.contains("line 3") && errors.contains("longer"), "{errors}");
    assert_eq!(status, 2);
}

#[test]
fn a_number_of_two_digits_is_not_read_as_two_cells() {
    let (out, errors, status) = ninefold(&[], judge(HARD).replacen("8 0 ", "80 ", 1));
    assert_eq!((out.as_str(), status), ("invalid\n", 2));
    assert!(errors.contains("line 1") && errors.contains("80"), "{errors}");
}

#[test]
fn a_grid_that_lacks_a_row_does_not_borrow_one() {
    let input = format!("{}\n{}", judge(&HARD[9..]), judge(HARD));
    let (out, errors, _) = ninefold(&[], input);
    assert_eq!(out, format!("invalid\n\n{}", judge(HARD_SOLUTION)));
    assert!(errors.contains("8 of its 9 rows"), "{errors}");
}

#[test]
fn bytes_that_are_no_text_are_refused() {
    assert_eq!(ninefold(&[], [0xff, 0x00, 0x80]).2, 2);
}

#[test]
fn a_missing_file_is_named() {
    let (out, errors, status) = ninefold(&["missing.txt", "-"], HARD);
    assert_eq!((out, status), (format!("{HARD_SOLUTION}\n"), 2));
    assert!(errors.contains("missing.txt"), "{errors}");
}
