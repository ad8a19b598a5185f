//! What the bot says of its own accord: who hears of each notice, where, and in which language.

mod deadlines;
mod notes;
pub mod reports;
pub mod votes;

use container_rules::{Seat, Seats, Wait};
use reports::Audience;

use crate::commands::links::ShowAdvance;
use crate::commands::{Feature, Features, Panel};
use crate::lang::Lang;
use crate::language::{Words, t};
use crate::screen::{Screen, Tap};
use crate::service::{Change, Delivery, Letter, Result, Ringing, Work};
use crate::table::{Address, Lapse, Notice, Notify, Person, Private, Public, Status, Table, UserId};

pub const FEATURE: Feature =
    Feature { listener: Some(|work, change, features| Box::pin(tell(work, change, features))), ..Feature::NONE };

async fn tell(work: &mut Work<'_>, change: &Change<'_>, features: Features) -> Result<()> {
    deadlines::keep_true(work, change).await?;
    let ringing = work.service.ringing(change.after).await?;
    let told = Vec::from_iter(change.notices.iter().flat_map(|it| letters(features, change.after, &ringing, it)));
    let mut calls = Vec::from_iter(told.iter().flat_map(|letter| ringing.calls(letter)));
    calls.retain(|call| told.iter().all(|letter| letter.to != call.to || letter.screen.silent));
    let hushed = Vec::from_iter(told.into_iter().map(|letter| ringing.hush(letter)));
    for letter in hushed.into_iter().chain(calls).chain(newcomers(change)) {
        work.send(Some(change.after.id()), &letter).await?;
    }
    Ok(())
}

/// Adds each new player to the game's thread, so that it is in their list. It is left undone if it would disturb anyone.
fn newcomers(change: &Change) -> Vec<Letter> {
    let info = change.after.info();
    let before = change.before.map(Table::info);
    let is_new = |&user: &UserId| before.is_none_or(|it| it.home != info.home || it.seat_of(user).is_none());
    // The lobby's own ping has added these.
    let pinged =
        |user: &UserId| info.status == Status::Lobby && (info.host == Some(*user) || info.invited.contains(user));
    let add = |user| Letter::new(info.address(), Screen::default()).by(Delivery::AddMember(user));
    info.users(info.people())
        .filter(|user| info.home.has_own_thread() && is_new(user) && !pinged(user))
        .map(add)
        .collect()
}

struct Recipients<'a> {
    features: Features,
    table: &'a Table,
    public: Public<'a>,
    /// No post may ring, so those who are awake are prompted by DM.
    muted: bool,
}

fn letters(features: Features, table: &Table, ringing: &Ringing, notice: &Notice) -> Vec<Letter> {
    let to = Recipients { features, table, public: table.public(), muted: ringing.would_disturb(&[]) };
    let public = &to.public;
    let people = table.info().people();
    match *notice {
        Notice::LobbyOpened | Notice::LobbyLost => Vec::new(),
        Notice::Removed { user, why } => {
            let lang = table.calendar().person(user).lang().unwrap_or(public.info.settings.lang);
            let text = t!(
                lang,
                "removed-dm",
                name = Words::at(lang, public.info).typed(&public.info.name),
                why = why.into_str()
            );
            vec![Letter::new(Address::User(user), Screen::new(text))]
        }
        Notice::PlanStopped { seat, .. }
        | Notice::PlanPlayed { seat }
        | Notice::DefaultAhead { seat }
        | Notice::AdvanceBidWon { seat, .. } => {
            to.private(seat, |me, lang| Panel::new(features, me, lang).notice(notice).unwrap_or_default())
        }
        Notice::Vote { vote, needed, called } => votes::letters(&to, vote, needed, called),
        Notice::Call { seats } => to.reminder(seats, false),
        Notice::Reminder { seats, overdue } => to.reminder(seats, overdue),
        Notice::Note(ref note) => notes::note(public, note).map(|screen| to.post(screen)).into_iter().collect(),
        Notice::Card { seat, seen } => {
            to.private(seat, |me, lang| reports::card(me, lang, seen, to.person(seat).text_boards))
        }
        Notice::Lapsed { seat, lapse } => to.private(seat, |me, lang| to.lapsed(me, lang, lapse)),
        Notice::Report { from, greeting } => {
            let mut posts = Vec::from_iter(
                reports::report(public, from, greeting, &to.audience()).into_iter().map(|it| to.post(it)),
            );
            if public.info.is_running() {
                let prompt =
                    posts.pop().map(|prompt| Letter { starts_clock: true, ..prompt.by(deadlines::slot(public.id)) });
                posts.extend(prompt);
                posts.extend(public.waited_for.iter().filter_map(|seat| to.prompt_by_dm(seat, true)));
            } else if !public.info.home.is_dm() {
                posts.extend(people.iter().flat_map(|seat| to.private(seat, reports::result)));
            }
            posts
        }
        Notice::HomeLost => {
            let tell = |seat| {
                let lang = to.lang(seat);
                Some(Letter::new(Address::User(to.user(seat)?), reports::home_lost(public, lang)))
            };
            people.iter().filter_map(tell).collect()
        }
    }
}

