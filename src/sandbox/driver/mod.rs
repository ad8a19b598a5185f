//! The other side of the sandbox: what tests and the practice page do as people, and as fate.

mod actor;
mod arguments;
mod exchange;
mod mishaps;
mod reply;
mod scene;

pub use actor::Actor;
pub use mishaps::Resume;
pub use reply::{Answer, Failure, Reply};
pub use scene::Sandbox;
