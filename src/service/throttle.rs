//! A limit on how fast one person may send commands.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::table::UserId;

/// A second's worth of commands may come at once.
const BURST: Duration = Duration::from_secs(1);
/// People who are back within their allowance are forgotten when this many are held.
const SWEEP_AT: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    Granted,
    /// `again` if the one before was refused too.
    Refused {
        again: bool,
    },
}

pub struct Throttle {
    /// What one command uses up; `None` for no limit.
    interval: Option<Duration>,
    /// For each person, the time up to which their allowance is spent, and whether they were last refused.
    spent: Mutex<HashMap<UserId, (Instant, bool)>>,
}

impl Throttle {
    pub fn new(per_second: u32) -> Throttle {
        Throttle { interval: BURST.checked_div(per_second), spent: Mutex::default() }
    }

    pub fn admit(&self, user: UserId, now: Instant) -> Admission {
        let Some(interval) = self.interval else { return Admission::Granted };
        let mut spent = self.spent.lock().unwrap_or_else(PoisonError::into_inner);
        if spent.len() >= SWEEP_AT {
            spent.retain(|_, (until, _)| *until > now);
        }
        let (until, refused) = spent.entry(user).or_insert((now, false));
        let next = now.max(*until) + interval;
        if next > now + BURST {
            return Admission::Refused { again: std::mem::replace(refused, true) };
        }
        (*until, *refused) = (next, false);
        Admission::Granted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_person_is_refused_past_the_limit_until_time_passes_and_others_are_not() {
        let (throttle, start) = (Throttle::new(2), Instant::now());
        let tries: Vec<_> = (0..4).map(|_| throttle.admit(UserId(1), start)).collect();
        let refused = |again| Admission::Refused { again };
        assert_eq!(tries, [Admission::Granted, Admission::Granted, refused(false), refused(true)]);
        assert_eq!(throttle.admit(UserId(2), start), Admission::Granted);
        assert_eq!(throttle.admit(UserId(1), start + BURST / 2), Admission::Granted);
    }
}
