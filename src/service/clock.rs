//! The time, which is passed in so that a test can play out weeks without sleeping.

use std::time::Duration;

use tokio::sync::watch;

use crate::table::Time;

/// The system's clock may be set while something sleeps, so it is read again at least this often.
const LONGEST_SLEEP: Duration = Duration::from_secs(30);

/// The system's time plus an offset. Clones share the offset.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    /// In seconds: all of it, and the part that came from [`Clock::advance`].
    offset: watch::Sender<(Time, Time)>,
}

impl Clock {
    pub fn now(&self) -> Time {
        self.read().0
    }

    pub fn now_millis(&self) -> i64 {
        jiff::Timestamp::now().as_millisecond() + 1000 * self.offset.borrow().0
    }

    /// The time, and how far it has been advanced.
    pub(super) fn read(&self) -> (Time, Time) {
        let (offset, advanced) = *self.offset.borrow();
        (jiff::Timestamp::now().as_second() + offset, advanced)
    }

    /// Lets that much time pass at once, as if the bot had been running through it.
    pub fn advance(&self, seconds: Time) {
        self.offset.send_modify(|(offset, advanced)| (*offset, *advanced) = (*offset + seconds, *advanced + seconds));
    }

    /// Sets the clock, as a host does that wakes from sleep or finds its time wrong.
    pub fn jump(&self, seconds: Time) {
        self.offset.send_modify(|(offset, _)| *offset += seconds);
    }

    pub async fn sleep_until_millis(&self, time: i64) {
        let mut jumps = self.offset.subscribe();
        while let Ok(left @ 1..) = u64::try_from(time.saturating_sub(self.now_millis())) {
            // Whether the time ran out or jumped, it is read again.
            let _ = tokio::time::timeout(Duration::from_millis(left).min(LONGEST_SLEEP), jumps.changed()).await;
        }
    }

    pub async fn sleep_until(&self, time: Time) {
        self.sleep_until_millis(time.saturating_mul(1000)).await;
    }
}
