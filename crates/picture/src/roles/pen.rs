//! Weighs print against handwriting across the grid.
//!
//! All print has one ink, one weight and one height, and copies of a printed digit match each other.
//! The network's guesses show what those are here, and each digit is then compared with them.

use std::array;

use super::looks::{Look, tint};
use crate::cells::Odds;

const TRAITS: usize = 7;
/// The least spread of each trait, among digits that are meant to be alike.
const NOISE: [f32; TRAITS] = [2.0, 2.0, 0.06, 0.05, 0.04, 0.7, 0.3];
/// Until the grid shows otherwise, handwriting is like print, but varies so many times as much.
const SPREAD_OF_A_HAND: f32 = 2.5;
/// That belief counts for as much as this many digits.
const DIGITS_ASSUMED: f32 = 3.0;
/// The traits are not independent, so each counts for less.
const TRUST: f32 = 0.7;
/// Nobody writes any digit but a 1 twice so much alike, whatever its style suggests.
const A_COPY: f32 = 0.99;
const ROUNDS: usize = 3;

#[derive(Clone, Copy)]
struct Spread {
    mean: f32,
    variance: f32,
}

pub fn weigh(odds: &mut [Odds; 81], looks: &[Look; 81], is_screen: bool) {
    let digits = odds.map(|it| it.likeliest_digit());
    let cells = Vec::from_iter((0..81).filter(|&cell| digits[cell] != 0));
    let has_a_copy = |cell: usize| {
        let mut twins = cells.iter().filter(|&&it| it != cell && digits[it] == digits[cell]);
        digits[cell] > 1 && twins.any(|&it| looks[it].likeness(&looks[cell]) > A_COPY)
    };
    let least = |cell: usize| if has_a_copy(cell) { 0.9 } else { 1e-6 };
    let seen: [f32; 81] =
        array::from_fn(|at| odds[at].as_given(digits[at]).clamp(least(at), 1.0 - 1e-6));
    let mut as_print = seen;
    for _ in 0..ROUNDS {
        let traits_of = |&cell: &usize| {
            let is_twin =
                |it: &&usize| **it != cell && digits[**it] == digits[cell] && as_print[**it] > 0.3;
            (cell, traits(&looks[cell], cells.iter().filter(is_twin).map(|&it| &looks[it])))
        };
        let all = Vec::from_iter(cells.iter().map(traits_of));
        let mut evidence = [0.0; 81];
        for (at, noise) in NOISE.into_iter().enumerate() {
            let values = all.iter().filter_map(|(cell, traits)| Some((*cell, traits[at]?)));
            let print =
                Spread::of(values.clone().map(|(cell, it)| (it, as_print[cell])), None, noise);
            let assumed = Spread { variance: print.variance * SPREAD_OF_A_HAND.powi(2), ..print };
            let written = values.clone().map(|(cell, it)| (it, 1.0 - as_print[cell]));
            let hand = Spread::of(written, Some(assumed), noise);
            values.for_each(|(cell, it)| evidence[cell] += print.fit(it) - hand.fit(it));
        }
        as_print = array::from_fn(|cell| {
            // An app's type has many looks, so an odd one says nothing there.
            let evidence: f32 =
                if is_screen { f32::max(evidence[cell], 0.0) } else { evidence[cell] };
            let against = (1.0 - seen[cell]) * (-TRUST * evidence).exp();
            seen[cell] / (seen[cell] + against)
        });
    }
    cells.into_iter().for_each(|cell| odds[cell].set_role(as_print[cell]));
}

/// The last is missing for a digit that has no printed twin.
fn traits<'a>(look: &Look, twins: impl Iterator<Item = &'a Look>) -> [Option<f32>; TRAITS] {
    let off_ground = |channel: usize| tint(look.ink)[channel] - tint(look.ground)[channel];
    let darkness = (look.contrast() + 1.0) / (look.ground.iter().sum::<f32>() + 1.0);
    let mismatch = twins.map(|it| 1.001 - look.likeness(it)).reduce(f32::min);
    let [weight, height] = [look.weight, look.height].map(|it| (it + 0.1).ln());
    let always = [off_ground(0), off_ground(2), darkness.ln(), weight, height, look.middle.x];
    array::from_fn(|at| always.get(at).copied().or(mismatch.map(f32::ln)))
}

impl Spread {
    /// From values and their weights.
    fn of(
        values: impl Iterator<Item = (f32, f32)> + Clone,
        assumed: Option<Self>,
        noise: f32,
    ) -> Self {
        let (count, prior) =
            assumed.map_or((1e-6, Self { mean: 0.0, variance: 0.0 }), |it| (DIGITS_ASSUMED, it));
        let total = count + values.clone().map(|it| it.1).sum::<f32>();
        let mean = (count * prior.mean + values.clone().map(|it| it.0 * it.1).sum::<f32>()) / total;
        let squares: f32 = values.map(|(it, weight)| weight * (it - mean).powi(2)).sum();
        Self { mean, variance: (count * prior.variance + squares) / total + noise * noise }
    }

    /// The logarithm of a value's density, in Student's distribution, which allows for a smudge.
    fn fit(self, value: f32) -> f32 {
        -0.5 * self.variance.ln()
            - 2.5 * (1.0 + (value - self.mean).powi(2) / (4.0 * self.variance)).ln()
    }
}
