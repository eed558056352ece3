//! Tables and automata, as they are packed into a link at six bits a character.

/// A state of the automaton, a symbol from 0, and the state that it leads to.
pub type Move = [usize; 3];

pub struct Nfa {
    /// States are numbered from 0: these first, then further accepting ones, then the rest.
    pub starts: usize,
    pub accepting: Vec<usize>,
    pub moves: Vec<Move>,
}

fn sextets(text: &[u8]) -> Option<Vec<usize>> {
    const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    text.iter().map(|symbol| ALPHABET.iter().position(|known| known == symbol)).collect()
}

pub fn low_bits_first(text: &[u8]) -> Option<Vec<bool>> {
    Some(sextets(text)?.iter().flat_map(|it| (0..6).map(move |bit| it >> bit & 1 == 1)).collect())
}

/// Numbers of any width, highest bit first.
struct Bits {
    sextets: Vec<usize>,
    at: usize,
}

impl Bits {
    fn take(&mut self, width: usize) -> Option<usize> {
        let bit = |at: usize| Some(self.sextets.get(at / 6)? >> (5 - at % 6) & 1);
        let number = (self.at..self.at + width).try_fold(0, |all, at| Some(all << 1 | bit(at)?));
        self.at += width;
        number
    }

    /// Whether no more is left than the zeros that fill the last byte and the last character.
    fn is_done(&self) -> bool {
        let left = (self.sextets.len() * 6).saturating_sub(self.at);
        left < 8 + 6
            && (0..left)
                .all(|back| self.sextets[self.sextets.len() - 1 - back / 6] >> (back % 6) & 1 == 0)
    }
}

impl Nfa {
    /// `None` if it is damaged or cut short.
    pub fn unpack(text: &[u8]) -> Option<Self> {
        let mut bits = Bits { sextets: sextets(text)?, at: 0 };
        let (format, state_width, symbols) = (bits.take(2)?, bits.take(4)? + 1, bits.take(4)? + 1);
        let (starts, further) = (bits.take(state_width)?, bits.take(state_width)?);
        let mut accepting = Vec::from_iter(starts..starts + further);
        for state in (0..starts).rev() {
            accepting.extend((bits.take(1)? == 1).then_some(state));
        }
        let count_width = match format {
            0 => Some(bits.take(4)?),
            1 => None,
            _ => return None,
        };
        let symbol_width = (usize::BITS - (symbols - 1).leading_zeros()) as usize;
        let (mut moves, mut from) = (Vec::new(), 0);
        while !bits.is_done() && count_width != Some(0) {
            if let Some(width) = count_width {
                for _ in 0..bits.take(width)? {
                    moves.push([from, bits.take(symbol_width)?, bits.take(state_width)?]);
                }
            } else {
                let mask = bits.take(symbols)?;
                for symbol in (0..symbols).filter(|symbol| mask >> symbol & 1 == 1) {
                    moves.push([from, symbol, bits.take(state_width)?]);
                }
            }
            from += 1;
        }
        Some(Self { starts, accepting, moves })
    }
}
