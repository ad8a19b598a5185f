//! How one rival plays: like `normal`, like `easy`, or as a stranger with leanings of their own.

use super::forecast::growth;
use super::sketch;
use crate::computer::belief::Fit;
use crate::computer::normal::{Intent, Outlook, TUNED, Weights};
use crate::computer::{Dice, Memory, easy};
use crate::rules::{Board, ByColor, Card, Color, District, Event, Hand, Move, Place, Seat, SeatView, Stock};

/// How often a move matches a computer player's: if that player made it, and if a stranger did.
const SELF_AGREEMENT: f32 = 0.95;
const STRANGER_AGREEMENT: f32 = 0.6;
/// The odds against a stranger before any move is seen, and their limits, since a seat can change hands.
const FIRST_ODDS: f32 = 0.15;
const ODDS: (f32, f32) = (1e-4, 300.0);
/// Dollars of score that make a stranger about three times as likely to pick an action.
const TEMPERATURE: f32 = 2.0;
/// How far, in dollars, a stranger's leanings are expected to lie from `normal`'s, and from those fitted.
const LEANING_SPREAD: f32 = 4.0;
const LEANING_DOUBT: f32 = 1.2;
/// How far one observation moves a running gap.
const LEARNING: f32 = 0.3;

/// The sorts of action that a player can lean toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sort {
    Pass,
    Produce,
    Factory,
    Warehouse,
    Restock,
    Stay,
    Reprice,
    SetOut,
    Call,
    Fetch,
    Deliver,
    Lot,
    Pawn,
}

const SORTS: usize = Sort::Pawn as usize + 1;

impl Sort {
    fn of_voyage(to: Place) -> Sort {
        match to {
            Place::Ocean => Sort::SetOut,
            Place::Harbor(_) => Sort::Call,
            Place::Bank => Sort::Fetch,
            Place::Island => Sort::Deliver,
        }
    }

    fn of_move(action: &Move) -> Sort {
        match *action {
            Move::Produce { .. } => Sort::Produce,
            Move::BuildFactory { .. } => Sort::Factory,
            Move::BuildWarehouse => Sort::Warehouse,
            Move::BuyFactory { .. } => Sort::Restock,
            Move::BuyHarbor { .. } => Sort::Stay,
            Move::Reprice { .. } => Sort::Reprice,
            Move::Sail { to } => Sort::of_voyage(to),
            Move::BidCash { .. } => Sort::Lot,
            Move::BidContainers { .. } => Sort::Pawn,
            _ => Sort::Pass,
        }
    }

    fn of_event(event: Event) -> Sort {
        match event {
            Event::Produced { .. } => Sort::Produce,
            Event::BuiltFactory { .. } => Sort::Factory,
            Event::BuiltWarehouse { .. } => Sort::Warehouse,
            Event::BoughtFromFactory { .. } => Sort::Restock,
            Event::BoughtFromHarbor { .. } => Sort::Stay,
            Event::Repriced { .. } => Sort::Reprice,
            Event::Sailed { to, .. } => Sort::of_voyage(to),
            Event::BidCash { .. } => Sort::Lot,
            Event::BidContainers { .. } => Sort::Pawn,
            _ => Sort::Pass,
        }
    }
}

/// The policy that plays a rival in one playout.
#[derive(Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "a playout stays off the heap")]
pub enum Persona {
    Normal,
    Easy,
    Stranger(Weights),
}

/// Running averages of how far a rival's figures lie above `normal`'s.
#[derive(Clone, Copy, Default)]
struct Gaps {
    /// By district: dollars asked for a container, and containers bought at once.
    price: [f32; 2],
    basket: [f32; 2],
    /// Dollars bid for each of the Bank's containers, and containers for each of its dollars.
    lot_bid: f32,
    pawn_bid: f32,
}

#[derive(Clone)]
pub struct Habits {
    /// Their sealed bids against `normal`'s.
    pub fit: Fit,
    normal_odds: f32,
    easy_odds: f32,
    gaps: Gaps,
    /// Each choice of action, with the score of every sort that was open.
    choices: Vec<(Sort, [Option<f32>; SORTS])>,
    leanings: [f32; SORTS],
}

fn weigh(odds: &mut f32, agrees: bool) {
    let ratio =
        if agrees { SELF_AGREEMENT / STRANGER_AGREEMENT } else { (1.0 - SELF_AGREEMENT) / (1.0 - STRANGER_AGREEMENT) };
    *odds = (*odds * ratio).clamp(ODDS.0, ODDS.1);
}

