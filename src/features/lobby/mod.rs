//! Opening, joining, leaving and starting a game.

mod hosting;
mod invitations;
pub mod opening;
mod posts;
pub mod screens;

use container_computer::Level;
use hosting::{add_computer, configure, kick, remove_computer, show_settings, start};
use opening::{join, new_game, rematch};
use screens::{AddComputer, Configure, Kick, Leave, RemoveComputer, ShowSettings, Start};

use super::kit::Access::{AtTable, Host, InServer, Player};
use super::kit::Handler::{Change, Look, Plain, Task};
use super::kit::links::{Join, Rematch, TakeSeat};
use super::kit::{ButtonRoute, Command, Context, Feature, Opt, OptKind, Outcome, Pool};
use super::table_options;
use crate::screen::Screen;
use crate::table::{Status, Table};

const NEW_GAME: [Opt; 4 + table_options::ALL.len()] = table_options::after(&[
    Opt::new("name", OptKind::Text),
    Opt::new("invite", OptKind::Text),
    Opt::integer("seats"),
    Opt::new("play", OptKind::Boolean),
]);

pub const FEATURE: Feature = Feature {
    commands: &[
        Command::new("game new", InServer, Plain(|cx| Box::pin(new_game(cx)))).with(&NEW_GAME),
        Command::new("game join", InServer, Task(|cx, table| Box::pin(join(cx, table))))
            .among(Pool::Joinable)
            .when(|cx, table| table.check_join(cx.user(), None).is_ok()),
        Command::new("game leave", AtTable, Change(leave))
            .when(|cx, table| table.info().status == Status::Lobby || cx.seat(table).is_err()),
        Command::new("game start", AtTable, Task(|cx, table| Box::pin(start(cx, table))))
            .with(&[Opt::new("first", OptKind::User)])
            .when(hosts_lobby),
        Command::new("game computer", AtTable, Task(|cx, table| Box::pin(add_computer(cx, table))))
            .with(&[Opt::choice::<Level>("level")])
            .when(|cx, table| hosts_lobby(cx, table) && table.info().room() > 0),
        Command::new("game kick", Host, Change(kick))
            .with(&[Opt::suggested("player").required()])
            .when(hosts_lobby)
            .suggesting(super::votes::other_people),
    ],
    buttons: &[
        ButtonRoute::new::<Join>(InServer, Task(|cx, table| Box::pin(join(cx, table)))),
        ButtonRoute::new::<TakeSeat>(InServer, Task(|cx, table| Box::pin(join(cx, table)))),
        ButtonRoute::new::<Leave>(AtTable, Change(leave)),
        ButtonRoute::new::<Start>(AtTable, Task(|cx, table| Box::pin(start(cx, table)))),
        ButtonRoute::new::<AddComputer>(AtTable, Task(|cx, table| Box::pin(add_computer(cx, table)))),
        ButtonRoute::new::<RemoveComputer>(Host, Change(remove_computer)),
        ButtonRoute::new::<Kick>(Host, Change(kick)),
        ButtonRoute::new::<ShowSettings>(Host, Look(show_settings)),
        ButtonRoute::new::<Configure>(Host, Change(configure)),
        ButtonRoute::new::<Rematch>(Player, Task(|cx, table| Box::pin(rematch(cx, table)))),
    ],
    listener: Some(|work, change| Box::pin(posts::keep_up(work, change))),
    ..Feature::NONE
};

fn hosts_lobby(cx: &Context, table: &Table) -> bool {
    table.info().status == Status::Lobby && table.info().host.is_none_or(|host| host == cx.user())
}

fn leave(cx: &Context, table: &mut Table) -> Outcome {
    match cx.seat(table) {
        Ok(seat) => table.leave(seat)?,
        Err(_) => table.stop_hosting()?,
    }
    Ok(Screen::new(cx.done("done-left", table)).into())
}
