//! The constraints that f-puzzles and its add-ons name.

use crate::format::TextError;
use crate::format::error::Result;
use crate::format::json::Value;
use crate::format::plain::{number, rank};
use crate::format::sites::clues::{Spot, check_length};
use crate::format::sites::collector::{Collector, Named, switch_named};
use crate::model::Size;
use crate::rules::{Place, kind_named};

/// Within a constraint: what is read, and how it is drawn. Any other key may change its meaning.
const ITEM_KEYS: &str = "cell cells cloneCells lines value values direction baseC outlineC fontC \
    width height angle isNewConstraint fromConstraint";

/// Constraints that are no rule here, but say the same as some figures do.
const EQUIVALENTS: [&str; 3] = ["clone", "maximum", "minimum"];

const STEPS: [(&str, Spot); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

pub struct Reading {
    pub collector: Collector,
    /// The cells that some rule names.
    pub is_named: Vec<bool>,
    has_negative_ratio: bool,
}

/// A name such as `R0C12`, in which 0 and the number after the last lie off the grid.
pub fn spot(name: &str) -> Option<Spot> {
    let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let line = |text: &str| Some(number(text.as_bytes())? as isize - 1);
    line(row).zip(line(column))
}

impl Reading {
    pub fn new(size: Size) -> Self {
        let is_named = vec![false; size.area()];
        Self { collector: Collector::new(size), is_named, has_negative_ratio: false }
    }

    pub fn add_all(&mut self, key: &str, value: &Value) -> Result<()> {
        match (key, value.items()) {
            ("diagonal+", []) => self.collector.diagonal("anti"),
            ("diagonal-", []) => self.collector.diagonal("main"),
            (_, []) => {
                let rule = switch_named(&|it| it.fpuzzles.contains(&key))
                    .ok_or_else(|| TextError::rule(key))?;
                self.collector.switch(rule, true);
            }
            ("negative", names) => {
                names.iter().try_for_each(|it| self.add_negative(it.describe()))?
            }
            (_, items) => {
                for item in items {
                    if !self.add(key, item)? {
                        let name = format!("{key} {}", item.word("value"));
                        return Err(TextError::rule(name.trim_ascii_end()));
                    }
                }
                if key == "maximum" || key == "minimum" {
                    let cells =
                        check_length(items)?.iter().map(|item| self.cell(item.word("cell")));
                    let cells = cells.collect::<Result<Vec<_>>>()?;
                    self.collector.extremes(&cells, key == "maximum")?;
                }
            }
        }
        Ok(())
    }

    fn add_negative(&mut self, name: &str) -> Result<()> {
        self.has_negative_ratio |= name == "ratio";
        match name {
            "ratio" => self.collector.half("negativeKropki", "black"),
            "xv" => self.collector.switch("negativeXV", true),
            _ => return Err(TextError::rule(&format!("negative {name}"))),
        }
        Ok(())
    }

    /// The negative constraint here knows only the ratio 2.
    pub fn check_negative_ratios(&self) -> Result<()> {
        if self.has_negative_ratio && self.collector.has("ratios") {
            return Err(TextError::rule("negative with numbered ratios"));
        }
        Ok(())
    }

    /// Adds an item of a list, or returns `false` if no rule here says the same.
    fn add(&mut self, key: &str, item: &Value) -> Result<bool> {
        let is_key = |alias: &&str| alias.split(' ').next() == Some(key);
        let kind = kind_named(&|kind| kind.aliases.fpuzzles.iter().any(is_key));
        if kind.is_none() && !EQUIVALENTS.contains(&key) {
            return Ok(false);
        }
        let is_cage = kind.is_some_and(|(_, kind)| kind.place == Place::Cage);
        for (name, value) in item.members() {
            let is_default = name == "unique" && is_cage && value.describe() == "true";
            if !is_default && rank(name.as_bytes(), ITEM_KEYS).is_none() {
                return Err(TextError::rule(&format!("{key} with {name}")));
            }
        }
        let value = item.word("value");
        let number = number(value.as_bytes());
        let cells = self.cells(item.list("cells"))?;
        match kind {
            _ if key == "xv" => {
                let alias = format!("xv {value}");
                let sign = kind_named(&|kind| kind.aliases.fpuzzles.contains(&&*alias));
                let Some(sign) = sign else { return Ok(false) };
                self.collector.figure(sign, &cells, None).map(|()| true)
            }
            _ if number.is_none() && !value.is_empty() => Ok(false),
            Some(kind) => self.add_figures(kind, item, &cells, number),
            None if key == "clone" => {
                let copies = self.cells(item.list("cloneCells"))?;
                self.collector.clones(&cells, &copies).map(|()| cells.len() == copies.len())
            }
            // Maxima and minima are added all at once.
            None => Ok(true),
        }
    }

    fn add_figures(
        &mut self,
        kind: Named,
        item: &Value,
        cells: &[usize],
        number: Option<usize>,
    ) -> Result<bool> {
        match kind.1.place {
            Place::Cage => self.collector.figure(kind, cells, number)?,
            Place::Edge => self.collector.dot(kind.1.name, cells, number)?,
            Place::Cell if cells.is_empty() => {
                let cell = self.cell(item.word("cell"))?;
                self.collector.each_cell(kind, &[cell])?;
            }
            Place::Cell => self.collector.each_cell(kind, cells)?,
            Place::Corner => {
                let digits = check_length(item.list("values"))?.iter().map(Value::number);
                let Some(digits) = digits.collect::<Option<Vec<_>>>() else { return Ok(false) };
                self.collector.quadruple(cells, &digits)?;
            }
            Place::Side | Place::Slope => return self.add_outside(kind, item, number),
            Place::Line | Place::Loop | Place::HeadedLine => {
                return self.add_lines(kind, item.list("lines"), cells, number);
            }
        }
        Ok(true)
    }

    fn add_outside(&mut self, kind: Named, item: &Value, value: Option<usize>) -> Result<bool> {
        let step = STEPS.iter().find(|step| step.0 == item.word("direction"));
        match (spot(item.word("cell")), step, value) {
            // A clue with no number demands nothing.
            (_, _, None) => Ok(true),
            (Some(spot), None, Some(value)) if kind.1.place == Place::Side => {
                self.collector.beside(kind, spot, value)
            }
            (Some(spot), Some(step), Some(value)) if kind.1.place == Place::Slope => {
                self.collector.slope(spot, step.1, value)
            }
            _ => Ok(false),
        }
    }

    fn add_lines(
        &mut self,
        kind: Named,
        lines: &[Value],
        head: &[usize],
        number: Option<usize>,
    ) -> Result<bool> {
        // Programs disagree about the bands at other sizes.
        let is_unclear = kind.1.name == "entropic" && self.collector.size != Size::CLASSIC;
        if is_unclear || (number.is_some() && kind.1.parameter.is_none()) {
            return Ok(false);
        }
        for line in lines {
            match (kind.1.place, &self.cells(line.items())?[..]) {
                (Place::HeadedLine, [start, rest @ ..]) if head.contains(start) => {
                    self.collector.headed(kind, head, rest)?
                }
                (Place::HeadedLine, _) => return Ok(false),
                (_, line) => self.collector.line(kind, line, number)?,
            }
        }
        Ok(!lines.is_empty())
    }

    fn cell(&mut self, name: &str) -> Result<usize> {
        let cell = self.collector.cell(name.as_bytes())?;
        self.is_named[cell] = true;
        Ok(cell)
    }

    fn cells(&mut self, names: &[Value]) -> Result<Vec<usize>> {
        check_length(names)?.iter().map(|name| self.cell(name.describe())).collect()
    }
}
