//! Short runs of the real loop.

use std::path::Path;

use container_computer::model::Model;
use container_trainer::train::{Settings, Trainer, WEIGHTS};

fn settings(seed: u64) -> Settings {
    let mut settings = Settings::parse(Settings::SHIPPED).unwrap();
    settings.league.season_games = 36;
    Settings { seed, games: 96, imitation_games: 24, batch: 12, checkpoint_games: 48, ..settings }
}

fn weights_of(settings: Settings, folder: &Path) -> Vec<u8> {
    Trainer::open(settings, folder).unwrap().run(folder).unwrap();
    std::fs::read(folder.join(WEIGHTS)).unwrap()
}

#[test]
fn a_run_that_is_stopped_and_resumed_makes_the_same_weights_and_another_seed_makes_others() {
    let [whole, stopped, other] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let weights = weights_of(settings(1), whole.path());
    assert!(Model::from_bytes(&weights).is_some());
    let curves = std::fs::read_to_string(whole.path().join("curves.csv")).unwrap();
    assert!(curves.contains("\n96,divergence,"), "{curves}");

    let mut first_half = Trainer::new(settings(1));
    first_half.train_to_checkpoint();
    first_half.save(stopped.path()).unwrap();
    assert_eq!(Trainer::open(settings(1), stopped.path()).unwrap().games, 48);
    assert!(weights_of(settings(1), stopped.path()) == weights);
    assert!(weights_of(settings(2), other.path()) != weights);
}

#[test]
fn a_checkpoint_of_other_settings_or_a_damaged_one_is_refused_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    Trainer::new(settings(1)).save(folder.path()).unwrap();
    let refusal = |settings| Trainer::open(settings, folder.path()).err().unwrap().to_string();
    assert!(refusal(settings(2)).contains("other settings"));
    let checkpoint = folder.path().join("checkpoint.bin");
    std::fs::write(&checkpoint, "half a file").unwrap();
    assert!(refusal(settings(1)).contains("no checkpoint"));
    assert!(checkpoint.exists());
}

#[test]
fn a_misspelt_or_impossible_setting_is_named() {
    let refusal = |from, to| format!("{:#}", Settings::parse(&Settings::SHIPPED.replace(from, to)).unwrap_err());
    assert!(refusal("\nbatch =", "\nbatches =").contains("batches"));
    assert!(refusal("\nbatch = 72", "\nbatch = 0").contains("at least 1"));
}
