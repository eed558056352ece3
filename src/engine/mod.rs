//! The two searches, and the vectors that the tuned one runs on.

pub mod classic;
pub mod learning;
pub mod simd;
