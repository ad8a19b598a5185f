//! A moderator with a result at stake: what they are refused, and what they are asked first.

use crate::commands::links::{Open, Propose, button};
use crate::commands::{Context, Outcome, Problem, refuse};
use crate::community::Stage;
use crate::language::t;
use crate::screen::{Button, Screen, Style, actions};
use crate::table::{Intervention, Motion, Table, TableRefusal};

actions! {
    /// An intervention by a player who has agreed to rank last for it.
    "forfeit" Forfeit { what: Intervention }
}

/// An entrant gains from what rivals lose at any of a league's tables. [`Table::conflict`] judges their own.
pub async fn check_league(cx: &Context, table: &Table, what: Intervention) -> Outcome<()> {
    let info = table.info();
    let elsewhere = info.seat_of(cx.user()).is_none() && what != Intervention::Resume;
    let Some(league) = info.league.filter(|_| elsewhere) else { return Ok(()) };
    let Some(season) = cx.service.store.season(league).await? else { return Ok(()) };
    let counts = season.league.stage == Stage::Running || what == Intervention::Void;
    if counts && season.entrant(cx.user()).is_some() { refuse(t!(cx.lang, "no-own-league")) } else { Ok(()) }
}

/// The vote that would do the same, if the caller could propose it.
fn vote_instead(cx: &Context, table: &Table, what: Intervention) -> Option<Button> {
    let motion = match what {
        Intervention::Pause => Motion::Pause,
        Intervention::Resume => Motion::Resume,
        Intervention::Replace { seat } => Motion::Replace { seat },
        Intervention::Takeback => table.takeback().ok()?,
        Intervention::End => Motion::Abandon,
        Intervention::Void => return None,
    };
    table.clone().propose(cx.seat(table).ok()?, motion, false).ok()?;
    Some(button(&table.public(), cx.lang, "button-put-to-vote", Propose { motion }).styled(Style::Primary))
}

pub fn barred(cx: &Context, table: &Table, what: Intervention) -> Problem {
    let words = cx.words(table);
    let reason = format!("⚠️ {}", words.table_refusal(TableRefusal::OwnGame));
    let screen = Screen::new(words.title(&table.public())).with_outcome(reason);
    Problem::RefusedWith(screen.with_buttons(vote_instead(cx, table, what)).into())
}

/// `act` says what they are about to do.
pub fn ask_to_forfeit(cx: &Context, table: &Table, what: Intervention, act: String) -> Screen {
    let public = table.public();
    let words = cx.words(table);
    let back = button(&public, cx.lang, "button-back", Open {});
    let go_ahead = button(&public, cx.lang, "button-forfeit", Forfeit { what }).styled(Style::Danger);
    Screen::new(words.title(&public))
        .with_line(t!(cx.lang, "forfeit-question", act = words.typed(&act)))
        .with_buttons([back].into_iter().chain(vote_instead(cx, table, what)).chain([go_ahead]))
}
