//! `/puzzle`: a position with one clearly best move, on the game's own screens. There is one a day for everyone, as many
//! more as one likes, and now and then a mistake from one's own finished games.

pub mod daily;

use container_computer::model::Model;
use container_computer::puzzle::{LEVELS, Puzzle};
use container_computer::{Dice, Effort};
use container_rules::Seat;

use super::attempt::{self, Attempt};
use super::exercise::{self, Exercise};
use super::judgment::{self, Judgment};
use super::{puzzle_progress, review};
use crate::commands::Access::Anyone;
use crate::commands::Handler::Plain;
use crate::commands::links::{NextPuzzle, next_puzzle};
use crate::commands::{ButtonRoute, Context, Feature, Outcome, Personal, Reply, Slash, refuse};
use crate::language::t;
use crate::screen::{Screen, Style, Tap, actions, small};
use crate::table::{COMPUTER_NAMES, Table, TableRefusal};

actions! {
    "daily" ShowDaily {}
    /// `code` is as in [`Exercise::Puzzle`].
    "answer" ShowAnswer { code: u64 }
}

/// Of so many puzzles one is a mistake of one's own, while there is any left to mend.
const OWN_MISTAKE_EVERY: u32 = 3;
const MOVE_BITS: u32 = 12;
const WEIGHTS_BITS: u32 = 8;

pub const FEATURE: Feature = Feature {
    commands: &[puzzle],
    buttons: &[
        ButtonRoute::new::<ShowDaily>(Anyone, Plain(|cx| Box::pin(show_daily(cx)))),
        ButtonRoute::new::<NextPuzzle>(Anyone, Plain(|cx| Box::pin(show_next(cx)))),
        ButtonRoute::new::<ShowAnswer>(Anyone, Plain(|cx| Box::pin(show_answer(cx)))).acting(),
    ],
    jobs: &[&daily::POST],
    personal: Some(Personal {
        describe: |cx| Box::pin(async { Ok((cx.person.puzzles.tried > 0).then(|| t!(cx.lang, "privacy-puzzles"))) }),
        // It is among the person's preferences, and goes with them.
        erase: |_, _| Box::pin(async { Ok(()) }),
    }),
    ..Feature::NONE
};

#[poise::command(slash_command)]
async fn puzzle(slash: Slash<'_>) -> Outcome<()> {
    let cx = slash.admit(Anyone)?;
    let is_done = daily::find(cx)
        .await?
        .is_none_or(|(todays, _)| cx.person.puzzles.done.contains(&Exercise::Puzzle { code: code(todays) }.id()));
    slash.reply(if is_done { show_next(cx).await } else { show_daily(cx).await })
}

/// Other weights would play another game from the same seed, so a few bits say which they were.
fn code(Puzzle { game, moves }: Puzzle) -> u64 {
    let place = u64::from(game) << MOVE_BITS | u64::from(moves);
    (place << WEIGHTS_BITS) + Model::shipped_id() % (1 << WEIGHTS_BITS)
}

/// The puzzle's table, and the caller's seat at it.
async fn position(cx: &Context, asked: u64) -> Outcome<(Box<Table>, Seat)> {
    let place = asked >> WEIGHTS_BITS;
    let puzzle = Puzzle { game: (place >> MOVE_BITS) as u32, moves: (place % (1 << MOVE_BITS)) as u32 };
    let found = if code(puzzle) == asked {
        judgment::think(cx, &cx.service.workers.hints, move || puzzle.position()).await?
    } else {
        None
    };
    let Some((mut record, seat)) = found else { return refuse(t!(cx.lang, "puzzle-gone")) };
    let own = &cx.caller.member.name;
    let mut others = COMPUTER_NAMES.iter().filter(|name| !name.eq_ignore_ascii_case(own));
    for (at, name) in record.players.iter_mut().enumerate() {
        *name = if at == seat.index() { own } else { *others.next().unwrap_or(&"") }.to_owned();
    }
    let table = Exercise::Puzzle { code: asked }.table(cx, t!(cx.lang, "puzzle-game-name"), &record, seat)?;
    Ok((table.into(), seat))
}

