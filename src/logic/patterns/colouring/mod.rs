//! Colouring: a web of pairs, exactly one of each of which is true, falls into two colours. One
//! colour is all true, and the other all false.

pub mod medusa;
pub mod multi;
pub mod simple;
mod web;
