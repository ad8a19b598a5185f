//! Nothing in a record that changes the game is overlooked for the way that it is spelled.

use container_rules::{Length, Record, RecordError};

fn parse(head: &str, moves: &str) -> Result<Record, RecordError> {
    Record::parse(&format!(
        r#"{{"format": 1, "players": ["Ana", "Bo", "Cy"], {head},
            "deal": {{"first": 0, "factories": ["red", "blue", "white"], "cards": ["green", "red", "yellow"],
                      "bank": [["green", "red"], ["blue"], []]}},
            "moves": [{moves}]}}"#
    ))
}

#[test]
fn options_are_read_in_any_letter_case() {
    let clean = parse(r#""options": {"length": "short"}"#, "").unwrap();
    assert_eq!(clean.start().board().rules.options.length, Length::Short);
    for head in [r#""options": {"Length": "short"}"#, r#""Options": {"LENGTH": "Short"}"#] {
        assert_eq!(parse(head, "").unwrap(), clean, "{head}");
    }
}

#[test]
fn an_unknown_or_doubled_option_is_refused_by_name() {
    for (head, cause) in [
        (r#""options": {"lenght": "short"}"#, "unknown field `lenght`, expected one of `length`"),
        (r#""options": {"length": "short", "Length": "extended"}"#, "duplicate field `length`"),
        (r#""options": {}, "Options": {"length": "short"}"#, "`options` is there twice"),
        (r#""Rules": 9"#, "played under 9"),
    ] {
        let message = parse(head, "").unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_keys_of_a_move_are_read_in_any_letter_case() {
    let bid = r#"{"seat": 0, "do": "bid_containers", "lot": 1, "factory": ["red@2"], "note": "Hi"}"#;
    let read = |json: &str| parse(r#""options": null"#, json).unwrap();
    assert_eq!(read(&bid.replace("factory", "Factory").replace("seat", "SEAT")), read(bid));
}
