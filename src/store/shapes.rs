//! The stored shape of tables and people. A key here is never changed or reused, and a new one needs a value for the
//! rows that lack it.

use container_computer::Level;
use container_rules::{Deal, Game, Move, Options, Pile, Played, Ruleset, Seat, Seats, Stock, Version};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::json::{Stored, as_they_are, choices, objects};
use crate::lang::Lang;
use crate::table::*;

as_they_are!(
    GameId, LeagueId, EventId, UserId, ChannelId, GuildId, Lang, Level, Seat, Seats, Pile, Stock, Move, Deal, Options
);

objects! {
    Info {
        "name" name, "settings" settings, "status" status, "home" home, "homeless" cut_off, "host" host,
        "rematch_of" rematch_of, "chairs" chairs, "step" step, "pause" pause, "finishing" finishing, "votes" votes,
        "invited" invited = Vec::new(), "league" league, "rewound" rewound = 0,
    }
    Roster {
        "founder" founder, "former" former, "barred" barred, "kicked" kicked = Vec::new(),
        "milestones" milestones = Vec::new(),
    }
    Milestone { "moves" moves, "what" what }
    Progress {
        "since" since, "touched" touched, "votes_held" votes_held, "moves_told" told = 0, "prompt_owed" prompt_owed,
        "last_reveal" last_reveal, "set_unrated" set_unrated = false,
        "greeting_owed" greeting_owed = false, "set_coach" set_coach = false,
    }
    Secrets { "deal" deal, "seed" seed, "orders" orders }
    Settings {
        "options" options, "lang" lang, "pace" pace, "strict" strict, "seating" seating = Seating::Joined, "seats" seats,
        "private" private = false, "unrated" unrated = false, "coach" coach,
    }
    Home { "guild" guild, "channel" channel, "parent" parent }
    Chair {
        "name" name, "holder" holder, "vacant" vacant, "timeouts" timeouts, "reminders" reminders, "answers" answers,
        "answer_time" answer_time, "hushed" hushed = false,
    }
    Former { "user" user, "seat" seat, "voted_out" voted_out }
    Vote { "id" id, "motion" motion, "yes" yes, "no" no, "expires" expires }
    Orders {
        "bids" bids, "extra" extra, "borrow_for_extra" borrow_for_extra, "verdict" verdict, "restock" restock,
        "end_turn" end_turn, "plan" plan, "lapsed" lapsed, "borrow_for_interest" borrow_for_interest = false,
        "warned" warned = false, "plan_verdict" plan_verdict, "plan_held" plan_held = false, "failed" failed,
        "last_bid" last_bid,
    }
    AdvanceBid { "ship" ship, "cargo" cargo, "amount" amount, "extra" extra, "borrow" borrow, "keep" keep }
    VerdictOrder { "buy_out_up_to" buy_out_up_to, "prefer" prefer }
    Planned { "action" action, "loans" loans = 0, "basis" basis }
    Basis { "goods" goods, "pile" pile, "cash" cash, "ends_game" ends_game }
    Person {
        "locale" locale, "language" language, "time_zone" time_zone, "quiet" quiet, "notify" notify = Notify::Ping,
        "text_boards" text_boards = false, "holidays" holidays = Vec::new(), "learned" learned = 0,
    }
    QuietHours { "from" from, "until" until }
    Span { "from" from, "until" until }
}

choices! {
    Status { "lobby" Lobby, "running" Running, "finished" Finished, "abandoned" Abandoned }
    Pace { "live" Live, "daily" Daily, "relaxed" Relaxed, "none" None }
    Holder { "person" Person(user), "computer" Computer(level), "erased" Erased }
    Pause { "voted" Voted, "absence" Absence, "moderator" Moderator }
    Seating { "joined" Joined, "random" Random }
    Happening {
        "seat" SeatChanged { "seat" seat, "name" name, "user" user, "why" why }, "takeback" TurnTakenBack,
    }
    Handover {
        "resigned" Resigned, "voted_out" VotedOut, "moderator" RemovedByModerator, "timed_out" TimedOut,
        "volunteered" Volunteered,
    }
    Motion {
        "pause" Pause, "resume" Resume, "abandon" Abandon, "finish" Finish, "replace" Replace { "seat" seat },
        "takeback" Takeback { "turn" turn },
    }
    Lapse {
        "cargo" Cargo { "ship" ship }, "island" Island { "ship" ship }, "cash" Cash { "ship" ship }, "extra" Extra,
        "verdict_cash" VerdictCash, "verdict_tie" VerdictTie, "plan" Plan,
    }
    Notify { "ping" Ping, "dm" Dm, "both" Both }
    Agent { "person" Person, "order" Order, "stand_in" StandIn, "timer" Timer, "computer" Computer }
}

/// A row of `moves`. A game has hundreds, so they are read without a tree of values in between.
#[derive(Serialize, Deserialize)]
pub struct MoveRow {
    #[serde(rename = "move")]
    played: Played,
    by: Value,
    at: Time,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    joined: bool,
}

impl MoveRow {
    pub fn of(&Entry { played, by, at, joined }: &Entry) -> MoveRow {
        MoveRow { played, by: by.write(), at, joined }
    }

    pub fn entry(self) -> Option<Entry> {
        Some(Entry { played: self.played, by: Agent::read(&self.by)?, at: self.at, joined: self.joined })
    }
}

pub fn write_state(state: &State) -> Value {
    let parts = [state.info.write(), state.roster.write(), state.progress.write()];
    let info =
        parts.into_iter().flat_map(|part| if let Value::Object(part) = part { part } else { Default::default() });
    json!({"rules": state.version.number, "info": info.collect::<Value>(), "secrets": state.secrets.write()})
}

pub fn read_state(json: &Value, version: Version, log: &[Entry]) -> Option<State> {
    let info = &json["info"];
    let secrets = Secrets::read(&json["secrets"])?;
    let mut state = State {
        version,
        info: Info::read(info)?,
        roster: Roster::read(info)?,
        progress: Progress::read(info)?,
        secrets,
    };
    // The first release counted the events that had been told.
    if let (Some(mut events), Some(deal)) = (i64::read(&info["told"]), &state.secrets.deal) {
        let mut game = Game::new(Ruleset { version, options: state.info.settings.options }, deal).ok()?;
        let is_told = |entry: &&Entry| {
            events > 0 && game.play(entry.played.seat, &entry.played.action, &mut |_| events -= 1).is_ok()
        };
        state.progress.told = log.iter().take_while(is_told).count();
    }
    Some(state)
}
