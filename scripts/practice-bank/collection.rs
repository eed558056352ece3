//! The puzzles met so far, and the choice among them.

use ninefold::generate::read_banked;
use ninefold::logic::{Family, Level, Position, Technique, explain, rate};
use ninefold::{Limits, Puzzle, Solver};

/// More would make the wasm larger, and disguises give the variety.
pub const PUZZLES_PER_TECHNIQUE: usize = 2;
/// The package has to explain and rate a puzzle each time that it uses it.
const MOST_STEPS: u64 = 6_000_000;

struct Find {
    puzzle: Puzzle,
    /// Those that its hints use.
    techniques: Vec<Technique>,
    /// That of its hardest hint. A learner should be able to finish the puzzle.
    level: Level,
    work: u64,
}

pub struct Collection(Vec<Find>);

impl Collection {
    pub fn read(bank: &str) -> Self {
        let mut collection = Self(Vec::new());
        for line in bank.lines() {
            let techniques = Vec::from_iter(line.split(' ').filter_map(Technique::with_id));
            collection.add(read_banked(line).expect(line), &techniques);
        }
        collection
    }

    /// Notes what a puzzle needs, and returns the work that this took. It serves the techniques
    /// that it was `made_for`, and any others that are known from its kind of puzzle.
    pub fn add(&mut self, puzzle: Puzzle, made_for: &[Technique]) -> u64 {
        // In one form, so that a puzzle which is met again is known.
        let notes = Position::from(&puzzle).candidates();
        let (puzzle, mut solver) = (puzzle.with_candidates(notes), Solver::new());
        solver.set_limits(Limits { timeout: None, max_work: Some(MOST_STEPS) });
        let Ok(steps) = explain(&mut solver, &Position::from(&puzzle)) else {
            return solver.work();
        };
        let level = Level::of(steps.iter().map(|step| step.tenths).max().unwrap_or(0));
        let mut techniques = Vec::from_iter(steps.iter().map(|step| step.technique));
        let is_plain = struck(&puzzle).is_empty();
        techniques.retain(|&it| made_for.contains(&it) || is_plain && belongs_in(it, &puzzle));
        let find = Find { puzzle, techniques, level, work: solver.work() };
        let is_better = |&technique: &Technique| {
            let rival = self.best_for(technique).get(PUZZLES_PER_TECHNIQUE - 1).copied();
            rival.is_none_or(|it| (level, find.work) < (it.level, it.work))
        };
        let is_new = self.0.iter().all(|it| it.puzzle != find.puzzle);
        if is_new
            && find.techniques.iter().any(is_better)
            && rate(&mut solver, &find.puzzle).is_ok()
        {
            self.0.push(find);
        }
        solver.work()
    }

    pub fn count(&self, technique: Technique) -> usize {
        self.best_for(technique).len()
    }

    /// The puzzles that need a technique, the easiest and quickest first.
    fn best_for(&self, technique: Technique) -> Vec<&Find> {
        let mut finds =
            Vec::from_iter(self.0.iter().filter(|it| it.techniques.contains(&technique)));
        finds.sort_by_key(|it| (it.level, it.work));
        finds
    }

    /// The bank. The rarest techniques choose first, and the others share their puzzles if they can.
    pub fn write(&self) -> String {
        let mut techniques = Technique::ALL.to_vec();
        techniques.sort_by_key(|&technique| self.count(technique));
        let mut lines: Vec<(&Puzzle, Vec<&str>)> = Vec::new();
        for technique in techniques {
            let mut finds = self.best_for(technique);
            finds.sort_by_key(|find| (find.level, lines.iter().all(|it| *it.0 != find.puzzle)));
            for find in finds.into_iter().take(PUZZLES_PER_TECHNIQUE) {
                match lines.iter_mut().find(|line| *line.0 == find.puzzle) {
                    Some((_, ids)) => ids.push(technique.id()),
                    None => lines.push((&find.puzzle, vec![technique.id()])),
                }
            }
        }
        let line = |(puzzle, ids): (&Puzzle, Vec<&str>)| {
            format!("{} {} {}{}\n", puzzle.givens(), puzzle.rules(), ids.join(" "), struck(puzzle))
        };
        let mut lines = Vec::from_iter(lines.into_iter().map(line));
        lines.sort();
        lines.concat()
    }
}

/// The notes that a puzzle starts without.
fn struck(puzzle: &Puzzle) -> String {
    let plain = Puzzle::new(*puzzle.givens(), puzzle.rules().clone());
    let (all, mut fields) = (Position::from(&plain).candidates(), String::new());
    for cell in puzzle.size().cells().filter(|&cell| puzzle.givens().get(cell).is_none()) {
        for digit in (all[cell.index()] - puzzle.allowed(cell)).iter() {
            fields += &format!(" -{}:{}", cell.index(), digit.get());
        }
    }
    fields
}

fn belongs_in(technique: Technique, puzzle: &Puzzle) -> bool {
    let rules = puzzle.rules();
    let family = match rules.settings().get("cages") {
        Some(_) => Family::Killer,
        None if rules.is_classic() => Family::Classic,
        None => Family::Variant,
    };
    technique.family() == family
}
