//! Who has been erased, in a form that names nobody, and the lists that carry that past a restore.

use std::collections::HashSet;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use sqlx::{SqliteExecutor, query, query_as, query_scalar};

use super::files::create_private;
use super::{Result, Store, Tx};
use crate::table::{EventId, GameId, Member, Time, UserId};

const HEADING: &str = "# container-bot erases these people again after a restore. Leave this file where it is.\n";
/// A SHA-256, in hexadecimal.
const DIGEST_LENGTH: usize = 64;

/// It can be checked against an id that is already known, and gives away no other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Erasure {
    /// The tap that asked for it. It tells two erasures of one person apart.
    event: EventId,
    digest: String,
}

impl Erasure {
    pub fn new(event: EventId, user: UserId) -> Erasure {
        let digest = Sha256::digest(format!("{event} {user}"));
        Erasure { event, digest: digest.iter().map(|byte| format!("{byte:02x}")).collect() }
    }

    pub fn is_of(&self, user: UserId) -> bool {
        *self == Erasure::new(self.event, user)
    }

    fn read(line: &str) -> Option<Erasure> {
        let (event, digest) = line.trim().split_once(' ').filter(|(_, digest)| digest.len() == DIGEST_LENGTH)?;
        Some(Erasure { event: EventId(event.parse().ok()?), digest: digest.to_owned() })
    }
}

/// A text file with one erasure to a line. It only grows.
pub struct ErasureList(pub(super) PathBuf);

impl ErasureList {
    /// Its name does not start with the database's, so that moving every `container.db*` away leaves it.
    pub fn beside(database: &Path) -> ErasureList {
        let [database, ..] = Store::files(database);
        let name = database.file_name().unwrap_or_default().to_string_lossy();
        ErasureList(database.with_file_name(format!("erased-from-{name}.txt")))
    }

    /// It travels with the backups, for when the database's whole disk is lost.
    pub fn among_backups(folder: &Path) -> ErasureList {
        ErasureList(folder.join("erased.txt"))
    }

    fn explain(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot use {}: {error}", self.0.display()))
    }

    pub fn read(&self) -> io::Result<HashSet<Erasure>> {
        match std::fs::read(&self.0) {
            Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).lines().filter_map(Erasure::read).collect()),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(HashSet::new()),
            Err(error) => Err(self.explain(error)),
        }
    }

    /// Makes the file if there is none. Those that it lacked are on disk when this returns.
    pub fn add(&self, erasures: &HashSet<Erasure>) -> io::Result<()> {
        let listed = self.read()?;
        let mut text = String::from(if self.0.exists() { "" } else { HEADING });
        // Each starts its own line, in case a full disk cut the one before short.
        text.extend(erasures.difference(&listed).map(|it| format!("\n{} {}", it.event, it.digest)));
        if text.is_empty() {
            return Ok(());
        }
        let append = || {
            let mut file = create_private(&self.0)?;
            file.write_all(text.as_bytes())?;
            file.sync_all()
        };
        append().map_err(|error| self.explain(error))
    }
}

pub(super) async fn erasures(db: impl SqliteExecutor<'_>) -> Result<HashSet<Erasure>> {
    let select = query_as!(Erasure, r#"SELECT event AS "event!: EventId", digest FROM erasures"#);
    Ok(HashSet::from_iter(select.fetch_all(db).await?))
}

impl Store {
    /// Those that this database has had.
    pub async fn erasures(&self) -> Result<HashSet<Erasure>> {
        erasures(&self.readers).await
    }

    pub fn erasure_list(&self) -> ErasureList {
        ErasureList::beside(self.readers.connect_options().get_filename())
    }

    /// Everyone of whom anything is stored, with a name of theirs if one is.
    pub async fn everyone(&self) -> Result<Vec<(UserId, Option<String>)>> {
        let select = query!(
            r#"SELECT known.user AS "user!: UserId",
                (SELECT max(name) FROM members WHERE members.user = known.user) AS "name?: String"
            FROM (SELECT user FROM people UNION SELECT user FROM players UNION SELECT user FROM members
                UNION SELECT user FROM results UNION SELECT user FROM ratings UNION SELECT user FROM entrants
                UNION SELECT user FROM league_seats UNION SELECT user FROM queue UNION SELECT user FROM opening_seats
                UNION SELECT organiser FROM leagues) AS known
            WHERE known.user IS NOT NULL"#
        );
        Ok(select.map(|row| (row.user, row.name)).fetch_all(&self.readers).await?)
    }

    /// Whether a letter that may name an erased person is still on its way.
    pub async fn has_expiring_letters(&self) -> Result<bool> {
        let select =
            query_scalar!(r#"SELECT EXISTS (SELECT 1 FROM outbox WHERE expires_at IS NOT NULL) AS "found!: bool""#);
        Ok(select.fetch_one(&self.readers).await?)
    }
}

impl Tx {
    /// Gives a last time to every letter that may name the person: those of their games, and of the others those that
    /// go where they play or that hold their id or a name of theirs. Backslashes only escape, so they are ignored.
    pub async fn expire_letters(&mut self, person: &Member, at: Time) -> Result<()> {
        let update = query!(
            r#"UPDATE outbox SET expires_at = ?3 WHERE expires_at IS NULL AND (
                game IN (SELECT game FROM players WHERE user = ?1)
                OR instr(letter, ?1)
                OR game IS NULL AND (
                    target IN (SELECT channel FROM leagues LEFT JOIN entrants ON league = id WHERE ?1 IN (user, organiser))
                    OR target IN (SELECT channel FROM games WHERE guild IN (SELECT guild FROM members WHERE user = ?1))
                    OR EXISTS (SELECT 1 FROM (SELECT name FROM members WHERE user = ?1 UNION SELECT ?2)
                        WHERE name != '' AND instr(replace(letter, '\', ''), replace(name, '\', '')))))"#,
            person.user,
            person.name,
            at
        );
        update.execute(&mut *self.0).await?;
        Ok(())
    }

    /// Drops those whose time has come, and those that are stuck, as they could be for weeks. Returns their games.
    pub async fn drop_expired_letters(&mut self, now: Time) -> Result<HashSet<GameId>> {
        let delete = query_scalar!(
            r#"DELETE FROM outbox WHERE expires_at IS NOT NULL AND (expires_at <= ?
                OR NOT is_dm AND (SELECT cut_off FROM games WHERE id = game)
                OR (is_dm, target) IN (SELECT is_dm, target FROM outbox WHERE attempts > 0))
            RETURNING game AS "game?: GameId""#,
            now
        );
        let unheard = delete.fetch_all(&mut *self.0).await?;
        self.release_headless_lanes().await?;
        Ok(unheard.into_iter().flatten().collect())
    }

    pub async fn note_erasure(&mut self, erasure: &Erasure) -> Result<()> {
        let insert = query!("INSERT OR REPLACE INTO erasures VALUES (?, ?)", erasure.event, erasure.digest);
        insert.execute(&mut *self.0).await?;
        Ok(())
    }
}
