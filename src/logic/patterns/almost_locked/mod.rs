//! Almost locked sets (ALS): n cells of a house with n + 1 candidates between them. Such a set
//! leaves out exactly one of its digits, so once it loses one, it needs all the others.

mod contests;
pub mod set;
pub mod sue_de_coq;
pub mod wings;
