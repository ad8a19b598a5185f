//! The screen between two steps: what the last one showed, and what the next is about.

use container_rules::{Money, PublicView};

use super::course::{Lesson, Step};
use super::{Brief, PlayCoached, TryStep};
use crate::commands::{Context, Outcome};
use crate::lang::Lang;
use crate::language::{Words, t};
use crate::screen::Snapshot;
use crate::screen::{Art, Screen, Style, Tap};
use crate::service::Error;

/// One of a step's messages. `amount` is what the learner has bid.
pub fn words(lang: Lang, lesson: Lesson, step: &Step, part: &str, amount: Money) -> String {
    let high = step.amount.is_some_and(|(_, most)| amount > most);
    let protect = u8::from(lesson.protects());
    t!(lang, &format!("learn-{}-{part}", step.id), amount, high = u8::from(high), bank = u8::from(lesson.bank), protect)
}

pub fn title(lang: Lang, bank: bool, chapter: &str) -> String {
    t!(lang, &format!("learn-chapter-{chapter}"), bank = u8::from(bank))
}

/// Adds the lesson's brief to `screen`, or the card that closes the rules or strategy.
pub fn card(cx: &Context, lesson: Lesson, mut screen: Screen) -> Outcome<Screen> {
    let lang = cx.lang;
    let tap = Tap::default();
    let chapters = lesson.chapters();
    let code = lesson.code();
    let strategy = lesson.in_strategy().is_some();
    let (pictured, main) = match lesson.step() {
        Some(step) => {
            let number = 1 + chapters.iter().take_while(|(name, _)| *name != step.chapter).count();
            let title = title(lang, lesson.bank, &step.chapter);
            let heading = if strategy { "learn-heading-strategy" } else { "learn-heading" };
            screen.add_status(t!(lang, heading, number, count = chapters.len(), title));
            screen.add_status(words(lang, lesson, step, "brief", 0));
            (step.board, tap.button(t!(lang, "learn-button-try"), TryStep { lesson: code }))
        }
        None => {
            screen.add_status(t!(lang, if strategy { "learn-finished-strategy" } else { "learn-finished" }));
            (!strategy, tap.button(t!(lang, "learn-button-play"), PlayCoached { lesson: code }))
        }
    };
    if pictured {
        let record = super::record(cx, lesson)?;
        let game = record.replay(|_, _| {}).map_err(|it| Error::Internal(format!("a lesson is illegal: {it:?}")))?;
        illustrate(cx, &mut screen, game.public(), record.players);
    }
    let onward = (lesson.step().is_none() && !strategy)
        .then(|| tap.button(t!(lang, "learn-button-strategy"), Brief { lesson: lesson.next().code() }));
    screen.buttons([main.styled(Style::Primary)].into_iter().chain(onward));
    // A phone has no room for both the board and the menu.
    if lesson.step().is_some_and(|step| step.board) {
        return Ok(screen);
    }
    let picks = |part: Lesson, key: &'static str| {
        (1_usize..).zip(part.chapters()).map(move |(number, (name, first))| {
            (t!(lang, key, number, title = title(lang, lesson.bank, name)), Brief { lesson: first.code() }.into())
        })
    };
    let all = picks(lesson.at(0), "learn-pick").chain(picks(lesson.start_of_strategy(), "learn-pick-strategy"));
    screen.menu(tap, t!(lang, "learn-menu"), all);
    Ok(screen)
}

/// The board or, once the game is over, its result.
fn illustrate(cx: &Context, screen: &mut Screen, position: PublicView, names: Vec<String>) {
    let lang = cx.lang;
    let seats = position.board.seats();
    if cx.person.text_boards {
        let words = Words::new(lang, names.iter().map(String::as_str)).under(position.board.rules);
        screen.lines(position.outcome.map_or_else(|| words.board(&position), |outcome| words.outcome(&outcome, seats)));
    } else if position.outcome.is_some() {
        screen.picture = Some(Art::now(Snapshot::Result { position }, names, lang));
    } else {
        screen.picture = Some(Art::now(Snapshot::Board { position, news: Vec::new() }, names, lang));
    }
}
