//! Steps a network uphill, by Adam in the basis that decorrelates each layer's gradient (the SOAP method).
//!
//! The features are strongly correlated, and plain Adam needs several times the games for the same strength.

use container_computer::Dice;
use container_computer::layer::{LANES, Layer, dot};
use serde::{Deserialize, Serialize};

const MOMENTUM: f32 = 0.9;
const VARIANCE_RETENTION: f32 = 0.99;
/// The steps between updates of the bases.
const REFRESH: u32 = 40;
/// Of the learning rate.
const WEIGHT_DECAY: f32 = 0.01;

/// Row by row. Each row is padded with zeros to whole blocks.
#[derive(Clone, Serialize, Deserialize)]
struct Matrix {
    rows: usize,
    columns: usize,
    cells: Vec<f32>,
}

impl Matrix {
    fn zero(rows: usize, columns: usize) -> Matrix {
        Matrix { rows, columns, cells: vec![0.0; rows * columns.next_multiple_of(LANES)] }
    }

    fn identity(size: usize) -> Matrix {
        let mut identity = Matrix::zero(size, size);
        (0..size).for_each(|at| identity.row_mut(at)[at] = 1.0);
        identity
    }

    fn of(layer: &Layer) -> Matrix {
        let rows = layer.inputs + 1;
        let mut matrix = Matrix::zero(rows, LANES * layer.rows.len() / rows);
        for (at, row) in layer.rows.iter().enumerate() {
            matrix.row_mut(at % rows).as_chunks_mut().0[at / rows] = row.0;
        }
        matrix
    }

    #[inline]
    fn row(&self, at: usize) -> &[f32] {
        let width = self.columns.next_multiple_of(LANES);
        &self.cells[at * width..][..width]
    }

    #[inline]
    fn row_mut(&mut self, at: usize) -> &mut [f32] {
        let width = self.columns.next_multiple_of(LANES);
        &mut self.cells[at * width..][..width]
    }

    fn transposed(&self) -> Matrix {
        let mut result = Matrix::zero(self.columns, self.rows);
        for row in 0..self.rows {
            (0..self.columns).for_each(|column| result.row_mut(column)[row] = self.row(row)[column]);
        }
        result
    }

    fn times(&self, other: &Matrix) -> Matrix {
        let mut result = Matrix::zero(self.rows, other.columns);
        let blocks = other.columns.div_ceil(LANES);
        let right = other.cells.as_chunks::<LANES>().0;
        for row in 0..self.rows {
            let left = &self.row(row)[..self.columns];
            for block in 0..blocks {
                let mut sums = [0.0; LANES];
                for (factor, right) in left.iter().zip(right.chunks_exact(blocks)) {
                    (0..LANES).for_each(|lane| sums[lane] += factor * right[block][lane]);
                }
                result.row_mut(row).as_chunks_mut().0[block] = sums;
            }
        }
        result
    }

    fn blend(&mut self, other: &Matrix, retention: f32) {
        self.cells
            .iter_mut()
            .zip(&other.cells)
            .for_each(|(cell, new)| *cell = retention * *cell + (1.0 - retention) * new);
    }
}

/// Directions, one to a row, that follow the eigenvectors of a running covariance.
#[derive(Serialize, Deserialize)]
struct Basis {
    covariance: Matrix,
    directions: Matrix,
    inverse: Matrix,
}

impl Basis {
    fn new(size: usize) -> Basis {
        Basis {
            covariance: Matrix::zero(size, size),
            directions: Matrix::identity(size),
            inverse: Matrix::identity(size),
        }
    }

