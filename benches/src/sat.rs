//! The peer for other sizes and variants: `batsat` on a plain encoding.
//!
//! There is a variable for each digit in each cell. Cells and houses get "at least one" and pairwise
//! "at most one"; cages and renbans a variable for each combination of digits; arrows one for each
//! running total; and the other rules a clause for each pair of digits that they forbid.

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use ninefold::Size;
use ninefold::format::parse_rules;
use serde_json::Value;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The solver asks whether to stop before each guess, and reading the clock costs several guesses.
const GUESSES_PER_CLOCK_READING: u32 = 4096;

#[wasm_bindgen]
pub struct Sat {
    solver: BasicSolver,
    size: usize,
    claims: Vec<Lit>,
}

#[wasm_bindgen]
impl Sat {
    /// Encodes and loads the rules. This is not timed.
    #[wasm_bindgen(constructor)]
    pub fn new(cells: usize, rules: &str) -> Result<Self, JsError> {
        let size = Size::with_area(cells).ok_or_else(|| JsError::new("no such size"))?;
        let mut sat = Self { solver: BasicSolver::default(), size: size.get(), claims: Vec::new() };
        sat.claims = (0..cells * size.get()).map(|_| sat.variable()).collect();
        for cell in 0..cells {
            sat.exactly_one(sat.digits().map(|digit| sat.claim(cell, digit)).collect());
        }
        for (_, house) in parse_rules(size, rules)?.houses() {
            for digit in sat.digits() {
                sat.exactly_one(house.iter().map(|cell| sat.claim(cell.index(), digit)).collect());
            }
        }
        let rules = serde_json::from_str(rules)?;
        sat.add_moves(&rules);
        sat.add_lists(&rules);
        Ok(sat)
    }

    /// Adds the digits that each cell allows, as bits, and counts to two. −1 is out of time.
    pub fn count(&mut self, allowed: &[u32], timeout_ms: f64) -> i32 {
        let (deadline, calls) = (now() + timeout_ms, std::cell::Cell::new(0));
        self.solver.cb_mut().set_stop(move || {
            let is_due = calls.get() >= GUESSES_PER_CLOCK_READING;
            let is_late = is_due && now() > deadline;
            calls.set(if is_due && !is_late { 0 } else { calls.get() + 1 });
            is_late
        });
        let mut unit = Vec::new();
        for (cell, bits) in allowed.iter().enumerate() {
            let is_given = bits.is_power_of_two();
            for digit in self.digits().filter(|digit| (bits >> (digit - 1) & 1 == 1) == is_given) {
                unit.clear();
                unit.push(self.claim(cell, digit).apply_sign(is_given));
                self.solver.add_clause_reuse(&mut unit);
            }
        }
        for count in 0..2 {
            let answer = self.solver.solve_limited(&[]);
            if answer != lbool::TRUE {
                return if answer == lbool::FALSE { count } else { -1 };
            }
            let holds = |claim: &&Lit| self.solver.value_lit(**claim) == lbool::TRUE;
            self.add(self.claims.iter().filter(holds).map(|&claim| !claim).collect());
        }
        2
    }
}

impl Sat {
    fn digits(&self) -> std::ops::RangeInclusive<usize> {
        1..=self.size
    }

    fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn claim(&self, cell: usize, digit: usize) -> Lit {
        self.claims[cell * self.size + digit - 1]
    }

    fn add(&mut self, mut clause: Vec<Lit>) {
        self.solver.add_clause_reuse(&mut clause);
    }

    fn exactly_one(&mut self, literals: Vec<Lit>) {
        for (place, &first) in literals.iter().enumerate() {
            literals[..place].iter().for_each(|&second| self.add(vec![!first, !second]));
        }
        self.add(literals);
    }

    fn relate(&mut self, a: usize, b: usize, holds: impl Fn(usize, usize) -> bool) {
        for x in self.digits() {
            for y in self.digits().filter(|&y| !holds(x, y)) {
                self.add(vec![!self.claim(a, x), !self.claim(b, y)]);
            }
        }
    }

