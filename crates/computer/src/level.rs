//! The four levels, and the questions that the bot asks of them.

use container_rules::{Event, Move, Phase, SeatView};
use serde::{Deserialize, Serialize};

use super::analysis::HistoryAnalysis;
use super::candidates::Candidate;
use super::funds::{Funds, Plan};
use super::model::Model;
use super::player::Player;
use super::style::Style;
use super::{Dice, Ranked, easy, pace, trials};

/// How far a move made with no search strays from the policy's favorite.
pub const NORMAL_TEMPERATURE: f32 = 0.6;
/// The decisions that the playouts of one search may make.
const HARD_WORK: u32 = 700;
const EXPERT_WORK: u32 = 45_000;
/// For the figures of [`options`], where the level itself does not search.
const OPTIONS_WORLDS: usize = 48;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::Easy, Level::Normal, Level::Hard, Level::Expert];

    pub const fn id(self) -> &'static str {
        ["easy", "normal", "hard", "expert"][self as usize]
    }

    /// Whether a decision takes long enough to need a thread of its own.
    pub const fn searches(self) -> bool {
        matches!(self, Level::Hard | Level::Expert)
    }

    /// The work of its search, if it searches here. `hard` does so only for the actions of its turn.
    fn work(self, view: SeatView) -> Option<u32> {
        match (self, view.board.phase) {
            (Level::Expert, _) => Some(EXPERT_WORK),
            (Level::Hard, Phase::Turn) => Some(HARD_WORK),
            _ => None,
        }
    }

    /// How strongly its style shows.
    const fn style_strength(self) -> f32 {
        [0.0, 0.8, 0.6, 0.5][self as usize]
    }

    /// The move, if it takes no study of the history. Most of a game's moves are of this kind for `easy`.
    #[inline]
    pub fn routine(self, view: SeatView, history: &[Event], seed: u64) -> Option<Plan> {
        let board = view.board;
        if board.turn_is_spent() && view.loans() == 0 {
            Some(Plan { action: Move::EndTurn, loans: 0 })
        } else if let Some(stall) = pace::stall(board, view.seat, history) {
            let mut this_turn = history.iter().rev().take_while(|event| !matches!(event, Event::TurnBegan { .. }));
            let funds = Funds::of(view, this_turn.any(|event| matches!(event, Event::LoanRepaid { .. })));
            Some(funds.plan(view, pace::force_pace(view, &funds, stall)))
        } else {
            (self == Level::Easy).then(|| Plan { action: easy::choose(view, Dice::new(seed)), loans: 0 })
        }
    }

    /// The move where there is no [`Level::routine`]. `share` scales the work of a search.
    pub fn think(self, analysis: &HistoryAnalysis, view: SeatView, history: &[Event], seed: u64, share: f32) -> Plan {
        let player = self.seated(analysis, view, history, seed);
        match self.work(view) {
            Some(work) => player.by_search((share * work as f32) as u32),
            None => player.by_policy(NORMAL_TEMPERATURE),
        }
    }

    fn seated<'a>(
        self,
        analysis: &'a HistoryAnalysis,
        view: SeatView<'a>,
        history: &'a [Event],
        seed: u64,
    ) -> Player<'a> {
        let style = Style::of(view, history, self.style_strength());
        Player { analysis, view, history, style, dice: Dice::new(seed) }
    }

    /// The move with its loans.
    pub fn plan(self, view: SeatView, history: &[Event], seed: u64) -> Plan {
        let think =
            || self.think(&HistoryAnalysis::new(Model::shipped(), view.board, history), view, history, seed, 1.0);
        self.routine(view, history, seed).unwrap_or_else(think)
    }
}

/// One legal move for a seat that the game waits for, and the same one for the same seed on any machine. It may be a
/// loan, after which the seat is asked again. `history` must be every event since the deal.
pub fn choose(level: Level, view: SeatView, history: &[Event], seed: u64) -> Move {
    level.plan(view, history, seed).next_move()
}

/// What a level would play, and then the other options that it weighs, best first.
pub fn options(level: Level, view: SeatView, history: &[Event], seed: u64) -> Vec<Ranked> {
    let analysis = &HistoryAnalysis::new(Model::shipped(), view.board, history);
    let player = level.seated(analysis, view, history, seed);
    let work = level.work(view).filter(|_| level.routine(view, history, seed).is_none());
    let shortlist = player.shortlist();
    let all = match work {
        Some(work) if shortlist.len() > 1 => player.race(shortlist, work),
        _ => {
            let plan = level.plan(view, history, seed);
            let mut candidates = player.wide_list();
            candidates.retain(|it| it.plan != plan);
            candidates.insert(0, Candidate { plan, prior: 0.0 });
            let mut all = player.search().measure(candidates, OPTIONS_WORLDS);
            trials::sort(&mut all, 0);
            all
        }
    };
    let mut options: Vec<Ranked> = all.iter().map(|it| it.beside(&all[0])).collect();
    let search = player.search();
    search.count_takes(&mut options);
    search.allow_for_habits(&mut options);
    options
}
