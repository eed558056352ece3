//! The rules one by one, and the same rules with one of them changed or taken out.

use super::{Place, RULES, Rules, Setting, Source};
use crate::model::Cell;

/// A cage, a line or a dot, or a rule that is set for the whole grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    key: &'static str,
    pub source: Source,
    /// Empty for a rule of the whole grid.
    pub cells: Vec<Cell>,
    /// That of a cage.
    pub sum: Option<usize>,
    /// Whether it is a sign under a negative rule, so that taking it out forbids something.
    pub is_exemption: bool,
}

impl Rules {
    /// Every rule but the grids, boxes and regions, which the others are laid over.
    pub(crate) fn parts(&self) -> Vec<Part> {
        let mut parts = Vec::new();
        let is_negative = self.settings().members().iter().any(|it| it.0.starts_with("negative"));
        for rule in RULES.iter().filter(|rule| !matches!(rule.key, "grids" | "box" | "regions")) {
            let is_exemption = is_negative && rule.kinds().iter().any(|it| it.place == Place::Edge);
            let part = |index, sum| {
                let source = Source { name: rule.name, index };
                Part { key: rule.key, source, cells: self.cells_of(source), sum, is_exemption }
            };
            let sum_of =
                |item: &Setting| item.get("sum").filter(|_| rule.key == "cages").and_then(number);
            match self.settings().get(rule.key) {
                Some(Setting::List(items)) if matches!(items[..], [Setting::Fields(_), ..]) => {
                    parts.extend(
                        items.iter().enumerate().map(|(at, it)| part(Some(at), sum_of(it))),
                    );
                }
                Some(_) => parts.push(part(None, None)),
                None => {}
            }
        }
        parts
    }

    /// These rules, less some of their own [`parts`](Self::parts).
    pub(crate) fn without(&self, dropped: &[&Part]) -> Self {
        self.rewritten(|key, index, setting| {
            let is_dropped = dropped.iter().any(|part| part.is_at(key, index));
            (!is_dropped).then(|| setting.clone())
        })
    }

    /// These rules, with another sum for one of their own [`parts`](Self::parts).
    pub(crate) fn with_sum(&self, part: &Part, sum: usize) -> Self {
        self.rewritten(|key, index, setting| {
            let mut setting = setting.clone();
            if let (true, Setting::Fields(members)) = (part.is_at(key, index), &mut setting) {
                members.retain(|member| member.0 != "sum");
                members.push(("sum".to_owned(), Setting::Number(sum)));
            }
            Some(setting)
        })
    }

    /// Passes each setting through `rewrite`, and then each item of it if it is a list.
    fn rewritten(
        &self,
        rewrite: impl Fn(&str, Option<usize>, &Setting) -> Option<Setting>,
    ) -> Self {
        let members = self.settings().members().iter().filter_map(|(key, setting)| {
            let setting = match rewrite(key, None, setting)? {
                Setting::List(items) => {
                    let item = |(index, item)| rewrite(key, Some(index), item);
                    Setting::List(items.iter().enumerate().filter_map(item).collect())
                }
                other => other,
            };
            Some((key.clone(), setting))
        });
        Self::new(self.size(), &Setting::Fields(members.collect()))
            .expect("rules stay well formed when a part goes or a sum changes")
    }

    /// The cells that a part is drawn on.
    fn cells_of(&self, source: Source) -> Vec<Cell> {
        let figures = self.figures().iter().filter(|it| it.source == source).map(|it| &it.cells);
        let drawings = self.drawings().iter().filter(|it| it.source == source);
        figures.chain(drawings.flat_map(|it| &it.groups)).flatten().copied().collect()
    }
}

impl Part {
    fn is_at(&self, key: &str, index: Option<usize>) -> bool {
        self.source.index == index && self.key == key
    }
}

const fn number(setting: &Setting) -> Option<usize> {
    if let Setting::Number(number) = setting { Some(*number) } else { None }
}
