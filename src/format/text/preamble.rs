//! What the text above a row or a puzzle said.

#[derive(Default)]
pub struct Preamble {
    pub title: Option<String>,
    /// The first line of text, comments aside.
    pub prose: Option<usize>,
    /// An empty line, a text or a frame.
    pub after_gap: bool,
    pub after_frame: bool,
    pub after_code: bool,
    /// The words on the line of a puzzle.
    pub beside: String,
    /// The text announced a solution.
    pub is_solution: bool,
}

impl Preamble {
    pub const FRAME: Self = Self {
        title: None,
        prose: None,
        after_gap: true,
        after_frame: true,
        after_code: false,
        beside: String::new(),
        is_solution: false,
    };

    /// Adds what stood further down.
    pub fn absorb(&mut self, later: Self) {
        self.title = self.title.take().or(later.title);
        self.prose = self.prose.or(later.prose);
        self.after_gap |= later.after_gap;
        self.after_frame |= later.after_frame;
        self.after_code |= later.after_code;
        self.is_solution |= later.is_solution;
    }
}
