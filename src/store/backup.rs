//! A consistent copy of the file, made while it is in use.

use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{Context, Result, bail};
use sqlx::sqlite::SqliteConnectOptions;

use super::files::{beside, create_private};
use super::open::connect;
use super::{Error, Store};

const TAKEN: &str = "it exists already; choose another name";

/// Gives a file a name that no other has, even if another program wants that name in the same instant.
fn publish(file: &Path, name: &Path) -> io::Result<()> {
    match std::fs::hard_link(file, name) {
        // Some file systems have no links.
        Err(error) if error.kind() != ErrorKind::AlreadyExists => {
            std::fs::File::create_new(name)?;
            std::fs::rename(file, name)
        }
        linked => linked,
    }
}

/// Puts a file's new name on disk, before older backups are deleted on the strength of it.
async fn sync_name(path: &Path) -> io::Result<()> {
    match std::path::absolute(path)?.parent() {
        Some(folder) if cfg!(unix) => tokio::fs::File::open(folder).await?.sync_all().await,
        _ => Ok(()),
    }
}

impl Store {
    /// The copy appears under its name only once it is whole and on disk. Until then it is `NAME.RANDOM.partial`.
    pub async fn backup(&self, target: &Path) -> Result<()> {
        let partial = beside(target, &format!(".{:08x}.partial", rand::random::<u32>()));
        let result = self.copy(&partial, target).await;
        // There may be nothing to remove.
        let _ = std::fs::remove_file(&partial);
        result.with_context(|| format!("cannot write the backup {}", target.display()))
    }

    async fn copy(&self, partial: &Path, target: &Path) -> Result<()> {
        if target.exists() {
            bail!(TAKEN);
        }
        let file = create_private(partial)?;
        let name = std::path::absolute(partial)?.to_str().context("its name is not valid Unicode")?.to_owned();
        // A connection of its own, so that a long copy keeps no player waiting.
        let source = SqliteConnectOptions::new().filename(self.readers.connect_options().get_filename());
        let pool = connect(source.read_only(true), 1).await?;
        // Unchecked: it has no columns, and names no table.
        let copied = sqlx::query("VACUUM INTO ?").bind(name).execute(&pool).await;
        pool.close().await;
        copied.map_err(Error::from)?;
        tokio::fs::File::from_std(file).sync_all().await?;
        match publish(partial, target) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => bail!(TAKEN),
            published => published?,
        }
        Ok(sync_name(target).await?)
    }
}
