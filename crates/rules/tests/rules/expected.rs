//! How a result is compared with the `.expected.json` of a worked case.

use serde_json::Value;

/// Whether `actual` has all that is expected. Lists have no order unless `ordered`, and reasons are in any words.
pub fn matches(expected: &Value, actual: &Value, ordered: bool) -> bool {
    match (expected, actual) {
        (Value::Object(expected), Value::Object(actual)) => expected.iter().all(|(key, expected)| {
            actual.get(key).is_some_and(|actual| match key.as_str() {
                "reason" | "invalid" => actual.as_str().is_some_and(|words| !words.is_empty()),
                key => matches(expected, actual, ["cash", "containers", "players", "scores", "seats"].contains(&key)),
            })
        }),
        (Value::Array(expected), Value::Array(actual)) if expected.len() == actual.len() => {
            let mut left: Vec<&Value> = actual.iter().collect();
            expected.iter().all(|expected| {
                let candidates = if ordered { 1 } else { left.len() };
                let found = left[..candidates].iter().position(|actual| matches(expected, actual, false));
                found.map(|index| left.remove(index)).is_some()
            })
        }
        _ => expected == actual,
    }
}
