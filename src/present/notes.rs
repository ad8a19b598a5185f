//! Public lines about the people at a table, and what a player is told about their orders.

use super::fluent::t;
use super::screen::{Screen, Style};
use super::tap::Action;
use super::text::mention;
use super::views::button;
use super::{Words, lobby};
use crate::rules::{MIN_PLAYERS, Wait};
use crate::table::{Ending, Lapse, Motion, Note, Pause, Public, Status, Vote};

impl Words<'_> {
    fn motion(&self, motion: Motion) -> String {
        match motion {
            Motion::Pause => t!(self.lang, "motion-pause"),
            Motion::Resume => t!(self.lang, "motion-resume"),
            Motion::Abandon => t!(self.lang, "motion-abandon"),
            Motion::Finish => t!(self.lang, "motion-finish"),
            Motion::Replace { seat } => t!(self.lang, "motion-replace", name = self.name(seat)),
        }
    }

    pub fn lapse(&self, lapse: Lapse) -> String {
        match lapse {
            Lapse::Cargo { ship } => t!(self.lang, "lapse-cargo", name = self.name(ship)),
            Lapse::Island { ship } => t!(self.lang, "lapse-island", name = self.name(ship)),
            Lapse::Cash { ship } => t!(self.lang, "lapse-cash", name = self.name(ship)),
            Lapse::Extra => t!(self.lang, "lapse-extra"),
            Lapse::VerdictCash => t!(self.lang, "lapse-verdict-cash"),
            Lapse::VerdictTie => t!(self.lang, "lapse-verdict-tie"),
            Lapse::Plan => t!(self.lang, "lapse-plan"),
        }
    }
}

pub fn note(table: &Public, note: &Note) -> Screen {
    let (info, lang) = (table.info, table.info.settings.lang);
    let words = Words::at(lang, info);
    let with_seats = |lead: String| match info.status {
        Status::Lobby => lobby::seats(table, lang).led_by(lead),
        _ => Screen::new(lead),
    };
    Screen::new(match *note {
        Note::Joined { seat } => {
            // The lobby now waits for its host, unless the host has just filled it.
            let ready = info.chairs.len() == MIN_PLAYERS && info.chair(seat).user().is_some();
            let pings = info.host.filter(|_| ready).into_iter().collect();
            return Screen { pings, ..with_seats(t!(lang, "note-joined", name = words.name(seat))) };
        }
        Note::Left { ref name } => return with_seats(t!(lang, "note-left", name = words.typed(name))),
        Note::NewHost { seat } => t!(lang, "note-new-host", name = words.name(seat)),
        Note::BidIn { seat } => {
            t!(lang, "note-bid-in", name = words.name(seat), waiting = words.waiting(Wait::Bid, table.waited_for))
        }
        Note::TookBack { seat } => t!(lang, "note-took-back", name = words.name(seat)),
        Note::Vacated { ref name, seat, voted_out } => {
            let key = if voted_out { "note-replaced" } else { "note-resigned" };
            let take = button(table, lang, "button-volunteer", Action::Join).styled(Style::Primary);
            return Screen::new(t!(lang, key, name = words.typed(name), computer = words.name(seat)))
                .with_buttons([take]);
        }
        Note::Volunteered { seat } => t!(lang, "note-volunteered", name = words.name(seat), seat = seat.number()),
        Note::VoteOpen { vote, needed } => return vote_post(table, &words, vote, needed),
        Note::VoteFailed { motion } => t!(lang, "note-vote-failed", motion = words.motion(motion)),
        Note::Paused(Pause::Voted) => t!(lang, "note-paused"),
        Note::Paused(Pause::Absence) => t!(lang, "note-paused-absence"),
        Note::Resumed => t!(lang, "note-resumed"),
        Note::Finishing => t!(lang, "note-finishing"),
        Note::Moved => t!(lang, "note-moved", name = words.typed(&info.name)),
        Note::Abandoned(why) => {
            let key = match why {
                Ending::Voted => "note-abandoned",
                Ending::Moderator => "note-ended-by-moderator",
                Ending::Expired => "note-expired",
                Ending::Deserted => "note-deserted",
            };
            t!(lang, key, name = words.typed(&info.name))
        }
    })
}

/// The first post of a vote pings those who have a say.
fn vote_post(table: &Public, words: &Words, vote: Vote, needed: usize) -> Screen {
    let lang = words.lang;
    let mut screen = Screen::new(t!(
        lang,
        "note-vote",
        motion = words.motion(vote.motion),
        names = words.names(vote.yes),
        yes = vote.yes.len(),
        needed
    ));
    if vote.yes.len() == 1 && vote.no.is_empty() {
        let asked = |&seat: &_| !vote.yes.contains(seat) && vote.motion != Motion::Replace { seat };
        screen.pings = table.info.users(table.info.people().iter().filter(asked).collect()).collect();
        screen.line(t!(lang, "note-vote-ask", who = words.list(screen.pings.iter().copied().map(mention))));
    }
    screen.with_buttons([
        button(table, lang, "button-yes", Action::Ballot { vote: vote.id, yes: true }).styled(Style::Confirm),
        button(table, lang, "button-no", Action::Ballot { vote: vote.id, yes: false }),
    ])
}
