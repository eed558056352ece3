//! The pixels that may belong to a grid's lines.

use crate::grey::Grey;

/// A pixel is compared with the mean of those within this many, which is wider than a line.
const REACH: usize = 7;
/// In grey levels. Less is noise, even on a screen.
const LEAST_CONTRAST: i32 = 3;
/// On brighter paper, a line must stand out by one more level for each this many.
const LEVELS_PER_CONTRAST: i32 = 64;
const LEAST_EDGE: u8 = 10;

pub type Mask = Vec<bool>;

/// Dark lines, light lines, and edges, which also show where only the shading changes.
pub fn of(grey: &Grey) -> [Mask; 3] {
    let means = local_means(grey);
    let standing_out = |sign: i32| {
        let is_line = |(&level, &mean): (&u8, &u8)| {
            let mean = i32::from(mean);
            sign * (i32::from(level) - mean) > LEAST_CONTRAST + mean / LEVELS_PER_CONTRAST
        };
        grey.levels.iter().zip(&means).map(is_line).collect()
    };
    [standing_out(-1), standing_out(1), edges(grey)]
}

fn local_means(grey: &Grey) -> Vec<u8> {
    const WINDOW: usize = 2 * REACH + 1;
    let Grey { width, height, .. } = *grey;
    let row = |y: usize| grey.row(y.saturating_sub(REACH).min(height - 1));
    // The sum of each column over the window's rows, with the outer columns repeated.
    let (mut columns, mut means) = (vec![0_u16; width + WINDOW], Vec::new());
    for y in 0..height + WINDOW - 1 {
        columns[REACH..].iter_mut().zip(row(y)).for_each(|(sum, &it)| *sum += u16::from(it));
        let Some(top) = y.checked_sub(WINDOW - 1) else { continue };
        let (first, last) = (columns[REACH], columns[REACH + width - 1]);
        columns[..REACH].fill(first);
        columns[REACH + width..].fill(last);
        let mut sum: u16 = columns[..WINDOW].iter().sum();
        means.extend(columns.iter().zip(&columns[WINDOW..]).map(|(leaving, entering)| {
            let mean = sum / WINDOW.pow(2) as u16;
            sum = sum - leaving + entering;
            mean as u8
        }));
        columns[REACH..].iter_mut().zip(row(top)).for_each(|(sum, &it)| *sum -= u16::from(it));
    }
    means
}

fn edges(grey: &Grey) -> Mask {
    let levels = &grey.levels;
    let [right, below] = [1, grey.width].map(|step| &levels[step..]);
    let is_edge = |((&here, &right), &below): ((&u8, &u8), &u8)| {
        here.abs_diff(right).max(here.abs_diff(below)) >= LEAST_EDGE
    };
    let mut mask = Mask::from_iter(levels.iter().zip(right).zip(below).map(is_edge));
    mask.resize(levels.len(), false);
    mask
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn local_means_agree_with_a_plain_sum() {
        for (width, height) in [(1, 1), (3, 40), (37, 21)] {
            let levels = Vec::from_iter((0..width * height).map(|at| (at * at % 256) as u8));
            let grey = Grey { width, height, levels, scale: 1.0 };
            let window = |at: usize, length: usize| {
                (at..=at + 2 * REACH).map(move |it| it.saturating_sub(REACH).min(length - 1))
            };
            for (at, &mean) in local_means(&grey).iter().enumerate() {
                let rows = window(at / width, height).map(|y| grey.row(y));
                let around = rows.flat_map(|row| window(at % width, width).map(|x| row[x]));
                let sum: usize = around.map(usize::from).sum();
                assert_eq!(usize::from(mean), sum / (2 * REACH + 1).pow(2));
            }
        }
    }
}
