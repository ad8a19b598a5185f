//! The coach's reasons in words. Each is one whole sentence, `why-` and the name of its idea.

use container_computer::reasons::Reason;
use container_rules::{Color, Money, Seat};
use fluent_bundle::FluentValue;
use serde_json::Value;

use super::text::{gain, money};
use super::{Words, message_with};

impl Words<'_> {
    pub fn reason(&self, reason: &Reason) -> String {
        let Ok(Value::Object(mut fields)) = serde_json::to_value(reason) else { return String::new() };
        let idea = fields.remove("idea").unwrap_or_default();
        let arguments = fields.iter().map(|(name, value)| (name.as_str(), self.argument(name, value)));
        message_with(self.lang, &format!("why-{}", idea.as_str().unwrap_or_default()), arguments.collect())
    }

    pub fn reasons(&self, reasons: &[Reason]) -> String {
        Vec::from_iter(reasons.iter().map(|reason| self.reason(reason))).join(" ")
    }

    /// An amount that can be negative brings its own signs.
    fn argument(&self, name: &str, value: &Value) -> FluentValue<'static> {
        let number = value.as_i64().unwrap_or_default();
        match name {
            "color" => value.as_str().and_then(|it| it.parse::<Color>().ok()).map(|it| self.color(it)).into(),
            "rival" => self.name(Seat::new(number as usize)).into(),
            "kept" | "net" => gain(number as Money).into(),
            "worth" | "score" => money(number as Money).into(),
            _ => number.into(),
        }
    }
}
