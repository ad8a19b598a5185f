//! Discord's clients keep old commands for a while, and people keep them for longer.

use container_bot::internals::registration;
use serde_json::{Value, json};

use crate::compatibility::release::{COMMANDS, read, releases};

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The ways in which something that could be typed for `old` no longer can for `new`. Both list commands or options.
fn breaks(path: &str, old: &Value, new: &Value) -> Vec<String> {
    let named = |among: &Value, it: &Value| list(among).iter().find(|other| other["name"] == it["name"]).cloned();
    let place = |it: &Value| format!("{path} {}", it["name"].as_str().unwrap());
    let required = |it: &Value| it["required"] == true;
    let demanded = list(new).iter().filter(|it| required(it) && !named(old, it).is_some_and(|was| required(&was)));
    let mut found: Vec<String> = demanded.map(|it| format!("{} is newly required", place(it))).collect();
    for was in list(old) {
        let Some(now) = named(new, was) else {
            found.push(format!("{} is gone", place(was)));
            continue;
        };
        let values = |it: &Value| list(&it["choices"]).iter().map(|choice| choice["value"].clone()).collect::<Vec<_>>();
        let before = values(was);
        let after = values(&now);
        let bound = |it: &Value, name: &str, none: f64| it[name].as_f64().unwrap_or(none);
        let lost = [
            (now["type"] != was["type"], "its type"),
            (!after.is_empty() && (before.is_empty() || before.iter().any(|it| !after.contains(it))), "a choice"),
            (list(&was["contexts"]).iter().any(|it| !list(&now["contexts"]).contains(it)), "a place to use it"),
            (["min_value", "min_length"].iter().any(|it| bound(&now, it, f64::MIN) > bound(was, it, f64::MIN)), "room"),
            (["max_value", "max_length"].iter().any(|it| bound(&now, it, f64::MAX) < bound(was, it, f64::MAX)), "room"),
        ];
        found.extend(lost.iter().filter(|(lost, _)| *lost).map(|(_, what)| format!("{} has lost {what}", place(was))));
        found.extend(breaks(&place(was), &was["options"], &now["options"]));
    }
    found
}

#[test]
fn every_old_command_option_and_choice_still_exists_and_nothing_more_is_required() {
    for release in releases() {
        let old: Value = read(release.join(COMMANDS));
        assert!(list(&old).len() >= 20);
        assert_eq!(breaks("/", &old, &registration()), [""; 0], "since {}", release.display());
    }
}

#[test]
fn the_comparison_notices_each_kind_of_break_and_allows_additions() {
    let bid = |options: Value| json!([{"name": "bid", "options": options}]);
    let lot = json!({"name": "lot", "type": 4, "choices": [{"value": 1}, {"value": 2}]});
    let changed = |key: &str, value: Value| {
        let mut lot = lot.clone();
        lot[key] = value;
        bid(json!([lot]))
    };
    let old = bid(json!([lot]));
    assert!(breaks("/", &old, &bid(json!([lot, {"name": "note"}]))).is_empty());
    for (new, problem) in [
        (json!([]), "/ bid is gone"),
        (bid(json!([])), "/ bid lot is gone"),
        (bid(json!([lot, {"name": "note", "required": true}])), "/ bid note is newly required"),
        (changed("required", json!(true)), "/ bid lot is newly required"),
        (changed("type", json!(3)), "/ bid lot has lost its type"),
        (changed("choices", json!([{"value": 1}])), "/ bid lot has lost a choice"),
        (changed("max_value", json!(1)), "/ bid lot has lost room"),
    ] {
        assert_eq!(breaks("/", &old, &new), [problem]);
    }
}
