//! Dynamic chains, in which consequences combine: Nishio, and forcing chains of every shape.

use super::claim::{Choice, Claim};
use super::fact::{Cause, Clash};
use super::forcing::Cases;
use super::length_extra;
use super::refute::{Power, refute};
use super::story::{introduce, object, tell};
use super::trail::Trail;
use crate::logic::board::Board;
use crate::logic::search::findings::Findings;
use crate::logic::search::flow::Flow;
use crate::logic::search::lesson::{Lesson, lesson, say};
use crate::logic::technique::Technique;

pub fn nishio(board: &Board, findings: &mut Findings) -> Flow {
    let mut trail = Trail::new(board);
    for claim in Claim::candidates(board).into_iter().flat_map(|it| [it, it.negated()]) {
        trail.clear();
        if let Some(clash) = refute(&mut trail, findings, claim, Power::OneDigit)? {
            offer_refutation(&mut trail, findings, Technique::Nishio, 0, claim, clash)?;
        }
    }
    Ok(())
}

pub fn plain(board: &Board, findings: &mut Findings) -> Flow {
    Search::new(board, Technique::DynamicForcingChain, Power::Dynamic).run(findings)
}

pub fn with_patterns(board: &Board, findings: &mut Findings) -> Flow {
    Search::new(board, Technique::DynamicForcingChainPlus, Power::Patterns).run(findings)
}

/// Offers the negation of a trail's supposition, rated `extra` tenths above the usual.
pub fn offer_refutation(
    trail: &mut Trail,
    findings: &mut Findings,
    technique: Technique,
    extra: u8,
    supposed: Claim,
    clash: Clash,
) -> Flow {
    let nodes = trail.clash_nodes(clash, 0);
    let rating = technique.tenths() + length_extra(nodes) + extra;
    if !findings.wants(rating, nodes as u32) {
        return Ok(());
    }
    let proof = trail.proof(&trail.ends(clash), 0);
    let deduction = supposed.negated().deduction(trail.start, technique, &proof.cells(), nodes);
    findings.offer(deduction.rated(rating), &|| {
        let mut lesson = Lesson::default();
        tell(&mut lesson, "chain-suppose", trail, &proof.facts);
        object(&mut lesson, trail.start, clash);
        say!(lesson, "chain-was-wrong", claim = supposed);
        lesson
    })
}

struct Search<'a> {
    trail: Trail<'a>,
    technique: Technique,
    power: Power,
    /// For each supposition, the claims that follow, each with the nodes of its proof.
    consequences: Vec<Vec<(Claim, u16)>>,
    /// Scratch: for each claim, how many cases reach it and with how many nodes in all.
    tallies: Vec<(u8, u32)>,
}

impl<'a> Search<'a> {
    fn new(board: &'a Board, technique: Technique, power: Power) -> Self {
        let claims = Claim::count(board);
        let (consequences, tallies) = (vec![Vec::new(); claims], vec![(0, 0); claims]);
        Self { trail: Trail::new(board), technique, power, consequences, tallies }
    }

    fn run(&mut self, findings: &mut Findings) -> Flow {
        let board = self.trail.start;
        for claim in Claim::candidates(board) {
            let cases = [claim, claim.negated()];
            cases.iter().try_for_each(|&case| self.explore(findings, case))?;
            self.compare(findings, &cases, &|| lesson!("chain-either-way", claim))?;
        }
        for choice in Choice::all(board) {
            let cases: Vec<_> = choice.options(board).collect();
            self.compare(findings, &cases, &|| introduce(board, choice))?;
        }
        Ok(())
    }

    /// Follows one supposition, offers its refutation if it has one, and notes its consequences.
    fn explore(&mut self, findings: &mut Findings, supposed: Claim) -> Flow {
        let trail = &mut self.trail;
        trail.clear();
        if let Some(clash) = refute(trail, findings, supposed, self.power)? {
            offer_refutation(trail, findings, self.technique, 0, supposed, clash)?;
        }
        let mut consequences: Vec<(Claim, u16)> = Vec::with_capacity(trail.facts.len());
        for position in 0..trail.facts.len() {
            let fact = trail.facts[position];
            let nodes = match fact.cause {
                Cause::Excluded(rival) => {
                    trail.position(rival).map_or(0, |at| consequences[at].1) + 1
                }
                _ => trail.nodes(fact.claim, 0) as u16,
            };
            consequences.push((fact.claim, nodes));
        }
        self.consequences[supposed.index()] = consequences;
        Ok(())
    }

    /// Offers what follows in every one of some cases, of which one must be true.
    fn compare(
        &mut self,
        findings: &mut Findings,
        cases: &[Claim],
        opening: &dyn Fn() -> Lesson,
    ) -> Flow {
        let reached = || cases.iter().flat_map(|case| &self.consequences[case.index()]);
        let mut common = Vec::new();
        for &(claim, nodes) in reached() {
            let tally = &mut self.tallies[claim.index()];
            *tally = (tally.0 + 1, tally.1 + u32::from(nodes));
            if usize::from(tally.0) == cases.len() {
                common.push((claim, tally.1 as usize));
            }
        }
        reached().for_each(|(claim, _)| self.tallies[claim.index()] = (0, 0));
        findings.charge(1)?;
        for (conclusion, nodes) in common {
            if !findings.wants(self.technique.tenths() + length_extra(nodes), nodes as u32) {
                continue;
            }
            let mut argument = Cases::new(findings, opening);
            for &case in cases {
                self.trail.clear();
                refute(&mut self.trail, findings, case, self.power)?;
                argument.add(&mut self.trail, conclusion);
            }
            argument.offer(self.trail.start, findings, self.technique, conclusion, nodes)?;
        }
        Ok(())
    }
}
