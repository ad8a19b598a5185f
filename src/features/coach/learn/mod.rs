//! `/learn`: short chapters that are played on the real screens, a coached game, and chapters of strategy.

mod cards;
pub mod course;
mod progress;

use container_computer::Level;
use container_rules::{Chosen, DomesticSale, Edition, Kind, Length, Move, Phase, Played, Record};
use course::{LEARNER, Lesson, Step};
use progress::Progress;

use crate::commands::Access::Anyone;
use crate::commands::Handler::Plain;
use crate::commands::links::{Learn, Play};
use crate::commands::{ButtonRoute, Context, Feature, OneOf, Outcome, Personal, Reply, Slash, chosen, server};
use crate::features::coach::exercise::{
    Exercise, Tapped, {self},
};
use crate::features::setup::solo;
use crate::lang::Lang;
use crate::language::{Words, t};
use crate::screen::{Button, Screen, Tap, actions};
use crate::service::Error;
use crate::table::{Sitter, Table};

actions! {
    /// What a step is about. Each `lesson` is a [`Lesson::code`].
    "brief" Brief { lesson: u32 }
    /// The step at a [`Lesson::index`], under the presser's own rules.
    "chapter" OpenChapter { index: u8 }
    "try" TryStep { lesson: u32 }
    "coached" PlayCoached { lesson: u32 }
}

pub const FEATURE: Feature = Feature {
    commands: &[learn],
    buttons: &[
        ButtonRoute::new::<Learn>(Anyone, Plain(|cx| Box::pin(resume(cx, None, None)))),
        ButtonRoute::new::<Brief>(Anyone, Plain(|cx| Box::pin(brief(cx)))),
        ButtonRoute::new::<OpenChapter>(Anyone, Plain(|cx| Box::pin(open_chapter(cx)))),
        ButtonRoute::new::<TryStep>(Anyone, Plain(|cx| Box::pin(try_step(cx)))),
        ButtonRoute::new::<PlayCoached>(Anyone, Plain(|cx| Box::pin(play_coached(cx)))).acting(),
    ],
    personal: Some(Personal {
        describe: |cx| Box::pin(async { Ok((cx.person.learned > 0).then(|| t!(cx.lang, "privacy-learning"))) }),
        // It is among the person's preferences, and goes with them.
        erase: |_, _| Box::pin(async { Ok(()) }),
    }),
    ..Feature::NONE
};

#[poise::command(slash_command)]
async fn learn(
    slash: Slash<'_>,
    edition: Option<OneOf<Edition>>,
    domestic_sale: Option<OneOf<DomesticSale>>,
) -> Outcome<()> {
    slash.reply(resume(slash.admit(Anyone)?, chosen(edition), chosen(domestic_sale)).await)
}

/// A button that opens a chapter under the rules that its presser last learned with. An unknown one opens the first.
pub fn chapter_button(_lang: Lang, label: String, chapter: &str) -> Button {
    let every_rule =
        Lesson::from_code(0).under(Chosen { domestic_sale: Some(DomesticSale::On), ..Chosen::default() }.into());
    let first = every_rule.steps().find(|(_, step)| step.chapter == chapter);
    Tap::default().button(label, OpenChapter { index: first.map_or(0, |(lesson, _)| lesson.index()) })
}

/// A button that opens the first chapter of strategy.
pub fn strategy_button(label: String) -> Button {
    Tap::default().button(label, OpenChapter { index: Lesson::from_code(0).start_of_strategy().index() })
}

/// A title that is true of every edition.
pub fn chapter_title(lang: Lang, chapter: &str) -> String {
    cards::title(lang, false, chapter)
}

/// Under the rules that the caller last learned with, or else the server's.
async fn progress(cx: &Context) -> Outcome<Progress> {
    let progress = Progress::from_code(cx.person.learned);
    if cx.person.learned != 0 || cx.caller.venue.is_none() {
        return Ok(progress);
    }
    let defaults = server::defaults(cx, &server::load(cx).await?, Default::default());
    Ok(progress.with_furthest(progress.furthest.under(defaults.map(|it| it.options).unwrap_or_default())))
}

/// Where the caller left off: under the rules of the lobby that sent them, or that they name, or else their last.
async fn resume(cx: &Context, edition: Option<Edition>, domestic_sale: Option<DomesticSale>) -> Outcome {
    let progress = progress(cx).await?;
    let last = progress.furthest.options(Length::default());
    let tie_discard = edition.is_none().then_some(last.tie_discard);
    let edition = edition.or(Some(last.edition));
    let domestic_sale = domestic_sale.or(Some(last.domestic_sale));
    let options = match cx.game_of_button().await? {
        Some(table) => table.rules().options,
        None => Chosen { edition, domestic_sale, tie_discard, ..Chosen::default() }.into(),
    };
    let furthest = progress.furthest.under(options);
    remember(cx, |it| it.reaching(furthest)).await?;
    let lesson = progress.with_furthest(furthest).place();
    let welcome = if lesson.is_first() { t!(cx.lang, "learn-welcome") } else { t!(cx.lang, "learn-welcome-back") };
    Ok(cards::card(cx, lesson, Screen::new(welcome))?.into())
}

async fn brief(cx: &Context) -> Outcome {
    let lesson = Lesson::from_code(cx.action::<Brief>()?.lesson);
    remember(cx, |it| it.reaching(lesson)).await?;
    Ok(cards::card(cx, lesson, Screen::default())?.into())
}

