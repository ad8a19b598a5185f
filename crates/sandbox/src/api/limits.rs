//! Discord's limits on messages, embeds and files, and the checks that other limits are made of.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::error::{FILE_TOO_LARGE, Result, TOO_MANY_FILES, each, invalid, require};
use crate::model::{Attachment, Embed, Media, Message};

pub const MAX_CONTENT: usize = 2000;
pub const MAX_INPUT: usize = 4000;
pub const MAX_FILE_BYTES: usize = 10 << 20;
pub const MAX_REQUEST_BYTES: usize = 25 << 20;
pub const MAX_ALT_TEXT: usize = 1024;
pub const MAX_COLOR: usize = 0xFF_FFFF;
const MAX_FILES: usize = 10;
const MAX_EMBED_TEXT: usize = 6000;

/// Checks a text's length in characters. Discord trims first, so spaces alone do not reach a minimum.
pub fn length(field: &str, text: &str, allowed: RangeInclusive<usize>) -> Result<()> {
    let found = if text.trim().is_empty() { 0 } else { text.chars().count() };
    count(field, found, allowed).map_err(|error| {
        let detail = format!("its length is {}: {:?}", error.detail, text.chars().take(60).collect::<String>());
        error.because(detail)
    })
}

pub fn count(field: &str, found: usize, allowed: RangeInclusive<usize>) -> Result<()> {
    if allowed.contains(&found) {
        return Ok(());
    }
    Err(invalid(field, format!("{found}, not {} to {}", allowed.start(), allowed.end())))
}

/// Like [`count`], for a sum over all that `field` holds.
pub fn total(field: &str, what: &str, found: usize, most: usize) -> Result<()> {
    if found <= most { Ok(()) } else { Err(invalid(field, format!("{found} {what} in all, and {most} is the most"))) }
}

/// Checks that no two items of the list in `field` have the same `key`.
pub fn unique<T>(field: &str, items: &[T], key: &str, value: impl Fn(&T) -> &str) -> Result<()> {
    let mut seen = HashSet::new();
    match items.iter().position(|item| !seen.insert(value(item))) {
        Some(index) => {
            Err(invalid(&format!("{field}.{index}.{key}"), format!("{:?} is used twice", value(&items[index]))))
        }
        None => Ok(()),
    }
}

pub fn check_text_and_files(message: &Message) -> Result<()> {
    length("content", &message.content, 0..=MAX_CONTENT)?;
    count("embeds", message.embeds.len(), 0..=10)?;
    each("embeds", &message.embeds, |embed| check_embed(embed, &message.attachments))?;
    let embed_text = message.embeds.iter().flat_map(Embed::texts).map(|text| text.chars().count()).sum();
    total("embeds", "characters", embed_text, MAX_EMBED_TEXT)?;
    if message.attachments.len() > MAX_FILES {
        return Err(TOO_MANY_FILES);
    }
    each("attachments", &message.attachments, |file| {
        if file.size > MAX_FILE_BYTES {
            return Err(FILE_TOO_LARGE.because(format!("{} has {} bytes", file.filename, file.size)));
        }
        length("description", file.description.as_deref().unwrap_or_default(), 0..=MAX_ALT_TEXT)
    })
}

fn check_embed(embed: &Embed, files: &[Attachment]) -> Result<()> {
    length("title", &embed.title, 0..=256)?;
    length("description", &embed.description, 0..=4096)?;
    embed.author.iter().try_for_each(|author| length("author.name", &author.name, 0..=256))?;
    embed.footer.iter().try_for_each(|footer| length("footer.text", &footer.text, 0..=2048))?;
    count("color", embed.color.unwrap_or(0) as usize, 0..=MAX_COLOR)?;
    count("fields", embed.fields.len(), 0..=25)?;
    each("fields", &embed.fields, |field| {
        length("name", &field.name, 1..=256)?;
        length("value", &field.value, 1..=1024)
    })?;
    embed.image.iter().try_for_each(|picture| check_media("image.url", picture, files))?;
    embed.thumbnail.iter().try_for_each(|picture| check_media("thumbnail.url", picture, files))?;
    let has_picture = embed.image.is_some() || embed.thumbnail.is_some();
    require(has_picture || embed.texts().any(|text| !text.trim().is_empty()), "description", "the embed is empty")
}

pub fn check_media(field: &str, media: &Media, files: &[Attachment]) -> Result<()> {
    let found = match media.filename() {
        Some(name) => files.iter().any(|file| file.filename == name),
        None => is_web_address(&media.url),
    };
    require(found, field, &format!("{} is neither a web address nor one of the message's files", media.url))?;
    length(field, &media.url, 1..=2048)
}

pub fn is_web_address(url: &str) -> bool {
    url.starts_with("https://") || url.starts_with("http://")
}
