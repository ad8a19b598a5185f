//! Draws pictures on two threads of their own, which give way to everything else that the bot does.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};

use anyhow::{Context, Result};
use tokio::sync::{Semaphore, oneshot};

use super::Service;
use crate::present::picture::{self, Picture};
use crate::present::screen::Art;
use crate::table::Table;

#[derive(Clone, Copy, Debug)]
pub enum Urgency {
    Reply,
    Post,
}

#[derive(Default)]
pub(super) struct Painter {
    /// One for replies and one for posts, so that a backlog of posts delays no reply.
    easels: [Easel; 2],
    /// There is one for each color and language, so all are kept.
    cards: Mutex<Vec<(Art, Picture)>>,
}

type Job = (Art, Option<Table>, oneshot::Sender<Result<Picture>>);

/// Always the same thread, because the allocator keeps a canvas's megabytes for each thread that has held one.
struct Easel {
    /// Taken before the game is loaded, so that a picture holds no memory while it waits.
    turn: Semaphore,
    jobs: mpsc::Sender<Job>,
}

impl Default for Easel {
    fn default() -> Easel {
        let (jobs, queue) = mpsc::channel::<Job>();
        std::thread::spawn(move || {
            give_way();
            for (art, table, done) in queue {
                // After a panic the sender is dropped, which is how the one who waits learns of it.
                let _ = catch_unwind(AssertUnwindSafe(|| done.send(paint(art, table))));
            }
        });
        Easel { turn: Semaphore::new(1), jobs }
    }
}

/// Lowers this thread's priority. Only on Linux does a thread have one apart from its process.
fn give_way() {
    // About a third of an ordinary thread's share. If it is refused, pictures are drawn all the same.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}

fn paint(art: Art, table: Option<Table>) -> Result<Picture> {
    match (art, table) {
        (Art::Card { card, lang }, _) => picture::card(card, lang),
        (Art::Board { since, until, lang, .. }, Some(table)) => {
            let position = table.position_after(until).context("the game has not started")?;
            let news = table.public().history.get(since..until).unwrap_or_default();
            picture::board(&position, &table.info().names(), news, lang)
        }
        (Art::Chart { lang, .. }, Some(table)) => {
            let outcome = table.public().game.and_then(|game| game.outcome);
            let (worth, outcome) = table.worth_by_round().zip(outcome).context("the game has not been scored")?;
            picture::chart(&table.info().names(), &worth, &outcome, lang)
        }
        (_, None) => anyhow::bail!("the game is gone"),
    }
}

impl Painter {
    fn cards(&self) -> MutexGuard<'_, Vec<(Art, Picture)>> {
        self.cards.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn kept(&self, art: Art) -> Option<Picture> {
        self.cards().iter().find(|(kept, _)| *kept == art).map(|(_, picture)| picture.clone())
    }
}

impl Service {
    /// `None` if it cannot be drawn. The message then goes without it.
    pub async fn draw(&self, art: Art, urgency: Urgency) -> Option<Picture> {
        self.try_draw(art, urgency).await.inspect_err(|error| self.failed("drawing a picture", error)).ok()
    }

    async fn try_draw(&self, art: Art, urgency: Urgency) -> Result<Picture> {
        if let Some(picture) = self.painter.kept(art) {
            return Ok(picture);
        }
        let easel = &self.painter.easels[urgency as usize];
        let _turn = easel.turn.acquire().await?;
        let table = match art {
            Art::Board { game, .. } | Art::Chart { game, .. } => self.table(game).await?,
            Art::Card { .. } => None,
        };
        let (done, painted) = oneshot::channel();
        easel.jobs.send((art, table, done)).ok().context("the painter has stopped")?;
        let picture = painted.await.context("the painter panicked")??;
        if matches!(art, Art::Card { .. }) && self.painter.kept(art).is_none() {
            self.painter.cards().push((art, picture.clone()));
        }
        Ok(picture)
    }
}
