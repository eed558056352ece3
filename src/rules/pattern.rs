//! A regular expression over digits, as an automaton.
//!
//! This is Glushkov's construction. Each digit or class that is written becomes a state, in which
//! the automaton is after matching it. State 0 is the start.

use super::shorthands::span;
use crate::model::bits::ones;

/// A repeat such as `{3}` writes its part out again, and each such reading counts.
pub const MOST_PARTS: usize = 500;

pub struct Pattern {
    /// For each state, the digits that lead to it.
    pub digits: Vec<u32>,
    /// For each state, those that may come next.
    pub next: Vec<Vec<usize>>,
    pub accepting: Vec<usize>,
}

pub enum BadPattern {
    /// What stands at this offset, or the end, makes no sense there.
    At(usize),
    TooLarge,
}

/// Some of the expression, by the states in which a match of it can begin and end.
#[derive(Default)]
struct Piece {
    first: Vec<usize>,
    last: Vec<usize>,
    needs_a_digit: bool,
}

type Result<T> = std::result::Result<T, BadPattern>;

struct Parser<'a> {
    text: &'a [u8],
    at: usize,
    parts: usize,
    digits: Vec<u32>,
    /// For each state, those that may come next, as bits.
    follows: Vec<[u32; (MOST_PARTS + 1).div_ceil(32)]>,
}

impl Pattern {
    pub fn compile(text: &str) -> Result<Self> {
        let text = text.as_bytes();
        let mut parser = Parser { text, at: 0, parts: 0, digits: vec![0], follows: vec![[0; _]] };
        let start = Piece { first: Vec::new(), last: vec![0], needs_a_digit: true };
        let whole = parser.either()?;
        if parser.at < text.len() {
            return Err(BadPattern::At(parser.at));
        }
        let accepting = parser.join(start, whole).last;
        let states = |words: &[u32]| {
            let of_word = |(at, &word): (usize, _)| ones(word).map(move |bit| at * 32 + bit);
            (0..).zip(words).flat_map(of_word).collect()
        };
        let next = parser.follows.iter().map(|words| states(words)).collect();
        Ok(Self { digits: parser.digits, next, accepting })
    }
}

impl Parser<'_> {
    fn peek(&self) -> Option<u8> {
        self.text.get(self.at).copied()
    }

    fn takes(&mut self, symbol: u8) -> bool {
        let is_next = self.peek() == Some(symbol);
        self.at += usize::from(is_next);
        is_next
    }

    fn expect(&mut self, symbol: u8) -> Result<()> {
        if self.takes(symbol) { Ok(()) } else { Err(BadPattern::At(self.at)) }
    }

    /// `a|b`
    fn either(&mut self) -> Result<Piece> {
        let mut all = self.sequence()?;
        while self.takes(b'|') {
            let other = self.sequence()?;
            all.first.extend(other.first);
            all.last.extend(other.last);
            all.needs_a_digit &= other.needs_a_digit;
        }
        Ok(all)
    }

    /// `ab`
    fn sequence(&mut self) -> Result<Piece> {
        let mut all = Piece::default();
        while !matches!(self.peek(), None | Some(b'|' | b')')) {
            let next = self.repeated()?;
            all = self.join(all, next);
        }
        Ok(all)
    }

    /// `a`, `a?`, `a*`, `a+` or `a{2,3}`
    fn repeated(&mut self) -> Result<Piece> {
        let start = self.at;
        let mut read = Some(self.atom()?);
        let (least, most) = self.repeats()?;
        let (end, copies) = (self.at, most.unwrap_or(least.max(1)));
        let mut all = Piece::default();
        for copy in 1..=copies {
            self.at = start;
            let mut piece = read.take().map_or_else(|| self.atom(), Ok)?;
            piece.needs_a_digit &= copy <= least;
            if most.is_none() && copy == copies {
                self.link(&piece.last, &piece.first);
            }
            all = self.join(all, piece);
        }
        self.at = end;
        Ok(all)
    }

    /// The least and, if there is one, the most.
    fn repeats(&mut self) -> Result<(usize, Option<usize>)> {
        for (symbol, range) in [(b'?', (0, Some(1))), (b'*', (0, None)), (b'+', (1, None))] {
            if self.takes(symbol) {
                return Ok(range);
            }
        }
        if !self.takes(b'{') {
            return Ok((1, Some(1)));
        }
        let least = self.number().ok_or(BadPattern::At(self.at))?;
        let most = if self.takes(b',') { self.number() } else { Some(least) };
        if most.is_some_and(|most| most < least) {
            return Err(BadPattern::At(self.at - 1));
        }
        self.expect(b'}').map(|()| (least, most))
    }

    fn number(&mut self) -> Option<usize> {
        let mut number = None;
        while let Some(symbol @ b'0'..=b'9') = self.peek() {
            let so_far = number.unwrap_or(0_usize).saturating_mul(10);
            number = Some(so_far.saturating_add((symbol - b'0').into()));
            self.at += 1;
        }
        number
    }

    /// `5`, `.`, `[^1-3]` or `(a)`
    fn atom(&mut self) -> Result<Piece> {
        self.parts += 1;
        if self.parts > MOST_PARTS {
            return Err(BadPattern::TooLarge);
        }
        if self.takes(b'(') {
            let inner = self.either()?;
            return self.expect(b')').map(|()| inner);
        }
        let digits = if self.takes(b'.') {
            !0
        } else if self.takes(b'[') {
            self.class()?
        } else {
            let digit = self.digit()?;
            span(digit, digit)
        };
        let state = self.digits.len();
        self.digits.push(digits);
        self.follows.push([0; _]);
        Ok(Piece { first: vec![state], last: vec![state], needs_a_digit: true })
    }

    fn class(&mut self) -> Result<u32> {
        let (is_negated, mut digits) = (self.takes(b'^'), 0);
        loop {
            let low = self.digit()?;
            let high = if self.takes(b'-') { self.digit()? } else { low };
            if high < low {
                return Err(BadPattern::At(self.at - 1));
            }
            digits |= span(low, high);
            if self.takes(b']') {
                return Ok(if is_negated { !digits } else { digits });
            }
        }
    }

    /// From 0 to 9, or from A for 10 to P for 25.
    fn digit(&mut self) -> Result<usize> {
        let digit = self.peek().and_then(|symbol| char::from(symbol).to_digit(26));
        digit.map(|it| it as usize).inspect(|_| self.at += 1).ok_or(BadPattern::At(self.at))
    }

    fn join(&mut self, mut front: Piece, mut back: Piece) -> Piece {
        self.link(&front.last, &back.first);
        if !front.needs_a_digit {
            front.first.extend(back.first);
        }
        if !back.needs_a_digit {
            back.last.extend(front.last);
        }
        let needs_a_digit = front.needs_a_digit || back.needs_a_digit;
        Piece { first: front.first, last: back.last, needs_a_digit }
    }

    fn link(&mut self, from: &[usize], to: &[usize]) {
        for &from in from {
            to.iter().for_each(|to| self.follows[from][to / 32] |= 1 << (to % 32));
        }
    }
}
