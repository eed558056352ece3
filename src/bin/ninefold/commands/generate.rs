//! `ninefold generate`.

use std::hash::{BuildHasher, RandomState};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use ninefold::format::Style;
use ninefold::generate::{Request, generate};
use ninefold::logic::Level;
use ninefold::{Solver, Symmetry};

use super::Outcome;
use super::rate::rating_fields;
use crate::arguments::Settings;
use crate::pipeline::{self, Feed, Output};
use crate::progress::Extent;
use crate::reply::{Reply, Status};

/// Puzzles can be slow to make, so they go out in small batches.
const PUZZLES_PER_BATCH: u32 = 64;

#[derive(Args, Clone, Copy)]
pub struct Generate {
    /// Make this many puzzles, from consecutive seeds
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u32,
    /// The first puzzle's seed [default: a random one]
    #[arg(short, long, value_name = "N")]
    seed: Option<u32>,
    /// Make puzzles of this level
    #[arg(short, long, value_parser = levels())]
    level: Option<Level>,
    /// Make puzzles with this rating, or in a range such as 3.0-4.5
    #[arg(short, long, value_name = "RANGE", value_parser = range)]
    rating: Option<(f64, f64)>,
    /// The symmetry of the pattern of givens
    #[arg(long, default_value = "rotational")]
    symmetry: Pattern,
}

#[derive(Clone, Copy, ValueEnum)]
enum Pattern {
    Rotational,
    Mirror,
    Diagonal,
    None,
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name))
        .try_map(|name| Level::ALL.into_iter().find(|it| it.name() == name).ok_or("no such level"))
}

fn range(text: &str) -> Result<(f64, f64), &'static str> {
    let (lowest, highest) = text.split_once('-').unwrap_or((text, text));
    let range = lowest.parse().ok().zip(highest.parse().ok());
    range
        .filter(|(lowest, highest)| lowest <= highest)
        .ok_or("expected a rating, or LOWEST-HIGHEST")
}

impl Generate {
    pub fn run(self, settings: Settings) -> Status {
        if let Err(error) = self.request(0).check() {
            return pipeline::fail(format_args!("{error}"));
        }
        let first = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) as u32);
        let style = settings.format.unwrap_or(Style::Line);
        let make = move |feed: &mut Feed<u32>| {
            for index in 0..self.count {
                feed.share += 1;
                feed.push(index);
                if (index + 1) % PUZZLES_PER_BATCH == 0 {
                    feed.flush();
                }
            }
        };
        let work = move |&index: &u32, solver: &mut Solver, output: &mut Output| {
            if index > 0 && !style.is_one_line() && !settings.json {
                output.results.push('\n');
            }
            let seed = first.wrapping_add(index);
            let mut reply = Reply::new(&mut output.results, settings.json, style);
            reply.field("seed", seed);
            let outcome = self.answer(seed, solver, &mut reply);
            if let Err(error) = &outcome {
                reply.invalid("timeout", &error.to_string());
            }
            reply.finish();
            if let Err(error) = outcome {
                output.complain(format_args!("seed {seed}: {error}"));
            }
        };
        pipeline::run(settings, Extent::Known(self.count.into()), make, work)
    }

    fn answer(&self, seed: u32, solver: &mut Solver, reply: &mut Reply) -> Outcome {
        let made = generate(solver, &self.request(seed))?;
        reply.grid("grid", &made.givens.into())?;
        if reply.is_json() {
            reply.grid("solution", &made.solution.into())?;
            rating_fields(made.rating, reply);
        }
        Ok(Status::Fine)
    }

    fn request(&self, seed: u32) -> Request {
        let (lowest, highest) = self.rating.unwrap_or((0.0, f64::INFINITY));
        let request = Request::new(seed).rating(lowest, highest).symmetry(match self.symmetry {
            Pattern::Rotational => Some(Symmetry::Rotational),
            Pattern::Mirror => Some(Symmetry::Mirror),
            Pattern::Diagonal => Some(Symmetry::Diagonal),
            Pattern::None => None,
        });
        self.level.into_iter().fold(request, Request::level)
    }
}
