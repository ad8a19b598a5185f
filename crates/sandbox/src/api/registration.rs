//! Discord's limits on slash commands and on autocomplete's suggestions.

use std::collections::BTreeSet;

use serde_json::Value;

use super::error::{ApiError, Result, TOO_MANY_COMMANDS, each, parse, require};
use super::limits::{count, length, total, unique};
use crate::model::option_type::{GROUP, INTEGER, LAST, NUMBER, STRING, SUBCOMMAND};
use crate::model::{Choice, Command, CommandOption, Localized};

pub const MAX_STRING_OPTION: usize = 6000;
const MAX_COMMANDS: usize = 100;
const MAX_COMMAND_TEXT: usize = 8000;
const LOCALES: [&str; 32] = [
    "id", "da", "de", "en-GB", "en-US", "es-ES", "es-419", "fr", "hr", "it", "lt", "hu", "nl", "no", "pl", "pt-BR",
    "ro", "fi", "sv-SE", "vi", "tr", "cs", "el", "bg", "ru", "uk", "hi", "th", "zh-CN", "ja", "zh-TW", "ko",
];

/// Reads the body of a bulk overwrite.
pub fn read_commands(body: &Value) -> Result<Vec<Command>> {
    let commands: Vec<Command> = parse(body, "")?;
    if commands.len() > MAX_COMMANDS {
        return Err(TOO_MANY_COMMANDS);
    }
    unique("", &commands, "name", |command| &command.name)?;
    each("", &commands, |command| check_command(command).map_err(|error| named(error, &command.name)))?;
    Ok(commands)
}

/// The field's path has only numbers, which say little to whoever reads the violation.
fn named(error: ApiError, name: &str) -> ApiError {
    let detail = format!("{name}: {}", error.detail);
    error.because(detail)
}

fn check_command(command: &Command) -> Result<()> {
    let size = check_name(&command.name, &command.name_localizations)?
        + check_text("description", &command.description, &command.description_localizations, 100)?
        + check_options(&command.options, None)?;
    total("options", "characters", size, MAX_COMMAND_TEXT)?;
    require(command.contexts.iter().flatten().all(|&context| context <= 2), "contexts", "they are 0, 1 and 2")?;
    require(command.integration_types.iter().all(|&kind| kind <= 1), "integration_types", "they are 0 and 1")
}

/// Like the checks below it, returns how many characters count toward the command's total.
fn check_options(options: &[CommandOption], parent: Option<u8>) -> Result<usize> {
    count("options", options.len(), 0..=25)?;
    unique("options", options, "name", |option| &option.name)?;
    let locales: BTreeSet<_> = options.iter().flat_map(|option| option.name_localizations.keys()).collect();
    for locale in locales {
        let key = format!("name_localizations.{locale}");
        unique("options", options, &key, |option| option.name_localizations.get(locale).unwrap_or(&option.name))?;
    }
    let branches = options.iter().filter(|option| option.is_branch()).count();
    let nests = match parent {
        None => branches == 0 || branches == options.len(),
        Some(GROUP) => options.iter().all(|option| option.kind == SUBCOMMAND),
        Some(SUBCOMMAND) => branches == 0,
        Some(_) => options.is_empty(),
    };
    require(nests, "options", "the nesting is command, group, subcommand, with values only at the end")?;
    require(options.is_sorted_by_key(|option| !option.required), "options", "required options come first")?;
    let mut size = 0;
    each("options", options, |option| {
        size += check_option(option).map_err(|error| named(error, &option.name))?;
        Ok(())
    })?;
    Ok(size)
}

fn check_option(option: &CommandOption) -> Result<usize> {
    count("type", option.kind.into(), 1..=LAST.into())?;
    let has_choices = !option.choices.is_empty();
    require(!(has_choices && option.autocomplete), "autocomplete", "it cannot be combined with choices")?;
    let typed = matches!(option.kind, STRING | INTEGER | NUMBER);
    require(typed || !(has_choices || option.autocomplete), "type", "it has neither choices nor autocomplete")?;
    require(!(option.is_branch() && option.required), "required", "a subcommand cannot be required")?;
    let max_length = option.max_length.unwrap_or(MAX_STRING_OPTION);
    count("max_length", max_length, 1..=MAX_STRING_OPTION)?;
    count("min_length", option.min_length.unwrap_or(0), 0..=max_length)?;
    let exact = |bound: &serde_json::Number| bound.as_f64().is_some_and(|bound| bound.abs() <= 2f64.powi(53));
    require(option.min_value.iter().all(exact), "min_value", "it is beyond 2^53")?;
    require(option.max_value.iter().all(exact), "max_value", "it is beyond 2^53")?;
    Ok(check_name(&option.name, &option.name_localizations)?
        + check_text("description", &option.description, &option.description_localizations, 100)?
        + check_choices(&option.choices, option.kind)?
        + check_options(&option.options, Some(option.kind))?)
}

/// Checks fixed choices or suggestions for an option of the given type.
pub fn check_choices(choices: &[Choice], kind: u8) -> Result<usize> {
    count("choices", choices.len(), 0..=25)?;
    let mut size = 0;
    each("choices", choices, |choice| {
        let fits = match kind {
            STRING => choice.value.is_string(),
            INTEGER => choice.value.is_i64(),
            _ => choice.value.is_number(),
        };
        require(fits, "value", &format!("{} does not have its option's type", choice.value))?;
        let value = choice.text();
        length("value", &value, 0..=100)?;
        size += check_text("name", &choice.name, &choice.name_localizations, 100)? + value.chars().count();
        Ok(())
    })?;
    Ok(size)
}

fn check_name(name: &str, translations: &Localized) -> Result<usize> {
    for name in translations.values().map(String::as_str).chain([name]) {
        let legal = name.chars().all(|c| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c));
        require(legal, "name", &format!("{name:?} may hold only lower-case letters, digits, -, _ and '"))?;
    }
    check_text("name", name, translations, 32)
}

/// Only the longest translation counts toward the total.
fn check_text(field: &str, text: &str, translations: &Localized, max: usize) -> Result<usize> {
    length(field, text, 1..=max)?;
    for (locale, translation) in translations {
        let field = format!("{field}_localizations.{locale}");
        require(LOCALES.contains(&locale.as_str()), &field, "it is not one of Discord's locales")?;
        length(&field, translation, 1..=max)?;
    }
    Ok(translations.values().fold(text.chars().count(), |longest, text| longest.max(text.chars().count())))
}
