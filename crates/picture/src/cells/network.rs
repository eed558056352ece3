//! A small convolutional network. training/network.py says what its layers are, and writes them.

const WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// Two pixels of 16 channels fill eight vectors, and leave registers for the weights.
const LANES: usize = 16;
type Lanes = [f32; LANES];

pub struct Network(Vec<Layer>);

struct Layer {
    kernel: usize,
    stride: usize,
    padding: usize,
    inputs: usize,
    biases: Vec<Lanes>,
    /// For each group of outputs: by the kernel's row and column, and by input.
    weights: Vec<Vec<Lanes>>,
}

impl Network {
    pub fn load() -> Self {
        let (mut bytes, mut layers) = (WEIGHTS, Vec::new());
        while !bytes.is_empty() {
            layers.push(Layer::read(&mut bytes));
        }
        Self(layers)
    }

    /// From a square of grey levels to a score for each class.
    pub fn scores(&self, mut values: Vec<f32>, mut side: usize) -> Vec<f32> {
        for (depth, layer) in self.0.iter().enumerate() {
            if depth > 0 {
                values.iter_mut().for_each(|it| *it = if *it > 0.0 { *it } else { 0.0 });
            }
            (values, side) = layer.apply(&values, side);
        }
        values
    }
}

impl Layer {
    /// Five bytes of shape, a scale and a bias for each output, and a signed byte for each weight.
    fn read(bytes: &mut &[u8]) -> Self {
        let mut take = |count: usize| bytes.split_off(..count).expect("the weights are whole");
        let shape = take(5);
        let [kernel, stride, padding, inputs, outputs] = [0, 1, 2, 3, 4].map(|at| shape[at].into());
        let mut floats = || {
            let all = take(4 * outputs).as_chunks().0.iter().map(|&it| f32::from_le_bytes(it));
            Vec::from_iter(all).as_chunks::<LANES>().0.to_vec()
        };
        let (scales, biases) = (floats(), floats());
        let rows = take(kernel * kernel * inputs * outputs).chunks(outputs);
        let group = |(at, scales): (usize, &Lanes)| {
            let weight =
                |row: &[u8], lane: usize| f32::from(row[at * LANES + lane] as i8) * scales[lane];
            rows.clone().map(|row| std::array::from_fn(|lane| weight(row, lane))).collect()
        };
        let weights = scales.iter().enumerate().map(group).collect();
        Self { kernel, stride, padding, inputs, biases, weights }
    }

    /// Values go by row, column and channel. Returns them with their new side.
    fn apply(&self, values: &[f32], side: usize) -> (Vec<f32>, usize) {
        let new_side = (side + 2 * self.padding - self.kernel) / self.stride + 1;
        let (pixels, groups) = (new_side * new_side, self.biases.len());
        let mut results = vec![[0.0; LANES]; (pixels + 1) * groups];
        let padded = self.padded(values, side);
        let mut windows = [Vec::new(), Vec::new()];
        for first in (0..pixels).step_by(2) {
            for (window, pixel) in windows.iter_mut().zip([first, (first + 1).min(pixels - 1)]) {
                let (left, top) = (pixel % new_side * self.stride, pixel / new_side * self.stride);
                window.clear();
                for row in &padded[top..top + self.kernel] {
                    window
                        .extend_from_slice(&row[left * self.inputs..][..self.kernel * self.inputs]);
                }
            }
            for (group, (weights, &bias)) in self.weights.iter().zip(&self.biases).enumerate() {
                let at = first * groups + group;
                [results[at], results[at + groups]] = weighted_sums(&windows, weights, bias);
            }
        }
        results.truncate(pixels * groups);
        (results.into_flattened(), new_side)
    }

    /// The rows, in a frame of zeros.
    fn padded(&self, values: &[f32], side: usize) -> Vec<Vec<f32>> {
        let padded_side = side + 2 * self.padding;
        let mut rows = vec![vec![0.0; padded_side * self.inputs]; padded_side];
        for (row, values) in rows[self.padding..].iter_mut().zip(values.chunks(side * self.inputs))
        {
            row[self.padding * self.inputs..][..values.len()].copy_from_slice(values);
        }
        rows
    }
}

/// Nearly all of the network's time is spent here. The compiler turns the lanes into vectors.
#[inline(never)]
fn weighted_sums(windows: &[Vec<f32>; 2], weights: &[Lanes], bias: Lanes) -> [Lanes; 2] {
    let [mut first, mut second] = [bias; 2];
    for ((one, other), weights) in windows[0].iter().zip(&windows[1]).zip(weights) {
        for lane in 0..LANES {
            first[lane] += one * weights[lane];
            second[lane] += other * weights[lane];
        }
    }
    [first, second]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn naive(layer: &Layer, values: &[f32], side: usize, [x, y, output]: [usize; 3]) -> f32 {
        let (group, lane) = (output / LANES, output % LANES);
        let term = |(at, weights): (usize, &Lanes)| {
            let (place, input) = (at / layer.inputs, at % layer.inputs);
            let x = (x * layer.stride + place % layer.kernel).wrapping_sub(layer.padding);
            let y = (y * layer.stride + place / layer.kernel).wrapping_sub(layer.padding);
            let is_inside = x < side && y < side;
            if is_inside {
                values[(y * side + x) * layer.inputs + input] * weights[lane]
            } else {
                0.0
            }
        };
        layer.biases[group][lane] + layer.weights[group].iter().enumerate().map(term).sum::<f32>()
    }

    #[test]
    fn each_layer_agrees_with_a_plain_convolution() {
        for (layer, side) in Network::load().0.iter().zip([4, 5].into_iter().cycle()) {
            let values =
                Vec::from_iter((0..side * side * layer.inputs).map(|it| (it as f32).sin()));
            let (results, new_side) = layer.apply(&values, side);
            let outputs = layer.biases.len() * LANES;
            assert_eq!(results.len(), new_side * new_side * outputs);
            for (at, result) in results.iter().enumerate() {
                let place = [at / outputs % new_side, at / outputs / new_side, at % outputs];
                assert!((result - naive(layer, &values, side, place)).abs() < 1e-3);
            }
        }
    }
}