fn learn(gap: &mut f32, seen: f32) {
    *gap += LEARNING * (seen - *gap);
}

impl Habits {
    pub fn new() -> Habits {
        Habits {
            fit: Fit::new(1.0),
            normal_odds: FIRST_ODDS,
            easy_odds: FIRST_ODDS,
            gaps: Gaps::default(),
            choices: Vec::new(),
            leanings: [0.0; SORTS],
        }
    }

    /// Compares an event with what the computer players would have done. `board` and `memory` are as just before it.
    pub fn observe(&mut self, seat: Seat, board: &Board, memory: &Memory, event: Event) {
        let known = &memory.players[seat];
        let hands = || ByColor::from_fn(|card| Hand { cash: known.cash, card: Card(card), ..Hand::default() });
        if let Event::BidsRevealed { runoff: false, bidders, bids } = event
            && bidders.contains(seat)
        {
            let aim = |hand: Hand| Outlook::new(&TUNED, SeatView { board, seat, hand: &hand }, memory).aim().0;
            self.fit.add(bids[seat] as f32, known.is_capped(bids[seat]), &ByColor(hands().0.map(aim)));
        }
        let passed = event == Event::TurnEnded { seat } && board.turn.actions > 0;
        let acted = sketch::took_action(board, event) || passed;
        if board.turn.seat != seat || !(acted || matches!(event, Event::BoughtFromHarbor { .. })) {
            return;
        }
        let hands = hands();
        let views = Color::ALL.map(|card| SeatView { board, seat, hand: &hands[card] });
        let likeliest = (0..5).max_by(|&a, &b| known.belief.chances.0[a].total_cmp(&known.belief.chances.0[b]));
        let view = views[likeliest.unwrap_or(0)];
        let stranger = TUNED.impartial();
        let outlook = Outlook::new(&stranger, view, memory);
        self.note_gaps(&outlook, event);
        if !acted {
            return;
        }
        let sort = Sort::of_event(event);
        let usual = views.map(|view| Outlook::new(&TUNED, view, memory).action());
        weigh(&mut self.normal_odds, usual.iter().any(|action| Sort::of_move(action) == sort && agrees(action, event)));
        let plain = (0..6).map(|seed| easy::choose(view, Dice::new(seed)));
        weigh(&mut self.easy_odds, plain.into_iter().any(|action| Sort::of_move(&action) == sort));
        let mut scores = [None; SORTS];
        scores[Sort::Pass as usize] = Some(0.0);
        outlook.intents(|intent, score| {
            let best = &mut scores[Sort::of_move(&outlook.realize(intent, 0.0)) as usize];
            *best = Some(best.map_or(score, |best: f32| best.max(score)));
        });
        scores[sort as usize].get_or_insert(0.0);
        self.choices.push((sort, scores));
    }

    fn note_gaps(&mut self, outlook: &Outlook, event: Event) {
        let (gaps, bank) = (&mut self.gaps, &outlook.board.bank);
        let mut priced = |district: District, prices: Stock| {
            let gap = prices.cost() - outlook.price(district, prices.pile(), 0.0).cost();
            learn(&mut gaps.price[district as usize], gap as f32 / f32::from(prices.len().max(1)));
        };
        let mut bought = |district: District, from, take: Stock, wants| {
            let usual = outlook.shop(from, district, &wants).take.len();
            gaps.basket[district as usize] += LEARNING * (f32::from(take.len()) - f32::from(usual));
            gaps.basket[district as usize] *= 1.0 - LEARNING / 2.0;
        };
        match event {
            Event::Produced { prices, .. } => priced(District::Factory, prices),
            Event::BoughtFromFactory { from, take, prices, .. } => {
                priced(District::Harbor, prices);
                bought(District::Factory, from, take, outlook.harbor_wants(&outlook.demand(District::Harbor)));
            }
            Event::BoughtFromHarbor { from, take, .. } => bought(District::Harbor, from, take, outlook.ship_wants()),
            Event::BidCash { .. } | Event::BidContainers { .. } => outlook.intents(|intent, _| match (intent, event) {
                (Intent::BidCash { lot, amount: usual }, Event::BidCash { amount, .. }) => {
                    learn(&mut gaps.lot_bid, (amount - usual) as f32 / f32::from(bank.containers[lot.index()].len()));
                }
                (Intent::BidContainers { lot, count }, Event::BidContainers { offer, .. }) => {
                    let gap = f32::from(offer.len()) - f32::from(count);
                    learn(&mut gaps.pawn_bid, gap / bank.cash[lot.index()].max(1) as f32);
                }
                _ => {}
            }),
            _ => {}
        }
    }

