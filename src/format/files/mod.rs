//! Documents that programs save.

pub mod json;
pub mod xml;
