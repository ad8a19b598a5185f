//! The time, which is passed in so that a test can play out weeks without sleeping.

use std::time::Duration;

use tokio::sync::watch;

use crate::table::Time;

/// The system's time plus an offset. Clones share the offset.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    offset_millis: watch::Sender<i64>,
}

impl Clock {
    pub fn now(&self) -> Time {
        self.now_millis().div_euclid(1000)
    }

    pub fn now_millis(&self) -> i64 {
        jiff::Timestamp::now().as_millisecond() + *self.offset_millis.borrow()
    }

    /// Jumps ahead, and wakes whatever was sleeping until then.
    pub fn advance(&self, seconds: Time) {
        self.offset_millis.send_modify(|offset| *offset += seconds * 1000);
    }

    pub async fn sleep_until_millis(&self, time: i64) {
        let mut jumps = self.offset_millis.subscribe();
        while let Ok(left @ 1..) = u64::try_from(time.saturating_sub(self.now_millis())) {
            // Whether the time ran out or jumped, it is read again.
            let _ = tokio::time::timeout(Duration::from_millis(left), jumps.changed()).await;
        }
    }

    pub async fn sleep_until(&self, time: Time) {
        self.sleep_until_millis(time.saturating_mul(1000)).await;
    }
}
