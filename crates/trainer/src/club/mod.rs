//! The club player: a family of scripts that play as sensible people do, with no look-ahead.
//!
//! With its usual dials it is the anchor that the policy is held near. With the dials far apart it gives odd tables to
//! train at, and tuned against the policy it is an exploiter.

mod auction;
mod dials;
mod market;
mod turn;

use container_computer::evaluation::{Evaluation, Standing};
use container_computer::funds::Funds;
use container_computer::style::Style;
use container_computer::{Dice, goods};
use container_rules::{LOAN, Money, Move, Phase, Seat, SeatView};
pub use dials::Club;

/// How far two club players of one style differ, as a share of each dial's range.
const PERSONAL_SPREAD: f32 = 0.06;
/// Of its cash and credit, it leaves this much for wages and interest.
const CUSHION: Money = 3;

impl Club {
    /// Makes much and sells it cheaply.
    pub const BUILDER: Style = Style([1.0, -0.5, -0.3, -0.3, 0.3]);
    /// Keeps a large harbor, and asks a good price.
    pub const MERCHANT: Style = Style([-0.3, 1.0, 0.5, 0.0, -0.3]);
    /// Builds little, and keeps its cash for cargo.
    pub const SHIPPER: Style = Style([-0.7, -0.5, 0.0, 0.8, 0.5]);

    /// Buys nothing, bids nothing, and sells at home whenever it may.
    pub const HERMIT: Club = Club {
        factories: 1.0,
        warehouses: 1.0,
        factory_price: 3.0,
        pays_at_factory: 0.6,
        pays_at_harbor: 1.6,
        bid_share: 0.0,
        bid_noise: 0.0,
        sells_at: 7.0,
        ..Club::USUAL
    };

    /// The middle of a style.
    pub fn of(Style([factories, warehouses, prices, cargo, bank]): Style) -> Club {
        let usual = Club::USUAL;
        Club {
            factories: usual.factories + 0.9 * factories,
            warehouses: usual.warehouses + 1.3 * warehouses,
            factory_price: usual.factory_price + 0.5 * prices,
            harbor_price: usual.harbor_price + 0.9 * prices,
            bid_share: usual.bid_share + 0.13 * cargo,
            keep: usual.keep - 0.3 * cargo,
            bank: usual.bank + 1.5 * bank,
            ..usual
        }
    }

    /// One person of that style.
    pub fn member(style: Style, dice: &mut Dice) -> Club {
        Club::of(style).varied(PERSONAL_SPREAD, dice)
    }

    /// One person of any style.
    pub fn anyone(dice: &mut Dice) -> Club {
        Club::member(Style::random(dice, 1.0), dice)
    }

    /// Someone who would stand out at a club: passive, generous, greedy, used to a richer table, or odd in no one way.
    pub fn stranger(dice: &mut Dice) -> Club {
        let club = Club::anyone(dice);
        let by = dice.sample_uniform();
        let leaning = match dice.below(7) {
            0 => Club {
                pays_at_factory: club.pays_at_factory - 2.0 * by,
                pays_at_harbor: club.pays_at_harbor - 3.0 * by,
                bid_share: club.bid_share * (1.0 - by),
                factories: club.factories - by,
                warehouses: club.warehouses - 1.5 * by,
                ..club
            },
            1 => Club {
                factory_price: club.factory_price - by,
                harbor_price: club.harbor_price - 1.5 * by,
                pays_at_factory: club.pays_at_factory + by,
                pays_at_harbor: club.pays_at_harbor + 1.5 * by,
                bid_share: club.bid_share + 0.45 * by,
                ..club
            },
            2 => Club {
                factory_price: club.factory_price + 1.7 * by,
                harbor_price: club.harbor_price + 2.0 * by,
                bid_share: club.bid_share - 0.3 * by,
                ..club
            },
            3 | 4 => Club {
                factories: club.factories - by,
                warehouses: club.warehouses - by,
                factory_price: club.factory_price + 0.5 * by,
                harbor_price: club.harbor_price + 1.5 * by,
                pays_at_harbor: club.pays_at_harbor + 1.5 * by,
                bid_share: club.bid_share + 0.4 * by,
                load: club.load - 1.5 * dice.sample_uniform(),
                ..club
            },
            _ => club,
        };
        leaning.varied(0.04 + 0.16 * dice.sample_uniform(), dice)
    }

    /// The move that it means to make, which may need loans first.
    pub fn plan(&self, evaluation: &Evaluation, view: SeatView, funds: Funds, dice: Dice) -> Move {
        let mut member = Member { club: self, evaluation, view, funds, dice };
        match view.board.phase {
            Phase::Turn | Phase::Over => member.turn(),
            Phase::Bidding { runoff, .. } => Move::Bid { amount: member.bid(runoff) },
            Phase::Verdict { top, amount } => member.verdict(top, amount),
            Phase::Seize(_) => goods::any_seizure(view.board),
            Phase::Deposit { seat } => goods::any_deposit(view.board, seat),
            Phase::Restock { .. } => Move::Restock { prices: view.player().away },
        }
    }
}

/// A club player at one decision.
struct Member<'a> {
    club: &'a Club,
    evaluation: &'a Evaluation<'a>,
    view: SeatView<'a>,
    funds: Funds,
    dice: Dice,
}

impl Member<'_> {
    fn standing(&self) -> &Standing {
        &self.evaluation.standings[self.view.seat]
    }

    /// What it can spend if it is willing to hold so many loans.
    fn budget(&self, loans: f32) -> Money {
        let more = (loans.round() as Money - Money::from(self.funds.loans)).max(0);
        (self.funds.budget() - CUSHION).min(self.funds.cash + LOAN * more).max(0)
    }

    /// 1 for the leader, and 0 for the others.
    fn leads(&self, seat: Seat) -> f32 {
        f32::from(self.evaluation.standings[seat].lead > 0.0)
    }
}
