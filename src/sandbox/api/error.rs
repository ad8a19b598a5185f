//! Refusals, with Discord's statuses and codes, and whose fault each one is.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub type Result<T> = std::result::Result<T, Refusal>;

#[derive(Clone, Debug)]
pub struct Refusal {
    pub status: u16,
    pub code: u32,
    pub message: &'static str,
    /// What was wrong, in more words than Discord would give.
    pub detail: String,
    /// False if a correct bot could meet it too, as with closed DMs.
    pub bots_fault: bool,
}

const fn circumstance(status: u16, code: u32, message: &'static str) -> Refusal {
    Refusal { status, code, message, detail: String::new(), bots_fault: false }
}

const fn mistake(status: u16, code: u32, message: &'static str) -> Refusal {
    Refusal { status, code, message, detail: String::new(), bots_fault: true }
}

pub const UNAUTHORIZED: Refusal = circumstance(401, 0, "401: Unauthorized");
pub const UNKNOWN_CHANNEL: Refusal = circumstance(404, 10003, "Unknown Channel");
pub const UNKNOWN_GUILD: Refusal = circumstance(404, 10004, "Unknown Guild");
pub const UNKNOWN_MEMBER: Refusal = circumstance(404, 10007, "Unknown Member");
pub const UNKNOWN_MESSAGE: Refusal = circumstance(404, 10008, "Unknown Message");
pub const UNKNOWN_USER: Refusal = circumstance(404, 10013, "Unknown User");
pub const MISSING_ACCESS: Refusal = circumstance(403, 50001, "Missing Access");
pub const DMS_CLOSED: Refusal = circumstance(403, 50007, "Cannot send messages to this user");
pub const MISSING_PERMISSIONS: Refusal = circumstance(403, 50013, "Missing Permissions");
pub const THREAD_ARCHIVED: Refusal = circumstance(400, 50083, "Thread is archived");
pub const NO_MUTUAL_GUILD: Refusal =
    circumstance(403, 50278, "Cannot send messages to this user due to having no mutual guilds");
pub const THREAD_EXISTS: Refusal = circumstance(400, 160_004, "A thread has already been created for this message");
pub const THREAD_LOCKED: Refusal = circumstance(403, 160_005, "Thread is locked");
pub const THREAD_FULL: Refusal = circumstance(400, 30033, "Maximum number of thread participants reached");

pub const NOT_FOUND: Refusal = mistake(404, 0, "404: Not Found");
pub const UNKNOWN_APPLICATION: Refusal = mistake(404, 10002, "Unknown Application");
pub const UNKNOWN_WEBHOOK: Refusal = mistake(404, 10015, "Unknown Webhook");
pub const UNKNOWN_INTERACTION: Refusal = mistake(404, 10062, "Unknown interaction");
pub const TOO_MANY_FILES: Refusal = mistake(400, 30015, "Maximum number of attachments in a message reached (10)");
pub const TOO_MANY_COMMANDS: Refusal = mistake(400, 30032, "Maximum number of application commands reached (100)");
pub const REQUEST_TOO_LARGE: Refusal = mistake(413, 40005, "Request entity too large");
pub const POST_IN_FORUM: Refusal = mistake(400, 40058, "Cannot send a message in a forum channel");
pub const ALREADY_ANSWERED: Refusal = mistake(400, 40060, "Interaction has already been acknowledged.");
pub const NOT_THE_AUTHOR: Refusal = mistake(403, 50005, "Cannot edit a message authored by another user");
pub const EMPTY_MESSAGE: Refusal = mistake(400, 50006, "Cannot send an empty message");
pub const WRONG_CHANNEL_TYPE: Refusal = mistake(400, 50024, "Cannot execute action on this channel type");
pub const INVALID_WEBHOOK_TOKEN: Refusal = mistake(401, 50027, "Invalid Webhook Token");
pub const FILE_TOO_LARGE: Refusal = mistake(400, 50045, "File uploaded exceeds the maximum size");
pub const INVALID_JSON: Refusal = mistake(400, 50109, "The request body contains invalid JSON.");

/// The catch-all for a body that breaks a limit.
pub fn invalid(detail: impl Into<String>) -> Refusal {
    mistake(400, 50035, "Invalid Form Body").because(detail)
}

pub fn require(holds: bool, detail: impl FnOnce() -> String) -> Result<()> {
    if holds { Ok(()) } else { Err(invalid(detail())) }
}

impl Refusal {
    pub fn because(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn excused_if(self, excused: bool) -> Self {
        Self { bots_fault: self.bots_fault && !excused, ..self }
    }

    pub fn json(&self) -> Value {
        let mut json = json!({ "code": self.code, "message": self.message });
        if !self.detail.is_empty() {
            json["errors"] = json!({ "_errors": [{ "code": "SANDBOX", "message": self.detail }] });
        }
        json
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {} {}", self.status, self.code, self.message)?;
        if self.detail.is_empty() { Ok(()) } else { write!(f, ": {}", self.detail) }
    }
}

/// Reads a field of a body: `None` if it is absent, and the default if it is null.
pub fn field<T: DeserializeOwned + Default>(body: &Value, name: &str) -> Result<Option<T>> {
    body.get(name).map(|value| if value.is_null() { Ok(T::default()) } else { parse(value, name) }).transpose()
}

/// Reads a value, taking a null inside it as an absent field.
pub fn parse<T: DeserializeOwned>(value: &Value, what: &str) -> Result<T> {
    serde_json::from_value(without_nulls(value)).map_err(|error| invalid(format!("{what}: {error}")))
}

fn without_nulls(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(without_nulls).collect(),
        Value::Object(fields) => {
            let present = fields.iter().filter(|(_, value)| !value.is_null());
            present.map(|(name, value)| (name.clone(), without_nulls(value))).collect()
        }
        other => other.clone(),
    }
}