async fn open_chapter(cx: &Context) -> Outcome {
    let index = cx.action::<OpenChapter>()?.index;
    let lesson = progress(cx).await?.furthest.at(index);
    Ok(cards::card(cx, lesson, Screen::default())?.into())
}

async fn remember(cx: &Context, change: impl Fn(Progress) -> Progress) -> Outcome<()> {
    let changed = |learned| change(Progress::from_code(learned)).code();
    if changed(cx.person.learned) != cx.person.learned {
        let mut work = cx.service.begin().await?;
        let mut person = work.tx.person(cx.user()).await?;
        person.learned = changed(person.learned);
        work.tx.save_person(cx.user(), &person).await?;
        work.commit().await?;
    }
    Ok(())
}

fn record(cx: &Context, lesson: Lesson) -> Outcome<Record> {
    let record = lesson.record(&cx.caller.member.name);
    Ok(record.map_err(|error| Error::Internal(format!("a lesson cannot be dealt: {error}")))?)
}

fn table(cx: &Context, lesson: Lesson) -> Outcome<Table> {
    Exercise::Lesson { code: lesson.code() }.table(cx, t!(cx.lang, "learn-game-name"), &record(cx, lesson)?, LEARNER)
}

async fn try_step(cx: &Context) -> Outcome {
    let lesson = Lesson::from_code(cx.action::<TryStep>()?.lesson);
    let Some(step) = lesson.step() else { return Ok(cards::card(cx, lesson, Screen::default())?.into()) };
    Ok(with_task(cx, lesson, step, exercise::home(cx, &table(cx, lesson)?)?).into())
}

/// The task is the last line, next to the buttons.
fn with_task(cx: &Context, lesson: Lesson, step: &Step, mut screen: Screen) -> Screen {
    screen.add_status(format!("👉 {}", cards::words(cx.lang, lesson, step, "task", 0)));
    let back = Tap::default().button(t!(cx.lang, "learn-button-brief"), Brief { lesson: lesson.code() });
    exercise::with_way_out(screen, back)
}

/// A tap on one of the real screens of a lesson.
pub async fn tapped(cx: &Context, code: u32) -> Outcome {
    let lesson = Lesson::from_code(code);
    let Some(step) = lesson.step() else { return Ok(cards::card(cx, lesson, Screen::default())?.into()) };
    let table = table(cx, lesson)?;
    let tapped = exercise::tap(cx, &table)?;
    if let Tapped::Moved(Play { action, loans, .. }, _) = tapped
        && let Some(script) = step.played_out(action, loans)
    {
        remember(cx, |it| it.passing(lesson)).await?;
        return Ok(cards::card(cx, lesson.next(), done(cx, lesson, step, &table, &script)?)?.into());
    }
    let screen = match tapped {
        Tapped::Form(form) => return Ok(Reply::Form(form)),
        Tapped::Screen(screen) => *screen,
        Tapped::Moved(Play { action, .. }, Some(editor)) if step.is_amendable(&action) => {
            Screen { outcome: cards::words(cx.lang, lesson, step, "wrong", 0), ..*editor }
        }
        Tapped::Moved(Play { action, .. }, _) => {
            let why = why_not(cx, lesson, step, &table, action);
            Screen { outcome: t!(cx.lang, "learn-wrong", why), ..exercise::home(cx, &table)? }
        }
    };
    Ok(with_task(cx, lesson, step, screen).into())
}

/// What came of the right move, as the engine tells it, and why it was right.
fn done(cx: &Context, lesson: Lesson, step: &Step, table: &Table, script: &[Played]) -> Outcome<Screen> {
    let mut record = record(cx, lesson)?;
    let mut events = Vec::new();
    let first = record.moves.len();
    record.moves.extend(script);
    let played = record.replay(|index, event| events.extend((index >= first).then_some(event)));
    played.map_err(|illegal| Error::Internal(format!("the replies of the step {} fail: {illegal:?}", step.id)))?;
    let words = Words::at(cx.lang, table.info());
    let story = events.iter().filter_map(|event| words.event(event)).map(|line| format!("-# {line}"));
    let amount = script.iter().filter(|it| it.seat == LEARNER).find_map(|it| course::amount(&it.action));
    let why = cards::words(cx.lang, lesson, step, "done", amount.unwrap_or(0));
    Ok(Screen::new(Vec::from_iter(story.chain([format!("✅ {why}")])).join("\n")))
}

/// A near miss has the step's own explanation. Another kind of move is told what it is for.
fn why_not(cx: &Context, lesson: Lesson, step: &Step, table: &Table, action: Move) -> String {
    let in_turn = table.public().game.is_some_and(|game| game.board.phase == Phase::Turn);
    let near = action.kind() == step.script()[0].action.kind() || !(in_turn || action.kind() == Kind::TakeLoan);
    if (near && !step.accepts(&action)) || step.warns_against(&action) {
        return cards::words(cx.lang, lesson, step, "wrong", course::amount(&action).unwrap_or(0));
    }
    let kind = if near { Kind::TakeLoan } else { action.kind() };
    t!(cx.lang, "learn-instead", kind = format!("{kind:?}"))
}

async fn play_coached(cx: &Context) -> Outcome {
    let options = Lesson::from_code(cx.action::<PlayCoached>()?.lesson).options(Length::Short);
    let rival = Sitter::Computer(Level::Easy);
    let seats = vec![Sitter::Person(cx.caller.member.clone()), rival.clone(), rival];
    let name = t!(cx.lang, "learn-coached-name", name = &cx.caller.member.name);
    solo::start(cx, name, options, seats, |table| table.start(Some(cx.user()), rand::random())).await
}
