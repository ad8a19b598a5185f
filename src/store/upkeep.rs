//! The bot's own downtime, servers that it has left, and sweeping out what is no longer needed.

use anyhow::Result;
use sqlx::{query, query_as, query_scalar};

use super::{Store, Tx};
use crate::table::{DAY, GuildId, Time};

/// How long a server's games outlive the bot's removal from it.
pub const DEPARTED_SERVER_LIFE: Time = 30 * DAY;
/// Far longer than Discord could take to deliver an event twice.
const HANDLED_LIFE: Time = 7 * DAY;
const PENDING_LIFE: Time = 7 * DAY;
const UNDELIVERED_LIFE: Time = 30 * DAY;

/// Counts for monitoring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    pub lobbies: i64,
    pub running: i64,
    pub letters: i64,
    /// Addresses that have refused the bot.
    pub parked: i64,
}

impl Store {
    pub async fn census(&self) -> Result<Census> {
        let sql = "SELECT count(*) FILTER (WHERE status = 'lobby'), count(*) FILTER (WHERE status = 'running'),
                (SELECT count(*) FROM outbox),
                (SELECT count(*) FROM (SELECT 1 FROM outbox GROUP BY is_dm, target HAVING count(due_at) = 0))
            FROM games";
        let (lobbies, running, letters, parked) = query_as(sql).fetch_one(&self.readers).await?;
        Ok(Census { lobbies, running, letters, parked })
    }

    /// Every server with stored games, and whether it has removed the bot.
    pub async fn guilds(&self) -> Result<Vec<(GuildId, bool)>> {
        let sql = "SELECT guild, guild IN (SELECT guild FROM departures) FROM games GROUP BY guild";
        Ok(query_as(sql).fetch_all(&self.readers).await?)
    }

    pub async fn has_departed(&self, guild: GuildId) -> Result<bool> {
        let select = query_scalar("SELECT EXISTS (SELECT 1 FROM departures WHERE guild = ?)").bind(guild);
        Ok(select.fetch_one(&self.readers).await?)
    }

    /// Empties the write-ahead log, which may still hold copies of rows that have been erased.
    pub async fn scrub(&self) -> Result<()> {
        query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.writer).await?;
        Ok(())
    }
}

impl Tx {
    /// Notes that the bot is up. After a break, the time since the last beat is recorded as downtime.
    pub async fn beat(&mut self, now: Time, after_break: bool) -> Result<()> {
        if after_break {
            let sql = "INSERT OR IGNORE INTO downtime SELECT ?1, at FROM heartbeat WHERE at < ?1";
            query(sql).bind(now).execute(&mut *self.0).await?;
        }
        query("INSERT OR REPLACE INTO heartbeat VALUES (1, ?)").bind(now).execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn set_departed(&mut self, guild: GuildId, at: Option<Time>) -> Result<()> {
        let change = match at {
            Some(at) => query("INSERT OR IGNORE INTO departures VALUES (?, ?)").bind(guild).bind(at),
            None => query("DELETE FROM departures WHERE guild = ?").bind(guild),
        };
        change.execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn sweep(&mut self, now: Time) -> Result<()> {
        let by_age = [
            // Ids rise with time, so this stops at the first recent event instead of reading them all.
            (
                "DELETE FROM handled WHERE id <= coalesce(
                    (SELECT id - 1 FROM handled WHERE at >= ? ORDER BY id LIMIT 1), (SELECT max(id) FROM handled))",
                HANDLED_LIFE,
            ),
            ("DELETE FROM pending WHERE at < ?", PENDING_LIFE),
            ("DELETE FROM games WHERE guild IN (SELECT guild FROM departures WHERE at < ?)", DEPARTED_SERVER_LIFE),
            ("DELETE FROM ratings WHERE guild IN (SELECT guild FROM departures WHERE at < ?)", DEPARTED_SERVER_LIFE),
            ("DELETE FROM departures WHERE at < ?", DEPARTED_SERVER_LIFE),
            ("DELETE FROM outbox WHERE created_at < ?", UNDELIVERED_LIFE),
            (
                "DELETE FROM bid_messages WHERE game IN (SELECT id FROM games
                    WHERE id IN (SELECT game FROM bid_messages) AND status != 'running' AND updated_at < ?)",
                HANDLED_LIFE,
            ),
            (
                "DELETE FROM downtime WHERE until < ?1
                 AND until < coalesce((SELECT min(waiting_since) FROM games WHERE status = 'running'), ?1)",
                DAY,
            ),
        ];
        for (sql, life) in by_age {
            query(sql).bind(now - life).execute(&mut *self.0).await?;
        }
        self.release_headless_lanes().await
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::EventId;

    #[tokio::test]
    async fn the_sweep_forgets_old_events_and_never_a_recent_one() {
        let folder = tempfile::TempDir::new().unwrap();
        let (store, _lock) = Store::open(&folder.path().join("bot.db")).await.unwrap();
        let mut tx = store.begin().await.unwrap();
        // The third is a DM from the time away, which was read late.
        for (id, at) in [(1, 0), (2, 0), (3, 2 * DAY), (4, DAY)] {
            tx.claim(EventId(id), at).await.unwrap();
        }
        for (age, left) in [(0, &[1, 2, 3, 4][..]), (1, &[3, 4]), (2 * DAY + 1, &[])] {
            tx.sweep(HANDLED_LIFE + age).await.unwrap();
            let ids: Vec<i64> = query_scalar("SELECT id FROM handled").fetch_all(&mut *tx.0).await.unwrap();
            assert_eq!(ids, left);
        }
    }
}
