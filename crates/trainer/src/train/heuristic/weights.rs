//! What each weight means. A weight's comment reads on from the one above it.

use super::market::Demand;

/// Where a seat stands, each figure near 0 in the middle of an ordinary game: a constant 1, the rounds left, the
/// nearness of the end, its cash less its debt, its lead, the table's size, how high the rivals bid, and their cash.
pub type Situation = [f32; 8];

/// A weight that moves with the [`Situation`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LinearWeight(pub [f32; 8]);

impl LinearWeight {
    #[inline]
    pub fn at(&self, situation: &Situation) -> f32 {
        // Summed in halves, which the compiler can do four at a time.
        let half: [f32; 4] = std::array::from_fn(|at| self.0[at] * situation[at] + self.0[at + 4] * situation[at + 4]);
        (half[0] + half[2]) + (half[1] + half[3])
    }
}

/// A weight for each figure of a [`Demand`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ByDemand(pub [f32; 5]);

impl ByDemand {
    #[inline]
    pub fn of(&self, demand: &Demand) -> f32 {
        let [sales, appetite, tolerance, competition, room] = self.0;
        sales * demand.sales
            + appetite * demand.appetite
            + tolerance * demand.tolerance
            + competition * demand.competition
            + room * demand.room
    }
}

/// How a price is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PriceWeights {
    pub level: LinearWeight,
    pub demand: ByDemand,
    /// For each turn without a sale.
    pub unsold: f32,
    /// For each container in the district.
    pub stock: f32,
    /// For each dollar of the cheapest rival's price for the color.
    pub rival_price: f32,
    /// If no rival sells the color.
    pub scarce: f32,
    /// For each dollar that the rivals' cards, and its own, pay for the color.
    pub popular: f32,
    pub own: f32,
}

/// Shows a tuner each number, with a change in it that matters.
trait Tunable {
    fn visit(&mut self, step: f32, each: &mut impl FnMut(&mut f32, f32));
}

impl Tunable for f32 {
    fn visit(&mut self, step: f32, each: &mut impl FnMut(&mut f32, f32)) {
        each(self, step);
    }
}

impl Tunable for LinearWeight {
    fn visit(&mut self, step: f32, each: &mut impl FnMut(&mut f32, f32)) {
        let sizes = [1.0, 1.0, 1.5, 0.6, 0.6, 0.6, 0.5, 0.5];
        self.0.iter_mut().zip(sizes).for_each(|(number, size)| each(number, step * size));
    }
}

impl Tunable for ByDemand {
    fn visit(&mut self, step: f32, each: &mut impl FnMut(&mut f32, f32)) {
        let sizes = [1.0, 1.3, 0.8, 0.5, 0.7];
        self.0.iter_mut().zip(sizes).for_each(|(number, size)| each(number, step * size));
    }
}

impl Tunable for PriceWeights {
    fn visit(&mut self, step: f32, each: &mut impl FnMut(&mut f32, f32)) {
        self.level.visit(step, each);
        self.demand.visit(step, each);
        for number in [&mut self.unsold, &mut self.stock, &mut self.rival_price] {
            each(number, step * 0.4);
        }
        each(&mut self.scarce, step);
        each(&mut self.popular, step * 0.4);
        each(&mut self.own, step * 0.2);
    }
}

/// Declares each weight with the step that the tuner tries it by.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $kind:ty = $step:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Weights {
            $($(#[$doc])* pub $name: $kind,)*
        }

        impl Weights {
            /// Shows `each` every number, with its weight's name and its step.
            pub fn visit(&mut self, mut each: impl FnMut(&'static str, &mut f32, f32)) {
                $(self.$name.visit($step, &mut |number, step| each(stringify!($name), number, step));)*
            }
        }
    };
}

