//! Settings from a TOML file, overridden by the environment.

use std::net::SocketAddr;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;

use super::logging::{LogFormat, LogLevel};
use super::text_file;
use crate::service::{Backups, Limits};

const DEFAULT_DATABASE: &str = "container.db";
const BACKUP_EVERY_HOURS: u32 = 24;
const BACKUPS_KEPT: usize = 7;

/// Not `Debug`, so that the token cannot slip into a log.
#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Settings {
    pub token: Option<String>,
    pub database: Option<PathBuf>,
    pub discord_api: Option<String>,
    pub commands_per_second: Option<u32>,
    pub games_per_person: Option<NonZeroU32>,
    pub games_per_server: Option<NonZeroU32>,
    pub thinkers: Option<NonZeroUsize>,
    pub log: LogLevel,
    pub log_format: LogFormat,
    pub monitor: Option<SocketAddr>,
    pub backup_directory: Option<PathBuf>,
    pub backup_every_hours: Option<NonZeroU32>,
    pub backups_kept: Option<NonZeroUsize>,
}

/// Without the spaces and quotes that come along when a value is pasted.
fn unquoted(value: &str) -> &str {
    value.trim_matches(|c: char| c.is_whitespace() || "\"'`“”‘’\u{feff}".contains(c))
}

/// An empty variable counts as unset.
fn variable(name: &str) -> Result<Option<String>> {
    let Some(value) = std::env::var_os(name) else { return Ok(None) };
    let value = value.into_string().map_err(|_| anyhow!("{name} is not valid Unicode"))?;
    Ok(Some(unquoted(&value).to_owned()).filter(|value| !value.is_empty()))
}

/// A variable that takes the same values as its key in the file, in any letter case.
fn keyword<T: serde::de::DeserializeOwned>(name: &str) -> Result<Option<T>> {
    let read = |value: String| serde_json::from_value(value.to_lowercase().into()).with_context(|| name.to_owned());
    variable(name)?.map(read).transpose()
}

impl Settings {
    pub fn load(file: Option<&Path>) -> Result<Settings> {
        let read = |path: &Path| {
            Settings::read(path).with_context(|| format!("cannot use the config file {}", path.display()))
        };
        let mut settings = file.map(read).transpose()?.unwrap_or_default();
        settings.token = variable("DISCORD_TOKEN")?.or(settings.token);
        settings.database = variable("CONTAINER_DATABASE")?.map(PathBuf::from).or(settings.database);
        settings.discord_api = variable("CONTAINER_DISCORD_API")?.or(settings.discord_api).map(base_url).transpose()?;
        settings.log = keyword("CONTAINER_LOG")?.unwrap_or(settings.log);
        settings.log_format = keyword("CONTAINER_LOG_FORMAT")?.unwrap_or(settings.log_format);
        if let Some(limit) = variable("CONTAINER_COMMANDS_PER_SECOND")? {
            let hint =
                || anyhow!("CONTAINER_COMMANDS_PER_SECOND is {limit:?}; it must be a whole number, or 0 for no limit");
            settings.commands_per_second = Some(limit.parse().map_err(|_| hint())?);
        }
        Ok(settings)
    }

    fn read(path: &Path) -> Result<Settings> {
        let text = text_file::read(path)?;
        // toml's own report quotes the line, which may be the token's.
        toml::from_str(&text).map_err(|error| {
            let line =
                error.span().and_then(|span| text.get(..span.start)).map_or(0, |before| before.matches('\n').count())
                    + 1;
            anyhow!("line {line}: {}", error.message())
        })
    }

    /// As it is pasted: perhaps in quotes, or with `Bot ` in front.
    pub fn token(&self) -> Result<String> {
        let pasted = unquoted(self.token.as_deref().unwrap_or_default());
        let prefixed = pasted.split_once(char::is_whitespace).filter(|(prefix, _)| prefix.eq_ignore_ascii_case("bot"));
        let token = prefixed.map_or(pasted, |(_, token)| unquoted(token));
        ensure!(
            !token.is_empty(),
            "no token: set DISCORD_TOKEN, or try the bot without one with `container-bot practice`"
        );
        ensure!(
            token.bytes().all(|byte| byte.is_ascii_graphic()),
            "the token holds spaces or other stray characters; copy it again"
        );
        Ok(token.to_owned())
    }

    pub fn database(&self) -> &Path {
        self.database.as_deref().unwrap_or(Path::new(DEFAULT_DATABASE))
    }

    pub fn limits(&self) -> Limits {
        let default = Limits::default();
        Limits {
            commands_per_second: self.commands_per_second.unwrap_or(default.commands_per_second),
            games_per_person: self.games_per_person.map_or(default.games_per_person, NonZeroU32::get),
            games_per_server: self.games_per_server.map_or(default.games_per_server, NonZeroU32::get),
            thinkers: self.thinkers.map_or(default.thinkers, |count| count.get().min(u16::MAX.into())),
        }
    }

    pub fn backups(&self) -> Option<Backups> {
        Some(Backups {
            directory: self.backup_directory.clone()?,
            every_hours: self.backup_every_hours.map_or(BACKUP_EVERY_HOURS, NonZeroU32::get),
            keep: self.backups_kept.map_or(BACKUPS_KEPT, NonZeroUsize::get),
        })
    }
}

/// The URL that `/api/v10` is added to.
fn base_url(given: String) -> Result<String> {
    let url = reqwest::Url::parse(unquoted(&given)).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.context("CONTAINER_DISCORD_API, or discord_api, must be a URL such as http://127.0.0.1:3000")?;
    Ok(url.as_str().trim_end_matches('/').trim_end_matches("/api/v10").to_owned())
}
