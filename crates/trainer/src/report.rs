//! What every measurement needs: threads, processor time, and figures with their 95% intervals.

use std::time::Instant;

use container_computer::{Dice, wilson};
use rayon::prelude::*;

/// Training's seeds are all above 2^63, and the tests count from 0.
pub const FIRST_SEED: u64 = 2_000_000;

/// The results for 0 up to `count`, in that order, worked out on every core.
pub fn parallel<T: Send>(count: u64, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    (0..count as usize).into_par_iter().with_max_len(1).map(|at| work(at as u64)).collect()
}

/// The index of one of the weights, each with a chance in proportion to it.
pub fn draw(weights: impl IntoIterator<Item = f32, IntoIter: Clone>, dice: &mut Dice) -> usize {
    let mut weights = weights.into_iter();
    let last = weights.clone().count() - 1;
    let mut left = dice.sample_uniform() * weights.clone().sum::<f32>();
    let passes = |weight: f32| {
        left -= weight;
        left < 0.0
    };
    weights.position(passes).unwrap_or(last)
}

/// With the milliseconds that this thread ran, to the scheduler's tick, where Linux tells. Elsewhere, wall time.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let now = || {
        let schedule = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
        let nanoseconds = schedule.split(' ').next().and_then(|first| first.parse::<f64>().ok());
        nanoseconds.map_or_else(|| start.elapsed().as_secs_f64() * 1e3, |nanoseconds| nanoseconds / 1e6)
    };
    let before = now();
    (work(), now() - before)
}

pub fn mean(values: impl IntoIterator<Item = f32>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + f64::from(value), count + 1.0));
    sum / f64::max(count, 1.0)
}

/// The mean of values from 0 to 1, as a percentage with Wilson's interval.
pub fn share(values: impl IntoIterator<Item = f32>) -> String {
    let values = Vec::from_iter(values);
    let count = values.len() as f64;
    let share = mean(values);
    let (low, high) = wilson(share, count);
    format!("{:.1}% ({:.1} to {:.1})", 100.0 * share, 100.0 * low, 100.0 * high)
}

/// A mean, and how far its interval reaches to each side.
pub fn spread(values: impl IntoIterator<Item = f32>) -> (f64, f64) {
    let values = Vec::from_iter(values);
    let centre = mean(values.iter().copied());
    let variance = mean(values.iter().map(|&value| (value - centre as f32).powi(2)));
    (centre, 1.96 * (variance / (values.len() as f64 - 1.0).max(1.0)).sqrt())
}
