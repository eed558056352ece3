//! The techniques against published ratings and a public library of technique cases.

use crate::support::oracle::{corpus, grid};
use crate::support::steps::*;
use ninefold::logic::Technique::{self, *};
use ninefold::logic::{self, Placement, Position, Step};
use ninefold::{Cell, Digit, Grid, Solver};

/// Puzzles with their ratings in tenths.
fn rated(name: &str) -> Vec<(Grid, u8)> {
    let text = corpus(&format!("rated/{name}.tsv"));
    let rows = text.lines().skip(1).map(|line| line.split_once('\t').unwrap());
    rows.map(|(puzzle, rating)| (grid(puzzle), rating.replace('.', "").parse().unwrap())).collect()
}

/// A rating that ends fills the grid by the rules, so none of its steps lost a true digit either.
fn assert_all_sound(name: &str, every: usize) {
    for (givens, _) in rated(name).iter().step_by(every) {
        checked_explanation(*givens);
        logic::rate(&mut Solver::new(), &(*givens).into()).unwrap();
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn steps_are_sound_on_a_sample_of_the_rated_puzzles() {
    assert_all_sound("sudoku-exchange", 29);
    assert_all_sound("forum-hardest", 134);
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS, and takes minutes even with --release"]
fn steps_are_sound_on_all_of_sudoku_exchange() {
    assert_all_sound("sudoku-exchange", 1);
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS, and takes minutes even with --release"]
fn steps_are_sound_on_all_of_forum_hardest() {
    assert_all_sound("forum-hardest", 1);
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn ratings_agree_with_the_published_ones() {
    let puzzles = rated("sudoku-exchange");
    let share = |puzzles: Vec<&(Grid, u8)>, margin: u8| {
        let mut solver = Solver::new();
        let agrees = |(givens, tenths): &&&(Grid, u8)| {
            logic::rate(&mut solver, &(*givens).into()).unwrap().tenths.abs_diff(*tenths) <= margin
        };
        puzzles.iter().filter(agrees).count() as f64 / puzzles.len() as f64
    };
    assert!(share(puzzles.iter().filter(|(_, tenths)| *tenths <= 54).collect(), 0) >= 0.99);
    assert!(share(puzzles.iter().step_by(13).collect(), 0) >= 0.95);
}

const ALTERNATING: &[Technique] =
    &[XCycle, YCycle, XChain, XyChain, ContinuousLoop, AlternatingChain];
const GROUPED: &[Technique] = &[GroupedXChain, GroupedChain, GroupedLoop];

/// A name, the library's codes for it, and the techniques that should find its cases.
const CASES: &[(&str, &[&str], &[Technique])] = &[
    ("Full house", &["0000"], &[FullHouse]),
    ("Hidden single", &["0002"], &[HiddenSingle]),
    ("Naked single", &["0003"], &[NakedSingle]),
    ("Pointing", &["0100"], &[Pointing]),
    ("Claiming", &["0101"], &[Claiming]),
    ("Naked pair", &["0110", "0200"], &[NakedPair]),
    ("Naked triple", &["0111", "0201"], &[NakedTriple]),
    ("Naked quad", &["0202"], &[NakedQuad]),
    ("Hidden pair", &["0210"], &[HiddenPair]),
    ("Hidden triple", &["0211"], &[HiddenTriple]),
    ("Hidden quad", &["0212"], &[HiddenQuad]),
    ("X-Wing", &["0300"], &[XWing]),
    ("Swordfish", &["0301"], &[Swordfish]),
    ("Jellyfish", &["0302"], &[Jellyfish]),
    ("Finned X-Wing", &["0310", "0320"], &[FinnedXWing, Skyscraper]),
    ("Finned Swordfish", &["0311", "0321", "03111", "03211"], &[FinnedSwordfish]),
    ("Finned Jellyfish", &["0312", "0322", "03121", "03221"], &[FinnedJellyfish]),
    ("Skyscraper", &["0400"], &[Skyscraper]),
    ("Two-String Kite", &["0401", "0404"], &[TwoStringKite, GroupedTurbotFish]),
    ("Empty Rectangle", &["0402", "0405"], &[EmptyRectangle, TurbotCrane]),
    ("Turbot fish", &["0403"], &[Skyscraper, TwoStringKite, TurbotCrane]),
    ("Simple colouring", &["0500", "0501"], &[SimpleColouring]),
    ("Unique rectangle", &["0600", "0601", "0602", "0603", "0604"], &[UniqueRectangle]),
    ("BUG", &["0610"], &[Bug]),
    ("XY-Wing", &["0800"], &[XyWing]),
    ("XYZ-Wing", &["0801"], &[XyzWing]),
    ("W-Wing", &["0803"], &[WWing]),
    ("X-Chain", &["0701"], &[XChain, XCycle]),
    ("XY-Chain", &["0702", "0703"], &[XyChain, YCycle]),
    ("Continuous loop", &["0706"], &[XCycle, YCycle, ContinuousLoop]),
    ("Alternating chain", &["0707", "0708"], ALTERNATING),
    ("Remote Pairs", &["0703"], &[RemotePairs]),
    ("Multi-colouring", &["0502", "0503"], &[MultiColouring]),
    ("Hidden rectangle", &["0606"], &[HiddenRectangle]),
    ("Avoidable rectangle", &["0607", "0608"], &[AvoidableRectangle]),
    ("Sue de Coq", &["1101"], &[SueDeCoq]),
    ("ALS-XZ, one link", &["0901-1"], &[AlsXz]),
    ("ALS-XZ, two links", &["0901-2"], &[AlsXz]),
    ("ALS-XY-Wing", &["0902"], &[AlsXyWing]),
    ("Grouped loop", &["0709-1"], GROUPED),
    ("Grouped chain", &["0710-1", "0710-2", "0711-1", "0711-2"], GROUPED),
    ("ALS chain", &["0709-2", "0710-3", "0710-4", "0711-3", "0711-4", "0903"], &[AlsChain]),
];

struct Case<'a> {
    code: &'a str,
    /// The technique must find nothing here.
    is_decoy: bool,
    position: Position,
    eliminate: Vec<Placement>,
    place: Vec<Placement>,
}

fn read_case(line: &str) -> Case<'_> {
    let fields: Vec<_> = line.split(':').collect();
    let list = |text: &str| -> Vec<_> {
        let triples = text.split_whitespace().map(str::as_bytes);
        triples.map(|it| placement(it[0] - b'0', it[1] - b'0', it[2] - b'0')).collect()
    };
    // A `+` stands before each digit that is not a given.
    let entered = regex_lite::Regex::new(r"\+\d").unwrap();
    let mut position = Position::from(grid(&entered.replace_all(fields[3], ".")));
    position.entries = grid(&fields[3].replace('+', ""));
    Case {
        code: fields[1],
        is_decoy: fields[1].ends_with("-x"),
        position: position.after(&[], &list(fields[4])).unwrap(),
        eliminate: list(fields[5]),
        place: list(fields[6]),
    }
}

impl Case<'_> {
    /// A code without a suffix takes in all its kinds.
    fn is_of(&self, code: &str) -> bool {
        self.code == code || self.code.split('-').next() == Some(code)
    }

    fn is_met_by(&self, steps: &[Step]) -> bool {
        let placed =
            |cell: Cell| steps.iter().flat_map(|step| &step.place).find(|it| it.cell == cell);
        let digit_in = |cell| -> Option<Digit> { placed(cell).map(|it| it.digit) };
        let removed = |it: &Placement| {
            steps.iter().any(|step| step.eliminate.contains(it))
                || digit_in(it.cell).is_some_and(|digit| digit != it.digit)
        };
        self.eliminate.iter().all(removed)
            && self.place.iter().all(|it| digit_in(it.cell) == Some(it.digit))
    }
}

/// Prints the table in docs/techniques.md when run with `--nocapture`.
#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn technique_cases_are_found() {
    let text = corpus("techniques/reglib-1.3.txt");
    let cases: Vec<_> = text.lines().filter(|line| line.starts_with(':')).map(read_case).collect();
    let mut solver = Solver::new();
    let (mut missed, mut decoys) = (Vec::new(), 0);
    println!("| Technique | Cases | Found | In one step |\n| --- | --: | --: | --: |");
    for (name, codes, techniques) in CASES {
        let (mut total, mut found, mut at_once) = (0, 0, 0);
        for case in cases.iter().filter(|case| codes.iter().any(|code| case.is_of(code))) {
            let find =
                |&technique| logic::find_steps(&mut solver, &case.position, technique).unwrap();
            let steps: Vec<_> = techniques.iter().flat_map(find).collect();
            let solution = solution_of(&case.position);
            steps.iter().for_each(|step| assert_sound(&case.position, &solution, step));
            if case.is_decoy {
                assert!(steps.is_empty(), "{name} in a decoy: {steps:?}");
                decoys += 1;
                continue;
            }
            total += 1;
            found += usize::from(case.is_met_by(&steps));
            at_once += usize::from(steps.chunks(1).any(|step| case.is_met_by(step)));
            if !case.is_met_by(&steps) {
                missed.push(format!("{name}, {}: {}", case.code, case.position.filled()));
            }
        }
        println!("| {name} | {total} | {}% | {}% |", found * 100 / total, at_once * 100 / total);
    }
    assert!(decoys > 0, "no decoy was tried");
    // One loop through an almost locked set is known to be missed.
    assert!(
        missed.len() <= 1 && missed.iter().all(|it| it.starts_with("ALS chain")),
        "{missed:#?}"
    );
}
