//! Bids typed in a DM. One meant for one round never counts in another: in any doubt, the bot asks.

use std::time::Duration;

use anyhow::Result;

use super::moves::{Bid, Guard};
use super::{Admission, Caller, Desk, Service};
use crate::present::dashboard::which_bid;
use crate::present::fluent::t;
use crate::present::screen::Screen;
use crate::present::typed::{Answer, read_answer};
use crate::rules::{Kind, Phase};
use crate::service::Letter;
use crate::store::{Address, BidMessage, Search};
use crate::table::{EventId, GameId, MINUTE, Private, Status, Table, Time};

/// For this long after a round of theirs closes, a person's bare number might still be meant for it.
const JUST_CLOSED: Time = 5 * MINUTE;
/// A reply can overtake the note of which message was sent.
const NOTE_DELAY: Duration = Duration::from_millis(300);

/// A DM to the bot.
#[derive(Clone, Debug)]
pub struct Incoming {
    pub text: String,
    pub reply_to: Option<EventId>,
    /// When it was sent, if that was while the bot was away.
    pub missed_at: Option<Time>,
}

enum Reading {
    Bid { game: GameId, step: u32, bid: Bid },
    Reply(Screen),
}

impl Service {
    /// The answer goes through the outbox, in the same transaction as the bid.
    pub async fn direct_message(&self, caller: &Caller, message: &Incoming) -> Result<()> {
        let desk = self.desk(&(), caller).await?;
        let reading = match if message.missed_at.is_some() { Admission::Granted } else { self.admit(caller) } {
            Admission::Granted => desk.read(message).await?,
            Admission::Refused { again: false } => Reading::Reply(self.too_fast(desk.lang)),
            Admission::Refused { again: true } => return Ok(()),
        };
        let (mut work, _) = desk.begin().await?;
        if !work.tx.claim(caller.event, work.now).await? {
            return Ok(());
        }
        work.tx.note_read(desk.user(), caller.event).await?;
        let to = Address::User(desk.user());
        match reading {
            Reading::Reply(screen) => work.send(None, &Letter::new(to, screen)).await?,
            Reading::Bid { game, step, bid } => {
                let place = |table: &mut Table| desk.place_bid(table, Guard::at(Some(step)), bid);
                if let Some(mut changed) = work.try_out(game, place).await? {
                    // The confirmation goes ahead of whatever the bid sets off, such as a runoff's DM.
                    let round = Some(changed.after.info().step);
                    work.send(Some(game), &Letter { round, ..Letter::new(to, desk.bid_reply(&changed, bid)) }).await?;
                    work.keep(&mut changed).await?;
                }
            }
        }
        work.commit().await
    }
}

impl<P> Desk<'_, P> {
    async fn read(&self, message: &Incoming) -> Result<Reading> {
        let (user, store) = (self.user(), &self.service.store);
        let since = message.missed_at.unwrap_or(self.service.clock.now()) - JUST_CLOSED;
        let tables = self.service.tables(Search::Active(user, since)).await?;
        let mine = tables.iter().filter_map(|table| table.private_for(user));
        let open = |me: &Private| me.table.info.status == Status::Running && me.view.check_moment(Kind::Bid).is_ok();
        let (mut rounds, others): (Vec<Private>, Vec<Private>) = mine.partition(open);

        let say = |key| Ok(Reading::Reply(Screen::new(t!(self.lang, key))));
        let Some(answer) = read_answer(&message.text) else {
            return say(if rounds.is_empty() { "dm-help" } else { "dm-not-a-bid" });
        };
        if rounds.is_empty() {
            return say("dm-no-auction");
        }
        let ask = |lead, rounds: &[Private]| Ok(Reading::Reply(which_bid(self.lang, lead, rounds, answer)));
        let just_closed =
            |me: &Private| me.table.info.last_reveal.is_some_and(|(at, who)| at > since && who.contains(me.seat));
        match self.replied_to(message).await? {
            Some(sent) => match rounds.iter().position(|me| (me.table.id, me.step()) == (sent.game, sent.step)) {
                Some(index) => rounds = vec![rounds.swap_remove(index)],
                None => return ask("dm-round-closed", &rounds),
            },
            None if rounds.len() > 1 => return ask("dm-which-auction", &rounds),
            None if others.iter().any(just_closed) => return ask("dm-just-closed", &rounds),
            None => {}
        }
        let (game, step) = (rounds[0].table.id, rounds[0].step());
        if message.missed_at.is_some()
            && store.bid_request(user, game, step).await?.is_none_or(|asked| asked > self.caller.event)
        {
            return ask("dm-round-closed", &rounds);
        }
        let (amount, extra) = match (answer, rounds[0].view.board.phase) {
            (Answer::Extra(extra), Phase::Bidding { runoff: true, .. }) => (None, Some(extra)),
            (Answer::Amount(_), Phase::Bidding { runoff: true, .. }) => return ask("dm-extra-or-total", &rounds),
            (Answer::Extra(_), _) => return ask("dm-no-runoff", &rounds),
            (Answer::Amount(amount), _) => (Some(amount), None),
        };
        Ok(Reading::Bid { game, step, bid: Bid { amount, extra, loans: 0 } })
    }

    async fn replied_to(&self, message: &Incoming) -> Result<Option<BidMessage>> {
        let Some(id) = message.reply_to else { return Ok(None) };
        if let Some(sent) = self.service.store.bid_message(id, self.user()).await? {
            return Ok(Some(sent));
        }
        tokio::time::sleep(NOTE_DELAY).await;
        self.service.store.bid_message(id, self.user()).await
    }
}
