//! One move chosen on the real screens of a position that is never stored, for the coach to judge.

use container_computer::Effort;
use container_rules::{Move, Seat};

use super::exercise::{self, Tapped};
use super::judgment::{self, Judgment};
use crate::commands::links::Play;
use crate::commands::{Context, Outcome};
use crate::language::t;
use crate::screen::{Form, Screen, Style, Tap};
use crate::table::{Table, TableRefusal};

pub enum Attempt {
    /// The player is still choosing.
    Choosing(Box<Screen>),
    Form(Form),
    /// The verdict, and whether the move was as good as any.
    Judged(Box<Screen>, bool),
}

/// Lets a tap work on the position, with the caller in `seat`.
pub async fn tap(cx: &Context, table: &mut Table, seat: Seat) -> Outcome<Attempt> {
    // Nothing is stored, but a button says how many loans were held when it was drawn.
    let held = table.private(seat).map_or(0, |me| me.view.loans());
    let borrowed = cx.stamp.owner.map_or(0, |owner| owner.loans.saturating_sub(held));
    let borrow = |table: &mut Table, loans: u8| (0..loans).try_for_each(|_| table.play(seat, &[Move::TakeLoan]));
    borrow(table, borrowed)?;
    Ok(match exercise::tap(cx, table)? {
        Tapped::Form(form) => Attempt::Form(form),
        Tapped::Screen(screen) => Attempt::Choosing(screen),
        Tapped::Moved(Play { action: Move::TakeLoan, .. }, _) => {
            borrow(table, 1)?;
            Attempt::Choosing(exercise::home(cx, table)?.into())
        }
        Tapped::Moved(play, Some(mut editor)) => {
            let me = table.private(seat).ok_or(TableRefusal::NotStarted)?;
            editor.add_to_last_row(
                Tap::private(&me).button(t!(cx.lang, "review-button-score"), play).styled(Style::Confirm),
            );
            Attempt::Choosing(editor)
        }
        Tapped::Moved(Play { action, loans, .. }, None) => {
            borrow(table, loans)?;
            judgment::check_rate(cx)?;
            let advice = judgment::advice(cx, table, seat, Some(action), Effort::FULL).await?;
            let me = table.private(seat).ok_or(TableRefusal::NotStarted)?;
            let words = cx.words(table);
            let judgment = Judgment::new(&me, &words, &advice).ok_or(TableRefusal::Stale)?;
            // The rest of the turn would still be to choose, and a playout would choose it well.
            let is_free = matches!(action, Move::RepayLoan | Move::SellDomestic { .. });
            if is_free && action.kind() != judgment.best.action.kind() {
                return Ok(Attempt::Choosing(
                    exercise::home(cx, table)?.with_outcome(t!(cx.lang, "verdict-free")).into(),
                ));
            }
            let what = judgment.name(&action, borrowed + loans);
            let mut screen = Screen::new(t!(cx.lang, "verdict-chosen", what));
            let is_right = judgment.tell_played(&mut screen);
            Attempt::Judged(screen.into(), is_right)
        }
    })
}
