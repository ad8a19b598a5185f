//! One player's costliest decisions and their best one, which nobody else is shown.

use container_computer::{Decision, Review};
use container_rules::{Move, Phase, Record, Seat};

use super::{PlayOn, ShowDecision, ShowDecisions, TryAgain, back, load, title};
use crate::commands::links::button;
use crate::commands::{Context, Outcome, Panel};
use crate::features::coach::exercise::Exercise;
use crate::features::coach::hint::reasons::{after, reason};
use crate::features::play::areas::show_areas;
use crate::language::t;
use crate::screen::{Art, Button, Item, Screen, Style, Tap};
use crate::table::{Agent, Happening, Table, TableRefusal};

const COSTLIEST: usize = 3;
/// The dollars that a best decision must have gained to stand out from the noise.
const LEAST_GAIN: f32 = 1.5;

/// Not those of a stand-in, a computer, or whoever held the seat before.
fn own(table: &Table, review: &Review, seat: Seat) -> Vec<Decision> {
    let handovers = table.state().roster.milestones.iter().filter_map(|milestone| match milestone.what {
        Happening::SeatChanged { seat: it, .. } if it == seat => Some(milestone.moves),
        _ => None,
    });
    let since = handovers.max().unwrap_or(0);
    let in_person =
        |index: usize| table.log().get(index).is_some_and(|it| matches!(it.by, Agent::Person | Agent::Order));
    review.decisions.iter().copied().filter(|it| it.seat == seat && it.index >= since && in_person(it.index)).collect()
}

pub async fn list(cx: &Context, table: &mut Table) -> Outcome {
    let (record, review) = load(cx, table).await?;
    let seat = cx.seat(table)?;
    let lang = cx.lang;
    let words = cx.words(table);
    let public = table.public();
    let mut own = own(table, &review, seat);
    own.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    let mistakes = own.iter().filter(|it| it.loss > 0.0);
    let best = own.iter().filter(|it| it.gain >= LEAST_GAIN).max_by(|a, b| a.gain.total_cmp(&b.gain));

    let mut screen = Screen::new(title(lang, &public));
    screen.line(t!(lang, "review-mine", count = own.len(), mistakes = mistakes.clone().count()));
    for (number, it) in (1..).zip(mistakes.take(COSTLIEST).chain(best)) {
        let turn = review.chances.partition_point(|turn| turn.index <= it.index);
        let round = turn.div_ceil(record.players.len());
        let what = words.action_in_full(&record.moves[it.index].action, 0);
        let (key, dollars) = if it.loss > 0.0 { ("review-mistake", it.loss) } else { ("review-best", it.gain) };
        let see =
            Tap::public(&public).button(t!(lang, "review-button-see", number), ShowDecision { index: it.index as u32 });
        screen.items.push(Item::new(t!(lang, key, round, what, dollars = dollars.round() as i32), see));
    }
    screen.add_status(t!(lang, "review-method"));
    Ok(screen.with_buttons([back(&public, lang)]).into())
}

/// One of the caller's own decisions, with the table as it stood then.
pub struct Moment {
    pub decision: Decision,
    pub played: Move,
    /// The moves that led to it.
    pub record: Record,
    pub then: Box<Table>,
}

impl Moment {
    pub async fn load(cx: &Context, table: &Table, index: u32) -> Outcome<Moment> {
        let (mut record, review) = load(cx, table).await?;
        let seat = cx.seat(table)?;
        let decision = own(table, &review, seat).into_iter().find(|it| it.index == index as usize);
        let decision = decision.ok_or(TableRefusal::Stale)?;
        let played = record.moves.split_off(decision.index)[0].action;
        let then = Exercise::Retry { game: table.id(), index }.table(cx, table.info().name.clone(), &record, seat)?;
        Ok(Moment { decision, played, record, then: then.into() })
    }

    pub fn buttons(&self, cx: &Context, table: &Table) -> [Button; 3] {
        let public = table.public();
        let lang = cx.lang;
        let index = self.decision.index as u32;
        [
            button(&public, lang, "review-button-retry", TryAgain { index }).styled(Style::Primary),
            button(&public, lang, "review-button-play-on", PlayOn { index }),
            button(&public, lang, "button-back", ShowDecisions {}),
        ]
    }
}

pub async fn show(cx: &Context, table: &mut Table) -> Outcome {
    let moment = Moment::load(cx, table, cx.action::<ShowDecision>()?.index).await?;
    let lang = cx.lang;
    let words = cx.words(table);
    let Decision { seat, best, best_loans, loss, gain, .. } = moment.decision;
    let me = moment.then.private(seat).ok_or(TableRefusal::NotStarted)?;
    let board = *me.view.board;
    let hand = *me.view.hand;
    let names = table.info().names();
    let mut screen = Screen::new(t!(lang, "review-moment", round = board.round(), cash = hand.cash));
    match me.table.game.filter(|_| cx.person.text_boards) {
        _ if matches!(board.phase, Phase::Bidding { .. } | Phase::Verdict { .. }) => {
            show_areas(&Panel::new(cx.features, &me, lang), &mut screen, board.active().cargo);
        }
        Some(position) => screen.lines(words.board(&position).into_iter().chain([words.card(hand.card)])),
        None => screen.picture = Some(Art::turn(me.view, names, lang)),
    }
    let what = words.action_in_full(&moment.played, 0);
    let why = reason(&me, &words, &moment.played);
    screen.add_status(t!(lang, "review-played", what, why));
    screen.add_status(if loss > 0.0 {
        let what = words.action_in_full(&best, best_loans);
        let why = after(&screen.status, reason(&me, &words, &best));
        t!(lang, "review-better", what, why, dollars = loss.round() as i32)
    } else {
        t!(lang, "review-well-played", dollars = gain.round() as i32)
    });
    Ok(screen.with_buttons(moment.buttons(cx, table)).into())
}
