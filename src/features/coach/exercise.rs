//! A position that is played on the real screens and never stored: a lesson, a puzzle, or a decision that is tried again.
//!
//! Its table has an id that no game has, and that says which position it is. So its buttons work after a restart.

use container_computer::Level;
use container_rules::{Move, Played, Record, Seat};

use crate::commands::links::{Open, Play, Undo};
use crate::commands::{ButtonRoute, Context, Handler, Outcome, Reply, Stamp};
use crate::features::play::orders;
use crate::features::play::turn::Make;
use crate::language::t;
use crate::screen::Snapshot;
use crate::screen::{Art, Button, Form, Group, Screen, Style, Tagged, Tap};
use crate::service::Error;
use crate::table::{Agent, Calendar, Entry, GameId, Home, Pace, Settings, Setup, Sitter, Status, Table};

const LESSON: u64 = 1 << 62;
const RETRY: u64 = GameId::FIRST_EXERCISE.0;
const PUZZLE: u64 = LESSON | RETRY;
const INDEX_BITS: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    Lesson {
        code: u32,
    },
    /// The position before that move of a finished game.
    Retry {
        game: GameId,
        index: u32,
    },
    /// `code` has fewer than 61 bits.
    Puzzle {
        code: u64,
    },
}

/// What a tap on an exercise came to.
pub enum Tapped {
    Screen(Box<Screen>),
    Form(Form),
    /// With the screen that would go on to amend the move, if it is one of those.
    Moved(Play, Option<Box<Screen>>),
}

impl Exercise {
    /// `None` for a real game.
    pub fn of(GameId(id): GameId) -> Option<Exercise> {
        match (id & LESSON != 0, id & RETRY != 0) {
            (true, true) => Some(Exercise::Puzzle { code: id - PUZZLE }),
            (true, false) => Some(Exercise::Lesson { code: id as u32 }),
            (_, true) => Some(Exercise::Retry {
                game: GameId((id - RETRY) >> INDEX_BITS),
                index: (id % (1 << INDEX_BITS)) as u32,
            }),
            _ => None,
        }
    }

    pub fn id(self) -> GameId {
        GameId(match self {
            Exercise::Lesson { code } => LESSON | u64::from(code),
            Exercise::Retry { game, index } => RETRY | game.0 << INDEX_BITS | u64::from(index),
            Exercise::Puzzle { code } => PUZZLE | code,
        })
    }

    /// The table after a record's moves, with the caller in `seat`.
    pub fn table(self, cx: &Context, name: String, record: &Record, seat: Seat) -> Outcome<Table> {
        let board = *record.start().board();
        let now = cx.now();
        let channel = cx.caller.channel;
        let sitter =
            |it| if it == seat { Sitter::Person(cx.caller.member.clone()) } else { Sitter::Computer(Level::Easy) };
        let options = board.rules.options;
        let lang = cx.lang;
        let setup = Setup {
            name,
            settings: Settings { options, lang, pace: Pace::None, coach: Some(false), ..Settings::default() },
            home: Home { channel, parent: channel, ..Home::default() },
            seats: board.seats().iter().map(sitter).collect(),
            ..Setup::default()
        };
        let calendar = Calendar { now, people: [(cx.user(), cx.person.clone())].into(), ..Calendar::default() };
        let mut state = Table::open(self.id(), setup, calendar.clone()).state().clone();
        state.version = board.rules.version;
        state.info.status = Status::Running;
        state.secrets.deal = Some(record.deal().clone());
        state.progress.told = record.moves.len();
        state.info.chairs.iter_mut().zip(&record.players).for_each(|(chair, name)| chair.name.clone_from(name));
        let entry = |&played: &Played| Entry { played, by: Agent::Person, at: now, joined: false };
        let table = Table::restore(self.id(), state, record.moves.iter().map(entry).collect(), calendar);
        Ok(table.map_err(|error| Error::Internal(format!("an exercise cannot be set up: {error}")))?)
    }
}

/// The first move that the caller's tap has added to a table, with the loans before it.
pub fn move_made(before: &Table, after: &Table) -> Option<Play> {
    let added = after.log().strip_prefix(before.log())?.iter().take_while(|entry| entry.by == Agent::Person);
    let moves = Vec::from_iter(added.map(|entry| entry.played.action));
    let at = moves.iter().position(|&it| it != Move::TakeLoan).or(moves.len().checked_sub(1))?;
    Some(Play { action: moves[at], loans: at as u8, then_end: false, sure: true })
}

/// Standing orders, Undo and whatever needs the database have no meaning in an exercise.
fn route(cx: &Context, tap: &Tap) -> Option<&'static ButtonRoute> {
    let tag = tap.action.tag();
    let is_order = orders::FEATURE.buttons.iter().any(|route| route.tag == tag);
    let usable = !is_order && tag != Undo::TAG && !tap.owner.is_some_and(|owner| owner.planning);
    cx.features.route(&tap.action).filter(|it| usable && matches!(it.handler, Handler::Look(_) | Handler::Change(_)))
}

