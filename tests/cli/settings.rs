//! The config file and the environment, as people write them.

use std::path::Path;

use container_bot::internals::Settings;
use container_sandbox::Options;
use tempfile::TempDir;

use crate::cli::shell::{Ran, as_saved, in_project, run, write};
use crate::support::{Scene, assert_says, program};

const TOKEN: &str = "VGhpc0lzTm90QVJlYWxUb2tlbg.s3cret.s3cret-s3cret_s3cret";

/// With no database, `games` fails with the name of the one that it was told to use.
fn games_with(config: impl AsRef<[u8]>, variables: &[(&str, &str)]) -> Ran {
    let folder = TempDir::new().unwrap();
    write(folder.path(), "bot.toml", config);
    run(program().current_dir(&folder).envs(variables.iter().copied()).args(["games", "--config", "bot.toml"]))
}

fn example() -> String {
    std::fs::read_to_string(in_project("config/container-bot.example.toml")).unwrap()
}

#[test]
fn a_config_file_works_however_it_was_saved_or_spelled() {
    for (_, bytes) in as_saved("# Mi configuración\ndatabase = \"año.db\"\nlog = \"info\"\n") {
        games_with(bytes, &[]).refused("cannot read the database año.db");
    }
    for config in [
        "DATABASE = ' año.db '\nLog-Format = 'JSON'\nlog = 'Warning'",
        "CONTAINER_DATABASE = 'año.db'\nDISCORD_TOKEN = 'a.b.c'\nthinkers = '2'\nmonitor = ''",
    ] {
        games_with(config, &[]).refused("cannot read the database año.db");
    }
}

#[test]
fn the_environment_overrides_the_file_unless_it_is_empty() {
    let config = "database = 'file.db'";
    games_with(config, &[("CONTAINER_DATABASE", " \"env.db\"\r")]).refused("database env.db:");
    games_with(config, &[("CONTAINER_DATABASE", "")]).refused("database file.db:");
    games_with("", &[]).refused("database container.db:");
}

