//! The moves worth searching: first what to do, then how exactly.

use crate::computer::Dice;
use crate::computer::normal::{Intent, Outlook, funded};
use crate::rules::{Color, District, Kind, LOAN, Lot, Money, Move, Phase, Place, Prize, Refusal};

const MOST_ACTIONS: usize = 12;
/// The chance of winning by which the playouts must favor a move over `normal`'s own.
const DOUBT: f32 = 0.01;
/// The same, for each dollar by which `normal` scores it lower.
const DOUBT_PER_DOLLAR: f32 = 0.0025;
/// The urgency to produce, in dollars, from which it leaves its actions to `normal`.
const PRESSING: f32 = 6.0;
/// Bids are tried at this many steps, up to a little over the cargo's worth.
const BID_STEPS: Money = 7;
const PRICE_SHIFTS: [f32; 6] = [-2.0, -1.0, -0.4, 0.4, 1.0, 2.0];
/// Dollars added to what each container is thought to be worth, which gives smaller and larger purchases.
const KEENNESS: [f32; 5] = [-2.0, -1.0, 1.0, 2.5, 5.0];

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    /// It may cost more than is in hand.
    pub action: Move,
    pub doubt: f32,
}

/// Distinct moves that are legal, or would be with loans.
struct List<'a>(&'a Outlook<'a>, Vec<Candidate>);

impl<'a> List<'a> {
    fn new(outlook: &'a Outlook<'a>, action: Move) -> List<'a> {
        List(outlook, vec![Candidate { action, doubt: 0.0 }])
    }

    fn add(&mut self, action: Move) {
        self.add_behind(action, 0.0);
    }

    fn add_behind(&mut self, action: Move, dollars: f32) {
        let view = self.0.view;
        let possible = match view.check(&action) {
            Err(Refusal::CannotAfford { .. } | Refusal::ExtraTooHigh { .. }) => view.cost(&action) <= self.0.budget(),
            verdict => verdict.is_ok(),
        };
        if possible && self.1.iter().all(|known| known.action != action) {
            self.1.push(Candidate { action, doubt: DOUBT + DOUBT_PER_DOLLAR * dollars.max(0.0) });
        }
    }
}

/// One move of each sort that is open, `normal`'s first.
pub fn broad(outlook: &Outlook, mut dice: Dice) -> Vec<Candidate> {
    let (view, board) = (outlook.view, outlook.board);
    let usual = outlook.plan(&mut dice);
    let mut list = List::new(outlook, usual);
    match board.phase {
        Phase::Turn if board.turn.docked && matches!(usual.kind(), Kind::BuyHarbor | Kind::Load) => {}
        Phase::Turn => actions(&mut list),
        Phase::Bidding { .. } => {
            let worth = outlook.memory.players[view.seat].cargo_worth[view.hand.card.0];
            let most = ((1.2 * worth) as Money + 2).min(outlook.budget()) - board.bids[view.seat];
            // The steps start at a random point, so that no amount is ever a safe guess.
            let start = dice.share();
            let amounts = (0..BID_STEPS).map(|step| ((step as f32 + start) * (most + 1) as f32) as Money / BID_STEPS);
            amounts.for_each(|amount| list.add(Move::Bid { amount }));
        }
        Phase::Verdict { top, .. } => {
            top.iter().for_each(|winner| list.add(Move::Accept { winner }));
            list.add(Move::BuyOut);
        }
        Phase::Seize { .. } => view.offers(Kind::Seize).into_iter().for_each(|action| list.add(action)),
        Phase::Deposit { .. } | Phase::Restock { .. } | Phase::Over => {}
    }
    list.1
}

