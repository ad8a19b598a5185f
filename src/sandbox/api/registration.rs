//! Discord's limits on slash commands and on autocomplete's suggestions.

use std::collections::BTreeSet;

use serde_json::Value;

use super::error::{Result, TOO_MANY_COMMANDS, invalid, parse, require};
use super::limits::{count, length, unique};
use crate::sandbox::model::option_type::{GROUP, INTEGER, LAST, NUMBER, STRING, SUBCOMMAND};
use crate::sandbox::model::{Choice, Command, CommandOption, Localized};

pub const MAX_STRING_OPTION: usize = 6000;
const MAX_COMMANDS: usize = 100;
const MAX_COMMAND_TEXT: usize = 8000;
const LOCALES: [&str; 32] = [
    "id", "da", "de", "en-GB", "en-US", "es-ES", "es-419", "fr", "hr", "it", "lt", "hu", "nl", "no", "pl", "pt-BR",
    "ro", "fi", "sv-SE", "vi", "tr", "cs", "el", "bg", "ru", "uk", "hi", "th", "zh-CN", "ja", "zh-TW", "ko",
];

/// Reads the body of a bulk overwrite.
pub fn read_commands(body: &Value) -> Result<Vec<Command>> {
    let commands: Vec<Command> = parse(body, "commands")?;
    if commands.len() > MAX_COMMANDS {
        return Err(TOO_MANY_COMMANDS);
    }
    unique("command name", commands.iter().map(|command| command.name.as_str()))?;
    for command in &commands {
        check_command(command).map_err(|refusal| invalid(format!("/{}: {}", command.name, refusal.detail)))?;
    }
    Ok(commands)
}

fn check_command(command: &Command) -> Result<()> {
    let size = check_name(&command.name, &command.name_localizations)?
        + check_text("description", &command.description, &command.description_localizations, 100)?
        + check_options(&command.options, None)?;
    count("characters in the command", size, 0..=MAX_COMMAND_TEXT)?;
    require(command.contexts.iter().flatten().all(|&context| context <= 2), || "contexts are 0, 1 and 2".into())?;
    require(command.integration_types.iter().all(|&kind| kind <= 1), || "integration types are 0 and 1".into())
}

/// Like the checks below it, returns how many characters count toward the command's total.
fn check_options(options: &[CommandOption], parent: Option<u8>) -> Result<usize> {
    count("options", options.len(), 0..=25)?;
    unique("option name", options.iter().map(|option| option.name.as_str()))?;
    let locales: BTreeSet<_> = options.iter().flat_map(|option| option.name_localizations.keys()).collect();
    for locale in locales {
        let names = options.iter().map(|option| option.name_localizations.get(locale).unwrap_or(&option.name).as_str());
        unique("translated option name", names)?;
    }
    let branches = options.iter().filter(|option| option.is_branch()).count();
    let nests = match parent {
        None => branches == 0 || branches == options.len(),
        Some(GROUP) => options.iter().all(|option| option.kind == SUBCOMMAND),
        Some(SUBCOMMAND) => branches == 0,
        Some(_) => options.is_empty(),
    };
    require(nests, || "the nesting is command, group, subcommand, with values only at the end".into())?;
    require(options.is_sorted_by_key(|option| !option.required), || "required options come first".into())?;
    options
        .iter()
        .map(|option| check_option(option).map_err(|refusal| invalid(format!("{}: {}", option.name, refusal.detail))))
        .sum()
}

fn check_option(option: &CommandOption) -> Result<usize> {
    count("option type", option.kind.into(), 1..=LAST.into())?;
    let has_choices = !option.choices.is_empty();
    require(!(has_choices && option.autocomplete), || "autocomplete cannot be combined with choices".into())?;
    require(matches!(option.kind, STRING | INTEGER | NUMBER) || !(has_choices || option.autocomplete), || {
        "only strings and numbers have choices or autocomplete".into()
    })?;
    require(!(option.is_branch() && option.required), || "a subcommand cannot be required".into())?;
    let max_length = option.max_length.unwrap_or(MAX_STRING_OPTION);
    count("max_length", max_length, 1..=MAX_STRING_OPTION)?;
    count("min_length", option.min_length.unwrap_or(0), 0..=max_length)?;
    let exact = |bound: &serde_json::Number| bound.as_f64().is_some_and(|bound| bound.abs() <= 2f64.powi(53));
    require(option.min_value.iter().chain(&option.max_value).all(exact), || "a bound is beyond 2^53".into())?;
    Ok(check_name(&option.name, &option.name_localizations)?
        + check_text("description", &option.description, &option.description_localizations, 100)?
        + check_choices(&option.choices, option.kind)?
        + check_options(&option.options, Some(option.kind))?)
}

/// Checks fixed choices or suggestions for an option of the given type.
pub fn check_choices(choices: &[Choice], kind: u8) -> Result<usize> {
    count("choices", choices.len(), 0..=25)?;
    let check = |choice: &Choice| {
        let fits = match kind {
            STRING => choice.value.is_string(),
            INTEGER => choice.value.is_i64(),
            _ => choice.value.is_number(),
        };
        require(fits, || format!("choice {} does not have its option's type", choice.value))?;
        let value = choice.text();
        length("choice value", &value, 0..=100)?;
        Ok(check_text("choice name", &choice.name, &choice.name_localizations, 100)? + value.chars().count())
    };
    choices.iter().map(check).sum()
}

fn check_name(name: &str, translations: &Localized) -> Result<usize> {
    for name in translations.values().map(String::as_str).chain([name]) {
        let legal = name.chars().all(|c| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c));
        require(legal, || format!("name {name:?} may hold only lower-case letters, digits, -, _ and '"))?;
    }
    check_text("name", name, translations, 32)
}

/// Only the longest translation counts toward the total.
fn check_text(what: &str, text: &str, translations: &Localized, max: usize) -> Result<usize> {
    for locale in translations.keys() {
        require(LOCALES.contains(&locale.as_str()), || format!("{locale:?} is not one of Discord's locales"))?;
    }
    let mut versions = translations.values().map(String::as_str).chain([text]);
    versions.try_fold(0, |longest, text| length(what, text, 1..=max).map(|()| longest.max(text.chars().count())))
}
