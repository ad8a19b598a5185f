//! `advise`, `simulate` and `review`.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::cli::shell::{Ran, run, write};
use crate::support::cases::case_file;
use crate::support::{assert_says, program};

const LEVELS: [&str; 3] = ["easy", "normal", "hard"];

/// Ana, Cy and Di owe a bid for Bo's cargo.
fn auction() -> Value {
    let mut record: Value =
        serde_json::from_slice(&std::fs::read(case_file("runoff-tie-deliverer-picks")).unwrap()).unwrap();
    record["moves"].as_array_mut().unwrap().truncate(10);
    record
}

fn with(mut record: Value, moves: impl IntoIterator<Item = Value>) -> Value {
    record["moves"].as_array_mut().unwrap().extend(moves);
    record
}

fn advise(record: &Value, seat: &str, level: &str, seed: &str) -> Ran {
    let folder = TempDir::new().unwrap();
    let file = write(folder.path(), "game.json", record.to_string());
    run(program().arg("advise").arg(file).args(["--seat", seat, "--level", level, "--seed", seed]))
}

#[test]
fn advice_is_a_move_that_the_record_accepts() {
    let folder = TempDir::new().unwrap();
    let mut record = auction();
    for level in LEVELS.iter().cycle().take(9) {
        let file = write(folder.path(), "game.json", record.to_string());
        let seat = run(program().args(["replay", "--json"]).arg(file)).json()["waiting"]["seats"][0].clone();
        let advice = advise(&record, &seat.to_string(), level, "1").json();
        assert_eq!(advice["seat"], seat);
        record = with(record, [advice]);
    }
    run(program().arg("replay").arg(write(folder.path(), "game.json", record.to_string()))).ok();
}

#[test]
fn a_rivals_card_sealed_bid_or_secret_loan_does_not_change_the_advice() {
    let bid = |amount| json!({"seat": 0, "do": "bid", "amount": amount});
    let plain = with(auction(), [bid(0)]);
    let mut other = with(auction(), [json!({"seat": 0, "do": "take_loan"}), bid(25)]);
    other["deal"]["cards"] = json!(["white", "blue", plain["deal"]["cards"][2], "green"]);
    for (level, seed) in LEVELS.iter().flat_map(|level| [(level, "1"), (level, "2")]) {
        assert_eq!(advise(&plain, "2", level, seed).json(), advise(&other, "2", level, seed).json(), "{level}");
    }
}

#[test]
fn advice_for_a_seat_that_has_no_move_says_whose_it_is() {
    advise(&auction(), "1", "easy", "0").refused("from seat 0, 2, 3");
    advise(&auction(), "4", "easy", "0").refused("from 0 to 3");
    let finished = case_file("whole-game-3-players");
    run(program().arg("advise").arg(finished).args(["--seat", "0", "--level", "Normal"])).refused("the game is over");
}

#[test]
fn simulate_writes_whole_games_with_the_seats_rotated_and_repeats_them_for_a_seed() {
    let folder = TempDir::new().unwrap();
    let simulate = |seed: &str, out: &Path| {
        let args = ["simulate", "--seats", "normal,easy,easy", "--games", "3", "--seed", seed, "--out"];
        let report = run(program().args(args).arg(out)).ok();
        ["95% interval", "3 games", "games a second"].iter().for_each(|words| assert_says(&report, words));
        assert_eq!(std::fs::read_dir(out).unwrap().count(), 3);
        [0, 1, 2].map(|index| std::fs::read(out.join(format!("game-{index:05}.json"))).unwrap())
    };
    let games = simulate("7", &folder.path().join("new/first"));
    for (seat, game) in games.iter().enumerate() {
        assert_says(serde_json::from_slice::<Value>(game).unwrap()["players"][seat].as_str().unwrap(), "normal");
        let position = run(program().args(["replay", "--json"]).arg(write(folder.path(), "game.json", game))).json();
        assert!(position["result"]["winners"].is_array(), "{position}");
    }
    assert!(simulate("7", &folder.path().join("again")) == games);
    assert!(simulate("8", &folder.path().join("other")) != games);
    run(program().args(["simulate", "--seats", "easy,easy", "--games", "1"])).refused("3 to 5 levels");
}

