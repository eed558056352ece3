//! Random items for the lists of rules.

use serde_json::{Value, json};

use super::clues::clue;
use super::random::{Dice, LOCAL, MORE_LOCAL};

impl Dice {
    /// An item of a rule's list: one that the full grid keeps, if some tries find one.
    pub fn kept_item(&mut self, key: &str, size: usize, rules: &Value, full: &[u8]) -> Value {
        let mut tries = if self.below(30) == 0 { 0 } else { 300 };
        loop {
            let item = self.item(key, size, full, 2);
            let (cells, check) = clue(size, rules, key, &item);
            if check(&Vec::from_iter(cells.iter().map(|&cell| full[cell].into()))) || tries == 0 {
                return item;
            }
            tries -= 1;
        }
    }

    /// Different cells: a walk, or now and then a scatter.
    fn cells(&mut self, size: usize, count: usize) -> Vec<usize> {
        let mut cells = vec![self.below(size * size)];
        while cells.len() < count {
            let step = self.pick(&[1, size, size + 1, size * size - 1, size * size - size, 7]);
            let from = self.pick(&cells);
            cells.extend(Some((from + step) % (size * size)).filter(|it| !cells.contains(it)));
        }
        cells
    }

    /// From one to so many of something.
    fn some<T>(&mut self, most: usize, make: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..1 + self.below(most)).map(|_| make(self)).collect()
    }

    fn maybe(&mut self, least: usize, most: usize) -> Option<usize> {
        (self.below(4) > 0).then(|| least + self.below(most + 1 - least))
    }

    /// `levels` is how deep alternatives may still go.
    fn item(&mut self, key: &str, size: usize, full: &[u8], levels: usize) -> Value {
        let count = 2 + self.below(size - 1);
        let mut cells = self.cells(size, if key == "arrows" { count + 1 } else { count });
        let d = Vec::from_iter(cells.iter().map(|&cell| i64::from(full[cell])));
        let digit = |dice: &mut Self| 1 + dice.below(size);
        let (two, total) = ([cells[0], cells[1]], size * (size + 1) / 2);
        let may_close = ["regionSums", "sumLines", "entropics", "modulars", "parities", "automata"];
        if may_close.contains(&key) && count > 2 && self.below(3) == 0 {
            cells.push(cells[0]);
        }
        match key {
            "even" | "odd" | "columnIndexers" | "rowIndexers" | "boxIndexers" => json!(cells[0]),
            "cages" => {
                json!({ "cells": cells, "sum": self.maybe(1, 1).map(|_| d.iter().sum::<i64>()) })
            }
            "arrows" => {
                let (circle, shaft) = cells.split_at(1 + self.below(2));
                json!({ "circle": circle, "cells": shaft })
            }
            "whispers" | "lockouts" => json!({ "cells": cells, "difference": self.maybe(1, 3) }),
            "pairs" => {
                json!({ "cells": two, "kind": self.pick(&["white", "black", "x", "v", "greater"]) })
            }
            "differences" => json!({ "cells": two, "difference": self.maybe(0, size - 1) }),
            "ratios" => json!({ "cells": two, "ratio": self.maybe(1, size) }),
            "modulars" => json!({ "cells": cells, "modulus": self.maybe(2, 4) }),
            "sumLines" | "relliks" => json!({ "cells": cells, "sum": self.maybe(1, total) }),
            "lunchboxes" => json!({ "cells": cells, "sum": self.maybe(0, total / 2) }),
            "quadruples" => {
                let corner = self.below(size - 1) * size + self.below(size - 1);
                let cells = [corner, corner + 1, corner + size, corner + size + 1];
                json!({ "cells": cells, "digits": self.some(4, digit) })
            }
            "sandwiches" => self.outside(size, 0, total - size),
            "xSums" => self.outside(size, 1, total),
            "skyscrapers" | "hiddenSkyscrapers" | "numberedRooms" => self.outside(size, 1, size),
            "littleKillers" => {
                let mut item = self.outside(size, 1, total);
                item["direction"] = json!(self.pick(&match item["side"].as_str().unwrap() {
                    "top" => ["down-left", "down-right"],
                    "bottom" => ["up-left", "up-right"],
                    "left" => ["up-right", "down-right"],
                    _ => ["up-left", "down-left"],
                }));
                item
            }
            "sums" => {
                let weights =
                    Vec::from_iter(d.iter().map(|_| self.pick(&[1, 1, -1, -1, 2, -3, 0])));
                let sum: i64 = d.iter().zip(&weights).map(|(d, weight)| d * weight).sum();
                json!({ "cells": cells, "weights": weights, "sum": sum + self.pick(&[0, 0, 1]) })
            }
            "equalSums" | "sameValues" => {
                let group = |dice: &mut Self| {
                    let length = if key == "equalSums" { 1 + dice.below(3) } else { count - 1 };
                    dice.cells(size, length)
                };
                json!({ "groups": ([vec![group(self)], self.some(2, group)].concat()) })
            }
            "contains" => {
                json!({ "cells": cells, "digits": self.some(3, digit), "exact": self.below(2) == 0 })
            }
            "lookAndSays" => {
                let said = (1..=size).skip(self.below(size)).step_by(3);
                json!({ "cells": cells, "counts": Vec::from_iter(said.map(|it| [self.below(3), it])) })
            }
            "allowed" => json!({ "cells": cells, "digits": self.some(2 * size, digit) }),
            "tables" => {
                let pairs = self.some(2 * size * size, |dice| [digit(dice), digit(dice)]);
                json!({ "cells": cells, "pairs": pairs, "everyPair": self.below(2) == 0 })
            }
            "automata" => json!({
                "cells": cells,
                "breaks": self.maybe(0, count).map(|place| vec![place; self.below(3)]),
                "start": self.some(2, |dice| dice.below(3)),
                "accept": self.some(2, |dice| dice.below(3)),
                "moves": self.some(6 * size, |it| [it.below(3), it.below(size + 1), it.below(3)]),
            }),
            "regexes" => json!({ "cells": cells, "pattern": self.pattern(size.min(9), 2) }),
            "alternatives" => {
                json!({ "options": self.some(3, |it| it.option(size, full, levels)) })
            }
            _ => json!({ "cells": cells }),
        }
    }

    fn outside(&mut self, size: usize, least: usize, most: usize) -> Value {
        let side = self.pick(&["top", "left", "bottom", "right"]);
        json!({ "side": side, "index": self.below(size), "value": least + self.below(most + 1 - least) })
    }

    fn option(&mut self, size: usize, full: &[u8], levels: usize) -> Value {
        let keys = [&LOCAL[..], &MORE_LOCAL].concat();
        let keys = self.some(2, |dice| dice.pick(&keys));
        let allowed = keys.into_iter().filter(|&key| key != "alternatives" || levels > 0);
        allowed
            .map(|key| (key, json!([self.item(key, size, full, levels.saturating_sub(1))])))
            .collect()
    }

    fn pattern(&mut self, size: usize, levels: usize) -> String {
        let piece = |dice: &mut Self| {
            let (low, high) = (1 + dice.below(2), 2 + dice.below(size - 1));
            let atom = match dice.below(if levels == 0 { 4 } else { 5 }) {
                0 => high.to_string(),
                1 => ".".to_owned(),
                2 => format!("[{low}-{high}]"),
                3 => format!("[^{low}{high}]"),
                _ => format!("({})", dice.some(3, |it| it.pattern(size, levels - 1)).join("|")),
            };
            atom + dice.pick(&["", "", "*", "+", "?", "{2}", "{1,2}", "{2,}"])
        };
        self.some(3, piece).concat()
    }
}