async fn show_daily(cx: &Context) -> Outcome {
    let Some((puzzle, level)) = daily::find(cx).await? else { return refuse(t!(cx.lang, "puzzle-none")) };
    open(cx, puzzle, t!(cx.lang, "puzzle-daily", level = level + 1, levels = LEVELS)).await
}

async fn show_next(cx: &Context) -> Outcome {
    judgment::check_rate(cx)?;
    let tried = cx.person.puzzles.tried;
    if tried % OWN_MISTAKE_EVERY == OWN_MISTAKE_EVERY - 1
        && let Some(screen) = review::retry::as_puzzle(cx, (tried / OWN_MISTAKE_EVERY) as usize).await?
    {
        puzzle_progress::note_served(cx).await?;
        return Ok(screen.into());
    }
    let seed = Dice::new(cx.user().0).fork(tried.into()).roll();
    let level = puzzle_progress::level(&cx.person.puzzles);
    let Some((puzzle, level)) =
        judgment::think(cx, &cx.service.workers.puzzles, move || Puzzle::find(seed, level)).await?
    else {
        puzzle_progress::note_served(cx).await?;
        return refuse(t!(cx.lang, "puzzle-none"));
    };
    open(cx, puzzle, t!(cx.lang, "puzzle-next", level = level + 1, levels = LEVELS)).await
}

async fn open(cx: &Context, puzzle: Puzzle, heading: String) -> Outcome {
    let (table, _) = position(cx, code(puzzle)).await?;
    Ok(with_task(cx, code(puzzle), Screen { headline: heading, ..exercise::home(cx, &table)? }).into())
}

fn with_task(cx: &Context, code: u64, mut screen: Screen) -> Screen {
    screen.add_status(t!(cx.lang, "puzzle-task"));
    exercise::with_way_out(screen, Tap::default().button(t!(cx.lang, "puzzle-button-answer"), ShowAnswer { code }))
}

/// A tap on one of the real screens of a puzzle.
pub async fn tapped(cx: &Context, code: u64) -> Outcome {
    let (mut table, seat) = position(cx, code).await?;
    match attempt::tap(cx, &mut table, seat).await? {
        Attempt::Form(form) => Ok(Reply::Form(form)),
        Attempt::Choosing(screen) => Ok(with_task(cx, code, *screen).into()),
        Attempt::Judged(screen, is_right) => conclude(cx, code, *screen, is_right).await,
    }
}

async fn show_answer(cx: &Context) -> Outcome {
    let ShowAnswer { code } = cx.action()?;
    judgment::check_rate(cx)?;
    let (table, seat) = position(cx, code).await?;
    let advice = judgment::advice(cx, &table, seat, None, Effort::FULL).await?;
    let screen = {
        let me = table.private(seat).ok_or(TableRefusal::NotStarted)?;
        let words = cx.words(&table);
        let judgment = Judgment::new(&me, &words, &advice).ok_or(TableRefusal::Stale)?;
        let mut screen = Screen::new(t!(cx.lang, "puzzle-answer", best = judgment.what(judgment.best)));
        judgment.add_answer(&mut screen);
        screen
    };
    conclude(cx, code, screen, false).await
}

async fn conclude(cx: &Context, code: u64, mut screen: Screen, is_right: bool) -> Outcome {
    let lang = cx.lang;
    let progress = puzzle_progress::note_answer(cx, Exercise::Puzzle { code }.id(), is_right).await?;
    let level = puzzle_progress::level(&progress) + 1;
    screen.add_status(small(t!(lang, "puzzle-progress", solved = progress.solved, level, levels = LEVELS)));
    let daily = Tap::default().button(t!(lang, "puzzle-button-daily"), ShowDaily {});
    Ok(screen.with_buttons([next_puzzle(lang).styled(Style::Primary), daily]).into())
}
