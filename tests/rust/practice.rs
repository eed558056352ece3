//! The steps of a position, and positions in which to practise a technique.

use ninefold::generate::{GenerateError, Request, generate};
use ninefold::logic::{Level, Position, Step, Technique, find_steps, hint, steps};
use ninefold::{Limits, Solver, Timeout};

use crate::support::steps::{assert_sound, solution_of};

fn position_for(technique: Technique, seed: u32) -> Position {
    let made = generate(&mut Solver::new(), &Request::new(seed).technique(technique));
    made.unwrap().position.unwrap()
}

fn has_effect_of(a: &Step, b: &Step) -> bool {
    a.place == b.place && a.eliminate == b.eliminate
}

fn ratings(steps: &[Step]) -> Vec<u8> {
    steps.iter().map(|step| step.tenths).collect()
}

/// The naive twin takes all that `find_steps` gives, and only then sorts it and drops the repeats.
#[test]
fn steps_are_the_easiest_way_to_each_effect_that_the_techniques_find() {
    let solver = &mut Solver::new();
    // Only `find_steps` gives a Medusa that is too large to follow.
    let is_pattern = |it: &Technique| it.tenths() < 65 && *it != Technique::Medusa;
    let patterns = Vec::from_iter(Technique::ALL.iter().copied().filter(is_pattern));
    let chains = [Technique::XyChain, Technique::CellForcingChain];
    for (needed, wanted) in [
        (Technique::HiddenSingle, &patterns[..]),
        (Technique::XyWing, &patterns),
        (Technique::CagePointing, &patterns),
        (Technique::NoPartner, &patterns),
        (Technique::XyChain, &chains),
    ] {
        let position = position_for(needed, 1);
        let mut all = Vec::from_iter(
            wanted.iter().flat_map(|&it| find_steps(solver, &position, it).unwrap()),
        );
        all.sort_by_key(|step| step.tenths);
        let mut expected: Vec<Step> = Vec::new();
        for step in all {
            if !expected.iter().any(|it| has_effect_of(it, &step)) {
                expected.push(step);
            }
        }
        let solution = solution_of(&position);
        for limit in [1, 7, usize::MAX] {
            let found = steps(solver, &position, Some(wanted), limit).unwrap();
            assert_eq!(ratings(&found), ratings(&expected[..limit.min(expected.len())]));
            for (at, step) in found.iter().enumerate() {
                assert_sound(&position, &solution, step);
                assert!(wanted.contains(&step.technique));
                assert!(expected.iter().any(|it| has_effect_of(it, step)));
                assert!(!found[..at].iter().any(|it| has_effect_of(it, step)));
            }
        }
    }
}

#[test]
fn a_position_does_not_depend_on_limits_that_suffice() {
    for technique in [Technique::XWing, Technique::Jellyfish] {
        let (solver, request) = (&mut Solver::new(), Request::new(3).technique(technique));
        let (first, work) = (generate(solver, &request).unwrap(), solver.work());
        let step = hint(solver, first.position.as_ref().unwrap()).unwrap();
        assert_eq!(step.unwrap().technique, technique);
        solver.set_limits(Limits { timeout: None, max_work: Some(work) });
        assert_eq!(generate(solver, &request), Ok(first));
        solver.set_limits(Limits { timeout: None, max_work: Some(work - 1) });
        assert_eq!(generate(solver, &request), Err(GenerateError::Timeout(Timeout::Work)));
    }
}

#[test]
fn a_technique_takes_nothing_but_a_seed() {
    let request = || Request::new(0).technique(Technique::XWing);
    for request in
        [request().level(Level::Hard), request().symmetry(None), request().fresh_cages(true)]
    {
        assert_eq!(request.check(), Err(GenerateError::TechniqueWithOptions));
    }
    assert_eq!(request().technique(Technique::None).check(), Err(GenerateError::NoPosition));
}
