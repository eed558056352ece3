//! Messages and their arguments.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

/// The id of a message in the catalogues, or `id.attribute`, and a value for each of its variables.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Message {
    pub id: Cow<'static, str>,
    #[serde(serialize_with = "as_object")]
    pub args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Arg {
    Number(usize),
    /// What is the same in every language: a cell's name, a key, a piece of the input.
    Text(String),
    Message(Message),
    /// `list` names the message that says what stands between the items.
    List {
        list: &'static str,
        items: Vec<Self>,
    },
}

fn as_object<S: Serializer>(args: &[(&str, Arg)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(args.iter().map(|(name, value)| (name, value)))
}

impl Message {
    /// Whole sentences, one after another.
    pub fn paragraph(sentences: Vec<Self>) -> Self {
        let items = sentences.into_iter().map(Arg::Message).collect();
        let args = vec![("sentences", Arg::List { list: "list-sentences", items })];
        Self { id: "paragraph".into(), args }
    }

    pub fn new(id: Cow<'static, str>, args: &[(&'static str, &dyn ToArg)]) -> Self {
        Self { id, args: args.iter().map(|(name, value)| (*name, value.to_arg())).collect() }
    }
}

/// `message!("id", cell, digits = all(set))`. A variable by itself gives its own name.
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::Message::new(
            $id.into(),
            &[$((stringify!($name), &$crate::message::message!(@value $name $($value)?))),*],
        )
    };
}

pub(crate) use message;

pub trait ToArg {
    fn to_arg(&self) -> Arg;
}

impl<T: ToArg + ?Sized> ToArg for &T {
    fn to_arg(&self) -> Arg {
        T::to_arg(self)
    }
}

impl ToArg for Arg {
    fn to_arg(&self) -> Arg {
        self.clone()
    }
}

impl ToArg for Message {
    fn to_arg(&self) -> Arg {
        Arg::Message(self.clone())
    }
}

impl ToArg for usize {
    fn to_arg(&self) -> Arg {
        Arg::Number(*self)
    }
}

impl ToArg for str {
    fn to_arg(&self) -> Arg {
        Arg::Text(self.to_owned())
    }
}

impl ToArg for String {
    fn to_arg(&self) -> Arg {
        Arg::Text(self.clone())
    }
}

/// In English, `a, b and c`.
pub fn all(items: impl IntoIterator<Item: ToArg>) -> Arg {
    joined("list-all", items)
}

/// In English, `a, b or c`.
pub fn any(items: impl IntoIterator<Item: ToArg>) -> Arg {
    joined("list-any", items)
}

pub fn joined(list: &'static str, items: impl IntoIterator<Item: ToArg>) -> Arg {
    let mut args = Vec::new();
    items.into_iter().for_each(|item| args.push(item.to_arg()));
    Arg::List { list, items: args }
}
