//! What the table decides together, and giving up a seat.

use container_rules::Seats;
use strum::{IntoStaticStr, VariantArray};

use super::kit::Access::Player;
use super::kit::Handler::{Change, Task};
use super::kit::{ButtonRoute, Command, Context, Feature, Opt, Outcome, Reply};
use crate::language::reading::{Choice, TextRefusal, read_player, suggest_players};
use crate::screen::code::variants;
use crate::screen::{Screen, actions};
use crate::service::Membership;
use crate::table::{Motion, Table};

actions! {
    "vote" Ballot { vote: u32, yes: bool }
    "motion" Propose { motion: Motion }
    "resign" Resign {}
}

variants!(Motion {
    "p" Pause, "r" Resume, "a" Abandon, "f" Finish, "x" Replace { seat }, "t" Takeback { turn },
});

pub const FEATURE: Feature = Feature {
    commands: &[
        Command::new("game vote", Player, Task(|cx, table| Box::pin(propose(cx, table))))
            .with(&[Opt::choice::<Proposal>("to").required(), Opt::suggested("player")])
            .when(could_propose)
            .suggesting(other_people),
        Command::new("game resign", Player, Change(resign)).asking_first(),
    ],
    buttons: &[
        ButtonRoute::new::<Ballot>(Player, Change(ballot)),
        ButtonRoute::new::<Propose>(Player, Task(|cx, table| Box::pin(propose(cx, table)))),
        ButtonRoute::new::<Resign>(Player, Change(resign)),
    ],
    ..Feature::NONE
};

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Proposal {
    Pause,
    Resume,
    Abandon,
    Finish,
    Replace,
    Takeback,
}

pub fn other_people(cx: &Context, table: Option<&Table>, option: &str) -> Vec<Choice> {
    let Some(table) = table else { return Vec::new() };
    let others = table.info().people().iter().filter(|&seat| cx.seat(table).ok() != Some(seat));
    suggest_players(&cx.words(table), others.collect(), cx.options.text(option).unwrap_or_default())
}

fn motion(cx: &Context, table: &Table) -> Outcome<Motion> {
    Ok(match cx.options.choice("to") {
        None => cx.action::<Propose>()?.motion,
        Some(Proposal::Pause) => Motion::Pause,
        Some(Proposal::Resume) => Motion::Resume,
        Some(Proposal::Abandon) => Motion::Abandon,
        Some(Proposal::Finish) => Motion::Finish,
        Some(Proposal::Takeback) => table.takeback()?,
        Some(Proposal::Replace) => {
            let absent: Seats = table.info().people().iter().filter(|&seat| table.timeouts(seat) > 0).collect();
            let only = absent.iter().next().filter(|_| absent.len() == 1).ok_or(TextRefusal::WhoToReplace);
            Motion::Replace { seat: cx.options.text("player").map_or(only, |text| read_player(text, table.info()))? }
        }
    })
}

/// Whether a player has left the server is not known yet, so it is supposed.
fn could_propose(cx: &Context, table: &Table) -> bool {
    match (cx.seat(table), motion(cx, table)) {
        (Ok(seat), Ok(motion)) => table.clone().propose(seat, motion, true).is_ok(),
        _ => {
            table.info().is_running()
                && cx.options.choice("to") == Some(Proposal::Replace)
                && cx.options.text("player").is_none()
        }
    }
}

async fn propose(cx: &Context, table: &mut Table) -> Outcome {
    let motion = motion(cx, table)?;
    let info = table.info();
    let left_server = match motion {
        Motion::Replace { seat } => match info.chairs.get(seat.index()).and_then(|chair| chair.user()) {
            Some(user) => cx.service.platform.membership(info.home.guild, user).await == Membership::Gone,
            None => false,
        },
        _ => false,
    };
    cx.change(table, |table| cast(cx, table, |table| Ok(table.propose(cx.seat(table)?, motion, left_server)?))).await
}

fn ballot(cx: &Context, table: &mut Table) -> Outcome {
    let Ballot { vote, yes } = cx.action()?;
    cast(cx, table, |table| Ok(table.vote(cx.seat(table)?, vote, yes)?))
}

/// A vote that takes a turn back shows the game as it then is.
fn cast(cx: &Context, table: &mut Table, vote: impl FnOnce(&mut Table) -> Outcome<()>) -> Outcome {
    let rewound = table.info().rewound;
    vote(table)?;
    Ok(match table.info().rewound == rewound {
        true => Screen::new(cx.done("done-voted", table)).into(),
        false => Reply::State(cx.done("done-taken-back", table)),
    })
}

fn resign(cx: &Context, table: &mut Table) -> Outcome {
    table.resign(cx.seat(table)?)?;
    Ok(Screen::new(cx.done("done-left", table)).into())
}