    /// One step of the power method, made orthonormal again.
    fn refresh(&mut self) {
        let size = self.covariance.rows;
        let trace = (0..size).map(|at| self.covariance.row(at)[at]).sum::<f32>();
        if trace < 1e-12 {
            return;
        }
        let mut scaled = Matrix::identity(size);
        // A trace of the identity keeps directions apart that no gradient has touched.
        scaled.cells.iter_mut().zip(&self.covariance.cells).for_each(|(cell, it)| *cell = *cell * 1e-5 + it / trace);
        let mut next = self.directions.times(&scaled);
        let product =
            |a: &[f32], b: &[f32]| a.as_chunks().0.iter().zip(b.as_chunks().0).map(|(a, b)| dot(a, b)).sum::<f32>();
        for at in 0..size {
            let mut row = next.row(at).to_vec();
            for earlier in (0..at).chain(0..at).map(|earlier| next.row(earlier)) {
                let overlap = product(&row, earlier);
                row.iter_mut().zip(earlier).for_each(|(cell, other)| *cell -= overlap * other);
            }
            let length = product(&row, &row).sqrt().max(1e-20);
            next.row_mut(at).iter_mut().zip(row).for_each(|(cell, it)| *cell = it / length);
        }
        self.inverse = next.transposed();
        self.directions = next;
    }
}

#[derive(Serialize, Deserialize)]
struct LayerState {
    inputs: Basis,
    outputs: Basis,
    momentum: Matrix,
    variance: Matrix,
}

#[derive(Serialize, Deserialize)]
pub struct Optimizer {
    layers: Vec<LayerState>,
    steps: u32,
}

impl Optimizer {
    pub fn new(net: &[Layer]) -> Optimizer {
        let state = |layer| {
            let Matrix { rows, columns, .. } = Matrix::of(layer);
            let zero = Matrix::zero(rows, columns);
            LayerState {
                inputs: Basis::new(rows),
                outputs: Basis::new(columns),
                momentum: zero.clone(),
                variance: zero,
            }
        };
        Optimizer { layers: net.iter().map(state).collect(), steps: 0 }
    }

    pub fn step(&mut self, net: &mut [Layer], gradient: &[Layer], rate: f32) {
        if gradient.iter().flat_map(|layer| &layer.rows).all(|row| row.0 == [0.0; LANES]) {
            return;
        }
        self.steps += 1;
        // The bases and the variances need some steps before they can be trusted.
        let rate = rate * (self.steps as f32 / 200.0).min(1.0);
        let seen = 1.0 - libm::powf(VARIANCE_RETENTION, self.steps as f32);
        for ((layer, gradient), state) in net.iter_mut().zip(gradient).zip(&mut self.layers) {
            let gradient = Matrix::of(gradient);
            let LayerState { inputs, outputs, momentum, variance } = state;
            if self.steps % 3 == 1 {
                let transposed = gradient.transposed();
                inputs.covariance.blend(&gradient.times(&transposed), VARIANCE_RETENTION);
                outputs.covariance.blend(&transposed.times(&gradient), VARIANCE_RETENTION);
            }
            if self.steps.is_multiple_of(REFRESH) || self.steps.is_power_of_two() {
                inputs.refresh();
                outputs.refresh();
            }
            let rotated = |matrix: &Matrix| inputs.directions.times(matrix).times(&outputs.inverse);
            momentum.blend(&gradient, MOMENTUM);
            let mut squares = rotated(&gradient);
            let mut step = rotated(momentum);
            squares.cells.iter_mut().for_each(|cell| *cell = *cell * *cell + 1e-12);
            variance.blend(&squares, VARIANCE_RETENTION);
            for (cell, variance) in step.cells.iter_mut().zip(&variance.cells) {
                *cell = (*cell / ((variance / seen).sqrt() + 1e-5)).clamp(-1.0, 1.0);
            }
            let step = inputs.inverse.times(&step).times(&outputs.directions);
            for (at, row) in layer.rows.iter_mut().enumerate() {
                let change = &step.row(at % step.rows).as_chunks::<LANES>().0[at / step.rows];
                row.0
                    .iter_mut()
                    .zip(change)
                    .for_each(|(weight, change)| *weight += rate * (change - WEIGHT_DECAY * *weight));
            }
        }
    }
}

/// Small random weights, scaled so that a layer's outputs are about as large as its inputs.
pub fn randomize(layer: &mut Layer, gain: f32, dice: &mut Dice) {
    let rows = layer.inputs + 1;
    for (at, row) in layer.rows.iter_mut().enumerate() {
        let spread = if at % rows == rows - 1 { 0.05 } else { gain / (rows as f32).sqrt() };
        row.0 = std::array::from_fn(|_| spread * dice.sample_normal());
    }
}
