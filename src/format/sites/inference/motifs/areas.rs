//! Coloured cells, and cages whose rule the data does not state.

use super::strokes::Sign;
use super::survey::{Survey, classes};
use crate::format::error::Result;
use crate::format::plain::number;
use crate::format::sites::clues::sorted_set;
use crate::format::sites::collector::{Collector, groups, named, patches};
use crate::format::sites::inference::colour::Hue;
use crate::format::sites::inference::scene::{Outline, Shape};

const INDEXERS: [(&str, Hue); 3] =
    [("columnIndexer", Hue::Red), ("rowIndexer", Hue::Green), ("boxIndexer", Hue::Blue)];

pub fn add(outlines: Vec<Outline>, signs: &[Sign], survey: &mut Survey) {
    let sort_of = |it: &Outline| (it.kind, it.is_distinct, it.label.is_empty(), sum(it).is_some());
    for class in classes(outlines, &|a, b| sort_of(a) == sort_of(b)) {
        add_outlines(&class, survey);
    }
    let tints = survey.take(&|survey, it| {
        let is_cell = [it.width, it.height].iter().all(|length| (0.95..1.1).contains(length));
        let is_tint = is_cell && !it.is_round && it.text.is_empty() && !it.fill.is_white();
        is_tint && it.centre.is_middle() && survey.cell(it.centre).is_some()
    });
    for class in classes(tints, &|a, b| a.fill == b.fill) {
        let cells = sorted_set(class.iter().filter_map(|it| survey.cell(it.centre)));
        // The signs of a maximum or a minimum already say what its tint means.
        let has_tint = |sign: &Sign| sign.home.is_some_and(|cell| cells.contains(&cell));
        if signs.is_empty() || !signs.iter().all(has_tint) {
            add_tint(&class[0], &cells, survey);
        }
    }
}

fn sum(outline: &Outline) -> Option<usize> {
    number(outline.label.as_bytes())
}

fn add_outlines(class: &[Outline], survey: &mut Survey) {
    let first = &class[0];
    let complaint = survey.complaint("drawing-unknown.cage", survey.middle(first.cells[0]), "");
    let mut offers = survey.begin(complaint, "product", None);
    if let Some(name) = first.kind {
        offers.offer_each(name, true, class, |rules, it| rules.each_cell(named(name), &it.cells));
    } else if sum(first).is_some() {
        offers.offer_each("cage", true, class, |rules, it| {
            rules.cage(&it.cells, sum(it).unwrap_or(0))
        });
        offers.offer_each("looseCage", false, class, |rules, it| {
            rules.sum(&it.cells, sum(it).unwrap_or(0))
        });
    } else {
        let are_houses = class.iter().all(|it| it.cells.len() == offers.size.get());
        let idea = if are_houses { "extraRegion" } else { "cage" };
        if first.label.is_empty() || first.label == "?" {
            offers.offer_each(idea, are_houses || first.is_distinct, class, |rules, it| {
                rules.cage(&it.cells, 0)
            });
        }
        let areas = Vec::from_iter(class.iter().map(|it| (&it.cells[..], &it.label[..])));
        offers.offer("clone", false, &|rules| add_clones(areas.clone(), rules));
        offers.motif.may_be_ornament = first.label.is_empty();
    }
    survey.end(offers);
}

/// Areas of one shape and one label hold the same digits. Each must have a twin.
fn add_clones(areas: Vec<(&[usize], &str)>, rules: &mut Collector) -> Result<bool> {
    let side = rules.size.get();
    let shift =
        |a: usize, b: usize| (a as isize - b as isize, (a % side) as isize - (b % side) as isize);
    let are_twins = |(a, label): &(&[usize], &str), (b, other): &(&[usize], &str)| {
        label == other
            && a.len() == b.len()
            && a.iter().zip(*b).all(|it| shift(*it.0, *it.1) == shift(a[0], b[0]))
    };
    let twins = classes(areas, &are_twins);
    for pair in twins.iter().flat_map(|class| class.windows(2)) {
        rules.clones(pair[0].0, pair[1].0)?;
    }
    Ok(twins.iter().all(|class| class.len() > 1))
}

fn add_tint(first: &Shape, cells: &[usize], survey: &mut Survey) {
    let (size, hue) = (survey.rules.size, first.fill.hue());
    let mut offers =
        survey.begin(survey.complaint("drawing-unknown.colour", first.centre, ""), "", Some(hue));
    offers.motif.may_be_ornament = true;
    let has = |cell: usize| cells.binary_search(&cell).is_ok();
    let mut pieces = groups(&patches(size, &|cell, next| has(cell) && has(next)));
    pieces.retain(|piece| has(piece[0]));
    let houses = if cells.len() == size.get() { vec![cells.to_vec()] } else { pieces.clone() };
    if houses.iter().all(|house| house.len() == size.get()) {
        offers.offer_each("extraRegion", false, &houses, |rules, house| rules.cage(house, 0));
    }
    offers.offer("clone", false, &|rules| {
        add_clones(pieces.iter().map(|it| (&it[..], "")).collect(), rules)
    });
    for idea in ["maximum", "minimum"] {
        offers.offer(idea, false, &|rules| rules.extremes(cells, idea == "maximum").map(|()| true));
    }
    for name in ["odd", "even"].into_iter().filter(|name| survey.words.points_at(name, hue)) {
        offers.offer(name, false, &|rules| rules.each_cell(named(name), cells).map(|()| true));
    }
    for (name, usual_hue) in INDEXERS.into_iter().filter(|it| survey.words.states(it.0)) {
        offers.offer(name, hue == usual_hue, &|rules| {
            rules.each_cell(named(name), cells).map(|()| true)
        });
    }
    survey.end(offers);
}
