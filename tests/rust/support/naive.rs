//! Rules straight from their JSON, with nothing of the engine's.

use serde_json::Value;

fn numbers(list: &Value) -> Vec<usize> {
    items(list).iter().map(|item| item.as_u64().unwrap() as usize).collect()
}

fn items(list: &Value) -> &[Value] {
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

/// Whether two cells may not hold the same digit, by a rule of the whole grid.
fn must_differ(size: usize, rules: &Value, a: usize, b: usize) -> bool {
    let ([ra, ca], [rb, cb]) = ([a / size, a % size], [b / size, b % size]);
    let (high, wide) = box_shape(size, rules);
    let same_box = match rules["regions"].as_array() {
        Some(regions) => regions[a] == regions[b],
        None => rules["box"] != false && ra / high == rb / high && ca / wide == cb / wide,
    };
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

type Check = Box<dyn Fn(&[usize]) -> bool>;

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
            checks[*cells.iter().max().unwrap()].push((cells, check));
        };
        let differ = |d: &[usize]| (0..d.len()).all(|at| !d[..at].contains(&d[at]));
        for (a, b) in (0..size * size).flat_map(|b| (0..b).map(move |a| (a, b))) {
            if must_differ(size, rules, a, b) {
                add(vec![a, b], Box::new(differ));
            }
            if rules["nonConsecutive"] == true && (b == a + size || b == a + 1 && b % size > 0) {
                add(vec![a, b], Box::new(|d| d[0].abs_diff(d[1]) != 1));
            }
        }
        let each = |key: &str| items(&rules[key]).iter().map(|it| (numbers(&it["cells"]), it));
        for (cells, cage) in each("cages") {
            let sum = cage["sum"].as_u64().map(|sum| sum as usize);
            add(
                cells,
                Box::new(move |d| {
                    differ(d) && sum.is_none_or(|sum| sum == d.iter().sum::<usize>())
                }),
            );
        }
        for (cells, _) in each("thermos") {
            add(cells, Box::new(|d| d.windows(2).all(|pair| pair[0] < pair[1])));
        }
        for (cells, arrow) in each("arrows") {
            let circle = numbers(&arrow["circle"]);
            let length = circle.len();
            let number = move |d: &[usize]| d[..length].iter().fold(0, |number, d| number * 10 + d);
            add(
                [circle, cells].concat(),
                Box::new(move |d| number(d) == d[length..].iter().sum::<usize>()),
            );
        }
        for (cells, whisper) in each("whispers") {
            let least = whisper["difference"].as_u64().map_or(size.div_ceil(2), |it| it as usize);
            add(cells, Box::new(move |d| d.windows(2).all(|it| it[0].abs_diff(it[1]) >= least)));
        }
        for (cells, _) in each("renbans") {
            let range = |d: &[usize]| d.iter().max().unwrap() - d.iter().min().unwrap() + 1;
            add(cells, Box::new(move |d| differ(d) && range(d) == d.len()));
        }
        for (cells, _) in each("palindromes") {
            add(cells, Box::new(|d| d.iter().eq(d.iter().rev())));
        }
        for (cells, pair) in each("pairs") {
            let kind = pair["kind"].as_str().unwrap().to_owned();
            add(cells, Box::new(move |d| is_pair(&kind, d[0], d[1])));
        }
        for (key, remainder) in [("even", 0), ("odd", 1)] {
            for cell in numbers(&rules[key]) {
                add(vec![cell], Box::new(move |d| d[0] % 2 == remainder));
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

pub fn is_pair(kind: &str, a: usize, b: usize) -> bool {
    match kind {
        "white" => a + 1 == b || b + 1 == a,
        "black" => a == 2 * b || b == 2 * a,
        "x" => a + b == 10,
        "v" => a + b == 5,
        _ => a > b,
    }
}
