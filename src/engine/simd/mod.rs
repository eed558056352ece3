//! 128-bit vectors, on whichever instructions the machine has.
//!
//! `fearless_simd` supplies the instructions and keeps all `unsafe` to itself. Code that is generic
//! over [`Simd`] must be `#[inline(always)]`: it gets its instruction set from the function that
//! [`dispatch`] inlines it into.

mod backend;
mod fields;

pub use backend::Backend;
pub(crate) use fearless_simd::{Simd, dispatch};
pub(crate) use fields::{FIELD_BITS, Fields, Lanes, Masks};
