//! An automaton, unrolled along its cells.
//!
//! There is a *node* for each state that it can be in between two cells, and a layer of *edges*
//! for each cell. An edge carries the digits that lead along it. This one accepts three digits, of
//! 1 and 2, that add up to 4:
//!
//! ```text
//!        first     second    third
//!   (0) ──1── (1) ──1── (2) ──2── (4)
//!     \         \──2──┐          /
//!      └─2── (2) ──1── (3) ──1──┘
//! ```
//!
//! Dead ends are cut away, so each path from left to right is a way to fill the cells.

use rustc_hash::FxHashMap;

/// An automaton as a rule describes it. It need not be deterministic.
pub struct Machine<'a> {
    pub starts: &'a [u64],
    /// From a state and a place on the line, offers each next state with the digits that lead there.
    #[allow(clippy::type_complexity, reason = "a name for it would only hide the arguments")]
    pub moves: &'a dyn Fn(u64, usize, &mut dyn FnMut(u32, u64)),
    pub accepts: &'a dyn Fn(u64) -> bool,
}

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    digits: u32,
}

/// Nodes are numbered from left to right.
pub struct Automaton {
    layers: Vec<Vec<Edge>>,
    starts: usize,
    /// The first of the nodes after the last cell.
    first_end: usize,
    nodes: usize,
}

impl Automaton {
    /// It takes one of the allowance for each move, and gives up if that runs out.
    pub fn unroll(machine: &Machine, cells: usize, allowance: &mut usize) -> Option<Self> {
        let (mut states, mut layers) = (machine.starts.to_vec(), Vec::with_capacity(cells));
        let (mut numbers, mut first) = (FxHashMap::default(), 0);
        for place in 0..cells {
            let (mut edges, past) = (Vec::<Edge>::new(), states.len());
            numbers.clear();
            for from in first as u32..past as u32 {
                let mut moves = 1;
                (machine.moves)(states[from as usize], place, &mut |digits, state| {
                    moves += 1;
                    if digits == 0 {
                        return;
                    }
                    let to = *numbers.entry(state).or_insert_with(|| {
                        states.push(state);
                        states.len() as u32 - 1
                    });
                    match edges.last_mut() {
                        Some(last) if (last.from, last.to) == (from, to) => last.digits |= digits,
                        _ => edges.push(Edge { from, to, digits }),
                    }
                });
                *allowance = allowance.checked_sub(moves)?;
            }
            layers.push(edges);
            first = past;
        }
        let (starts, nodes) = (machine.starts.len(), states.len());
        let mut automaton = Self { layers, starts, first_end: first, nodes };
        automaton.cut_dead_ends(&|node| node >= first && (machine.accepts)(states[node]));
        Some(automaton)
    }

    fn cut_dead_ends(&mut self, is_goal: &dyn Fn(usize) -> bool) {
        let mut is_alive = Vec::from_iter((0..self.nodes).map(is_goal));
        for edges in self.layers.iter_mut().rev() {
            edges.retain(|edge| is_alive[edge.to as usize]);
            edges.iter().for_each(|edge| is_alive[edge.from as usize] = true);
            edges.shrink_to_fit();
        }
    }

    pub fn edges(&self) -> usize {
        self.layers.iter().map(Vec::len).sum()
    }

    pub(super) fn filter(&self, open: &mut [u32]) -> bool {
        let finishes = self.can_finish(open);
        let mut is_reached = self.at_start();
        for (edges, open) in self.layers.iter().zip(open) {
            let mut supported = 0;
            for &Edge { from, to, digits } in edges {
                let is_taken =
                    is_reached[from as usize] & finishes[to as usize] & (digits & *open != 0);
                is_reached[to as usize] |= is_taken;
                supported |= if is_taken { digits } else { 0 };
            }
            *open &= supported;
            if *open == 0 {
                return false;
            }
        }
        true
    }

    /// Walks from the left, and keeps out only the digits that would let it get to the end.
    pub(super) fn loosen(&self, open: &mut [u32], widest: &[u32]) {
        let finishes = self.can_finish(open);
        let mut is_reached = self.at_start();
        for (place, edges) in self.layers.iter().enumerate() {
            let ways_out =
                edges.iter().filter(|it| is_reached[it.from as usize] & finishes[it.to as usize]);
            open[place] = ways_out.fold(widest[place], |loose, edge| loose & !edge.digits);
            for &Edge { from, to, digits } in edges {
                is_reached[to as usize] |= is_reached[from as usize] & (digits & open[place] != 0);
            }
        }
    }

    fn at_start(&self) -> Vec<bool> {
        let mut is_reached = vec![false; self.nodes];
        is_reached[..self.starts].fill(true);
        is_reached
    }

    /// For each node, whether the open digits lead from it to the end.
    fn can_finish(&self, open: &[u32]) -> Vec<bool> {
        let mut finishes = vec![false; self.nodes];
        finishes[self.first_end..].fill(true);
        for (edges, open) in self.layers.iter().zip(open).rev() {
            for &Edge { from, to, digits } in edges {
                finishes[from as usize] |= finishes[to as usize] & (digits & open != 0);
            }
        }
        finishes
    }
}
