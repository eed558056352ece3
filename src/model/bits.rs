//! Sets held as the bits of a number.

/// Whether there is one bit, or none.
pub const fn is_single(digits: u32) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

/// The numbers of the set bits, lowest first.
#[inline]
pub fn ones(mut bits: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        index
    })
}
