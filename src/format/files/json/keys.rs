//! What the keys of other programs' JSON mean: which holds the grid, and which may hold a rule.

use crate::format::error::{Quoted, Result, unsupported};
use crate::format::json::{Value, cell, rules};
use crate::format::plain::rank;
use crate::format::plausibility::{self, names_rule, needs_no_rule, words_of};
use crate::format::sites::descriptions;
use crate::format::text::{self, PUZZLE_NAMES};
use crate::format::{Options, Record, TextError};
use crate::model::Size;
use crate::rules::{RULES, Rules, Setting};

/// Other programs' keys that hold a variant's rules when they stand beside the grid.
const RULE_KEYS: &str = "constraints diagonal";
/// Keys of rules that other programs may use for anything, as `box` for a grid's place on a page.
const EVERYDAY_KEYS: &str = "box sums tables allowed contains alternatives differences ratios";
const CLASSIC_NAMES: &str = "classic standard normal regular sudoku";

/// Words in a key for the cells that a game starts with, and for those of a later time.
const AT_START: &str = "initial original start starting given clues unsolved";
const LATER: &str = "solved solution current answer user player saved completed final";

/// Words in a key whose value may name a variant.
const NAMING: &str = "type variant variants mode kind tags";
/// Keys whose value may say what the rules are.
const DESCRIBING: &str = "description ruleset instructions category";
/// Words in a key for groups of cells, where they are no rule by name.
const GROUPING: &str =
    "region regions area areas group groups shape shapes layout sum sums constraint constraints";

const BOX: &str = "box boxes block blocks subgrid region";

fn has_word(key: &str, list: &str) -> bool {
    words_of(key).iter().any(|word| rank(word.as_bytes(), list).is_some())
}

/// How sure it is that a key holds the grid. The least is the surest.
pub fn grid_rank(key: &str) -> Option<usize> {
    const IN_PART: usize = 100;
    let is_in_part = has_word(key, "puzzle board grid sudoku clues")
        && !has_word(key, LATER)
        && !has_word(key, GROUPING);
    rank(key.as_bytes(), PUZZLE_NAMES)
        .or(is_in_part.then(|| IN_PART + usize::from(!has_word(key, AT_START))))
}

fn misplaced(name: &str) -> TextError {
    unsupported!("json-rule-misplaced", rule = Quoted(name))
}

/// Refuses any rule among the members of a collection, whose puzzles are handed over without.
pub fn check_collection(members: &[(String, Value)], options: &Options) -> Result<()> {
    check_plain(members, false, options)?;
    members
        .iter()
        .find_map(|(key, value)| named_rule(key, value))
        .map_or(Ok(()), |name| Err(misplaced(name)))
}

/// Refuses the keys that plainly hold a rule. Where the puzzle `has_settings`, those are its rules,
/// and its variant is only a name for them.
pub fn check_plain(
    members: &[(String, Value)],
    has_settings: bool,
    options: &Options,
) -> Result<()> {
    for (key, value) in members.iter().filter(|(_, value)| value.is_on()) {
        match key.as_str() {
            "rules" | "variant" if has_settings => {}
            "rules" if value.members().is_empty() => {
                descriptions::check_classic(value.describe(), options)?
            }
            "rules" => {
                let rules = Rules::new(Size::CLASSIC, &rules::setting(value));
                if !rules.is_ok_and(|rules| rules.is_classic()) {
                    return Err(misplaced(&value.members()[0].0));
                }
            }
            "variant" if rank(value.describe().as_bytes(), CLASSIC_NAMES).is_none() => {
                return Err(misplaced(value.describe()));
            }
            // Other programs list their puzzles under this key, and not corners.
            "grids" if value.items().first().is_none_or(|it| it.items().len() != 2) => {}
            _ if is_rule_key(key) => return Err(misplaced(key)),
            _ => {}
        }
    }
    Ok(())
}

fn is_rule_key(key: &str) -> bool {
    let is_own = RULES.iter().any(|rule| rule.key.eq_ignore_ascii_case(key));
    (is_own && rank(key.as_bytes(), EVERYDAY_KEYS).is_none())
        || rank(key.as_bytes(), RULE_KEYS).is_some()
}

