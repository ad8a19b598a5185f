//! Discord's HTTP API, version 10, as far as a bot like ours uses it.

mod channels;
mod draft;
mod entry;
mod error;
mod interactions;
mod limits;
mod mentions;
mod registration;
mod routes;
mod threads;
mod traffic;

pub use draft::flags_of;
pub use entry::{download, handle};
pub use interactions::{Interaction, InteractionKind, Step};
pub use limits::{MAX_CONTENT, MAX_FILE_BYTES, MAX_INPUT};
pub use mentions::mentioned_users;
pub use registration::MAX_STRING_OPTION;
pub use traffic::{Counters, Fault, FaultHook, Request, Traffic, Violation};
