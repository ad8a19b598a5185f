//! What becomes of a league when its channel is deleted, or an entrant can no longer play there.

use super::rounds;
use crate::community::{Opening, Stage};
use crate::language::t;
use crate::language::text::escape;
use crate::service::{Absentee, Loss, Result, Work};
use crate::table::{ChannelId, GuildId};

pub async fn hear(work: &mut Work<'_>, loss: Loss<'_>) -> Result<()> {
    match loss {
        Loss::Channel(guild, channel) => close_sign_ups(work, guild, channel).await,
        Loss::Players(opening, absent) => give_up_seats(work, opening, absent).await,
        // Like its games, a league waits for the bot to be added again.
        Loss::Server(_) => Ok(()),
    }
}

/// A league that has begun has results to keep, so it waits to be moved.
async fn close_sign_ups(work: &mut Work<'_>, guild: GuildId, channel: ChannelId) -> Result<()> {
    for league in work.tx.leagues(guild).await?.iter().filter(|it| it.channel == channel && it.stage == Stage::SignUp) {
        let mut people = work.tx.season(league.id).await?.map(|season| season.players()).unwrap_or_default();
        people.extend(league.organiser.filter(|organiser| !people.contains(organiser)));
        for user in people {
            let text = |lang| t!(lang, "league-channel-deleted", name = escape(&league.name));
            work.tell(user, league.settings.lang, text).await?;
        }
        rounds::delete(work, league.id).await?;
    }
    Ok(())
}

/// The round is paired already, so a computer takes each seat.
async fn give_up_seats(work: &mut Work<'_>, opening: &Opening, absent: &[Absentee]) -> Result<()> {
    let Some(at) = opening.fixture else { return Ok(()) };
    for absentee in absent {
        work.tx.give_up_promised_seat(opening, absentee.user).await?;
    }
    if let Some(season) = work.tx.season(at.league).await? {
        rounds::drop_absent(work, &season.league, absent).await?;
    }
    if absent.len() == opening.users().len() {
        work.tx.forfeit_opening(opening, at).await?;
        rounds::wake(work, at.league).await?;
    }
    Ok(())
}
