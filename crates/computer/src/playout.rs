//! One imagined game, played on by the rules.

use container_rules::{BySeat, Card, Event, Game, Hand, Move, Phase, Seat, SeatView, Seats};

use super::Dice;
use super::analysis::HistoryAnalysis;
use super::appraisal::{Appraisal, ByCard};
use super::candidates::Decider;
use super::cards::certain;
use super::evaluation::{Evaluation, Knowledge};
use super::forecast::Forecast;
use super::funds::{Funds, Plan};
use super::ledger::Accounts;
use super::memory::Memory;
use super::style::Style;

/// A forecast costs as much work as this many decisions.
const FORECAST_WORK: u32 = 2;
/// At 1, a rival makes each move as often as the network expects it.
const RIVAL_TEMPERATURE: f32 = 1.0;
const SHARP_TEMPERATURE: f32 = 0.7;

/// A position with every secret known or guessed, and the luck that all the moves tried in it share.
pub struct World<'a> {
    analysis: &'a HistoryAnalysis<'a>,
    game: Game,
    cards: BySeat<Card>,
    /// As each seat sees them.
    odds: BySeat<BySeat<ByCard>>,
    /// The seat that plays as the computer does. The others play as their habits suggest.
    own: Option<(Seat, &'a Style)>,
    /// The seats that the value takes to play on as the computer does. It judges the others by their habits.
    trusted: Seats,
    /// Whether the rivals take their turns as the computer would, whatever their habits.
    sharp_rivals: bool,
    dice: Dice,
}

/// The odds that each seat would give the others' cards, for each card that it might hold.
pub struct Beliefs(BySeat<[BySeat<ByCard>; 5]>);

impl Beliefs {
    pub fn of(analysis: &HistoryAnalysis, seats: Seats) -> Beliefs {
        let odds = |seat| container_rules::Color::ALL.map(|card| analysis.cards.odds(seat, Card(card)));
        Beliefs(BySeat::from_fn(|seat| if seats.contains(seat) { odds(seat) } else { Default::default() }))
    }
}

/// A game on its way from a world's position.
#[derive(Clone)]
pub struct Playout {
    pub game: Game,
    islands: BySeat<Appraisal>,
    accounts: Accounts,
    repaid: bool,
    /// Decisions made so far.
    pub work: u32,
}

impl<'a> World<'a> {
    /// From one seat's view alone.
    pub fn imagine(
        analysis: &'a HistoryAnalysis,
        beliefs: &Beliefs,
        view: SeatView,
        style: &'a Style,
        mut dice: Dice,
    ) -> Self {
        let mut board = *view.board;
        let cards = analysis.cards.draw(view.seat, view.hand.card, &mut dice);
        // Everyone bids afresh, so who has already sealed a bid changes nothing.
        if let Phase::Bidding { bidders, missing, .. } = &mut board.phase {
            *missing = *bidders;
        }
        let mut hands = BySeat::from_fn(|seat| Hand {
            cash: analysis.memory.accounts.cash[seat],
            card: cards[seat],
            ..Hand::default()
        });
        hands[view.seat] = Hand { sealed: None, ..*view.hand };
        // A search that counts on its rivals' weaknesses plays far worse, even against those whom it was trained with.
        let sharp_rivals = dice.roll().is_multiple_of(2);
        let world = World::known(analysis, beliefs, Game::imagine(board, hands), dice).for_seat(view.seat, style);
        World { trusted: board.seats(), sharp_rivals, ..world }
    }

    /// The own seat's forecast as things stand: among rivals like itself, and among these rivals with their habits.
    pub fn outlooks(self) -> Option<[Forecast; 2]> {
        let (seat, _) = self.own?;
        let mut playout = self.unplayed();
        let among_equals = self.forecast(&mut playout)[seat];
        Some([among_equals, World { trusted: Seats::only(seat), ..self }.forecast(&mut playout)[seat]])
    }

    /// For a spectator who is shown the cards.
    pub fn known(analysis: &'a HistoryAnalysis, beliefs: &Beliefs, game: Game, dice: Dice) -> Self {
        World::new(analysis, game, BySeat::from_fn(|seat| beliefs.0[seat][game.hand(seat).card.0 as usize]), dice)
    }

    /// `odds` are those of the cards, as each seat sees them.
    pub fn new(analysis: &'a HistoryAnalysis, game: Game, odds: BySeat<BySeat<ByCard>>, dice: Dice) -> Self {
        World {
            analysis,
            game,
            cards: BySeat::from_fn(|seat| game.hand(seat).card),
            odds,
            own: None,
            trusted: Seats::NONE,
            sharp_rivals: false,
            dice,
        }
    }

