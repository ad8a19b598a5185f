//! Runs jobs as they fall due. Each kind has its own queue, so that a slow kind holds up no other.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use futures_util::future::{BoxFuture, join_all};
use tokio::sync::Notify;
use tokio::task::JoinSet;

use super::{Error, Result, Service, guarded};
use crate::table::{HOUR, Time};

/// How long a job that fails is left alone, unless it was the database that failed.
const QUARANTINE: Time = HOUR;
pub(super) const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(2);

/// A kind of job. Its rows survive a restart, so `run` may be called again for work that was cut short.
pub struct Job {
    /// As it is stored.
    pub kind: &'static str,
    pub at_once: usize,
    /// Takes the job's key. It must set the job's next time, or delete it, with [`Work::schedule`](super::Work).
    pub run: fn(&Service, i64) -> BoxFuture<'_, Result<()>>,
}

pub(super) struct Schedule {
    pub job: &'static Job,
    changed: Notify,
    /// When the queue will next look by itself.
    next: AtomicI64,
}

impl Schedule {
    pub fn new(job: &'static Job) -> Schedule {
        Schedule { job, changed: Notify::new(), next: AtomicI64::new(Time::MAX) }
    }

    pub fn wake_by(&self, due: Time) {
        if due < self.next.load(Ordering::SeqCst) {
            self.changed.notify_one();
        }
    }
}

impl Service {
    /// Never returns.
    pub async fn run_jobs(self: Arc<Self>) {
        join_all(self.schedules.iter().map(|schedule| self.run_queue(schedule))).await;
    }

    async fn run_queue(self: &Arc<Self>, schedule: &Schedule) {
        let job = schedule.job;
        let mut busy = HashSet::new();
        let mut tasks = JoinSet::new();
        loop {
            self.until_online(true).await;
            schedule.next.store(Time::MAX, Ordering::SeqCst);
            let now = self.clock.now();
            let next = match tokio::try_join!(
                self.store.due_jobs(job.kind, now, job.at_once),
                self.store.next_job(job.kind, now)
            ) {
                Ok((due, next)) => {
                    for key in due {
                        if busy.len() < job.at_once && busy.insert(key) {
                            tasks.spawn(self.clone().run_job(job, key));
                        }
                    }
                    next.unwrap_or(Time::MAX)
                }
                Err(error) => {
                    self.failed("looking for jobs", &error.into());
                    now + PAUSE_AFTER_FAILURE.as_secs() as Time
                }
            };
            schedule.next.store(next, Ordering::SeqCst);
            tokio::select! {
                () = self.clock.sleep_until(next) => {}
                () = schedule.changed.notified() => {}
                Some(Ok(key)) = tasks.join_next() => drop(busy.remove(&key)),
            }
        }
    }

    async fn run_job(self: Arc<Self>, job: &'static Job, key: i64) -> i64 {
        if let Err(error) = guarded((job.run)(&self, key)).await {
            self.failed(&format!("running the {} job for {key}", job.kind), &error);
            let mut delay = QUARANTINE;
            if matches!(error, Error::Storage(_)) {
                delay = 0;
                tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
            }
            // Work whose outcome cannot be stored is not done again until the database takes a write.
            while self.reschedule(job, key, Some(self.clock.now() + delay)).await.is_err() {
                tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
            }
        }
        key
    }

    /// Stores the outcome of work that took long, trying for as long as it is the database that fails.
    pub async fn until_stored<F: Future<Output = Result<()>>>(&self, doing: &str, store: impl Fn() -> F) -> Result<()> {
        loop {
            match store().await {
                Err(error @ Error::Storage(_)) => self.failed(doing, &error),
                other => return other,
            }
            tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
        }
    }

    /// [`Work::schedule`](super::Work::schedule), in a transaction of its own.
    pub async fn reschedule(&self, job: &Job, key: i64, due: Option<Time>) -> Result<()> {
        let mut work = self.begin().await?;
        work.schedule(job, key, due).await?;
        work.commit().await
    }
}
