//! A sealed bid: its screen, which is also its DM, and its form.

use container_rules::{Color, Money, Phase, Pile};

use crate::features::kit::links::{Bid, BidForm, Open};
use crate::features::kit::{Panel, amounts};
use crate::features::ledger;
use crate::language::t;
use crate::language::text::{gain, money};
use crate::picture::ScoringAreas;
use crate::screen::{Action, Art, Field, Form, MOST_CHOICES, Screen, Style, Tap, small};

/// How many earlier auctions a bidder is reminded of.
const RECENT: usize = 3;
/// Of the picture of five scoring areas, on a phone.
const AREAS_HEIGHT: usize = 124;

/// The ids of a bid form's fields.
pub const AMOUNT: &str = "amount";
pub const RUNOFF: &str = "runoff";

impl Panel<'_> {
    pub fn in_runoff(&self) -> bool {
        matches!(self.view.board.phase, Phase::Bidding { runoff: true, .. })
    }

    pub fn bidding(&self) -> Screen {
        Some(self.bid_screen(false))
            .filter(|screen| self.me.text_only || screen.room() >= AREAS_HEIGHT)
            .unwrap_or_else(|| self.bid_screen(true))
    }

    /// Where it must be `brief`, the picture alone names a cargo of many colors, and the buttons explain themselves.
    fn bid_screen(&self, brief: bool) -> Screen {
        let lang = self.lang;
        let view = self.view;
        let words = &self.words;
        let board = self.view.board;
        let cargo = board.active().cargo;
        let first = board.bids[self.me.seat];
        let runoff = self.in_runoff();
        let name = words.name(board.turn.seat);
        let goods = if brief && cargo.distinct().len() > 3 { words.squares(cargo.iter()) } else { words.pile(cargo) };
        let mut screen = self.screen();
        // A notification shows the top: the bid that was placed, or else the cargo to bid for.
        let sealed = view.hand.sealed.map(|amount| self.sealed(amount, self.me.orders.extra));
        let lines = [sealed.clone(), Some(t!(lang, "bid-cargo", name, goods)), Some(self.whereabouts())];
        screen.headline = Vec::from_iter(lines.into_iter().flatten()).join("\n");
        self.show_areas(&mut screen, cargo);
        screen.lines(self.appraisal(cargo).into_iter().chain(self.recent_prices()));
        let most = view.hand.cash - first;
        screen.add_outcome(match view.hand.sealed {
            Some(amount) => {
                t!(lang, "bid-replace", amount = first + amount, waiting = words.names(self.me.table.waited_for))
            }
            None if runoff => t!(lang, "bid-how-runoff", first, most),
            None if brief => t!(lang, "bid-how-brief", most),
            None => t!(lang, "bid-how", most),
        });
        if brief {
            screen.facts = small(&screen.facts);
            screen.outcome = small(&screen.outcome);
        }
        if sealed.is_none() {
            self.add_deadline(&mut screen);
        }

        let bid = |dollars| match runoff {
            true => Bid { amount: None, extra: Some(dollars), loans: 0 },
            false => Bid { amount: Some(dollars), extra: None, loans: 0 },
        };
        let share = |quarters| self.face_value(cargo).min(most) * quarters / 4;
        let mut quick = if runoff { vec![1, 2] } else { Vec::from_iter((1..=3).map(share)) };
        quick.retain(|dollars| (1..=most).contains(dollars));
        quick.dedup();
        let button = |dollars| {
            let label = if runoff { gain(dollars) } else { money(dollars) };
            self.pick_button((label, bid(dollars).into())).styled(Style::Primary)
        };
        let pass = self.button(if runoff { "button-no-extra" } else { "button-pass" }, bid(0));
        screen.buttons([pass].into_iter().chain(quick.into_iter().map(button)));
        let label = |dollars: Money| {
            if runoff { t!(lang, "label-extra", extra = dollars, total = first + dollars) } else { money(dollars) }
        };
        let picks = amounts(1, most, MOST_CHOICES).into_iter().map(|dollars| (label(dollars), bid(dollars).into()));
        self.menu(&mut screen, &t!(lang, "menu-bid"), picks);
        screen.with_buttons([self.more_button(), self.button("button-type-amount", BidForm {})])
    }

    /// Everyone's scoring area and the player's card, beside a cargo.
    pub fn show_areas(&self, screen: &mut Screen, cargo: Pile) {
        let lang = self.lang;
        let board = self.view.board;
        let seat = self.me.seat;
        let card = self.view.hand.card;
        if !self.me.text_only {
            let areas = board.seats().iter().map(|seat| board.players[seat].island);
            let players = self.me.table.info.names().into_iter().zip(areas).collect();
            screen.picture = Some(Art::Areas { areas: ScoringAreas { seat, card, cargo, players }, lang });
            return;
        }
        screen.line(small(t!(lang, "hand-card", card = self.words.card(card))));
        screen.line(small(self.scoring_area()));
        for rival in board.rivals(seat).iter() {
            let name = self.words.name(rival);
            let goods = self.words.pile(board.players[rival].island);
            screen.line(small(t!(lang, "bid-rival", name, goods)));
        }
    }

    /// What a cargo would score if none of it were discarded.
    fn face_value(&self, cargo: Pile) -> Money {
        let full_set = self.view.island(self.view.player().island + cargo).full_set;
        cargo.iter().map(|color| self.view.hand.card.value(color, full_set)).sum()
    }

    /// What a cargo is worth to the player now, and what would change that.
    pub fn appraisal(&self, cargo: Pile) -> Vec<String> {
        let lang = self.lang;
        let words = &self.words;
        let view = self.view;
        let area = view.player().island + cargo;
        let before = view.island(view.player().island);
        let after = view.island(area);
        let worth = view.cargo_worth(cargo);
        let face = self.face_value(cargo);
        let color = words.color(view.hand.card.0);
        let key = if face > worth { "bid-worth-later" } else { "bid-worth" };
        let discard =
            after.discarded.map(|it| t!(lang, "bid-discard", color = words.color(it), lost = u8::from(cargo.has(it))));
        let missing = Vec::from_iter(Color::ALL.into_iter().filter(|&color| !area.has(color)));
        let set = match missing.len() {
            0 if before.full_set => None,
            0 => Some(t!(lang, "bid-set-complete", color)),
            _ => Some(t!(
                lang,
                "bid-set-missing",
                color,
                missing = words.list(missing.into_iter().map(|it| words.color_word(it)))
            )),
        };
        vec![t!(lang, key, worth = gain(worth), face), small(Vec::from_iter(discard.into_iter().chain(set)).join(" "))]
    }

    pub fn recent_prices(&self) -> Option<String> {
        let sold = ledger::deliveries(self.me.table.history).rev().take(RECENT);
        let prices =
            Vec::from_iter(sold.map(|(cargo, amount)| t!(self.lang, "bid-price", amount, count = cargo.len())));
        (!prices.is_empty()).then(|| small(t!(self.lang, "bid-recent", prices = prices.join(" · "))))
    }

    /// Comes between a bid and the player's next decision, which has no room for the outcome and whose buttons would be
    /// under their finger.
    pub fn receipt(&self) -> Screen {
        let mut screen = self.screen();
        screen.lines(self.view.board.waiting().map(|(wait, seats)| self.words.waiting(wait, seats)));
        screen.with_buttons([self.button("button-continue", Open {}).styled(Style::Primary)])
    }

    /// Confirms the game and the amount. The view is the one from before the bid.
    pub fn sealed(&self, amount: Money, extra: Option<Money>) -> String {
        let lang = self.lang;
        let game = self.words.typed(&self.me.table.info.name);
        match extra {
            _ if self.in_runoff() => {
                t!(
                    lang,
                    "sealed-runoff",
                    game,
                    extra = amount,
                    total = self.view.board.bids[self.me.seat].saturating_add(amount)
                )
            }
            Some(extra) => t!(lang, "sealed-with-extra", game, amount, extra),
            None => t!(lang, "sealed", game, amount),
        }
    }

    pub fn bid_form(&self) -> Form {
        let board = self.view.board;
        let first = board.bids[self.me.seat];
        let cargo = board.active().cargo;
        let mut form = self.form(BidForm {}.into(), cargo);
        if self.in_runoff() {
            let label = t!(self.lang, "form-extra", first, most = self.view.hand.cash - first);
            let extra = Field { id: RUNOFF, label, hint: form.fields[0].hint.clone(), required: true };
            form = Form { title: t!(self.lang, "form-runoff-title"), fields: vec![extra], ..form };
        }
        form
    }

    pub fn form(&self, action: Action, cargo: Pile) -> Form {
        let lang = self.lang;
        let cash = self.view.hand.cash;
        let worth = gain(self.view.cargo_worth(cargo));
        let fields = vec![
            Field {
                id: AMOUNT,
                label: t!(lang, "form-amount", cash),
                hint: t!(lang, "form-worth", worth),
                required: true,
            },
            Field { id: RUNOFF, label: t!(lang, "form-tie"), hint: t!(lang, "form-tie-hint"), required: false },
        ];
        let title = t!(lang, "form-title", goods = self.plain.squares(cargo.iter()));
        Form { id: Tap::private(self.me).id(action), title, fields }
    }
}