    fn add_moves(&mut self, rules: &Value) {
        let size = self.size;
        for (a, b) in (0..size * size).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let (down, across) = ((a / size).abs_diff(b / size), (a % size).abs_diff(b % size));
            match (down * across, down + across) {
                (2, _) if rules["antiKnight"] == true => self.relate(a, b, |x, y| x != y),
                (1, _) if rules["antiKing"] == true => self.relate(a, b, |x, y| x != y),
                (_, 1) if rules["nonConsecutive"] == true => {
                    self.relate(a, b, |x, y| x.abs_diff(y) != 1)
                }
                _ => {}
            }
        }
    }

    fn add_lists(&mut self, rules: &Value) {
        let each = |key: &str| items(&rules[key]).iter().map(|it| (numbers(&it["cells"]), it));
        for (cells, cage) in each("cages") {
            let sum = |set: u32| {
                (0..32).filter(|bit| set >> bit & 1 == 1).map(|bit| bit + 1).sum::<u64>()
            };
            self.differ(&cells);
            if let Some(total) = cage["sum"].as_u64() {
                self.combine(&cells, |set| sum(set) == total);
            }
        }
        for (cells, _) in each("renbans") {
            self.differ(&cells);
            self.combine(&cells, |set| ((set >> set.trailing_zeros()) + 1).is_power_of_two());
        }
        for (cells, arrow) in each("arrows") {
            self.add_arrow(&numbers(&arrow["circle"]), &cells);
        }
        for (cells, _) in each("thermos") {
            cells.windows(2).for_each(|pair| self.relate(pair[0], pair[1], |x, y| x < y));
        }
        for (cells, line) in each("whispers") {
            let least = line["difference"].as_u64().map_or(self.size.div_ceil(2), |it| it as usize);
            cells
                .windows(2)
                .for_each(|it| self.relate(it[0], it[1], |x, y| x.abs_diff(y) >= least));
        }
        for (cells, _) in each("palindromes") {
            let ends = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
            ends.for_each(|(&a, &b)| self.relate(a, b, |x, y| x == y));
        }
        for (cells, pair) in each("pairs") {
            self.relate(cells[0], cells[1], |x, y| match pair["kind"].as_str() {
                Some("white") => x.abs_diff(y) == 1,
                Some("black") => x == 2 * y || y == 2 * x,
                Some("x") => x + y == 10,
                Some("v") => x + y == 5,
                _ => x > y,
            });
        }
        for (key, remainder) in [("even", 0), ("odd", 1)] {
            for cell in numbers(&rules[key]) {
                let digits = self.digits().filter(|digit| digit % 2 == remainder);
                self.add(digits.map(|digit| self.claim(cell, digit)).collect());
            }
        }
    }

    fn differ(&mut self, cells: &[usize]) {
        for (place, &a) in cells.iter().enumerate() {
            cells[..place].iter().for_each(|&b| self.relate(a, b, |x, y| x != y));
        }
    }

    /// The cells hold the digits of some set that fits.
    fn combine(&mut self, cells: &[usize], fits: impl Fn(u32) -> bool) {
        let mut choices = Vec::new();
        for set in (1..1_u32 << self.size)
            .filter(|&set| set.count_ones() as usize == cells.len() && fits(set))
        {
            let choice = self.variable();
            choices.push(choice);
            for digit in self.digits() {
                let places = Vec::from_iter(cells.iter().map(|&cell| self.claim(cell, digit)));
                if set >> (digit - 1) & 1 == 1 {
                    self.add([places, vec![!choice]].concat());
                } else {
                    places.into_iter().for_each(|claim| self.add(vec![!choice, !claim]));
                }
            }
        }
        self.add(choices);
    }

    /// The circle's digits build a number, and the shaft's must bring it down to 0.
    fn add_arrow(&mut self, circle: &[usize], shaft: &[usize]) {
        let start = self.variable();
        self.add(vec![start]);
        let mut totals = std::collections::BTreeMap::from([(0, start)]);
        for (place, &cell) in circle.iter().chain(shaft).enumerate() {
            let left = (circle.len() + shaft.len() - place - 1).min(shaft.len());
            let mut next = std::collections::BTreeMap::new();
            for (&total, &reached) in &totals {
                for digit in self.digits() {
                    let after = match place < circle.len() {
                        true => Some(total * 10 + digit),
                        false => total.checked_sub(digit).filter(|&after| after >= left),
                    };
                    let mut clause = vec![!reached, !self.claim(cell, digit)];
                    if let Some(after) = after.filter(|&after| after <= left * self.size) {
                        clause.push(*next.entry(after).or_insert_with(|| self.variable()));
                    }
                    self.add(clause);
                }
            }
            self.add(next.values().copied().collect());
            totals = next;
        }
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn numbers(list: &Value) -> Vec<usize> {
    items(list).iter().filter_map(Value::as_u64).map(|number| number as usize).collect()
}
