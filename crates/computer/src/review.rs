//! A game looked over: what each decision cost, and how everyone's chances went.

use container_rules::{Event, Game, Illegal, Kind, MAX_PLAYERS, Move, Phase, Played, Record, Seat, SeatView, Seats};

use super::Dice;
use super::advice::{Advice, Effort, advise_with};
use super::analysis::HistoryAnalysis;
use super::funds::Funds;
use super::model::Model;
use super::playout::{Beliefs, World};
use super::ranking::{loss, lost_chance};
use super::reasons::{self, Habit, compare};
use super::turning::{self, TurningPoint};

/// The playout decisions spent on the chances at the start of each turn.
pub const CHANCES_WORK: u32 = 1_500;
/// Those spent on the chances after each move of a turn in which they swung.
const CAUSE_WORK: u32 = 4_000;
/// No ordinary game is longer. After this turn no decision is judged, and the chances are given with no playout.
const LAST_JUDGED_TURN: u32 = 200;
/// A decision gets a close look if, at a glance, it may have cost so many dollars, or gained so many.
const SUSPECTED_LOSS: f32 = 3.0;
const SUSPECTED_GAIN: f32 = 6.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// In the record's order.
    pub decisions: Vec<Decision>,
    pub chances: Vec<Chances>,
    pub turning_points: Vec<TurningPoint>,
    /// The [`Model::shipped_id`] of the computer that judged it. Another would judge otherwise.
    pub judge: u64,
}

/// One real choice, judged from the view that its seat had.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    /// Into the record's moves.
    pub index: usize,
    pub seat: Seat,
    pub best: Move,
    /// The loans to take before `best`.
    pub best_loans: u8,
    /// Dollars of margin given up. It is 0 for a difference within the estimate's error.
    pub loss: f32,
    /// The same for the chance to win.
    pub lost_chance: f32,
    /// Dollars of margin by which it beats the next option, if it is clearly the best.
    pub gain: f32,
    /// What kind of mistake it was. A loss with none is one that the coach cannot explain, and so does not charge.
    pub habit: Option<Habit>,
}

impl Decision {
    /// Both losses on one scale, to put mistakes in order.
    pub fn size(&self) -> f32 {
        reasons::size(self.loss, self.lost_chance)
    }
}

/// At the start of a turn, for someone who sees every card.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    /// Of the turn's first move, which an unfinished record may not have yet.
    pub index: usize,
    /// By seat. They sum to 1.
    pub win: Vec<f32>,
}

pub fn review(record: &Record) -> Result<Review, Illegal> {
    review_with(record, Effort::FULL)
}

/// `effort` is that of a close look.
pub fn review_with(record: &Record, effort: Effort) -> Result<Review, Illegal> {
    Ok(walk(record, effort, (Seats::first(MAX_PLAYERS), true), &|| false)?.unwrap_or_default())
}

/// The same as [`review`] with only those seats' decisions, but `None` as soon as `stop` says so. It is asked before every move.
pub fn review_until(record: &Record, seats: Seats, stop: &dyn Fn() -> bool) -> Result<Option<Review>, Illegal> {
    walk(record, Effort::FULL, (seats, true), stop)
}

/// One seat's decisions of [`review`], for that seat's share of the work.
pub fn decisions_of(record: &Record, seat: Seat) -> Result<Vec<Decision>, Illegal> {
    Ok(walk(record, Effort::FULL, (Seats::only(seat), false), &|| false)?.unwrap_or_default().decisions)
}

fn walk(
    record: &Record,
    effort: Effort,
    (seats, with_chances): (Seats, bool),
    stop: &dyn Fn() -> bool,
) -> Result<Option<Review>, Illegal> {
    record.replay(|_, _| {})?;
    let mut game = record.start();
    let mut history = Vec::new();
    let mut review = Review { judge: Model::shipped_id(), ..Review::default() };
    let mut analysis = HistoryAnalysis::new(Model::shipped(), game.board(), &[]);
    let mut turn = 0;
    for index in 0..=record.moves.len() {
        if stop() {
            return Ok(None);
        }
        let number = game.board().turn.number;
        let judged = number <= LAST_JUDGED_TURN;
        if std::mem::replace(&mut turn, number) != number && with_chances {
            analysis.catch_up(&history);
            let work = if judged { CHANCES_WORK.min(effort.search) } else { 0 };
            review.chances.push(Chances { index, win: win_chances(&analysis, &game, work) });
        }
        let Some(&Played { seat, action }) = record.moves.get(index) else { break };
        if seats.contains(seat)
            && judged
            && is_choice(game.view(seat), &action)
            && !is_replaced(&game, &record.moves[index..])
        {
            review.decisions.extend(judge(game.view(seat), &history, (index, action), effort));
        }
        game.apply(seat, &action, &mut |event| history.push(event));
    }
    if with_chances && game.board().turn.number <= LAST_JUDGED_TURN {
        let end = game.outcome().map(|it| {
            Vec::from_iter(
                game.board().seats().iter().map(|seat| f32::from(it.winners.contains(seat)) / it.winners.len() as f32),
            )
        });
        review.turning_points = turning::find(record, &review.chances, end.as_deref(), CAUSE_WORK.min(effort.search));
    }
    Ok(Some(review))
}

