//! One imagined game, played on from a move.

use super::forecast;
use super::habits::Persona;
use super::profile::{Bidder, Profiles, Yardstick};
use crate::computer::normal::{self, Outlook, TUNED};
use crate::computer::{Dice, Memory, easy};
use crate::rules::{BySeat, Game, Hand, Money, Move, Phase, Seat, SeatView};

/// The rounds after which a playout stops for a forecast. Further on, it shows more of its guesses than of the move.
const HORIZON: u32 = 2;
/// With so few rounds thought to be left, the game is played out, for at most `LONGEST` rounds.
const END_IN_SIGHT: f32 = 2.5;
const LONGEST: u32 = 7;

/// The position with every secret guessed, and the luck that all moves tried in it share.
pub struct World<'a> {
    game: Game,
    memory: &'a Memory,
    personas: BySeat<Persona>,
    bidders: BySeat<Bidder>,
    me: Seat,
    dice: Dice,
}

impl<'a> World<'a> {
    pub fn imagine(view: SeatView, memory: &'a Memory, profiles: &Profiles, mut dice: Dice) -> World<'a> {
        let (mut board, bidders) = (*view.board, profiles.draw(&mut dice));
        // Everyone bids afresh, so who has already sealed a bid changes nothing.
        if let Phase::Bidding { bidders, missing, .. } = &mut board.phase {
            *missing = *bidders;
        }
        let mut hands = BySeat::from_fn(|seat| Hand {
            cash: memory.players[seat].cash,
            card: bidders[seat].card,
            ..Hand::default()
        });
        hands[view.seat] = Hand { sealed: None, ..*view.hand };
        let rival = |seat| board.rivals(view.seat).contains(seat);
        let personas =
            BySeat::from_fn(|seat| if rival(seat) { profiles.habits[seat].draw(&mut dice) } else { Persona::Normal });
        World { game: Game::imagine(board, hands), memory, personas, bidders, me: view.seat, dice }
    }

    /// How well the game goes after `action`, and how many moves that took to see.
    pub fn try_move(&self, action: &Move) -> (f32, u32) {
        let (mut game, mut memory) = (self.game, *self.memory);
        let (board, mut moves) = (self.game.board(), 0);
        let rounds = if memory.rounds_left <= END_IN_SIGHT { LONGEST } else { HORIZON };
        let horizon = board.turn.number + rounds * u32::from(board.size);
        let (mut seat, mut action) = (self.me, *action);
        loop {
            // Unlike a real player, a playout keeps to its plan once it has borrowed for it.
            while game.view(seat).cost(&action) > game.hand(seat).cash {
                game.apply(seat, &Move::TakeLoan, &mut |event| memory.note(event));
            }
            game.apply(seat, &action, &mut |event| memory.note(event));
            moves += 1;
            let next = game.board().waiting().and_then(|(_, seats)| seats.iter().next());
            let Some(next) = next.filter(|_| game.board().turn.number <= horizon) else { break };
            (seat, action) = (next, self.plan(game.view(next), &memory));
        }
        (forecast::prospects(&game, &memory, self.me), moves)
    }

    #[inline]
    fn plan(&self, view: SeatView, memory: &Memory) -> Move {
        let seat = view.seat;
        let mut dice = self.dice.fork(u64::from(view.board.turn.number) << 3 | seat.index() as u64);
        let weights = match &self.personas[seat] {
            Persona::Normal => &TUNED,
            // `easy` is asked several times a turn, and needs fresh dice for each.
            Persona::Easy if view.board.phase == Phase::Turn => {
                return easy::choose(view, dice.fork(view.board.turn.actions.into()));
            }
            Persona::Easy => &TUNED,
            Persona::Stranger(weights) => weights,
        };
        if seat == self.me || !matches!(view.board.phase, Phase::Bidding { runoff: false, .. }) {
            return normal::plan(weights, view, memory, dice);
        }
        let (outlook, bidder) = (Outlook::new(weights, view, memory), self.bidders[seat]);
        let (aim, limit) = outlook.aim();
        let yardstick = match bidder.yardstick {
            Yardstick::Normal => aim,
            Yardstick::Worth => memory.players[seat].cargo_worth[bidder.card.0].max(0.0),
        };
        let mean = bidder.multiple * yardstick;
        let wish = mean + dice.bell() * bidder.spread.min(0.5 + mean / 2.0);
        Move::Bid { amount: outlook.afford((wish + 0.5).max(0.0) as Money, limit) }
    }
}
