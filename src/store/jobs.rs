//! Work that is due at a time. A kind has at most one job for each key.

use sqlx::{query, query_scalar};

use super::{Result, Store, Tx};
use crate::table::Time;

impl Store {
    /// The keys of a kind's jobs that are due, longest wait first.
    pub async fn due_jobs(&self, kind: &str, now: Time, most: usize) -> Result<Vec<i64>> {
        let select = query_scalar("SELECT key FROM jobs WHERE kind = ? AND due_at <= ? ORDER BY due_at LIMIT ?");
        Ok(select.bind(kind).bind(now).bind(most as i64).fetch_all(&self.readers).await?)
    }

    pub async fn next_job(&self, kind: &str, after: Time) -> Result<Option<Time>> {
        let select = query_scalar("SELECT min(due_at) FROM jobs WHERE kind = ? AND due_at > ?");
        Ok(select.bind(kind).bind(after).fetch_one(&self.readers).await?)
    }
}

impl Tx {
    /// `None` deletes the job.
    pub async fn set_job(&mut self, kind: &str, key: i64, due: Option<Time>) -> Result<()> {
        let change = match due {
            Some(due) => query("INSERT OR REPLACE INTO jobs VALUES (?, ?, ?)").bind(kind).bind(key).bind(due),
            None => query("DELETE FROM jobs WHERE kind = ? AND key = ?").bind(kind).bind(key),
        };
        change.execute(&mut *self.0).await?;
        Ok(())
    }
}
