//! What each item of a rule's list means, as its cells and a test of their digits.

use serde_json::Value;

use super::naive::{box_of, items, numbers};

pub type Check = Box<dyn Fn(&[usize]) -> bool>;

pub fn differ(d: &[usize]) -> bool {
    (0..d.len()).all(|at| !d[..at].contains(&d[at]))
}

pub fn third(size: usize, digit: usize) -> usize {
    (digit - 1) * 3 / size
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

fn sum(d: &[usize]) -> usize {
    d.iter().sum()
}

fn times(digit: usize, d: &[usize]) -> usize {
    d.iter().filter(|&&it| it == digit).count()
}

fn ends(d: &[usize]) -> (usize, usize) {
    (d[0].min(d[d.len() - 1]), d[0].max(d[d.len() - 1]))
}

fn inner(d: &[usize]) -> &[usize] {
    d.get(1..d.len() - 1).unwrap_or_default()
}

/// The total between the least digit and the greatest.
fn filling(d: &[usize]) -> usize {
    let places = 0..d.len();
    let (a, b) = (places.clone().min_by_key(|&at| d[at]), places.max_by_key(|&at| d[at]));
    sum(inner(&d[a.min(b).unwrap()..=a.max(b).unwrap()]))
}

/// Whether any so many running digits are all of different classes.
fn cycles(d: &[usize], length: usize, class: impl Fn(usize) -> usize) -> bool {
    let classes = Vec::from_iter(d.iter().map(|&digit| class(digit)));
    classes.windows(length.min(d.len())).all(differ)
}

fn divides_into(total: usize, d: &[usize]) -> bool {
    let run =
        d.iter().try_fold(0, |run, digit| (run + digit <= total).then(|| (run + digit) % total));
    run == Some(0)
}

fn all_equal<T: PartialEq>(values: impl Iterator<Item = T>) -> bool {
    Vec::from_iter(values).windows(2).all(|pair| pair[0] == pair[1])
}

/// The cells that a clue beside the grid looks along.
fn seen_from(size: usize, item: &Value) -> Vec<usize> {
    let (index, last) = (item["index"].as_i64().unwrap(), size as i64 - 1);
    let ([row, column], straight) = match item["side"].as_str().unwrap() {
        "top" => ([0, index], "down"),
        "bottom" => ([last, index], "up"),
        "left" => ([index, 0], "right"),
        _ => ([index, last], "left"),
    };
    let way = item["direction"].as_str().unwrap_or(straight);
    let along = |forth, back| i64::from(way.contains(forth)) - i64::from(way.contains(back));
    let places =
        (0..).map(|k| [row + k * along("down", "up"), column + k * along("right", "left")]);
    let within = places.take_while(|place| place.iter().all(|it| (0..=last).contains(it)));
    within.map(|[row, column]| row as usize * size + column as usize).collect()
}

pub fn clue(size: usize, rules: &Value, key: &str, item: &Value) -> (Vec<usize>, Check) {
    if let Some(cell) = item.as_u64() {
        return on_a_cell(size, rules, key, cell as usize);
    }
    if item.get("side").is_some() {
        return (seen_from(size, item), outside(key, item["value"].as_u64().unwrap() as usize));
    }
    let cells = numbers(&item["cells"]);
    let is_loop = cells.len() > 1 && cells.first() == cells.last();
    let once_round = cells[..cells.len() - usize::from(is_loop)].to_vec();
    match key {
        "arrows" => {
            let circle = numbers(&item["circle"]);
            let length = circle.len();
            let number = move |d: &[usize]| d[..length].iter().fold(0, |number, d| number * 10 + d);
            ([circle, cells].concat(), Box::new(move |d| number(d) == sum(&d[length..])))
        }
        "regionSums" => {
            let boxes = Vec::from_iter(once_round.iter().map(|&cell| box_of(size, rules, cell)));
            let check = move |d: &[usize]| {
                // A loop is read from a place where it enters a box.
                let enters = |&at: &usize| boxes[at] != boxes[(at + d.len() - 1) % d.len()];
                let mut line = Vec::from_iter(boxes.iter().zip(d));
                line.rotate_left((0..d.len()).find(enters).filter(|_| is_loop).unwrap_or(0));
                let stretches = line.chunk_by(|a, b| a.0 == b.0);
                all_equal(stretches.map(|stretch| stretch.iter().map(|it| it.1).sum::<usize>()))
            };
            (once_round, Box::new(check))
        }
        "sumLines" => {
            let total = item["sum"].as_u64().unwrap_or(10) as usize;
            let from = move |at, d: &[usize]| divides_into(total, &[&d[at..], &d[..at]].concat());
            let starts = if is_loop { once_round.len() } else { 1 };
            (once_round, Box::new(move |d| (0..starts).any(|at| from(at, d))))
        }
        "equalSums" | "sameValues" => of_groups(key, item),
        "alternatives" => of_options(size, rules, item),
        _ => (cells, on_cells(size, key, item)),
    }
}

fn on_a_cell(size: usize, rules: &Value, key: &str, cell: usize) -> (Vec<usize>, Check) {
    let house_of = |cell| match key {
        "columnIndexers" => Some(cell / size),
        "rowIndexers" => Some(cell % size),
        _ => box_of(size, rules, cell),
    };
    let house = Vec::from_iter((0..size * size).filter(|&it| house_of(it) == house_of(cell)));
    let place = house.iter().position(|&it| it == cell).unwrap();
    match key {
        "even" => (vec![cell], Box::new(|d| d[0] % 2 == 0)),
        "odd" => (vec![cell], Box::new(|d| d[0] % 2 == 1)),
        _ if house_of(cell).is_none() => (vec![cell], Box::new(|_| true)),
        _ => (house, Box::new(move |d| d[d[place] - 1] == place + 1)),
    }
}

fn outside(key: &str, value: usize) -> Check {
    fn is_tallest(d: &[usize], at: usize) -> bool {
        d[..at].iter().all(|&earlier| earlier < d[at])
    }
    let clue: fn(&[usize]) -> usize = match key {
        "littleKillers" => sum,
        "sandwiches" => filling,
        "xSums" => |d| sum(&d[..d[0]]),
        "skyscrapers" => |d| (0..d.len()).filter(|&at| is_tallest(d, at)).count(),
        "hiddenSkyscrapers" => {
            |d| (0..d.len()).find(|&at| !is_tallest(d, at)).map_or(0, |at| d[at])
        }
        "numberedRooms" => |d| d[d[0] - 1],
        _ => panic!("no check for {key}"),
    };
    Box::new(move |d| clue(d) == value)
}

fn of_groups(key: &str, item: &Value) -> (Vec<usize>, Check) {
    let groups = Vec::from_iter(items(&item["groups"]).iter().map(numbers));
    let (cells, by_sum) = (groups.concat(), key == "equalSums");
    let check = move |mut d: &[usize]| {
        all_equal(groups.iter().map(|group| {
            let mut digits = d.split_off(..group.len()).unwrap().to_vec();
            digits.sort_unstable();
            if by_sum { vec![sum(&digits)] } else { digits }
        }))
    };
    (cells, Box::new(check))
}

fn of_options(size: usize, rules: &Value, item: &Value) -> (Vec<usize>, Check) {
    let clues_of = |option: &Value| {
        let lists = option.as_object().unwrap().iter();
        let all = lists.flat_map(|(key, list)| items(list).iter().map(move |item| (key, item)));
        Vec::from_iter(all.map(|(key, item)| clue(size, rules, key, item)))
    };
    let options = Vec::from_iter(items(&item["options"]).iter().map(clues_of));
    let cells = options.iter().flatten().flat_map(|clue| clue.0.clone()).collect();
    let check = move |mut d: &[usize]| {
        let mut holds =
            |(cells, check): &(Vec<_>, Check)| check(d.split_off(..cells.len()).unwrap());
        let broken = options.iter().map(|clues| clues.iter().filter(|clue| !holds(clue)).count());
        broken.min() == Some(0)
    };
    (cells, Box::new(check))
}

fn on_cells(size: usize, key: &str, item: &Value) -> Check {
    let number = |name: &str| item[name].as_u64().map(|it| it as usize);
    let (total, difference, digits) =
        (number("sum"), number("difference"), numbers(&item["digits"]));
    let (ratio, modulus) = (number("ratio").unwrap_or(2), number("modulus").unwrap_or(3));
    let tuples = |name: &str| Vec::from_iter(items(&item[name]).iter().map(numbers));
    let item = item.clone();
    match key {
        "cages" => Box::new(move |d| differ(d) && total.is_none_or(|total| total == sum(d))),
        "thermos" => Box::new(|d| d.is_sorted_by(|a, b| a < b)),
        "slowThermos" => Box::new(|d| d.is_sorted()),
        "whispers" => {
            let least = difference.unwrap_or(size.div_ceil(2));
            Box::new(move |d| d.windows(2).all(|it| it[0].abs_diff(it[1]) >= least))
        }
        "renbans" => Box::new(|d| {
            differ(d) && d.iter().max().unwrap() - d.iter().min().unwrap() + 1 == d.len()
        }),
        "palindromes" => Box::new(|d| d.iter().eq(d.iter().rev())),
        "pairs" => Box::new(move |d| is_pair(item["kind"].as_str().unwrap(), d[0], d[1])),
        "differences" => Box::new(move |d| d[0].abs_diff(d[1]) == difference.unwrap_or(1)),
        "ratios" => Box::new(move |d| d[0] == ratio * d[1] || d[1] == ratio * d[0]),
        "betweens" => Box::new(|d| inner(d).iter().all(|&it| ends(d).0 < it && it < ends(d).1)),
        "lockouts" => Box::new(move |d| {
            let (low, high) = ends(d);
            high - low >= difference.unwrap_or(size / 2)
                && inner(d).iter().all(|&it| it < low || it > high)
        }),
        "entropics" => Box::new(move |d| cycles(d, 3, |digit| third(size, digit))),
        "modulars" => Box::new(move |d| cycles(d, modulus, |digit| digit % modulus)),
        "parities" => Box::new(|d| cycles(d, 2, |digit| digit % 2)),
        "zippers" => Box::new(|d| {
            let partner = |at| if 2 * at + 1 == d.len() { 0 } else { d[d.len() - 1 - at] };
            all_equal((0..d.len()).map(|at| d[at] + partner(at)))
        }),
        "nabners" => Box::new(|d| differ(d) && d.iter().all(|digit| !d.contains(&(digit + 1)))),
        "doubleArrows" => Box::new(|d| d[0] + d[d.len() - 1] == sum(inner(d))),
        "lunchboxes" => Box::new(move |d| differ(d) && total.is_none_or(|it| it == filling(d))),
        "valueIndexers" => Box::new(|d| d.get(1 + d[1]) == Some(&d[0])),
        "distinctCounts" => {
            Box::new(move |d| d[0] == (1..=size).filter(|it| d[1..].contains(it)).count())
        }
        "relliks" => Box::new(move |d| {
            let of = |bits: usize| (0..d.len()).map(|at| d[at] * (bits >> at & 1)).sum::<usize>();
            differ(d) && (1..1 << d.len()).all(|bits| Some(of(bits)) != total)
        }),
        "equalityCages" => Box::new(move |d| {
            let is_half = |test: &dyn Fn(usize) -> bool| {
                2 * d.iter().filter(|&&it| test(it)).count() == d.len()
            };
            differ(d)
                && is_half(&|it| it % 2 == 1)
                && is_half(&|it| 2 * it <= size)
                && is_half(&|it| 2 * it > size + 1)
        }),
        "countingCircles" => Box::new(|d| d.iter().all(|&digit| times(digit, d) == digit)),
        "quadruples" | "contains" => Box::new(move |d| {
            let surplus = |&digit: &usize| times(digit, d).checked_sub(times(digit, &digits));
            digits
                .iter()
                .all(|it| surplus(it).is_some_and(|more| more == 0 || item["exact"] != true))
        }),
        "lookAndSays" => {
            let counts = tuples("counts");
            Box::new(move |d| counts.iter().all(|it| times(it[1], d) == it[0]))
        }
        "allowed" => Box::new(move |d| d.iter().all(|digit| digits.contains(digit))),
        "sums" => Box::new(move |d| {
            let term = |at: usize| d[at] as i64 * item["weights"][at].as_i64().unwrap_or(1);
            item["sum"] == (0..d.len()).map(term).sum::<i64>()
        }),
        "tables" => {
            let (pairs, is_every) = (tuples("pairs"), item["everyPair"] == true);
            Box::new(move |d| {
                let places = (0..d.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
                let mut related = places.filter(|&(a, b)| is_every || a + 1 == b);
                related.all(|(a, b)| pairs.contains(&vec![d[a], d[b]]))
            })
        }
        "automata" => {
            let (moves, breaks) = (tuples("moves"), numbers(&item["breaks"]));
            Box::new(move |d| {
                let read = (0..=d.len())
                    .flat_map(|at| {
                        [vec![0; times(at, &breaks)], Vec::from_iter(d.get(at).copied())]
                    })
                    .flatten();
                let reached = read.fold(numbers(&item["start"]), |states, digit| {
                    let taken = moves.iter().filter(|it| states.contains(&it[0]) && it[1] == digit);
                    taken.map(|it| it[2]).collect()
                });
                numbers(&item["accept"]).iter().any(|state| reached.contains(state))
            })
        }
        "regexes" => {
            let pattern = format!("^(?:{})$", item["pattern"].as_str().unwrap());
            let regex = regex_lite::Regex::new(&pattern).unwrap();
            let symbol = |&digit: &usize| char::from_digit(digit as u32, 36).unwrap();
            Box::new(move |d| {
                regex.is_match(&String::from_iter(d.iter().map(symbol)).to_uppercase())
            })
        }
        _ => panic!("no check for {key}"),
    }
}
