//! Drawings that look alike, and the rules that they may stand for.

use super::colour::Hue;
use super::words::{Support, Words};
use crate::format::error::Result;
use crate::format::sites::collector::Collector;
use crate::message::Message;
use crate::model::Size;

/// Adds the figures of one meaning. `false` means that the drawings cannot have it.
pub type Add<'a> = &'a dyn Fn(&mut Collector) -> Result<bool>;

/// How good a reason there is for a meaning, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// Only a solution could bear it out.
    Possible,
    /// The drawing stands for nothing.
    Ornament,
    /// There are words for it, or this is its usual look, or both.
    Shown { support: Support, is_usual: bool },
}

pub struct Meaning {
    pub rules: Collector,
    pub reason: Reason,
}

pub struct Motif {
    /// What to say if it is not understood. A rule in words alone has nothing to point at.
    pub complaint: Option<Message>,
    pub meanings: Vec<Meaning>,
    /// Whether setters also draw such things for no rule at all.
    pub may_be_ornament: bool,
}

/// A motif while its meanings are gathered.
pub struct Offers<'a> {
    pub motif: Motif,
    pub words: &'a Words<'a>,
    pub size: Size,
    pub hue: Option<Hue>,
    /// Where the description speaks of such drawings, their usual rule must be what it states.
    pub is_described: bool,
}

impl Offers<'_> {
    pub fn offer(&mut self, idea: &str, is_usual: bool, add: Add) {
        self.offer_with(self.words.support(idea, self.hue), is_usual, add);
    }

    pub fn offer_with(&mut self, support: Support, is_usual: bool, add: Add) {
        let reason = match support {
            Support::Unsaid if self.is_described || !is_usual => Reason::Possible,
            _ => Reason::Shown { support, is_usual },
        };
        let mut rules = Collector::new(self.size);
        let is_new = |rules: &Collector| self.motif.meanings.iter().all(|it| it.rules != *rules);
        if add(&mut rules) == Ok(true) && is_new(&rules) {
            self.motif.meanings.push(Meaning { rules, reason });
        }
    }

    /// For a meaning that gives each of some items its figures.
    pub fn offer_each<T>(
        &mut self,
        idea: &str,
        is_usual: bool,
        items: &[T],
        add: impl Fn(&mut Collector, &T) -> Result<()>,
    ) {
        self.offer(idea, is_usual, &|rules| {
            items.iter().try_for_each(|it| add(rules, it)).map(|()| true)
        });
    }
}
