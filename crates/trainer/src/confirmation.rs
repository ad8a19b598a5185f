//! Whether the ranking's large differences are real: both moves are played out to the end, many times, by the club
//! players who were at the table.

use container_computer::model::Model;
use container_computer::reasons::compare;
use container_computer::{Advice, Dice, Effort, Ranked, advise, advise_with};
use container_rules::*;

use crate::players::Seated;
use crate::report::{FIRST_SEED, mean, parallel, share, spread};
use crate::setting::Setting;
use crate::table::Table;

/// Dollars of margin.
const LARGE: f32 = 8.0;
/// A glance must show this much for a position to get a close look.
const SUSPECTED: f32 = 5.0;
/// A move that loses less than this when played out was sound.
const SOUND: f32 = 3.0;
/// One in so many decisions is looked at, so that the cases come from many games.
const EVERY: u32 = 12;

/// The margin that `option` brings in one world: the rivals' cards are drawn by what the seat can tell of them.
fn play_out(table: &Table, seat: Seat, option: &Ranked, seed: u64, world: u64) -> f32 {
    let mut table = table.clone();
    let mut dice = Dice::new(seed).fork(world);
    let cards = table.analysis.cards.draw(seat, table.game.hand(seat).card, &mut dice);
    table.imagine(&cards);
    (0..option.loans).for_each(|_| table.play(seat, Move::TakeLoan));
    table.play(seat, option.action);
    // The same people, with other luck.
    table.luck = dice.roll();
    table.finish(|table, seat| Seated::AnyMember.step(table, seat, seed))[seat].margin
}

/// What was found at one decision.
#[derive(Default)]
struct Case {
    /// The dollars claimed and those found, for a move that the ranking puts far behind the best.
    large: Option<[f32; 2]>,
    /// The dollars found, if the player's own move would have drawn the question before a blunder.
    questioned: Option<f32>,
}

fn study(table: &Table, seat: Seat, played: Option<Move>, seed: u64, worlds: u64) -> Case {
    let view = table.game.view(seat);
    // Of the club player's move and the options that a hint would name, the first that trails by so much.
    let trailing = |advice: &Advice, by: f32| {
        let mut others = advice.played.iter().chain(&advice.options);
        others.find(|other| advice.options[0].margin - other.margin >= by).copied()
    };
    let glance = advise_with(view, &table.history, played, Effort::SCREENING);
    if trailing(&glance, SUSPECTED).is_none() && !glance.suspects(SUSPECTED) {
        return Case::default();
    }
    let advice = advise(view, &table.history, played);
    let best = &advice.options[0];
    let found = |other: &Ranked| {
        let gain = |world| play_out(table, seat, best, seed, world) - play_out(table, seat, other, seed, world);
        mean((0..worlds).map(gain)) as f32
    };
    let blunder = advice.played.filter(|played| compare(view, &table.history, best, played).is_blunder);
    let large = trailing(&advice, LARGE).map(|other| (other, found(&other)));
    let known = |played: &Ranked| large.filter(|it| it.0 == *played).map(|it| it.1);
    Case {
        large: large.map(|(other, found)| [best.margin - other.margin, found]),
        questioned: blunder.map(|played| known(&played).unwrap_or_else(|| found(&played))),
    }
}

fn cases(seed: u64, setting: Setting, worlds: u64) -> Vec<Case> {
    let (size, options) = setting.table();
    let mut dice = Dice::new(seed);
    let mut cases = Vec::new();
    Table::new(Model::shipped(), size, options, seed).finish(|table, seat| {
        let before = (dice.below(EVERY) == 0 && !table.game.board().turn_is_spent()).then(|| table.clone());
        Seated::AnyMember.step(table, seat, seed);
        if let Some(mut before) = before {
            let moves = &table.record.moves[before.record.moves.len()..];
            let loans = moves.iter().take_while(|it| it.action == Move::TakeLoan).count();
            (0..loans).for_each(|_| before.play(seat, Move::TakeLoan));
            cases.push(study(&before, seat, moves.get(loans).map(|it| it.action), seed, worlds));
        }
    });
    cases
}

pub fn measure(games: u64, worlds: u64) {
    let setting = |game: u64| Setting::all()[game as usize % Setting::COUNT];
    let all =
        Vec::from_iter(parallel(games, |game| cases(FIRST_SEED + game, setting(game), worlds)).into_iter().flatten());
    let large = Vec::from_iter(all.iter().filter_map(|case| case.large));
    let (found, reach) = spread(large.iter().map(|[_, found]| *found));
    println!(
        "{} differences of ${LARGE} or more in {} decisions, each played out {worlds} times",
        large.len(),
        all.len()
    );
    println!("Confirmed: {}", share(large.iter().map(|[_, found]| f32::from(*found > 0.0))));
    println!("Claimed ${:.1}, found ${found:.1} ± {reach:.1}", mean(large.iter().map(|[claimed, _]| *claimed)));
    println!(
        "Moves that draw the question before a blunder: {}",
        share(all.iter().map(|it| f32::from(it.questioned.is_some())))
    );
    let sound = |case: &Case| f32::from(case.questioned.is_some_and(|found| found < SOUND));
    println!("Those that lose under ${SOUND} when played out: {}", share(all.iter().map(sound)));
}
