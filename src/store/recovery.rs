//! What a host does when the database is lost: putting a backup in its place, or beginning afresh.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use sqlx::sqlite::{SqliteConnectOptions, SqliteConnection};
use sqlx::{Connection, query_scalar};

use super::files::{beside, has_bytes, set_aside};
use super::{Backups, ErasureList, Lock, Store};

/// A database with no tables is no longer than this.
const ONE_PAGE: u64 = 4096;

/// Whether the bot would have to start from nothing.
async fn is_blank(database: &Path) -> bool {
    let has_no_tables = async {
        let options = SqliteConnectOptions::new().filename(database).read_only(true);
        let mut file = SqliteConnection::connect_with(&options).await?;
        let count = query_scalar!("SELECT count(*) FROM sqlite_schema").fetch_one(&mut file).await;
        file.close().await.and(count).map(|count| count == 0)
    };
    match database.metadata().map(|found| found.len()) {
        Err(error) => error.kind() == io::ErrorKind::NotFound,
        Ok(0) => true,
        Ok(..=ONE_PAGE) => has_no_tables.await.unwrap_or(false),
        Ok(_) => false,
    }
}

/// Something that only a database that has been in use leaves behind.
fn trace(database: &Path, backups: Option<&Backups>) -> Option<PathBuf> {
    let [file, log, _, lock] = Store::files(database);
    // A first start that was cut short leaves an empty lock too, but beside an empty file.
    let lock = Some(lock).filter(|lock| has_bytes(lock) || (lock.exists() && !file.exists()));
    let backup = backups.and_then(|backups| backups.list().ok()?.into_iter().next()).map(|(_, file)| file);
    backup.or(lock).or([log, ErasureList::beside(database).0].into_iter().find(|file| has_bytes(file)))
}

/// Files that root makes in the bot's folder would be closed to the bot, so they go to the folder's owner.
#[cfg(unix)]
fn hand_over(database: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, chown};
    const ROOT: u32 = 0;
    let files = Store::files(database);
    let Some(folder) = files[0].parent().map(Path::metadata).transpose()? else { return Ok(()) };
    for file in files.iter().chain([&ErasureList::beside(database).0]) {
        if folder.uid() != ROOT && file.metadata().is_ok_and(|found| found.uid() == ROOT) {
            chown(file, Some(folder.uid()), Some(folder.gid()))?;
        }
    }
    Ok(())
}

#[cfg(not(unix))]
fn hand_over(_: &Path) -> io::Result<()> {
    Ok(())
}

async fn open_backup(backup: &Path, database: &Path) -> Result<Store> {
    ensure!(backup.is_file(), "there is no such file; name one that the bot or `container-bot backup` wrote");
    ensure!(Store::files(backup) != Store::files(database), "it is the database itself; name a backup");
    ensure!(!is_blank(backup).await, "it is empty; choose another backup");
    let store = Store::inspect(backup).await?;
    ensure!(store.damage().await.is_ok_and(|found| found.is_empty()), "it is damaged; choose another backup");
    Ok(store)
}

impl Store {
    /// Puts a copy of the backup in the database's place, and returns the folder that has what was there. The next
    /// start finds that it is a backup, and does the rest.
    pub async fn restore(backup: &Path, database: &Path) -> Result<Option<PathBuf>> {
        let source = open_backup(backup, database).await?;
        let _lock = Lock::take(database).with_context(|| format!("cannot replace {}", database.display()))?;
        let [file, log, index, _] = Store::files(database);
        let lists = backup.parent().map(ErasureList::among_backups).into_iter().chain([ErasureList::beside(backup)]);
        for list in lists {
            ErasureList::beside(database).add(&list.read()?)?;
        }
        let incoming = beside(&file, &format!(".{:08x}.incoming", rand::random::<u32>()));
        source.backup(&incoming).await?;
        source.close().await;
        let replaced = set_aside(&[&file, &log, &index])?;
        std::fs::rename(incoming, &file)?;
        hand_over(database)?;
        Ok(replaced)
    }

    /// Makes an empty database where one was lost. Its games get numbers that no old button carries.
    pub async fn start_afresh(database: &Path) -> Result<()> {
        ensure!(is_blank(database).await, "it is not empty; to give up its games, move it away first");
        let lock = Lock::take(database)?;
        let [file, log, index, _] = Store::files(database);
        set_aside(&[&file, &log, &index])?;
        lock.note_swap()?;
        drop(lock);
        Store::open(database).await?.0.close().await;
        Ok(hand_over(database)?)
    }

    /// Fails, and says what to do, if the database is missing or empty where there has been one.
    pub async fn ensure_not_lost(database: &Path, backups: Option<&Backups>) -> Result<()> {
        let Some(trace) = trace(database, backups) else { return Ok(()) };
        if !is_blank(database).await {
            return Ok(());
        }
        let best = match backups {
            Some(backups) => backups.best().await,
            None => None,
        };
        bail!(
            "the database {} is missing or empty, but {} shows that there was one. If it is elsewhere, set \
             CONTAINER_DATABASE. To restore a backup, run `container-bot restore {}`. To begin afresh with no games, \
             run `container-bot start-afresh`",
            database.display(),
            trace.display(),
            best.unwrap_or("FILE".into()).display()
        )
    }
}
