//! Leagues, their entrants and their tables.

use container_rules::Money;
use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::shapes::{self, from_json, to_json};
use super::{Error, Result, Store, Tx};
use crate::community::{Award, Entrant, Fixture, League, LeagueTable, Season};
use crate::table::{ChannelId, GameId, GuildId, LeagueId, Member, Time, UserId};

/// Of a server's leagues, or a person's, those that have not ended come first, and then the latest.
const MOST_FOUND: u32 = 200;

struct LeagueRow {
    id: LeagueId,
    guild: GuildId,
    channel: ChannelId,
    name: String,
    organiser: Option<UserId>,
    settings: String,
    rounds: u8,
    seats: u8,
    round: u8,
    stage: String,
    touched: Time,
}

fn league(row: LeagueRow) -> Result<League> {
    let LeagueRow { id, guild, channel, name, organiser, settings, rounds, seats, round, stage, touched } = row;
    let settings = from_json::<shapes::Settings>("a league's settings", &settings)?.into();
    let stage = stage.parse().map_err(|_| Error::Corrupt(format!("league {id} is corrupt")))?;
    Ok(League { id, guild, channel, name, organiser, settings, rounds, seats, round, stage, touched })
}

async fn find(db: &mut SqliteConnection, id: LeagueId) -> Result<Option<League>> {
    let select = query_as!(
        LeagueRow,
        r#"SELECT id AS "id!: _", guild AS "guild: _", channel AS "channel: _", name, organiser AS "organiser: _",
            settings, rounds AS "rounds: _", seats AS "seats: _", round AS "round: _", stage, touched
        FROM leagues WHERE id = ?"#,
        id
    );
    select.fetch_optional(db).await?.map(league).transpose()
}

