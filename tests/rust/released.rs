//! Every public item of the released crate, with its type. A break fails to compile.
//!
//! Add what a new release brings, and change no line.

#![allow(clippy::type_complexity, reason = "the signatures are spelled out on purpose")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, ControlFlow, Deref, RangeInclusive, Sub};
use std::str::FromStr;
use std::time::Duration;

use ninefold::format::{
    Alphabet, Entry, ErrorKind, Fault, Format, MAX_LINE_BYTES, Options, Record, Style, TextError,
    WouldDrop, append_line, parse, parse_one, parse_rules, read, read_listed,
};
use ninefold::generate::{GenerateError, Generated, Request, generate};
use ninefold::logic::{
    Level, Link, LogicError, Mistakes, Placement, Position, Rating, Step, Technique, explain,
    find_steps, hint, mistakes, rate, rate_up_to, supports,
};
use ninefold::{
    Analysis, Backend, BadGrid, BadRules, CELLS, Cell, ClassicGrid, Conflict, Count, Diagnosis,
    Digit, DigitSet, Edit, FaultyRule, Grid, House, HouseKind, Limits, Puzzle, Repair, RepairKind,
    Rules, Setting, Size, Solutions, Solver, SumRepair, Symmetry, Timeout, analyze, conflicts,
};

macro_rules! implements {
    ($type:ty: $($traits:tt)*) => {{
        fn check<T: $($traits)*>() {}
        check::<$type>();
    }};
}

const _: fn() = || {
    let _ = [ErrorKind::BadText, ErrorKind::Unsupported, ErrorKind::BadRules, ErrorKind::TooLarge];
    let _: fn(ErrorKind) -> &'static str = ErrorKind::code;
    implements!(ErrorKind: Send + Sync + Copy + Debug + Eq);

    let _ = |it: Fault| -> ErrorKind { it.kind };
    let _ = |it: Fault| -> usize { it.line };
    let _ = |it: Fault| -> String { it.cause };
    implements!(Fault: Send + Sync + Clone + Debug + Eq);

    implements!(TextError: Send + Sync + Clone + Eq + Deref + From<BadRules> + Error);
    let _: usize = MAX_LINE_BYTES;
    let _: fn(Size, &str) -> Result<Rules, BadRules> = parse_rules;

    let _: fn(&str) -> Result<Alphabet, TextError> = Alphabet::new;
    let _: fn(&Alphabet) -> Size = Alphabet::size;
    implements!(Alphabet: Send + Sync + Clone + Debug + Eq);

    let _ = [
        Format::Line,
        Format::Rows,
        Format::Csv,
        Format::Candidates,
        Format::Json,
        Format::OpenSudoku,
        Format::Link,
    ];
    let _: [(&str, Format); 12] = Format::NAMES;
    let _: fn(&str) -> Option<Format> = Format::from_name;
    implements!(Format: Send + Sync + Copy + Debug + Eq);

    let _ = |it: Options| -> Option<Format> { it.format };
    let _ = |it: Options| -> Option<Size> { it.size };
    let _ = |it: Options| -> Option<Alphabet> { it.alphabet };
    let _ = |it: Options| -> bool { it.interactive };
    implements!(Options: Send + Sync + Clone + Debug + Default);
    let _: fn(String, &Options) -> Vec<Entry> = parse;
    let _: fn(Vec<u8>, &Options) -> Result<Record, TextError> = parse_one;
    let _: fn(
        &mut dyn FnMut(&mut Vec<u8>) -> bool,
        &Options,
        &mut dyn FnMut(Entry) -> ControlFlow<()>,
    ) = read;
    let _: fn(
        &mut dyn FnMut(&mut Vec<u8>) -> bool,
        &Options,
        &mut dyn FnMut(Entry) -> ControlFlow<()>,
        Option<&mut dyn FnMut(ClassicGrid, usize) -> ControlFlow<()>>,
    ) = read_listed;

    let _ = |it: Entry| -> Result<Record, TextError> { it.record };
    let _ = |it: Entry| -> Style { it.style };
    let _ = |it: Entry| -> usize { it.line };
    let _ = |it: Entry| -> bool { it.after_gap };
    implements!(Entry: Send + Sync + Clone + Debug + Eq);

    let _ = |it: Record| -> Puzzle { it.puzzle };
    let _ = |it: Record| -> Option<Box<Grid>> { it.entries };
    let _ = |it: Record| -> Option<String> { it.title };
    let _ = |it: Record| -> bool { it.lacks_rules };
    let _: fn(&Record) -> bool = Record::has_candidates;
    let _: fn(&Record, Cell) -> u32 = Record::candidate_bits;
    let _: fn(&Record) -> bool = Record::is_bare;
    let _: fn(&Record) -> Option<&Rules> = Record::rules;
    let _: fn(&mut Record, &ClassicGrid) = Record::reuse_for;
    implements!(Record: Send + Sync + Clone + Debug + Eq + From<Puzzle> + From<Grid>);

    let _ = [
        Style::Line,
        Style::Judge,
        Style::Grid,
        Style::Json,
        Style::Csv,
        Style::Sdk,
        Style::Ss,
        Style::Candidates,
    ];
    let _: [Style; 8] = Style::ALL;
    let _: fn(Style) -> &'static str = Style::name;
    let _: fn(&str) -> Option<Style> = Style::from_name;
    let _: fn(Style) -> bool = Style::is_one_line;
    let _: fn(Style, &Record) -> Result<String, WouldDrop> = Style::write;
    let _: fn(Style, &Record, &mut String) -> Result<(), WouldDrop> = Style::append;
    implements!(Style: Send + Sync + Copy + Debug + Eq);

    let _: fn(Style) -> WouldDrop = WouldDrop::Rules;
    let _: fn(Style) -> WouldDrop = WouldDrop::Candidates;
    implements!(WouldDrop: Send + Sync + Copy + Eq + Error);
    let _: fn(&Grid, &mut String) = append_line;
};

