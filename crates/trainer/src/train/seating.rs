//! Who sits at the table of one game of training.

use container_computer::Dice;
use container_computer::style::Style;
use container_rules::Seat;

use super::Step;
use super::league::Exploiter;
use crate::club::Club;
use crate::opponents::{Biased, Opponent};
use crate::report::draw;
use crate::setting::Setting;

/// The share of opponents who make random moves, and the greatest share of their moves that are.
const ERRATIC: f32 = 0.2;
const MOST_MISTAKES: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum TableKind {
    /// Club players, whom the policy copies.
    Imitation,
    SelfPlay,
    /// One learner, among others who all play in much the same way.
    AmongAlike,
    Mixed,
    /// A member of the league, among learners.
    League,
    /// One of the season's exploiters, among learners.
    ScriptHunt,
    PolicyHunt,
    /// No learner, as in a review of people's game.
    Watched,
    /// A fresh exploiter, which is the learner, among copies of a policy that stands still.
    Challenge,
}

#[derive(Clone, Copy)]
pub enum Role<'a> {
    Learner,
    /// The season's learning exploiter.
    Hunter,
    /// With the share of its moves that are random.
    Opponent(Opponent<'a>, f32),
}

pub struct Seating<'a> {
    pub kind: TableKind,
    pub setting: Setting,
    pub roles: Vec<Role<'a>>,
    pub styles: Vec<Style>,
    /// The seat that is unlike the rest, if there is one.
    pub odd_one: Seat,
    /// That seat's place in the league.
    pub member: Option<usize>,
}

impl<'a> Seating<'a> {
    pub fn draw(step: &'a Step, dice: &mut Dice) -> Seating<'a> {
        let league = step.league;
        let kind = step.only.unwrap_or_else(|| draw_kind(step, dice));
        let member = (kind == TableKind::League).then(|| league.draw_member(dice));
        // An exploiter is mostly met at its own table, and tried at the others.
        let home = match kind {
            TableKind::ScriptHunt | TableKind::PolicyHunt => Some(league.hunted),
            _ => member.map(|at| league.members[at].setting),
        };
        let setting = home.filter(|_| dice.below(3) > 0).unwrap_or_else(|| league.draw_setting(dice));
        let size = setting.size;
        let styles: Vec<Style> = (0..size).map(|_| draw_style(kind, dice)).collect();
        let odd_one = Seat::new(dice.below(size as u32) as usize);
        let usual = draw_opponent(step, dice);
        let alike = kind == TableKind::AmongAlike || dice.below(2) == 0;
        let mut role = |at: usize| {
            let is_odd = at == odd_one.index();
            match kind {
                TableKind::Imitation => Role::Opponent(Opponent::Club(Club::member(styles[at], dice)), 0.0),
                TableKind::League if is_odd => {
                    Role::Opponent(member.map_or(usual, |at| of_league(step, at, dice)), 0.0)
                }
                TableKind::ScriptHunt if is_odd => Role::Opponent(Opponent::Club(league.script.draw(dice)), 0.0),
                TableKind::PolicyHunt if is_odd => Role::Hunter,
                TableKind::SelfPlay | TableKind::League | TableKind::ScriptHunt | TableKind::PolicyHunt => {
                    Role::Learner
                }
                TableKind::AmongAlike | TableKind::Mixed | TableKind::Challenge if is_odd => Role::Learner,
                TableKind::Mixed if dice.below(3) == 0 => Role::Learner,
                TableKind::Challenge => {
                    Role::Opponent(Opponent::Biased(Biased::unbiased(step.anchor, styles[at], 0.0)), 0.0)
                }
                TableKind::AmongAlike | TableKind::Mixed | TableKind::Watched => {
                    let opponent = if alike { usual.varied(dice) } else { draw_opponent(step, dice) };
                    let erratic = dice.sample_uniform() < ERRATIC;
                    Role::Opponent(opponent, f32::from(erratic) * MOST_MISTAKES * dice.sample_uniform())
                }
            }
        };
        let roles = (0..size).map(&mut role).collect();
        Seating { kind, setting, roles, styles, odd_one, member }
    }
}

fn draw_kind(step: &Step, dice: &mut Dice) -> TableKind {
    let tables = &step.settings.tables;
    let kinds = [
        (TableKind::SelfPlay, tables.self_play),
        (TableKind::AmongAlike, tables.among_alike),
        (TableKind::Mixed, tables.mixed),
        (TableKind::League, tables.league),
        (TableKind::ScriptHunt, tables.script_hunt),
        (TableKind::PolicyHunt, tables.policy_hunt),
        (TableKind::Watched, tables.watched),
    ];
    kinds[draw(kinds.map(|(_, weight)| f32::from(weight)), dice)].0
}

/// The levels play with a faint style, so those come up most.
fn draw_style(kind: TableKind, dice: &mut Dice) -> Style {
    let strength = if kind == TableKind::Imitation { 1.0 } else { dice.sample_uniform().sqrt() };
    Style::random(dice, strength)
}

fn of_league<'a>(step: &'a Step, member: usize, dice: &mut Dice) -> Opponent<'a> {
    match &step.league.members[member].exploiter {
        Exploiter::Script(club) => Opponent::Club(*club),
        Exploiter::Policy(policy) => Opponent::Biased(Biased::unbiased(policy, Style::random(dice, 0.5), 0.5)),
    }
}

fn draw_opponent<'a>(step: &'a Step, dice: &mut Dice) -> Opponent<'a> {
    match dice.below(100) {
        0..15 => Opponent::Club(Club::anyone(dice)),
        15..42 => Opponent::Club(Club::stranger(dice)),
        42..56 => of_league(step, step.league.draw_member(dice), dice),
        56..83 => Opponent::Biased(Biased::random(&step.model.policy, dice)),
        83..95 => {
            Opponent::Biased(Biased::unbiased(&step.model.policy, Style::random(dice, 0.5), dice.sample_uniform()))
        }
        95..99 => Opponent::Easy,
        _ => Opponent::Passive,
    }
}
