//! Snowflakes that always increase, and that are the same from run to run.

use std::hash::{DefaultHasher, Hash, Hasher};

use serenity::model::id::{ApplicationId, CommandId, UserId};

const DISCORD_EPOCH_MS: i64 = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;
/// The start of 2026.
const FIRST: u64 = 347_155_200_000 << TIME_SHIFT;
const PUBLIC_STEP: u64 = 1000 << TIME_SHIFT;

/// The bot's own user.
pub const BOT: UserId = UserId::new(1_400_000_000_000_000_001);
/// Owns a server until a test names an owner. An owner may do anything, so it is none of the test's people.
pub const ABSENT_OWNER: UserId = UserId::new(BOT.get() - 1);
pub const APPLICATION: ApplicationId = ApplicationId::new(BOT.get());

/// Hands out ids. Unless it follows the clock, the time inside an id means nothing.
///
/// Public things take round numbers and private things the numbers in between. Two runs that differ only in private
/// traffic therefore give their public messages the same ids.
#[derive(Debug, Default)]
pub struct Ids {
    last: u64,
    follow_clock: bool,
}

impl Ids {
    pub fn new(follow_clock: bool) -> Self {
        Self { last: FIRST, follow_clock }
    }

    /// An id for something that a whole server can see.
    pub fn public(&mut self) -> u64 {
        if self.follow_clock {
            return self.private();
        }
        self.last = (self.last / PUBLIC_STEP + 1) * PUBLIC_STEP;
        self.last
    }

    /// An id for a server. Its shard is the time in it, modulo the number of shards.
    pub fn on_shard(&mut self, shard: u64, shards: u64) -> u64 {
        let present = (self.public() >> TIME_SHIFT) % shards;
        self.last += ((shard + shards - present) % shards) << TIME_SHIFT;
        self.last
    }

    /// An id for an interaction, a DM or an ephemeral message.
    pub fn private(&mut self) -> u64 {
        self.last += 1;
        if self.follow_clock {
            self.skip_past(u64::try_from(now_ms() - DISCORD_EPOCH_MS).unwrap_or(0) << TIME_SHIFT);
        }
        self.last
    }

    pub fn skip_past(&mut self, id: u64) {
        self.last = self.last.max(id);
    }
}

/// A command keeps its id when it is registered again, so the id comes from its name.
pub fn command_id(name: &str) -> CommandId {
    let mut hasher = DefaultHasher::new();
    name.hash(&mut hasher);
    CommandId::new(BOT.get() + 1 + (hasher.finish() >> 16))
}

/// Milliseconds since 1970.
pub fn now_ms() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
