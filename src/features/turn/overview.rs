//! The first screen of a turn: what the player has and can buy, and what has happened.

use container_rules::{ACTIONS_PER_TURN, District, Event, Prize, SeatView};

use super::bar::Page;
use crate::features::kit::Panel;
use crate::language::t;
use crate::language::text::relative;
use crate::picture;
use crate::screen::{Art, PHONE_HEIGHT, Screen, last_lines_within, small, text_height};

/// Of the turn's picture on a phone: its fixed part, and each player's row.
const PICTURE_HEIGHT: (usize, usize) = (110, 19);
/// Kept free for what a reply adds, such as a refusal.
const OUTCOME_HEIGHT: usize = 44;
/// A heading, and one move in two lines of small print.
pub(super) const LEAST_NEWS: usize = 54;

impl Panel<'_> {
    pub fn turn(&self) -> Screen {
        let lang = self.lang;
        let board = self.view.board;
        let mut screen = self.with_hint(self.page(Page::Overview));
        self.stopped_plan(&mut screen);
        let opening = board.round() == 1 && board.turn.actions == ACTIONS_PER_TURN;
        self.add_clock(&mut screen);
        if self.me.auto_end.is_some() {
            self.advance_menu(&mut screen);
        }
        // The end is never left out while there is an action to take.
        let notes = [opening.then(|| t!(lang, "turn-first-hint")), self.end_in_sight(), self.bank_bid()];
        for (index, note) in notes.into_iter().enumerate().filter_map(|(index, note)| Some((index, small(note?)))) {
            let fits = screen.room() >= self.picture_height() + LEAST_NEWS + text_height(&note);
            if fits || self.me.text_only || (index == 1 && board.turn.actions > 0) {
                screen.add_outcome(note);
            }
        }
        let room = if self.me.text_only {
            screen.lines(self.holdings().into_iter().chain(self.on_sale()));
            PHONE_HEIGHT / 2
        } else {
            screen.picture = self.picture();
            screen.room().saturating_sub(self.picture_height() + OUTCOME_HEIGHT)
        };
        screen.lines(self.news(room));
        screen
    }

    pub(super) fn picture(&self) -> Option<Art> {
        let board = *self.view.board;
        let seat = self.me.seat;
        let hand = *self.view.hand;
        let names = self.me.table.info.names();
        let lang = self.lang;
        Art::now(move || picture::turn(SeatView { board: &board, seat, hand: &hand }, &names, lang))
    }

    pub(super) fn picture_height(&self) -> usize {
        PICTURE_HEIGHT.0 + PICTURE_HEIGHT.1 * usize::from(self.view.board.size)
    }

    pub(super) fn add_clock(&self, screen: &mut Screen) {
        match self.me.auto_end {
            Some(at) => screen.add_status(t!(self.lang, "turn-auto-end", when = relative(at))),
            None => self.add_deadline(screen),
        }
    }

    /// The upper half of the picture, in words.
    fn holdings(&self) -> Vec<String> {
        let lang = self.lang;
        let words = &self.words;
        let player = self.view.player();
        let district = |district: District| {
            let goods = words.stock(player.stock[district]);
            let room = player.room(district);
            let makes = words.pile(player.factories);
            t!(lang, &format!("turn-{}", district.id()), goods, room, makes)
        };
        let mut lines = Vec::from(District::BOTH.map(district));
        lines.push(t!(lang, "turn-ship", at = words.place("at", player.ship), goods = words.pile(player.cargo)));
        lines
            .extend((!player.holding.is_empty()).then(|| t!(lang, "turn-holding", goods = words.pile(player.holding))));
        lines.push(self.scoring_area());
        lines.push(small(t!(lang, "hand-card", card = words.card(self.view.hand.card))));
        lines
    }

    pub fn scoring_area(&self) -> String {
        let pile = self.view.player().island;
        let words = &self.words;
        let island = self.view.island(pile);
        let goods = words.pile(pile);
        match island.discarded {
            Some(color) => t!(self.lang, "turn-island", goods, value = island.value, color = words.color(color)),
            None => t!(self.lang, "hand-island", goods),
        }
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

    /// From when one round of producing could empty a second color.
    pub fn end_in_sight(&self) -> Option<String> {
        let board = self.view.board;
        (board.supply.count(board.scarcest()[1]) <= board.size).then(|| self.words.nearness_of_end(board))
    }

    /// The latest of what the player has done in this turn or, before that, of what happened since their last.
    pub(super) fn news(&self, height: usize) -> Vec<String> {
        let lang = self.lang;
        let table = &self.me.table;
        let seat = self.me.seat;
        if self.me.planning {
            return vec![small(self.plan_so_far().unwrap_or_else(|| t!(lang, "plan-start")))];
        }
        let moved = self.me.undoable.is_some() || self.view.board.turn.actions < ACTIONS_PER_TURN;
        let starts = |event: &Event| {
            if moved { matches!(event, Event::TurnEnded { .. }) } else { *event == Event::TurnEnded { seat } }
        };
        let since = table.history.iter().rposition(starts).map_or(0, |at| at + 1);
        let story = Vec::from_iter(self.words.story(table, since..table.history.len(), false).into_iter().map(small));
        let shown = last_lines_within(&story, height.saturating_sub(text_height(&small("…"))));
        let heading = t!(lang, if moved { "turn-so-far" } else { "turn-recap" }, skipped = story.len() - shown.len());
        // The thread has told of the others' moves, so they are left out where there is no room at all.
        let wanted = !shown.is_empty() && (moved || text_height(&shown.join("\n")) < height);
        [small(heading)].into_iter().chain(shown.iter().cloned()).filter(|_| wanted).collect()
    }
}
