//! Turns the engine's English catalogues into the table that `src/message/english.rs` reads.
//!
//! Formatting with Fluent at run time made a simple hint more than twice as slow.

use std::collections::BTreeMap;
use std::mem::take;
use std::{env, fs};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

const CATALOGUES: &[&str] = &[
    "terms",
    "rules",
    "techniques",
    "variant-techniques",
    "steps",
    "variant-steps",
    "chains",
    "diagnosis",
    "errors",
    "reading",
    "sites",
];

/// For each id, after its length: its text and the names of its variables, in turns.
type Table = BTreeMap<(usize, String), Vec<String>>;

fn main() {
    let mut table = Table::new();
    for name in CATALOGUES {
        let path = format!("locales/en/{name}.ftl");
        println!("cargo::rerun-if-changed={path}");
        let text = fs::read_to_string(&path).expect(&path);
        for entry in fluent_syntax::parser::parse(text.as_str()).expect(&path).body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            message.value.iter().for_each(|value| add(id.to_owned(), value, &mut table));
            for attribute in &message.attributes {
                add(format!("{id}.{}", attribute.id.name), &attribute.value, &mut table);
            }
        }
    }
    let out = env::var("OUT_DIR").expect("cargo sets it") + "/english.rs";
    let rows = table.iter().map(|((_, id), parts)| format!("({id:?}, &{parts:?}),\n"));
    fs::write(&out, format!("[{}]", String::from_iter(rows))).expect(&out);
}

/// A choice among variants becomes `?` and its variable, and each variant the entry `id=key`.
fn add(id: String, pattern: &Pattern<&str>, table: &mut Table) {
    let (mut parts, mut text) = (Vec::new(), String::new());
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => text += value,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
                InlineExpression::StringLiteral { value } => text += value,
                _ => parts.extend([take(&mut text), variable(inline, &id).to_owned()]),
            },
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                assert!(pattern.elements.len() == 1, "{id}: each variant must be a whole message");
                (parts, text) = (vec!["?".to_owned()], variable(selector, &id).to_owned());
                for variant in variants {
                    let key = match variant.key {
                        _ if variant.default => "*",
                        VariantKey::NumberLiteral { value } => value,
                        VariantKey::Identifier { .. } => panic!("{id}: a key must be a number"),
                    };
                    add(format!("{id}={key}"), &variant.value, table);
                }
            }
        }
    }
    parts.push(text);
    table.insert((id.len(), id), parts);
}

fn variable<'a>(expression: &InlineExpression<&'a str>, id: &str) -> &'a str {
    let InlineExpression::VariableReference { id: name } = expression else {
        panic!("{id}: the engine's English may hold only text and variables");
    };
    name.name
}
