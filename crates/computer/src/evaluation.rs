//! A position with an estimate of how everyone stands: the common ground of all the features.

use container_rules::{
    AFLOAT_VALUE, Board, ByColor, BySeat, Color, HARBOR_VALUE, LOAN, LOAN_PENALTY, MAX_LOANS, Money, Phase, Pile,
    Prize, Seat, WAGE,
};

use super::appraisal::{Appraisal, ByCard, expect};
use super::habits::{HABITS, bid_share};
use super::ledger::{Ledger, Line};

/// Containers a round that a color loses to each of its factories, and to those not yet built.
const DRAIN: f32 = 0.4;
const UNBUILT_DRAIN: f32 = 0.15;
const MOST_ROUNDS: f32 = 25.0;

/// What is known or guessed of the players, beyond the board.
#[derive(Clone, Copy)]
pub struct Knowledge<'a> {
    /// Without loans that are still secret.
    pub cash: BySeat<Money>,
    pub payments: &'a BySeat<Ledger>,
    pub islands: &'a BySeat<Appraisal>,
    pub odds: &'a BySeat<ByCard>,
    pub habits: &'a BySeat<[f32; HABITS]>,
}

/// How one seat stands. What depends on its card is an expectation.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    /// What one more container of each color adds to its scoring area.
    pub marginal_value: ByColor<f32>,
    pub island: f32,
    pub leftovers: f32,
    /// The cash lot that it will win if its bid stands.
    pub prize: f32,
    /// Its score, with the discard and the full set still open.
    pub total: f32,
    /// Its score if the game ended now.
    pub total_now: f32,
    /// Over the best rival, by each of those.
    pub lead: f32,
    pub lead_now: f32,
    /// Cash and credit.
    pub means: Money,
    /// What the cargo under auction adds to each total.
    pub worth: f32,
    pub worth_now: f32,
}

pub struct Evaluation<'a> {
    pub board: &'a Board,
    pub known: Knowledge<'a>,
    pub standings: BySeat<Standing>,
    /// A rough guess, and 0 in the last turn.
    pub rounds_left: f32,
    /// What all factory districts, and all harbor districts, have on sale.
    pub on_sale: [Pile; 2],
    pub factories: Pile,
}

