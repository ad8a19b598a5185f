//! Reading whom a host invites.

use futures_util::future::join_all;

use crate::commands::{Context, Outcome, refuse};
use crate::language::reading::{Meaning, fold};
use crate::language::t;
use crate::language::text::{mention, quote};
use crate::service::Membership;
use crate::table::UserId;

/// More than a table seats, so that whoever comes first can play.
const MOST_INVITED: usize = 10;

/// The people who are mentioned, each once. The error is the first word that is no mention of a person.
fn mentioned(text: &str) -> Result<Vec<UserId>, String> {
    let spaced = text.replace('<', " <").replace('>', "> ");
    let mut users = Vec::new();
    for word in spaced.split(|c: char| c.is_whitespace() || ",;".contains(c)) {
        let id = word.strip_prefix("<@").and_then(|rest| rest.strip_suffix('>'));
        match id.and_then(|id| id.trim_start_matches('!').parse().ok()).filter(|&id| id != 0).map(UserId) {
            Some(user) if !users.contains(&user) => users.push(user),
            None if !Meaning::And.is(&fold(word)) && !["", ".", "&"].contains(&&*fold(word)) => {
                return Err(word.to_owned());
            }
            _ => {}
        }
        if users.len() > MOST_INVITED + 1 {
            break;
        }
    }
    Ok(users)
}

/// Empty if the option was left out.
pub async fn invited(cx: &Context, invite: Option<&str>) -> Outcome<Vec<UserId>> {
    let Some(text) = invite else { return Ok(Vec::new()) };
    let mut users = match mentioned(text) {
        Ok(users) => users,
        Err(word) => return refuse(t!(cx.lang, "invite-not-a-mention", word = quote(&word))),
    };
    users.retain(|&user| user != cx.user());
    if !(1..=MOST_INVITED).contains(&users.len()) {
        return refuse(t!(cx.lang, "invite-how-many", most = MOST_INVITED));
    }
    let guild = cx.venue()?.guild;
    let found = join_all(users.iter().map(|&user| cx.service.platform.membership(guild, user))).await;
    for (&user, membership) in users.iter().zip(found) {
        match membership {
            Membership::Bot => return refuse(t!(cx.lang, "invite-bot", who = mention(user))),
            Membership::Gone => return refuse(t!(cx.lang, "invite-stranger", who = mention(user))),
            Membership::Person | Membership::Unknown => {}
        }
    }
    Ok(users)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mentions_are_read_however_they_are_joined_and_nothing_else_is() {
        for text in ["<@1> <@2>", "<@1><@!2>", " <@1>, <@2> y <@1>.", "<@1> AND <@2>"] {
            assert_eq!(mentioned(text), Ok(vec![UserId(1), UserId(2)]), "{text}");
        }
        for word in ["Bo", "@Bo", "<@&3>", "@everyone", "<@0>", "<#4>"] {
            assert_eq!(mentioned(&format!("<@1> {word}")), Err(word.to_owned()));
        }
    }
}
