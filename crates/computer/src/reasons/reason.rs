//! The game's ideas that a reason can be, and the habits that mistakes fall into.

use container_rules::{Color, Money, Move, Seat};
use serde::Serialize;

/// A fact of the position that speaks for one move or against another. Its figures are read off the board, but for a
/// `chance`, which is an estimate in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::EnumIter)]
#[serde(tag = "idea", rename_all = "kebab-case")]
pub enum Reason {
    Restocks {
        count: u8,
    },
    EmptyFactory {
        room: u8,
    },
    SoleMaker {
        color: Color,
    },
    Unsold {
        count: u8,
    },
    IdleFactories {
        count: u8,
        factories: u8,
    },
    EmptyHarbor {
        ships: u8,
    },
    SoleMerchant {
        color: Color,
    },
    Resale {
        cost: Money,
        asked: Money,
    },
    ThinResale {
        cost: Money,
        asked: Money,
    },
    SellsAtHome,
    SellsCheap {
        price: u8,
    },
    Spends {
        cost: Money,
        left: Money,
    },
    PaysLeader {
        rival: Seat,
        cost: Money,
    },

    Undercuts {
        color: Color,
        price: u8,
        rival: Seat,
        theirs: u8,
    },
    Overpriced {
        color: Color,
        price: u8,
        rival: Seat,
        theirs: u8,
    },
    AsksMore {
        color: Color,
        price: u8,
        lower: u8,
    },
    AsksLess {
        color: Color,
        price: u8,
        higher: u8,
    },
    OnlyReprices,

    NewColor {
        color: Color,
    },
    MoreOutput {
        count: u8,
    },
    MoreRoom {
        room: u8,
        offered: u8,
    },
    BuildsLate {
        cost: Money,
        left: u8,
    },
    BuildingCost {
        cost: Money,
    },

    FullerLoad {
        count: u8,
    },
    Twin {
        color: Color,
    },
    GoodsAtHarbor {
        rival: Seat,
        count: u8,
        cost: Money,
    },
    EmptyQuay {
        rival: Seat,
    },
    GoodsAtBank {
        count: u8,
    },
    HeadsForIsland {
        count: u8,
    },
    HeadsForHarbors {
        offered: u8,
    },
    LeavesGoods {
        count: u8,
    },
    Delivers {
        count: u8,
        income: Money,
    },
    FirstDelivery {
        count: u8,
    },
    LastDelivery {
        floor: Money,
    },
    SmallLoad {
        count: u8,
    },
    DeliversEarly,

    CheapLot {
        cost: Money,
        count: u8,
        floor: Money,
    },
    DearLot {
        cost: Money,
        count: u8,
    },
    CashLot {
        cash: Money,
        count: u8,
    },
    GivesAway {
        cash: Money,
        asked: Money,
    },
    Outbids {
        rival: Seat,
    },
    HardToOutbid {
        amount: Money,
        lower: Money,
    },
    SavesAtBank {
        amount: Money,
        higher: Money,
    },

    NeedsLoan {
        cost: Money,
        loans: u8,
    },
    SavesInterest,
    SparesPenalty,
    RisksDefault,
    WastesAction {
        count: u8,
    },

    SureWin,
    EndsAhead {
        score: Money,
    },
    EndsBehind {
        score: Money,
        rival: Seat,
    },
    HastensEnd {
        color: Color,
        left: u8,
    },

    WinsMoreOften {
        worth: Money,
        amount: Money,
        chance: u8,
        lower: Money,
        less: u8,
    },
    Gains {
        amount: Money,
        worth: Money,
    },
    StaysOut,
    WorthMoreLater {
        worth: Money,
        face: Money,
        color: Color,
    },
    GrowsLater,
    /// For a higher bid whose gain shows in no one part of the ledger.
    WiderView,
    CompletesSet {
        worth: Money,
    },
    CheapDiscard {
        color: Color,
        worth: Money,
    },
    SpoilsDiscard {
        color: Color,
        net: Money,
    },
    Denies {
        rival: Seat,
    },
    DeniesSet {
        rival: Seat,
    },
    Overpays {
        amount: Money,
        worth: Money,
    },
    Enough {
        amount: Money,
        chance: u8,
        higher: Money,
    },
    ThinGain {
        amount: Money,
        worth: Money,
    },
    PaysDeliverer {
        rival: Seat,
        amount: Money,
        income: Money,
    },
    SalePays {
        amount: Money,
        income: Money,
        kept: Money,
    },
    KeepingPays {
        amount: Money,
        income: Money,
        kept: Money,
    },
    FeedsLeader {
        rival: Seat,
    },
    HandsSet {
        rival: Seat,
    },
}

