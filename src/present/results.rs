//! The final score, and what people have made of all their games.

use super::Words;
use super::fluent::t;
use super::screen::{Screen, Style};
use super::tap::Action;
use super::text::{mention, money};
use super::views::button;
use crate::lang::Lang;
use crate::rules::{Outcome, Score, Seats};

use crate::table::{HOUR, MINUTE, Public, Standing, Statistics, Time, UserId};

const LEADERBOARD_PLACES: usize = 15;

pub fn breakdown(words: &Words, score: &Score) -> String {
    let discarded = score.discarded.map_or_else(|| t!(words.lang, "nothing"), |color| words.color(color));
    let (cash, island, leftovers, loans) =
        (money(score.cash), money(score.island), money(score.leftovers), money(score.loans));
    t!(words.lang, "score-parts", cash, island, leftovers, loans, discarded, set = u8::from(score.full_set))
}

impl Words<'_> {
    /// Who won, and each player's score and card, best first.
    pub fn outcome(&self, outcome: &Outcome, seats: Seats) -> Vec<String> {
        let mut ranked: Vec<_> = seats.iter().collect();
        ranked.sort_by_key(|&seat| (!outcome.winners.contains(seat), -outcome.scores[seat].total));
        let best = outcome.scores[ranked[0]].total;
        let mut lines = vec![t!(
            self.lang,
            "end-winners",
            names = self.names(outcome.winners),
            count = outcome.winners.len(),
            total = money(best)
        )];
        if ranked.iter().any(|&seat| outcome.scores[seat].total == best && !outcome.winners.contains(seat)) {
            lines.push(t!(self.lang, "end-tie-break"));
        }
        for seat in ranked {
            let score = &outcome.scores[seat];
            let (parts, card) = (breakdown(self, score), self.card(outcome.cards[seat]));
            lines.push(t!(self.lang, "end-player", name = self.name(seat), total = money(score.total), parts, card));
        }
        lines
    }
}

/// A game that is over, scored or not.
pub fn summary(table: &Public, lang: Lang) -> Screen {
    let words = Words::at(lang, table.info);
    let mut screen = Screen::new(words.title(table));
    let Some(game) = table.game else { return screen };
    if let Some(outcome) = game.outcome {
        screen.lines(words.outcome(&outcome, game.board.seats()));
    }
    screen.with_buttons([
        button(table, lang, "button-rematch", Action::Rematch).styled(Style::Primary),
        button(table, lang, "button-replay", Action::Replay { turn: 0 }),
        button(table, lang, "button-board", Action::Board),
        button(table, lang, "button-export", Action::Export),
    ])
}

fn duration(lang: Lang, seconds: Time) -> String {
    match seconds {
        ..MINUTE => t!(lang, "duration-seconds", seconds),
        MINUTE..HOUR => t!(lang, "duration-minutes", minutes = seconds / MINUTE),
        _ => t!(lang, "duration-hours", hours = seconds / HOUR, minutes = seconds % HOUR / MINUTE),
    }
}

pub fn statistics(lang: Lang, user: UserId, numbers: &Statistics, in_server: bool) -> Screen {
    let (who, here) = (mention(user), u8::from(in_server));
    if numbers.games == 0 {
        return Screen::new(t!(lang, "stats-none", who, here));
    }
    let unknown = || "–".to_owned();
    let score = numbers.average_score.map_or_else(unknown, |score| money(score.round() as i32));
    let answer = numbers.average_answer.map_or_else(unknown, |seconds| duration(lang, seconds));
    let (games, wins) = (numbers.games, numbers.wins);
    Screen::new(t!(lang, "stats", who, here, games, wins, share = 100 * wins / games, score, answer))
}

/// The best, and the caller wherever they stand.
pub fn leaderboard(lang: Lang, standings: &[Standing], caller: UserId) -> Screen {
    let mut screen = Screen::new(t!(lang, if standings.is_empty() { "leaderboard-empty" } else { "leaderboard" }));
    for (index, it) in
        standings.iter().enumerate().filter(|(index, it)| *index < LEADERBOARD_PLACES || it.user == caller)
    {
        let (place, who) = (index + 1, mention(it.user));
        screen.line(t!(lang, "leaderboard-row", place, who, points = it.points, games = it.games, wins = it.wins));
    }
    screen
}
