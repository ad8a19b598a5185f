//! DMs to the bot, as they arrive and as they are found after a time away.

use anyhow::Result;
use futures_util::StreamExt;
use serenity::all::Message;
use serenity::http::{LightMethod, Request, Route};
use tokio::sync::Mutex;

use super::rest::{Rest, snowflake};
use super::{Bot, caller};
use crate::present::fluent::t;
use crate::present::screen::Screen;
use crate::service::{Incoming, guarded};
use crate::store::is_database_error;
use crate::table::{ChannelId, EventId, UserId};

const LANES: usize = 32;
/// About a minute and a half of trying.
const ATTEMPTS: u32 = 10;
const PAGE: usize = 100;
const CHANNELS_AT_ONCE: usize = 4;

/// Keeps each person's DMs in order, so that the later of two bids stands.
#[derive(Default)]
pub struct Inbox([Mutex<()>; LANES]);

impl Inbox {
    fn lane(&self, user: UserId) -> &Mutex<()> {
        &self.0[(user.0 ^ user.0 >> 22) as usize % LANES]
    }
}

impl Bot {
    pub(super) async fn direct_message(&self, message: &Message) {
        let _turn = self.inbox.lane(UserId(message.author.id.get())).lock().await;
        self.read(message, false).await;
    }

    async fn read(&self, message: &Message, missed: bool) {
        if message.author.bot {
            return;
        }
        let caller = caller::sender(message);
        let incoming = Incoming {
            text: message.content.clone(),
            reply_to: message.message_reference.as_ref().and_then(|it| it.message_id).map(|id| EventId(id.get())),
            missed_at: missed.then(|| message.timestamp.unix_timestamp()),
        };
        let Err(error) = guarded(self.service.direct_message(&caller, &incoming)).await else { return };
        self.service.failed("reading a DM", &error);
        // The outbox may be what failed, so the apology goes straight out.
        let lang =
            self.service.store.person(caller.member.user).await.ok().and_then(|it| it.lang()).unwrap_or_default();
        let sorry = Screen::new(t!(lang, if is_database_error(&error) { "sorry-storage" } else { "sorry" }));
        if let Err(failure) = self.post(caller.channel, &sorry, &caller.event.to_string()).await {
            tracing::warn!(%failure, "an apology did not reach its player");
        }
    }

    /// Reads what people with an open round of bids, or just one of them, have written since the bot last did.
    pub(super) async fn catch_up(&self, only: Option<UserId>) -> Result<()> {
        let mut bidders = self.service.store.open_bidders().await?;
        bidders.retain(|&(user, _, _)| only.is_none_or(|only| only == user));
        let read = |(user, channel, after)| async move {
            if let Err(error) = self.read_missed(user, channel, after).await {
                self.service.failed("looking for missed bids", &error);
            }
        };
        futures_util::stream::iter(bidders).for_each_concurrent(CHANNELS_AT_ONCE, read).await;
        Ok(())
    }

    async fn read_missed(&self, user: UserId, channel: ChannelId, mut after: EventId) -> Result<()> {
        loop {
            let route = Route::ChannelMessages { channel_id: snowflake(channel.0) };
            let params = vec![("after", after.to_string()), ("limit", PAGE.to_string())];
            let request = Request::new(route, LightMethod::Get).params(Some(params));
            let mut messages: Vec<Message> = Rest::persist(ATTEMPTS, || self.rest.send(request.clone())).await?;
            messages.sort_by_key(|message| message.id);
            let _turn = self.inbox.lane(user).lock().await;
            // A DM that has arrived live since then is newer, and stands.
            let read = self.service.store.last_read(user).await?;
            for message in messages.iter().filter(|message| EventId(message.id.get()) > read) {
                self.read(message, true).await;
            }
            match messages.last().map(|last| EventId(last.id.get())) {
                Some(last) if messages.len() == PAGE && last > after => after = last,
                _ => return Ok(()),
            }
        }
    }
}
