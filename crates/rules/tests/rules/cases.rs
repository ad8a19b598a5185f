//! The worked records: each `NAME.json` must replay to its `NAME.expected.json`.
//!
//! The whole games in `cases-editions` were played and scored by the engine of `boardgamers/container` 2.0.0.

use std::fs;
use std::path::Path;

use container_rules::{Illegal, Record, position};
use serde_json::{Value, json};

use crate::expected::matches;

fn result_of(text: &str) -> Value {
    match Record::parse(text).map(|record| record.replay(|_, _| {})) {
        Ok(Ok(game)) => position(&game),
        Ok(Err(Illegal { index, refusal })) => json!({"illegal": {"move": index, "reason": refusal.to_string()}}),
        Err(error) => json!({"invalid": error.to_string()}),
    }
}

/// Returns how many records the folder holds.
fn replay_all(folder: &str) -> usize {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder)).unwrap();
    let mut records: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    records.retain(|path| !path.to_string_lossy().ends_with(".expected.json"));
    for path in &records {
        let expected = fs::read_to_string(path.with_extension("expected.json")).unwrap();
        let result = result_of(&fs::read_to_string(path).unwrap());
        assert!(matches(&expected.parse().unwrap(), &result, false), "{}: {result}", path.display());
    }
    records.len()
}

#[test]
fn every_worked_case_gives_its_expected_result() {
    assert!(replay_all("cases") >= 60);
}

#[test]
fn every_worked_case_of_the_editions_gives_its_expected_result() {
    assert!(replay_all("cases-editions") >= 26);
}

#[test]
fn the_comparison_of_cases_tells_wrong_results_from_reordered_ones() {
    let expected = json!({"containers": [["red", "blue"], []]});
    assert!(matches(&expected, &json!({"containers": [["blue", "red"], []], "more": 1}), false));
    assert!(!matches(&expected, &json!({"containers": [[], ["red", "blue"]]}), false));
    assert!(!matches(&expected, &json!({"containers": [["red", "red"], []]}), false));
    assert!(!matches(&expected, &json!({}), false));
}
