//! The parts of an analysis that a limit can leave unfinished.

/// A field of an [`Analysis`](super::Analysis) whose search was cut off. Each says what still holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Partial {
    /// It is a solution, but may not be the first in reading order.
    Solution,
    /// The cells are undecided, and others may be.
    Undecided,
    /// The clues leave one solution, but some may be needless.
    AddClues,
    /// The givens have no solution by themselves, but some may be blameless.
    Core,
    /// Each leaves one solution. There may be others, and their order is a rougher guess.
    Repairs,
    /// Some of the rules may be blameless. If there are none, they were not looked for.
    FaultyRules,
    /// Each leaves one solution, and there may be others.
    SumRepairs,
}

impl Partial {
    /// The name of the field in JSON, such as `addClues`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Solution => "solution",
            Self::Undecided => "undecided",
            Self::AddClues => "addClues",
            Self::Core => "core",
            Self::Repairs => "repairs",
            Self::FaultyRules => "faultyRules",
            Self::SumRepairs => "sumRepairs",
        }
    }
}

/// What a search found, and whether it came to its end.
pub struct Found<T> {
    pub value: T,
    pub is_whole: bool,
}

impl<T> Found<T> {
    /// The value, with a note among `partial` if it is unfinished.
    pub fn noting(self, field: Partial, partial: &mut Vec<Partial>) -> T {
        partial.extend((!self.is_whole).then_some(field));
        self.value
    }
}
