//! Scripted strategies, with no look-ahead: the kind that a person writes to beat a computer. `exploit` tunes them.

use container_computer::appraisal::face;
use container_computer::evaluation::Evaluation;
use container_computer::funds::Funds;
use container_computer::{Dice, goods, habits};
use container_rules::*;

macro_rules! script {
    ($($(#[$doc:meta])* $name:ident: $low:literal to $high:literal,)*) => {
        /// A count or a price is rounded, and a switch is on above 0.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Script { $($(#[$doc])* pub $name: f32),* }

        impl Script {
            pub const DIALS: usize = [$($low as f32),*].len();

            /// Each dial goes from 0 to 1 over its range.
            pub fn from_dials(dials: [f32; Script::DIALS]) -> Script {
                let [$($name),*] = dials;
                Script { $($name: $low + ($high - $low) * $name.clamp(0.0, 1.0)),* }
            }

            pub fn dials(&self) -> [f32; Script::DIALS] {
                [$((self.$name - $low) / ($high - $low)),*]
            }
        }
    };
}

script! {
    factories: 0.6 to 4.4,
    warehouses: 0.6 to 5.4,
    /// It builds while more rounds than this are likely to be left.
    build_until: 2.0 to 14.0,
    /// How a new factory's color is chosen: by its own card, and by how few rivals make it.
    factory_by_value: -1.0 to 1.0,
    factory_rarity: -1.0 to 1.0,
    /// The loans that it will hold for a building, a purchase and a sealed bid.
    build_loans: -0.4 to 2.4,
    trade_loans: -0.4 to 2.4,
    bid_loans: -0.4 to 2.4,
    factory_price: 0.8 to 4.4,
    harbor_price: 1.8 to 6.4,
    /// How far its prices follow the rivals' liking for a color, and fall when goods are unsold.
    price_by_value: -0.3 to 0.5,
    price_cut: -1.0 to 2.0,
    pays_at_factory: 0.6 to 4.4,
    pays_at_harbor: 1.6 to 7.0,
    /// How much more it pays for each dollar that a container is worth to itself, and to the rivals.
    pays_for_own: -0.3 to 1.0,
    pays_for_rivals: -0.3 to 1.0,
    /// How much less it pays for a color that it has aboard, and to the leader.
    shuns_twins: -1.0 to 6.0,
    shuns_leader: -0.5 to 2.0,
    cargo: 0.6 to 5.4,
    /// With fewer rounds left it delivers whatever it has.
    hurry: 0.0 to 5.0,
    /// The appeal of each action; it takes the greatest above 0.
    build: 0.0 to 10.0,
    produce: -4.0 to 6.0,
    produce_each: 0.0 to 3.0,
    shop: -4.0 to 6.0,
    shop_each: 0.0 to 3.0,
    call: -4.0 to 6.0,
    call_each: 0.0 to 3.0,
    leave: 0.1 to 8.0,
    deliver: 0.1 to 10.0,
    reprice: -4.0 to 3.0,
    bank_goods: -6.0 to 6.0,
    bank_cash: -6.0 to 6.0,
    /// The most that it pays the Bank for a container, the least that it takes for one, and how far toward those it
    /// bids at once.
    bank_pays: 0.5 to 6.0,
    bank_takes: 0.5 to 4.0,
    bank_jump: -0.3 to 1.2,
    /// A sealed bid is a sum of shares of the cargo's worth, measured three ways, and of dollars for each container.
    bid_face: -0.3 to 0.7,
    bid_open: -0.3 to 0.9,
    bid_now: -0.3 to 0.7,
    bid_each: -1.5 to 3.0,
    bid_late: -0.5 to 1.0,
    bid_to_leader: -0.8 to 0.3,
    /// Above 0, it bids no more than this much over what it expects of the other bidders.
    snipe: -6.0 to 6.0,
    bid_noise: -1.0 to 2.5,
    runoff: 0.0 to 3.5,
    /// It keeps a cargo that is worth this many times the bid.
    keep: 1.0 to 5.0,
    /// The lead with which it ends the game.
    end_lead: -30.0 to 15.0,
    /// It sells at home with this many containers in its factory district.
    sell_at: 0.0 to 7.0,
}

impl Script {
    /// Builds three factories at once and no warehouse, sells at $2, ships one container of each color, and ends the
    /// game when level or ahead.
    pub const INDUSTRIALIST: Script = Script {
        factories: 3.0,
        warehouses: 1.0,
        build_until: 5.0,
        factory_by_value: 0.0,
        factory_rarity: 0.5,
        build_loans: 0.0,
        trade_loans: 1.0,
        bid_loans: 1.0,
        factory_price: 2.0,
        harbor_price: 4.0,
        price_by_value: 0.0,
        price_cut: 0.0,
        pays_at_factory: 2.0,
        pays_at_harbor: 5.0,
        pays_for_own: 0.0,
        pays_for_rivals: 0.0,
        shuns_twins: 6.0,
        shuns_leader: 0.0,
        cargo: 4.0,
        hurry: 2.5,
        build: 10.0,
        produce: -1.0,
        produce_each: 2.0,
        shop: 0.0,
        shop_each: 1.0,
        call: 1.5,
        call_each: 1.0,
        leave: 2.5,
        deliver: 6.0,
        reprice: -4.0,
        bank_goods: -6.0,
        bank_cash: -6.0,
        bank_pays: 2.5,
        bank_takes: 2.0,
        bank_jump: 0.5,
        bid_face: 0.0,
        bid_open: 0.6,
        bid_now: 0.0,
        bid_each: 0.0,
        bid_late: 0.0,
        bid_to_leader: 0.0,
        snipe: -6.0,
        bid_noise: 0.0,
        runoff: 1.0,
        keep: 3.0,
        end_lead: 0.0,
        sell_at: 3.0,
    };

    /// Every dial is moved by about `spread` of its range.
    pub fn varied(&self, spread: f32, dice: &mut Dice) -> Script {
        Script::from_dials(self.dials().map(|dial| dial + spread * dice.sample_normal()))
    }

    /// A sound enough script with any number of buildings.
    pub fn any_size(dice: &mut Dice) -> Script {
        let factories = 1.0 + 3.0 * dice.sample_uniform();
        let warehouses = 1.0 + 3.5 * dice.sample_uniform();
        let trader = Script { shop: 1.0, shuns_twins: 3.0, bank_goods: -1.0, bank_cash: -1.0, ..Script::INDUSTRIALIST };
        Script { factories, warehouses, ..trader.varied(0.15, dice) }
    }

    /// The move that it means to make, which may need loans first.
    pub fn plan(&self, evaluation: &Evaluation, view: SeatView, funds: Funds, dice: Dice) -> Move {
        let mut player = Scripted { script: self, evaluation, view, funds, dice };
        match view.board.phase {
            Phase::Turn | Phase::Over => player.turn(),
            Phase::Bidding { runoff, .. } => Move::Bid { amount: player.bid(runoff) },
            Phase::Verdict { top, amount } => player.verdict(top, amount),
            Phase::Seize(_) => goods::any_seizure(view.board),
            Phase::Deposit { seat } => goods::any_deposit(view.board, seat),
            Phase::Restock { .. } => Move::Restock { prices: view.player().away },
        }
    }
}

struct Scripted<'a> {
    script: &'a Script,
    evaluation: &'a Evaluation<'a>,
    view: SeatView<'a>,
    funds: Funds,
    dice: Dice,
}

impl Scripted<'_> {
    fn budget(&self, loans: f32) -> Money {
        let more = (loans.round() as Money - Money::from(self.funds.loans)).max(0);
        self.funds.budget().min(self.funds.cash + LOAN * more)
    }

    fn leads(&self, seat: Seat) -> f32 {
        f32::from(self.evaluation.standings[seat].lead > 0.0)
    }

    fn bid(&mut self, runoff: bool) -> Money {
        let script = self.script;
        let board = self.view.board;
        let seat = self.view.seat;
        let own = &self.evaluation.standings[seat];
        let cargo = board.active().cargo;
        let mut wish = script.bid_face * face(cargo)[self.view.hand.card.0 as usize]
            + script.bid_open * own.worth
            + script.bid_now * own.worth_now
            + script.bid_each * f32::from(cargo.len());
        wish *= 1.0 + script.bid_late * self.evaluation.lateness() + script.bid_to_leader * self.leads(board.turn.seat);
        if script.snipe > 0.0 {
            let expected = |rival: Seat| {
                let standing = &self.evaluation.standings[rival];
                (habits::bid_share(&self.evaluation.known.habits[rival]) * standing.worth).min(standing.means as f32)
            };
            let others = board.rivals(seat).without(board.turn.seat).iter();
            wish = wish.min(others.map(expected).fold(0.0, f32::max) + script.snipe);
        }
        let wish = if runoff { script.runoff } else { wish } + script.bid_noise.max(0.0) * self.dice.sample_normal();
        (wish.round() as Money).min(self.budget(script.bid_loans) - board.bids[seat]).max(0)
    }

    fn verdict(&self, top: Seats, amount: Money) -> Move {
        let standings = &self.evaluation.standings;
        let last = self.view.board.end_triggered();
        let worth = if last { standings[self.view.seat].worth_now } else { standings[self.view.seat].worth };
        let keeps = worth > self.script.keep * amount as f32 && amount <= self.budget(self.script.bid_loans);
        let poorest = top.iter().min_by(|&a, &b| standings[a].total.total_cmp(&standings[b].total));
        poorest.filter(|_| !keeps).map_or(Move::BuyOut, |winner| Move::Accept { winner })
    }

    fn priced(&self, district: District, new: Pile, cut: bool) -> Stock {
        let script = self.script;
        let old = self.view.player().stock[district].pile();
        let usual = if district == District::Factory { script.factory_price } else { script.harbor_price };
        Stock::priced(old + new, |color| {
            let unsold = script.price_cut.max(0.0) * f32::from(old.has(color)) + f32::from(cut);
            let price = usual + 4.0 * script.price_by_value * self.evaluation.marginal_values(self.view.seat, color)[2]
                - unsold;
            (price.round() as Price).clamp(*district.prices().start(), *district.prices().end())
        })
    }

    fn basket(&self, from: Seat, district: District) -> Stock {
        let script = self.script;
        let me = self.view.player();
        let (room, held, most) = match district {
            District::Factory => (me.room(District::Harbor), me.stock.harbor.pile(), script.pays_at_factory),
            District::Harbor => (me.ship_room(), me.cargo, script.pays_at_harbor),
        };
        let scale = if district == District::Factory { 0.25 } else { 1.0 };
        let mut on_sale = self.view.board.players[from].stock[district];
        let mut take = Stock::EMPTY;
        while take.len() < room {
            let gain = |next: Container| {
                let [own, _, rivals] = self.evaluation.marginal_values(self.view.seat, next.color);
                let twin = script.shuns_twins.max(0.0) * f32::from((held + take.pile()).has(next.color));
                let liking = 4.0 * (script.pays_for_own * own + script.pays_for_rivals * rivals) - twin;
                most + 0.5 + scale * liking - script.shuns_leader * self.leads(from) - f32::from(next.price)
            };
            let affordable =
                |next: &Container| take.cost() + Money::from(next.price) <= self.budget(script.trade_loans);
            let best =
                goods::cheapest_of_each(&on_sale).filter(affordable).max_by(|&a, &b| gain(a).total_cmp(&gain(b)));
            let Some(next) = best.filter(|&next| gain(next) > 0.0) else { break };
            take.push(next);
            on_sale = on_sale - Stock::one(next);
        }
        take
    }

    fn turn(&self) -> Move {
        let script = self.script;
        let board = self.view.board;
        let me = self.view.player();
        let here = if let Place::Harbor(owner) = me.ship { self.basket(owner, District::Harbor) } else { Stock::EMPTY };
        let load = goods::some_of(me.holding, me.ship_room());
        if board.turn.docked && !here.is_empty() {
            return Move::BuyHarbor { take: here };
        } else if board.turn.docked && me.ship == Place::Bank && !load.is_empty() {
            return Move::Load { take: load };
        } else if board.turn.actions == 0 {
            return Move::EndTurn;
        }
        if f32::from(me.stock.factory.len()) >= script.sell_at
            && let Some(sale) = self.view.offers(Kind::SellDomestic).pop()
        {
            return sale;
        }
        let mut best = (0.0, Move::EndTurn);
        let mut weigh = |appeal: f32, action: Move| {
            if appeal > best.0 {
                best = (appeal, action);
            }
        };
        self.building().into_iter().for_each(|action| weigh(script.build, action));
        if let Some(make) = goods::producible(board).filter(|_| self.funds.can_produce()) {
            let action = Move::Produce { make, prices: self.priced(District::Factory, make, false) };
            if !board.would_end(make) {
                weigh(script.produce + script.produce_each * f32::from(make.len()), action);
            } else if self.evaluation.standings[self.view.seat].lead_now >= script.end_lead {
                weigh(20.0, action);
            }
        }
        for from in board.rivals(self.view.seat).iter().filter(|_| !board.end_triggered()) {
            let take = self.basket(from, District::Factory);
            if !take.is_empty() {
                let prices = self.priced(District::Harbor, take.pile(), false);
                let appeal = script.shop + script.shop_each * f32::from(take.len()) - 0.1 * habits::mean_price(&take);
                weigh(appeal, Move::BuyFactory { from, take, prices });
            }
        }
        for district in District::BOTH.into_iter().filter(|&district| me.room(district) == 0) {
            let prices = self.priced(district, Pile::EMPTY, true);
            if prices.cost() < me.stock[district].cost() && board.turn.actions == ACTIONS_PER_TURN {
                weigh(script.reprice, Move::Reprice { district, prices });
            }
        }
        self.voyages(here, &mut weigh);
        self.bank(&mut weigh);
        best.1
    }

    fn building(&self) -> Option<Move> {
        let script = self.script;
        let evaluation = self.evaluation;
        let me = self.view.player();
        let affords = |cost: Option<Money>| {
            evaluation.rounds_left > script.build_until
                && cost.is_some_and(|cost| cost < self.budget(script.build_loans))
        };
        let [factories, warehouses] =
            [script.factories - f32::from(me.factories.len()), script.warehouses - f32::from(me.warehouses)];
        let warehouse =
            warehouses > 0.5 && affords(me.warehouse_cost()) && evaluation.board.warehouses_left() != Some(0);
        if factories > 0.5 && affords(me.factory_cost()) && (!warehouse || factories >= warehouses) {
            let appeal = |color| {
                script.factory_by_value * evaluation.marginal_values(self.view.seat, color)[0]
                    - script.factory_rarity * f32::from(evaluation.factories.count(color))
            };
            let open = |&color: &Color| !me.factories.has(color) && evaluation.board.factories_left(color) != Some(0);
            let best = evaluation.board.supply.colors().filter(open).max_by(|&a, &b| appeal(a).total_cmp(&appeal(b)));
            return best.map(|color| Move::BuildFactory { color });
        }
        warehouse.then_some(Move::BuildWarehouse)
    }

    fn voyages(&self, here: Stock, weigh: &mut impl FnMut(f32, Move)) {
        let script = self.script;
        let board = self.view.board;
        let me = self.view.player();
        let call = |count: u8| if count == 0 { 0.0 } else { script.call + script.call_each * f32::from(count) };
        if me.ship != Place::Ocean {
            weigh(call(here.len()), Move::BuyHarbor { take: here });
            let last_chance = board.end_triggered() && !me.cargo.is_empty();
            return weigh(if last_chance { 15.0 } else { script.leave }, Move::Sail { to: Place::Ocean });
        }
        let ready = f32::from(me.cargo.len()) + 0.5 >= script.cargo || self.evaluation.rounds_left <= script.hurry;
        if ready && !me.cargo.is_empty() {
            // A delivery ends the turn, so any other action comes first.
            let appeal = if board.turn.actions == 1 { script.deliver } else { 0.05 };
            return weigh(appeal, Move::Sail { to: Place::Island });
        }
        weigh(
            1.0 * f32::from(!me.holding.is_empty()) + call(me.holding.len().min(me.ship_room())),
            Move::Sail { to: Place::Bank },
        );
        for owner in board.rivals(self.view.seat).iter() {
            weigh(call(self.basket(owner, District::Harbor).len()), Move::Sail { to: Place::Harbor(owner) });
        }
    }

    fn bank(&self, weigh: &mut impl FnMut(f32, Move)) {
        let script = self.script;
        let bank = &self.view.board.bank;
        let view = self.view;
        let jump =
            |least: Money, most: Money| least + ((most - least) as f32 * script.bank_jump.clamp(0.0, 1.0)) as Money;
        for lot in Lot::ALL.into_iter().filter(|_| goods::may_call_bank(view.board)) {
            let count = f32::from(bank.containers[lot.index()].len());
            let least = bank.least_bid(Prize::Containers);
            let most = (script.bank_pays * count) as Money;
            let most = most.min(self.budget(script.trade_loans));
            if least <= most && view.check_lot(Prize::Containers, lot).is_ok() {
                let amount = jump(least, most);
                weigh(script.bank_goods + (4.0 * count - amount as f32) / 2.0, Move::BidCash { lot, amount });
            }
            let prize = bank.cash[lot.index()] as f32;
            let stock = view.player().stock.factory;
            let least = bank.least_bid(Prize::Cash);
            let most = ((prize / script.bank_takes) as Money).min(stock.len().into());
            if least <= most && view.check_lot(Prize::Cash, lot).is_ok() {
                let count = jump(least, most);
                let offer = Districts { factory: stock.iter().take(count as usize).collect(), harbor: Stock::EMPTY };
                weigh(script.bank_cash + (prize - count as f32) / 2.0, Move::BidContainers { lot, offer });
            }
        }
    }
}
