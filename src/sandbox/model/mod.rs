//! What exists in the sandbox, and how it looks in Discord's JSON.

mod command;
mod ids;
mod message;
mod place;
mod wire;
mod world;

pub use command::{Choice, Command, CommandOption, Localized, option_type};
pub use ids::{APPLICATION, BOT, Ids, command_id, now_ms};
pub use message::{Attachment, Component, Embed, Invocation, Message, Modal, Row, SelectOption, component_type};
pub use place::{BOT_PERMISSIONS, Channel, ChannelInfo, ChannelKind, Guild, Member, Person, User};
pub use world::{Unsaved, World};
