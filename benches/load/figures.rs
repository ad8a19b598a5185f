//! Percentiles, and what Linux says that the bot's process has used.

use std::fmt;
use std::process::Child;
use std::time::{Duration, Instant};

/// The unit of the times in `/proc/PID/stat`.
const TICK: Duration = Duration::from_millis(10);

/// Times in rising order.
pub struct Spread(Vec<Duration>);

impl Spread {
    pub fn of(mut times: Vec<Duration>) -> Spread {
        times.sort();
        Spread(times)
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0.is_empty() {
            return write!(f, "none");
        }
        let rank = |percent: usize| self.0[(self.0.len() * percent).div_ceil(100) - 1];
        write!(f, "median {:.1?}, p99 {:.1?}, slowest {:.1?}", rank(50), rank(99), rank(100))
    }
}

pub struct Usage {
    at: Instant,
    pub processor: Duration,
    /// Of each thread, by its id.
    sleeps: Vec<(std::ffi::OsString, u64)>,
    status: String,
}

/// A number from a `status` file.
fn field(status: &str, name: &str) -> u64 {
    let line = status.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
    line.and_then(|line| line.split_whitespace().next()?.parse().ok()).unwrap_or_else(|| panic!("no {name}"))
}

impl Usage {
    pub fn of(process: &Child) -> Usage {
        let folder = format!("/proc/{}", process.id());
        let read = |name| std::fs::read_to_string(format!("{folder}/{name}")).unwrap();
        let stat = read("stat");
        // After the program's name, the twelfth and thirteenth fields are its user and system time.
        let ticks = stat.rsplit(')').next().unwrap().split_whitespace().skip(11).take(2);
        let processor = TICK * ticks.map(|ticks| ticks.parse::<u32>().unwrap()).sum::<u32>();
        let sleeps = std::fs::read_dir(format!("{folder}/task")).unwrap().flatten().filter_map(|thread| {
            let status = std::fs::read_to_string(thread.path().join("status")).ok()?;
            Some((thread.file_name(), field(&status, "voluntary_ctxt_switches")))
        });
        Usage { at: Instant::now(), processor, sleeps: sleeps.collect(), status: read("status") }
    }

    pub fn since(&self, before: &Usage) -> String {
        let seconds = (self.at - before.at).as_secs_f64();
        let load = 100.0 * (self.processor - before.processor).as_secs_f64() / seconds;
        let earlier = |id| before.sleeps.iter().find(|(other, _)| other == id).map_or(0, |&(_, sleeps)| sleeps);
        let wakes = self.sleeps.iter().map(|(id, sleeps)| sleeps - earlier(id)).sum::<u64>() as f64 / seconds;
        let [now, own, peak] = ["VmRSS", "RssAnon", "VmHWM"].map(|name| field(&self.status, name) as f64 * 1024e-6);
        format!(
            "{load:.2}% of a core, {wakes:.1} wake-ups a second, {now:.1} MB resident ({own:.1} MB of it not files), \
             peak {peak:.1} MB"
        )
    }
}
