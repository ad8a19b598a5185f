//! The bot's own downtime, servers that it has left, and sweeping out what is no longer needed.

use sqlx::{query, query_as, query_scalar};

use super::{Result, Store, Tx};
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
        let sql = "SELECT guild, guild IN (SELECT guild FROM departures)
                   FROM (SELECT guild FROM games UNION SELECT guild FROM leagues) WHERE guild != 0";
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
    /// Notes that the bot is up. With `was_down`, the time since the last note is recorded as downtime. Says whether
    /// the clock has gone back by more than `slack`, in which case whatever the wrong time put off is due again.
    pub async fn beat(&mut self, now: Time, was_down: bool, slack: Time) -> Result<bool> {
        let last: Option<Time> = query_scalar("SELECT at FROM heartbeat").fetch_optional(&mut *self.0).await?;
        let went_back = last.is_some_and(|last| last > now + slack);
        if was_down {
            let sql = "INSERT OR IGNORE INTO downtime SELECT ?1, at FROM heartbeat WHERE at < ?1";
            query(sql).bind(now).execute(&mut *self.0).await?;
            // Downtime cannot lie ahead.
            for sql in
                ["DELETE FROM downtime WHERE since >= ?", "UPDATE OR REPLACE downtime SET until = ?1 WHERE until > ?1"]
            {
                query(sql).bind(now).execute(&mut *self.0).await?;
            }
        }
        if went_back {
            for sql in [
                "UPDATE jobs SET due_at = ?1 WHERE due_at > ?1",
                "UPDATE outbox SET due_at = 1000 * ?1 WHERE due_at > 1000 * ?1",
                "UPDATE games SET updated_at = ?1 WHERE updated_at > ?1",
            ] {
                query(sql).bind(now).execute(&mut *self.0).await?;
            }
        }
        query("INSERT OR REPLACE INTO heartbeat VALUES (1, ?)").bind(now).execute(&mut *self.0).await?;
        Ok(went_back)
    }

    /// Writes more than any move does. A nearly full disk may still take a heartbeat, which is one page.
    pub async fn prove_room(&mut self) -> Result<()> {
        let sql =
            "INSERT OR REPLACE INTO pending VALUES (0, 0, hex(zeroblob(65536)), 0); DELETE FROM pending WHERE id = 0";
        query(sql).execute(&mut *self.0).await?;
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
            ("DELETE FROM outbox WHERE created_at < ?", UNDELIVERED_LIFE),
            (
                "DELETE FROM dm_messages WHERE at < ?
                 AND coalesce((SELECT status FROM games WHERE id = game), '') != 'running'",
                HANDLED_LIFE,
            ),
            ("DELETE FROM members WHERE guild IN (SELECT guild FROM departures WHERE at < ?)", DEPARTED_SERVER_LIFE),
            ("DELETE FROM servers WHERE guild IN (SELECT guild FROM departures WHERE at < ?)", DEPARTED_SERVER_LIFE),
            ("DELETE FROM leagues WHERE guild IN (SELECT guild FROM departures WHERE at < ?)", DEPARTED_SERVER_LIFE),
            ("DELETE FROM openings WHERE guild IN (SELECT guild FROM departures WHERE at < ?)", DEPARTED_SERVER_LIFE),
            ("DELETE FROM departures WHERE at < ?", DEPARTED_SERVER_LIFE),
            (
                "DELETE FROM downtime WHERE until < ?1 AND until <
                    coalesce((SELECT min(waiting_since) FROM games WHERE status IN ('lobby', 'running')), ?1)",
                2 * DEPARTED_SERVER_LIFE,
            ),
        ];
        let select = query_as("SELECT since, until FROM downtime ORDER BY until DESC");
        let downtime: Vec<(Time, Time)> = select.fetch_all(&mut *self.0).await?;
        for (sql, life) in by_age {
            // Only time in which the bot was up makes anything old.
            let back = |cutoff: Time, &(since, until): &(Time, Time)| {
                if until > cutoff { cutoff - (until - since) } else { cutoff }
            };
            query(sql).bind(downtime.iter().fold(now - life, back)).execute(&mut *self.0).await?;
        }
        self.forget_idle_posts().await?;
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
