//! What is said, as an id and arguments. A catalogue in `locales/` makes the sentence.
//!
//! The `text`, `cause` and `message` fields of results and errors hold the English of one.

mod english;
mod unprintable;
mod value;

pub use english::text_of;
pub use unprintable::{is_unprintable, printable, push_json_escape};
pub(crate) use value::message;
pub use value::{Arg, Message, ToArg, all, any, joined};
