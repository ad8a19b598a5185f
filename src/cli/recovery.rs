//! `restore` and `start-afresh`. Both need the bot stopped, and neither deletes anything.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

use super::Settings;
use crate::store::Store;

pub async fn restore(settings: &Settings, file: &Path, out: &mut impl Write) -> Result<()> {
    let database = settings.database();
    let replaced =
        Store::restore(file, database).await.with_context(|| format!("cannot restore {}", file.display()))?;
    writeln!(out, "restored {} to {}", file.display(), database.display())?;
    if let Some(folder) = replaced {
        writeln!(out, "what was there is in {}; it holds secrets, so delete it once all is well", folder.display())?;
    }
    Ok(writeln!(out, "start the bot: it repeats the erasures since the backup, and tells every table")?)
}

pub async fn start_afresh(settings: &Settings, out: &mut impl Write) -> Result<()> {
    let database = settings.database();
    Store::start_afresh(database).await.with_context(|| format!("cannot begin afresh in {}", database.display()))?;
    Ok(writeln!(out, "made an empty database in {}; backups of the lost games are kept", database.display())?)
}
