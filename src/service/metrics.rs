//! Counts of what the bot has done. None of them is about one game or one person.

use std::fmt::Write;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crate::store::Census;

/// Upper bounds, in seconds. The last is Discord's deadline.
const BUCKETS: [f64; 6] = [0.01, 0.03, 0.1, 0.3, 1.0, 3.0];

#[derive(Debug, Default)]
pub struct Counter(AtomicU64);

impl Counter {
    pub fn count(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }

    fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Debug, Default)]
pub struct Metrics {
    pub failures: Counter,
    /// Gateway events that could not be read.
    pub events_lost: Counter,
    pub letters_sent: Counter,
    pub letters_retried: Counter,
    pub letters_refused: Counter,
    responses: Counter,
    response_micros: Counter,
    response_buckets: [Counter; BUCKETS.len()],
}

impl Metrics {
    /// Notes how long an interaction waited for its first response.
    pub fn responded(&self, after: Duration) {
        self.responses.count();
        self.response_micros.0.fetch_add(after.as_micros() as u64, Ordering::Relaxed);
        let within = BUCKETS.iter().zip(&self.response_buckets).filter(|&(&bound, _)| after.as_secs_f64() <= bound);
        within.for_each(|(_, bucket)| bucket.count());
    }

    /// In Prometheus's text format.
    pub fn render(&self, online: bool, census: Census) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        for (name, kind, value) in [
            ("online", "gauge", i64::from(online)),
            ("lobbies", "gauge", census.lobbies),
            ("running_games", "gauge", census.running),
            ("outbox_letters", "gauge", census.letters),
            ("outbox_parked_lanes", "gauge", census.parked),
            ("failures_total", "counter", self.failures.get() as i64),
            ("events_lost_total", "counter", self.events_lost.get() as i64),
            ("letters_sent_total", "counter", self.letters_sent.get() as i64),
            ("letters_retried_total", "counter", self.letters_retried.get() as i64),
            ("letters_refused_total", "counter", self.letters_refused.get() as i64),
        ] {
            writeln!(text, "# TYPE container_{name} {kind}\ncontainer_{name} {value}")?;
        }
        let name = "container_first_response_seconds";
        let count = self.responses.get();
        writeln!(text, "# TYPE {name} histogram")?;
        for (bound, bucket) in BUCKETS.iter().zip(&self.response_buckets) {
            writeln!(text, "{name}_bucket{{le=\"{bound}\"}} {}", bucket.get())?;
        }
        let seconds = self.response_micros.get() as f64 / 1e6;
        writeln!(text, "{name}_bucket{{le=\"+Inf\"}} {count}\n{name}_sum {seconds}\n{name}_count {count}")?;
        Ok(text)
    }
}
