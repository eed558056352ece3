//! The consequences of a supposition, breadth first, each with its cause.

use std::rc::Rc;

use super::claim::{Choice, Claim};
use super::clue_state::ClueState;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::rivals::Rivals;
use crate::logic::technique::Technique;

/// Which consequences are followed. A true candidate always rules its digit out of its peers.
#[derive(Clone, Copy)]
pub struct Reach {
    /// A true candidate rules out other digits too: those of its cell, and its rivals under clues.
    pub clears_cell: bool,
    /// The last candidate of a cell is true.
    pub last_in_cell: bool,
    /// The last place in a house is true.
    pub last_in_house: bool,
    /// False candidates are struck out, so that several can combine to leave a last one.
    pub dynamic: bool,
    /// Reaching a claim and its negation ends the search.
    pub stops_at_clash: bool,
    /// The most links from the supposition.
    pub depth: u16,
}

impl Reach {
    pub const STATIC: Self = Self {
        clears_cell: true,
        last_in_cell: true,
        last_in_house: true,
        dynamic: false,
        stops_at_clash: false,
        depth: u16::MAX,
    };
    pub const DYNAMIC: Self = Self { dynamic: true, stops_at_clash: true, ..Self::STATIC };

    pub const fn on_one_digit(self) -> Self {
        Self { clears_cell: false, last_in_cell: false, ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Supposed,
    /// This true candidate rules it out.
    Excluded(Claim),
    /// Every other option is false.
    Last(Choice),
    /// An index into the trail's lemmas.
    Lemma(u32),
}

#[derive(Clone, Copy)]
pub struct Fact {
    pub claim: Claim,
    pub cause: Cause,
    pub depth: u16,
}

/// How a supposition fails.
#[derive(Clone, Copy)]
pub enum Clash {
    /// This claim and its negation both follow.
    Both(Claim),
    /// Every option is false.
    Empty(Choice),
}

/// A side argument that strikes out a candidate.
pub struct Lemma {
    /// The facts before it that it rests on.
    pub supports: Vec<Claim>,
    /// Its own nodes.
    pub nodes: usize,
    pub argument: Argument,
}

pub enum Argument {
    Pattern(Technique, CellSet),
    /// The candidate was supposed, and these facts led to the clash.
    Refutation(Vec<Fact>, Clash),
    /// The clue at this place among the layout's could not be filled with the candidate.
    Clue(usize),
    /// The same, before anything has asked which facts it rests on.
    ClueState(Rc<ClueState>),
}

/// The facts that some claims rest on.
#[derive(Default)]
pub struct Proof {
    /// Those since the mark, in order.
    pub facts: Vec<Fact>,
    /// Those before the mark.
    pub supports: Vec<Claim>,
}

/// A state of the trail to return to.
pub struct Mark<'a> {
    pub facts: usize,
    now: Board<'a>,
}

pub struct Trail<'a> {
    pub start: &'a Board<'a>,
    /// The board less the false candidates that have been followed up. True ones stay candidates.
    pub now: Board<'a>,
    pub rivals: Rivals,
    pub facts: Vec<Fact>,
    pub lemmas: Vec<Lemma>,
    /// For each claim, its place among the facts plus one, or 0.
    index: Vec<u16>,
    /// The facts before this one have been followed up.
    cursor: usize,
    /// No fact from this one on has changed `now`.
    struck: usize,
    /// Scratch for walks over the facts.
    visited: Vec<bool>,
    /// Facts added or walked over since `take_work`.
    work: usize,
}

/// About how many facts make a step of work.
const FACTS_PER_STEP: usize = 20;

impl<'a> Trail<'a> {
    pub fn new(start: &'a Board<'a>) -> Self {
        let rivals = Rivals::of(start, &|_| true);
        Self {
            start,
            now: start.clone(),
            work: rivals.work * FACTS_PER_STEP,
            rivals,
            facts: Vec::new(),
            lemmas: Vec::new(),
            index: vec![0; Claim::count(start)],
            cursor: 0,
            struck: 0,
            visited: Vec::new(),
        }
    }

    pub fn take_work(&mut self) -> usize {
        let steps = self.work / FACTS_PER_STEP;
        self.work %= FACTS_PER_STEP;
        steps
    }

