//! Who hears of a notice, where, and in which language.

use serde::{Deserialize, Serialize};

use crate::lang::Lang;
use crate::present::fluent::t;
use crate::present::panel::Panel;
use crate::present::posts::{self, Audience};
use crate::present::screen::Screen;
use crate::present::tap::{Action, Tap};
use crate::present::{Words, lobby, notes};
use crate::rules::{Seat, Seats, Wait};
use crate::store::Address;
use crate::table::{Lapse, Notice, Notify, Person, Private, Public, Status, Table, UserId};

/// One message in the outbox.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Letter {
    pub to: Address,
    pub screen: Screen,
    /// For a DM about a round of bids, the table's step in that round.
    pub round: Option<u32>,
    /// Sent instead if this one is refused.
    pub fallback: Option<Box<Letter>>,
}

impl Letter {
    pub fn new(to: Address, screen: Screen) -> Letter {
        Letter { to, screen, round: None, fallback: None }
    }
}

struct Mailroom<'a> {
    table: &'a Table,
    public: Public<'a>,
}

pub(super) fn letters(table: &Table, notice: &Notice) -> Vec<Letter> {
    let room = Mailroom { table, public: table.public() };
    let (public, people) = (&room.public, table.info().people());
    match *notice {
        Notice::LobbyOpened { ref invited, announce } => {
            let invitation =
                announce.then(|| Letter::new(Address::Channel(public.info.home.parent), lobby::invitation(public)));
            [room.post(lobby::opened(public, invited))].into_iter().chain(invitation).collect()
        }
        Notice::Note(ref note) => vec![room.post(notes::note(public, note))],
        Notice::Card { seat, seen } => {
            room.private(seat, |me, lang| posts::card(me, lang, seen, room.person(seat).text_boards))
        }
        Notice::Lapsed { seat, lapse } => room.private(seat, |me, lang| room.lapsed(me, lang, lapse)),
        Notice::Report { from } => {
            let posts = posts::report(public, from, &room.audience()).into_iter().map(|post| room.post(post));
            let dms: Vec<Letter> = match public.game.and_then(|game| game.outcome) {
                Some(_) => people.iter().flat_map(|seat| room.private(seat, posts::result)).collect(),
                None => public.waited_for.iter().filter_map(|seat| room.summons(seat, true)).collect(),
            };
            posts.chain(dms).collect()
        }
        Notice::Reminder { seats, overdue } => {
            // The post reopens an archived thread, so it is made even for someone who wants DMs only.
            let post = room.post(posts::reminder(public, seats, overdue, &room.audience()));
            [post].into_iter().chain(seats.iter().filter_map(|seat| room.summons(seat, false))).collect()
        }
        Notice::HomeLost => {
            let tell = |seat| {
                let lang = room.lang(seat);
                Some(Letter::new(Address::User(room.user(seat)?), posts::home_lost(public, lang)))
            };
            people.iter().filter_map(tell).collect()
        }
    }
}

impl Mailroom<'_> {
    fn user(&self, seat: Seat) -> Option<UserId> {
        self.public.info.chair(seat).user()
    }

    fn person(&self, seat: Seat) -> Person {
        self.user(seat).map(|user| self.table.world().person(user)).unwrap_or_default()
    }

    fn lang(&self, seat: Seat) -> Lang {
        self.person(seat).lang().unwrap_or(self.public.info.settings.lang)
    }

    fn post(&self, screen: Screen) -> Letter {
        Letter::new(Address::Channel(self.public.info.home.channel), screen)
    }

    /// Says why an order lapsed. An advance bid that can still be renewed is a tap away.
    fn lapsed(&self, me: &Private, lang: Lang, lapse: Lapse) -> Screen {
        let words = Words::at(lang, self.public.info);
        let screen = Screen::new(format!("{}\n{}", posts::whereabouts(&self.public, lang), words.lapse(lapse)));
        match lapse {
            Lapse::Cargo { ship } | Lapse::Island { ship } if self.public.can_bid_ahead(me.seat, ship) => {
                let label = t!(lang, "menu-advance", name = words.plain().name(ship));
                screen.with_buttons([Tap::private(me, Action::Advance { ship }).button(label)])
            }
            _ => screen,
        }
    }

    /// A DM made from one player's own view.
    fn private(&self, seat: Seat, screen: impl FnOnce(&Private, Lang) -> Screen) -> Vec<Letter> {
        let me = self.user(seat).zip(self.table.private(seat));
        me.map(|(user, me)| Letter::new(Address::User(user), screen(&me, self.lang(seat)))).into_iter().collect()
    }

    fn audience(&self) -> Audience {
        let people = self.public.info.people();
        let those = |test: fn(Person) -> bool| people.iter().filter(|&seat| test(self.person(seat))).collect::<Seats>();
        let readers = those(|person| person.text_boards);
        Audience {
            pinged: those(|person| person.notify != Notify::Dm),
            deadlines: self.table.deadlines(),
            picture: readers != people,
            text_board: self.public.waited_for.iter().any(|seat| readers.contains(seat)),
        }
    }

    /// The DM for someone who is waited for, if they want one. A new round of bids always has one.
    fn summons(&self, seat: Seat, first: bool) -> Option<Letter> {
        let (info, notify) = (self.public.info, self.person(seat).notify);
        let (wait, _) = self.public.game.filter(|_| info.status == Status::Running)?.board.waiting()?;
        let bidding = matches!(wait, Wait::Bid | Wait::Runoff);
        if notify == Notify::Ping && !info.homeless && !(bidding && first) {
            return None;
        }
        let (only, audience) = (Seats::only(seat), self.audience());
        let dm = self.private(seat, |me, lang| match bidding {
            true => Panel::new(me, lang).home().led_by(if first { String::new() } else { t!(lang, "reminder-dm") }),
            false => {
                let prompt = posts::prompt(&self.public, lang, only, &Audience { pinged: Seats::NONE, ..audience });
                prompt.led_by(posts::whereabouts(&self.public, lang))
            }
        });
        // Someone who wants DMs only, but has closed them, is pinged after all.
        let ping = || posts::prompt(&self.public, info.settings.lang, only, &Audience { pinged: only, ..audience });
        let fallback = (notify == Notify::Dm).then(|| Box::new(self.post(ping())));
        Some(Letter { round: bidding.then_some(info.step), fallback, ..dm.into_iter().next()? })
    }
}
