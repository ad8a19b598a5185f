//! Keeps the world in a folder: `people.json`, and for each channel a folder with `channel.json` and its files.
//!
//! A file is written under another name and then renamed, so a kill at any moment leaves a whole version of it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serenity::model::id::{GuildId, UserId};

use super::model::{Channel, Guild, Unsaved, User, World};

const PEOPLE: &str = "people.json";
const CHANNELS: &str = "channels";
const CHANNEL: &str = "channel.json";

type People = (BTreeMap<UserId, User>, BTreeMap<GuildId, Guild>);

pub struct Folder {
    path: PathBuf,
    lock: File,
}

impl Folder {
    /// Takes the folder for this process, and loads what it holds into `world`.
    pub fn open(path: PathBuf, world: &mut World) -> io::Result<Self> {
        let explain =
            |error: io::Error| io::Error::new(error.kind(), format!("cannot use {}: {error}", path.display()));
        fs::create_dir_all(path.join(CHANNELS)).map_err(explain)?;
        let lock = File::create(path.join("lock")).map_err(explain)?;
        lock.try_lock().map_err(|_| explain(io::Error::other("another sandbox is running in it")))?;
        load(&path, world).map_err(explain)?;
        Ok(Self { path, lock })
    }

    /// Lets another sandbox open the folder, though a closing connection may still hold on to this one.
    pub fn release(&self) {
        let _ = self.lock.unlock();
    }

    pub fn save(&self, world: &World, unsaved: &Unsaved) -> io::Result<()> {
        if unsaved.people {
            replace(&self.path.join(PEOPLE), &serde_json::to_vec(&(&world.users, &world.guilds))?)?;
        }
        for id in &unsaved.channels {
            let folder = self.path.join(CHANNELS).join(id.to_string());
            match world.channels.get(id) {
                Some(channel) => save_channel(&folder, channel)?,
                None if folder.exists() => fs::remove_dir_all(folder)?,
                None => {}
            }
        }
        Ok(())
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_extension("new");
    fs::write(&draft, bytes)?;
    fs::rename(draft, path)
}

fn save_channel(folder: &Path, channel: &Channel) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut stale = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<BTreeSet<_>>>()?;
    for file in channel.messages.values().flat_map(|message| &message.attachments) {
        let path = folder.join(file.id.to_string());
        if !file.bytes.is_empty() && !stale.remove(&path) {
            replace(&path, &file.bytes)?;
        }
    }
    let path = folder.join(CHANNEL);
    replace(&path, &serde_json::to_vec(channel)?)?;
    stale.iter().filter(|old| **old != path && old.exists()).try_for_each(fs::remove_file)
}

fn read<T: serde::de::DeserializeOwned>(path: &Path) -> io::Result<Option<T>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        bytes => serde_json::from_slice(&bytes?).map(Some).map_err(|error| {
            io::Error::other(format!("{} is damaged ({error}); delete the folder to start afresh", path.display()))
        }),
    }
}

fn load(path: &Path, world: &mut World) -> io::Result<()> {
    (world.users, world.guilds) = read::<People>(&path.join(PEOPLE))?.unwrap_or_default();
    let mut messages = Vec::new();
    for entry in fs::read_dir(path.join(CHANNELS))? {
        let folder = entry?.path();
        if !folder.is_dir() {
            continue;
        }
        let Some(mut channel) = read::<Channel>(&folder.join(CHANNEL))? else { continue };
        for mut message in std::mem::take(&mut channel.messages).into_values() {
            for file in &mut message.attachments {
                file.bytes = fs::read(folder.join(file.id.to_string())).unwrap_or_default().into();
                world.ids.skip_past(file.id.get());
            }
            // Its interaction did not survive, so a spinner would turn for ever.
            if !message.loading {
                messages.push(message);
            }
        }
        world.ids.skip_past(channel.info.id.get());
        world.channels.insert(channel.info.id, channel);
    }
    messages.sort_by_key(|message| message.id);
    for message in messages {
        world.ids.skip_past(message.id.get());
        world.store(message);
    }
    world.unsaved = Unsaved::default();
    Ok(())
}
