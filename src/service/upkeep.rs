//! Hourly chores: sweeping out what has expired, and scheduled backups.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::{Error, Service};
use crate::table::{HOUR, Time};

/// In UTC. Only files named like this are ever deleted.
const BACKUP_NAME: &str = "container-%Y%m%d-%H%M%S.db";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backups {
    pub directory: PathBuf,
    pub every_hours: u32,
    pub keep: usize,
}

/// The backups in a directory with their times, oldest first. What a backup that was cut short left is deleted.
fn existing(directory: &Path) -> Result<Vec<(Time, PathBuf)>> {
    let mut found = Vec::new();
    let time = |name: &str| DateTime::strptime(BACKUP_NAME, name).ok();
    for entry in std::fs::read_dir(directory)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if let Some(wall) = time(&name) {
            found.push((TimeZone::UTC.to_timestamp(wall)?.as_second(), entry.path()));
        } else if name.ends_with(".partial") && name.split_inclusive(".db").next().and_then(time).is_some() {
            std::fs::remove_file(entry.path())?;
        }
    }
    found.sort();
    Ok(found)
}

impl Service {
    /// Never returns.
    pub async fn do_chores(&self, backups: Option<Backups>) {
        loop {
            // A server that has taken the bot back is noticed on connecting, and must be before it is swept.
            self.until_online(true).await;
            let now = self.clock.now();
            if let Err(error) = self.sweep().await {
                self.failed("sweeping the database", &error);
            }
            if let Some(backups) = &backups
                && let Err(error) = self.back_up(backups, now).await
            {
                self.failed("making a backup", &Error::Internal(format!("{error:#}")));
            }
            self.clock.sleep_until(now + HOUR).await;
        }
    }

    async fn sweep(&self) -> Result<(), Error> {
        let mut work = self.begin().await?;
        work.tx.sweep(work.now).await?;
        work.commit().await?;
        self.outbox_changed.notify_one();
        Ok(())
    }

    /// The schedule is read from the files' names, so restarts neither skip nor repeat a backup.
    async fn back_up(&self, backups: &Backups, now: Time) -> Result<()> {
        let directory = &backups.directory;
        std::fs::create_dir_all(directory).with_context(|| format!("cannot create {}", directory.display()))?;
        let mut old = existing(directory)?;
        // One dated by a clock that was wrong must not hold up the backups until then.
        old.retain(|&(made, _)| made <= now);
        if old.last().is_some_and(|(made, _)| now < made + Time::from(backups.every_hours) * HOUR) {
            return Ok(());
        }
        let file = directory.join(Timestamp::from_second(now)?.strftime(BACKUP_NAME).to_string());
        self.store.backup(&file).await?;
        tracing::info!(file = %file.display(), "made a backup");
        old.iter().rev().skip(backups.keep.saturating_sub(1)).try_for_each(|(_, file)| Ok(std::fs::remove_file(file)?))
    }
}
