//! What a technique finds, how it is kept, and how it is put into words.

pub mod conclusion;
pub mod deduction;
pub mod findings;
pub mod flow;
pub mod lesson;