weights! {
    /// What spending a dollar costs.
    dollar: LinearWeight = 0.06,
    /// What taking a loan costs.
    loan: LinearWeight = 0.8,
    /// What the second loan costs beyond that.
    second_loan: f32 = 1.0,
    /// The cash that repaying must leave.
    repay_reserve: LinearWeight = 2.0,

    /// How much a dollar in any rival's hands hurts.
    spite: f32 = 0.04,
    /// How much more it hurts in the leading rival's.
    spite_at_leader: LinearWeight = 0.04,
    /// How much more in those of a rival who bids little for cargo.
    spite_at_miser: f32 = 0.15,
    /// The share of their credit that rivals are expected to bid.
    rival_credit: f32 = 0.1,
    /// What a rival's cash is expected to grow by before a delivery.
    rival_income: f32 = 2.0,
    /// What a container afloat adds to a standing while there is time to deliver it.
    standing_afloat: f32 = 0.7,
    /// What buildings add to a standing early in the game.
    standing_building: f32 = 0.7,

    /// The leaning to Produce.
    produce: LinearWeight = 0.7,
    /// For each container made.
    produce_each: LinearWeight = 0.3,
    /// The same, by demand.
    produce_demand: ByDemand = 0.25,
    /// For each container still unsold.
    produce_glut: f32 = 0.25,
    /// As the turn's second action.
    produce_second: f32 = 0.5,
    /// For each dollar in the Bank's richest lot.
    produce_for_bank: f32 = 0.1,
    /// How far the lead steers which colors it makes.
    produce_haste: f32 = 0.2,
    /// The leaning to trigger the end.
    end: f32 = 2.0,
    /// The same, when clearly ahead.
    end_lead: f32 = 3.0,
    /// Added to the lead that this is judged by.
    end_margin: f32 = 2.0,
    /// The same, for each container that it could still deliver.
    end_delivering: f32 = 0.7,
    /// The same, for each that would stay aboard.
    end_stranding: f32 = 0.7,

    /// The leaning to build a factory.
    factory: LinearWeight = 1.0,
    /// For each dollar that it costs.
    factory_cost: f32 = 0.12,
    /// If it would be the second.
    factory_second: f32 = 1.0,
    /// By demand.
    factory_demand: ByDemand = 0.7,
    /// For each container unsold.
    factory_glut: f32 = 0.4,
    /// For a color that few make.
    factory_rare: f32 = 0.3,
    /// For a color with a long supply.
    factory_supply: f32 = 0.15,
    /// For a color that its own card values.
    factory_own: f32 = 0.1,
    /// The leaning to build a warehouse.
    warehouse: LinearWeight = 1.0,
    /// For each dollar that it costs.
    warehouse_cost: f32 = 0.2,
    /// If it would be the second.
    warehouse_second: f32 = 1.0,
    /// By demand.
    warehouse_demand: ByDemand = 0.7,
    /// For each container unsold.
    warehouse_glut: f32 = 0.4,
    /// For each container that a rival's factory has on sale.
    warehouse_goods: f32 = 0.4,

    /// What a container is worth in its harbor district.
    resale: LinearWeight = 0.3,
    /// The same, by demand.
    resale_demand: ByDemand = 0.25,
    /// For a color that no other harbor sells.
    resale_scarce: f32 = 0.2,
    /// Less, for each of that color already there.
    resale_repeat: f32 = 0.15,
    /// With fewer rounds left than this, a sale is in doubt.
    resale_rounds: f32 = 0.6,
    /// The leaning to buy from a factory.
    restock: LinearWeight = 0.6,
    /// For each dollar gained.
    restock_gain: f32 = 0.15,
    /// For each container bought.
    restock_each: f32 = 0.3,
    /// For each container unsold.
    restock_held: f32 = 0.3,
    /// As the turn's second action.
    restock_second: f32 = 0.5,
    /// By demand.
    restock_demand: ByDemand = 0.4,
    /// For each container that the seller has.
    restock_seller_full: f32 = 0.2,
    /// For each dollar that the seller has.
    restock_seller_cash: f32 = 0.07,

    /// What it asks in the factory district.
    factory_price: PriceWeights = 0.25,
    /// What it asks in the harbor district.
    harbor_price: PriceWeights = 0.3,
    /// The leaning to Reprice.
    reprice: f32 = 0.7,
    /// For each dollar that it would cut.
    reprice_cut: f32 = 0.25,

    /// What a container is worth aboard.
    freight: LinearWeight = 0.35,
    /// For each dollar that the keenest rival would bid for it.
    freight_top_bid: f32 = 0.12,
    /// For each dollar that the mean rival would.
    freight_mean_bid: f32 = 0.12,
    /// For each dollar that its own card pays.
    freight_own: f32 = 0.06,
    /// For each dollar that keeping it would gain over selling.
    freight_keep: f32 = 0.12,
    /// Less, for each of that color already aboard.
    freight_repeat: f32 = 0.2,
    /// With fewer rounds left than this, a delivery is in doubt.
    freight_rounds: f32 = 0.5,
    /// The leaning to call at a harbor.
    call: LinearWeight = 0.7,
    /// For each dollar gained there.
    call_gain: LinearWeight = 0.12,
    /// For each container bought.
    call_each: f32 = 0.3,
    /// For each container already aboard.
    call_cargo: f32 = 0.3,
    /// As the turn's second action.
    call_second: f32 = 0.5,
    /// If the ship would then be nearly full.
    call_fills: f32 = 0.6,
    /// If it would take a loan.
    call_own_debt: f32 = 0.7,
    /// The leaning to buy again where the ship lies.
    stay: f32 = 0.8,
    /// For each dollar gained.
    stay_gain: f32 = 0.2,
    /// The leaning to load at the Bank.
    fetch: LinearWeight = 0.8,
    /// For each dollar that the load is worth.
    fetch_worth: f32 = 0.08,
    /// For each container loaded.
    fetch_each: f32 = 0.4,
    /// For each container already aboard.
    fetch_cargo: f32 = 0.3,
    /// The leaning to sail to the ocean with both actions left.
    set_out: LinearWeight = 0.6,
    /// The share that it adds of the best next leg's score.
    onward: f32 = 0.12,
    /// The leaning to do so with the last action.
    set_out_late: LinearWeight = 0.6,
    /// The share of the next leg then.
    onward_late: f32 = 0.12,
    /// For each container aboard.
    set_out_cargo: f32 = 0.25,
    /// The leaning to sail to the island.
    deliver: LinearWeight = 0.8,
    /// For each dollar that the cargo would gain.
    deliver_gain: LinearWeight = 0.1,
    /// For each container aboard.
    deliver_each: LinearWeight = 0.25,
    /// For each dollar that the rivals lack for their usual bids.
    deliver_to_poor: f32 = 0.15,
    /// For each dollar that a buy-out would gain.
    deliver_to_keep: f32 = 0.12,

    /// The bid, before what follows.
    bid: LinearWeight = 0.6,
    /// For each dollar that it expects to have to beat.
    bid_to_beat: f32 = 0.08,
    /// For each dollar that the cargo is worth to it.
    bid_worth: LinearWeight = 0.04,
    /// Less of that, the lower the deliverer's own bids have been.
    bid_in_kind: f32 = 0.1,
    /// The same, by the spite toward the deliverer.
    bid_to_leader: f32 = 0.12,
    /// Added to that worth for each container.
    bid_each: f32 = 0.3,
    /// The share of the cargo's worth below which the deliverer would keep it.
    bid_buy_out: f32 = 0.06,
    /// For each dollar of the lesser of that and the best rival bid.
    bid_both: f32 = 0.08,
    /// The share of the worth that it would pay at most.
    bid_limit: LinearWeight = 0.05,
    /// Less, by the spite toward the deliverer.
    bid_spite: f32 = 0.2,
    /// More, for what it would deny the likely winner.
    bid_denial: f32 = 0.5,
    /// The leaning to borrow for a bid.
    bid_loan: LinearWeight = 1.0,
    /// For each dollar that it is short.
    bid_loan_short: f32 = 0.2,
    /// For each dollar that the bid is below its limit.
    bid_loan_gain: f32 = 0.2,
    /// The mean share of what is left to its limit that it adds in a runoff.
    runoff: f32 = 0.15,
    /// What a dollar of its own cargo's worth counts for in a buy-out.
    keep: LinearWeight = 0.08,
    /// For what a buy-out denies the highest bidder.
    keep_denial: f32 = 0.5,
    /// The leaning to buy out.
    keep_base: f32 = 1.2,

    /// The leaning to bid.
    lot: LinearWeight = 0.8,
    /// The share of their worth aboard that counts.
    lot_freight: f32 = 0.15,
    /// Added for each container.
    lot_each: LinearWeight = 0.3,
    /// The bid for each container.
    lot_bid: LinearWeight = 0.3,
    /// More, where bids are often beaten.
    lot_bid_contest: f32 = 0.5,
    /// Added to the bid.
    lot_bid_base: f32 = 0.7,
    /// For each dollar gained.
    lot_gain: f32 = 0.15,
    /// The same, where bids are often beaten.
    lot_gain_contest: f32 = 0.2,
    /// For what it denies the leader.
    lot_denial: f32 = 0.6,
    /// For each container in its holding area.
    lot_holding: f32 = 0.3,
    /// If it has a load to fetch anyway.
    lot_fetching: f32 = 0.7,
    /// For each container aboard.
    lot_cargo: f32 = 0.25,
    /// The bid for each container, by what lots have fetched.
    lot_bid_going: f32 = 0.15,
    /// The share of their credit that rivals would use to outbid it.
    lot_credit: f32 = 0.15,
    /// The share of the leader's returned bid that they would.
    lot_refund: f32 = 0.2,
    /// What it would borrow for each container, beyond the least bid.
    lot_borrow: f32 = 0.4,
    /// The least that rivals are expected to offer for a container.
    lot_rival_each: f32 = 0.4,
    /// The leaning to make a bid that a rival is likely to top.
    lot_headroom: f32 = 0.7,
    /// For each dollar that such a bid would gain.
    lot_gain_headroom: f32 = 0.2,
    /// The leaning to outbid, rather than open.
    lot_raise: f32 = 0.6,
    /// As the turn's second action.
    lot_second: f32 = 0.5,

    /// The leaning to bid.
    pawn: LinearWeight = 0.8,
    /// What a container from the factory district costs it.
    pawn_each: LinearWeight = 0.3,
    /// The same, by demand.
    pawn_demand: ByDemand = 0.25,
    /// What one from the harbor district costs.
    pawn_harbor: f32 = 0.6,
    /// Containers bid for each dollar.
    pawn_bid: LinearWeight = 0.06,
    /// More, where bids are often beaten.
    pawn_bid_contest: f32 = 0.1,
    /// Added to the bid.
    pawn_bid_base: f32 = 0.4,
    /// For each dollar gained.
    pawn_gain: f32 = 0.15,
    /// The same, where bids are often beaten.
    pawn_gain_contest: f32 = 0.2,
    /// For what it denies the leader.
    pawn_denial: f32 = 0.6,
    /// For each container left in the factory district.
    pawn_stock: f32 = 0.25,
    /// If the factory district is full.
    pawn_full: f32 = 0.6,
    /// Containers bid for each dollar, by what lots have fetched.
    pawn_bid_going: f32 = 0.15,
    /// The most that it bids beyond what any rival could.
    pawn_reach: f32 = 0.5,
    /// The least that rivals are expected to offer for a dollar.
    pawn_rival_rate: f32 = 0.1,
    /// The leaning to make a bid that a rival is likely to top.
    pawn_headroom: f32 = 0.7,
    /// For each dollar that such a bid would gain.
    pawn_gain_headroom: f32 = 0.2,
    /// The leaning to outbid, rather than open.
    pawn_raise: f32 = 0.6,
    /// As the turn's second action.
    pawn_second: f32 = 0.5,
    /// After producing in the same turn.
    pawn_produced: f32 = 0.5,
}
