//! What is said, as an id and arguments. A catalogue in `locales/` makes the sentence.
//!
//! The `text`, `cause` and `message` fields of results and errors hold the English of one.

mod english;
mod value;

pub use english::text_of;
pub(crate) use value::message;
pub use value::{Arg, Message, ToArg, all, any, joined};
