//! The SQLite file: games, moves, the outbox, timers and preferences.
//!
//! Reads go through [`Store`] and never wait for a writer. Every change goes through one [`Tx`] at a time, which is
//! on disk when its commit returns.

mod games;
mod inbox;
mod open;
mod outbox;
mod people;
mod results;
mod upkeep;

use anyhow::Result;
use sqlx::{Sqlite, SqlitePool, Transaction};

pub use games::{Listing, Search};
pub use inbox::BidMessage;
pub use open::Lock;
pub use outbox::{Address, Queued};
pub use upkeep::{Census, DEPARTED_SERVER_LIFE};

#[derive(Clone, Debug)]
pub struct Store {
    readers: SqlitePool,
    /// One connection: SQLite refuses a read transaction that turns into a write while another writes.
    writer: SqlitePool,
}

/// Dropped without a commit, it changes nothing.
pub struct Tx(Transaction<'static, Sqlite>);

impl Store {
    pub async fn begin(&self) -> Result<Tx> {
        Ok(Tx(self.writer.begin_with("BEGIN IMMEDIATE").await?))
    }

    /// Waits for work in hand, and folds the write-ahead log into the file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

impl Tx {
    pub async fn commit(self) -> Result<()> {
        Ok(self.0.commit().await?)
    }
}

/// SQLite's integers are signed. An id keeps its bits.
macro_rules! sql_ids {
    ($($name:ident),*) => {$(
        impl sqlx::Type<Sqlite> for crate::table::$name {
            fn type_info() -> sqlx::sqlite::SqliteTypeInfo {
                <i64 as sqlx::Type<Sqlite>>::type_info()
            }
        }

        impl sqlx::Encode<'_, Sqlite> for crate::table::$name {
            fn encode_by_ref(
                &self,
                buffer: &mut <Sqlite as sqlx::Database>::ArgumentBuffer,
            ) -> Result<sqlx::encode::IsNull, sqlx::error::BoxDynError> {
                <i64 as sqlx::Encode<Sqlite>>::encode(self.0.cast_signed(), buffer)
            }
        }

        impl sqlx::Decode<'_, Sqlite> for crate::table::$name {
            fn decode(value: sqlx::sqlite::SqliteValueRef<'_>) -> Result<Self, sqlx::error::BoxDynError> {
                Ok(Self(<i64 as sqlx::Decode<Sqlite>>::decode(value)?.cast_unsigned()))
            }
        }
    )*};
}

sql_ids!(GameId, UserId, ChannelId, GuildId, EventId);

/// Whether the database itself failed, as on a full disk, rather than what one game holds in it.
pub fn is_database_error(error: &anyhow::Error) -> bool {
    error.downcast_ref::<sqlx::Error>().is_some_and(|error| !matches!(error, sqlx::Error::ColumnDecode { .. }))
}

/// Reads stored JSON. The error gives a position only, since serde's own message may quote a secret.
fn from_json<T: serde::de::DeserializeOwned>(what: &str, json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| anyhow::anyhow!("its {what} cannot be read at byte {}", error.column()))
}
