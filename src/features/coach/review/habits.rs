//! What a person's mistakes have in common, in one game and across their latest.

use std::collections::BTreeMap;

use container_computer::reasons::Habit;
use container_computer::{Decision, Review};
use container_rules::Seat;

use crate::commands::{Context, Outcome};
use crate::features::coach::learn;
use crate::lang::Lang;
use crate::language::t;
use crate::screen::{Button, Screen, small};
use crate::store::Search;
use crate::table::{Agent, GameId, Happening, Table};

/// How many habits are named.
const NAMED: usize = 2;
/// The games that are looked back over. The later half is compared with the earlier.
const LATEST_GAMES: usize = 10;

/// Not those of a stand-in, a computer, or whoever held the seat before.
pub fn own_decisions(table: &Table, review: &Review, seat: Seat) -> Vec<Decision> {
    let handovers = table.state().roster.milestones.iter().filter_map(|milestone| match milestone.what {
        Happening::SeatChanged { seat: it, .. } if it == seat => Some(milestone.moves),
        _ => None,
    });
    let since = handovers.max().unwrap_or(0);
    let in_person =
        |index: usize| table.log().get(index).is_some_and(|it| matches!(it.by, Agent::Person | Agent::Order));
    review.decisions.iter().copied().filter(|it| it.seat == seat && it.index >= since && in_person(it.index)).collect()
}

/// The habits that cost most, with their dollars and how many mistakes each caused.
fn costliest<'a>(decisions: impl IntoIterator<Item = &'a Decision>) -> Vec<(Habit, f32, usize)> {
    let mut sums = BTreeMap::<Habit, (f32, usize)>::new();
    for (habit, decision) in
        decisions.into_iter().filter_map(|it| Some((it.habit?, it))).filter(|(_, it)| it.loss > 0.0)
    {
        let (dollars, count) = sums.entry(habit).or_default();
        *dollars += decision.loss;
        *count += 1;
    }
    let mut habits = Vec::from_iter(sums.into_iter().map(|(habit, (dollars, count))| (habit, dollars, count)));
    habits.sort_by(|a, b| b.1.total_cmp(&a.1));
    habits.truncate(NAMED);
    habits
}

fn name(lang: Lang, habit: Habit) -> String {
    t!(lang, &format!("habit-{}", <&str>::from(habit)))
}

/// The chapter of `/learn` that teaches against it.
pub fn chapter(habit: Habit) -> &'static str {
    match habit {
        Habit::Stocking | Habit::Idling => "goal",
        Habit::Pricing => "pricing",
        Habit::Building => "building",
        Habit::Shipping => "ships",
        Habit::Bank => "money",
        Habit::Borrowing => "borrowing",
        Habit::Timing => "timing",
        Habit::Overbidding | Habit::Underbidding => "bidding",
        Habit::Discard => "steering",
        Habit::Verdict => "auction",
        Habit::HelpingRivals => "reading",
    }
}

fn lessons(lang: Lang, habits: &[(Habit, f32, usize)]) -> Vec<Button> {
    let mut named = Vec::from_iter(habits.iter().map(|&(habit, ..)| habit));
    named.dedup_by_key(|habit| chapter(*habit));
    let lesson =
        |habit| learn::chapter_button(lang, t!(lang, "habit-button", habit = name(lang, habit)), chapter(habit));
    named.into_iter().map(lesson).collect()
}

/// Ends a review with what to work on, and a lesson for each.
pub fn add_for_game(screen: &mut Screen, lang: Lang, decisions: &[Decision]) {
    let habits = costliest(decisions);
    for &(habit, dollars, count) in &habits {
        screen.add_status(t!(
            lang,
            "habit-in-game",
            habit = name(lang, habit),
            dollars = dollars.round() as i32,
            count
        ));
        screen.add_status(small(t!(lang, &format!("habit-{}-advice", <&str>::from(habit)))));
    }
    screen.buttons(lessons(lang, &habits));
}

/// The caller's latest reviewed games, newest first, each with the weights that judged it and their own decisions.
pub async fn latest(cx: &Context) -> Outcome<Vec<(GameId, u64, Vec<Decision>)>> {
    let mut ids = cx.service.store.find(Search::Ended(cx.user())).await?;
    ids.truncate(LATEST_GAMES);
    let mut games = Vec::new();
    for table in cx.service.load_all(ids).await? {
        // The first releases' reviews name no habits.
        let review = cx.service.store.review(table.id()).await?.filter(|review| review.judge != 0);
        if let Some((review, seat)) = review.zip(table.info().seat_of(cx.user())) {
            games.push((table.id(), review.judge, own_decisions(&table, &review, seat)));
        }
    }
    Ok(games)
}

/// The caller's habits across their games, for their eyes alone.
pub async fn add_across_games(cx: &Context, screen: &mut Screen) -> Outcome<()> {
    let lang = cx.lang;
    let games = latest(cx).await?;
    let habits = costliest(games.iter().flat_map(|(.., decisions)| decisions));
    let (later, earlier) = games.split_at(games.len().div_ceil(2));
    let each_game = |habit, games: &[(GameId, u64, Vec<Decision>)]| {
        let mistakes = games.iter().flat_map(|(.., decisions)| decisions).filter(|it| it.habit == Some(habit));
        (mistakes.map(|it| it.loss).sum::<f32>() / games.len() as f32).round() as i32
    };
    screen.lines((!habits.is_empty()).then(|| t!(lang, "habit-across", games = games.len())));
    for &(habit, ..) in &habits {
        let now = each_game(habit, later);
        screen.line(small(match earlier.is_empty() {
            true => t!(lang, "habit-so-far", habit = name(lang, habit), now),
            false => t!(lang, "habit-trend", habit = name(lang, habit), now, before = each_game(habit, earlier)),
        }));
    }
    screen.buttons(lessons(lang, &habits));
    Ok(())
}
