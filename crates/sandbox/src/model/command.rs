//! Slash commands as the bot registered them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::model::Permissions;

pub mod option_type {
    pub const SUBCOMMAND: u8 = 1;
    pub const GROUP: u8 = 2;
    pub const STRING: u8 = 3;
    pub const INTEGER: u8 = 4;
    pub const BOOLEAN: u8 = 5;
    pub const USER: u8 = 6;
    pub const CHANNEL: u8 = 7;
    pub const ROLE: u8 = 8;
    pub const NUMBER: u8 = 10;
    pub const LAST: u8 = 11;
}

const SERVER_CONTEXT: u8 = 0;
const BOT_DM_CONTEXT: u8 = 1;

/// Translations, by locale.
pub type Localized = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Command {
    pub name: String,
    pub name_localizations: Localized,
    pub description: String,
    pub description_localizations: Localized,
    pub options: Vec<CommandOption>,
    pub contexts: Option<Vec<u8>>,
    pub integration_types: Vec<u8>,
    pub dm_permission: Option<bool>,
    pub default_member_permissions: Option<Permissions>,
}

impl Command {
    /// The subcommands that these words name, outermost first, if they lead to something that can be run.
    pub fn branches<'a>(&self, words: impl Iterator<Item = &'a str>) -> Option<Vec<&CommandOption>> {
        let mut options = &self.options;
        let mut branches = Vec::new();
        for word in words {
            let branch = options.iter().find(|option| option.is_branch() && option.name == word)?;
            options = &branch.options;
            branches.push(branch);
        }
        (!options.iter().any(CommandOption::is_branch)).then_some(branches)
    }

    /// Whether it is offered to a member with these permissions or, given none, in a DM.
    pub fn is_offered(&self, member: Option<Permissions>) -> bool {
        let listed = |context| self.contexts.as_ref().map(|contexts| contexts.contains(&context));
        match member {
            None => listed(BOT_DM_CONTEXT).or(self.dm_permission).unwrap_or(true),
            Some(held) => {
                let allowed =
                    self.default_member_permissions.is_none_or(|need| !need.is_empty() && held.contains(need));
                allowed && listed(SERVER_CONTEXT).unwrap_or(true)
            }
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct CommandOption {
    #[serde(rename = "type")]
    pub kind: u8,
    pub name: String,
    pub name_localizations: Localized,
    pub description: String,
    pub description_localizations: Localized,
    pub required: bool,
    pub autocomplete: bool,
    pub choices: Vec<Choice>,
    pub options: Vec<CommandOption>,
    pub min_value: Option<serde_json::Number>,
    pub max_value: Option<serde_json::Number>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
    /// The types of channel that may be chosen; any, if it is empty.
    pub channel_types: Vec<u8>,
}

impl CommandOption {
    /// A subcommand or a group of them, as opposed to a value.
    pub fn is_branch(&self) -> bool {
        matches!(self.kind, option_type::SUBCOMMAND | option_type::GROUP)
    }
}

/// A fixed choice, or a suggestion from autocomplete.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub name: String,
    #[serde(default)]
    pub name_localizations: Localized,
    pub value: Value,
}

impl Choice {
    /// The value as one would type it.
    pub fn text(&self) -> String {
        self.value.as_str().map_or_else(|| self.value.to_string(), str::to_owned)
    }
}