/// A loan is judged with the move that it pays for, and a repayment with the end of the turn.
fn is_choice(view: SeatView, action: &Move) -> bool {
    let turn = &view.board.turn;
    let funds = Funds::of(view, false);
    match action.kind() {
        Kind::TakeLoan | Kind::RepayLoan | Kind::Finish => false,
        Kind::EndTurn => turn.actions > 0 || turn.docked || funds.can_repay() || funds.loans_before(view, action) > 0,
        _ => true,
    }
}

/// Whether the first of these moves is a sealed bid that its maker changed in time.
fn is_replaced(game: &Game, moves: &[Played]) -> bool {
    let Phase::Bidding { mut missing, .. } = game.board().phase else { return false };
    for (at, played) in moves.iter().enumerate().filter(|(_, played)| played.action.kind() == Kind::Bid) {
        if at > 0 && played.seat == moves[0].seat {
            return true;
        }
        missing = missing.without(played.seat);
        if missing.is_empty() {
            break;
        }
    }
    false
}

/// One move as a review would judge it, which would give it that `index`.
pub fn judge_move(view: SeatView, history: &[Event], index: usize, action: Move) -> Option<Decision> {
    judge(view, history, (index, action), Effort::FULL)
}

/// `None` if there was nothing else worth doing. A loss or a gain comes only from a close look.
fn judge(view: SeatView, history: &[Event], (index, action): (usize, Move), effort: Effort) -> Option<Decision> {
    let glance = advise_with(view, history, Some(action), Effort::SCREENING);
    let (best, _) = glance.pair()?;
    if glance.options.len() == 1 && best.action == action {
        return None;
    }
    let decision = Decision {
        index,
        seat: view.seat,
        best: best.action,
        best_loans: best.loans,
        loss: 0.0,
        lost_chance: 0.0,
        gain: 0.0,
        habit: None,
    };
    if !glance.suspects(SUSPECTED_LOSS) && apparent_gain(&glance) < SUSPECTED_GAIN {
        return Some(decision);
    }
    let advice = advise_with(view, history, Some(action), effort);
    let (best, played) = advice.pair()?;
    let comparison = compare(view, history, best, played);
    let habit = comparison.habit.filter(|_| comparison.is_worse());
    Some(Decision {
        best: best.action,
        best_loans: best.loans,
        loss: loss(best, played),
        lost_chance: lost_chance(best, played),
        gain: advice
            .options
            .get(1)
            .filter(|_| best == played)
            .map_or(0.0, |next| compare(view, history, best, next).loss),
        habit,
        ..decision
    })
}

/// By how much the move that was played beats the next option, if it is the best.
fn apparent_gain(advice: &Advice) -> f32 {
    match (advice.pair(), advice.options.get(1)) {
        (Some((best, played)), Some(next)) if best.action == played.action => loss(best, next),
        _ => 0.0,
    }
}

/// The mean forecast after a round of play, which settles what the forecast alone would have to guess.
pub fn win_chances(analysis: &HistoryAnalysis, game: &Game, work: u32) -> Vec<f32> {
    let board = game.board();
    let beliefs = Beliefs::of(analysis, game.board().seats());
    let mut wins = vec![0.0; board.size.into()];
    let mut spent = 0;
    let mut worlds = 0_u16;
    while worlds == 0 || (spent < work && worlds < u16::MAX) {
        let world = World::known(analysis, &beliefs, *game, Dice::new(board.turn.number.into()).fork(worlds.into()));
        let mut playout = world.start();
        if work > 0 {
            world.play_until(&mut playout, board.turn.number + u32::from(board.size));
        }
        wins.iter_mut().zip(world.forecast(&mut playout).0).for_each(|(win, forecast)| *win += forecast.win);
        spent += playout.work;
        worlds += 1;
    }
    wins.into_iter().map(|sum| sum / f32::from(worlds)).collect()
}
