//! The coach's one judgment of a position. Hints, the question before a blunder and reviews all come from here, with
//! the same work and the same seed, so they cannot disagree.

use container_rules::{BySeat, Card, Color, Event, Hand, Kind, Money, Move, Phase, Seat, SeatView};

use super::Dice;
use super::analysis::HistoryAnalysis;
use super::appraisal::ByCard;
use super::candidates::{Candidate, UNLIKELY};
use super::evaluation::Evaluation;
use super::funds::{Funds, Plan};
use super::model::Model;
use super::player::{Player, before_fresh_loans, fresh_loans};
use super::ranking::{Ranked, distinct, telling_bids};
use super::reasons::{self, compare};
use super::style::Style;
use super::trials::Objective;

/// How many different options are named.
const OPTIONS: usize = 3;
/// The odds from which a card is called probable.
const PROBABLE: f32 = 0.6;

/// How hard a position is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// The playout decisions spent on finding the best options.
    pub search: u32,
    /// The fresh worlds that each of those, and the move asked about, is then measured in.
    pub worlds: usize,
    /// Another number gives other worlds.
    pub luck: u64,
}

impl Effort {
    /// For whatever a player is shown.
    pub const FULL: Effort = Effort { search: 12_000, worlds: 128, luck: 0 };
    /// Enough to tell that a move needs no closer look.
    pub const SCREENING: Effort = Effort { search: 500, worlds: 10, luck: 0 };
    /// A second opinion.
    pub const DEEP: Effort = Effort { search: 30_000, worlds: 256, luck: 1 };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// A few that differ in kind. The best comes first, then those that cannot be told from it, then the worse ones in
    /// order. There are none if the seat has no move to make.
    pub options: Vec<Ranked>,
    /// The move that was asked about, measured in the same worlds. Asking changes nothing else.
    pub played: Option<Ranked>,
    /// Each seat's odds of holding each card, as this seat sees them.
    pub cards: BySeat<ByCard>,
    /// The others who bid in the present round of sealed bids.
    pub bidders: Vec<Bidder>,
}

/// A rival at an auction, as far as the public moves tell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bidder {
    pub seat: Seat,
    pub cash: Money,
    /// With every loan that they can still take.
    pub means: Money,
    /// What the cargo is expected to add to their score.
    pub worth: f32,
    /// The $10 color of the card that they probably hold, if one stands out.
    pub favorite: Option<Color>,
}

fn bidders(analysis: &HistoryAnalysis, view: SeatView, cards: &BySeat<ByCard>) -> Vec<Bidder> {
    let Phase::Bidding { bidders, .. } = view.board.phase else { return Vec::new() };
    let evaluation = Evaluation::new(view.board, analysis.knowledge(cards));
    let bidder = |seat| {
        let standing = &evaluation.standings[seat];
        let card = Color::ALL.into_iter().find(|&card| cards[seat][card as usize] >= PROBABLE);
        let favorite = card.map(|card| Card(card).colors()[0]);
        Bidder { seat, cash: evaluation.known.cash[seat], means: standing.means, worth: standing.worth, favorite }
    };
    bidders.without(view.seat).iter().map(bidder).collect()
}

impl Advice {
    /// The best option and the move that was asked about.
    pub fn pair(&self) -> Option<(&Ranked, &Ranked)> {
        self.options.first().zip(self.played.as_ref())
    }

    /// Whether that move may be so many dollars behind, or the like in chance, if the luck of the worlds was on its side.
    pub fn suspects(&self, dollars: f32) -> bool {
        self.pair().is_some_and(|(best, played)| {
            reasons::size(best.margin - played.margin + played.error, best.win - played.win) >= dollars
        })
    }
}

/// The seat's best options, and `played` beside them if it is legal. `history` must be every event since the deal.
pub fn advise(view: SeatView, history: &[Event], played: Option<Move>) -> Advice {
    advise_with(view, history, played, Effort::FULL)
}