impl<'a> Evaluation<'a> {
    pub fn new(board: &'a Board, known: Knowledge<'a>) -> Evaluation<'a> {
        let mut standings = BySeat::<Standing>::default();
        let mut on_sale = [Pile::EMPTY; 2];
        let mut factories = Pile::EMPTY;
        // The best and the second best, by each total.
        let mut tops = [[f32::MIN; 2]; 2];
        for seat in board.seats().iter() {
            let player = &board.players[seat];
            let standing = standing(board, &known, seat);
            on_sale = [on_sale[0] + player.stock.factory.pile(), on_sale[1] + player.stock.harbor.pile()];
            factories += player.factories;
            let with = |[first, second]: [f32; 2], total: f32| [first.max(total), second.max(first.min(total))];
            tops = [with(tops[0], standing.total), with(tops[1], standing.total_now)];
            standings[seat] = standing;
        }
        for standing in &mut standings.0[..board.size.into()] {
            let lead = |[first, second]: [f32; 2], total: f32| total - if total < first { first } else { second };
            standing.lead = lead(tops[0], standing.total);
            standing.lead_now = lead(tops[1], standing.total_now);
        }
        Evaluation { board, known, standings, rounds_left: rounds_left(board.supply, factories), on_sale, factories }
    }

    /// What a cargo would add to a seat's scoring area.
    #[inline]
    pub fn worth(&self, seat: Seat, cargo: Pile) -> f32 {
        expect(&self.known.odds[seat], &self.known.islands[seat].adds(cargo))
    }

    /// What a cargo would add to the seat's own area, to that of the rival who wants it most, and to the mean rival's.
    pub fn worths(&self, seat: Seat, cargo: Pile) -> [f32; 3] {
        if cargo.is_empty() {
            return [0.0; 3];
        }
        let mut most = f32::MIN;
        let mut sum = 0.0;
        for rival in self.board.rivals(seat).iter() {
            let worth = self.worth(rival, cargo);
            most = most.max(worth);
            sum += worth;
        }
        [self.worth(seat, cargo), most, sum / (self.board.size - 1) as f32]
    }

    /// The same for one container, around the worth of a mean one and in units of $4.
    #[inline]
    pub fn marginal_values(&self, seat: Seat, color: Color) -> [f32; 3] {
        let mut most = f32::MIN;
        let mut sum = 0.0;
        for rival in self.board.rivals(seat).iter() {
            let marginal_value = self.standings[rival].marginal_value[color];
            most = most.max(marginal_value);
            sum += marginal_value;
        }
        [
            self.standings[seat].marginal_value[color] / 4.0 - 1.0,
            most / 4.0 - 1.0,
            sum / (4 * self.board.size - 4) as f32 - 1.0,
        ]
    }

    /// The two highest bids that a seat's rivals are in the habit of making for such a cargo, and can pay.
    pub fn likely_bids(&self, seat: Seat, cargo: Pile) -> [f32; 2] {
        let mut bids = [0.0_f32; 2];
        for rival in self.board.rivals(seat).iter().filter(|_| !cargo.is_empty()) {
            let bid = bid_share(&self.known.habits[rival]) * self.worth(rival, cargo);
            let bid = bid.min(self.standings[rival].means as f32);
            bids = [bids[0].max(bid), bids[1].max(bids[0].min(bid))];
        }
        bids
    }

    /// The chance that a seat whose card is known wins, if it pays a wage, gains so much more and the game ends.
    pub fn chance_at_the_end(&self, seat: Seat, gain: f32) -> f32 {
        let own = self.standings[seat].total_now - WAGE as f32 + gain;
        let ahead_of = |rival: Seat| {
            let exact = &self.known.islands[rival].exact;
            let odds = &self.known.odds[rival];
            let wage = if rival == self.board.on_right(seat) { WAGE as f32 } else { 0.0 };
            let rest = self.standings[rival].total_now - expect(odds, exact) + wage;
            // A tie counts as half.
            expect(odds, &exact.map(|island| (own - rest - island + 0.5).clamp(0.0, 1.0)))
        };
        self.board.rivals(seat).iter().map(ahead_of).product()
    }

    /// A seat's `total`, line by line.
    pub fn ledger(&self, seat: Seat) -> Ledger {
        let standing = &self.standings[seat];
        let mut ledger = self.known.payments[seat];
        ledger[Line::Island] = standing.island;
        ledger[Line::Leftovers] = standing.leftovers;
        ledger[Line::Bank] += standing.prize;
        ledger[Line::Interest] -= ((LOAN_PENALTY - LOAN) * Money::from(self.board.players[seat].loans)) as f32;
        ledger
    }

    /// From near 0 at the start to 1 in the last turn.
    #[inline]
    pub fn lateness(&self) -> f32 {
        2.0 / (2.0 + self.rounds_left)
    }
}

fn standing(board: &Board, known: &Knowledge, seat: Seat) -> Standing {
    let player = &board.players[seat];
    let odds = &known.odds[seat];
    let island = &known.islands[seat];
    let mut prize = 0;
    let mut afloat = player.cargo.len() + player.holding.len();
    match board.bank.led_by(seat) {
        Some(auction) if auction.prize == Prize::Cash => prize = board.bank.cash[auction.lot.index()],
        Some(auction) => afloat += board.bank.containers[auction.lot.index()].len(),
        None => {}
    }
    let leftovers = AFLOAT_VALUE * afloat as Money + HARBOR_VALUE * player.stock.harbor.len() as Money;
    let rest = (known.cash[seat] + prize + leftovers - LOAN_PENALTY * player.loans as Money) as f32;
    let open = expect(odds, &island.open);
    let margins = &island.margins.0;
    let [worth, worth_now] = if matches!(board.phase, Phase::Bidding { .. } | Phase::Verdict { .. }) {
        [expect(odds, &island.adds(board.active().cargo)), expect(odds, &island.adds_now(board.active().cargo))]
    } else {
        [0.0; 2]
    };
    let marginal_value = |color: usize| expect(odds, &margins[color]);
    Standing {
        marginal_value: ByColor([
            marginal_value(0),
            marginal_value(1),
            marginal_value(2),
            marginal_value(3),
            marginal_value(4),
        ]),
        island: open,
        leftovers: leftovers as f32,
        prize: prize as f32,
        total: rest + open,
        total_now: rest + expect(odds, &island.exact),
        lead: 0.0,
        lead_now: 0.0,
        means: known.cash[seat] + LOAN * (MAX_LOANS - player.loans) as Money,
        worth,
        worth_now,
    }
}

/// The game ends when the second color runs out.
pub fn rounds_left(supply: Pile, factories: Pile) -> f32 {
    let mut first = MOST_ROUNDS;
    let mut second = MOST_ROUNDS;
    for color in Color::ALL {
        let rounds = supply.count(color) as f32 / (UNBUILT_DRAIN + DRAIN * factories.count(color) as f32);
        (first, second) = (first.min(rounds), second.min(first.max(rounds)));
    }
    second
}
