//! Tables that the bot has promised and not yet opened.

use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::json::Stored;
use super::{Result, Store, Tx, from_json};
use crate::community::{Fixture, Opening};
use crate::table::{ChannelId, GameId, GuildId, Home, LeagueId, Member, Settings, UserId};

/// The one with that id, or else a channel's next. People from the queue do not wait behind a league's round.
async fn find(db: &mut SqliteConnection, channel: ChannelId, id: Option<i64>) -> Result<Option<Opening>> {
    let sql = "SELECT id, guild, settings, league, round, number, nonce, message, attempts FROM openings
               WHERE channel = ? AND coalesce(id = ?, 1) ORDER BY league IS NOT NULL, id LIMIT 1";
    let row: Option<(i64, GuildId, String, Option<LeagueId>, _, _, _, _, _)> =
        query_as(sql).bind(channel).bind(id).fetch_optional(&mut *db).await?;
    let Some((id, guild, settings, league, round, number, nonce, message, attempts)) = row else { return Ok(None) };
    let sql = "SELECT user, coalesce((SELECT name FROM members WHERE user = opening_seats.user AND guild = ?), '?')
               FROM opening_seats WHERE opening = ? ORDER BY seat";
    let seats: Vec<(Option<UserId>, String)> = query_as(sql).bind(guild).bind(id).fetch_all(db).await?;
    let seats = seats.into_iter().map(|(user, name)| user.map(|user| Member { user, name })).collect();
    let settings = from_json("a table's settings", &settings)?;
    let fixture = league.map(|league| Fixture { league, round, number });
    Ok(Some(Opening { id, guild, channel, settings, fixture, seats, nonce, message, attempts }))
}

impl Store {
    pub async fn next_opening(&self, channel: ChannelId) -> Result<Option<Opening>> {
        find(&mut *self.readers.begin().await?, channel, None).await
    }

    /// Whether a post is on its way to the channel, or one of the game's letters has yet to be tried.
    pub async fn is_sending(&self, channel: ChannelId, game: Option<GameId>) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM outbox WHERE is_dm = 0 AND target = ? AND due_at IS NOT NULL)
                       OR EXISTS (SELECT 1 FROM outbox WHERE game = ? AND due_at IS NOT NULL AND attempts = 0)";
        Ok(query_scalar(sql).bind(channel).bind(game).fetch_one(&self.readers).await?)
    }
}

impl Tx {
    pub async fn has_openings(&mut self, channel: ChannelId) -> Result<bool> {
        let select = query_scalar("SELECT EXISTS (SELECT 1 FROM openings WHERE channel = ?)").bind(channel);
        Ok(select.fetch_one(&mut *self.0).await?)
    }

    pub async fn add_opening(
        &mut self,
        home: Home,
        settings: Settings,
        fixture: Option<Fixture>,
        seats: &[Option<UserId>],
    ) -> Result<()> {
        let sql = "INSERT INTO openings (guild, channel, settings, league, round, number) VALUES (?, ?, ?, ?, ?, ?)";
        let (round, number) = fixture.map_or((0, 0), |it| (it.round, it.number));
        let insert = query(sql).bind(home.guild).bind(home.parent).bind(settings.write().to_string());
        let added = insert.bind(fixture.map(|it| it.league)).bind(round).bind(number).execute(&mut *self.0).await?;
        let seats = serde_json::Value::from_iter(seats.iter().map(|user| user.map(|it| it.0.cast_signed())));
        let insert = query("INSERT INTO opening_seats SELECT ?, key, value FROM json_each(?)");
        insert.bind(added.last_insert_rowid()).bind(seats.to_string()).execute(&mut *self.0).await?;
        Ok(())
    }

    /// Notes its post and its attempts.
    pub async fn save_opening(&mut self, it: &Opening) -> Result<()> {
        let update = query("UPDATE openings SET message = ?, attempts = ? WHERE id = ?");
        update.bind(it.message).bind(it.attempts).bind(it.id).execute(&mut *self.0).await?;
        Ok(())
    }

    /// Deletes it, and returns it as it then was. `None` if it has been called off.
    pub async fn take_opening(&mut self, it: &Opening) -> Result<Option<Opening>> {
        let fresh = find(&mut self.0, it.channel, Some(it.id)).await?;
        query("DELETE FROM openings WHERE id = ?").bind(it.id).execute(&mut *self.0).await?;
        Ok(fresh)
    }

    pub async fn cancel_openings(&mut self, league: LeagueId) -> Result<()> {
        query("DELETE FROM openings WHERE league = ?").bind(league).execute(&mut *self.0).await?;
        Ok(())
    }
}
