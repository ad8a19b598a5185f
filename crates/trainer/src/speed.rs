//! Whole games a second on one thread, beside the npm package `container-engine` in the same run.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use container_computer::{Level, play_game};
use container_rules::Options;

const PACKAGE: &str = "container-engine@1.0.4";
const SAMPLES: usize = 10;
/// Student's t for a 95% interval from that many samples.
const T: f64 = 2.262;
const SAMPLE: Duration = Duration::from_secs(1);
/// Four-player games by the package's own `moveAI`: a second to warm up, then games and moves a second for another.
/// A game that does not end is abandoned, and its time is not held against the package.
const SCRIPT: &str = "
    const engine = require('container-engine/dist/src/engine');
    function sample() {
        let games = 0, moves = 0, time = 0;
        for (let seed = 0; time < 1000; seed++) {
            const start = performance.now();
            let game = engine.setup(4, {}, String(seed)), count = 0;
            for (; !engine.ended(game) && count < 3000; count++) {
                game = engine.moveAI(game, engine.currentPlayers(game)[0]);
            }
            if (engine.ended(game)) [games, moves, time] = [games + 1, moves + count, time + performance.now() - start];
        }
        return [games, moves].map((count) => (1000 * count) / time);
    }
    sample();
    console.log(JSON.stringify(sample()));";

fn run(program: &str, arguments: &[&str], folder: &Path) -> anyhow::Result<Vec<u8>> {
    let output = Command::new(program).args(arguments).current_dir(folder).output();
    let output = output.with_context(|| format!("cannot run {program}: the comparison needs Node.js and npm"))?;
    ensure!(output.status.success(), "{program} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}

/// Games and moves a second. Every move is checked and recorded, as in `simulate`.
fn sample(level: Level, seeds: &mut impl Iterator<Item = u64>) -> [f64; 2] {
    let start = Instant::now();
    let mut games = 0;
    let mut moves = 0;
    for seed in seeds.take_while(|_| start.elapsed() < SAMPLE) {
        moves += play_game(&[level; 4], Options::default(), seed).0.moves.len();
        games += 1;
    }
    [games, moves].map(|count| count as f64 / start.elapsed().as_secs_f64())
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> String {
    let count = SAMPLES as f64;
    let mean = values.clone().sum::<f64>() / count;
    let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.0} ± {:.0}", T * (variance / count).sqrt())
}

pub fn compare() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    run("npm", &["install", "--prefix", ".", "--ignore-scripts", "--no-audit", "--no-fund", PACKAGE], folder.path())?;
    let mut seeds = 0..;
    let mut samples = Vec::new();
    // Taken in turns, so that a busy moment slows both sides.
    for _ in 0..SAMPLES {
        let theirs: [f64; 2] = serde_json::from_slice(&run("node", &["-e", SCRIPT], folder.path())?)?;
        let easy = sample(Level::Easy, &mut seeds);
        samples.push([theirs, easy, sample(Level::Normal, &mut seeds), [easy[0] / theirs[0], easy[1] / theirs[1]]]);
    }
    println!("| 4 players | games a second | moves a second |");
    for (row, name) in [PACKAGE, "easy", "normal", "easy over the package"].into_iter().enumerate() {
        let [games, moves] = [0, 1].map(|column| mean(samples.iter().map(|sample| sample[row][column])));
        println!("| {name} | {games} | {moves} |");
    }
    Ok(())
}
