//! Who a message really notifies, and whether the commands that it mentions exist.

use serde::Deserialize;
use serde_json::Value;
use serenity::model::id::{RoleId, UserId};

use super::error::{Result, field, require};
use super::limits::count;
use crate::model::{Message, command_id};
use crate::state::SandboxState;

/// A message's `allowed_mentions`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Allowed {
    parse: Vec<Kind>,
    users: Vec<UserId>,
    roles: Vec<RoleId>,
    pub replied_user: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Users,
    Roles,
    Everyone,
}

impl Allowed {
    /// Without the field everything pings, but in an answer to an interaction only users do.
    pub fn of(body: &Value, in_interaction: bool) -> Result<Self> {
        let Some(allowed) = field::<Option<Self>>(body, "allowed_mentions")?.flatten() else {
            let parse = if in_interaction { vec![Kind::Users] } else { vec![Kind::Users, Kind::Roles, Kind::Everyone] };
            return Ok(Self { parse, replied_user: true, ..Self::default() });
        };
        for (kind, name, listed) in
            [(Kind::Users, "users", allowed.users.len()), (Kind::Roles, "roles", allowed.roles.len())]
        {
            let field = format!("allowed_mentions.{name}");
            count(&field, listed, 0..=100)?;
            require(listed == 0 || !allowed.parse.contains(&kind), &field, "they are both parsed and listed")?;
        }
        Ok(allowed)
    }

    pub fn users_pinged(&self, content: &str) -> Vec<UserId> {
        let mut users = mentioned_users(content);
        users.retain(|user| self.parse.contains(&Kind::Users) || self.users.contains(user));
        users
    }

    pub fn pings_crowd(&self, content: &str) -> bool {
        let everyone = content.contains("@everyone") || content.contains("@here");
        let mut roles = tags(content).filter_map(|tag| tag.strip_prefix('&')?.parse::<RoleId>().ok());
        (everyone && self.parse.contains(&Kind::Everyone))
            || roles.any(|role| self.parse.contains(&Kind::Roles) || self.roles.contains(&role))
    }
}

/// The users that a text mentions, each once. Markdown around a mention is not trusted to disarm it.
pub fn mentioned_users(content: &str) -> Vec<UserId> {
    let mut users = Vec::new();
    for user in tags(content).filter_map(|tag| tag.trim_start_matches('!').parse().ok()) {
        if !users.contains(&user) {
            users.push(user);
        }
    }
    users
}

/// What stands between each `<@` and its `>`.
fn tags(content: &str) -> impl Iterator<Item = &str> {
    content.split("<@").skip(1).filter_map(|rest| Some(rest.split_once('>')?.0))
}

impl SandboxState {
    /// Discord posts a message that mentions an unknown command, but the mention does nothing when it is tapped.
    pub(super) fn check_command_mentions(&mut self, message: &Message) {
        for (path, id) in command_mentions(&message.text()) {
            let mut words = path.split(' ');
            let command = words.next().and_then(|name| self.commands.iter().find(|command| command.name == name));
            if !command.is_some_and(|it| command_id(&it.name).to_string() == id && it.branches(words).is_some()) {
                self.traffic.violation(format!("</{path}:{id}>"), "no command that can be run has this path and id");
            }
        }
    }
}

/// The path and the id of each `</path:id>` that is neither escaped nor in code.
fn command_mentions(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.match_indices("</").filter_map(|(at, _)| {
        let (before, rest) = text.split_at(at);
        let escaped = before.chars().rev().take_while(|&c| c == '\\').count() % 2 == 1;
        let in_code = (before.matches('`').count() - before.matches("\\`").count()) % 2 == 1 && rest.contains('`');
        let (path, id) = rest["</".len()..].split_once('>')?.0.split_once(':')?;
        let well_formed =
            path.chars().all(|c| c.is_alphanumeric() || "-_' ".contains(c)) && id.chars().all(|c| c.is_ascii_digit());
        (well_formed && !escaped && !in_code).then_some((path, id))
    })
}
