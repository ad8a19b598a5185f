//! The panel of a player's own turn, and the questions before a likely slip.

use super::Panel;
use crate::present::fluent::t;
use crate::present::screen::{Button, Screen, Style};
use crate::present::tap::{Action, Errand};
use crate::present::text::{gain, relative};
use crate::rules::{ACTIONS_PER_TURN, District, Event, Kind, Move, Place, Prize, Refusal, WAGE};

/// More than this is what the log is for.
const RECAP_LINES: usize = 12;

impl Errand {
    pub(super) fn kinds(self) -> &'static [Kind] {
        match self {
            Errand::Build => &[Kind::BuildWarehouse, Kind::BuildFactory],
            Errand::Produce => &[Kind::Produce],
            Errand::BuyFactory => &[Kind::BuyFactory],
            Errand::BuyHarbor => &[Kind::BuyHarbor],
            Errand::Reprice => &[Kind::Reprice],
            Errand::Sail => &[Kind::Sail],
            Errand::Load => &[Kind::Load],
            Errand::Bank => &[Kind::BidCash, Kind::BidContainers],
        }
    }

    fn label(self) -> &'static str {
        match self {
            Errand::Build => "errand-build",
            Errand::Produce => "errand-produce",
            Errand::BuyFactory => "errand-buy-factory",
            Errand::BuyHarbor => "errand-buy-harbor",
            Errand::Reprice => "errand-reprice",
            Errand::Sail => "errand-sail",
            Errand::Load => "errand-load",
            Errand::Bank => "errand-bank",
        }
    }
}

