//! A game before the deal.

use super::Words;
use super::code::Code;
use super::fluent::t;
use super::screen::{Choice, Screen, Style};
use super::tap::{Action, Tap};
use super::text::{link, mention};
use super::views::button;
use crate::computer::Level;
use crate::lang::Lang;
use crate::rules::{CashRule, Length, MAX_PLAYERS, MIN_PLAYERS, TieDiscard};
use crate::table::{DAY, Holder, LOBBY_LIFE, Pace, Public, UserId};

fn settings(table: &Public, lang: Lang) -> String {
    let settings = table.info.settings;
    let keys = [
        Some(match settings.options.length {
            Length::Short => "setting-short",
            Length::Standard => "setting-standard",
            Length::Extended => "setting-extended",
        }),
        Some(if settings.options.cash == CashRule::Open { "setting-open" } else { "setting-secret" }),
        Some(if settings.options.tie_discard == TieDiscard::Force { "setting-force" } else { "setting-protect" }),
        Some(match settings.pace {
            Pace::Live => "setting-live",
            Pace::Daily => "setting-daily",
            Pace::Relaxed => "setting-relaxed",
            Pace::None => "setting-no-pace",
        }),
        (settings.strict && settings.pace != Pace::None).then_some("setting-strict"),
    ];
    format!("-# {}", keys.into_iter().flatten().map(|key| t!(lang, key)).collect::<Vec<_>>().join(" · "))
}

/// Who is seated, what is still needed, and the buttons for it.
pub fn seats(table: &Public, lang: Lang) -> Screen {
    let (info, words) = (table.info, Words::at(lang, table.info));
    let mut screen = Screen::default();
    for seat in info.seats().iter() {
        let role = match info.chair(seat).holder {
            Holder::Computer(level) => format!(" · {}", t!(lang, &format!("level-{}", level.id()))),
            Holder::Person(user) if info.host == Some(user) => format!(" · {}", t!(lang, "lobby-host")),
            _ => String::new(),
        };
        screen.line(format!("**{}** · {}{role}", seat.number(), words.name(seat)));
    }
    let (count, host) = (info.chairs.len(), info.host.map(mention).unwrap_or_default());
    screen.line(match count {
        ..MIN_PLAYERS => t!(lang, "lobby-needs", missing = MIN_PLAYERS - count),
        _ => t!(lang, "lobby-ready", host, free = MAX_PLAYERS - count),
    });
    let (room, style) = (count < MAX_PLAYERS, if count < MIN_PLAYERS { Style::Plain } else { Style::Confirm });
    let join = room.then(|| button(table, lang, "button-join", Action::Join).styled(Style::Primary));
    let rest = [
        button(table, lang, "button-start", Action::Start).styled(style),
        button(table, lang, "button-leave", Action::Leave),
        button(table, lang, "button-rules", Action::Rules { topic: None }),
    ];
    let add = |level: Level| Action::AddComputer { level };
    let computer = room.then(|| button(table, lang, "button-computer", add(Level::default())));
    screen.buttons(join.into_iter().chain(computer).chain(rest));
    let levels = [Level::Easy, Level::Normal, Level::Hard].into_iter().filter(|_| room);
    let mut options: Vec<Choice> =
        levels.map(|level| Choice::new(t!(lang, &format!("lobby-add-{}", level.id())), add(level).encode())).collect();
    if info.people() != info.seats() {
        options.push(Choice::new(t!(lang, "lobby-remove"), Action::RemoveComputer.encode()));
    }
    screen.menu(
        Tap::public(table.id, info.step, Action::Menu { row: 0 }).encode(),
        &t!(lang, "lobby-computers"),
        options,
    );
    screen
}

pub fn lobby(table: &Public, lang: Lang) -> Screen {
    let title = Words::at(lang, table.info).title(table);
    let mut screen = seats(table, lang).led_by(format!("{title}\n{}", settings(table, lang)));
    screen.line(t!(lang, "lobby-expires", days = LOBBY_LIFE / DAY));
    screen
}

/// The lobby's first post. A ping brings the host into the thread, and calls a rematch's players back.
pub fn opened(table: &Public, invited: &[UserId]) -> Screen {
    let (info, lang) = (table.info, table.info.settings.lang);
    let host = info.host.map(mention).unwrap_or_default();
    let lead = match invited {
        [] => t!(lang, "lobby-opened", host),
        _ => t!(lang, "lobby-rematch", host, others = Words::at(lang, info).list(invited.iter().copied().map(mention))),
    };
    let pings = info.host.into_iter().chain(invited.iter().copied()).collect();
    Screen { pings, ..lobby(table, lang).led_by(lead) }
}

/// For the channel in which a game with its own thread was made.
pub fn invitation(table: &Public) -> Screen {
    let (info, lang) = (table.info, table.info.settings.lang);
    let words = Words::at(lang, info);
    let host = info.host.and_then(|host| info.seat_of(host)).map(|seat| words.name(seat)).unwrap_or_default();
    let text = t!(lang, "lobby-invitation", host, name = words.typed(&info.name), thread = link(info.home.channel));
    let join = button(table, lang, "button-join", Action::Join).styled(Style::Primary);
    Screen::new(format!("{text}\n{}", settings(table, lang))).with_buttons([join])
}
