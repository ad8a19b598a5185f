//! Noticing that the database has been put back to an earlier state, and never using a number twice after that.
//!
//! Posted buttons carry the numbers of games and leagues that a restored file has never heard of. The file and the
//! lock beside it each count the bot's starts, so the two differ when the file has been swapped.
//!
//! The PRAGMAs here are unchecked: their columns have no types, and they take no parameters.

use std::io::{self, Seek, Write};

use anyhow::Result;
use sqlx::{AssertSqlSafe, SqlitePool, query, query_scalar};

use super::{Error, Lock, Store};
use crate::table::Time;

/// 2026 began then, in milliseconds.
const EPOCH: i64 = 1_767_225_600_000;
/// After a restore, numbers go on from a count of these since [`EPOCH`], which rises faster than games are opened.
const TICK_MILLIS: i64 = 10;
/// Taken instead if the clock is behind the numbers.
const LEAP: i64 = 1_000_000;
/// No database has this count.
const SWAPPED: i32 = -1;

impl Lock {
    fn starts(&self) -> io::Result<i32> {
        (&self.0).rewind()?;
        let text = io::read_to_string(&self.0).unwrap_or_default();
        Ok(if text.is_empty() { 0 } else { text.parse().unwrap_or(SWAPPED) })
    }

    fn set_starts(&self, starts: i32) -> io::Result<()> {
        self.0.set_len(0)?;
        (&self.0).write_all(starts.to_string().as_bytes())?;
        self.0.sync_all()
    }
}

impl Store {
    /// When the latest restore was noticed, by the system's clock.
    pub async fn last_restore(&self) -> super::Result<Option<Time>> {
        Ok(query_scalar!(r#"SELECT max(at) AS "at?: Time" FROM restores"#).fetch_one(&self.readers).await?)
    }
}

/// A backup from the latest run has that run's count. What gives it away is that it has no write-ahead log yet.
pub(super) async fn notice_backup(database: &SqlitePool, lock: &Lock) -> Result<()> {
    let mode: String = query_scalar("PRAGMA journal_mode").fetch_one(database).await.map_err(Error::from)?;
    if mode != "wal" {
        lock.set_starts(SWAPPED)?;
    }
    Ok(())
}

pub(super) async fn count_start(database: &SqlitePool, lock: &Lock) -> Result<()> {
    let starts: i32 = query_scalar("PRAGMA user_version").fetch_one(database).await.map_err(Error::from)?;
    let noted = lock.starts()?;
    if starts != noted {
        leap(database).await?;
        let now = jiff::Timestamp::now().as_second();
        let note = query!("INSERT INTO restores (at, since) VALUES (?, (SELECT at FROM heartbeat))", now);
        note.execute(database).await.map_err(Error::from)?;
        tracing::info!("the database has been restored or moved, so new games get numbers that none can have had");
    }
    let starts = starts.max(noted).saturating_add(1);
    // On a full disk the bot still starts. At worst the next start takes the file for a restored one.
    if query(AssertSqlSafe(format!("PRAGMA user_version = {starts}"))).execute(database).await.is_ok() {
        let _ = lock.set_starts(starts);
    }
    Ok(())
}

async fn leap(database: &SqlitePool) -> Result<(), Error> {
    let unused = query!(
        "INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema
        WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence)"
    );
    unused.execute(database).await?;
    let floor = (jiff::Timestamp::now().as_millisecond() - EPOCH) / TICK_MILLIS;
    let raise = query!("UPDATE sqlite_sequence SET seq = CASE WHEN seq < ?1 THEN ?1 ELSE seq + ?2 END", floor, LEAP);
    raise.execute(database).await?;
    Ok(())
}
