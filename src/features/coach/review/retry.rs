//! From a reviewed decision: choosing anew on the real screens, or playing on against computers.

use container_computer::Level;
use container_computer::model::Model;

use super::decisions::Moment;
use super::{PlayOn, ShowDecision, TryAgain, habits};
use crate::commands::links::{button, next_puzzle};
use crate::commands::{Context, Outcome, Reply, refuse};
use crate::features::coach::attempt::{self, Attempt};
use crate::features::coach::exercise::{self, Exercise};
use crate::features::coach::puzzle_progress;
use crate::features::setup::solo;
use crate::language::t;
use crate::screen::{Screen, small};
use crate::table::{GameId, Holder, Sitter, Table};

/// The dollars that a mistake must have cost to come back as a puzzle.
const WORTH_A_PUZZLE: f32 = 4.0;

pub async fn open(cx: &Context, table: &mut Table) -> Outcome {
    let moment = Moment::load(cx, table, cx.action::<TryAgain>()?.index).await?;
    Ok(with_task(cx, table, &moment, exercise::home(cx, &moment.then)?).into())
}

/// One of the caller's mistakes that they have not yet put right, taken in turn by `number`.
pub async fn as_puzzle(cx: &Context, number: usize) -> Outcome<Option<Screen>> {
    let mut open = Vec::new();
    for (game, _, decisions) in habits::latest(cx).await?.into_iter().filter(|it| it.1 == Model::shipped_id()) {
        let mistakes = decisions.iter().filter(|it| it.habit.is_some() && it.size() >= WORTH_A_PUZZLE);
        open.extend(mistakes.map(|it| (game, it.index as u32)));
    }
    open.retain(|&(game, index)| !cx.person.puzzles.done.contains(&Exercise::Retry { game, index }.id()));
    let Some(&(game, index)) = open.get(number % open.len().max(1)) else { return Ok(None) };
    let Some(table) = cx.service.table(game).await?.map(Box::new) else { return Ok(None) };
    let moment = Moment::load(cx, &table, index).await?;
    let headline = t!(cx.lang, "puzzle-own", name = cx.words(&table).typed(&table.info().name));
    Ok(Some(with_task(cx, &table, &moment, Screen { headline, ..exercise::home(cx, &moment.then)? })))
}

fn with_task(cx: &Context, table: &Table, moment: &Moment, mut screen: Screen) -> Screen {
    screen.add_status(t!(cx.lang, "review-retry"));
    let index = moment.decision.index as u32;
    exercise::with_way_out(screen, button(&table.public(), cx.lang, "button-review", ShowDecision { index }))
}

/// A tap on one of the real screens of a decision that is tried again.
pub async fn tapped(cx: &Context, game: GameId, index: u32) -> Outcome {
    let Some(table) = cx.service.table(game).await?.map(Box::new).filter(|table| cx.seat(table).is_ok()) else {
        return refuse(t!(cx.lang, "game-gone"));
    };
    let mut moment = Moment::load(cx, &table, index).await?;
    match attempt::tap(cx, &mut moment.then, moment.decision.seat).await? {
        Attempt::Form(form) => Ok(Reply::Form(form)),
        Attempt::Choosing(screen) => Ok(with_task(cx, &table, &moment, *screen).into()),
        Attempt::Judged(mut screen, is_right) => {
            if is_right {
                puzzle_progress::note_mended(cx, Exercise::Retry { game, index }.id()).await?;
            }
            let what = cx.words(&table).action_in_full(&moment.played, 0);
            screen.add_status(small(t!(cx.lang, "review-in-the-game", what)));
            screen.buttons(moment.buttons(cx, &table));
            Ok(screen.with_buttons([next_puzzle(cx.lang)]).into())
        }
    }
}

pub async fn play_on(cx: &Context, table: &mut Table) -> Outcome {
    let Moment { decision, record, .. } = Moment::load(cx, table, cx.action::<PlayOn>()?.index).await?;
    let info = table.info();
    let rules = table.rules();
    let sitter = |seat| match info.chair(seat).holder {
        _ if seat == decision.seat => Sitter::Person(cx.caller.member.clone()),
        Holder::Computer(level) => Sitter::Computer(level),
        Holder::Person(_) | Holder::Erased => Sitter::Computer(Level::Normal),
    };
    // Not the old game's name, which may hold that of a player who is not in this one, and so could not be erased.
    let name = t!(cx.lang, "review-game-name", name = &cx.caller.member.name);
    let begin = |table: &mut Table| table.start_from(rules.version, record.deal(), &record.moves, rand::random());
    solo::start(cx, name, rules.options, info.seats().iter().map(sitter).collect(), begin).await
}
