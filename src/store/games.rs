//! Loading, saving and finding games.

use anyhow::{Context, Result};
use serde::Serialize;
use sqlx::{SqliteExecutor, query, query_as, query_scalar};

use super::{Store, Tx, from_json};
use crate::table::{ChannelId, GameId, GuildId, State, Status, Table, Time, UserId, World};

/// As many as a menu can offer.
const MOST_FOUND: i64 = 25;

/// A game as the operator lists it. Nothing is replayed for it, so a corrupt game is listed too.
#[derive(Clone, Debug, Serialize)]
pub struct Listing {
    pub id: GameId,
    pub status: String,
    pub name: String,
    pub guild: String,
    pub channel: String,
    pub updated_at: Time,
}

#[derive(Clone, Debug)]
pub enum Search {
    /// Played in that channel, newest first.
    Channel(ChannelId),
    /// Lobbies and running games in that channel that have, or have not, lost their home.
    Housed { channel: ChannelId, homeless: bool },
    /// The same, for a channel and its threads.
    Under { guild: GuildId, channel: ChannelId, homeless: bool },
    /// A person's lobbies and running games, and those that have ended since that time.
    Active(UserId, Time),
    /// A person's latest games that are over.
    Ended(UserId),
    /// Every game that names a person.
    Naming(UserId),
    /// With a free seat, those made in that channel first.
    Joinable(GuildId, ChannelId),
    /// A server's lobbies and running games whose name holds that text.
    Server(GuildId, String),
    /// The game that follows this one.
    Rematch(GameId),
    /// Where a timer has fallen due.
    Due(Time),
    /// Where a computer owes a move, longest wait first.
    Thinking,
}

/// One query, so that the state, the moves and the preferences come from one moment.
async fn load(db: impl SqliteExecutor<'_>, id: GameId, now: Time) -> Result<Option<Table>> {
    let sql = "SELECT state,
        (SELECT '[' || coalesce(group_concat(entry), '') || ']'
            FROM (SELECT entry FROM moves WHERE game = games.id ORDER BY number)),
        (SELECT json_group_object(CAST(user AS TEXT), json(preferences))
            FROM players JOIN people USING (user) WHERE game = games.id),
        (SELECT json_group_array(json_object('from', since, 'until', until))
            FROM downtime WHERE until > waiting_since AND status = 'running')
        FROM games WHERE id = ?";
    let row: Option<(String, String, String, String)> = query_as(sql).bind(id).fetch_optional(db).await?;
    let restore = |(state, log, people, downtime): (String, String, String, String)| {
        let world = World { now, people: from_json("players", &people)?, downtime: from_json("clock", &downtime)? };
        let state: State = from_json("state", &state)?;
        anyhow::Ok(Table::restore(id, state, from_json("log", &log)?, world)?)
    };
    row.map(restore).transpose().with_context(|| format!("game {id} is corrupt"))
}

async fn count_active(db: impl SqliteExecutor<'_>, user: UserId, guild: GuildId) -> Result<(u32, u32)> {
    let sql = "SELECT
        (SELECT count(*) FROM players JOIN games ON id = game
            WHERE user = ? AND seated AND status IN ('lobby', 'running')),
        (SELECT count(*) FROM games WHERE guild = ? AND status IN ('lobby', 'running'))";
    Ok(query_as(sql).bind(user).bind(guild).fetch_one(db).await?)
}

impl Store {
    pub async fn game(&self, id: GameId, now: Time) -> Result<Option<Table>> {
        load(&self.readers, id, now).await
    }

    pub async fn find(&self, search: Search) -> Result<Vec<GameId>> {
        let ids = match search {
            Search::Channel(channel) => {
                let sql = "SELECT id FROM games WHERE channel = ?
                           ORDER BY status IN ('lobby', 'running') DESC, id DESC LIMIT ?";
                query_scalar(sql).bind(channel).bind(MOST_FOUND)
            }
            Search::Housed { channel, homeless } => {
                let sql = "SELECT id FROM games WHERE channel = ? AND homeless = ? AND status IN ('lobby', 'running')";
                query_scalar(sql).bind(channel).bind(homeless)
            }
            Search::Under { guild, channel, homeless } => {
                let sql = "SELECT id FROM games WHERE guild = ? AND status IN ('lobby', 'running')
                           AND ? IN (channel, parent) AND homeless = ?";
                query_scalar(sql).bind(guild).bind(channel).bind(homeless)
            }
            Search::Active(user, since) => {
                let sql = "SELECT id FROM players JOIN games ON id = game
                           WHERE user = ? AND seated AND (status IN ('lobby', 'running') OR updated_at > ?) ORDER BY id";
                query_scalar(sql).bind(user).bind(since)
            }
            Search::Ended(user) => {
                let sql = "SELECT id FROM players JOIN games ON id = game
                           WHERE user = ? AND seated AND status IN ('finished', 'abandoned')
                           ORDER BY updated_at DESC, id DESC LIMIT ?";
                query_scalar(sql).bind(user).bind(MOST_FOUND)
            }
            Search::Naming(user) => query_scalar("SELECT game FROM players WHERE user = ?").bind(user),
            Search::Joinable(guild, channel) => {
                let sql = "SELECT id FROM games WHERE guild = ? AND status IN ('lobby', 'running') AND joinable
                           ORDER BY parent = ? DESC, id DESC LIMIT ?";
                query_scalar(sql).bind(guild).bind(channel).bind(MOST_FOUND)
            }
            Search::Server(guild, text) => {
                let sql = "SELECT id FROM games WHERE guild = ? AND status IN ('lobby', 'running')
                           AND instr(lower(name), lower(?)) ORDER BY updated_at";
                query_scalar(sql).bind(guild).bind(text)
            }
            Search::Rematch(game) => {
                query_scalar("SELECT id FROM games WHERE rematch_of = ? AND status != 'abandoned'").bind(game)
            }
            Search::Due(now) => query_scalar("SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at").bind(now),
            Search::Thinking => query_scalar("SELECT id FROM games WHERE thinking ORDER BY updated_at LIMIT 100"),
        };
        Ok(ids.fetch_all(&self.readers).await?)
    }

