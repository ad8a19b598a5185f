//! The processor time that two builds take for the same commands. It reads no database, so any release will do.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use container_sandbox::Options;

use crate::figures::Usage;
use crate::support::Scene;

const TURNS: usize = 150;

pub async fn compare(other: &Path) {
    for _ in 0..2 {
        for binary in [Path::new(env!("CARGO_BIN_EXE_container-bot")), other] {
            let [turns, others] = play(binary).await;
            println!(
                "{}: {turns:.2?} for a turn with its post, {others:.2?} for a command without a picture",
                binary.display()
            );
        }
    }
}

async fn play(binary: &Path) -> [Duration; 2] {
    let scene = Scene::idle(Options { history: 64, ..Options::lean() }).await;
    let usual = scene.program();
    let mut command = Command::new(binary);
    command.env_clear().envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let mut bot = command.env("CONTAINER_LOG", "error").arg("run").spawn().unwrap();
    scene.sandbox.wait_until_ready().await.unwrap();
    let people = &scene.people[..4];
    people[0].command(scene.channel, "game new", &[]).await.unwrap();
    let thread = scene.sandbox.wait_for_thread(scene.channel, None).await.unwrap();
    for person in &people[1..] {
        person.command(thread, "game join", &[]).await.unwrap();
    }
    people[0].command(thread, "game start", &[("first", &people[0].mention())]).await.unwrap();
    tokio::time::sleep(Duration::from_secs(2)).await;

    let start = Usage::of(&bot).processor;
    for turn in 0..TURNS {
        let after = scene.sandbox.last_message(thread).map(|post| post.id);
        let next = people[(turn + 1) % 4].id();
        people[turn % 4].command(thread, "end", &[]).await.unwrap();
        scene.sandbox.wait_for_message(thread, after, |post| post.pinged == [next]).await.unwrap();
    }
    let middle = Usage::of(&bot).processor;
    for _ in 0..2 * TURNS {
        people[0].command(thread, "log", &[]).await.unwrap();
        people[0].command(thread, "game list", &[]).await.unwrap();
        people[TURNS % 4].autocomplete(thread, "produce", &[], ("prices", "")).await.unwrap();
    }
    let end = Usage::of(&bot).processor;
    bot.kill().unwrap();
    bot.wait().unwrap();
    [(middle - start) / TURNS as u32, (end - middle) / (6 * TURNS) as u32]
}