    pub fn mark(&self) -> Mark<'a> {
        Mark { facts: self.facts.len(), now: self.now.clone() }
    }

    pub fn undo(&mut self, mark: &Mark<'a>) {
        self.rewind(mark.facts, &mark.now);
    }

    fn rewind(&mut self, facts: usize, now: &Board<'a>) {
        self.work += self.facts.len() - facts + 1;
        for fact in self.facts.drain(facts..) {
            self.index[fact.claim.index()] = 0;
        }
        self.cursor = facts;
        if self.struck > facts {
            self.now.restore(now);
            self.struck = facts;
        }
    }

    pub fn clear(&mut self) {
        self.rewind(0, self.start);
        self.lemmas.clear();
    }

    #[inline]
    pub fn position(&self, claim: Claim) -> Option<usize> {
        usize::from(self.index[claim.index()]).checked_sub(1)
    }

    #[inline]
    pub fn knows(&self, claim: Claim) -> bool {
        self.index[claim.index()] != 0
    }

    /// Supposes a claim and follows it to the end, or to a clash.
    pub fn suppose(&mut self, claim: Claim, reach: Reach) -> Result<(), Clash> {
        let first = self.facts.len();
        self.add(Fact { claim, cause: Cause::Supposed, depth: 0 }, reach)?;
        if claim.holds {
            self.exclude(first, reach)?;
        }
        self.follow(reach)
    }

    /// Takes in what a lemma has struck out. [`Self::follow`] goes on from it.
    pub fn add_lemma(&mut self, claim: Claim, lemma: Lemma) -> Result<(), Clash> {
        let cause = Cause::Lemma(self.lemmas.len() as u32);
        self.lemmas.push(lemma);
        self.add(Fact { claim, cause, depth: 0 }, Reach::DYNAMIC)
    }

    /// Follows up each false candidate in turn. A true one rules out its rivals at once.
    pub fn follow(&mut self, reach: Reach) -> Result<(), Clash> {
        while let Some(&Fact { claim, depth, .. }) = self.facts.get(self.cursor) {
            self.cursor += 1;
            if claim.holds || depth >= reach.depth {
                continue;
            }
            let first = self.facts.len();
            if reach.last_in_cell {
                self.settle(Choice::Cell(claim.cell), 1 << claim.digit.index(), depth, reach)?;
            }
            if reach.last_in_house {
                for member in self.start.layout.memberships(claim.cell) {
                    self.settle(
                        Choice::House(member.house, claim.digit),
                        member.bit,
                        depth,
                        reach,
                    )?;
                }
            }
            if reach.dynamic {
                self.now.remove(claim.cell, claim.digit);
                self.struck = self.cursor;
            }
            for position in first..self.facts.len() {
                self.exclude(position, reach)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn settle(&mut self, choice: Choice, gone: u32, depth: u16, reach: Reach) -> Result<(), Clash> {
        match choice.last_besides(&self.now, gone) {
            Some(claim) => {
                self.add(Fact { claim, cause: Cause::Last(choice), depth: depth + 1 }, reach)
            }
            None => Ok(()),
        }
    }

    fn exclude(&mut self, position: usize, reach: Reach) -> Result<(), Clash> {
        let Fact { claim: Claim { cell, digit, .. }, depth, .. } = self.facts[position];
        let (cause, depth) = (Cause::Excluded(Claim::is(cell, digit)), depth + 1);
        if reach.clears_cell {
            for other in self.now.candidates(cell).without(digit).iter() {
                self.add(Fact { claim: Claim::is_not(cell, other), cause, depth }, reach)?;
            }
        }
        let layout = self.start.layout;
        for member in layout.memberships(cell) {
            let peers = self.now.places_in(member.house, digit) & !member.bit;
            for peer in layout.house(member.house).each(peers) {
                self.add(Fact { claim: Claim::is_not(peer, digit), cause, depth }, reach)?;
            }
        }
        if !layout.has_clue_on(cell) {
            return Ok(());
        }
        for &peer in layout.clue_peers(cell) {
            if self.now.candidates(peer).contains(digit) {
                self.add(Fact { claim: Claim::is_not(peer, digit), cause, depth }, reach)?;
            }
        }
        let own = Claim::is(cell, digit).candidate();
        for at in (0..self.rivals.under(own).len()).filter(|_| reach.clears_cell) {
            let rival = self.rivals.under(own)[at].0;
            self.add(Fact { claim: Claim::is_not(rival.cell, rival.digit), cause, depth }, reach)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn add(&mut self, fact: Fact, reach: Reach) -> Result<(), Clash> {
        if self.knows(fact.claim) {
            return Ok(());
        }
        self.facts.push(fact);
        self.index[fact.claim.index()] = self.facts.len() as u16;
        if reach.stops_at_clash && self.knows(fact.claim.negated()) {
            return Err(Clash::Both(fact.claim));
        }
        Ok(())
    }

    /// The side argument that a fact comes from, if it comes from one.
    pub fn argument(&self, fact: Fact) -> Option<&Argument> {
        let Cause::Lemma(lemma) = fact.cause else { return None };
        Some(&self.lemmas[lemma as usize].argument)
    }

    /// Visits the claims that a fact follows from.
    pub fn each_premise(&self, fact: Fact, visit: &mut dyn FnMut(Claim)) {
        match fact.cause {
            Cause::Supposed => {}
            Cause::Excluded(rival) => visit(rival),
            Cause::Last(choice) => {
                let others = choice.options(self.start).filter(|&option| option != fact.claim);
                others.for_each(|option| visit(option.negated()));
            }
            Cause::Lemma(lemma) => {
                self.lemmas[lemma as usize].supports.iter().copied().for_each(visit)
            }
        }
    }

    /// The claims that make up a clash.
    pub fn ends(&self, clash: Clash) -> Vec<Claim> {
        match clash {
            Clash::Both(claim) => vec![claim, claim.negated()],
            Clash::Empty(choice) => choice.options(self.start).map(Claim::negated).collect(),
        }
    }

    /// Visits the facts that `claims` rest on, last first. It goes no further back from a fact
    /// before `since`.
    fn trace(&mut self, claims: &[Claim], since: usize, visit: &mut dyn FnMut(usize, Fact)) {
        let mut visited = std::mem::take(&mut self.visited);
        visited.resize(self.facts.len(), false);
        let mut end = 0;
        for position in claims.iter().filter_map(|&claim| self.position(claim)) {
            visited[position] = true;
            end = end.max(position + 1);
        }
        while let Some(position) = visited[..end].iter().rposition(|&needed| needed) {
            (visited[position], end) = (false, position);
            visit(position, self.facts[position]);
            self.work += 1;
            if position >= since {
                self.find_supports(self.facts[position]);
                self.each_premise(self.facts[position], &mut |premise| {
                    if let Some(position) = self.position(premise) {
                        visited[position] = true;
                    }
                });
            }
        }
        self.visited = visited;
    }

    /// Most of what clues strike out is in no proof, so their supports wait until they are needed.
    #[inline]
    fn find_supports(&mut self, fact: Fact) {
        let Cause::Lemma(lemma) = fact.cause else { return };
        let lemma = &mut self.lemmas[lemma as usize];
        if let Argument::ClueState(state) = &lemma.argument {
            self.work += state.work(self.start) * FACTS_PER_STEP;
            lemma.supports = state.supports(self.start, fact.claim);
            lemma.argument = Argument::Clue(state.clue);
        }
    }

    pub fn proof(&mut self, claims: &[Claim], since: usize) -> Proof {
        let mut proof = Proof::default();
        self.trace(claims, since, &mut |position, fact| match position >= since {
            true => proof.facts.push(fact),
            false => proof.supports.push(fact.claim),
        });
        proof.facts.reverse();
        proof
    }

    /// The size of the proof of one claim, lemmas included, in facts since a mark.
    pub fn nodes(&mut self, claim: Claim, since: usize) -> usize {
        let (mut nodes, mut lemmas) = (0, Vec::new());
        self.trace(&[claim], since, &mut |position, fact| {
            nodes += usize::from(position >= since);
            if let (Cause::Lemma(lemma), true) = (fact.cause, position >= since) {
                lemmas.push(lemma as usize);
            }
        });
        nodes + lemmas.iter().map(|&lemma| self.lemmas[lemma].nodes).sum::<usize>()
    }

    /// The scale counts the ways to the ends of a clash apart, though they may share nodes.
    pub fn clash_nodes(&mut self, clash: Clash, since: usize) -> usize {
        self.ends(clash).into_iter().map(|claim| self.nodes(claim, since)).sum()
    }

    /// The choices whose options the facts since a mark make all false, each with the nodes on
    /// the ways there. Only for a static reach, which strikes nothing out.
    pub fn emptied(&mut self, since: usize) -> Vec<(Choice, usize)> {
        let mut tallies = vec![(0u8, 0u32); Choice::count(self.start)];
        let mut emptied = Vec::new();
        for fact in self.facts[since..].iter().filter(|fact| !fact.claim.holds) {
            for choice in fact.claim.choices(self.start) {
                let (options, nodes) = &mut tallies[choice.index(self.start)];
                *options += 1;
                *nodes += u32::from(fact.depth) + 1;
                if *options > 1 && usize::from(*options) == choice.len(&self.now) {
                    emptied.push((choice, *nodes as usize));
                }
            }
        }
        self.work += self.facts.len() - since;
        emptied
    }
}

impl Proof {
    pub fn cells(&self) -> CellSet {
        self.facts.iter().map(|fact| fact.claim.cell).collect()
    }
}