    pub async fn listings(&self) -> Result<Vec<Listing>> {
        let sql = "SELECT id, status, name, guild, channel, updated_at FROM games ORDER BY id";
        let rows: Vec<(GameId, String, String, GuildId, ChannelId, Time)> =
            query_as(sql).fetch_all(&self.readers).await?;
        let listing = |(id, status, name, guild, channel, updated_at): (_, _, _, GuildId, ChannelId, _)| Listing {
            id,
            status,
            name,
            guild: guild.to_string(),
            channel: channel.to_string(),
            updated_at,
        };
        Ok(rows.into_iter().map(listing).collect())
    }

    /// The lobbies and running games of a person, and of a server.
    pub async fn count_active(&self, user: UserId, guild: GuildId) -> Result<(u32, u32)> {
        count_active(&self.readers, user, guild).await
    }

    pub async fn next_wake(&self) -> Result<Option<Time>> {
        Ok(query_scalar("SELECT min(wake_at) FROM games WHERE wake_at IS NOT NULL").fetch_one(&self.readers).await?)
    }
}

impl Tx {
    pub async fn game(&mut self, id: GameId, now: Time) -> Result<Option<Table>> {
        load(&mut *self.0, id, now).await
    }

    pub async fn count_active(&mut self, user: UserId, guild: GuildId) -> Result<(u32, u32)> {
        count_active(&mut *self.0, user, guild).await
    }

    pub async fn has_rematch(&mut self, game: GameId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM games WHERE rematch_of = ? AND status != 'abandoned')";
        Ok(query_scalar(sql).bind(game).fetch_one(&mut *self.0).await?)
    }

    /// An id that no game has ever had, so that an old button cannot reach a new game.
    pub async fn next_game_id(&mut self) -> Result<GameId> {
        let sql = "SELECT coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'games'), 0) + 1";
        Ok(query_scalar(sql).fetch_one(&mut *self.0).await?)
    }

    /// Writes the table's state and whatever is new in its log. `before` is the table as it was loaded.
    pub async fn save(&mut self, table: &Table, before: Option<&Table>) -> Result<()> {
        let (id, info) = (table.id(), table.info());
        let sql = "INSERT INTO games (id, guild, channel, parent, status, name, joinable, rematch_of, waiting_since,
                                      wake_at, thinking, updated_at, state, homeless)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)
            ON CONFLICT (id) DO UPDATE SET guild = ?2, channel = ?3, parent = ?4, status = ?5, name = ?6,
                joinable = ?7, waiting_since = ?9, wake_at = ?10, thinking = ?11, updated_at = ?12, state = ?13,
                homeless = ?14";
        query(sql)
            .bind(id)
            .bind(info.home.guild)
            .bind(info.home.channel)
            .bind(info.home.parent)
            .bind(info.status.id())
            .bind(&info.name)
            .bind(info.status == Status::Lobby || info.vacancy().is_some())
            .bind(info.rematch_of)
            .bind(info.since)
            .bind(table.wake_at())
            .bind(table.thinker().is_some())
            .bind(table.world().now)
            .bind(serde_json::to_string(table.state())?)
            .bind(info.homeless)
            .execute(&mut *self.0)
            .await?;

        let (first, moves) = table.new_moves();
        if before.is_some_and(|before| first < before.new_moves().0) {
            let cut = query("DELETE FROM moves WHERE game = ? AND number >= ?").bind(id).bind(first as i64);
            cut.execute(&mut *self.0).await?;
        }
        if !moves.is_empty() {
            let insert = query("INSERT INTO moves SELECT ?, ? + key, value FROM json_each(?)").bind(id);
            insert.bind(first as i64).bind(serde_json::to_string(moves)?).execute(&mut *self.0).await?;
        }

        if before.map(named).as_ref() != Some(&named(table)) {
            query("DELETE FROM players WHERE game = ?").bind(id).execute(&mut *self.0).await?;
            for (user, seated) in named(table) {
                let insert = query("INSERT OR IGNORE INTO players VALUES (?, ?, ?)").bind(id).bind(user).bind(seated);
                insert.execute(&mut *self.0).await?;
            }
        }
        Ok(())
    }

    /// Sets a failing game's timers and computers aside until that time, so that it holds up no other.
    pub async fn postpone(&mut self, id: GameId, until: Time) -> Result<()> {
        let update = query("UPDATE games SET wake_at = ?, thinking = 0 WHERE id = ?").bind(until).bind(id);
        update.execute(&mut *self.0).await?;
        Ok(())
    }
}

/// Everyone whom the state names, those who are seated first.
fn named(table: &Table) -> Vec<(UserId, bool)> {
    let info = table.info();
    let gone = info.former.iter().map(|former| former.user).chain(info.founder);
    info.users(info.seats()).map(|user| (user, true)).chain(gone.map(|user| (user, false))).collect()
}
