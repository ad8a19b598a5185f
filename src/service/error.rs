//! Internal failures. Unlike a refusal, they are logged and apologized for.

use futures_util::FutureExt;

use crate::store;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The database itself failed, as on a full disk, so trying again later may work.
    #[error("{0}")]
    Storage(String),
    #[error("{0}")]
    Corrupt(String),
    #[error("{0}")]
    Discord(String),
    #[error("{0}")]
    Internal(String),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Error {
        match error {
            store::Error::Database(error) => Error::Storage(error.to_string()),
            store::Error::Corrupt(why) => Error::Corrupt(why),
        }
    }
}

/// Turns a panic into an error, so that it ends one piece of work and nothing else.
///
/// The work is boxed: it holds whole tables, and unoptimized code copies a future onto the stack at each level.
pub fn guarded<T>(work: impl Future<Output = Result<T>>) -> impl Future<Output = Result<T>> {
    let caught = std::panic::AssertUnwindSafe(Box::pin(work)).catch_unwind();
    caught.map(|outcome| outcome.unwrap_or_else(|_| Err(Error::Internal("a handler panicked".into()))))
}