/// Lets the tapped button's own handler work on a copy of the table.
pub fn tap(cx: &Context, table: &Table) -> Outcome<Tapped> {
    let cx = &unamended(cx, table).unwrap_or_else(|| cx.clone());
    let tap = Tap { owner: cx.stamp.owner, action: cx.tapped.clone(), ..Tap::default() };
    let mut after = table.clone();
    let outcome = match route(cx, &tap).map(|route| (cx.check(route.access, Some(table)), route.handler)) {
        Some((Ok(()), Handler::Look(look))) => look(cx, table),
        Some((Ok(()), Handler::Change(change))) => change(cx, &mut after),
        _ => Ok(Reply::State(String::new())),
    };
    Ok(match (move_made(table, &after).filter(|_| outcome.is_ok()), outcome) {
        (Some(play), Ok(Reply::Screen(editor))) if cx.tapped.tag() == Make::TAG => {
            // The bar would go on from a move that has not been kept.
            let back = Tap::public(&table.public()).button(t!(cx.lang, "button-start-over"), Open {});
            Tapped::Moved(play, Some(fitted(cx, Screen { bar: None, ..editor }, &after).with_buttons([back]).into()))
        }
        (Some(play), _) => Tapped::Moved(play, None),
        (_, Ok(Reply::Form(form))) => Tapped::Form(form),
        (_, outcome) => Tapped::Screen(fitted(cx, cx.screen_for(outcome, Some(table))?, table).into()),
    })
}

/// No move is kept, so a tap that amends one makes the amended move afresh.
fn unamended(cx: &Context, table: &Table) -> Option<Context> {
    let make = cx.tapped.read::<Make>().filter(|make| make.amends)?;
    let me = table.private_for(cx.user())?;
    let Tap { game, step, owner, .. } = Tap::private(&me);
    let loans = me.view.loans_needed(me.view.cost(&make.action));
    let tapped = Make { amends: false, loans: loans.unwrap_or(0), ..make }.into();
    Some(Context { tapped, stamp: Stamp { game, step: Some(step), owner }, ..cx.clone() })
}

/// The screen on which the caller decides.
pub fn home(cx: &Context, table: &Table) -> Outcome<Screen> {
    Ok(fitted(cx, cx.screen_for(Ok(Reply::State(String::new())), Some(table))?, table))
}

/// Adds the button that leaves an exercise. A phone has no row to spare, so it takes Undo's place if there is one.
pub fn with_way_out(mut screen: Screen, button: Button) -> Screen {
    let is_undo = |it: &&mut Button| it.id.ends_with(&format!(":{}", Undo::TAG));
    let undo = bar_buttons(&mut screen).find(is_undo);
    match undo {
        Some(undo) => *undo = button,
        None => screen.add_to_last_row(button),
    }
    screen
}

fn bar_buttons(screen: &mut Screen) -> impl Iterator<Item = &mut Button> {
    screen.bar.iter_mut().flat_map(|bar| &mut bar.rows).flat_map(|row| match row {
        Group::Buttons(buttons) => &mut buttons[..],
        Group::Menu(_) => &mut [],
    })
}

/// Without the controls that have no route. Its board is not drawn from the database.
fn fitted(cx: &Context, mut screen: Screen, table: &Table) -> Screen {
    let works = |id: &str, chosen: Option<&str>| Tap::read(id, chosen).is_some_and(|tap| route(cx, &tap).is_some());
    screen.items.retain(|item| item.button.style == Style::Disabled || works(&item.button.id, None));
    screen.groups.retain_mut(|group| match group {
        Group::Buttons(buttons) => {
            buttons.retain(|button| button.style == Style::Disabled || works(&button.id, None));
            !buttons.is_empty()
        }
        Group::Menu(menu) => {
            menu.options.retain(|it| works(&menu.id, Some(&it.value)));
            !menu.options.is_empty()
        }
    });
    if let (&Some(Art::Board { since, lang, .. }), Some(position)) = (&screen.picture, table.public().game) {
        let names = table.info().names();
        let news = table.public().history.get(since..).unwrap_or_default().to_vec();
        screen.picture = Some(Art::now(Snapshot::Board { position, news }, names, lang));
    }
    screen
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_says_which_exercise_it_is_and_no_game_is_one() {
        for exercise in [
            Exercise::Puzzle { code: 1 << 51 },
            Exercise::Lesson { code: 0 },
            Exercise::Retry { game: GameId(987_654_321), index: 412 },
        ] {
            assert_eq!(Exercise::of(exercise.id()), Some(exercise));
            assert!(exercise.id().is_exercise());
        }
        assert_eq!(Exercise::of(GameId(987_654_321)), None);
    }
}
