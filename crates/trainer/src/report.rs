//! What every measurement needs: threads, processor time, and figures with their 95% intervals.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use container_computer::wilson;
use container_rules::{Chosen, DomesticSale, Edition, Options};

/// Training splits each batch this many ways on any machine, so that its sums are always the same.
pub const THREADS: u64 = 2;
/// Training draws its seeds at random from 2^63, and the tests count from 0.
pub const FIRST_SEED: u64 = 2_000_000;

/// The results for 0 up to `count`, in that order.
pub fn parallel<T: Send>(count: u64, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let next = AtomicU64::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&at| at < count).map(|at| (at, work(at)));
    let mut results: Vec<(u64, T)> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..THREADS).map(|_| scope.spawn(|| Vec::from_iter(std::iter::from_fn(take)))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    results.sort_by_key(|&(at, _)| at);
    results.into_iter().map(|(_, result)| result).collect()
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

/// A table of standard length: its size, then `c` for the classic edition and `s` for the domestic sale.
#[derive(Clone)]
pub struct Setting {
    pub name: String,
    pub table: (usize, Options),
}

impl std::str::FromStr for Setting {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Setting, &'static str> {
        let (size, rest) = name.split_at_checked(1).unwrap_or_default();
        let size = size.parse().ok().filter(|size| (3..=5).contains(size) && ["", "c", "s", "cs"].contains(&rest));
        let edition = rest.contains('c').then_some(Edition::Classic);
        let domestic_sale = rest.contains('s').then_some(DomesticSale::On);
        let options = Chosen { edition, domestic_sale, ..Chosen::default() }.into();
        Ok(Setting { name: name.to_owned(), table: (size.ok_or("a table is written like 4, 3c, 5s or 4cs")?, options) })
    }
}
