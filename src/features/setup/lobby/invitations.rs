//! Reading whom a host invites.

use crate::commands::{Context, Outcome, Problem};
use crate::language::reading::{Meaning, fold};
use crate::language::t;
use crate::language::text::{mention, quote};
use crate::service::Unanswered;
use crate::table::{Home, UserId};

/// More than a table seats, so that whoever comes first can play.
pub const MOST_INVITED: usize = 10;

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

/// The other people who are mentioned. The error is the reason to refuse.
pub fn read(cx: &Context, text: &str) -> Result<Vec<UserId>, String> {
    let mut users = mentioned(text).map_err(|word| t!(cx.lang, "invite-not-a-mention", word = quote(&word)))?;
    users.retain(|&user| user != cx.user());
    if !(1..=MOST_INVITED).contains(&users.len()) {
        return Err(t!(cx.lang, "invite-how-many", most = MOST_INVITED));
    }
    Ok(users)
}

/// The error is the reason why one of them cannot be invited there.
pub async fn check(cx: &Context, home: Home, users: &[UserId]) -> Result<(), String> {
    let absent = cx.service.roll_call(home, users).await.map_err(|Unanswered| t!(cx.lang, "lobby-unanswered"))?;
    absent
        .first()
        .map_or(Ok(()), |it| Err(t!(cx.lang, "invite-absent", who = mention(it.user), why = it.why.into_str())))
}

/// Those whom a new game invites. Empty if the option was left out.
pub async fn invited(cx: &Context, invite: Option<&str>) -> Outcome<Vec<UserId>> {
    let Some(text) = invite else { return Ok(Vec::new()) };
    let here = Home { guild: cx.venue()?.guild, channel: cx.caller.channel, parent: cx.caller.channel };
    let refusal = |reason| Problem::Refused(format!("{} {reason}", t!(cx.lang, "invite-no-game")));
    let users = read(cx, text).map_err(refusal)?;
    check(cx, here, &users).await.map_err(refusal)?;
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
