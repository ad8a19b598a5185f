//! What every feature is made from. It imports no feature.

mod access;
mod caller;
mod context;
mod feature;
pub mod links;
mod options;
mod panel;
mod reply;

pub use access::Access;
pub use caller::{Caller, Need, Venue};
pub use context::{Context, Stamp};
pub use feature::{ButtonRoute, Command, Feature, Handler, Personal, Pool};
pub use options::{Choices, Opt, OptKind, Options};
pub use panel::{Panel, amounts};
pub use reply::{Outcome, Problem, Reply, refuse};