#[test]
fn the_options_begin_with_the_advice_and_each_has_a_chance_and_a_margin() {
    let folder = TempDir::new().unwrap();
    let file = write(folder.path(), "game.json", auction().to_string());
    let options = run(program().arg("advise").arg(file).args(["--seat", "2", "--level", "expert", "--options"])).json();
    assert_eq!(options[0]["move"], advise(&auction(), "2", "expert", "0").json());
    assert!(options.as_array().unwrap().len() > 1);
    for option in options.as_array().unwrap() {
        assert!((0.0..=1.0).contains(&option["win"].as_f64().unwrap()), "{option}");
        assert!(option["margin"].is_f64(), "{option}");
    }
}

#[test]
fn simulate_plays_the_edition_and_the_sale_that_it_is_given() {
    let folder = TempDir::new().unwrap();
    let classic = ["simulate", "--seats", "easy,easy,easy", "--games", "1", "--edition", "classic"];
    run(program().args(classic).args(["--domestic-sale", "on", "--out"]).arg(folder.path())).ok();
    let record: Value = serde_json::from_slice(&std::fs::read(folder.path().join("game-00000.json")).unwrap()).unwrap();
    assert_eq!(record["options"]["edition"], "classic");
    assert!(record["moves"].as_array().unwrap().iter().any(|played| played["do"] == "sell_domestic"));
    run(program().args(classic).args(["--length", "extended"])).refused("use --length short or standard");
}

#[test]
fn review_names_a_blunder_as_json_and_in_words_and_refuses_an_illegal_record() {
    let folder = TempDir::new().unwrap();
    let mut record = auction();
    let seat = record["deal"]["first"].clone();
    record["moves"] = json!([{"seat": seat, "do": "bid_cash", "lot": 3, "amount": 20}]);
    let file = write(folder.path(), "game.json", record.to_string());
    let review = run(program().args(["review", "--json"]).arg(&file)).json();
    let decision = &review["decisions"][0];
    assert_eq!((&decision["move"], &decision["seat"], &decision["best"]["seat"]), (&json!(0), &seat, &seat));
    assert!(decision["loss"].as_f64().unwrap() > 5.0, "$20 for an empty lot: {decision}");
    assert_eq!((&review["chances"][0]["move"], review["chances"][0]["win"].as_array().unwrap().len()), (&json!(0), 4));
    assert_says(run(program().args(["review", "--language", "es"]).arg(&file)).ok(), "Era mejor");
    record["moves"][0]["amount"] = json!(21);
    run(program().arg("review").arg(write(folder.path(), "game.json", record.to_string()))).refused("$21");
}

#[test]
fn each_option_has_its_error_and_its_ledger_against_the_first_and_a_bid_its_chance_of_the_cargo() {
    let folder = TempDir::new().unwrap();
    let file = write(folder.path(), "game.json", auction().to_string());
    for level in LEVELS {
        let options =
            run(program().arg("advise").arg(&file).args(["--seat", "2", "--level", level, "--options"])).json();
        let [first, second, ..] = &options.as_array().unwrap()[..] else { panic!("{options}") };
        let dollars =
            |option: &Value| option["ledger"].as_object().unwrap().values().map(|it| it.as_f64().unwrap()).sum::<f64>();
        assert_eq!((first["error"].as_f64(), dollars(first)), (Some(0.0), 0.0), "{first}");
        assert!((dollars(second) - second["scores"][2].as_f64().unwrap()).abs() < 0.1, "{second}");
        assert!(second["ledger"]["island"].is_number(), "{second}");
        assert!((0.0..=1.0).contains(&second["takes"].as_f64().unwrap()), "{second}");
    }
}