const _: fn() = || {
    let _: fn(Timeout) -> GenerateError = GenerateError::Timeout;
    let _ = [
        GenerateError::TooLargeGrid,
        GenerateError::TooManyCells,
        GenerateError::NotRated,
        GenerateError::NoSuchRating,
        GenerateError::NoSolution,
        GenerateError::NoGrid,
        GenerateError::GaveUp,
    ];
    let _: fn(GenerateError) -> &'static str = GenerateError::code;
    implements!(GenerateError: Send + Sync + Copy + Eq + From<Timeout> + Error);

    let _: fn(u32) -> Request = Request::new;
    let _: fn(Request, u32) -> Request = Request::seed;
    let _: fn(Request, Rules) -> Request = Request::rules;
    let _: fn(Request, bool) -> Request = Request::fresh_regions;
    let _: fn(Request, bool) -> Request = Request::fresh_cages;
    let _: fn(Request, Level) -> Request = Request::level;
    let _: fn(Request, f64, f64) -> Request = Request::rating;
    let _: fn(Request, Option<Symmetry>) -> Request = Request::symmetry;
    let _: fn(&Request) -> Result<(), GenerateError> = Request::check;
    implements!(Request: Send + Sync + Clone + Debug + Eq);

    let _ = |it: Generated| -> Puzzle { it.puzzle };
    let _ = |it: Generated| -> Grid { it.solution };
    let _ = |it: Generated| -> Option<Rating> { it.rating };
    implements!(Generated: Send + Sync + Clone + Debug + Eq);
    let _: fn(&mut Solver, &Request) -> Result<Generated, GenerateError> = generate;
};

