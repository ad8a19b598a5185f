//! The four levels, and the questions that the bot asks of them.

use container_rules::{Event, Move, Phase, SeatView};
use serde::{Deserialize, Serialize};

use super::analysis::HistoryAnalysis;
use super::funds::{Funds, Plan};
use super::model::Model;
use super::player::Player;
use super::style::Style;
use super::{Dice, Ranked, easy, pace};

/// How far a move made with no search strays from the policy's favorite.
pub const NORMAL_TEMPERATURE: f32 = 0.6;
/// Added to `normal`'s liking for factories and for warehouses. With no search to tell when a building pays, it does
/// better against beginners with more of them.
const NORMAL_BUILDING_BIASES: [f32; 2] = [0.4, 0.3];
/// The decisions that the playouts of one search may make.
const HARD_WORK: u32 = 700;
const EXPERT_WORK: u32 = 24_000;
const RANK_WORK: u32 = 30_000;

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
        [0.0, 0.6, 0.5, 0.4][self as usize]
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
        let mut style = Style::of(view, history, self.style_strength());
        if self == Level::Normal {
            style.0.iter_mut().zip(NORMAL_BUILDING_BIASES).for_each(|(preference, more)| *preference += more);
        }
        Player { analysis, view, history, style, dice: Dice::new(seed) }
    }

    fn plan(self, view: SeatView, history: &[Event], seed: u64) -> Plan {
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

/// The seat's options, best first, at `expert`'s strength. Every legal move of `also` is among them.
pub fn rank(view: SeatView, history: &[Event], seed: u64, also: &[Move]) -> Vec<Ranked> {
    rank_with(view, history, seed, also, RANK_WORK)
}

/// The same, with playouts that make `work` decisions in all.
pub fn rank_with(view: SeatView, history: &[Event], seed: u64, also: &[Move], work: u32) -> Vec<Ranked> {
    let also: Vec<_> =
        also.iter().filter(|action| view.check(action).is_ok()).map(|&action| Plan { action, loans: 0 }).collect();
    let analysis = &HistoryAnalysis::new(Model::shipped(), view.board, history);
    let player = Player { analysis, view, history, style: Style::default(), dice: Dice::new(seed) };
    player.rank(&also, work).into_iter().map(|(ranked, _)| ranked).collect()
}

/// What a level would play, and then the other options, best first.
pub fn options(level: Level, view: SeatView, history: &[Event], seed: u64) -> Vec<Ranked> {
    let analysis = &HistoryAnalysis::new(Model::shipped(), view.board, history);
    let player = level.seated(analysis, view, history, seed);
    let work = level.work(view).filter(|_| level.routine(view, history, seed).is_none());
    let weighed = work.map_or_else(Vec::new, |work| player.weigh(work));
    if weighed.len() > 1 {
        return weighed;
    }
    let plan = level.plan(view, history, seed);
    let mut ranking: Vec<Ranked> = player.rank(&[plan], RANK_WORK).into_iter().map(|(ranked, _)| ranked).collect();
    ranking.sort_by_key(|ranked| ranked.plan() != plan);
    ranking
}
