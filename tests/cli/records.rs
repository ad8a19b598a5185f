//! `replay` and `render`.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::cli::shell::{Ran, as_saved, run, write};
use crate::support::cases::{case_file, case_names};
use crate::support::{assert_says, program};

#[path = "../../crates/rules/tests/rules/expected.rs"]
mod expected;

const MIB: usize = 1 << 20;

fn replay_json(file: &Path) -> Ran {
    run(program().args(["replay", "--json"]).arg(file))
}

#[test]
fn every_worked_case_gives_its_expected_result_and_exit_code() {
    let names = case_names();
    assert!(names.len() >= 60);
    for name in names {
        let expected: Value =
            serde_json::from_slice(&std::fs::read(case_file(&format!("{name}.expected"))).unwrap()).unwrap();
        let ran = replay_json(&case_file(&name));
        assert!(expected::matches(&expected, &serde_json::from_str(&ran.out).unwrap(), false), "{name}: {}", ran.out);
        let fails = name.starts_with("illegal-") || name.starts_with("invalid-");
        assert_eq!((ran.code, &*ran.err), (Some(fails.into()), ""), "{name}");
    }
}

#[test]
fn several_files_give_a_line_each_in_order_and_one_bad_file_fails_the_run() {
    let files = ["illegal-third-action", "no-such-file", "build-costs-rise"].map(case_file);
    let ran = run(program().args(["replay", "--json"]).args(files));
    let lines: Vec<Value> = ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((ran.code, lines.len(), &lines[0]["illegal"]["move"]), (Some(1), 3, &json!(2)));
    assert!(lines[1]["invalid"].is_string(), "{lines:?}");
    assert!(lines[2]["players"].is_array(), "{lines:?}");
}

#[test]
fn replay_tells_a_game_in_plain_words_in_either_language() {
    let told = |name, language| run(program().args(["replay", "--language", language]).arg(case_file(name)));
    let english = told("whole-game-3-players", "en").ok();
    ["Round 2", "sailed to", "Cy: $77"].iter().for_each(|words| assert_says(&english, words));
    assert!(!english.contains("**"), "{english}");
    assert!(!english.contains("-#"), "{english}");
    assert_says(told("whole-game-3-players", "ES").ok(), "Ronda 2");
    assert_says(told("bid-replaced-after-loan", "en").ok(), "Waiting for Cy");

    let illegal = told("illegal-third-action", "en");
    assert_eq!(illegal.code, Some(1));
    assert_says(illegal.out, "Move 2 is illegal");
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let text = std::fs::read_to_string(case_file("build-costs-rise")).unwrap().replace("Ana", r"A\u001b[2J\nna");
    let folder = TempDir::new().unwrap();
    let story = run(program().arg("replay").arg(write(folder.path(), "game.json", text))).ok();
    assert!(!story.contains('\u{1b}'), "{story:?}");
    assert!(!story.contains("\nna"), "{story:?}");
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    let folder = TempDir::new().unwrap();
    let file = case_file("runoff-tie-deliverer-picks");
    let plain = replay_json(&file).ok();
    let text = std::fs::read_to_string(&file).unwrap().replace("Ana", "Añá");
    for (how, bytes) in as_saved(&text) {
        assert_eq!(replay_json(&write(folder.path(), "game.json", bytes)).out, plain, "{how}");
    }
}

#[test]
fn a_file_that_is_no_record_is_told_why() {
    let folder = TempDir::new().unwrap();
    let text = std::fs::read_to_string(case_file("build-costs-rise")).unwrap();
    let latin1: Vec<u8> = text.replace("Ana", "Añá").chars().map(|letter| letter as u8).collect();
    let nested = "[".repeat(2000) + &"]".repeat(2000);
    for (bytes, cause) in [
        (latin1, "save it as UTF-8"),
        (text.encode_utf16().flat_map(u16::to_le_bytes).collect(), "save it as UTF-8"),
        (Vec::new(), "the file is empty"),
        (text[..text.len() / 2].into(), "at line"),
        (text.replace("end_turn", "End_Turn").into(), "End_Turn"),
        (text.replacen("\"format\": 1", "\"format\": 2", 1).into(), "\"format\": 1"),
        ("[".repeat(100_000).into(), "not a record"),
        (text.replacen("end_turn", &"x".repeat(8000), 1).into(), "xx…"),
        (text.replacen("end_turn", &"x".repeat(100_000), 1).into(), "longer than 8192 bytes"),
        (text.replacen("\"end_turn\"", &format!("\"end_turn\", \"note\": {nested}"), 1).into(), "recursion limit"),
        (text.replacen("\"format\": 1", &format!("\"format\": \"{}\"", "é".repeat(300_000)), 1).into(), "éé…"),
        (text.replacen("\"blue\"", &format!("\"{}\"", "x".repeat(300_000)), 1).into(), "xx…"),
    ] {
        let ran = replay_json(&write(folder.path(), "game.json", bytes));
        assert!(ran.code == Some(1), "{ran:?}");
        assert!(ran.out.len() < 400, "{ran:?}");
        assert_says(serde_json::from_str::<Value>(&ran.out).unwrap()["invalid"].as_str().unwrap(), cause);
    }
}

#[test]
fn a_record_may_have_a_mebibyte_and_no_more() {
    let folder = TempDir::new().unwrap();
    let mut bytes = std::fs::read(case_file("build-costs-rise")).unwrap();
    bytes.resize(MIB, b' ');
    replay_json(&write(folder.path(), "game.json", &bytes)).ok();
    bytes.push(b' ');
    let ran = replay_json(&write(folder.path(), "game.json", &bytes));
    assert_eq!(ran.code, Some(1));
    assert_says(ran.out, "larger than 1 MiB");
}

#[test]
fn render_draws_the_board_after_the_chosen_move() {
    let folder = TempDir::new().unwrap();
    let file = case_file("runoff-tie-deliverer-picks");
    let out = folder.path().join("board.png");
    let render = |file: &Path, args: &[&str]| run(program().arg("render").arg(file).arg("--out").arg(&out).args(args));
    let drawn = |args: &[&str]| {
        render(&file, args).ok();
        std::fs::read(&out).unwrap()
    };
    let last = drawn(&[]);
    assert_eq!(png::Decoder::new(std::io::Cursor::new(&last)).read_info().unwrap().info().width, 800);
    assert!(drawn(&["--move", "16"]) == last);
    assert!(drawn(&["--move", "0"]) != last);
    assert!(drawn(&["--language", "es"]) != last);

    render(&file, &["--move", "17"]).refused("from 0 to 16");
    render(&case_file("illegal-third-action"), &[]).refused("move 2 is illegal");
    render(&case_file("no-such-file"), &[]).refused("cannot read");
}
