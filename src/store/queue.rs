//! People who wait for a table. Each has one place at most in a server.

use sqlx::{SqliteExecutor, query, query_as};

use super::json::Stored;
use super::{Result, Store, Tx, from_json};
use crate::community::{Rating, Waiting};
use crate::table::{Calendar, GuildId, Span, Time, UserId};

/// A server's, a person's, or that person's in that server. In order of joining.
async fn find(db: impl SqliteExecutor<'_>, guild: Option<GuildId>, user: Option<UserId>) -> Result<Vec<Waiting>> {
    let sql = "SELECT user, guild, channel, settings, since, skill, uncertainty FROM queue LEFT JOIN ratings USING (guild, user)
               WHERE coalesce(guild = ?, 1) AND coalesce(user = ?, 1) ORDER BY queue.rowid";
    let rows: Vec<(_, _, _, String, _, Option<f64>, Option<f64>)> =
        query_as(sql).bind(guild).bind(user).fetch_all(db).await?;
    let waiting = rows.into_iter().map(|(user, guild, channel, settings, since, skill, uncertainty)| {
        let rating =
            skill.zip(uncertainty).map(|(skill, uncertainty)| Rating { skill, uncertainty, ..Rating::default() });
        let settings = from_json("a place in the queue", &settings)?;
        let rating = rating.unwrap_or_default().points();
        Ok(Waiting { user, guild, channel, settings, since, rating })
    });
    waiting.collect()
}

async fn calendar(db: impl SqliteExecutor<'_>, now: Time) -> Result<Calendar> {
    let spans = query_as("SELECT since, until FROM downtime").fetch_all(db).await?;
    let downtime = spans.into_iter().map(|(from, until)| Span { from, until }).collect();
    Ok(Calendar { now, downtime, ..Calendar::default() })
}

impl Store {
    pub async fn queue(&self, guild: GuildId) -> Result<Vec<Waiting>> {
        find(&self.readers, Some(guild), None).await
    }

    pub async fn queued(&self, user: UserId) -> Result<Vec<Waiting>> {
        find(&self.readers, None, Some(user)).await
    }

    /// One that knows the bot's downtime, and no person.
    pub async fn calendar(&self, now: Time) -> Result<Calendar> {
        calendar(&self.readers, now).await
    }
}

impl Tx {
    pub async fn queue(&mut self, guild: GuildId) -> Result<Vec<Waiting>> {
        find(&mut *self.0, Some(guild), None).await
    }

    /// In one server, or in all.
    pub async fn queued(&mut self, user: UserId, guild: Option<GuildId>) -> Result<Vec<Waiting>> {
        find(&mut *self.0, guild, Some(user)).await
    }

    pub async fn calendar(&mut self, now: Time) -> Result<Calendar> {
        calendar(&mut *self.0, now).await
    }

    /// At the back, in place of any that the person had.
    pub async fn join_queue(&mut self, it: &Waiting) -> Result<()> {
        let insert = query("INSERT OR REPLACE INTO queue VALUES (?, ?, ?, ?, ?)").bind(it.guild).bind(it.user);
        insert.bind(it.channel).bind(it.settings.write().to_string()).bind(it.since).execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn leave_queue(&mut self, it: &Waiting) -> Result<()> {
        query("DELETE FROM queue WHERE guild = ? AND user = ?")
            .bind(it.guild)
            .bind(it.user)
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }
}
