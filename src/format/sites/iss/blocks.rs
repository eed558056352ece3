//! `Or`, `And` and `Replicate`, which hold further constraints up to an `End`.

use std::borrow::Cow;

use super::compiled::low_bits_first;
use super::reading::{Reading, unread_form};
use crate::format::TextError;
use crate::format::encoding::decode;
use crate::format::error::{Quoted, Result, bad_text};
use crate::rules::Setting;

const DEEPEST: usize = 16;

pub struct Constraint<'a> {
    name: Cow<'a, str>,
    /// Some may be empty.
    arguments: Vec<&'a [u8]>,
    children: Vec<Self>,
}

/// Puts each constraint into the block that it stands in.
pub fn nest<'a>(texts: &[&'a [u8]]) -> Result<Vec<Constraint<'a>>> {
    let (mut outermost, mut unended) = (Vec::new(), Vec::<Constraint>::new());
    for text in texts {
        let mut parts = text.split(|&byte| byte == b'~');
        let name = decode(parts.next().unwrap_or_default());
        let mut constraint = Constraint { name, arguments: parts.collect(), children: Vec::new() };
        match &*constraint.name {
            "Or" | "And" | "Replicate" if unended.len() == DEEPEST => {
                return Err(TextError::too_large("iss-too-deep", DEEPEST));
            }
            "Or" | "And" | "Replicate" => {
                unended.push(constraint);
                continue;
            }
            "End" => constraint = unended.pop().ok_or_else(|| bad_text!("iss-stray-end"))?,
            _ => {}
        }
        unended.last_mut().map_or(&mut outermost, |block| &mut block.children).push(constraint);
    }
    unended
        .last()
        .map_or(Ok(outermost), |block| Err(bad_text!("iss-no-end", found = Quoted(&block.name))))
}

impl Reading {
    pub fn add_all(&mut self, constraints: &[Constraint]) -> Result<()> {
        for Constraint { name, arguments, children } in constraints {
            self.count_values(1 + arguments.len())?;
            match (&**name, &arguments[..]) {
                ("And", []) => self.add_all(children)?,
                ("Or", []) => self.add_options(children)?,
                ("Replicate", [targets] | [targets, b""]) => {
                    self.replicate(targets, 0, children)?
                }
                ("Replicate", [targets, origin]) => {
                    self.replicate(targets, self.collector.cell(origin)?, children)?;
                }
                ("And" | "Or" | "Replicate", _) => return Err(unread_form(name)),
                _ => self.add(name, arguments)?,
            }
        }
        Ok(())
    }

    fn add_options(&mut self, children: &[Constraint]) -> Result<()> {
        let mut options = Vec::new();
        for child in children.chunks(1) {
            let fresh = Self::new(self.size(), self.has_boxes, self.is_strict);
            let mut option =
                Self { is_option: true, shift: self.shift, values: self.values, ..fresh };
            option.add_all(child)?;
            self.values = option.values;
            options.push(option.collector.into_settings());
        }
        self.push("alternatives", vec![("options", Setting::List(options))])
    }

    /// Bit i of the targets is the cell that comes i places after the origin.
    fn replicate(&mut self, targets: &[u8], origin: usize, children: &[Constraint]) -> Result<()> {
        let targets = low_bits_first(targets).ok_or_else(|| unread_form("Replicate"))?;
        self.count_values(targets.len() / 6)?;
        let (side, before) = (self.size().get(), self.shift);
        for target in (origin..).zip(targets).filter(|it| it.1).map(|it| it.0) {
            let apart = |to: usize, from: usize| to as isize - from as isize;
            let (down, right) =
                (apart(target / side, origin / side), apart(target % side, origin % side));
            self.shift = (before.0 + down, before.1 + right);
            self.add_all(children)?;
        }
        self.shift = before;
        Ok(())
    }
}
