//! Keeps the deadline on a game's latest prompt true, when a holiday, quiet hours or a pause moves it.

use super::reports::deadline_line;
use crate::screen::Screen;
use crate::service::{Change, Delivery, Letter, Result, Work};
use crate::table::{GameId, Notice};

fn name(game: GameId) -> String {
    format!("prompt-{game}")
}

/// For a post that shows a deadline.
pub fn slot(game: GameId) -> Delivery {
    Delivery::PostIn(name(game))
}

pub async fn keep_true(work: &mut Work<'_>, change: &Change<'_>) -> Result<()> {
    let table = change.after;
    let info = change.after.info();
    let id = change.after.id();
    let prompts =
        |notice: &Notice| matches!(notice, Notice::Report { .. } | Notice::Reminder { .. } | Notice::Call { .. });
    let nobody_moved =
        change.before.is_some_and(|it| it.new_moves() == table.new_moves() && it.info().step == info.step);
    // With letters still on their way, the stored post may not be the latest.
    if !info.is_running()
        || !nobody_moved
        || table.calendar().untold
        || change.notices.iter().any(prompts)
        || work.tx.has_letters(id, info.home.channel).await?
    {
        return Ok(());
    }
    let Some((message, shown)) = work.posted(info.home.channel, &name(id)).await? else {
        return Ok(());
    };
    let status = deadline_line(&table.public(), info.settings.lang, table.waited_for(), &table.deadlines());
    if shown.status == status {
        return Ok(());
    }
    let screen = Screen { status, ..shown };
    work.note_posted(info.home.channel, &name(id), Some(id), message, &screen).await?;
    work.send(Some(id), &Letter::new(info.address(), screen).by(Delivery::Edit(name(id)))).await
}
