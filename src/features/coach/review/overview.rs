//! The review's first page, which is also its post: everyone's chance to win, and where it turned.

use container_computer::{Review, TurningPoint};
use container_rules::{Event, Seat};

use super::hindsight::Hindsight;
use super::{ShowDecisions, ledgers, load, title};
use crate::commands::links::button;
use crate::commands::{Context, Outcome};
use crate::lang::Lang;
use crate::language::{Words, t};
use crate::screen::{Art, Screen, Style, small};
use crate::table::{Public, Table};

pub async fn show(cx: &Context, table: &mut Table) -> Outcome {
    let (_, review) = load(cx, table).await?;
    Ok(screen(table, &review, cx.lang, cx.person.text_boards).into())
}

pub fn screen(table: &Table, review: &Review, lang: Lang, text_only: bool) -> Screen {
    let public = table.public();
    let words = Words::at(lang, table.info());
    let series = series(&public, review);
    let mut screen = Screen::new(title(lang, &public));
    let percent =
        |turn: usize, seat: Seat| series.get(turn).map_or(0, |it| (100.0 * it.1[seat.index()]).round() as i32);
    let record = table.record().and_then(Result::ok);
    let hindsight = record.as_ref().map(|record| Hindsight::new(&public, record));
    for (number, &TurningPoint { turn, seat, index }) in (1..).zip(&review.turning_points) {
        let name = words.name(seat);
        let round = 1 + turn / table.info().chairs.len();
        let from = percent(turn, seat);
        let to = percent(turn + 1, seat);
        screen.line(t!(lang, "review-turning-point", number, round, name, from, to));
        screen.lines(hindsight.iter().flat_map(|it| cause(&words, &it.events_of(index))).map(small));
    }
    if review.turning_points.is_empty() {
        screen.line(t!(lang, "review-steady"));
    }
    if !text_only && !review.chances.is_empty() {
        let marks = review.turning_points.iter().map(|point| point.turn).collect();
        screen.picture = Some(Art::Chances { names: table.info().names(), series, marks, lang });
    }
    let mine = button(&public, lang, "review-button-mine", ShowDecisions {}).styled(Style::Primary);
    screen.with_buttons([mine].into_iter().chain(ledgers(&public, lang)))
}

/// The round and the chances at each turn's start, and then at the end.
fn series(table: &Public, review: &Review) -> Vec<(f32, Vec<f32>)> {
    let seats = table.info.seats();
    let size = table.info.chairs.len() as f32;
    let end = table.game.and_then(|game| game.outcome).map(|outcome| {
        seats.iter().map(|seat| f32::from(outcome.winners.contains(seat)) / outcome.winners.len() as f32).collect()
    });
    let chances = review.chances.iter().map(|it| it.win.clone()).chain(end);
    chances.enumerate().map(|(turn, win)| (1.0 + turn as f32 / size, win)).collect()
}

/// What one move did, in words: an auction with its bids, the reveal at the end, or else the move itself.
fn cause(words: &Words, events: &[Event]) -> Vec<String> {
    let mut told = events.iter().filter_map(|event| words.event(event));
    match events.first() {
        Some(Event::BidsRevealed { .. }) => told.take(2).collect(),
        Some(Event::TurnEnded { .. }) if events.contains(&Event::GameOver) => {
            vec![t!(words.lang, "review-reveal")]
        }
        _ => Vec::from_iter(told.next()),
    }
}
