//! A game between players of any kind.

use container_computer::analysis::HistoryAnalysis;
use container_computer::appraisal::ByCard;
use container_computer::evaluation::Evaluation;
use container_computer::forecast::Forecast;
use container_computer::funds::Funds;
use container_computer::model::Model;
use container_computer::{Dice, Level, Plan};
use container_rules::*;
use rand::SeedableRng;

/// A table that nobody brings to an end is scored after this many rounds.
const MOST_ROUNDS: u32 = 90;

/// A game in progress, with what the computer players would work out from its past.
#[derive(Clone)]
pub struct Table<'a> {
    pub game: Game,
    pub record: Record,
    pub history: Vec<Event>,
    pub analysis: HistoryAnalysis<'a>,
    /// As each seat sees them.
    pub odds: BySeat<BySeat<ByCard>>,
    /// Changed, it gives the same players other luck.
    pub luck: u64,
}

impl<'a> Table<'a> {
    pub fn new(model: &'a Model, size: usize, options: Options, seed: u64) -> Table<'a> {
        let rules = Ruleset::latest(options);
        let deal = Deal::random(rules, size, None, &mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed));
        let names = (1..=size).map(|number| format!("Player {number}")).collect();
        let record = Record::new(names, rules, deal, Vec::with_capacity(512)).unwrap();
        let game = record.start();
        let history = Vec::with_capacity(1024);
        let analysis = HistoryAnalysis::new(model, game.board(), &[]);
        let mut table = Table { game, record, history, analysis, odds: BySeat::default(), luck: 0 };
        table.weigh_cards();
        table
    }

    fn weigh_cards(&mut self) {
        for seat in self.game.board().seats().iter() {
            self.odds[seat] = self.analysis.cards.odds(seat, self.game.hand(seat).card);
        }
    }

    /// Deals other cards, and has any sealed bids made anew. The record no longer fits the game.
    pub fn imagine(&mut self, cards: &BySeat<Card>) {
        let mut board = *self.game.board();
        if let Phase::Bidding { bidders, missing, .. } = &mut board.phase {
            *missing = *bidders;
        }
        let hands = BySeat::from_fn(|seat| Hand { card: cards[seat], sealed: None, ..*self.game.hand(seat) });
        self.game = Game::imagine(board, hands);
        self.weigh_cards();
    }

    /// The first seat that the game waits for.
    pub fn next(&self) -> Option<Seat> {
        self.game.board().waiting().and_then(|(_, seats)| seats.iter().next())
    }

    pub fn evaluation(&self, seat: Seat) -> Evaluation<'_> {
        Evaluation::new(self.game.board(), self.analysis.knowledge(&self.odds[seat]))
    }

    pub fn funds(&self, seat: Seat) -> Funds {
        Funds::of(self.game.view(seat), self.analysis.memory.repaid)
    }

    /// The luck of the next move.
    pub fn dice(&self, seed: u64) -> Dice {
        Dice::new(seed ^ self.luck).fork(self.record.moves.len() as u64)
    }

    /// What `choose` means to do, without reading the history anew. `share` scales the work of a search.
    pub fn plan(&self, level: Level, seat: Seat, seed: u64, share: f32) -> Plan {
        let view = self.game.view(seat);
        let history = &self.history;
        level.routine(view, history, seed).unwrap_or_else(|| level.think(&self.analysis, view, history, seed, share))
    }

    pub fn is_overdue(&self) -> bool {
        let board = self.game.board();
        board.round() > MOST_ROUNDS && board.phase == Phase::Turn && !board.turn.called_bank
    }

    pub fn play(&mut self, seat: Seat, action: Move) {
        let result = self.game.play(seat, &action, &mut |event| self.history.push(event));
        assert_eq!(result, Ok(()), "{action:?} by {seat:?} in {:?}", self.game);
        self.record.moves.push(Played { seat, action });
        if self.analysis.catch_up(&self.history) {
            self.weigh_cards();
        }
    }

    /// Has `step` make each seat's moves, to the end of the game.
    pub fn finish(&mut self, step: impl FnMut(&mut Table<'a>, Seat)) -> BySeat<Forecast> {
        self.play_until(u32::MAX, step);
        self.results()
    }

    /// Of a game that is over.
    pub fn results(&self) -> BySeat<Forecast> {
        Forecast::settled(&self.game, &self.analysis.memory.accounts).expect("the game is over")
    }

    /// The same, but no further than the end of a round.
    pub fn play_until(&mut self, round: u32, mut step: impl FnMut(&mut Table<'a>, Seat)) {
        let mut turn = 0;
        let mut steps = 0;
        while let Some(seat) = self.next().filter(|_| self.game.board().round() <= round) {
            let number = self.game.board().turn.number;
            steps = if turn == number { steps + 1 } else { 0 };
            turn = number;
            assert!(steps < 100, "a turn does not end: {:?}", self.game);
            if self.is_overdue() { self.play(seat, Move::Finish) } else { step(self, seat) }
        }
    }

    /// Plays a move with the loans or the repayments that a computer would put before it.
    pub fn carry_out(&mut self, seat: Seat, action: Move) {
        loop {
            let next = self.funds(seat).plan(self.game.view(seat), action).next_move();
            self.play(seat, next);
            if next == action {
                return;
            }
        }
    }
}
