//! Discord's limits on messages, components and forms.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::error::{EMPTY_MESSAGE, FILE_TOO_LARGE, Result, TOO_MANY_FILES, invalid, require};
use crate::sandbox::model::component_type::{BUTTON, ROW, SELECT, TEXT_INPUT};
use crate::sandbox::model::{Component, Embed, Message, Row};

pub const MAX_CONTENT: usize = 2000;
pub const MAX_INPUT: usize = 4000;
pub const MAX_FILE_BYTES: usize = 10 << 20;
pub const MAX_REQUEST_BYTES: usize = 25 << 20;
const MAX_FILES: usize = 10;
const MAX_EMBED_TEXT: usize = 6000;
const LINK_STYLE: u8 = 5;

/// Checks a text's length in characters. Discord trims first, so spaces alone do not reach a minimum.
pub fn length(what: &str, text: &str, allowed: RangeInclusive<usize>) -> Result<()> {
    let found = if text.trim().is_empty() { 0 } else { text.chars().count() };
    require(allowed.contains(&found), || {
        let start: String = text.chars().take(60).collect();
        format!("{what} has {found} characters, not {} to {}: {start:?}", allowed.start(), allowed.end())
    })
}

pub fn count(what: &str, found: usize, allowed: RangeInclusive<usize>) -> Result<()> {
    require(allowed.contains(&found), || format!("{what}: {found}, not {} to {}", allowed.start(), allowed.end()))
}

pub fn unique<'a>(what: &str, values: impl IntoIterator<Item = &'a str>) -> Result<()> {
    let mut seen = HashSet::new();
    match values.into_iter().find(|value| !seen.insert(*value)) {
        Some(twice) => Err(invalid(format!("{what} {twice:?} is used twice"))),
        None => Ok(()),
    }
}

pub fn check_message(message: &Message) -> Result<()> {
    length("content", &message.content, 0..=MAX_CONTENT)?;
    count("embeds", message.embeds.len(), 0..=10)?;
    message.embeds.iter().try_for_each(|embed| check_embed(embed, message))?;
    let embed_text = message.embeds.iter().flat_map(Embed::texts).map(|text| text.chars().count()).sum();
    count("characters in all embeds", embed_text, 0..=MAX_EMBED_TEXT)?;

    count("rows", message.rows.len(), 0..=5)?;
    message.rows.iter().try_for_each(check_row)?;
    unique("custom_id", message.components().map(|it| it.custom_id.as_str()).filter(|id| !id.is_empty()))?;

    if message.attachments.len() > MAX_FILES {
        return Err(TOO_MANY_FILES);
    }
    for file in &message.attachments {
        if file.size > MAX_FILE_BYTES {
            return Err(FILE_TOO_LARGE.because(format!("{} has {} bytes", file.filename, file.size)));
        }
        length("alt text", file.description.as_deref().unwrap_or_default(), 0..=1024)?;
    }
    let has_parts = !message.embeds.is_empty() || !message.rows.is_empty() || !message.attachments.is_empty();
    if has_parts || !message.content.trim().is_empty() { Ok(()) } else { Err(EMPTY_MESSAGE) }
}

fn check_embed(embed: &Embed, message: &Message) -> Result<()> {
    length("embed title", &embed.title, 0..=256)?;
    length("embed description", &embed.description, 0..=4096)?;
    embed.author.iter().try_for_each(|author| length("embed author", &author.name, 0..=256))?;
    embed.footer.iter().try_for_each(|footer| length("embed footer", &footer.text, 0..=2048))?;
    count("embed color", embed.color.unwrap_or(0) as usize, 0..=0xFF_FFFF)?;
    count("embed fields", embed.fields.len(), 0..=25)?;
    for field in &embed.fields {
        length("field name", &field.name, 1..=256)?;
        length("field value", &field.value, 1..=1024)?;
    }
    let pictures = || embed.image.iter().chain(&embed.thumbnail);
    for picture in pictures() {
        let found = match picture.filename() {
            Some(name) => message.attachments.iter().any(|file| file.filename == name),
            None => is_web_address(&picture.url),
        };
        require(found, || format!("{} is neither a web address nor one of the message's files", picture.url))?;
    }
    let shows_something = pictures().next().is_some() || embed.texts().any(|text| !text.trim().is_empty());
    require(shows_something, || "an embed is empty".into())
}