fn actions(list: &mut List) {
    let (outlook, turn) = (list.0, list.0.board.turn);
    let mut scored = vec![(Intent::Pass, 0.0)];
    if turn.actions > 0 {
        outlook.intents(|intent, score| scored.push((intent, score)));
    }
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    // While `normal` would force the pace, nothing else is tried: a playout always expects somebody else to.
    if outlook.stall() >= PRESSING && turn.actions > 0 {
        return;
    }
    for &(intent, score) in scored.iter().take(MOST_ACTIONS) {
        list.add_behind(outlook.realize(intent, 0.0), scored[0].1 - score);
    }
    if outlook.view.hand.cash >= LOAN && (turn.actions == 0 || outlook.me.ship == Place::Ocean) {
        list.add(Move::RepayLoan);
    }
    // What `normal` sees no gain in at all, a keener buyer might.
    let eager = KEENNESS[3];
    let ship = outlook.ship_wants().keener(eager);
    if turn.docked {
        outlook.take_aboard(&ship).into_iter().for_each(|action| list.add(action));
    }
    let harbor = outlook.harbor_wants(&outlook.demand(District::Harbor)).keener(eager);
    for from in outlook.rivals.iter().filter(|_| turn.actions > 0) {
        let buying = |&(intent, _): &(Intent, f32)| matches!(intent, Intent::BuyFactory { from: it, .. } if it == from);
        let take = outlook.shop(from, District::Factory, &harbor).take;
        if !scored.iter().any(buying) {
            list.add_behind(outlook.realize(Intent::BuyFactory { from, take }, 0.0), scored[0].1);
        }
        if !outlook.shop(from, District::Harbor, &ship).take.is_empty() {
            list.add_behind(Move::Sail { to: Place::Harbor(from) }, scored[0].1);
        }
    }
}

/// The chosen move, and the same with other prices, amounts or containers.
pub fn refine(outlook: &Outlook, chosen: Candidate) -> Vec<Candidate> {
    let (view, bank) = (outlook.view, &outlook.board.bank);
    let mut list = List::new(outlook, chosen.action);
    let mut reprice = |intent| PRICE_SHIFTS.into_iter().for_each(|shift| list.add(outlook.realize(intent, shift)));
    match chosen.action {
        Move::Produce { make, .. } => {
            reprice(Intent::Produce(make));
            let (colors, _) = outlook.board.production(view.seat);
            let others = colors.parts().into_iter().filter(|other| other.len() == make.len());
            others.for_each(|make| list.add(outlook.realize(Intent::Produce(make), 0.0)));
        }
        Move::Reprice { district, .. } => reprice(Intent::Reprice(district)),
        Move::BuyFactory { from, take, .. } => {
            reprice(Intent::BuyFactory { from, take });
            let wants = outlook.harbor_wants(&outlook.demand(District::Harbor));
            for extra in KEENNESS {
                let take = outlook.shop(from, District::Factory, &wants.keener(extra)).take;
                list.add(outlook.realize(Intent::BuyFactory { from, take }, 0.0));
            }
        }
        Move::BuyHarbor { take } => {
            let baskets = KEENNESS.map(|extra| outlook.take_aboard(&outlook.ship_wants().keener(extra)));
            baskets.into_iter().flatten().for_each(|action| list.add(action));
            take.iter().for_each(|left| list.add(Move::BuyHarbor { take: take - [left].into_iter().collect() }));
        }
        Move::BuildFactory { .. } => Color::ALL.into_iter().for_each(|color| list.add(Move::BuildFactory { color })),
        Move::BidCash { lot, amount } => {
            let least = bank.least_bid(Prize::Containers);
            let amounts = [least, (least + amount) / 2, amount - 1, amount + 1, amount + 2, amount + 4];
            amounts.into_iter().for_each(|amount| list.add(Move::BidCash { lot, amount }));
            let as_full = |other: &Lot| bank.containers[other.index()].len() + 1 >= bank.containers[lot.index()].len();
            Lot::ALL.into_iter().filter(as_full).for_each(|lot| list.add(Move::BidCash { lot, amount }));
        }
        Move::BidContainers { lot, offer } => {
            let count = offer.pile().len();
            for count in [bank.least_bid(Prize::Cash) as u8, count - 1, count + 1, count + 2] {
                list.add(outlook.realize(Intent::BidContainers { lot, count }, 0.0));
            }
        }
        Move::Bid { amount } => [-2, -1, 1, 2].into_iter().for_each(|by| list.add(Move::Bid { amount: amount + by })),
        _ => {}
    }
    debug_assert!(list.1.iter().all(|it| view.check(&funded(view, it.action)).is_ok()));
    list.1
}