/// What a mistake has in common with others, so that a review can name a pattern.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Habit {
    Stocking,
    Pricing,
    Building,
    Shipping,
    Bank,
    Borrowing,
    Idling,
    Timing,
    Overbidding,
    Underbidding,
    Discard,
    Verdict,
    HelpingRivals,
}

impl Habit {
    /// Of someone who played `worse` and missed that reason.
    pub(super) fn of(reason: &Reason, better: &Move, worse: &Move) -> Habit {
        match (reason, worse) {
            (_, Move::BuyOut) => Habit::Verdict,
            _ if *better == Move::BuyOut => Habit::Verdict,
            (Reason::Spends { .. }, Move::BidCash { .. }) => Habit::Bank,
            (Reason::Spends { .. }, Move::BuyHarbor { .. } | Move::Sail { .. }) => Habit::Shipping,
            _ => reason.habit(),
        }
    }
}

impl Reason {
    /// Whether it speaks of turns to come, which the last turn does not have.
    pub(super) fn looks_ahead(&self) -> bool {
        use Reason::*;
        let is_trade = matches!(self.habit(), Habit::Stocking | Habit::Pricing) && !matches!(self, SellsAtHome);
        is_trade
            || matches!(
                self,
                NewColor { .. }
                    | MoreOutput { .. }
                    | MoreRoom { .. }
                    | BuildsLate { .. }
                    | FullerLoad { .. }
                    | Twin { .. }
                    | HeadsForIsland { .. }
                    | HeadsForHarbors { .. }
                    | NeedsLoan { .. }
                    | HastensEnd { .. }
                    | GrowsLater
            )
    }

    fn habit(&self) -> Habit {
        use Reason::*;
        match self {
            Restocks { .. }
            | EmptyFactory { .. }
            | SoleMaker { .. }
            | Unsold { .. }
            | IdleFactories { .. }
            | EmptyHarbor { .. }
            | SoleMerchant { .. }
            | Resale { .. }
            | SellsAtHome
            | SellsCheap { .. }
            | Spends { .. } => Habit::Stocking,
            ThinResale { .. } | Undercuts { .. } | Overpriced { .. } | AsksMore { .. } | AsksLess { .. } => {
                Habit::Pricing
            }
            NewColor { .. } | MoreOutput { .. } | MoreRoom { .. } | BuildsLate { .. } | BuildingCost { .. } => {
                Habit::Building
            }
            Twin { .. }
            | FullerLoad { .. }
            | GoodsAtHarbor { .. }
            | EmptyQuay { .. }
            | GoodsAtBank { .. }
            | HeadsForIsland { .. }
            | HeadsForHarbors { .. }
            | LeavesGoods { .. }
            | Delivers { .. }
            | FirstDelivery { .. }
            | LastDelivery { .. }
            | SmallLoad { .. } => Habit::Shipping,
            CheapLot { .. }
            | DearLot { .. }
            | CashLot { .. }
            | GivesAway { .. }
            | Outbids { .. }
            | HardToOutbid { .. }
            | SavesAtBank { .. } => Habit::Bank,
            NeedsLoan { .. } | SavesInterest | SparesPenalty | RisksDefault => Habit::Borrowing,
            WastesAction { .. } | DeliversEarly | OnlyReprices => Habit::Idling,
            SureWin | EndsAhead { .. } | EndsBehind { .. } | HastensEnd { .. } => Habit::Timing,
            StaysOut | Overpays { .. } | Enough { .. } | ThinGain { .. } | PaysDeliverer { .. } => Habit::Overbidding,
            WiderView
            | GrowsLater
            | Gains { .. }
            | WinsMoreOften { .. }
            | WorthMoreLater { .. }
            | Denies { .. }
            | DeniesSet { .. } => Habit::Underbidding,
            CompletesSet { .. } | CheapDiscard { .. } | SpoilsDiscard { .. } => Habit::Discard,
            SalePays { .. } | KeepingPays { .. } => Habit::Verdict,
            PaysLeader { .. } | FeedsLeader { .. } | HandsSet { .. } => Habit::HelpingRivals,
        }
    }
}
