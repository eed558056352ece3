//! Singles on plain sets of digits. They finish an easy puzzle before a clause is written, and
//! leave a hard one with fewer to write.

use super::Problem;

/// Narrows the candidates until no single is left. `false` means that there is no solution.
pub fn apply_singles(problem: &Problem, candidates: &mut [u32], ticks: &mut u64) -> bool {
    let all = (1 << problem.size()) - 1;
    let is_single = |digits: u32| digits & digits.wrapping_sub(1) == 0;
    // The digit of each cell whose peers have lost it.
    let mut placed = vec![0; candidates.len()];
    loop {
        let mut is_changed = false;
        for cell in 0..candidates.len() {
            let digit = candidates[cell];
            if digit == 0 {
                return false;
            }
            if placed[cell] == 0 && is_single(digit) {
                (placed[cell], is_changed) = (digit, true);
                problem
                    .peers(cell)
                    .iter()
                    .for_each(|&peer| candidates[usize::from(peer)] &= !digit);
            }
        }
        *ticks += candidates.len() as u64 / 2;
        for house in problem.houses() {
            let (mut once, mut twice, mut settled) = (0, 0, 0);
            for &cell in house {
                let digits = candidates[usize::from(cell)];
                twice |= once & digits;
                once |= digits;
                settled |= placed[usize::from(cell)];
            }
            if once != all {
                return false;
            }
            let hidden = once & !twice & !settled;
            for &cell in house.iter().filter(|_| hidden != 0) {
                let digits = &mut candidates[usize::from(cell)];
                if *digits & hidden != 0 {
                    *digits &= hidden;
                    if !is_single(*digits) {
                        return false;
                    }
                    is_changed = true;
                }
            }
        }
        if !is_changed {
            return true;
        }
    }
}
