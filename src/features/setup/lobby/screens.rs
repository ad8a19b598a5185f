//! A game before the deal.

use container_computer::Level;
use container_rules::{MIN_PLAYERS, Seat};

use super::guests::ShowGuests;
use crate::commands::links::{Join, Learn, Open, ShowRules, button, take_seat};
use crate::commands::table_options::{
    Picked, settings_line, {self},
};
use crate::lang::Lang;
use crate::language::text::mention;
use crate::language::{Words, t};
use crate::screen::{Button, Screen, Style, Tap, actions};
use crate::table::{DAY, Holder, LOBBY_LIFE, Public};

actions! {
    "leave" Leave {}
    "start" Start {}
    "cpu" AddComputer { level: Level }
    "uncpu" RemoveComputer {}
    "kick" Kick { seat: Seat }
    "setup" ShowSettings {}
    "config" Configure { picked: Picked }
}

fn what_is_needed(table: &Public, lang: Lang) -> String {
    let info = table.info;
    let count = table.info.chairs.len();
    match info.settings.seats {
        Some(_) if info.room() > 0 => t!(lang, "lobby-fills", missing = info.room()),
        _ if count < MIN_PLAYERS => t!(lang, "lobby-needs", missing = MIN_PLAYERS - count),
        _ if info.people().is_empty() => t!(lang, "no-needs-a-person"),
        _ => {
            let free = if info.settings.private { info.room().min(info.awaited().len()) } else { info.room() };
            t!(lang, "lobby-ready", host = info.host.map(mention).unwrap_or_default(), free)
        }
    }
}

pub fn start_button(table: &Public, lang: Lang) -> Button {
    let style = if table.info.chairs.len() < MIN_PLAYERS { Style::Plain } else { Style::Confirm };
    button(table, lang, "button-start", Start {}).styled(style)
}

fn computer_button(table: &Public, lang: Lang) -> Option<Button> {
    (table.info.room() > 0).then(|| button(table, lang, "button-computer", AddComputer { level: Level::default() }))
}

/// What the host has just done, and the buttons to go on with.
pub fn next_steps(table: &Public, lang: Lang, done: String) -> Screen {
    let buttons = computer_button(table, lang).into_iter().chain([start_button(table, lang)]);
    Screen::new(done).with_line(what_is_needed(table, lang)).with_buttons(buttons)
}

/// Who is seated, what is still needed, and the buttons for it. `may_join` is whether its reader would get a seat.
pub fn lobby(table: &Public, lang: Lang, may_join: bool) -> Screen {
    let info = table.info;
    let words = Words::at(lang, table.info);
    let mut screen = Screen::new(format!("{}\n{}", words.title(table), settings_line(table, lang)));
    for seat in info.seats().iter() {
        let role = match info.chair(seat).holder {
            Holder::Computer(level) => format!(" · {}", t!(lang, &format!("level-{}", level.id()))),
            Holder::Person(user) if info.host == Some(user) => format!(" · {}", t!(lang, "lobby-host")),
            _ => String::new(),
        };
        screen.line(format!("**{}** · {}{role}", seat.number(), words.name(seat)));
    }
    if info.settings.private && info.room() > 0 {
        let awaited = info.awaited();
        screen.line(t!(
            lang,
            "lobby-awaited",
            count = awaited.len(),
            who = words.list(awaited.iter().copied().map(mention))
        ));
    }
    screen.line(what_is_needed(table, lang));
    screen.line(t!(lang, "lobby-expires", days = LOBBY_LIFE / DAY));

    let room = info.room() > 0;
    let join = may_join.then(|| button(table, lang, "button-join", Join {}).styled(Style::Primary));
    screen.buttons(join.into_iter().chain(computer_button(table, lang)).chain([start_button(table, lang)]));
    screen.buttons([
        button(table, lang, "button-leave", Leave {}),
        button(table, lang, "button-settings", ShowSettings {}),
        button(table, lang, "button-rules", ShowRules { topic: None }),
        button(table, lang, "button-learn", Learn {}),
    ]);
    if info.settings.private {
        screen.add_to_last_row(button(table, lang, "button-invitations", ShowGuests {}));
    }
    let add = |level: Level| (t!(lang, &format!("lobby-add-{}", level.id())), AddComputer { level }.into());
    let remove = (info.people() != info.seats()).then(|| (t!(lang, "lobby-remove"), RemoveComputer {}.into()));
    let picks = Level::ALL.into_iter().filter(|_| room).map(add).chain(remove);
    screen.menu(Tap::public(table), t!(lang, "lobby-computers"), picks);
    screen
}

/// For the host.
pub fn settings(table: &Public, lang: Lang) -> Screen {
    let info = table.info;
    let words = Words::at(lang, table.info);
    let mut screen = Screen::new(words.title(table)).with_line(table_options::summary(&info.settings, lang));
    let changes = table_options::changes(&info.settings, lang, |picked| Configure { picked }.into());
    screen.menu(Tap::public(table), t!(lang, "lobby-change"), changes);
    let guests = info.people().iter().filter(|&seat| info.chair(seat).user() != info.host);
    let kick = |seat| (t!(lang, "lobby-kick", name = words.plain().name(seat)), Kick { seat }.into());
    screen.menu(Tap::public(table), t!(lang, "lobby-kick-menu"), guests.map(kick));
    screen.with_buttons([
        button(table, lang, "button-back", Open {}),
        button(table, lang, "button-invitations", ShowGuests {}),
    ])
}

pub fn which_seat(table: &Public, lang: Lang, free: &[Seat]) -> Screen {
    let words = Words::at(lang, table.info);
    Screen::new(t!(lang, "lobby-which-seat", name = words.typed(&table.info.name), seats = words.numbered_names()))
        .with_buttons(free.iter().map(|&seat| take_seat(table, lang, seat)))
}