    /// With one seat that plays as the computer does.
    pub fn for_seat(self, seat: Seat, style: &'a Style) -> Self {
        World { own: Some((seat, style)), trusted: Seats::only(seat), ..self }
    }

    fn unplayed(&self) -> Playout {
        let Memory { islands, accounts, repaid, .. } = self.analysis.memory;
        Playout { game: self.game, islands, accounts, repaid, work: 0 }
    }

    /// If the own seat is to bid, the rivals have sealed theirs, which no bid of its own could change.
    pub fn start(&self) -> Playout {
        let mut playout = self.unplayed();
        if let (Phase::Bidding { missing, .. }, Some((own, _))) = (self.game.board().phase, self.own)
            && missing.contains(own)
        {
            missing.without(own).iter().for_each(|rival| self.step(&mut playout, rival));
        }
        playout
    }

    /// Plays any delivery auction to its end.
    pub fn finish_auction(&self, playout: &mut Playout) {
        let board = playout.game.board();
        if matches!(board.phase, Phase::Bidding { .. } | Phase::Verdict { .. }) {
            self.play_until(playout, board.turn.number + 1);
        }
    }

    /// Plays until the turn of that number begins, or the game is over.
    pub fn play_until(&self, playout: &mut Playout, turn: u32) {
        while let Some((_, seats)) = playout.game.board().waiting()
            && let Some(seat) = seats.iter().next()
            && playout.game.board().turn.number < turn
        {
            self.step(playout, seat);
        }
    }

    fn step(&self, playout: &mut Playout, seat: Seat) {
        let action = self.decide(playout, seat);
        let view = playout.game.view(seat);
        playout.play(seat, &Funds::of(view, playout.repaid).plan(view, action));
    }

    fn decide(&self, playout: &mut Playout, seat: Seat) -> Move {
        let board = playout.game.board();
        let model = self.analysis.model;
        let turn = &board.turn;
        let view = playout.game.view(seat);
        if board.turn_is_spent() {
            return Move::EndTurn;
        }
        playout.work += 1;
        let evaluation = Evaluation::new(board, self.knowledge(playout, &self.odds[seat]));
        let step = match board.phase {
            Phase::Bidding { runoff, .. } => 8 + u64::from(runoff),
            Phase::Turn => 2 * u64::from(turn.actions) + u64::from(turn.docked),
            _ => 10,
        };
        let dice = self.dice.fork(u64::from(turn.number) << 8 | (seat.index() as u64) << 4 | step);
        match self.own {
            Some((own, style)) if own == seat => {
                Decider::new(&model.policy, &evaluation, view, Some(style), playout.repaid).sample(0.0, dice, |_| 0.0)
            }
            _ if self.sharp_rivals && board.phase == Phase::Turn => {
                let style = Style::default();
                Decider::new(&model.policy, &evaluation, view, Some(&style), playout.repaid).sample(
                    SHARP_TEMPERATURE,
                    dice,
                    |_| 0.0,
                )
            }
            _ => Decider::new(&model.rival, &evaluation, view, None, playout.repaid).sample(
                RIVAL_TEMPERATURE,
                dice,
                |_| 0.0,
            ),
        }
    }

    fn knowledge<'b>(&'b self, playout: &'b Playout, odds: &'b BySeat<ByCard>) -> Knowledge<'b> {
        let Accounts { cash, payments } = &playout.accounts;
        Knowledge { cash: *cash, payments, islands: &playout.islands, odds, habits: &self.analysis.habits }
    }

    /// How the game will end from here.
    pub fn forecast(&self, playout: &mut Playout) -> BySeat<Forecast> {
        playout.work += FORECAST_WORK;
        Forecast::settled(&playout.game, &playout.accounts).unwrap_or_else(|| {
            let odds = certain(&self.cards);
            let evaluation = Evaluation::new(playout.game.board(), self.knowledge(playout, &odds));
            self.analysis.model.value.read(&evaluation.value_input(&self.cards, self.trusted)).forecasts
        })
    }
}

impl Playout {
    /// The move must be legal once the loans are taken.
    pub fn play(&mut self, seat: Seat, Plan { action, loans }: &Plan) {
        let mut note = |event| {
            self.accounts.note(&event);
            match event {
                Event::LoanRepaid { .. } => self.repaid = true,
                Event::TurnEnded { .. } => self.repaid = false,
                _ => {}
            }
        };
        (0..*loans).for_each(|_| self.game.apply(seat, &Move::TakeLoan, &mut note));
        self.game.apply(seat, action, &mut note);
        for (island, player) in self.islands.0.iter_mut().zip(&self.game.board().players.0) {
            island.update(player.island);
        }
    }
}
