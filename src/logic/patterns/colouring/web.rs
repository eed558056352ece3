//! A web of candidates in two colours, and how to tell of it.

use crate::logic::patterns::prelude::*;
use crate::logic::patterns::words::GROUPS;

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub cell: Cell,
    pub digit: Digit,
    /// 0 or 1.
    pub colour: usize,
    /// The place in the web of the node that it was reached from. The first node names itself.
    pub parent: usize,
    /// Where it and its parent are a digit's only places, unless they are a cell's only digits.
    pub house: Option<&'a House>,
}

impl Node<'_> {
    pub const fn candidate(&self) -> Placement {
        Placement { cell: self.cell, digit: self.digit }
    }
}

/// Each node comes after its parent.
pub struct Web<'a> {
    pub nodes: Vec<Node<'a>>,
}

impl<'a> Web<'a> {
    /// The webs of two nodes or more among the candidates of some digits.
    pub fn all(board: &Board<'a>, digits: DigitSet) -> Vec<Self> {
        let mut uncoloured = Vec::from_iter(board.all_candidates().iter().map(|&it| it & digits));
        let mut webs = Vec::new();
        for cell in &board.blanks {
            while let Some(digit) = uncoloured[cell.index()].first() {
                let web = Self::grow(board, cell, digit, &mut uncoloured);
                webs.extend((web.nodes.len() > 1).then_some(web));
            }
        }
        webs
    }

    fn grow(board: &Board<'a>, cell: Cell, digit: Digit, uncoloured: &mut [DigitSet]) -> Self {
        let mut nodes = Vec::new();
        let mut add = |nodes: &mut Vec<_>, node: Node<'a>| {
            let left = &mut uncoloured[node.cell.index()];
            if left.contains(node.digit) {
                *left = left.without(node.digit);
                nodes.push(node);
            }
        };
        add(&mut nodes, Node { cell, digit, colour: 0, parent: 0, house: None });
        let mut parent = 0;
        while let Some(&node) = nodes.get(parent) {
            let child = Node { colour: 1 - node.colour, parent, house: None, ..node };
            for member in board.layout.memberships(node.cell) {
                let house = board.layout.house(member.house);
                if let Some(cell) =
                    house.single(board.places_in(house.id, node.digit) & !member.bit)
                {
                    add(&mut nodes, Node { cell, house: Some(house), ..child });
                }
            }
            if let Some(digit) = single_digit(board.candidates(node.cell).without(node.digit)) {
                add(&mut nodes, Node { digit, ..child });
            }
            parent += 1;
        }
        Self { nodes }
    }

    /// The least part of it that joins some of its nodes.
    pub fn part(&self, joined: &[usize]) -> Self {
        let (mut tips, mut kept) = (joined.to_vec(), Vec::new());
        while let Some(&last) = tips.iter().max() {
            tips.retain(|&tip| tip != last);
            kept.push(last);
            if !tips.is_empty() {
                tips.push(self.nodes[last].parent);
            }
        }
        kept.reverse();
        let renumber =
            |node: Node<'a>| Node { parent: kept.binary_search(&node.parent).unwrap_or(0), ..node };
        Self { nodes: kept.iter().map(|&at| renumber(self.nodes[at])).collect() }
    }

    /// The cells of each colour.
    pub fn cells(&self) -> [CellSet; 2] {
        [0, 1].map(|colour| {
            self.nodes.iter().filter(|it| it.colour == colour).map(|it| it.cell).collect()
        })
    }

    /// Colours it node by node, in the groups from `first_group` on.
    pub fn teach(&self, lesson: &mut Lesson, first_group: usize) {
        for (index, &Node { cell, digit, colour, parent, house }) in self.nodes.iter().enumerate() {
            let (role, name) = GROUPS[first_group + colour];
            let Node { cell: from, digit: other, .. } = self.nodes[parent];
            match house {
                _ if index == 0 => say!(lesson, "colour-start", digit, cell, name),
                Some(house) => say!(lesson, "colour-in-house", house, digit, from, cell, name),
                None => say!(lesson, "colour-in-cell", cell, other, digit, name),
            }
            if index > 0 {
                let [from, to] = [parent, index].map(|at| vec![self.nodes[at].candidate()]);
                lesson.join(from, to, true);
            }
            lesson.mark(role, cell, digit);
            lesson.digits |= DigitSet::only(digit);
        }
        let (first, second) = (GROUPS[first_group].1, GROUPS[first_group + 1].1);
        say!(lesson, "colour-halves", first, second);
    }
}

/// The cells that see any of these.
pub fn seen_from(board: &Board, cells: &CellSet) -> CellSet {
    cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | board.layout.peers(cell))
}

/// A cell of one set and a cell of another that see each other.
pub fn facing(board: &Board, these: &CellSet, those: &CellSet) -> Option<(Cell, Cell)> {
    these.iter().find_map(|cell| Some((cell, (board.layout.peers(cell) & those).first()?)))
}

/// Says of each victim that it sees the digit in two groups, one of which is true.
pub fn teach_trapped(
    lesson: &mut Lesson,
    board: &Board,
    digit: Digit,
    victims: &CellSet,
    groups: [(usize, &CellSet); 2],
) {
    lesson.define_seeing(board);
    let [first, second] = groups.map(|group| GROUPS[group.0].1);
    for cell in victims {
        let seen = groups.map(|group| (board.layout.peers(cell) & group.1).first());
        let [Some(a), Some(b)] = seen else { continue };
        say!(lesson, "colour-trapped", cell, digit, a, first, b, second);
        for holder in [a, b] {
            lesson.link(digit, &CellSet::only(holder), &CellSet::only(cell), false);
        }
    }
}

/// Says that a group is false, because it has the digit in two cells that see each other.
pub fn teach_clash(
    lesson: &mut Lesson,
    board: &Board,
    digit: Digit,
    cells: (Cell, Cell),
    group: usize,
) {
    let ((a, b), name) = (cells, GROUPS[group].1);
    lesson.define_seeing(board);
    say!(lesson, "colour-clash", a, b, digit, name);
    lesson.link(digit, &CellSet::only(a), &CellSet::only(b), false);
    say!(lesson, "colour-false", name);
}
