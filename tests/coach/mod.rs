//! `/learn`, hints, reviews and puzzles, through the real bot.

mod figures;
mod hints;
mod learn;
mod lessons;
mod puzzles;
mod review;
mod samples;

use container_rules::Record;
use container_sandbox::{Actor, Message};

use crate::support::case;

/// Presses the first live button whose label has this text, or else chooses the menu option that starts with it.
/// "last $6" is the last such button.
async fn tap(person: &Actor, message: &Message, label: &str) -> Message {
    let mut buttons =
        message.buttons().filter(|button| button.is_live() && button.label.contains(label.trim_start_matches("last ")));
    let button = if label.starts_with("last ") { buttons.last() } else { buttons.next() };
    let reply = match button {
        Some(button) => person.press(message, &button.custom_id).await,
        None => {
            let mut options = message.selects().flat_map(|menu| menu.options.iter().map(move |option| (menu, option)));
            let labels = Vec::from_iter(message.buttons().map(|button| &button.label));
            let (menu, option) = options
                .find(|(_, option)| option.label.starts_with(label))
                .unwrap_or_else(|| panic!("no {label:?} among {labels:?}, under:\n{}", message.text()));
            person.select(message, &menu.custom_id, &[&option.value]).await
        }
    };
    reply.unwrap().message().clone()
}

async fn taps(person: &Actor, message: &Message, labels: &[&str]) -> Message {
    let mut message = message.clone();
    for label in labels {
        message = tap(person, &message, label).await;
    }
    message
}

/// The game that `/learn` is cut from. After 142 moves, Ana must bid for two yellows that would cost her $16.
fn lesson_game() -> Record {
    Record::parse(include_str!("../../assets/learn/game.json")).unwrap()
}

/// Whole games of both editions, with and without the domestic sale.
fn whole_games() -> Vec<Record> {
    let names = ["3-players", "4-players", "5-players", "classic-3-players-with-sales", "classic-4-players"];
    names.iter().map(|name| case(&format!("whole-game-{name}"))).collect()
}

fn names_a_bank(text: &str) -> bool {
    ["Bank", "Banco", "🏦"].iter().any(|word| text.contains(word))
}
