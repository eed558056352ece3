//! Alternating chains whose nodes may be several cells: "the 5 is in r1c1 or r1c2".
//!
//! A chain supposes that its first node is false, and follows strong and weak links in turn until
//! some node is true. One of the two is true, then, and whatever conflicts with both is false. If they
//! conflict with each other the chain is a loop, and the same holds at each of its weak links.

mod chain;
mod graph;
pub mod search;
mod story;