fn is_web_address(url: &str) -> bool {
    url.starts_with("https://") || url.starts_with("http://")
}

fn check_row(row: &Row) -> Result<()> {
    require(row.kind == ROW, || "the sandbox takes only action rows at the top of a message".into())?;
    count("components in a row", row.components.len(), 1..=5)?;
    row.components.iter().try_for_each(|component| match component.kind {
        BUTTON => check_button(component),
        SELECT if row.components.len() == 1 => check_select(component),
        SELECT => Err(invalid("a select needs a row to itself")),
        other => Err(invalid(format!("the sandbox takes only buttons and string selects in a row, not type {other}"))),
    })
}

fn check_button(button: &Component) -> Result<()> {
    length("button label", &button.label, usize::from(button.emoji.is_none())..=80)?;
    button.emoji.iter().try_for_each(|emoji| check_emoji(&emoji.name))?;
    match (button.style, &button.url) {
        (Some(LINK_STYLE), Some(url)) if button.custom_id.is_empty() && is_web_address(url) => {
            length("button URL", url, 1..=512)
        }
        (Some(1..LINK_STYLE), None) => length("custom_id", &button.custom_id, 1..=100),
        _ => Err(invalid("a button needs style 1 to 4 and a custom_id, or style 5 and a web address")),
    }
}

fn check_emoji(name: &str) -> Result<()> {
    require(!name.is_ascii(), || format!("{name:?} is not an emoji"))
}

fn check_select(select: &Component) -> Result<()> {
    length("custom_id", &select.custom_id, 1..=100)?;
    length("select placeholder", &select.placeholder, 0..=150)?;
    count("select options", select.options.len(), 1..=25)?;
    for option in &select.options {
        length("option label", &option.label, 1..=100)?;
        length("option value", &option.value, 1..=100)?;
        length("option description", &option.description, 0..=100)?;
        option.emoji.iter().try_for_each(|emoji| check_emoji(&emoji.name))?;
    }
    unique("option value", select.options.iter().map(|option| option.value.as_str()))?;
    let (min, max) = select.choosable().into_inner();
    count("max_values", max, 1..=select.options.len())?;
    count("min_values", min, 0..=max)?;
    count("options chosen by default", select.options.iter().filter(|option| option.default).count(), 0..=max)
}

/// Checks a form, and returns its text inputs.
pub fn check_modal(custom_id: &str, title: &str, rows: Vec<Row>) -> Result<Vec<Component>> {
    length("modal custom_id", custom_id, 1..=100)?;
    length("modal title", title, 1..=45)?;
    count("modal components", rows.len(), 1..=5)?;
    let lone_input = |row: &Row| row.kind == ROW && matches!(&row.components[..], [input] if input.kind == TEXT_INPUT);
    require(rows.iter().all(lone_input), || "each row of a modal holds exactly one text input".into())?;
    let inputs: Vec<_> = rows.into_iter().flat_map(|row| row.components).collect();
    for input in &inputs {
        length("custom_id", &input.custom_id, 1..=100)?;
        length("input label", &input.label, 1..=45)?;
        length("input placeholder", &input.placeholder, 0..=100)?;
        let max = input.max_length.unwrap_or(MAX_INPUT);
        count("max_length", max, 1..=MAX_INPUT)?;
        count("min_length", input.min_length.unwrap_or(0), 0..=max)?;
        length("input value", &input.value, 0..=max)?;
        require(matches!(input.style, Some(1 | 2)), || "a text input needs style 1 or 2".into())?;
        require(!input.disabled, || "nothing in a modal may be disabled".into())?;
    }
    unique("custom_id", inputs.iter().map(|input| input.custom_id.as_str()))?;
    Ok(inputs)
}
