//! The folder of scheduled backups: when the next is due, and which of the old ones it replaces.

use std::collections::{HashMap, HashSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use sqlx::sqlite::{SqliteConnectOptions, SqliteConnection};
use sqlx::{Connection, query, query_scalar};

use super::files::create_private_folder;
use super::open::is_damage;
use super::{Error, Store};
use crate::table::{GameId, GuildId, HOUR, Time};

/// In UTC. Only files named like this are ever deleted.
const BACKUP_NAME: &str = "container-%Y%m%d-%H%M%S.db";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backups {
    pub directory: PathBuf,
    pub every_hours: u32,
    pub keep: usize,
}

/// What would be lost with a backup.
struct Contents {
    games: HashMap<GameId, GuildId>,
    /// Servers that have removed the bot, whose games are meant to go.
    departed: HashSet<GuildId>,
}

fn time_in(name: &str) -> Option<Time> {
    Some(TimeZone::UTC.to_timestamp(DateTime::strptime(BACKUP_NAME, name).ok()?).ok()?.as_second())
}

/// Whichever release wrote it, and without making a file beside it.
async fn open(backup: &Path) -> sqlx::Result<SqliteConnection> {
    SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(backup).read_only(true).immutable(true)).await
}

/// `None` if it is blank, cut short or no database.
async fn count_games(backup: &Path) -> Option<i64> {
    query_scalar!("SELECT count(*) FROM games").fetch_one(&mut open(backup).await.ok()?).await.ok()
}

/// Reads every page. `None` for a damaged file, and an error for one that may be sound but cannot be read.
async fn examine(backup: &Path) -> sqlx::Result<Option<Contents>> {
    let read = async {
        let mut file = open(backup).await?;
        // Unchecked: a PRAGMA's columns have no types.
        let check = "SELECT integrity_check = 'ok' AND EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'games')
                     FROM pragma_integrity_check";
        if !query_scalar::<_, bool>(check).fetch_one(&mut file).await? {
            return Ok(None);
        }
        let games =
            query!(r#"SELECT id AS "id!: GameId", guild AS "guild: GuildId" FROM games WHERE json_valid(state)"#);
        let games = games.map(|row| (row.id, row.guild)).fetch_all(&mut file).await?;
        let departed = query_scalar!(r#"SELECT guild AS "guild!: GuildId" FROM departures"#);
        let departed = departed.fetch_all(&mut file).await?;
        Ok(Some(Contents { games: HashMap::from_iter(games), departed: HashSet::from_iter(departed) }))
    };
    read.await.or_else(|error| if is_damage(&error) { Ok(None) } else { Err(error) })
}

impl Backups {
    /// How long a copy stays while the bot runs, rounded up.
    pub fn days_kept(&self) -> u64 {
        u64::from(self.every_hours).saturating_mul(self.keep as u64).div_ceil(24)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        match std::fs::read_dir(&self.directory) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            entries => entries?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect(),
        }
    }

    /// With their times, newest first.
    pub(super) fn list(&self) -> io::Result<Vec<(Time, PathBuf)>> {
        let dated = |name: String| Some((time_in(&name)?, self.directory.join(name)));
        let mut found = Vec::from_iter(self.names()?.into_iter().filter_map(dated));
        found.sort_by(|a, b| b.cmp(a));
        Ok(found)
    }

    /// The newest that is sound and holds a game, or else the newest that is sound.
    pub(super) async fn best(&self) -> Option<PathBuf> {
        let mut empty = None;
        for (_, file) in self.list().ok()? {
            match examine(&file).await {
                Ok(Some(contents)) if !contents.games.is_empty() => return Some(file),
                Ok(Some(_)) => empty = empty.or(Some(file)),
                _ => {}
            }
        }
        empty
    }

    /// The schedule is read from the files' names, so restarts neither skip nor repeat a backup.
    pub async fn make_if_due(&self, store: &Store, now: Time) -> Result<()> {
        let directory = &self.directory;
        create_private_folder(directory).with_context(|| format!("cannot create {}", directory.display()))?;
        self.remove_partial()?;
        let mut old = self.list()?;
        // One dated by a clock that was wrong must not hold up the backups until then.
        old.retain(|&(made, _)| made <= now);
        for (_, file) in old.iter().take_while(|(made, _)| now < made + Time::from(self.every_hours) * HOUR) {
            if count_games(file).await.is_some() {
                return Ok(());
            }
        }
        let file = directory.join(Timestamp::from_second(now)?.strftime(BACKUP_NAME).to_string());
        store.backup(&file).await?;
        let Some(new) = examine(&file).await.map_err(Error::from)? else {
            std::fs::remove_file(&file)?;
            bail!("the database is damaged, so its copy is not kept; restore a backup");
        };
        tracing::info!(file = %file.display(), "made a backup");
        self.rotate(new, old.into_iter().map(|(_, file)| file).collect()).await
    }

    /// What a backup that was cut short left.
    fn remove_partial(&self) -> io::Result<()> {
        let is_partial = |name: &&String| {
            name.ends_with(".partial") && name.split_inclusive(".db").next().and_then(time_in).is_some()
        };
        self.names()?.iter().filter(is_partial).try_for_each(|name| std::fs::remove_file(self.directory.join(name)))
    }

    /// A backup goes only behind `keep` sound ones, and only if the new one has all its games. `old` is newest first.
    async fn rotate(&self, mut new: Contents, old: Vec<PathBuf>) -> Result<()> {
        let mut sound = 1;
        for file in old {
            let contents = match examine(&file).await {
                Ok(contents) => contents,
                Err(error) => {
                    tracing::warn!(file = %file.display(), %error, "a backup cannot be read, and is kept");
                    continue;
                }
            };
            let is_surplus = sound >= self.keep;
            let mut lost = 0;
            if let Some(Contents { games, departed }) = contents {
                sound += 1;
                new.departed.extend(departed);
                let is_lost = |(id, guild): &(&GameId, &GuildId)| {
                    new.games.get(id) != Some(guild) && !new.departed.contains(guild)
                };
                lost = games.iter().filter(is_lost).count();
            }
            match (is_surplus, lost) {
                (false, _) => {}
                (true, 0) => std::fs::remove_file(file)?,
                (true, games) => tracing::warn!(
                    file = %file.display(),
                    games,
                    "an old backup is kept, since it has games that the database lacks; restore it or delete it"
                ),
            }
        }
        Ok(())
    }
}
