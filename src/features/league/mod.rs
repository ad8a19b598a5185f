//! Leagues: a sign-up, and then rounds that pair, open and score themselves until there is a champion.

mod actions;
mod erasure;
mod founding;
mod rounds;
mod screens;
mod verbs;
mod which;

use actions::{Ask, Create, Draft, NameDraft, ShowStandings, Verb};
use container_rules::{DomesticSale, Edition, Length};

use super::kit::Handler::Plain;
use super::kit::links::ShowLeagues;
use super::kit::{Access, ButtonRoute, Command, Feature, Opt, OptKind, Personal};
use crate::table::Pace;

const NAME: &[Opt] = &[Opt::new("name", OptKind::Text)];

pub const FEATURE: Feature = Feature {
    commands: &[
        Command::new("league new", Access::InServer, Plain(|cx| Box::pin(founding::create(cx)))).with(&[
            Opt::new("name", OptKind::Text).required(),
            Opt::integer("rounds"),
            Opt::integer("seats"),
            Opt::choice::<Pace>("pace"),
            Opt::choice::<Length>("length"),
            Opt::choice::<Edition>("edition"),
            Opt::choice::<DomesticSale>("domestic_sale"),
        ]),
        Command::new("league join", Access::InServer, Plain(|cx| Box::pin(verbs::command(cx, Verb::Join)))).with(NAME),
        Command::new("league leave", Access::Anyone, Plain(|cx| Box::pin(verbs::command(cx, Verb::Leave)))).with(NAME),
        Command::new("league start", Access::Anyone, Plain(|cx| Box::pin(verbs::command(cx, Verb::Start)))).with(NAME),
        Command::new("league standings", Access::Anyone, Plain(|cx| Box::pin(verbs::command(cx, Verb::Show))))
            .with(NAME),
        Command::new("league end", Access::Anyone, Plain(|cx| Box::pin(verbs::command(cx, Verb::End)))).with(NAME),
    ],
    buttons: &[
        ButtonRoute::new::<Ask>(Access::Anyone, Plain(|cx| Box::pin(verbs::tap(cx)))).acting(),
        ButtonRoute::new::<ShowStandings>(Access::Anyone, Plain(|cx| Box::pin(verbs::turn_page(cx)))),
        ButtonRoute::new::<ShowLeagues>(Access::Anyone, Plain(|cx| Box::pin(which::list(cx)))),
        ButtonRoute::new::<actions::NewLeague>(Access::InServer, Plain(|cx| Box::pin(founding::edit(cx)))),
        ButtonRoute::new::<Draft>(Access::InServer, Plain(|cx| Box::pin(founding::edit(cx)))),
        ButtonRoute::new::<NameDraft>(Access::InServer, Plain(|cx| Box::pin(async { founding::ask_name(cx) }))),
        ButtonRoute::new::<Create>(Access::InServer, Plain(|cx| Box::pin(founding::create(cx)))),
    ],
    jobs: &[&rounds::ADVANCE],
    listener: Some(|work, change| Box::pin(rounds::hear(work, change))),
    personal: Some(Personal {
        describe: |cx| Box::pin(erasure::describe(cx)),
        erase: |work, cx| Box::pin(erasure::erase(work, cx)),
    }),
};