#[test]
fn a_mistake_in_a_config_file_is_named_with_its_line() {
    for (mistake, cause) in [
        ("log = 'loud'", "`log` must be error, warn, info or debug"),
        ("backups_kept = 0", "`backups_kept` must be a whole number from 1 up"),
        ("commands_per_second = -1", "`commands_per_second` must be a whole number"),
        ("monitor = true", "`monitor` must be a port"),
        ("backup_directory = true", "`backup_directory` must be off, or a folder"),
        ("backup_directory = 'Yes'", "`backup_directory` must be off, or a folder"),
        ("backup_directory = '$HOME/backups'", "with no variable"),
        ("database = '~ana/bot.db'", "`database` must be a path"),
        ("database = false", "`database` must be a path"),
        ("monitor = 70000", "`monitor` must be a port"),
        ("discord_api = '127.0.0.1:3000'", "`discord_api` must be a URL"),
        (r#"database = "C:\bot\new.db""#, "`database` must be a path; in a file, put one with backslashes in single"),
        ("database = games.db", "key = 'value'"),
        ("database = “games.db”", "straight quotes"),
        ("[bot]", "unknown key `bot`"),
        ("log_format = 'json'", "`log_format` is set twice"),
    ] {
        let line = games_with(format!("LOG_FORMAT = 'text'\n\n{mistake}\n"), &[]).refused("bot.toml: line 3: ");
        assert_says(line, cause);
    }
    games_with(b"database = 'a\xf1o.db'", &[]).refused("save it as UTF-8");
    games_with("", &[("CONTAINER_COMMANDS_PER_SECOND", "many")]).refused("CONTAINER_COMMANDS_PER_SECOND must be");
}

#[test]
fn no_error_quotes_a_token_wherever_it_was_pasted() {
    let lines = ["@", "token = @", "token = \"@", "token: '@'", "token = ['@']", "DISCORD_TOKEN=@", "tokn = '@'"];
    let misplaced = ["log = '@'", "thinkers = '@'", "monitor = '@'", "discord_api = '@'", "@ = 1", "'@' = 1", "[@]"];
    let files = lines.iter().chain(&misplaced).map(|line| games_with(line.replace('@', TOKEN), &[]).refused("line 1"));
    let variables = ["CONTAINER_LOG", "CONTAINER_COMMANDS_PER_SECOND", "CONTAINER_DISCORD_API"];
    for error in files.chain(variables.map(|name| games_with("", &[(name, TOKEN)]).refused(name))) {
        assert!(TOKEN.split('.').all(|part| !error.contains(part)), "{error}");
    }
}

#[tokio::test]
async fn a_token_works_as_it_is_pasted_and_is_never_logged() {
    let mut scene = Scene::idle(Options { token: TOKEN.into(), ..Options::default() }).await;
    for pasted in ["\"@\"", "Bot @", " '@'\r\n", "“bot  @”", "BOT \"@\""] {
        scene.env = vec![("DISCORD_TOKEN", pasted.replace('@', TOKEN))];
        scene.start().await;
        scene.people[0].command(scene.channel, "help", &[]).await.unwrap();
        scene.stop().await;
    }
    assert_says(scene.log(), "connected to Discord");
    assert!(!scene.log().contains("s3cret"), "{}", scene.log());
}

#[tokio::test]
async fn the_bot_runs_from_a_config_file_alone_and_keeps_its_limits() {
    let scene = Scene::idle(Options::default()).await;
    let token = scene.sandbox.token();
    let url = scene.sandbox.url();
    let config = format!("token = 'Bot {token}'\ndatabase = 'bot.db'\ngames_per_person = 1\ngames_per_server = 2\n");
    write(scene.dir.path(), "bot.toml", config);
    let mut command = program();
    command.current_dir(&scene.dir).env("CONTAINER_DISCORD_API", format!("{url}/api/v10/"));
    command.args(["run", "--config", "bot.toml"]).stderr(std::process::Stdio::null());
    let _bot = tokio::process::Command::from(command).kill_on_drop(true).spawn().unwrap();
    scene.sandbox.wait_until_ready().await.unwrap();
    for (person, games) in [(0, 1), (0, 1), (1, 2), (2, 2)] {
        scene.people[person].command(scene.channel, "game new", &[]).await.unwrap();
        assert_eq!(scene.store().await.listings().await.unwrap().len(), games);
    }
}

#[test]
fn the_example_loads_and_shows_every_key_with_its_default() {
    games_with(example(), &[]).refused("cannot read the database container.db");

    let refusal = games_with("nonsense = 1", &[]).refused("the keys are ");
    let keys = refusal.split_once("the keys are ").unwrap().1.split_once(", with no").unwrap().0.split(", ");
    let example = example();
    let manual = std::fs::read_to_string(in_project("docs/hosts/settings.md")).unwrap();
    let mut uncommented = String::new();
    for key in keys {
        let line = example
            .lines()
            .filter_map(|line| line.strip_prefix("# "))
            .find(|line| line.starts_with(&format!("{key} = ")));
        uncommented += &format!("{}\n", line.unwrap_or_else(|| panic!("the example lacks {key}")));
        assert_says(&manual, &format!("| `{key}` |"));
    }
    let folder = TempDir::new().unwrap();
    let shown = Settings::read(&write(folder.path(), "bot.toml", uncommented)).unwrap();
    let default = Settings::default();
    assert_eq!((shown.limits(), shown.backups()), (default.limits(), default.backups()));
    assert_eq!(shown.database(), Path::new("container.db"));
}

#[test]
fn off_turns_a_setting_off_and_is_no_folders_name() {
    let folder = TempDir::new().unwrap();
    let read = |config: String| Settings::read(&write(folder.path(), "bot.toml", config)).unwrap();
    for off in ["'off'", "' OFF '", "false", "'none'", "'No'"] {
        let settings = read(format!("backup_directory = {off}\nmonitor = {off}\ncommands_per_second = {off}"));
        assert_eq!((settings.backups(), settings.monitor, settings.commands_per_second), (None, None, Some(0)));
    }
    assert_eq!(read("backup_directory = './off'".into()).backups().unwrap().directory, Path::new("./off"));
}

#[cfg(unix)]
#[tokio::test]
async fn a_tilde_is_the_home_folder_wherever_a_path_is_given() {
    let mut scene = Scene::idle(Options::default()).await;
    let home = TempDir::new().unwrap();
    scene.env = vec![("HOME", home.path().display().to_string()), ("CONTAINER_BACKUP_DIRECTORY", "~/backups".into())];
    scene.start().await;
    crate::support::until("a backup is made", async || scene.log().contains("made a backup")).await;
    write(home.path(), "bot.toml", "log = 'warn'");
    scene.tool(&["backup", "~/copy.db", "--config=~/bot.toml"]).await.ok();
    assert!(home.path().join("backups").is_dir());
    assert!(home.path().join("copy.db").is_file());
    assert!(!scene.dir.path().join("~").exists());
}
