//! The nine buttons at the bottom of every screen of a turn.

use container_rules::{Kind, Move, Place, Refusal};

use super::taps::Make;
use crate::features::kit::Panel;
use crate::features::kit::links::{Activity, Choose, Play, ShowBoard};
use crate::language::t;
use crate::screen::{Action, Bar, Button, Group, Screen, Style};
use crate::table::prices;

/// What lies above the bar.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    Overview,
    Of(Activity),
    Other,
}

impl Activity {
    fn kinds(self) -> &'static [Kind] {
        match self {
            Activity::Build => &[Kind::BuildWarehouse, Kind::BuildFactory],
            Activity::Produce => &[Kind::Produce],
            Activity::BuyFactory => &[Kind::BuyFactory],
            Activity::BuyHarbor => &[Kind::BuyHarbor],
            Activity::Reprice => &[Kind::Reprice],
            Activity::Sail => &[Kind::Sail],
            Activity::Load => &[Kind::Load],
            Activity::Bank => &[Kind::BidCash, Kind::BidContainers],
            Activity::Sell => &[Kind::SellDomestic],
        }
    }
}

impl Panel<'_> {
    pub(super) fn is_my_turn(&self) -> bool {
        self.view.check_moment(Kind::EndTurn).is_ok() && (self.me.planning || self.me.table.info.in_play())
    }

    /// A screen of the turn with nothing above its cash and actions yet.
    pub(super) fn page(&self, page: Page) -> Screen {
        let lang = self.lang;
        let view = self.view;
        if !self.is_my_turn() {
            return self.screen();
        }
        let actions = t!(lang, "turn-actions", count = view.board.turn.actions);
        let loans = (view.loans() > 0).then(|| t!(lang, "loans", count = view.loans()));
        let rest = Vec::from_iter(loans.into_iter().chain([actions])).join(" · ");
        let screen = self.screen_with_status(t!(lang, "hand-cash", cash = view.hand.cash, loans = rest));
        Screen { bar: Some(self.bar(page)), ..screen }
    }

    /// Its bottom left corner never holds a move, because that is where the finger is on coming from any other screen.
    fn bar(&self, page: Page) -> Bar {
        let lang = self.lang;
        let view = self.view;
        let slot = |activity| self.activity_button(activity, page);
        let bank =
            if view.board.rules.has_bank() { slot(Activity::Bank) } else { self.button("button-board", ShowBoard {}) };
        let corner = if page == Page::Overview { self.more_button() } else { self.back() };
        // A sale comes before any action, when there is seldom anything to undo.
        let sale = view.availability(Kind::SellDomestic).ok().map(|()| slot(Activity::Sell));
        let undo = self.undo_button().or(sale).unwrap_or_else(|| self.disabled(t!(lang, "button-undo"), "undo"));
        let done = view.board.turn.actions == 0 && !self.me.free_move_open();
        let end = self.button("do-end-turn", Play::of(Move::EndTurn));
        let rows = [
            [slot(Activity::Produce), slot(Activity::BuyFactory), slot(Activity::Sail)],
            [slot(Activity::Build), slot(Activity::Reprice), bank],
            [corner, undo, end.styled(if done { Style::Confirm } else { Style::Plain })],
        ];
        Bar { rows: rows.map(|row| Group::Buttons(row.into())).into(), back: self.back() }
    }

    /// Why none of an activity's moves is possible, even with loans.
    pub(super) fn obstacle(&self, activity: Activity) -> Option<Refusal> {
        if activity.kinds().iter().any(|&kind| self.on_credit().availability(kind).is_ok()) {
            return None;
        }
        let reasons = activity.kinds().iter().filter_map(|&kind| self.view.availability(kind).err());
        reasons.min_by_key(|reason| matches!(reason, Refusal::AuctionRunning { .. }))
    }

    fn is_possible(&self, activity: Activity) -> bool {
        let open = |activity| self.obstacle(activity).is_none();
        match activity {
            Activity::BuyFactory => open(activity) || open(Activity::BuyHarbor) || self.can_sail_and_buy(),
            Activity::Bank => open(activity) || open(Activity::Load),
            Activity::Reprice => open(activity) && !self.view.player().stock.pile().is_empty(),
            _ => open(activity),
        }
    }

    /// The move itself, where there is nothing to choose and nothing to warn of.
    fn shortcut(&self, activity: Activity) -> Option<Action> {
        match (activity, &self.view.offers(Kind::Produce)[..]) {
            (Activity::Produce, &[Move::Produce { make, .. }]) if !self.view.board.would_end(make) => {
                Some(Make::new(prices::produce(self.view, make)).into())
            }
            (Activity::Sail, _) if self.view.player().ship != Place::Ocean => {
                Some(Play::of(Move::Sail { to: Place::Ocean }).into())
            }
            _ => None,
        }
    }

    /// One that is not possible is grey, and a tap on it says why.
    fn activity_button(&self, activity: Activity, page: Page) -> Button {
        let leaves_port = activity == Activity::Sail && self.view.player().ship != Place::Ocean;
        let key = if leaves_port { "action-sail-ocean".to_owned() } else { format!("action-{}", activity.into_str()) };
        let possible = self.is_possible(activity);
        if page == Page::Of(activity) || (!possible && self.view.board.turn.actions == 0) {
            return self.disabled(t!(self.lang, &key), activity.into_str());
        }
        let action = self.shortcut(activity).filter(|_| possible).unwrap_or_else(|| Choose { activity }.into());
        self.button(&key, action).styled(if possible { Style::Primary } else { Style::Plain })
    }
}
