//! Messages in English.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::value::{Arg, Message};

/// All that the engine can say.
pub const ENGLISH: &str = concat!(
    include_str!("../../locales/en/terms.ftl"),
    include_str!("../../locales/en/rules.ftl"),
    include_str!("../../locales/en/steps.ftl"),
    include_str!("../../locales/en/diagnosis.ftl"),
    include_str!("../../locales/en/errors.ftl"),
);

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(ENGLISH.to_owned());
    bundle.add_resource_overriding(resource.expect("the catalogue is well formed"));
    bundle
});

impl Message {
    /// Whether this is the npm package's build, which leaves the words to JavaScript.
    pub const IS_WORDED_OUTSIDE: bool =
        cfg!(all(feature = "core-bindings", target_arch = "wasm32"));

    pub fn english(&self) -> String {
        if Self::IS_WORDED_OUTSIDE { String::new() } else { format(&self.id, &self.args) }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english())
    }
}

fn format(id: &str, args: &[(&str, Arg)]) -> String {
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => {
            BUNDLE.get_message(id).and_then(|it| Some(it.get_attribute(attribute)?.value()))
        }
        None => BUNDLE.get_message(id).and_then(|it| it.value()),
    };
    let args = FluentArgs::from_iter(args.iter().map(|(name, arg)| match arg {
        Arg::Number(number) => (*name, FluentValue::from(number)),
        _ => (*name, text_of(arg).into()),
    }));
    let mut errors = Vec::new();
    let text = pattern.map(|pattern| BUNDLE.format_pattern(pattern, Some(&args), &mut errors));
    debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
    text.unwrap_or(id.into()).into_owned()
}

fn text_of(arg: &Arg) -> String {
    match arg {
        Arg::Number(number) => number.to_string(),
        Arg::Text(text) => text.clone(),
        Arg::Message(message) => message.english(),
        Arg::List { list, items } => match &Vec::from_iter(items.iter().map(text_of))[..] {
            [earlier @ .., last] if !earlier.is_empty() => {
                earlier.join(&format(list, &[])) + &format(&format!("{list}.last"), &[]) + last
            }
            few => few.concat(),
        },
    }
}
