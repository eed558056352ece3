//! A naive checker of every rule, which shares no code with the engine, and random rules to try.
#![allow(dead_code, reason = "each test file uses a part")]

pub mod naive;
pub mod random;