/// Refuses the keys that may hold a rule, unless the puzzle is complete without one.
pub fn check_doubtful(object: &Value, record: &Record, options: &Options) -> Result<()> {
    let is_cells = |key: &str| grid_rank(key).is_some() || key == "entries" || key == "candidates";
    let mut others =
        object.members().iter().filter(|(key, _)| !is_cells(key) && record.rules().is_none());
    if let Some((key, _)) = others.find(|(_, value)| is_other_map(value, record.puzzle.size())) {
        return Err(misplaced(key));
    }
    if let Some(name) =
        doubtful_key(object, record.rules().is_some()).filter(|_| !needs_no_rule(record))
    {
        return Err(misplaced(name));
    }
    let description = object.get(DESCRIBING).and_then(Value::text);
    description.map_or(Ok(()), |words| plausibility::check_words(record, words, options))
}

/// Whether a value has a label for each cell, and those draw something other than the usual boxes.
fn is_other_map(value: &Value, size: Size) -> bool {
    let rows =
        if value.items().len() == size.get() { value.items() } else { std::slice::from_ref(value) };
    let tokens = rows.iter().flat_map(|row| cell::row_tokens(row, &Options::default()));
    let Some(map) = tokens.take(size.area() + 1).map(text::label).collect::<Option<Vec<u8>>>()
    else {
        return false;
    };
    let (side, (height, width)) = (size.get(), size.usual_box().unwrap_or((1, 1)));
    let corner_of =
        |cell: usize| cell / side / height * height * side + cell % side / width * width;
    text::is_map(&map, size) && (0..map.len()).any(|cell| map[cell] != map[corner_of(cell)])
}

/// Whether a member beside a collection may be a further list of puzzles.
pub fn may_list_puzzles(key: &str, list: &Value) -> bool {
    let is_aside = has_word(key, LATER) || has_word(key, "solutions answers");
    let is_grid = |item: &Value| {
        Size::with_area(item.text().map_or(item.items().len().pow(2), str::len)).is_some()
    };
    !is_aside && list.items().iter().all(is_grid)
}

/// Where the puzzle `has_rules`, the name of its variant is taken to stand for those.
fn doubtful_key(object: &Value, has_rules: bool) -> Option<&str> {
    let mut members =
        object.members().iter().filter(|(key, value)| value.is_on() && key != "rules");
    members.find_map(|(key, value)| {
        let is_list = !value.items().is_empty()
            || value.text().is_some_and(|text| text.len() >= Size::MIN.area());
        let lists_cells = value.items().first().is_some_and(|item| item.get("cells").is_some());
        if (lists_cells && !has_word(key, "steps hints moves history"))
            || (is_list && has_word(key, GROUPING))
        {
            return Some(key.as_str());
        }
        // "3x2" does not say which number is the height.
        if has_word(key, BOX)
            && value.text().and_then(|text| text.split_once('x')).is_some_and(|(a, b)| a != b)
        {
            return Some(key.as_str());
        }
        let name = named_rule(key, value).filter(|name| !has_rules || name == key);
        name.or_else(|| doubtful_key(value, has_rules))
    })
}

/// The key if it names a rule, or else its value if that does, as in `"type": "Killer9x9"`.
fn named_rule<'a>(key: &'a str, value: &'a Value) -> Option<&'a str> {
    if !value.is_on() || value.text() == Some("0") {
        return None;
    }
    if names_rule(key) {
        return Some(key);
    }
    let mut names = value.items().iter().chain([value]).filter_map(Value::text);
    has_word(key, NAMING)
        .then(|| names.find(|name| names_rule(name) || name.eq_ignore_ascii_case("x")))?
}

/// The shape of the boxes, where it stands beside the grid, fits it, and is not the usual one.
pub fn box_beside(object: &Value, size: Size) -> Option<Setting> {
    let named = |words: &str| {
        object
            .members()
            .iter()
            .find(|(key, _)| has_word(key, BOX) && has_word(key, words))?
            .1
            .number()
    };
    let own =
        object.get("box boxes boxSize box_size boxShape box_shape block blockSize block_size");
    let within = |keys| own?.get(keys)?.number();
    let shape = match own.map(Value::items) {
        _ if object.get("box").and_then(Value::text) == Some("false") => {
            return Some(Setting::Switch(false));
        }
        Some([rows, columns]) => rows.number().zip(columns.number()),
        _ => within("rows height")
            .zip(within("columns cols width"))
            .or(named("h height rows").zip(named("w width cols columns"))),
    };
    let fits = |&(rows, columns): &(usize, usize)| {
        rows.checked_mul(columns) == Some(size.get()) && Some((rows, columns)) != size.usual_box()
    };
    shape.filter(fits).map(|(rows, columns)| Setting::numbers([rows, columns]))
}
