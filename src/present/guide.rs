//! The rules in our own words, and a newcomer's first steps.

use serde::{Deserialize, Serialize};

use super::code::{Code, variants};
use super::fluent::t;
use super::screen::{Choice, Screen, Style};
use super::tap::{Action, Tap};
use crate::lang::Lang;
use crate::table::GameId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    #[default]
    Overview,
    Turn,
    Actions,
    Sailing,
    Delivery,
    Bank,
    Loans,
    Scoring,
    Secrets,
    Orders,
    Clocks,
}

variants!(Topic {
    "overview" Overview,
    "turn" Turn,
    "actions" Actions,
    "sailing" Sailing,
    "delivery" Delivery,
    "bank" Bank,
    "loans" Loans,
    "scoring" Scoring,
    "secrets" Secrets,
    "orders" Orders,
    "clocks" Clocks,
});

impl Topic {
    pub const ALL: [Topic; 11] = [
        Topic::Overview,
        Topic::Turn,
        Topic::Actions,
        Topic::Sailing,
        Topic::Delivery,
        Topic::Bank,
        Topic::Loans,
        Topic::Scoring,
        Topic::Secrets,
        Topic::Orders,
        Topic::Clocks,
    ];

    fn title(self, lang: Lang) -> String {
        t!(lang, &format!("choice-topic-{}", self.encode()))
    }
}

/// With a `game`, there is a way back to it.
pub fn rules(lang: Lang, topic: Topic, game: Option<GameId>) -> Screen {
    let tap = |action| Tap { game, ..Tap::anywhere(action) };
    let open = |topic| Action::Rules { topic: Some(topic) };
    let mut screen =
        Screen::new(format!("**{}**\n{}", topic.title(lang), t!(lang, &format!("rules-{}", topic.encode()))));
    let options = Topic::ALL.map(|topic| Choice::new(topic.title(lang), open(topic).encode()));
    screen.menu(tap(Action::Menu { row: 0 }).encode(), &t!(lang, "rules-menu"), options.into());
    let next = Topic::ALL.into_iter().skip_while(|&it| it != topic).nth(1);
    let next = next.map(|next| tap(open(next)).button(t!(lang, "button-next-topic", topic = next.title(lang))));
    let back = game.map(|_| tap(Action::Open).button(t!(lang, "button-panel")).styled(Style::Primary));
    screen.with_buttons(next.into_iter().chain(back))
}

pub fn help(lang: Lang) -> Screen {
    Screen::new(t!(lang, "help"))
        .with_buttons([Tap::anywhere(Action::Rules { topic: None }).button(t!(lang, "button-rules"))])
}
