//! What leagues hold about a person, and taking them out of all of it.

use super::rounds;
use crate::commands::Context;
use crate::community::Stage;
use crate::language::reading::holds_name;
use crate::language::t;
use crate::service::{Result, Work};
use crate::store::Search;
use crate::table::Member;

pub async fn describe(cx: &Context) -> Result<Option<String>> {
    let count = cx.service.store.leagues_of(cx.user()).await?.len();
    Ok((count > 0).then(|| t!(cx.lang, "league-privacy", count)))
}

/// The others keep their points, and a league that loses its organiser goes on under the moderators.
pub async fn erase(work: &mut Work<'_>, person: &Member) -> Result<()> {
    let service = work.service;
    let user = person.user;
    for mut league in work.tx.leagues_of(user).await? {
        league.organiser.take_if(|it| *it == user);
        let nickname = service.store.member_name(league.guild, user).await?;
        if nickname.iter().chain([&person.name]).any(|name| holds_name(&league.name, name)) {
            let old = std::mem::replace(&mut league.name, t!(league.settings.lang, "league-name-neutral"));
            // Its games are named after it.
            for id in service.store.find(Search::League(league.id)).await? {
                let renamed = work.update(id, |table| {
                    table.set_title(table.info().name.replacen(&old, &league.name, 1));
                    true
                });
                service.unless_corrupt("renaming a league's game", renamed.await)?;
            }
        }
        work.tx.save_league(&league).await?;
        match league.stage {
            // Otherwise everyone below them would move up in a result that is final.
            Stage::Ended => {
                work.tx.anonymize_entrant(&league, user, &t!(league.settings.lang, "erased-player")).await?
            }
            _ => work.tx.remove_entrant(league.id, user).await?,
        }
        rounds::wake(work, league.id).await?;
        if league.stage == Stage::SignUp {
            rounds::update_post(work, league.id).await?;
        }
    }
    Ok(())
}
