//! Rules straight from their JSON, with nothing of the engine's.

use serde_json::Value;

use super::clues::{Check, clue, differ, is_pair, third};

pub fn numbers(list: &Value) -> Vec<usize> {
    items(list).iter().map(|item| item.as_u64().unwrap() as usize).collect()
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn box_shape(size: usize, rules: &Value) -> (usize, usize) {
    let rows = match numbers(&rules["box"])[..] {
        [rows, _] => rows,
        _ => (1..=size)
            .filter(|rows| size.is_multiple_of(*rows) && rows * rows <= size)
            .max()
            .unwrap(),
    };
    (rows, size / rows)
}

/// The number of a cell's box or region, if there are any.
pub fn box_of(size: usize, rules: &Value, cell: usize) -> Option<usize> {
    let (high, wide) = box_shape(size, rules);
    match rules["regions"][cell].as_u64() {
        Some(region) => Some(region as usize),
        None => (rules["box"] != false).then(|| cell / size / high * size + cell % size / wide),
    }
}

/// Whether two cells may not hold the same digit, by a rule of the whole grid.
fn must_differ(size: usize, rules: &Value, a: usize, b: usize) -> bool {
    let ([ra, ca], [rb, cb]) = ([a / size, a % size], [b / size, b % size]);
    let (high, wide) = box_shape(size, rules);
    let same_box = box_of(size, rules, a).is_some_and(|it| box_of(size, rules, b) == Some(it));
    let has = |name: &str| rules["diagonals"] == true || rules["diagonals"] == name;
    let in_one_window = |x: usize, y: usize, extent: usize| {
        let mut windows = (1..size - extent).step_by(extent + 1).map(|start| start..start + extent);
        windows.any(|window| window.contains(&x) && window.contains(&y))
    };
    let (down, across) = (ra.abs_diff(rb), ca.abs_diff(cb));
    ra == rb
        || ca == cb
        || same_box
        || has("main") && ra == ca && rb == cb
        || has("anti") && ra + ca == size - 1 && rb + cb == size - 1
        || rules["windoku"] == true && in_one_window(ra, rb, high) && in_one_window(ca, cb, wide)
        || rules["disjointGroups"] == true && down % high == 0 && across % wide == 0
        || rules["antiKnight"] == true && down * across == 2
        || rules["antiKing"] == true && down.max(across) == 1
}

/// Whether two cells that share an edge may hold these digits, unless a sign is between them.
fn fits_unmarked(rules: &Value, cells: [usize; 2], a: usize, b: usize) -> bool {
    let is_here = |item: &&Value| cells.iter().all(|cell| numbers(&item["cells"]).contains(cell));
    let has = |key: &str, kinds: [&str; 2]| {
        let is_of_kind =
            |it: &Value| key != "pairs" || kinds.iter().any(|kind| it["kind"] == *kind);
        items(&rules[key]).iter().filter(is_here).any(is_of_kind)
    };
    let negatives = [
        ("negativeKropki", ["white", "black"], &["pairs", "differences", "ratios"][..]),
        ("negativeXV", ["x", "v"], &["pairs"]),
    ];
    negatives.into_iter().all(|(key, kinds, signs)| {
        let is_forbidden = |kind| (rules[key] == true || rules[key] == kind) && is_pair(kind, a, b);
        !kinds.into_iter().any(is_forbidden) || signs.iter().any(|sign| has(sign, kinds))
    })
}

/// The checks of the whole grid's rules that end at this cell, beyond digits that differ.
fn ending_at(size: usize, rules: &Value, cell: usize, add: &mut dyn FnMut(Vec<usize>, Check)) {
    let (row, column) = (cell / size, cell % size);
    for earlier in 0..cell {
        let steps = row.abs_diff(earlier / size) + column.abs_diff(earlier % size);
        if rules["antiTaxicab"] == true {
            add(vec![earlier, cell], Box::new(move |d| d != [steps, steps]));
        }
        if steps == 1 {
            let fits = |a: usize, b| {
                (rules["nonConsecutive"] != true || a.abs_diff(b) != 1)
                    && fits_unmarked(rules, [earlier, cell], a, b)
            };
            let row = |a| Vec::from_iter((0..=size).map(|b| fits(a, b)));
            let table = Vec::from_iter((0..=size).map(row));
            add(vec![earlier, cell], Box::new(move |d| table[d[0]][d[1]]));
        }
    }
    if row > 0 && column > 0 {
        let square = vec![cell - size - 1, cell - size, cell - 1, cell];
        let is_mixed = |classes: Vec<usize>| (0..3).all(|class| classes.contains(&class));
        if rules["globalEntropy"] == true {
            let check = move |d: &[usize]| is_mixed(d.iter().map(|&it| third(size, it)).collect());
            add(square.clone(), Box::new(check));
        }
        if rules["globalModulus"] == true {
            add(square, Box::new(move |d| is_mixed(d.iter().map(|it| it % 3).collect())));
        }
    }
    if rules["dutchFlatmates"] == true && row == size - 1 {
        let check = move |d: &[usize]| {
            let middle = size.div_ceil(2);
            d.windows(2).any(|pair| pair == [1, middle] || pair == [middle, size])
        };
        add((column..=cell).step_by(size).collect(), Box::new(check));
    }
}

/// Each rule as some cells, and a test of their digits once all are filled.
pub struct Naive {
    size: usize,
    /// By the last of their cells.
    checks: Vec<Vec<(Vec<usize>, Check)>>,
}

impl Naive {
    pub fn new(size: usize, rules: &Value) -> Self {
        let mut checks: Vec<_> = (0..size * size).map(|_| Vec::new()).collect();
        let mut add = |cells: Vec<usize>, check: Check| {
            checks[cells.iter().max().copied().unwrap_or(0)].push((cells, check));
        };
        for cell in 0..size * size {
            for earlier in (0..cell).filter(|&earlier| must_differ(size, rules, earlier, cell)) {
                add(vec![earlier, cell], Box::new(differ));
            }
            ending_at(size, rules, cell, &mut add);
        }
        let lists = rules.as_object().unwrap().iter();
        for (key, list) in lists.filter(|(key, _)| *key != "box" && *key != "regions") {
            for (cells, check) in items(list).iter().map(|item| clue(size, rules, key, item)) {
                add(cells, check);
            }
        }
        Self { size, checks }
    }

    fn passes(&self, grid: &[u8], last: usize) -> bool {
        let mut digits = Vec::new();
        self.checks[last].iter().all(|(cells, check)| {
            digits.clear();
            digits.extend(cells.iter().map(|&cell| usize::from(grid[cell])));
            check(&digits)
        })
    }

    pub fn accepts(&self, grid: &[u8]) -> bool {
        !grid.contains(&0) && (0..grid.len()).all(|cell| self.passes(grid, cell))
    }

    /// Textbook backtracking: the first `limit` solutions in reading order, given the digits that
    /// each cell allows as bits.
    pub fn solutions(&self, allowed: &[u32], limit: usize) -> Vec<Vec<u8>> {
        let mut found = Vec::new();
        self.fill(allowed, &mut Vec::new(), &mut found, limit);
        found
    }

    fn fill(&self, allowed: &[u32], grid: &mut Vec<u8>, found: &mut Vec<Vec<u8>>, limit: usize) {
        let cell = grid.len();
        let Some(digits) = allowed.get(cell) else { return found.push(grid.clone()) };
        for digit in (1..=self.size as u8).filter(|digit| digits >> (digit - 1) & 1 == 1) {
            grid.push(digit);
            if found.len() < limit && self.passes(grid, cell) {
                self.fill(allowed, grid, found, limit);
            }
            grid.pop();
        }
    }
}
