//! The review's first page, which is also its post: everyone's chance to win, and where it turned.

use container_computer::Review;
use container_rules::{Event, Seat};

use super::{ShowDecisions, ledgers, load, title};
use crate::commands::links::button;
use crate::commands::{Context, Outcome};
use crate::lang::Lang;
use crate::language::{Words, t};
use crate::screen::{Art, Screen, Style};
use crate::table::{Public, Table};

const MOST_TURNING_POINTS: usize = 3;
/// Of the chance to win, within one turn.
const LEAST_SWING: f32 = 0.1;

pub async fn show(cx: &Context, table: &mut Table) -> Outcome {
    let (_, review) = load(cx, table).await?;
    Ok(screen(table, &review, cx.lang, cx.person.text_boards).into())
}

pub fn screen(table: &Table, review: &Review, lang: Lang, text_only: bool) -> Screen {
    let public = table.public();
    let words = Words::at(lang, table.info());
    let series = series(&public, review);
    let mut screen = Screen::new(title(lang, &public));
    let points = turning_points(&series);
    let starts = public.turn_starts();
    let percent = |turn: usize, seat: Seat| (100.0 * series[turn].1[seat.index()]).round() as i32;
    for (number, &(turn, seat)) in (1..).zip(&points) {
        let name = words.name(seat);
        let round = series[turn].0 as u32;
        let from = percent(turn, seat);
        let to = percent(turn + 1, seat);
        screen.line(t!(lang, "review-turning-point", number, round, name, from, to));
        let events = starts.get(turn).map(|&start| &public.history[start..]).unwrap_or_default();
        screen.lines(cause(&words, events).map(|line| format!("-# {line}")));
    }
    if review.chances.is_empty() {
        screen.line(t!(lang, "review-no-estimates"));
    } else if points.is_empty() {
        screen.line(t!(lang, "review-steady"));
    }
    if !text_only && !review.chances.is_empty() {
        let marks = points.iter().map(|&(turn, _)| turn).collect();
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

/// The turns in which someone's chance rose most, and whose, in playing order.
fn turning_points(series: &[(f32, Vec<f32>)]) -> Vec<(usize, Seat)> {
    let swing = |(turn, pair): (usize, &[(f32, Vec<f32>)])| {
        let rises = pair[1].1.iter().zip(&pair[0].1).map(|(after, before)| after - before).enumerate();
        rises.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(seat, rise)| (rise, turn, Seat::new(seat)))
    };
    let mut swings = Vec::from_iter(series.windows(2).enumerate().filter_map(swing).filter(|it| it.0 >= LEAST_SWING));
    swings.sort_by(|a, b| b.0.total_cmp(&a.0));
    swings.truncate(MOST_TURNING_POINTS);
    swings.sort_by_key(|&(_, turn, _)| turn);
    swings.into_iter().map(|(_, turn, seat)| (turn, seat)).collect()
}

/// The weightiest event of the turn that these begin with.
fn cause(words: &Words, events: &[Event]) -> Option<String> {
    let weight = |event: &&Event| match event {
        Event::Accepted { .. } | Event::BoughtOut { .. } | Event::EndTriggered | Event::FinishAgreed => 3,
        Event::BoughtFromHarbor { .. } | Event::BoughtFromFactory { .. } | Event::Seized { .. } => 2,
        Event::Sailed { .. } | Event::InterestPaid { .. } | Event::LoanTaken { .. } | Event::LoanRepaid { .. } => 0,
        _ => 1,
    };
    let turn = events.iter().take_while(|event| !matches!(event, Event::TurnEnded { .. }));
    words.event(turn.filter(|event| words.event(event).is_some()).max_by_key(weight)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_three_largest_swings_are_marked_in_order_and_a_small_one_never() {
        let series = |chances: &[f32]| Vec::from_iter(chances.iter().map(|&win| (0.0, vec![win, 1.0 - win])));
        let first = Seat::new(0);
        let second = Seat::new(1);
        assert_eq!(turning_points(&series(&[0.5, 0.7, 0.55, 0.2, 0.25, 1.0])), [(0, first), (2, second), (4, first)]);
        assert_eq!(turning_points(&series(&[0.5, 0.55, 0.5])), []);
    }
}
