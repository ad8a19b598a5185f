//! A person's level at puzzles, which rises slowly with each one solved and falls faster with each one missed.

use container_computer::puzzle::LEVELS;

use crate::commands::{Context, Outcome};
use crate::table::{GameId, PuzzleProgress};

/// The steps of form that make one level, and those that a miss takes away.
const STEPS_OF_A_LEVEL: u8 = 3;
const MISS: u8 = 2;
/// How many of the latest are remembered, so that a second answer to one counts for nothing.
const REMEMBERED: usize = 60;

/// From 0.
pub fn level(progress: &PuzzleProgress) -> u8 {
    (progress.form / STEPS_OF_A_LEVEL).min(LEVELS - 1)
}

fn remember(progress: &mut PuzzleProgress, exercise: GameId) {
    progress.done.insert(0, exercise);
    progress.done.truncate(REMEMBERED);
}

async fn change(cx: &Context, edit: impl FnOnce(&mut PuzzleProgress) + Send) -> Outcome<PuzzleProgress> {
    let (mut work, mut person) = cx.begin().await?;
    edit(&mut person.puzzles);
    work.tx.save_person(cx.user(), &person).await?;
    work.commit().await?;
    Ok(person.puzzles)
}

/// Moves on to the next puzzle, with no effect on the level.
pub async fn note_served(cx: &Context) -> Outcome<()> {
    change(cx, |progress| progress.tried += 1).await.map(drop)
}

/// Only the first answer to a puzzle counts.
pub async fn note_answer(cx: &Context, exercise: GameId, is_right: bool) -> Outcome<PuzzleProgress> {
    change(cx, |progress| {
        if !progress.done.contains(&exercise) {
            remember(progress, exercise);
            progress.tried += 1;
            progress.solved += u32::from(is_right);
            let form = if is_right { progress.form + 1 } else { progress.form.saturating_sub(MISS) };
            progress.form = form.min(LEVELS * STEPS_OF_A_LEVEL - 1);
        }
    })
    .await
}

/// A mistake that has been put right does not come back.
pub async fn note_mended(cx: &Context, exercise: GameId) -> Outcome<()> {
    if !cx.person.puzzles.done.contains(&exercise) {
        change(cx, |progress| remember(progress, exercise)).await?;
    }
    Ok(())
}
