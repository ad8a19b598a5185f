//! How long to wait before trying again.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};

/// Waits that start at `first`, and double with each failure up to `longest`.
#[derive(Clone, Copy, Debug)]
pub struct Backoff {
    pub first: Duration,
    pub longest: Duration,
}

impl Backoff {
    /// For a retry that waits in place. It never gives up, unless it is given a limit.
    pub const fn waits(self) -> ExponentialBuilder {
        ExponentialBuilder::new().with_min_delay(self.first).with_max_delay(self.longest).without_max_times()
    }

    /// For a retry that is stored with its count of earlier failures. With none, it is `first`.
    pub fn after(self, failures: u32) -> Duration {
        self.waits().build().nth(failures as usize).unwrap_or(self.longest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_doubles_up_to_the_longest_and_stays_there() {
        let backoff = Backoff { first: Duration::from_millis(500), longest: Duration::from_secs(3) };
        let waits = [0, 1, 2, 3, 4, 1000].map(|failures| backoff.after(failures).as_millis());
        assert_eq!(waits, [500, 1000, 2000, 3000, 3000, 3000]);
    }
}