async fn season(db: &mut SqliteConnection, id: LeagueId) -> Result<Option<Season>> {
    let Some(league) = find(db, id).await? else { return Ok(None) };
    let select = query!(
        r#"SELECT user AS "user: UserId",
            coalesce((SELECT name FROM members WHERE user = entrants.user AND guild = ?), '?') AS "name!: String",
            dropped AS "dropped: bool", conceded AS "conceded: bool"
        FROM entrants WHERE league = ? AND NOT barred ORDER BY rowid"#,
        league.guild,
        id
    );
    let entrants = select.map(|row| Entrant {
        member: Member { user: row.user, name: row.name },
        dropped: row.dropped,
        conceded: row.conceded,
    });
    let entrants = entrants.fetch_all(&mut *db).await?;
    let select = query_scalar!(r#"SELECT user AS "user: UserId" FROM entrants WHERE league = ? AND barred"#, id);
    let barred = select.fetch_all(&mut *db).await?;
    let select = query!(
        r#"SELECT round AS "round: u8", number AS "number: u32",
            (SELECT channel FROM games WHERE id = game) AS "channel?: ChannelId", ended AS "ended: bool",
            user AS "user: UserId", points AS "points: u32", won AS "won: bool", lead AS "lead: Money"
        FROM league_seats WHERE league = ? ORDER BY round, number, seat"#,
        id
    );
    let rows = select.fetch_all(db).await?;
    let tables = rows.chunk_by(|a, b| (a.round, a.number) == (b.round, b.number)).map(|rows| {
        let first = &rows[0];
        let seats =
            rows.iter().map(|row| (row.user, row.points.map(|points| Award { points, won: row.won, lead: row.lead })));
        LeagueTable {
            round: first.round,
            number: first.number,
            channel: first.channel,
            ended: first.ended,
            seats: seats.collect(),
        }
    });
    Ok(Some(Season { league, entrants, barred, tables: tables.collect() }))
}

async fn of_server(db: &mut SqliteConnection, guild: GuildId) -> Result<Vec<League>> {
    let select = query_as!(
        LeagueRow,
        r#"SELECT id AS "id!: _", guild AS "guild: _", channel AS "channel: _", name, organiser AS "organiser: _",
            settings, rounds AS "rounds: _", seats AS "seats: _", round AS "round: _", stage, touched
        FROM leagues WHERE guild = ? ORDER BY stage = 'ended', id DESC LIMIT ?"#,
        guild,
        MOST_FOUND
    );
    select.fetch_all(db).await?.into_iter().map(league).collect()
}

async fn of_person(db: &mut SqliteConnection, user: UserId) -> Result<Vec<League>> {
    let select = query_as!(
        LeagueRow,
        r#"SELECT id AS "id!: _", guild AS "guild: _", channel AS "channel: _", name, organiser AS "organiser: _",
            settings, rounds AS "rounds: _", seats AS "seats: _", round AS "round: _", stage, touched
        FROM leagues WHERE organiser = ?1 OR id IN (SELECT league FROM entrants WHERE user = ?1)
        ORDER BY stage = 'ended', id DESC"#,
        user
    );
    select.fetch_all(db).await?.into_iter().map(league).collect()
}

impl Store {
    pub async fn league(&self, id: LeagueId) -> Result<Option<League>> {
        find(&mut *self.readers.acquire().await?, id).await
    }

    pub async fn season(&self, id: LeagueId) -> Result<Option<Season>> {
        // One transaction, so that all its parts come from one moment.
        season(&mut *self.readers.begin().await?, id).await
    }

    pub async fn leagues(&self, guild: GuildId) -> Result<Vec<League>> {
        of_server(&mut *self.readers.acquire().await?, guild).await
    }

    /// Those that a person organises or has entered, in any server.
    pub async fn leagues_of(&self, user: UserId) -> Result<Vec<League>> {
        of_person(&mut *self.readers.acquire().await?, user).await
    }

    /// The leagues in which a person is down for the next round.
    pub async fn entries(&self, user: UserId) -> Result<Vec<LeagueId>> {
        let select =
            query_scalar!(r#"SELECT league AS "league: LeagueId" FROM entrants WHERE user = ? AND NOT dropped"#, user);
        Ok(select.fetch_all(&self.readers).await?)
    }

    /// The league whose game has that thread.
    pub async fn league_of_thread(&self, thread: ChannelId) -> Result<Option<LeagueId>> {
        let select = query_scalar!(
            r#"SELECT league AS "league!: LeagueId" FROM games
            WHERE channel = ? AND channel != parent AND league IS NOT NULL"#,
            thread
        );
        Ok(select.fetch_optional(&self.readers).await?)
    }
}

impl Tx {
    pub async fn season(&mut self, id: LeagueId) -> Result<Option<Season>> {
        season(&mut self.0, id).await
    }

    pub async fn leagues(&mut self, guild: GuildId) -> Result<Vec<League>> {
        of_server(&mut self.0, guild).await
    }

    pub async fn leagues_of(&mut self, user: UserId) -> Result<Vec<League>> {
        of_person(&mut self.0, user).await
    }

    pub async fn save_league(&mut self, it: &League) -> Result<()> {
        let settings = to_json(&shapes::Settings::from(it.settings))?;
        let upsert = query!(
            "INSERT INTO leagues VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
            ON CONFLICT DO UPDATE SET channel = ?3, name = ?4, organiser = ?5, round = ?9, stage = ?10, touched = ?11",
            it.id,
            it.guild,
            it.channel,
            it.name,
            it.organiser,
            settings,
            it.rounds,
            it.seats,
            it.round,
            it.stage.into_str(),
            it.touched
        );
        upsert.execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn delete_league(&mut self, id: LeagueId) -> Result<()> {
        query!("DELETE FROM leagues WHERE id = ?", id).execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn add_entrant(&mut self, league: &League, member: &Member) -> Result<()> {
        let insert = query!("INSERT INTO entrants (league, user) VALUES (?, ?)", league.id, member.user);
        insert.execute(&mut *self.0).await?;
        self.set_member_name(league.guild, member.user, &member.name).await
    }

    /// As if they had never entered. A seat that they had stays under no name, and a table that is left with nobody
    /// before it has opened is over.
    pub async fn remove_entrant(&mut self, league: LeagueId, user: UserId) -> Result<()> {
        for change in [
            query!("DELETE FROM entrants WHERE league = ? AND user = ?", league, user),
            query!("UPDATE league_seats SET user = NULL WHERE league = ? AND user = ?", league, user),
            query!(
                "UPDATE league_seats SET ended = 1 WHERE league = ?1 AND game IS NULL AND (round, number) NOT IN
                    (SELECT round, number FROM league_seats WHERE league = ?1 AND user IS NOT NULL)",
                league
            ),
        ] {
            change.execute(&mut *self.0).await?;
        }
        Ok(())
    }

    /// Keeps someone's place in the standings, under `alias` and a number that names nobody.
    pub async fn anonymize_entrant(&mut self, league: &League, user: UserId, alias: &str) -> Result<()> {
        let update = query_scalar!(
            r#"UPDATE entrants SET user = rowid WHERE league = ? AND user = ? RETURNING user AS "user: UserId""#,
            league.id,
            user
        );
        let Some(placeholder) = update.fetch_optional(&mut *self.0).await? else { return Ok(()) };
        let update =
            query!("UPDATE league_seats SET user = ? WHERE league = ? AND user = ?", placeholder, league.id, user);
        update.execute(&mut *self.0).await?;
        self.set_member_name(league.guild, placeholder, alias).await
    }

    /// Leaves someone out of later rounds. Says whether that is news.
    pub async fn drop_entrant(&mut self, league: LeagueId, user: UserId) -> Result<bool> {
        let update =
            query!("UPDATE entrants SET dropped = 1 WHERE league = ? AND user = ? AND NOT dropped", league, user);
        Ok(update.execute(&mut *self.0).await?.rows_affected() > 0)
    }

    /// Takes someone off a sign-up for good.
    pub async fn bar_entrant(&mut self, league: LeagueId, user: UserId) -> Result<()> {
        let update = query!("UPDATE entrants SET dropped = 1, barred = 1 WHERE league = ? AND user = ?", league, user);
        update.execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn concede(&mut self, league: LeagueId, user: UserId) -> Result<()> {
        let update = query!("UPDATE entrants SET conceded = 1 WHERE league = ? AND user = ?", league, user);
        update.execute(&mut *self.0).await?;
        Ok(())
    }

    /// Has the tables that a league has yet to open start afresh in another channel.
    pub async fn move_openings(&mut self, league: LeagueId, channel: ChannelId) -> Result<()> {
        let update = query!(
            "UPDATE openings SET channel = ?, message = NULL, attempts = 0, nonce = hex(randomblob(10)) WHERE league = ?",
            channel,
            league
        );
        update.execute(&mut *self.0).await?;
        Ok(())
    }

    /// Takes away what a game earned. Says whether it had been counted.
    pub async fn void_league_game(&mut self, game: GameId) -> Result<bool> {
        let update = query!(
            "UPDATE league_seats SET points = NULL, won = 0, lead = 0 WHERE game = ? AND points IS NOT NULL",
            game
        );
        Ok(update.execute(&mut *self.0).await?.rows_affected() > 0)
    }

    pub async fn add_league_table(&mut self, at: Fixture, users: &[UserId]) -> Result<()> {
        let users = to_json(&Vec::from_iter(users.iter().map(|user| user.0.cast_signed())))?;
        let insert = query!(
            "INSERT INTO league_seats (league, round, number, seat, user) SELECT ?, ?, ?, key, value FROM json_each(?)",
            at.league,
            at.round,
            at.number,
            users
        );
        insert.execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn set_league_game(&mut self, at: Fixture, game: GameId) -> Result<()> {
        let update = query!(
            "UPDATE league_seats SET game = ? WHERE league = ? AND round = ? AND number = ?",
            game,
            at.league,
            at.round,
            at.number
        );
        update.execute(&mut *self.0).await?;
        Ok(())
    }

    /// `awards` are those of a scored game, in which everyone else gets nothing.
    pub async fn end_league_game(&mut self, game: GameId, awards: Option<&[(UserId, Award)]>) -> Result<()> {
        let update = query!("UPDATE league_seats SET ended = 1, points = ? WHERE game = ?", awards.map(|_| 0), game);
        update.execute(&mut *self.0).await?;
        for &(user, Award { points, won, lead }) in awards.unwrap_or_default() {
            let update = query!(
                "UPDATE league_seats SET points = ?, won = ?, lead = ? WHERE game = ? AND user = ?",
                points,
                won,
                lead,
                game,
                user
            );
            update.execute(&mut *self.0).await?;
        }
        Ok(())
    }
}
