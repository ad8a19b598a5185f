//! From a reviewed decision: choosing anew on the real screens, or playing on against computers.

use container_computer::Level;
use container_rules::Move;

use super::decisions::Moment;
use super::{PlayOn, ShowDecision, TryAgain};
use crate::commands::links::{Play, button};
use crate::commands::{Context, Outcome, Reply, refuse};
use crate::features::coach::exercise::{
    Tapped, {self},
};
use crate::features::coach::hint;
use crate::features::coach::hint::reasons::reason;
use crate::features::setup::solo;
use crate::language::t;
use crate::screen::{Screen, Style, Tap};
use crate::table::{GameId, Holder, Sitter, Table, TableRefusal};

pub async fn open(cx: &Context, table: &mut Table) -> Outcome {
    let moment = Moment::load(cx, table, cx.action::<TryAgain>()?.index).await?;
    Ok(with_task(cx, table, &moment, exercise::home(cx, &moment.then)?).into())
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
    let seat = cx.seat(&table)?;
    // Nothing is stored, but a button says how many loans were held when it was drawn.
    let held = moment.then.private(seat).map_or(0, |me| me.view.loans());
    let borrowed = cx.stamp.owner.map_or(0, |owner| owner.loans.saturating_sub(held));
    let borrow =
        |moment: &mut Moment, loans: u8| (0..loans).try_for_each(|_| moment.then.play(seat, &[Move::TakeLoan]));
    borrow(&mut moment, borrowed)?;
    let screen = match exercise::tap(cx, &moment.then)? {
        Tapped::Form(form) => return Ok(Reply::Form(form)),
        Tapped::Screen(screen) => *screen,
        Tapped::Moved(Play { action: Move::TakeLoan, .. }, _) => {
            borrow(&mut moment, 1)?;
            exercise::home(cx, &moment.then)?
        }
        Tapped::Moved(play, Some(mut editor)) => {
            let me = moment.then.private(seat).ok_or(TableRefusal::NotStarted)?;
            editor.add_to_last_row(
                Tap::private(&me).button(t!(cx.lang, "review-button-score"), play).styled(Style::Confirm),
            );
            *editor
        }
        Tapped::Moved(Play { action, loans, .. }, None) => {
            borrow(&mut moment, loans)?;
            return score(cx, &table, &moment, action, borrowed + loans).await;
        }
    };
    Ok(with_task(cx, &table, &moment, screen).into())
}

/// The two moves that the review has judged keep its figures, and any other gets a search of its own.
async fn score(cx: &Context, table: &Table, moment: &Moment, action: Move, loans: u8) -> Outcome {
    let lang = cx.lang;
    let words = cx.words(table);
    let decision = moment.decision;
    let (best, loss) = if (action, loans) == (decision.best, decision.best_loans) {
        (decision.best, 0.0)
    } else if (action, loans) == (moment.played, 0) {
        (decision.best, decision.loss)
    } else {
        hint::check_rate(cx)?;
        let ranking =
            hint::rank(cx, &moment.then, decision.seat, vec![action, decision.best], hint::FULL_SEARCH).await?;
        let (best, chosen) =
            ranking.first().zip(ranking.iter().find(|it| it.action == action)).ok_or(TableRefusal::Stale)?;
        (best.action, container_computer::loss(best, chosen))
    };
    let me = moment.then.private(decision.seat).ok_or(TableRefusal::NotStarted)?;
    let what = words.action_in_full(&action, loans);
    let why = reason(&me, &words, &action);
    let mut screen = Screen::new(t!(lang, "review-chosen", what, why));
    screen.add_status(t!(lang, "review-score", dollars = loss.round() as i32, best = words.action_in_full(&best, 0)));
    screen.add_status(t!(lang, "review-score-before", dollars = decision.loss.round() as i32));
    Ok(screen.with_buttons(moment.buttons(cx, table)).into())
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
