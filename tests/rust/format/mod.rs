//! Reading and writing text.

mod corpus;
mod descriptions;
mod iss;
mod layouts;
mod leftovers;
mod links;
mod notations;
mod overlapping;
mod own_links;
mod properties;
mod sizes;
mod sudokuwiki;
mod wrapping;