/// A loan is only the way to a move, so the position is judged as it was before any that the seat has just taken.
pub fn advise_with(view: SeatView, history: &[Event], played: Option<Move>, effort: Effort) -> Advice {
    let played = played.filter(|action| view.check(action).is_ok());
    let fresh = fresh_loans(view, history);
    let (board, hand) = before_fresh_loans(view, history);
    let hand = Hand { sealed: None, ..hand };
    let public = fresh - view.hand.secret_loans;
    let mut earlier = history.to_vec();
    for _ in 0..public {
        let latest = earlier.iter().rposition(|it| *it == Event::LoanTaken { seat: view.seat, forced: false });
        latest.map(|at| earlier.remove(at));
    }
    let before = SeatView { board: &board, seat: view.seat, hand: &hand };
    let analysis = HistoryAnalysis::new(Model::shipped(), &board, &earlier);
    // To repay a loan that was just taken, it must be taken first.
    let least_loans = if played == Some(Move::RepayLoan) { fresh } else { 0 };
    let needed = |action| Funds::of(before, analysis.memory.repaid).loans_before(before, &action);
    let played = played.map(|action| Plan { action, loans: needed(action).clamp(least_loans, fresh) });
    let mut advice = judge(&analysis, before, &earlier, played, effort);
    for option in advice.options.iter_mut().chain(&mut advice.played) {
        option.loans = option.loans.saturating_sub(fresh);
    }
    if let Some((best, others)) = advice.options.split_first_mut() {
        others.sort_by_cached_key(|other| compare(view, history, best, other).size().to_bits());
    }
    advice
}

fn judge(
    analysis: &HistoryAnalysis,
    view: SeatView,
    history: &[Event],
    played: Option<Plan>,
    effort: Effort,
) -> Advice {
    // The number of moves so far would tell of the rivals' secret loans and replaced bids.
    let turn = &view.board.turn;
    let dice = Dice::new(u64::from(turn.number) | effort.luck << 32)
        .fork(u64::from(turn.actions) << 3 | view.seat.index() as u64);
    let player = Player { analysis, view, history, style: Style::default(), dice };
    let cards = analysis.cards.odds(view.seat, view.hand.card);
    if !view.board.waits_for(view.seat) && view.check_moment(Kind::Bid).is_err() {
        return Advice { options: Vec::new(), played: None, cards, bidders: Vec::new() };
    }
    let search = player.search();
    let raced = player.race(player.wide_list(), effort.search);
    let mut ranking: Vec<Ranked> = raced.iter().map(|it| it.beside(&raced[0])).collect();
    let named = if effort != Effort::SCREENING && matches!(view.board.phase, Phase::Bidding { runoff: false, .. }) {
        search.count_takes(&mut ranking);
        telling_bids(&ranking)
    } else {
        distinct(&ranking, OPTIONS)
    };
    let candidate = |option: &Ranked| raced.iter().map(|it| it.candidate).find(|it| it.plan == option.plan());
    let mut candidates: Vec<Candidate> = named.iter().filter_map(candidate).collect();
    let count = candidates.len();
    let asked = played.map(|plan| {
        candidates.iter().position(|it| it.plan == plan).unwrap_or_else(|| {
            candidates.push(Candidate { plan, prior: UNLIKELY });
            count
        })
    });
    let measured = search.measure(candidates, effort.worlds);
    // Once the end is triggered, the rest of the turn may still add to a win.
    let winning = player.winning_move().filter(|_| !view.board.end_triggered());
    let best = if winning.is_some() { 0 } else { Objective::of(&measured[..count]).leader(&measured[..count]) };
    let mut options: Vec<Ranked> = measured.iter().map(|it| it.beside(&measured[best])).collect();
    if effort != Effort::SCREENING {
        search.count_takes(&mut options);
    }
    search.allow_for_habits(&mut options);
    options[best].wins_surely = winning.is_some();
    let played = asked.map(|at| options[at]);
    options.truncate(count);
    let first = options.remove(best);
    options.sort_by(|a, b| b.margin.total_cmp(&a.margin));
    options.insert(0, first);
    Advice { options, played, cards, bidders: bidders(analysis, view, &cards) }
}
