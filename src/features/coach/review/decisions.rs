//! One player's mistakes, their best decision and their bad luck, which nobody else is shown.

use container_computer::{Decision, Effort, Review};
use container_rules::{Move, Phase, Record};

use super::habits::{self, own_decisions};
use super::hindsight::Hindsight;
use super::{PlayOn, ShowDecision, ShowDecisions, ShowMoreDecisions, TryAgain, back, load, title};
use crate::commands::links::button;
use crate::commands::{Context, Outcome, Panel};
use crate::features::coach::exercise::Exercise;
use crate::features::coach::judgment::{self, Judgment};
use crate::features::play::areas::show_areas;
use crate::language::{Words, t};
use crate::screen::{Art, Button, Item, MOST_CHOICES, Pick, Screen, Style, Tap, small};
use crate::table::{Table, TableRefusal};

/// How many mistakes stand above the menu, if there is room.
const COSTLIEST: usize = 2;
/// The menu's last place leads to its next page.
const PAGE: usize = MOST_CHOICES - 1;

/// One line for a decision, under the mark of a mistake, a best move or bad luck.
fn entry(words: &Words, record: &Record, review: &Review, decision: &Decision) -> String {
    let turn = review.chances.partition_point(|turn| turn.index <= decision.index);
    let round = turn.div_ceil(record.players.len());
    let what = words.action(&record.moves[decision.index].action);
    let lang = words.lang;
    match decision.habit {
        Some(_) if decision.loss >= decision.size() => {
            t!(lang, "review-mistake", round, what, dollars = decision.loss.round() as i32)
        }
        Some(_) => t!(lang, "review-risk", round, what, points = (100.0 * decision.lost_chance).round() as i32),
        None if decision.gain > 0.0 => t!(lang, "review-best", round, what, dollars = decision.gain.round() as i32),
        None => t!(lang, "review-unlucky", round, what),
    }
}

pub async fn list(cx: &Context, table: &mut Table) -> Outcome {
    let (record, review) = load(cx, table).await?;
    let lang = cx.lang;
    let words = cx.words(table);
    let public = table.public();
    let tap = Tap::public(&public);
    let mut own = own_decisions(table, &review, cx.seat(table)?);
    own.sort_by(|a, b| b.size().total_cmp(&a.size()));
    let mistakes = Vec::from_iter(own.iter().filter(|it| it.habit.is_some()));
    let best = own.iter().filter(|it| it.gain > 0.0).max_by(|a, b| a.gain.total_cmp(&b.gain));
    let hindsight = Hindsight::new(&public, &record);
    let unlucky = own.iter().filter(|it| it.gain == 0.0 && hindsight.is_unlucky(it));
    let all = Vec::from_iter(mistakes.iter().copied().chain(best).chain(unlucky));

    let mut screen = Screen::new(title(lang, &public));
    screen.line(t!(lang, "review-mine", count = own.len(), mistakes = mistakes.len()));
    screen.line(t!(lang, "review-method"));
    let show = |decision: &Decision| ShowDecision { index: decision.index as u32 };
    let pages = all.len().div_ceil(PAGE).max(1);
    let page = cx.tapped.read().map_or(0, |ShowMoreDecisions { page }| page as usize % pages);
    let picks = all.iter().skip(page * PAGE).take(PAGE);
    let picks =
        picks.map(|it| -> Pick { (entry(&words.plain(), &record, &review, it).replace("**", ""), show(it).into()) });
    let more = (pages > 1).then(|| (t!(lang, "review-more"), ShowMoreDecisions { page: page as u32 + 1 }.into()));
    screen.menu(tap.clone(), t!(lang, "review-decisions-menu"), picks.chain(more));
    habits::add_for_game(&mut screen, lang, &own);
    screen.buttons([back(&public, lang)]);
    for (number, decision) in (1..).zip(all.iter().take(COSTLIEST)) {
        let see = tap.button(t!(lang, "review-button-see", number), show(decision));
        screen.items.push(Item::new(entry(&words, &record, &review, decision), see));
        if screen.room() == 0 && number > 1 {
            screen.items.pop();
        }
    }
    Ok(screen.into())
}

/// One of the caller's own decisions, with the table as it stood then.
pub struct Moment {
    pub decision: Decision,
    pub played: Move,
    /// The moves that led to it.
    pub record: Record,
    pub then: Box<Table>,
    /// The lines that tell what followed.
    sequel: Vec<String>,
    luck: Option<String>,
}

impl Moment {
    pub async fn load(cx: &Context, table: &Table, index: u32) -> Outcome<Moment> {
        let (mut record, review) = load(cx, table).await?;
        let seat = cx.seat(table)?;
        let decision = own_decisions(table, &review, seat).into_iter().find(|it| it.index == index as usize);
        let decision = decision.ok_or(TableRefusal::Stale)?;
        let hindsight = Hindsight::new(&table.public(), &record);
        let sequel = hindsight.sequel(&cx.words(table), &decision);
        let luck = hindsight.luck(&cx.words(table), &review, &decision);
        let played = record.moves.split_off(decision.index)[0].action;
        let then = Exercise::Retry { game: table.id(), index }.table(cx, table.info().name.clone(), &record, seat)?;
        Ok(Moment { decision, played, record, then: then.into(), sequel, luck })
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
    let seat = moment.decision.seat;
    let advice = judgment::advice(cx, &moment.then, seat, Some(moment.played), Effort::FULL).await?;
    let lang = cx.lang;
    let words = cx.words(table);
    let me = moment.then.private(seat).ok_or(TableRefusal::NotStarted)?;
    let board = *me.view.board;
    let hand = *me.view.hand;
    let mut screen = Screen::new(t!(lang, "review-moment", round = board.round(), cash = hand.cash));
    match me.table.game.filter(|_| cx.person.text_boards) {
        _ if matches!(board.phase, Phase::Bidding { .. } | Phase::Verdict { .. }) => {
            show_areas(&Panel::new(cx.features, &me, lang), &mut screen, board.active().cargo);
        }
        Some(position) => screen.lines(words.board(&position).into_iter().chain([words.card(hand.card)])),
        None => screen.picture = Some(Art::turn(me.view, table.info().names(), lang)),
    }
    let judgment = Judgment::new(&me, &words, &advice).ok_or(TableRefusal::Stale)?;
    screen.line(t!(lang, "review-played", what = judgment.name(&moment.played, 0)));
    // Only a glance has cleared a move that is not listed as a mistake, and this is the close look.
    let as_listed = judgment.tell_played(&mut screen) == moment.decision.habit.is_none();
    let sequel = Vec::from_iter(moment.sequel.iter().chain(moment.luck.iter().filter(|_| as_listed)).map(small));
    if !sequel.is_empty() {
        screen.add_status(format!("{}\n{}", t!(lang, "review-then"), sequel.join("\n")));
    }
    if screen.room() == 0 || screen.picture.is_some() {
        screen.facts = small(&screen.facts);
    }
    Ok(screen.with_buttons(moment.buttons(cx, table)).into())
}
