//! Noticing that the database has been put back to an earlier state, and forgetting what was then half done.
//!
//! The file and the lock beside it each count the bot's starts, so the two differ when the file has been swapped.
//! Posted buttons carry the numbers of games that a restored file has never heard of, so no number is used twice.
//!
//! The PRAGMAs here are unchecked: their columns have no types, and they take no parameters.

use std::io::{self, Read, Seek, Write};
use std::path::Path;

use anyhow::Result;
use sqlx::{AssertSqlSafe, SqlitePool, query, query_as, query_scalar};

use super::erasures::erasures;
use super::files::{has_bytes, set_aside};
use super::{ErasureList, Error, Lock, Store, Tx};
use crate::table::{GameId, Time};

/// 2026 began then, in milliseconds.
const EPOCH: i64 = 1_767_225_600_000;
/// After a restore, numbers go on from a count of these since [`EPOCH`], which rises faster than games are opened.
const TICK_MILLIS: i64 = 10;
/// Taken instead if the clock is behind the numbers.
const LEAP: i64 = 1_000_000;
/// No database has this count.
const SWAPPED: i32 = -1;
/// How a SQLite file starts, and where it then says that it has no write-ahead log.
const MAGIC: &[u8] = b"SQLite format 3\0";
const JOURNAL_OFFSET: usize = 18;
const NO_LOG: u8 = 1;

/// One whose tables are yet to be made safe and told.
#[derive(Clone, Copy, Debug)]
pub struct Restore {
    /// The backup's time, unless its bot had never been online.
    pub since: Option<Time>,
}

impl Lock {
    fn starts(&self) -> io::Result<i32> {
        (&self.0).rewind()?;
        let text = io::read_to_string(&self.0).unwrap_or_default();
        Ok(if text.is_empty() { 0 } else { text.parse().unwrap_or(SWAPPED) })
    }

    /// Always as long, and written over the last, so that neither a crash nor a full disk leaves the lock empty.
    fn set_starts(&self, starts: i32) -> io::Result<()> {
        let text = format!("{starts:010}");
        (&self.0).rewind()?;
        (&self.0).write_all(text.as_bytes())?;
        self.0.set_len(text.len() as u64)?;
        self.0.sync_all()
    }

    pub(super) fn note_swap(&self) -> io::Result<()> {
        self.set_starts(SWAPPED)
    }
}

/// A backup from the latest run has that run's count. What gives it away is that it has no write-ahead log yet. If it
/// was copied over a database whose log is still there, SQLite would mix the two.
pub(super) fn notice_backup(database: &Path, lock: &Lock) -> Result<()> {
    let [file, log, index, _] = Store::files(database);
    let mut header = [0; JOURNAL_OFFSET + 1];
    let has_header = std::fs::File::open(file)?.read_exact(&mut header).is_ok();
    if has_header && header.starts_with(MAGIC) && header[JOURNAL_OFFSET] == NO_LOG {
        lock.note_swap()?;
        if has_bytes(&log) {
            set_aside(&[&log, &index])?;
        }
    }
    Ok(())
}

pub(super) async fn count_start(database: &SqlitePool, lock: &Lock, list: &ErasureList) -> Result<()> {
    let starts: i32 = query_scalar("PRAGMA user_version").fetch_one(database).await.map_err(Error::from)?;
    let noted = lock.starts()?;
    // The file is counted first, so a crash can leave it one ahead.
    let counts_agree = starts == noted || (noted > 0 && starts.checked_sub(1) == Some(noted));
    if !counts_agree || !list.read()?.is_subset(&erasures(database).await?) {
        note_restore(database).await?;
        tracing::info!("the database has been restored or moved, so new games get numbers that none can have had");
    }
    let starts = starts.max(noted).saturating_add(1);
    // On a full disk the bot still starts.
    if query(AssertSqlSafe(format!("PRAGMA user_version = {starts}"))).execute(database).await.is_ok() {
        let _ = lock.set_starts(starts);
    }
    Ok(())
}

async fn note_restore(database: &SqlitePool) -> Result<(), Error> {
    let now = jiff::Timestamp::now();
    let floor = (now.as_millisecond() - EPOCH) / TICK_MILLIS;
    for change in [
        query!(
            "INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema
            WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence)"
        ),
        query!("UPDATE sqlite_sequence SET seq = CASE WHEN seq < ?1 THEN ?1 ELSE seq + ?2 END", floor, LEAP),
        query!("INSERT INTO restores (at, since) VALUES (?, (SELECT at FROM heartbeat))", now.as_second()),
    ] {
        change.execute(database).await?;
    }
    Ok(())
}

impl Store {
    /// When the latest restore was noticed, by the system's clock.
    pub async fn last_restore(&self) -> super::Result<Option<Time>> {
        Ok(query_scalar!(r#"SELECT max(at) AS "at?: Time" FROM restores"#).fetch_one(&self.readers).await?)
    }

    pub async fn unmended_restore(&self) -> super::Result<Option<Restore>> {
        let select = query_as!(Restore, "SELECT since FROM restores WHERE NOT mended ORDER BY rowid LIMIT 1");
        Ok(select.fetch_optional(&self.readers).await?)
    }
}

impl Tx {
    /// The letters went out in the lost time, the waiting commands were answered, and the DMs were overtaken. Returns
    /// the lobbies and running games.
    pub async fn forget_half_done(&mut self) -> super::Result<Vec<GameId>> {
        for change in [
            query!("DELETE FROM outbox"),
            query!("DELETE FROM pending"),
            query!("DELETE FROM dm_messages"),
            query!("UPDATE posts SET screen = NULL"),
            query!("UPDATE restores SET mended = 1"),
        ] {
            change.execute(&mut *self.0).await?;
        }
        let select = query_scalar!(r#"SELECT id AS "id!: GameId" FROM games WHERE status IN ('lobby', 'running')"#);
        Ok(select.fetch_all(&mut *self.0).await?)
    }
}
