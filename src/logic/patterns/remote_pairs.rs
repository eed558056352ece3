//! Remote Pairs: a chain of cells with the same two candidates, which take them in turn.

use super::prelude::*;

pub fn find(board: &Board, findings: &mut Findings) -> Flow {
    let pairs = board.cells_with(2);
    for start in &pairs {
        let digits = board.candidates(start);
        let mut unseen: CellSet =
            pairs.iter().filter(|&it| board.candidates(it) == digits).collect();
        unseen.remove(start);
        // Shortest first.
        let (mut paths, mut done) = (vec![vec![start]], 0);
        while let Some(path) = paths.get(done).cloned() {
            done += 1;
            let end = path[path.len() - 1];
            // Two cells are a naked pair, and each chain is found from both ends.
            if path.len() >= 4 && path.len().is_multiple_of(2) && start < end {
                let removals = Removals::seeing(board, digits, &CellSet::of(&[start, end]));
                let deduction =
                    Deduction::removing(Technique::RemotePairs, &CellSet::of(&path), removals);
                findings.offer(deduction.ranked(path.len() as u32), &|| teach(board, &path))?;
            }
            for next in &(unseen & board.layout.peers(end)) {
                unseen.remove(next);
                paths.push([&path[..], &[next]].concat());
            }
        }
    }
    Ok(())
}

fn teach(board: &Board, path: &[Cell]) -> Lesson {
    let (start, end) = (path[0], path[path.len() - 1]);
    let (digits, ends) = (board.candidates(start), &CellSet::of(&[start, end]));
    let mut lesson = lesson!("same-pair", cells = all(path), digits = any(digits.iter()));
    for (&cell, role) in path.iter().zip([Role::GroupA, Role::GroupB].into_iter().cycle()) {
        lesson.mark_all(role, board, digits, &CellSet::only(cell));
    }
    lesson.define_seeing(board);
    say!(lesson, "remote-pairs");
    for digit in digits.iter().take(1) {
        for cells in path.windows(2) {
            lesson.link(digit, &CellSet::only(cells[0]), &CellSet::only(cells[1]), true);
        }
    }
    say!(lesson, "remote-pairs.ends", start, end, digits = all(digits.iter()));
    let victims = &Removals::seeing(board, digits, ends).all_cells();
    let (count, holders) = (victims.len(), all(ends));
    say!(lesson, "seen-by", count, victims = all(victims), holders, digit = any(digits.iter()));
    lesson.about(digits)
}
