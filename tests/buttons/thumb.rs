//! Pressing things in the real bot's messages.

use container_bot::internals::Lang;
use container_bot::internals::screen::{Button, Choice, Group, Menu, Screen, Style};
use container_rules::{Move, Record, Seat};
use container_sandbox::{Actor, Answer, Message, Reply};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde_json::Value;

use crate::buttons::panels::Sitting;
use crate::buttons::route::{Prices, route};
use crate::support::taps::{Action, Tap};
use crate::support::{Match, Scene};

/// As long as Discord allows, and each trying to format, ping or grow when it is escaped.
pub const HOSTILE: [&str; 5] = [
    "@everyone <@1> **a** `b` ||c|| _",
    "********************************",
    "👩‍👩‍👧🇪🇸🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢",
    "[x](https://a.b) <t:1:R> {$a}\u{202e}\\",
    "山田太郎 محمد Ñúñez <b>&\"' -# > @here",
];

/// A button's id, or a menu's with one of its values.
pub type Press = (String, Option<String>);

pub fn presses(message: &Message) -> Vec<Press> {
    let buttons = message.buttons().filter(|button| !button.disabled).map(|button| (button.custom_id.clone(), None));
    let options = message.selects().flat_map(|menu| menu.options.iter().map(move |option| (menu, option)));
    buttons.chain(options.map(|(menu, option)| (menu.custom_id.clone(), Some(option.value.clone())))).collect()
}

/// A screen with that message's controls.
fn as_screen(message: &Message) -> Screen {
    let group = |(id, value): Press| match value {
        Some(value) => {
            Group::Menu(Menu { id, placeholder: String::new(), options: vec![Choice { label: String::new(), value }] })
        }
        None => Group::Buttons(vec![Button { label: String::new(), id, style: Style::Plain }]),
    };
    Screen { groups: presses(message).into_iter().map(group).collect(), ..Screen::default() }
}

pub fn read((id, value): &Press) -> Option<Tap> {
    Tap::read(id, value.as_deref())
}

/// Whether or not the message has it.
pub async fn send(person: &Actor, message: &Message, (id, value): &Press) -> Reply {
    let reply = match value {
        Some(value) => person.forge_select(message, id, &[value]).await,
        None => person.forge_press(message, id).await,
    };
    reply.unwrap_or_else(|failure| panic!("{id} with {value:?}: {failure}"))
}

/// Presses buttons by their labels, each on the screen that the last one led to.
pub async fn tap(person: &Actor, message: &Message, labels: &[&str]) -> Message {
    let mut message = message.clone();
    for label in labels {
        message = person.press_label(&message, label).await.unwrap().message().clone();
    }
    message
}

/// The same id with one of its words changed.
pub fn forge(id: &str, rng: &mut impl Rng) -> String {
    const WORDS: &str = "0 1 2 3 4 5 255 -1 2147483647 -2147483648 - r bwyrg r1 r6 b1w2y3r4g5 r2r2r2r2r2r2r2r2r2 \
        b2w2y2r2g2b3w3y3r3g3b4w4 rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr harbor.4 island draft play fi 🚢 ";
    let mut words: Vec<&str> = id.split(':').collect();
    let at = rng.random_range(0..words.len());
    words[at] = WORDS.split(' ').collect::<Vec<_>>().choose(rng).unwrap();
    words.join(":")
}

/// A record with that one's deal and other moves, given as its JSON gives them.
pub fn with_moves(record: &Record, moves: Value) -> Record {
    Record::new(
        record.players.clone(),
        record.start().board().rules,
        deal(record),
        serde_json::from_value(moves).unwrap(),
    )
    .unwrap()
}

fn deal(record: &Record) -> container_rules::Deal {
    let mut json: Value = serde_json::from_str(&record.to_json()).unwrap();
    serde_json::from_value(json["deal"].take()).unwrap()
}

impl Scene {
    /// The latest public message that asks for a move.
    pub async fn prompt(&self, game: Match) -> Message {
        self.settle().await;
        let asks = |message: &Message| presses(message).iter().filter_map(read).any(|tap| tap.action == Action::Hand);
        self.sandbox.messages(game.thread).into_iter().rfind(asks).expect("a prompt")
    }

    /// What the prompt's first button opens for that seat.
    pub async fn panel(&self, game: Match, seat: usize) -> Message {
        let prompt = self.prompt(game).await;
        send(&self.people[seat], &prompt, &presses(&prompt)[0]).await.message().clone()
    }

    /// Makes the first of `moves` on a panel, in the fewest taps. Returns the panel, and how many moves that made.
    pub async fn tap_out(&self, game: Match, seat: Seat, mut panel: Message, moves: &[Move]) -> (Message, usize) {
        let table = self.table(game).await;
        let position = self.position(game).await;
        let lang = Lang::default();
        let sitting = Sitting { table: &table, game: &position, history: table.public().history, seat, lang };
        let route = route(sitting, &as_screen(&panel), moves, Prices::Exact);
        let route = route.unwrap_or_else(|| panic!("no buttons lead to {:?}", moves[0]));
        for action in route.presses {
            let press = presses(&panel).into_iter().find(|press| read(press).unwrap().action == action);
            let press = press.unwrap_or_else(|| panic!("no {action:?} under:\n{}", panel.text()));
            let Answer::Update(edited) = send(&self.people[seat.index()], &panel, &press).await.answer else {
                panic!("{action:?} did not edit the panel in place");
            };
            assert!(edited.id == panel.id, "{action:?}: {}", edited.text());
            assert!(!edited.text().contains('⚠'), "{action:?}: {}", edited.text());
            panel = edited;
        }
        (panel, route.moves)
    }

    /// Puts a record's deal in place of the random one of a game that has just started.
    pub async fn swap_deal(&self, game: Match, record: &Record) {
        self.settle().await;
        let swap = sqlx::query("UPDATE games SET state = json_set(state, '$.secrets.deal', json(?)) WHERE id = ?");
        let deal = serde_json::to_string(&deal(record)).unwrap();
        swap.bind(deal).bind(game.id).execute(&mut self.sql().await).await.unwrap();
    }
}
