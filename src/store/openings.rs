//! Tables that the bot has promised and not yet opened.

use sqlx::{SqliteConnection, query, query_scalar};

use super::shapes::{self, from_json, to_json};
use super::{Result, Store, Tx};
use crate::community::{Fixture, Opening};
use crate::table::{ChannelId, EventId, GameId, GuildId, Home, LeagueId, Member, Settings, UserId};

/// The one with that id, or else a channel's next. People from the queue do not wait behind a league's round.
async fn find(db: &mut SqliteConnection, channel: ChannelId, id: Option<i64>) -> Result<Option<Opening>> {
    let select = query!(
        r#"SELECT id AS "id!", guild AS "guild: GuildId", settings, league AS "league: LeagueId", round AS "round: u8",
            number AS "number: u32", nonce, message AS "message: EventId", attempts AS "attempts: u32",
            first_try
        FROM openings WHERE channel = ? AND coalesce(id = ?, 1) ORDER BY league IS NOT NULL, id LIMIT 1"#,
        channel,
        id
    );
    let Some(row) = select.fetch_optional(&mut *db).await? else { return Ok(None) };
    let select = query!(
        r#"SELECT user AS "user: UserId",
            coalesce((SELECT name FROM members WHERE user = opening_seats.user AND guild = ?), '?') AS "name!: String"
        FROM opening_seats WHERE opening = ? ORDER BY seat"#,
        row.guild,
        row.id
    );
    let seats = select.map(|seat| seat.user.map(|user| Member { user, name: seat.name })).fetch_all(db).await?;
    Ok(Some(Opening {
        id: row.id,
        guild: row.guild,
        channel,
        settings: from_json::<shapes::Settings>("a table's settings", &row.settings)?.into(),
        fixture: row.league.map(|league| Fixture { league, round: row.round, number: row.number }),
        seats,
        nonce: row.nonce,
        message: row.message,
        attempts: row.attempts,
        first_try: row.first_try,
    }))
}

impl Store {
    pub async fn next_opening(&self, channel: ChannelId) -> Result<Option<Opening>> {
        find(&mut *self.readers.begin().await?, channel, None).await
    }

    /// Whether a post is on its way to the channel, or one of the game's letters has yet to be tried.
    pub async fn is_sending(&self, channel: ChannelId, game: Option<GameId>) -> Result<bool> {
        let select = query_scalar!(
            r#"SELECT EXISTS (SELECT 1 FROM outbox WHERE is_dm = 0 AND target = ? AND due_at IS NOT NULL)
                OR EXISTS (SELECT 1 FROM outbox WHERE game = ? AND due_at IS NOT NULL AND attempts = 0)
                AS "found!: bool""#,
            channel,
            game
        );
        Ok(select.fetch_one(&self.readers).await?)
    }
}

impl Tx {
    pub async fn has_openings(&mut self, channel: ChannelId) -> Result<bool> {
        let select =
            query_scalar!(r#"SELECT EXISTS (SELECT 1 FROM openings WHERE channel = ?) AS "found!: bool""#, channel);
        Ok(select.fetch_one(&mut *self.0).await?)
    }

    pub async fn add_opening(
        &mut self,
        home: Home,
        settings: Settings,
        fixture: Option<Fixture>,
        seats: &[Option<UserId>],
    ) -> Result<()> {
        let settings = to_json(&shapes::Settings::from(settings))?;
        let insert = query!(
            "INSERT INTO openings (guild, channel, settings, league, round, number) VALUES (?, ?, ?, ?, ?, ?)",
            home.guild,
            home.parent,
            settings,
            fixture.map(|it| it.league),
            fixture.map_or(0, |it| it.round),
            fixture.map_or(0, |it| it.number)
        );
        let opening = insert.execute(&mut *self.0).await?.last_insert_rowid();
        let seats = to_json(&Vec::from_iter(seats.iter().map(|user| user.map(|it| it.0.cast_signed()))))?;
        let insert = query!("INSERT INTO opening_seats SELECT ?, key, value FROM json_each(?)", opening, seats);
        insert.execute(&mut *self.0).await?;
        Ok(())
    }

    /// Notes its post and its attempts.
    pub async fn save_opening(&mut self, it: &Opening) -> Result<()> {
        let update = query!(
            "UPDATE openings SET nonce = ?, message = ?, attempts = ?, first_try = ? WHERE id = ? AND channel = ?",
            it.nonce,
            it.message,
            it.attempts,
            it.first_try,
            it.id,
            it.channel
        );
        update.execute(&mut *self.0).await?;
        Ok(())
    }

    /// Deletes it, and returns it as it then was. `None` if it has been called off, or moved to another channel.
    pub async fn take_opening(&mut self, it: &Opening) -> Result<Option<Opening>> {
        let fresh = find(&mut self.0, it.channel, Some(it.id)).await?;
        query!("DELETE FROM openings WHERE id = ? AND channel = ?", it.id, it.channel).execute(&mut *self.0).await?;
        Ok(fresh)
    }

    /// Deletes the tables that a server's queue has promised, in one channel or in all, and returns them.
    pub async fn take_queue_openings(&mut self, guild: GuildId, channel: Option<ChannelId>) -> Result<Vec<Opening>> {
        let select = query!(
            r#"SELECT id AS "id!", channel AS "channel: ChannelId" FROM openings
            WHERE guild = ? AND coalesce(channel = ?, 1) AND league IS NULL"#,
            guild,
            channel
        );
        let mut taken = Vec::new();
        for row in select.fetch_all(&mut *self.0).await? {
            taken.extend(find(&mut self.0, row.channel, Some(row.id)).await?);
            query!("DELETE FROM openings WHERE id = ?", row.id).execute(&mut *self.0).await?;
        }
        Ok(taken)
    }

    /// Leaves someone's promised seat to a computer.
    pub async fn give_up_promised_seat(&mut self, it: &Opening, user: UserId) -> Result<()> {
        let update = query!("UPDATE opening_seats SET user = NULL WHERE opening = ? AND user = ?", it.id, user);
        update.execute(&mut *self.0).await?;
        Ok(())
    }

    /// Deletes a league's table that nobody is left to play. It scores nothing, and its round does not wait for it.
    pub async fn forfeit_opening(&mut self, it: &Opening, at: Fixture) -> Result<()> {
        let update = query!(
            "UPDATE league_seats SET ended = 1 WHERE league = ? AND round = ? AND number = ? AND game IS NULL",
            at.league,
            at.round,
            at.number
        );
        update.execute(&mut *self.0).await?;
        self.take_opening(it).await.map(drop)
    }

    pub async fn cancel_openings(&mut self, league: LeagueId) -> Result<()> {
        query!("DELETE FROM openings WHERE league = ?", league).execute(&mut *self.0).await?;
        Ok(())
    }
}
