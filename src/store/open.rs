//! Opening, locking, migrating, checking and copying the file.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use sqlx::SqlitePool;
use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};

use super::Store;

static MIGRATOR: Migrator = sqlx::migrate!();

const READERS: u32 = 3;
/// A connection's own cache, in KiB when negative. Each commit empties the readers', so the system's does the work.
const CACHE_SIZE: &str = "-512";
/// The write-ahead log grows while a backup is made, and is then cut back to this many bytes.
const LOG_SIZE: &str = "16777216";
/// How long to wait for another program's lock before telling the player that the move was not made.
const BUSY_TIMEOUT: Duration = Duration::from_secs(3);
const QUEUE_TIMEOUT: Duration = Duration::from_secs(10);

const ANOTHER_PLACE: &str = "set CONTAINER_DATABASE to a file in a folder that exists and that the bot may write in";

/// Proof that no other bot uses this database. The system releases it however the process ends.
pub struct Lock {
    _file: File,
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Opens a file for writing, making it readable by its owner alone: it will hold every card and sealed bid.
fn create_private(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}

/// Puts a file's new name on disk, before older backups are deleted on the strength of it.
async fn sync_name(path: &Path) -> std::io::Result<()> {
    match std::path::absolute(path)?.parent() {
        Some(folder) if cfg!(unix) => tokio::fs::File::open(folder).await?.sync_all().await,
        _ => Ok(()),
    }
}

impl Lock {
    fn take(path: &Path) -> Result<Lock> {
        create_private(path).map_err(|error| anyhow!("it cannot be written: {error}; {ANOTHER_PLACE}"))?;
        // Resolved, so that two spellings of one path share a lock.
        let file = create_private(&beside(&path.canonicalize()?, ".lock"));
        let file = file.map_err(|error| anyhow!("its lock cannot be made: {error}; {ANOTHER_PLACE}"))?;
        match file.try_lock() {
            Ok(()) => Ok(Lock { _file: file }),
            Err(TryLockError::WouldBlock) => bail!("another bot is already running on it; stop that one first"),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

async fn connect(options: SqliteConnectOptions, connections: u32) -> Result<SqlitePool> {
    let pool = SqlitePoolOptions::new().max_connections(connections).acquire_timeout(QUEUE_TIMEOUT);
    let pool = pool.test_before_acquire(false).idle_timeout(None).max_lifetime(None);
    pool.connect_with(options.busy_timeout(BUSY_TIMEOUT)).await.map_err(|error| anyhow!("{error}"))
}

/// The latest migration in the file, if it has had any.
async fn schema_version(pool: &SqlitePool) -> Result<Option<i64>> {
    let tables = sqlx::query_scalar::<_, String>("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let tables = tables.fetch_all(pool).await.map_err(|error| anyhow!("{error}"))?;
    if !tables.iter().any(|name| name == "_sqlx_migrations") {
        ensure!(tables.is_empty(), "it belongs to some other program");
        return Ok(None);
    }
    let version: Option<i64> = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(pool).await?;
    ensure!(version <= latest_version(), "it was written by a newer release of container-bot; upgrade this one");
    Ok(version)
}

fn latest_version() -> Option<i64> {
    MIGRATOR.iter().map(|migration| migration.version).max()
}

impl Store {
    /// For the bot: creates and migrates the file as needed.
    pub async fn open(path: &Path) -> Result<(Store, Lock)> {
        let open = async {
            let lock = Lock::take(path)?;
            let options = SqliteConnectOptions::new().filename(path).pragma("cache_size", CACHE_SIZE);
            let readers = connect(options.clone().pragma("query_only", "ON"), READERS).await?;
            schema_version(&readers).await?;
            // FULL syncs the log at each commit, so that an acknowledged move survives a power cut.
            let durable = options.journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
            let writer =
                connect(durable.pragma("secure_delete", "ON").pragma("journal_size_limit", LOG_SIZE), 1).await?;
            MIGRATOR.run(&writer).await.map_err(|error| anyhow!("{error}"))?;
            anyhow::Ok((Store { readers, writer }, lock))
        };
        open.await.with_context(|| format!("cannot use the database {}", path.display()))
    }

    /// For the operator's tools: reads a file that a bot may be using, and changes nothing.
    pub async fn inspect(path: &Path) -> Result<Store> {
        let open = async {
            ensure!(path.exists(), "there is no such file; set CONTAINER_DATABASE to the one that the bot uses");
            let readers = connect(SqliteConnectOptions::new().filename(path).read_only(true), 1).await?;
            ensure!(schema_version(&readers).await?.is_some(), "it is empty; `container-bot run` sets it up");
            Ok(Store { writer: readers.clone(), readers })
        };
        open.await.with_context(|| format!("cannot read the database {}", path.display()))
    }

    /// SQLite's own complaints about the file.
    pub async fn damage(&self) -> Result<Vec<String>> {
        let query = "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'
                     UNION ALL SELECT 'a row of ' || \"table\" || ' belongs to no game' FROM pragma_foreign_key_check";
        Ok(sqlx::query_scalar(query).fetch_all(&self.readers).await?)
    }

    /// Writes a consistent copy. It appears under its name only once it is whole and on disk.
    pub async fn backup(&self, target: &Path) -> Result<()> {
        let partial = beside(target, ".partial");
        let copy = async {
            ensure!(!target.exists(), "it exists already; choose another name");
            let file = create_private(&partial)?;
            file.set_len(0)?;
            let name = std::path::absolute(&partial)?.to_str().context("its name is not valid Unicode")?.to_owned();
            // A connection of its own, so that a long copy keeps no player waiting.
            let source = SqliteConnectOptions::new().filename(self.readers.connect_options().get_filename());
            let pool = connect(source.read_only(true), 1).await?;
            sqlx::query("VACUUM INTO ?").bind(name).execute(&pool).await.map_err(|error| anyhow!("{error}"))?;
            pool.close().await;
            tokio::fs::File::from_std(file).sync_all().await?;
            std::fs::rename(&partial, target)?;
            Ok(sync_name(target).await?)
        };
        let result = copy.await.with_context(|| format!("cannot write the backup {}", target.display()));
        if result.is_err() {
            // There may be nothing to remove.
            let _ = std::fs::remove_file(&partial);
        }
        result
    }
}