const _: fn() = || {
    let _: fn(&'static str) -> LogicError = LogicError::Unsupported;
    let _: fn(Placement) -> LogicError = LogicError::WrongEntry;
    let _: fn(Cell) -> LogicError = LogicError::MissingCandidate;
    let _ = |cell: Cell, held: Digit| LogicError::Occupied { cell, held };
    let _: fn(Timeout) -> LogicError = LogicError::Timeout;
    let _ = |(LogicError::Unsupported(_)
             | LogicError::NoSolution
             | LogicError::SeveralSolutions
             | LogicError::WrongEntry(_)
             | LogicError::MissingCandidate(_)
             | LogicError::Occupied { .. }
             | LogicError::Timeout(_)): LogicError| ();
    implements!(LogicError: Send + Sync + Copy + Eq + From<Timeout> + Error);

    let _ = |givens: Grid, rules: Rules, entries: Grid, marks: Vec<DigitSet>| Position {
        givens,
        rules,
        entries,
        marks,
    };
    let _: fn(&Position) -> Puzzle = Position::puzzle;
    let _: fn(&Position) -> Grid = Position::filled;
    let _: fn(&Position) -> Vec<DigitSet> = Position::candidates;
    let _: fn(&Position, &[Placement], &[Placement]) -> Result<Position, LogicError> =
        Position::after;
    implements!(Position: Send + Sync + Clone + Debug + Eq + for<'a> From<&'a Puzzle> + From<Grid>);

    let _ =
        |(Level::Easy | Level::Medium | Level::Hard | Level::Expert | Level::Extreme): Level| ();
    let _: [Level; 5] = Level::ALL;
    let _: fn(u8) -> Level = Level::of;
    let _: fn(Level) -> RangeInclusive<u8> = Level::tenths;
    let _: fn(Level) -> &'static str = Level::name;
    implements!(Level: Send + Sync + Copy + Debug + Ord + Hash);

    let _ = |tenths: u8, technique: Technique| Rating { tenths, technique };
    let _: fn(Rating) -> Level = Rating::level;
    implements!(Rating: Send + Sync + Copy + Debug + Eq + Display);

    let _ = |from: Vec<Placement>, to: Vec<Placement>, strong: bool| Link { from, to, strong };
    implements!(Link: Send + Sync + Clone + Debug + Eq);

    let _ = |cell: Cell, digit: Digit| Placement { cell, digit };
    implements!(Placement: Send + Sync + Copy + Debug + Eq);

    let _ = |it: Step| -> Technique { it.technique };
    let _ = |it: Step| -> u8 { it.tenths };
    let _ = |it: Step| -> String { it.text };
    let _ = |it: Step| -> Vec<Placement> { it.place };
    let _ = |it: Step| -> Vec<Placement> { it.eliminate };
    let _ = |it: Step| -> Vec<Cell> { it.cells };
    let _ = |it: Step| -> Vec<House> { it.houses };
    let _ = |it: Step| -> Vec<Link> { it.links };
    implements!(Step: Send + Sync + Clone + Debug + Eq);

    let _ = |wrong: Vec<Placement>, missing: Vec<Placement>| Mistakes { wrong, missing };
    implements!(Mistakes: Send + Sync + Clone + Debug + Default + Eq);
    let _: fn(&mut Solver, &Position) -> Result<Vec<Step>, LogicError> = explain;
    let _: fn(&mut Solver, &Position, Technique) -> Result<Vec<Step>, LogicError> = find_steps;
    let _: fn(&mut Solver, &Position) -> Result<Option<Step>, LogicError> = hint;
    let _: fn(&mut Solver, &Position) -> Result<Mistakes, LogicError> = mistakes;
    let _: fn(&mut Solver, &Puzzle) -> Result<Rating, LogicError> = rate;
    let _: fn(&mut Solver, &Puzzle, u8) -> Result<Option<Rating>, Timeout> = rate_up_to;
    let _: fn(&Rules) -> bool = supports;

    let _: &[Technique] = Technique::ALL;
    let _: fn(Technique) -> &'static str = Technique::id;
    let _: fn(Technique) -> &'static str = Technique::name;
    let _: fn(Technique) -> u8 = Technique::tenths;
    implements!(Technique: Send + Sync + Copy + Debug + Eq + Hash);
};

const _: fn() = || {
    let _ = |it: Analysis| -> Diagnosis { it.diagnosis };
    let _ = |it: Analysis| -> Vec<Repair> { it.repairs };
    let _ = |it: Analysis| -> Vec<FaultyRule> { it.faulty_rules };
    let _ = |it: Analysis| -> Vec<SumRepair> { it.sum_repairs };
    let _ = |it: Analysis| -> String { it.message };
    let _: fn(&Analysis) -> &'static str = Analysis::status;
    implements!(Analysis: Send + Sync + Clone + Debug + Eq);

    let _ = |it: Conflict| -> &'static str { it.rule };
    let _ = |it: Conflict| -> Option<usize> { it.index };
    let _ = |it: Conflict| -> Vec<Cell> { it.cells };
    let _ = |it: Conflict| -> String { it.text };
    implements!(Conflict: Send + Sync + Clone + Debug + Eq);

    let _ = |solution: Grid| Diagnosis::Unique { solution };
    let _ = |solution: Grid, other: Grid, undecided: Vec<Cell>, add_clues: Vec<(Cell, Digit)>| {
        Diagnosis::Multiple { solution, other, undecided, add_clues }
    };
    let _ = |conflicts: Vec<Conflict>| Diagnosis::Conflict { conflicts };
    let _ = |core: Vec<Cell>| Diagnosis::Unsolvable { core };
    let _ = |(Diagnosis::Unique { .. }
             | Diagnosis::Multiple { .. }
             | Diagnosis::Conflict { .. }
             | Diagnosis::Unsolvable { .. }): Diagnosis| ();
    implements!(Diagnosis: Send + Sync + Clone + Debug + Eq);
    let _ = |it: Edit| -> (Cell, Option<Digit>) { it };

    let _ = |it: FaultyRule| -> &'static str { it.rule };
    let _ = |it: FaultyRule| -> Option<usize> { it.index };
    let _ = |it: FaultyRule| -> Vec<Cell> { it.cells };
    let _ = |it: FaultyRule| -> String { it.text };
    implements!(FaultyRule: Send + Sync + Clone + Debug + Eq);

    let _ = |it: Repair| -> RepairKind { it.kind };
    let _ = |it: Repair| -> Vec<Edit> { it.edits };
    let _ = |it: Repair| -> String { it.text };
    implements!(Repair: Send + Sync + Clone + Debug + Eq);

    let _ = [RepairKind::Change, RepairKind::Move, RepairKind::Swap, RepairKind::Shift];
    let _: fn(RepairKind) -> &'static str = RepairKind::name;
    implements!(RepairKind: Send + Sync + Copy + Debug + Eq);

    let _ = |it: SumRepair| -> usize { it.index };
    let _ = |it: SumRepair| -> usize { it.sum };
    let _ = |it: SumRepair| -> String { it.text };
    implements!(SumRepair: Send + Sync + Clone + Debug + Eq);
    let _: fn(&mut Solver, &Puzzle) -> Result<Analysis, Timeout> = analyze;
    let _: fn(&Grid, &Rules) -> Vec<Conflict> = conflicts;

    let _ = |timeout: Option<Duration>, max_work: Option<u64>| Limits { timeout, max_work };
    implements!(Limits: Send + Sync + Copy + Debug + Default + Eq);

    let _ = |(Timeout::Time | Timeout::Work): Timeout| ();
    implements!(Timeout: Send + Sync + Copy + Eq + Error);

    let _: fn(usize) -> BadGrid = BadGrid::Length;
    let _ = |cell: Cell, value: u8| BadGrid::Cell { cell, value };
    implements!(BadGrid: Send + Sync + Copy + Eq + Error);

    let _ = |it: BadRules| -> String { it.cause };
    let _ = |it: BadRules| -> bool { it.is_too_large };
    let _: fn(&BadRules) -> &'static str = BadRules::code;
    implements!(BadRules: Send + Sync + Clone + Eq + Error);
    let _: usize = CELLS;

    let _: fn(Cell) -> usize = Cell::index;
    let _: fn(Cell) -> Size = Cell::size;
    let _: fn(Cell) -> usize = Cell::row;
    let _: fn(Cell) -> usize = Cell::column;
    let _: fn(Cell, isize, isize) -> Option<Cell> = Cell::step;
    implements!(Cell: Send + Sync + Copy + Ord + Hash + Display + Debug);

    let _: ClassicGrid = ClassicGrid::EMPTY;
    let _: fn(&Grid) -> Option<ClassicGrid> = ClassicGrid::new;
    let _: fn(&ClassicGrid) -> &[u8; 81] = ClassicGrid::as_bytes;
    implements!(ClassicGrid: Send + Sync + Copy + Debug + Eq + Hash);

    let _: fn(u8) -> Option<Digit> = Digit::new;
    let _: fn(Digit) -> u8 = Digit::get;
    implements!(Digit: Send + Sync + Copy + Debug + Ord + Hash + Display);

    let _: DigitSet = DigitSet::ANY;
    let _: fn(u32) -> DigitSet = DigitSet::from_bits;
    let _: fn(Digit) -> DigitSet = DigitSet::only;
    let _: fn(DigitSet) -> u32 = DigitSet::bits;
    let _: fn(DigitSet, Digit) -> bool = DigitSet::contains;
    let _: fn(DigitSet, Digit) -> DigitSet = DigitSet::without;
    let _: fn(DigitSet) -> usize = DigitSet::len;
    let _: fn(DigitSet) -> bool = DigitSet::is_empty;
    let _: fn(DigitSet) -> Option<Digit> = DigitSet::first;
    let _ = |it: DigitSet| -> Vec<Digit> { it.iter().collect() };
    implements!(DigitSet: Send + Sync + Copy + Debug + Default + Eq + Hash + BitAnd + BitOr + Sub + BitAndAssign + BitOrAssign + FromIterator<Digit>);

    let _: fn(Size) -> Grid = Grid::empty;
    let _: fn(&[u8]) -> Result<Grid, BadGrid> = Grid::from_bytes;
    let _: fn(&Grid) -> Size = Grid::size;
    let _: fn(&Grid) -> &[u8] = Grid::as_bytes;
    let _: fn(&Grid, Cell) -> Option<Digit> = Grid::get;
    let _: fn(&mut Grid, Cell, Option<Digit>) = Grid::set;
    let _ = |it: Grid| -> Vec<(Cell, Digit)> { it.filled().collect() };
    implements!(Grid: Send + Sync + FromStr + Copy + Ord + Hash + Display + Debug + From<ClassicGrid>);

    let _: fn(House) -> HouseKind = House::kind;
    let _: fn(House) -> usize = House::index;
    implements!(House: Send + Sync + Copy + Debug + Eq + Hash + Display);

    let _: fn(&'static str) -> HouseKind = HouseKind::Other;
    let _ =
        [HouseKind::Row, HouseKind::Column, HouseKind::Box, HouseKind::Region, HouseKind::Diagonal];
    let _: fn(HouseKind) -> &'static str = HouseKind::name;
    implements!(HouseKind: Send + Sync + Copy + Debug + Eq + Hash);

    let _: fn(Grid, Rules) -> Puzzle = Puzzle::new;
    let _: fn(Puzzle, Vec<DigitSet>) -> Puzzle = Puzzle::with_candidates;
    let _: fn(&Puzzle) -> Size = Puzzle::size;
    let _: fn(&Puzzle) -> &Rules = Puzzle::rules;
    let _: fn(&Puzzle) -> &Grid = Puzzle::givens;
    let _: fn(&mut Puzzle, Cell, Option<Digit>) = Puzzle::set_given;
    let _: fn(&Puzzle, Cell) -> DigitSet = Puzzle::allowed;
    implements!(Puzzle: Send + Sync + Clone + Debug + Eq + From<Grid>);

    let _: fn(Size) -> Rules = Rules::plain;
    let _: fn(Size, &Setting) -> Result<Rules, BadRules> = Rules::new;
    let _: fn(&Rules) -> Size = Rules::size;
    let _: fn(&Rules) -> bool = Rules::is_classic;
    let _: fn(&Rules) -> bool = Rules::is_usual;
    let _: fn(&Rules) -> bool = Rules::has_only_houses;
    let _: fn(&Rules) -> &Setting = Rules::settings;
    let _: fn(&Rules) -> Option<(usize, usize)> = Rules::box_shape;
    let _: fn(&Rules) -> &[(House, Vec<Cell>)] = Rules::houses;
    let _: fn(&Rules, &Grid) -> Vec<DigitSet> = Rules::candidates;
    implements!(Rules: Send + Sync + Clone + Eq + Display + Debug);

    let _: fn(bool) -> Setting = Setting::Switch;
    let _: fn(usize) -> Setting = Setting::Number;
    let _: fn(String) -> Setting = Setting::Text;
    let _: fn(Vec<Setting>) -> Setting = Setting::List;
    let _: fn(Vec<(String, Setting)>) -> Setting = Setting::Fields;
    let _: fn(String) -> Setting = Setting::Other;
    let _ = |(Setting::Switch(_)
             | Setting::Number(_)
             | Setting::Text(_)
             | Setting::List(_)
             | Setting::Fields(_)
             | Setting::Other(_)): Setting| ();
    let _: fn(Vec<usize>) -> Setting = Setting::numbers;
    let _: fn([(&str, Setting); 2]) -> Setting = Setting::fields;
    let _: fn(&Setting) -> &[(String, Setting)] = Setting::members;
    let _: for<'a> fn(&'a Setting, &str) -> Option<&'a Setting> = Setting::get;
    implements!(Setting: Send + Sync + Clone + Debug + Eq + Display);

    let _: Size = Size::CLASSIC;
    let _: Size = Size::MAX;
    let _: fn(usize) -> Option<Size> = Size::new;
    let _: fn(usize) -> Option<Size> = Size::with_area;
    let _: fn(Size) -> usize = Size::get;
    let _: fn(Size) -> usize = Size::area;
    let _: fn(Size) -> Option<(usize, usize)> = Size::usual_box;
    let _: fn(Size) -> DigitSet = Size::digits;
    let _: fn(Size, usize) -> Option<Cell> = Size::cell;
    let _: fn(Size, usize, usize) -> Option<Cell> = Size::cell_at;
    let _ = |it: Size| -> Vec<Cell> { it.cells().clone().rev().collect() };
    implements!(Size: Send + Sync + Copy + Debug + Ord + Hash + Display);

    let _ = [
        Symmetry::Rotational,
        Symmetry::QuarterTurn,
        Symmetry::Mirror,
        Symmetry::Flip,
        Symmetry::Diagonal,
        Symmetry::AntiDiagonal,
    ];
    let _: fn(Symmetry, Cell) -> Cell = Symmetry::image;
    let _: fn(Symmetry, &Grid) -> bool = Symmetry::is_kept_by;
    implements!(Symmetry: Send + Sync + Copy + Debug + Eq);

    let _: fn() -> Backend = Backend::best;
    let _: fn() -> Vec<Backend> = Backend::available;
    let _: fn(Backend) -> &'static str = Backend::name;
    implements!(Backend: Send + Sync + Copy + Debug);

    let _: fn(Grid) -> Count = Count::Unique;
    let _: fn(Grid) -> Count = Count::Multiple;
    let _ = |(Count::None | Count::Unique(_) | Count::Multiple(_)): Count| ();
    implements!(Count: Send + Sync + Copy + Debug + Eq);

    let _: fn(&Puzzle) -> Solutions = Solutions::new;
    let _: fn(&Puzzle, &Grid, &Solver) -> Solutions = Solutions::after;
    let _: fn(&mut Solutions, &mut Solver) -> Result<Option<Grid>, Timeout> = Solutions::next;
    implements!(Solutions: Send + Sync + Clone + Debug);

    let _: fn() -> Solver = Solver::new;
    let _: fn(Backend) -> Solver = Solver::with_backend;
    let _: fn(&mut Solver, Limits) = Solver::set_limits;
    let _: fn(&mut Solver, u32) = Solver::set_guess_budget;
    let _: fn(&Solver) -> u64 = Solver::work;
    let _: fn(&Solver) -> u64 = Solver::guesses;
    let _: fn(&mut Solver, &Puzzle) -> Result<Option<Grid>, Timeout> = Solver::solve;
    let _: fn(&mut Solver, &Puzzle) -> Result<Option<Grid>, Timeout> = Solver::solve_any;
    let _: fn(&mut Solver, &Puzzle) -> Result<Count, Timeout> = Solver::check;
    let _: fn(&mut Solver, &[ClassicGrid], &mut [ClassicGrid], &mut [u8]) -> Result<(), Timeout> =
        Solver::solve_many;
    let _: fn(&mut Solver, &Puzzle, u64) -> Result<u64, Timeout> = Solver::count;
    let _ =
        |mut it: Solver, puzzle| -> Vec<Result<Grid, Timeout>> { it.solutions(&puzzle).collect() };
    let _: fn(&mut Solver, u64) -> Result<(), Timeout> = Solver::charge;
    implements!(Solver: Send + Sync + Default);
};

#[test]
fn techniques_keep_their_ids_and_names() {
    for (technique, id, name) in [
        (Technique::None, "none", "Nothing to solve"),
        (Technique::FullHouse, "full-house", "Full House"),
        (Technique::HiddenSingle, "hidden-single", "Hidden Single"),
        (Technique::DirectPointing, "direct-pointing", "Direct Pointing"),
        (Technique::DirectClaiming, "direct-claiming", "Direct Claiming"),
        (Technique::DirectHiddenPair, "direct-hidden-pair", "Direct Hidden Pair"),
        (Technique::NakedSingle, "naked-single", "Naked Single"),
        (Technique::DirectHiddenTriple, "direct-hidden-triple", "Direct Hidden Triple"),
        (Technique::Pointing, "pointing", "Pointing"),
        (Technique::Claiming, "claiming", "Claiming"),
        (
            Technique::GeneralisedIntersection,
            "generalised-intersection",
            "Generalised Intersection",
        ),
        (Technique::NakedPair, "naked-pair", "Naked Pair"),
        (Technique::XWing, "x-wing", "X-Wing"),
        (Technique::HiddenPair, "hidden-pair", "Hidden Pair"),
        (Technique::FinnedXWing, "finned-x-wing", "Finned X-Wing"),
        (Technique::NakedTriple, "naked-triple", "Naked Triple"),
        (Technique::Swordfish, "swordfish", "Swordfish"),
        (Technique::HiddenTriple, "hidden-triple", "Hidden Triple"),
        (Technique::Skyscraper, "skyscraper", "Skyscraper"),
        (Technique::FinnedSwordfish, "finned-swordfish", "Finned Swordfish"),
        (Technique::TwoStringKite, "two-string-kite", "Two-String Kite"),
        (Technique::TurbotCrane, "turbot-crane", "Turbot Crane"),
        (Technique::XyWing, "xy-wing", "XY-Wing"),
        (Technique::EmptyRectangle, "empty-rectangle", "Empty Rectangle"),
        (Technique::GroupedTurbotFish, "grouped-turbot-fish", "Grouped Turbot Fish"),
        (Technique::XyzWing, "xyz-wing", "XYZ-Wing"),
        (Technique::WWing, "w-wing", "W-Wing"),
        (Technique::UniqueRectangle, "unique-rectangle", "Unique Rectangle"),
        (Technique::SimpleColouring, "simple-colouring", "Simple Colouring"),
        (Technique::UniqueLoop, "unique-loop", "Unique Loop"),
        (Technique::NakedQuad, "naked-quad", "Naked Quad"),
        (Technique::Jellyfish, "jellyfish", "Jellyfish"),
        (Technique::HiddenQuad, "hidden-quad", "Hidden Quad"),
        (Technique::FinnedJellyfish, "finned-jellyfish", "Finned Jellyfish"),
        (Technique::ThreeStrongLinks, "three-strong-links", "Three Strong Links"),
        (Technique::WxyzWing, "wxyz-wing", "WXYZ-Wing"),
        (Technique::Bug, "bug", "Bivalue Universal Grave"),
        (Technique::VwxyzWing, "vwxyz-wing", "VWXYZ-Wing"),
        (Technique::AlignedPairExclusion, "aligned-pair-exclusion", "Aligned Pair Exclusion"),
        (Technique::XCycle, "x-cycle", "X-Cycle"),
        (Technique::YCycle, "y-cycle", "Y-Cycle"),
        (Technique::XChain, "x-chain", "X-Chain"),
        (Technique::XyChain, "xy-chain", "XY-Chain"),
        (Technique::ContinuousLoop, "continuous-loop", "Continuous Loop"),
        (Technique::AlternatingChain, "alternating-chain", "Alternating Inference Chain"),
        (Technique::AlignedTripleExclusion, "aligned-triple-exclusion", "Aligned Triple Exclusion"),
        (Technique::Nishio, "nishio", "Nishio"),
        (Technique::CellForcingChain, "cell-forcing-chain", "Cell Forcing Chain"),
        (Technique::RegionForcingChain, "region-forcing-chain", "Region Forcing Chain"),
        (Technique::DynamicForcingChain, "dynamic-forcing-chain", "Dynamic Forcing Chain"),
        (
            Technique::DynamicForcingChainPlus,
            "dynamic-forcing-chain-plus",
            "Dynamic Forcing Chain with Patterns",
        ),
        (Technique::NestedForcingChain, "nested-forcing-chain", "Nested Forcing Chain"),
    ] {
        assert_eq!((technique.id(), technique.name()), (id, name));
    }
}
