//! Sharing a worker among the people who wait for it.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::{Mutex as Line, OwnedMutexGuard};

use super::Result;
use super::pool::{Pool, Worker};
use crate::table::{ChannelId, UserId};

/// Of one person's requests. Any more are turned away at once.
const MOST_WAITING: usize = 3;

/// Who wants the work done, and where. A game has a channel of its own.
#[derive(Clone, Copy, Debug)]
pub struct Asker {
    pub user: UserId,
    pub channel: ChannelId,
}

/// A pool that people in one channel take in turn, and then channels take in turn. So however much one table asks for,
/// another waits for one piece of it.
pub struct FairPool {
    pool: Pool,
    longest_wait: Duration,
    people: Lines<UserId>,
    channels: Lines<ChannelId>,
}

/// A worker, and the asker's places at the front of their lines.
pub struct Place<'a> {
    worker: Worker<'a>,
    _lines: [OwnedMutexGuard<()>; 2],
}

/// A line is there only while someone is in it.
struct Lines<K>(Mutex<HashMap<K, Weak<Line<()>>>>);

impl<K: Eq + Hash> Lines<K> {
    fn join(&self, key: K) -> Arc<Line<()>> {
        let mut lines = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        lines.retain(|_, line| line.strong_count() > 0);
        let line = lines.get(&key).and_then(Weak::upgrade).unwrap_or_default();
        lines.insert(key, Arc::downgrade(&line));
        line
    }
}

impl FairPool {
    pub(super) fn new(pool: Pool, longest_wait: Duration) -> FairPool {
        FairPool { pool, longest_wait, people: Lines(Mutex::default()), channels: Lines(Mutex::default()) }
    }

    /// `None` if it would come too late.
    pub async fn take(&self, asker: Asker) -> Option<Place<'_>> {
        let own = Some(self.people.join(asker.user)).filter(|line| Arc::strong_count(line) <= MOST_WAITING)?;
        let wait = async {
            let person = own.lock_owned().await;
            let channel = self.channels.join(asker.channel).lock_owned().await;
            Place { worker: self.pool.take().await, _lines: [person, channel] }
        };
        tokio::time::timeout(self.longest_wait, wait).await.ok()
    }
}

impl Place<'_> {
    pub async fn run<T: Send + 'static>(self, task: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        self.worker.run(task).await
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::{join, join_all};

    use super::*;

    fn asker(user: u64, channel: u64) -> Asker {
        Asker { user: UserId(user), channel: ChannelId(channel) }
    }

    #[tokio::test]
    async fn a_crowded_channel_is_ahead_of_another_by_one_piece_of_work_and_a_flood_is_turned_away() {
        let pool = FairPool::new(Pool::new(1, 0), Duration::MAX);
        let served = Mutex::new(Vec::new());
        let ask = async |asker: Asker| {
            let place = pool.take(asker).await?;
            served.lock().unwrap().push(asker.channel.0);
            place.run(|| ()).await.ok()
        };
        let held = pool.take(asker(0, 0)).await;
        let crowd = (0..10).flat_map(|_| (1..=5).map(|user| asker(user, 1)));
        // More than this many futures would be polled out of order.
        let askers = Vec::from_iter(crowd.take(25).chain([asker(99, 2)]));
        let (answers, ()) = join(join_all(askers.into_iter().map(ask)), async { drop(held) }).await;
        assert_eq!(served.lock().unwrap()[..3], [1, 2, 1]);
        assert_eq!(answers.iter().flatten().count(), 5 * MOST_WAITING + 1);
    }

    #[tokio::test]
    async fn work_that_would_be_late_is_given_up_and_leaves_no_trace() {
        let pool = FairPool::new(Pool::new(1, 0), Duration::from_millis(1));
        let held = pool.take(asker(1, 1)).await;
        assert!(pool.take(asker(2, 2)).await.is_none());
        drop(held);
        assert!(pool.take(asker(2, 2)).await.is_some());
    }
}
