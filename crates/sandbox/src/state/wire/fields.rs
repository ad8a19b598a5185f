//! Fills in the fields that mean nothing in the sandbox, from the table in `fields.json`.
//!
//! The table lists the values that each field of each kind of object may take. A plain payload takes the first, and
//! an odd one any of them. A field that the sandbox has given a value, other than null, false or an empty list, is
//! left alone unless `$same` is among its values. These strings are not taken literally:
//!
//! | Value | Means |
//! |---|---|
//! | `$absent` | The field is left out. |
//! | `$same` | The field stays as it is. |
//! | `$new_bit` | It stays, with one more bit that Discord has not yet given a meaning. |
//! | `$name` | An object of the kind with that name. |
//!
//! An enum value that Discord has not yet defined is always `99` or `"NOT_YET_KNOWN"`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::state::SandboxState;

static TABLE: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("fields.json")).expect("fields.json is JSON"));

impl SandboxState {
    /// A number below `count`: random if payloads are odd, and otherwise 0.
    pub(super) fn choose(&self, count: usize) -> usize {
        let Some(seed) = self.options.odd_payloads else { return 0 };
        let mut hasher = DefaultHasher::new();
        (seed, self.choices_made.replace(self.choices_made.get() + 1)).hash(&mut hasher);
        hasher.finish() as usize % count
    }

    /// Completes an object of one of the table's kinds.
    pub fn complete(&self, kind: &str, json: Value) -> Value {
        let mut json = fill(kind, json, &|count| self.choose(count));
        if self.choose(2) == 1 {
            json["not_yet_known"] = json!({ "id": null, "values": [1.5, "two"] });
        }
        json
    }
}

pub fn plain(kind: &str, json: Value) -> Value {
    fill(kind, json, &|_| 0)
}

/// Gives each of a kind's fields its first value, whatever it holds.
pub fn overwrite(kind: &str, json: &mut Value) {
    if let (Some(object), Value::Object(fields)) = (json.as_object_mut(), plain(kind, json!({}))) {
        object.extend(fields);
    }
}

fn fill(kind: &str, mut json: Value, choose: &dyn Fn(usize) -> usize) -> Value {
    let Some(object) = json.as_object_mut() else { return json };
    for (name, values) in TABLE[kind].as_object().into_iter().flatten() {
        let values = values.as_array().map_or(&[][..], Vec::as_slice);
        let meaningful = object.get(name).is_some_and(|it| !(it.is_null() || *it == false || *it == json!([])));
        if meaningful && !values.iter().any(|value| value == "$same") {
            continue;
        }
        let value = &values[choose(values.len())];
        match value.as_str().and_then(|text| text.strip_prefix('$')) {
            None => _ = object.insert(name.clone(), value.clone()),
            Some("same") => {}
            Some("absent") => _ = object.remove(name),
            Some("new_bit") => object.get_mut(name).into_iter().for_each(add_new_bit),
            Some(inner) => _ = object.insert(name.clone(), fill(inner, json!({}), choose)),
        }
    }
    json
}

/// Flags are 32-bit numbers, and permissions are longer numbers in strings.
fn add_new_bit(bits: &mut Value) {
    if let Some(flags) = bits.as_u64() {
        *bits = json!(flags | 1 << 30);
    } else if let Some(permissions) = bits.as_str().and_then(|text| text.parse::<u64>().ok()) {
        *bits = json!((permissions | 1 << 62).to_string());
    }
}
