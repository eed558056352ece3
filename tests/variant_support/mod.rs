//! A naive checker of every rule, written from docs/variants.md alone, and random rules to try.
#![allow(dead_code, reason = "each test file uses a part")]

pub mod naive;
pub mod random;
