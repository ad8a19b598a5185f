//! The rules in our own words, and a newcomer's first steps.

use container_rules::{Card, Color, Kind, Ruleset, TieDiscard};
use strum::VariantArray;

use super::kit::Access::Anyone;
use super::kit::Handler::Plain;
use super::kit::links::{Learn, Open, ShowRules, Topic};
use super::kit::{ButtonRoute, Command, Context, Feature, Opt, Outcome};
use crate::language::{Words, t};
use crate::screen::{Art, Screen, Style, Tap, small};
use crate::store::Search;
use crate::table::{Table, Time};

pub const FEATURE: Feature = Feature {
    commands: &[
        Command::new("help", Anyone, Plain(|cx| Box::pin(help(cx)))),
        Command::new("rules", Anyone, Plain(|cx| Box::pin(rules(cx)))).with(&[Opt::choice::<Topic>("topic")]),
    ],
    buttons: &[ButtonRoute::new::<ShowRules>(Anyone, Plain(|cx| Box::pin(rules(cx))))],
    ..Feature::NONE
};

async fn help(cx: &Context) -> Outcome {
    let rules = Tap::default().button(t!(cx.lang, "button-rules"), ShowRules { topic: None });
    let learn = Tap::default().button(t!(cx.lang, "button-learn"), Learn {}).styled(Style::Primary);
    Ok(Screen::new(t!(cx.lang, "help")).with_buttons([learn, rules]).into())
}

/// The game whose rules are wanted: the button's, this thread's, or else any of the caller's if all have the same.
async fn game_meant(cx: &Context) -> Outcome<Option<Table>> {
    if cx.path.is_empty() {
        let table = match cx.stamp.game {
            Some(id) => cx.service.table(id).await?,
            None => None,
        };
        return Ok(match table {
            Some(table) if cx.can_see(&table).await => Some(table),
            _ => None,
        });
    }
    let here = cx.service.tables(Search::Channel(cx.caller.channel)).await?;
    if let Some(table) = here.into_iter().next().filter(|table| table.info().home.has_own_thread()) {
        return Ok(Some(table));
    }
    let mut mine = cx.service.tables(Search::Active(cx.user(), Time::MAX)).await?;
    Ok(mine.pop().filter(|last| mine.iter().all(|other| other.rules() == last.rules())))
}

/// The rules of one game, with a way back to it, or else those of a game with the default options.
async fn rules(cx: &Context) -> Outcome {
    let lang = cx.lang;
    let table = game_meant(cx).await?;
    let tap = Tap { game: table.as_ref().map(Table::id), ..Tap::default() };
    let rules = table.as_ref().map_or_else(Ruleset::default, Table::rules);
    let topic =
        cx.options.choice("topic").or(cx.tapped.read().and_then(|ShowRules { topic }| topic)).unwrap_or_default();
    let title = |topic: Topic| t!(lang, &format!("choice-topic-{}", topic.into_str()));
    let open = |topic| ShowRules { topic: Some(topic) };
    let applies = |topic: &Topic| !matches!(topic, Topic::Bank | Topic::Editions) || rules.has_bank();
    let topics = || Topic::VARIANTS.iter().copied().filter(applies);

    let mut screen = Screen::new(format!("**{}**", title(topic)));
    screen.line(match topic {
        Topic::Bank if !rules.has_bank() => t!(lang, "no-bank"),
        _ => t!(
            lang,
            &format!("rules-{}", topic.into_str()),
            bank = u8::from(rules.has_bank()),
            forced = u8::from(rules.forces_loans()),
            sale = u8::from(rules.allows(Kind::SellDomestic)),
            island = u8::from(rules.island_breaks_ties()),
            protect = u8::from(rules.options.tie_discard == TieDiscard::Protect)
        ),
    });
    if topic == Topic::Scoring && cx.person.text_boards {
        screen.lines(Color::ALL.map(|color| small(format!("🃏 {}", Words::new(lang, []).card(Card(color))))));
    } else if topic == Topic::Scoring {
        screen.picture = Some(Art::AllCards { lang });
    }
    screen.menu(tap.clone(), t!(lang, "rules-menu"), topics().map(|topic| (title(topic), open(topic).into())));
    let next =
        topics().skip_while(|&it| it != topic).nth(1).map(|next| tap.button(t!(lang, "button-next-topic"), open(next)));
    let back = tap.game.map(|_| tap.button(t!(lang, "button-back"), Open {}).styled(Style::Primary));
    screen.buttons(back.into_iter().chain(next));
    if screen.room() == 0 {
        screen.facts = small(&screen.facts);
    }
    Ok(screen.into())
}
