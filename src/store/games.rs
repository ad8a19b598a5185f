//! Loading, saving and finding games.

use container_rules::Version;
use serde::Serialize;
use serde_json::Value;
use sqlx::{SqliteExecutor, query, query_as, query_scalar};

use super::shapes::{MoveRow, read_state, write_state};
use super::{Error, Result, Store, Tx, from_json};
use crate::table::{Calendar, ChannelId, GameId, GuildId, Happening, Home, LeagueId, Status, Table, Time, UserId};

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
    Housed {
        channel: ChannelId,
        cut_off: bool,
    },
    /// The same, for a channel and its threads.
    Under {
        guild: GuildId,
        channel: ChannelId,
        cut_off: bool,
    },
    /// A person's lobbies and running games, and those that have ended since that time.
    Active(UserId, Time),
    /// A person's latest games that are over.
    Ended(UserId),
    /// Every game that names a person.
    Naming(UserId),
    /// A server's lobbies and running games that have, or have not, lost their home.
    Server {
        guild: GuildId,
        cut_off: bool,
    },
    League(LeagueId),
}

/// A kind of a server's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// With a free seat.
    Open,
    /// Lobbies and running games.
    Active,
    Running,
    Finished,
}

/// Enough of a game to tell whether someone may see it or has named it, without replaying it.
#[derive(Clone, Debug)]
pub struct Brief {
    pub id: GameId,
    pub name: String,
    pub home: Home,
}

/// One query, so that the state, the moves and the preferences come from one moment.
async fn load(db: impl SqliteExecutor<'_>, id: GameId, now: Time) -> Result<Option<Table>> {
    let sql = "SELECT state,
        (SELECT '[' || coalesce(group_concat(entry), '') || ']'
            FROM (SELECT entry FROM moves WHERE game = games.id ORDER BY number)),
        (SELECT json_group_array(json_array(user, json(preferences)))
            FROM players JOIN people USING (user) WHERE game = games.id),
        (SELECT json_group_array(json_object('from', since, 'until', until))
            FROM downtime WHERE until > waiting_since AND status IN ('lobby', 'running'))
        FROM games WHERE id = ?";
    let row: Option<(String, String, String, String)> = query_as(sql).bind(id).fetch_optional(db).await?;
    let restore = |(state, log, people, downtime): (String, String, String, String)| -> Result<Table, String> {
        let people: Vec<(i64, _)> = from_json("its players", &people).map_err(|error| error.to_string())?;
        let people = people.into_iter().map(|(user, person)| (UserId(user.cast_unsigned()), person)).collect();
        let downtime = from_json("its clock", &downtime).map_err(|error| error.to_string())?;
        let rows = serde_json::from_str::<Vec<MoveRow>>(&log).ok();
        let log: Vec<_> =
            rows.and_then(|rows| rows.into_iter().map(MoveRow::entry).collect()).ok_or("its log cannot be read")?;
        let json: Value = serde_json::from_str(&state).unwrap_or_default();
        let number = json["rules"].as_u64().ok_or("its state cannot be read")?;
        let version = number.try_into().ok().and_then(Version::numbered);
        let version = version
            .ok_or(format!("it was played under version {number} of the rules, which this release does not know"))?;
        let state = read_state(&json, version, &log).ok_or("its state cannot be read")?;
        Table::restore(id, state, log, Calendar { now, people, downtime }).map_err(|error| error.to_string())
    };
    row.map(restore).transpose().map_err(|why| Error::Corrupt(format!("game {id} is corrupt: {why}")))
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
            Search::Housed { channel, cut_off } => {
                let sql = "SELECT id FROM games WHERE channel = ? AND cut_off = ? AND status IN ('lobby', 'running')";
                query_scalar(sql).bind(channel).bind(cut_off)
            }
            Search::Under { guild, channel, cut_off } => {
                let sql = "SELECT id FROM games WHERE guild = ? AND status IN ('lobby', 'running')
                           AND ? IN (channel, parent) AND cut_off = ?";
                query_scalar(sql).bind(guild).bind(channel).bind(cut_off)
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
            Search::Server { guild, cut_off } => {
                let sql = "SELECT id FROM games WHERE guild = ? AND status IN ('lobby', 'running') AND cut_off = ?";
                query_scalar(sql).bind(guild).bind(cut_off)
            }
            Search::League(league) => query_scalar("SELECT id FROM games WHERE league = ? ORDER BY id").bind(league),
        };
        Ok(ids.fetch_all(&self.readers).await?)
    }

    /// The latest to have changed first.
    pub async fn shelf(&self, guild: GuildId, shelf: Shelf) -> Result<Vec<Brief>> {
        let (statuses, open) = match shelf {
            Shelf::Open | Shelf::Active => ([Status::Lobby, Status::Running], shelf == Shelf::Open),
            Shelf::Running => ([Status::Running; 2], false),
            Shelf::Finished => ([Status::Finished; 2], false),
        };
        let sql = "SELECT id, name, channel, parent FROM games WHERE guild = ? AND status IN (?, ?) AND joinable >= ?
                   ORDER BY updated_at DESC, id DESC";
        let select = query_as(sql).bind(guild).bind(statuses[0].into_str()).bind(statuses[1].into_str()).bind(open);
        let brief = |(id, name, channel, parent)| Brief { id, name, home: Home { guild, channel, parent } };
        Ok(select.fetch_all(&self.readers).await?.into_iter().map(brief).collect())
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
}

