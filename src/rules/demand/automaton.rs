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

/// Nodes are numbered from left to right, and edges in the order of the nodes that they leave.
pub struct Automaton {
    edges: Vec<Edge>,
    /// The first edge of each cell's layer, and then the number of edges.
    layers: Vec<usize>,
    /// The same for each node.
    exits: Vec<u32>,
    starts: usize,
    /// The first of the nodes after the last cell.
    first_end: usize,
}

impl Automaton {
    /// It takes one of the allowance for each move, and gives up if that runs out.
    pub fn unroll(machine: &Machine, cells: usize, allowance: &mut usize) -> Option<Self> {
        let (mut states, mut edges) = (machine.starts.to_vec(), Vec::<Edge>::new());
        let (mut numbers, mut firsts) = (FxHashMap::default(), vec![0]);
        for place in 0..cells {
            let (first, past) = (firsts[place], states.len());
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
            firsts.push(past);
        }
        let first_end = firsts[cells];
        let is_goal = |(node, &state)| node >= first_end && (machine.accepts)(state);
        cut_dead_ends(&mut edges, states.iter().enumerate().map(is_goal).collect());
        let mut exits = vec![0; states.len() + 1];
        edges.iter().for_each(|edge| exits[edge.from as usize + 1] += 1);
        (1..exits.len()).for_each(|node| exits[node] += exits[node - 1]);
        let layers = firsts.iter().map(|&node| exits[node] as usize).collect();
        Some(Self { edges, layers, exits, starts: machine.starts.len(), first_end })
    }

    pub const fn edges(&self) -> usize {
        self.edges.len()
    }

    fn layer(&self, place: usize) -> &[Edge] {
        &self.edges[self.layers[place]..self.layers[place + 1]]
    }

    /// Follows the open digits from the left, and comes back along the edges that it took. Deep in
    /// a search those are few.
    pub(super) fn filter(&self, open: &mut [u32]) -> bool {
        let (mut is_reached, mut taken) = (self.at_start(), Vec::with_capacity(8 * open.len()));
        let mut reached = Vec::with_capacity(4 * open.len());
        reached.extend(0..self.starts);
        let mut first = 0;
        for (place, &open) in open.iter().enumerate() {
            for at in std::mem::replace(&mut first, reached.len())..reached.len() {
                let exits = self.exits[reached[at]] as usize..self.exits[reached[at] + 1] as usize;
                for edge in self.edges[exits].iter().filter(|edge| edge.digits & open != 0) {
                    taken.push((place, edge));
                    if !std::mem::replace(&mut is_reached[edge.to as usize], true) {
                        reached.push(edge.to as usize);
                    }
                }
            }
        }
        let (mut finishes, mut supported) = (is_reached, vec![0; open.len()]);
        finishes[..self.first_end].fill(false);
        for (place, edge) in taken.into_iter().rev() {
            let is_useful = finishes[edge.to as usize];
            finishes[edge.from as usize] |= is_useful;
            supported[place] |= if is_useful { edge.digits } else { 0 };
        }
        open.iter_mut().zip(supported).for_each(|(digits, supported)| *digits &= supported);
        true
    }

    /// Walks from the left, and keeps out only the digits that would let it get to the end.
    pub(super) fn loosen(&self, open: &mut [u32], widest: &[u32]) {
        let finishes = self.can_finish(open);
        let mut is_reached = self.at_start();
        for place in 0..open.len() {
            let edges = self.layer(place);
            let ways_out =
                edges.iter().filter(|it| is_reached[it.from as usize] & finishes[it.to as usize]);
            open[place] = ways_out.fold(widest[place], |loose, edge| loose & !edge.digits);
            for &Edge { from, to, digits } in edges {
                is_reached[to as usize] |= is_reached[from as usize] & (digits & open[place] != 0);
            }
        }
    }

    fn at_start(&self) -> Vec<bool> {
        let mut is_reached = vec![false; self.exits.len()];
        is_reached[..self.starts].fill(true);
        is_reached
    }

    /// For each node, whether the open digits lead from it to the end.
    fn can_finish(&self, open: &[u32]) -> Vec<bool> {
        let mut finishes = vec![false; self.exits.len()];
        finishes[self.first_end..].fill(true);
        for (place, open) in open.iter().enumerate().rev() {
            for &Edge { from, to, digits } in self.layer(place) {
                finishes[from as usize] |= finishes[to as usize] & (digits & open != 0);
            }
        }
        finishes
    }
}

/// Keeps the edges that lead on to a node which is alive.
fn cut_dead_ends(edges: &mut Vec<Edge>, mut is_alive: Vec<bool>) {
    edges.iter().rev().for_each(|edge| is_alive[edge.from as usize] |= is_alive[edge.to as usize]);
    edges.retain(|edge| is_alive[edge.to as usize]);
    edges.shrink_to_fit();
}
