//! What a button, a menu option or a form stands for. All of it is in the `custom_id`, so nothing waits in memory.

use super::code::{Code, fields, variants};
use super::guide::Topic;
use super::screen::Button;
use crate::computer::Level;
use crate::rules::{DepositOrder, Money, Move, Seat};
use crate::table::{AdvanceBid, EventId, GameId, Private, VerdictOrder};

/// A tap proves nothing: whoever presses acts as their own seat, or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tap {
    /// `None` for what belongs to no game.
    pub game: Option<GameId>,
    /// The table's step when this was drawn, or a plan's.
    pub step: u32,
    /// Set on a player's own panel.
    pub owner: Option<Owner>,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner {
    pub seat: Seat,
    /// Those held when the panel was drawn. A secret loan moves no step, so this is what catches a double tap.
    pub loans: u8,
    pub planning: bool,
}

/// The actions that have a screen of their own to choose on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Build,
    Produce,
    BuyFactory,
    BuyHarbor,
    Reprice,
    Sail,
    Load,
    Bank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The present state, whatever it is.
    Open,
    Hand,
    Board,
    Log {
        page: Option<u32>,
    },
    Replay {
        turn: u32,
    },
    Rules {
        topic: Option<Topic>,
    },
    Export,
    Join,
    Leave,
    Start,
    AddComputer {
        level: Level,
    },
    RemoveComputer,
    Rematch,
    /// Stands for the option chosen in it. The row keeps the ids of one message apart.
    Menu {
        row: u8,
    },
    Choose {
        errand: Errand,
    },
    /// A move that is being put together.
    Draft {
        action: Move,
    },
    /// The start of a deposit order.
    Depositing {
        first: DepositOrder,
    },
    /// The move after that many loans, and then perhaps the end of the turn. Unless `sure`, a likely slip is queried.
    Play {
        action: Move,
        loans: u8,
        then_end: bool,
        sure: bool,
    },
    Undo,
    BidForm,
    Bid {
        amount: Option<Money>,
        extra: Option<Money>,
        loans: u8,
    },
    Orders,
    /// The options of one advance bid.
    Advance {
        ship: Seat,
    },
    SetAdvance {
        bid: AdvanceBid,
        show: bool,
    },
    AdvanceForm {
        bid: AdvanceBid,
    },
    CancelAdvance {
        ship: Seat,
    },
    CancelExtra,
    SetVerdict {
        order: VerdictOrder,
    },
    CancelVerdict,
    SetRestock {
        on: bool,
    },
    SetEndTurn {
        on: bool,
    },
    Plan,
    CancelPlan,
    MoveOn,
    Ballot {
        vote: u32,
        yes: bool,
    },
    /// Runs a stored command in this game.
    Pick {
        command: EventId,
    },
    Erase {
        sure: bool,
    },
}

fields!(Tap { game, step, owner, action });
fields!(Owner { seat, loans, planning });
variants!(Errand {
    "b" Build, "p" Produce, "f" BuyFactory, "h" BuyHarbor, "r" Reprice, "s" Sail, "l" Load, "k" Bank,
});
variants!(Action {
    "open" Open,
    "hand" Hand,
    "board" Board,
    "log" Log { page },
    "replay" Replay { turn },
    "rules" Rules { topic },
    "export" Export,
    "join" Join,
    "leave" Leave,
    "start" Start,
    "cpu" AddComputer { level },
    "uncpu" RemoveComputer,
    "rematch" Rematch,
    "menu" Menu { row },
    "choose" Choose { errand },
    "draft" Draft { action },
    "deposit" Depositing { first },
    "play" Play { action, loans, then_end, sure },
    "undo" Undo,
    "form" BidForm,
    "bid" Bid { amount, extra, loans },
    "orders" Orders,
    "adv" Advance { ship },
    "setadv" SetAdvance { bid, show },
    "advform" AdvanceForm { bid },
    "unadv" CancelAdvance { ship },
    "unextra" CancelExtra,
    "verdict" SetVerdict { order },
    "unverdict" CancelVerdict,
    "restock" SetRestock { on },
    "autoend" SetEndTurn { on },
    "plan" Plan,
    "unplan" CancelPlan,
    "moveon" MoveOn,
    "vote" Ballot { vote, yes },
    "pick" Pick { command },
    "erase" Erase { sure },
});

impl Tap {
    pub const fn anywhere(action: Action) -> Tap {
        Tap { game: None, step: 0, owner: None, action }
    }

    /// For anyone to press.
    pub const fn public(game: GameId, step: u32, action: Action) -> Tap {
        Tap { game: Some(game), step, owner: None, action }
    }

    /// On one player's panel.
    pub fn private(me: &Private, action: Action) -> Tap {
        let owner = Owner { seat: me.seat, loans: me.view.loans(), planning: me.planning };
        Tap { game: Some(me.table.id), step: me.step(), owner: Some(owner), action }
    }

    pub fn button(self, label: impl AsRef<str>) -> Button {
        Button::new(label, self.encode())
    }

    /// Reads a `custom_id`, with the option chosen if it is a menu's.
    pub fn read(id: &str, chosen: Option<&str>) -> Option<Tap> {
        let tap = Tap::decode(id)?;
        match tap.action {
            Action::Menu { .. } => Some(Tap { action: Action::decode(chosen?)?, ..tap }),
            _ => Some(tap),
        }
    }
}