impl Tx {
    pub async fn game(&mut self, id: GameId, now: Time) -> Result<Option<Table>> {
        load(&mut *self.0, id, now).await
    }

    pub async fn count_active(&mut self, user: UserId, guild: GuildId) -> Result<(u32, u32)> {
        count_active(&mut *self.0, user, guild).await
    }

    /// The rematch of this game that is under way, or any game that is in its `thread`.
    pub async fn rematch(&mut self, game: GameId, thread: Option<ChannelId>, now: Time) -> Result<Option<Table>> {
        let sql = "SELECT id FROM games WHERE (rematch_of = ? OR channel = ?) AND status IN ('lobby', 'running')";
        let select = query_scalar(sql).bind(game).bind(thread);
        let Some(id) = select.fetch_optional(&mut *self.0).await? else { return Ok(None) };
        self.game(id, now).await
    }

    /// An id that no game has ever had, so that an old button cannot reach a new game.
    pub async fn next_game_id(&mut self) -> Result<GameId> {
        let sql = "SELECT coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'games'), 0) + 1";
        Ok(query_scalar(sql).fetch_one(&mut *self.0).await?)
    }

    /// Writes the table's state and whatever is new in its log. `before` is the table as it was loaded.
    pub async fn save(&mut self, table: &Table, before: Option<&Table>) -> Result<()> {
        let id = table.id();
        let info = table.info();
        let sql = "INSERT INTO games (id, guild, channel, parent, status, name, joinable, rematch_of, waiting_since,
                                      updated_at, state, cut_off, league)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
            ON CONFLICT (id) DO UPDATE SET guild = ?2, channel = ?3, parent = ?4, status = ?5, name = ?6,
                joinable = ?7, waiting_since = ?9, updated_at = ?10, state = ?11, cut_off = ?12";
        query(sql)
            .bind(id)
            .bind(info.home.guild)
            .bind(info.home.channel)
            .bind(info.home.parent)
            .bind(info.status.into_str())
            .bind(&info.name)
            .bind(info.room() > 0 || !info.vacancies().is_empty())
            .bind(info.rematch_of)
            .bind(table.counts_from())
            .bind(table.calendar().now)
            .bind(write_state(table.state()).to_string())
            .bind(info.cut_off)
            .bind(info.league)
            .execute(&mut *self.0)
            .await?;

        let (first, moves) = table.new_moves();
        if before.is_some_and(|before| first < before.new_moves().0) {
            let cut = query("DELETE FROM moves WHERE game = ? AND number >= ?").bind(id).bind(first as i64);
            cut.execute(&mut *self.0).await?;
        }
        if !moves.is_empty() {
            let insert = query("INSERT INTO moves SELECT ?, ? + key, value FROM json_each(?)").bind(id);
            insert
                .bind(first as i64)
                .bind(serde_json::to_string(&Vec::from_iter(moves.iter().map(MoveRow::of))).unwrap_or_default())
                .execute(&mut *self.0)
                .await?;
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
}

/// Everyone whom the state names, with the value of `seated`. Each person's first entry counts.
fn named(table: &Table) -> Vec<(UserId, u8)> {
    let info = table.info();
    let roster = &table.state().roster;
    let earlier = roster.milestones.iter().filter_map(|milestone| match milestone.what {
        Happening::SeatChanged { user, .. } => user,
        Happening::TurnTakenBack => None,
    });
    let others = roster.former.iter().map(|former| former.user).chain(roster.founder).chain(earlier);
    let others = others.chain(info.invited.iter().chain(&roster.kicked).copied()).map(|user| (user, 0));
    info.users(info.seats()).map(|user| (user, 1)).chain(info.host.map(|host| (host, 2))).chain(others).collect()
}
