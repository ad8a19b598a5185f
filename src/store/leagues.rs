//! Leagues, their entrants and their tables.

use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::json::Stored;
use super::{Error, Result, Store, Tx, from_json};
use crate::community::{Award, Entrant, Fixture, League, LeagueTable, Season};
use crate::table::{ChannelId, GameId, GuildId, LeagueId, Member, Time, UserId};

/// Of a server's leagues, or a person's, those that have not ended come first, and then the latest.
const MOST_FOUND: u32 = 200;

type Row = (LeagueId, GuildId, ChannelId, String, Option<UserId>, String, u8, u8, u8, String, Time);

fn league(
    (id, guild, channel, name, organiser, settings, rounds, seats, round, stage, touched): Row,
) -> Result<League> {
    let settings = from_json("a league's settings", &settings)?;
    let stage = stage.parse().map_err(|_| Error::Corrupt(format!("league {id} is corrupt")))?;
    Ok(League { id, guild, channel, name, organiser, settings, rounds, seats, round, stage, touched })
}

async fn find(db: &mut SqliteConnection, id: LeagueId) -> Result<Option<League>> {
    query_as("SELECT * FROM leagues WHERE id = ?").bind(id).fetch_optional(db).await?.map(league).transpose()
}

async fn season(db: &mut SqliteConnection, id: LeagueId) -> Result<Option<Season>> {
    let Some(league) = find(db, id).await? else { return Ok(None) };
    let sql = "SELECT user, coalesce((SELECT name FROM members WHERE user = entrants.user AND guild = ?), '?'), dropped
               FROM entrants WHERE league = ? ORDER BY rowid";
    let entrant = |(user, name, dropped)| Entrant { member: Member { user, name }, dropped };
    let entrants =
        query_as(sql).bind(league.guild).bind(id).fetch_all(&mut *db).await?.into_iter().map(entrant).collect();
    let sql = "SELECT round, number, (SELECT channel FROM games WHERE id = game), ended, user, points, won, lead
               FROM league_seats WHERE league = ? ORDER BY round, number, seat";
    let rows: Vec<(u8, u32, _, _, _, Option<u32>, _, _)> = query_as(sql).bind(id).fetch_all(db).await?;
    let tables = rows.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)).map(|rows| {
        let (round, number, channel, ended, ..) = rows[0];
        let seats =
            rows.iter().map(|&(.., user, points, won, lead)| (user, points.map(|points| Award { points, won, lead })));
        LeagueTable { round, number, channel, ended, seats: seats.collect() }
    });
    Ok(Some(Season { league, entrants, tables: tables.collect() }))
}

async fn of_server(db: &mut SqliteConnection, guild: GuildId) -> Result<Vec<League>> {
    let select = query_as("SELECT * FROM leagues WHERE guild = ? ORDER BY stage = 'ended', id DESC LIMIT ?");
    select.bind(guild).bind(MOST_FOUND).fetch_all(db).await?.into_iter().map(league).collect()
}

async fn of_person(db: &mut SqliteConnection, user: UserId) -> Result<Vec<League>> {
    let sql = "SELECT * FROM leagues WHERE organiser = ?1 OR id IN (SELECT league FROM entrants WHERE user = ?1)
               ORDER BY stage = 'ended', id DESC";
    query_as(sql).bind(user).fetch_all(db).await?.into_iter().map(league).collect()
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
        let select = query_scalar("SELECT league FROM entrants WHERE user = ? AND NOT dropped").bind(user);
        Ok(select.fetch_all(&self.readers).await?)
    }

    /// The league whose game has that thread.
    pub async fn league_of_thread(&self, thread: ChannelId) -> Result<Option<LeagueId>> {
        let sql = "SELECT league FROM games WHERE channel = ? AND channel != parent AND league IS NOT NULL";
        Ok(query_scalar(sql).bind(thread).fetch_optional(&self.readers).await?)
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
        let sql = "INSERT INTO leagues VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
                   ON CONFLICT DO UPDATE SET name = ?4, organiser = ?5, round = ?9, stage = ?10, touched = ?11";
        let upsert = query(sql).bind(it.id).bind(it.guild).bind(it.channel).bind(&it.name).bind(it.organiser);
        let upsert = upsert.bind(it.settings.write().to_string()).bind(it.rounds).bind(it.seats).bind(it.round);
        upsert.bind(it.stage.into_str()).bind(it.touched).execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn delete_league(&mut self, id: LeagueId) -> Result<()> {
        query("DELETE FROM leagues WHERE id = ?").bind(id).execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn add_entrant(&mut self, league: &League, member: &Member) -> Result<()> {
        let insert = query("INSERT INTO entrants (league, user) VALUES (?, ?)").bind(league.id).bind(member.user);
        insert.execute(&mut *self.0).await?;
        self.set_member_name(league.guild, member.user, &member.name).await
    }

    /// As if they had never entered. A seat that they had stays under no name, and a table that is left with nobody
    /// before it has opened is over.
    pub async fn remove_entrant(&mut self, league: LeagueId, user: UserId) -> Result<()> {
        for sql in [
            "DELETE FROM entrants WHERE league = ? AND user = ?",
            "UPDATE league_seats SET user = NULL WHERE league = ? AND user = ?",
        ] {
            query(sql).bind(league).bind(user).execute(&mut *self.0).await?;
        }
        let sql = "UPDATE league_seats SET ended = 1 WHERE league = ?1 AND game IS NULL AND (round, number) NOT IN
                   (SELECT round, number FROM league_seats WHERE league = ?1 AND user IS NOT NULL)";
        query(sql).bind(league).execute(&mut *self.0).await?;
        Ok(())
    }

    /// Leaves someone out of later rounds. Says whether that is news.
    pub async fn drop_entrant(&mut self, league: LeagueId, user: UserId) -> Result<bool> {
        let update = query("UPDATE entrants SET dropped = 1 WHERE league = ? AND user = ? AND NOT dropped");
        Ok(update.bind(league).bind(user).execute(&mut *self.0).await?.rows_affected() > 0)
    }

    pub async fn add_league_table(&mut self, at: Fixture, users: &[UserId]) -> Result<()> {
        let sql =
            "INSERT INTO league_seats (league, round, number, seat, user) SELECT ?, ?, ?, key, value FROM json_each(?)";
        let users = format!("{:?}", Vec::from_iter(users.iter().map(|user| user.0.cast_signed())));
        query(sql).bind(at.league).bind(at.round).bind(at.number).bind(users).execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn set_league_game(&mut self, at: Fixture, game: GameId) -> Result<()> {
        let sql = "UPDATE league_seats SET game = ? WHERE league = ? AND round = ? AND number = ?";
        query(sql).bind(game).bind(at.league).bind(at.round).bind(at.number).execute(&mut *self.0).await?;
        Ok(())
    }

    /// `awards` are those of a scored game, in which everyone else gets nothing.
    pub async fn end_league_game(&mut self, game: GameId, awards: Option<&[(UserId, Award)]>) -> Result<()> {
        let update = query("UPDATE league_seats SET ended = 1, points = ? WHERE game = ?");
        update.bind(awards.map(|_| 0)).bind(game).execute(&mut *self.0).await?;
        for &(user, Award { points, won, lead }) in awards.unwrap_or_default() {
            let update = query("UPDATE league_seats SET points = ?, won = ?, lead = ? WHERE game = ? AND user = ?");
            update.bind(points).bind(won).bind(lead).bind(game).bind(user).execute(&mut *self.0).await?;
        }
        Ok(())
    }
}
