//! A progress bar, where standard error is a terminal.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

/// How much there is to do, in any unit.
pub enum Extent {
    Known(u64),
    Unknown,
    /// A person types the input, and a bar would be in the way.
    Typed,
}

pub struct Progress {
    bar: Option<ProgressBar>,
    puzzles: u64,
}

impl Progress {
    pub fn start(extent: Extent) -> Self {
        let shown = match extent {
            _ if !io::stderr().is_terminal() => None,
            Extent::Known(total) => Some((Some(total), "{wide_bar} {percent}% {msg}, {eta} left")),
            Extent::Unknown => Some((None, "{spinner} {msg} in {elapsed}")),
            Extent::Typed => None,
        };
        let bar = shown.and_then(|(total, template)| {
            let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
            bar.set_style(ProgressStyle::with_template(template).ok()?);
            bar.set_message("0 puzzles");
            bar.enable_steady_tick(Duration::from_millis(100));
            Some(bar.with_finish(ProgressFinish::AndClear))
        });
        Self { bar, puzzles: 0 }
    }

    pub fn advance(&mut self, puzzles: usize, share: u64) {
        self.puzzles += puzzles as u64;
        if let Some(bar) = &self.bar {
            bar.set_message(format!("{} puzzles", HumanCount(self.puzzles)));
            bar.inc(share);
        }
    }

    /// Takes the bar off the screen while something else is written there.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}