impl Recipients<'_> {
    fn user(&self, seat: Seat) -> Option<UserId> {
        self.public.info.chair(seat).user()
    }

    fn person(&self, seat: Seat) -> Person {
        self.user(seat).map(|user| self.table.calendar().person(user)).unwrap_or_default()
    }

    fn lang(&self, seat: Seat) -> Lang {
        self.person(seat).lang().unwrap_or(self.public.info.settings.lang)
    }

    fn post(&self, screen: Screen) -> Letter {
        Letter::new(self.public.info.address(), screen)
    }

    /// The post reopens an archived thread, so it is made even for someone who wants DMs only.
    fn reminder(&self, seats: Seats, overdue: bool) -> Vec<Letter> {
        let post = self.post(reports::reminder(&self.public, seats, overdue, &self.audience()));
        let dms = seats.iter().filter_map(|seat| self.prompt_by_dm(seat, false));
        [post.by(deadlines::slot(self.public.id))].into_iter().chain(dms).collect()
    }

    /// Says why an order lapsed. An advance bid that can still be renewed is a tap away.
    fn lapsed(&self, me: &Private, lang: Lang, lapse: Lapse) -> Screen {
        let words = Words::at(lang, self.public.info);
        let screen = Screen::new(format!("{}\n{}", reports::whereabouts(&self.public, lang), words.lapse(lapse)));
        match lapse {
            Lapse::Cargo { ship } | Lapse::Island { ship } if self.public.can_bid_ahead(me.seat, ship) => {
                let label = t!(lang, "menu-advance", name = words.plain().name(ship));
                screen.with_buttons([Tap::private(me).button(label, ShowAdvance { ship })])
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
    fn prompt_by_dm(&self, seat: Seat, first: bool) -> Option<Letter> {
        let info = self.public.info;
        let notify = self.person(seat).notify;
        let (wait, _) = self.public.game.filter(|_| info.status == Status::Running)?.board.waiting()?;
        let bidding = matches!(wait, Wait::Bid | Wait::Runoff);
        let silenced = self.muted && self.table.resting_until(seat).is_none();
        let unpinged = notify == Notify::Dm || silenced || info.chair(seat).shut_out;
        let wanted = !info.home.is_dm() && (notify == Notify::Both || unpinged);
        let needed = info.cut_off || (bidding && first);
        if !wanted && !needed {
            return None;
        }
        let only = Seats::only(seat);
        let audience = self.audience();
        let dm = self.private(seat, |me, lang| match bidding {
            true => Panel::new(self.features, me, lang).home().with_outcome(if first {
                String::new()
            } else {
                t!(lang, "reminder-dm")
            }),
            false => {
                let prompt = reports::prompt(&self.public, lang, only, &Audience { pinged: Seats::NONE, ..audience });
                prompt.with_line(reports::whereabouts(&self.public, lang))
            }
        });
        // Someone who wants DMs only, but has closed them, is pinged after all.
        let ping = || reports::prompt(&self.public, info.settings.lang, only, &Audience { pinged: only, ..audience });
        let starts_clock = first && unpinged;
        let fallback = (notify == Notify::Dm).then(|| Box::new(Letter { starts_clock, ..self.post(ping()) }));
        let delivery = if bidding { Delivery::Request } else { Delivery::Post };
        Some(Letter { round: bidding.then_some(info.step), starts_clock, fallback, delivery, ..dm.into_iter().next()? })
    }
}