    /// Finds the leanings that best explain the choices seen, by a softmax fit that is drawn toward none.
    pub fn conclude(&mut self) {
        let pull = (TEMPERATURE / LEANING_SPREAD) * (TEMPERATURE / LEANING_SPREAD);
        let recent = &self.choices[self.choices.len().saturating_sub(40)..];
        for _ in 0..12 {
            let mut slope = self.leanings.map(|leaning| -pull * leaning / TEMPERATURE);
            let mut curve = [pull + 0.5; SORTS];
            for (chosen, scores) in recent {
                let scores: [f32; SORTS] =
                    std::array::from_fn(|at| scores[at].map_or(-1e6, |it| it + self.leanings[at]));
                let best = scores.into_iter().fold(f32::MIN, f32::max);
                let odds = scores.map(|score| growth((score - best) / TEMPERATURE));
                let sum: f32 = odds.iter().sum();
                for at in 0..SORTS {
                    let chance = odds[at] / sum;
                    slope[at] += f32::from(at == *chosen as usize) - chance;
                    curve[at] += 2.0 * chance * (1.0 - chance);
                }
            }
            (0..SORTS).for_each(|at| self.leanings[at] += TEMPERATURE * (slope[at] / curve[at]).clamp(-1.0, 1.0));
        }
    }

    /// The chance that neither computer player explains them.
    pub fn strangeness(&self) -> f32 {
        1.0 / (1.0 + self.normal_odds + self.easy_odds)
    }

    pub fn draw(&self, dice: &mut Dice) -> Persona {
        let mark = dice.share() / self.strangeness();
        if mark < self.normal_odds {
            return Persona::Normal;
        }
        if mark < self.normal_odds + self.easy_odds {
            return Persona::Easy;
        }
        let (mut weights, gaps) = (TUNED.impartial(), self.gaps);
        let mut lean = |sort: Sort| {
            self.leanings[sort as usize] - self.leanings[Sort::Pass as usize] + LEANING_DOUBT * dice.bell()
        };
        weights.stay += lean(Sort::Stay);
        weights.reprice += lean(Sort::Reprice);
        let set_out = lean(Sort::SetOut);
        for (dial, by) in [
            (&mut weights.produce, lean(Sort::Produce)),
            (&mut weights.factory, lean(Sort::Factory)),
            (&mut weights.warehouse, lean(Sort::Warehouse)),
            (&mut weights.restock, lean(Sort::Restock)),
            (&mut weights.set_out, set_out),
            (&mut weights.set_out_late, set_out),
            (&mut weights.call, lean(Sort::Call)),
            (&mut weights.fetch, lean(Sort::Fetch)),
            (&mut weights.deliver, lean(Sort::Deliver)),
            (&mut weights.lot, lean(Sort::Lot)),
            (&mut weights.pawn, lean(Sort::Pawn)),
            (&mut weights.factory_price.level, gaps.price[0] + 0.3 * dice.bell()),
            (&mut weights.harbor_price.level, gaps.price[1] + 0.3 * dice.bell()),
            (&mut weights.resale, gaps.basket[0] + 0.3 * dice.bell()),
            (&mut weights.freight, gaps.basket[1] + 0.3 * dice.bell()),
            (&mut weights.lot_bid, gaps.lot_bid),
            (&mut weights.pawn_bid, gaps.pawn_bid),
        ] {
            dial.0[0] += by;
        }
        Persona::Stranger(weights)
    }
}

/// Whether a move of the event's sort also has its details.
fn agrees(action: &Move, event: Event) -> bool {
    match (*action, event) {
        (Move::Produce { prices, .. }, Event::Produced { prices: seen, .. }) => prices.cost() == seen.cost(),
        (Move::BuyFactory { from, prices, .. }, Event::BoughtFromFactory { from: seller, prices: seen, .. }) => {
            from == seller && prices.cost() == seen.cost()
        }
        (Move::Sail { to }, Event::Sailed { to: seen, .. }) => to == seen,
        (Move::BidCash { amount, .. }, Event::BidCash { amount: seen, .. }) => amount == seen,
        (Move::BidContainers { offer, .. }, Event::BidContainers { offer: seen, .. }) => offer.pile() == seen,
        _ => true,
    }
}