impl Panel<'_> {
    pub(super) fn turn(&self) -> Screen {
        let (lang, words, player, turn) = (self.lang, &self.words, self.view.player(), self.view.board.turn);
        let mut screen = self.screen().led_by(self.recap().join("\n"));
        screen.line(t!(lang, "hand-card", card = words.card(self.view.hand.card)));
        for district in District::BOTH {
            let (goods, room) = (words.stock(player.stock[district]), player.room(district));
            screen.line(t!(lang, &format!("turn-{}", district.id()), goods, room));
        }
        screen.line(t!(lang, "turn-ship", at = words.place("at", player.ship), goods = words.pile(player.cargo)));
        screen
            .lines((!player.holding.is_empty()).then(|| t!(lang, "turn-holding", goods = words.pile(player.holding))));
        screen.lines(self.bank_bid());
        screen.lines((self.view.loans() > 0).then(|| t!(lang, "loan-terms")));
        screen.lines(self.plan_so_far().filter(|_| self.me.planning));
        screen.line("");
        screen.line(t!(lang, "turn-actions", count = turn.actions));
        let opening = self.view.board.round() == 1 && turn.actions == ACTIONS_PER_TURN;
        screen.lines(opening.then(|| t!(lang, "turn-first-hint")));
        screen.lines(self.view.board.end_triggered().then(|| t!(lang, "event-last-turn")));

        let mut actions = Vec::new();
        for errand in [
            Errand::BuyHarbor,
            Errand::Load,
            Errand::Produce,
            Errand::BuyFactory,
            Errand::Sail,
            Errand::Build,
            Errand::Bank,
            Errand::Reprice,
        ] {
            match self.obstacle(errand) {
                None => actions.push(self.errand_button(errand)),
                // What plainly does not apply needs no excuse.
                Some(Refusal::NoActionsLeft | Refusal::NotInHarbor | Refusal::NotDockedAtBank) => {}
                Some(_) if turn.actions == 0 => {}
                Some(refusal) => screen.line(format!("-# {}: {}", t!(lang, errand.label()), words.refusal(refusal))),
            }
        }
        screen.lines(self.me.auto_end.map(|at| t!(lang, "turn-auto-end", when = relative(at))));
        screen.lines(
            self.me.deadline.filter(|_| self.me.auto_end.is_none()).map(|at| t!(lang, "deadline", when = relative(at))),
        );
        actions.chunks(4).for_each(|row| screen.buttons(row.to_vec()));
        if self.me.auto_end.is_some() {
            self.advance_buttons(&mut screen);
        }

        let done = turn.actions == 0 && !self.me.free_move_open();
        let end = self.play_button(t!(lang, "do-end-turn"), Move::EndTurn).styled(if done {
            Style::Confirm
        } else {
            Style::Plain
        });
        let repay = self
            .view
            .check(&Move::RepayLoan)
            .ok()
            .map(|()| self.play_button(t!(lang, "button-repay"), Move::RepayLoan));
        screen.buttons([end].into_iter().chain(self.undo_button()).chain(self.loan_button()).chain(repay));
        screen.with_buttons(match self.me.planning {
            true => vec![self.button("button-plan-done", Action::Orders).styled(Style::Confirm)],
            false => vec![
                self.button("button-board", Action::Board),
                self.button("button-hand", Action::Hand),
                self.button("button-orders", Action::Orders),
                self.button("button-rules", Action::Rules { topic: None }),
            ],
        })
    }

    /// Accounts for the cash or the containers that are away in a bid.
    fn bank_bid(&self) -> Option<String> {
        let auction = self.view.board.bank.led_by(self.me.seat)?;
        let lot = self.words.lot(auction.prize, auction.lot);
        Some(match auction.prize {
            Prize::Containers => t!(self.lang, "turn-bid-cash", lot, amount = auction.amount),
            Prize::Cash => {
                t!(self.lang, "turn-bid-containers", lot, goods = self.words.districts(self.view.player().away))
            }
        })
    }

    pub(super) fn undo_button(&self) -> Option<Button> {
        self.me.undoable.map(|_| self.button("button-undo", Action::Undo))
    }

    /// What the others did since the player's last turn, until they make their first move.
    fn recap(&self) -> Vec<String> {
        let (table, seat) = (&self.me.table, self.me.seat);
        if self.me.planning || self.me.undoable.is_some() || self.view.board.turn.actions < ACTIONS_PER_TURN {
            return Vec::new();
        }
        let since = table.history.iter().rposition(|&event| event == Event::TurnEnded { seat }).map_or(0, |at| at + 1);
        let story = self.words.story(table, since..table.history.len(), false);
        let skipped = story.len().saturating_sub(RECAP_LINES);
        let heading = (!story.is_empty()).then(|| t!(self.lang, "turn-recap", skipped));
        heading.into_iter().chain(story.into_iter().skip(skipped).map(|line| format!("-# {line}"))).collect()
    }

    /// Why none of an errand's moves is possible, even with loans.
    pub(super) fn obstacle(&self, errand: Errand) -> Option<Refusal> {
        if errand.kinds().iter().any(|&kind| self.on_credit().availability(kind).is_ok()) {
            return None;
        }
        let reasons = errand.kinds().iter().filter_map(|&kind| self.view.availability(kind).err());
        reasons.min_by_key(|reason| matches!(reason, Refusal::AuctionRunning { .. }))
    }

    fn errand_button(&self, errand: Errand) -> Button {
        let (lang, view) = (self.lang, self.on_credit());
        if errand == Errand::Sail && view.player().ship != Place::Ocean {
            let to = Place::Ocean;
            return self.play_button(t!(lang, "errand-sail-ocean"), Move::Sail { to }).styled(Style::Primary);
        }
        let least = || errand.kinds().iter().flat_map(|&kind| view.offers(kind)).map(|offer| view.cost(&offer)).min();
        let what = t!(lang, errand.label());
        let label = match errand {
            Errand::Produce => t!(lang, "label-cost", what, cost = WAGE),
            Errand::Build | Errand::BuyFactory | Errand::BuyHarbor => {
                t!(lang, "label-from", what, cost = least().unwrap_or(0))
            }
            _ => what,
        };
        let free = !view.takes_action(errand.kinds()[0]);
        self.pick_button((label, Action::Choose { errand })).styled(if free { Style::Confirm } else { Style::Primary })
    }

    /// The question to ask before a move that cannot be undone or is almost surely a slip.
    pub(super) fn caution(&self, action: Move, loans: u8, then_end: bool) -> Option<Screen> {
        let (lang, board, cargo) = (self.lang, self.view.board, self.view.player().cargo);
        self.on_credit().check(&action).ok()?;
        let question = match action {
            Move::Sail { to: Place::Island } => {
                t!(
                    lang,
                    "ask-island",
                    goods = self.words.pile(cargo),
                    worth = gain(self.view.cargo_worth(cargo)),
                    actions = board.turn.actions - 1
                )
            }
            Move::EndTurn if self.me.free_move_open() => t!(lang, "ask-free-move"),
            Move::EndTurn if board.turn.actions > 0 => t!(lang, "ask-actions", count = board.turn.actions),
            Move::BidCash { lot, .. } if board.bank.containers[lot.index()].is_empty() => t!(lang, "ask-empty-lot"),
            Move::BidContainers { lot, .. } if board.bank.cash[lot.index()] == 0 => t!(lang, "ask-empty-lot"),
            Move::Produce { make, .. } if board.would_end(make) => t!(lang, "ask-last-produce"),
            _ => return None,
        };
        let mut screen = self.screen();
        screen.line(format!("\n{question}"));
        if action == (Move::Sail { to: Place::Island }) && !self.me.planning {
            self.verdict_in_advance(&mut screen);
        }
        let yes = self.pick_button((self.plain.action(&action), Action::Play { action, loans, then_end, sure: true }));
        Some(screen.with_buttons([yes.styled(Style::Danger), self.back()]))
    }

    /// What follows a move: on docking, the free purchase or load at once.
    pub fn after(&self, action: Move) -> Screen {
        let errand = if self.view.player().ship == Place::Bank { Errand::Load } else { Errand::BuyHarbor };
        let docked = matches!(action, Move::Sail { .. } | Move::TakeLoan) && self.me.free_move_open();
        if docked && self.obstacle(errand).is_none() { self.choose(errand) } else { self.home() }
    }
}
