//! What is said, as an id and arguments. A catalogue in `locales/` makes the sentence.
//!
//! The crate's `text` and `cause` fields hold the English. In the npm package they are empty,
//! because there the message itself leaves the engine, and JavaScript has the catalogues.

mod english;
mod value;

#[cfg(all(feature = "bindings", target_arch = "wasm32"))]
pub use english::ENGLISH;
pub(crate) use value::message;
pub use value::{Arg, Message, ToArg, all, any, joined};
