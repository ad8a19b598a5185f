//! What sets one club player apart from another.

use container_computer::Dice;
use serde::{Deserialize, Serialize};

/// Declares each dial once, with its usual value and its range.
macro_rules! dials {
    ($($(#[$doc:meta])* $name:ident: $usual:literal in $low:literal to $high:literal,)*) => {
        /// A count or a price is rounded.
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        pub struct Club { $($(#[$doc])* pub $name: f32),* }

        impl Club {
            pub const USUAL: Club = Club { $($name: $usual),* };
            pub const DIALS: usize = [$($low as f32),*].len();

            /// Each dial goes from 0 to 1 over its range.
            pub fn from_dials(dials: [f32; Club::DIALS]) -> Club {
                let [$($name),*] = dials;
                Club { $($name: $low + ($high - $low) * $name.clamp(0.0, 1.0)),* }
            }

            pub fn dials(&self) -> [f32; Club::DIALS] {
                [$((self.$name - $low) / ($high - $low)),*]
            }
        }
    };
}

dials! {
    factories: 2.45 in 0.6 to 4.4,
    warehouses: 2.5 in 0.6 to 5.4,
    /// It builds while more rounds than this are likely to be left.
    build_until: 6.5 in 2.0 to 14.0,
    /// The first round for a third or later building, and the cash that it must leave. Below 0, it borrows to build.
    expands_from: 3.6 in -1.0 to 9.0,
    reserve: -1.0 in -20.0 to 15.0,
    /// The loans that it will hold for goods, and for a sealed bid.
    trade_loans: 1.7 in -0.4 to 2.4,
    bid_loans: 2.0 in -0.4 to 2.4,

    factory_price: 2.3 in 0.8 to 4.4,
    harbor_price: 4.2 in 1.8 to 6.4,
    /// What it adds for a color that no rival sells, and takes off for one that a rival sells for less.
    scarcity: 0.45 in -0.5 to 1.5,
    undercut: 0.45 in -0.5 to 2.0,
    /// What it adds for each dollar that a color seems to be worth to the rivals, beyond an ordinary one.
    price_by_demand: 0.07 in -0.2 to 0.5,

    /// The most that it pays for an ordinary container.
    pays_at_factory: 3.3 in 0.4 to 4.6,
    pays_at_harbor: 5.8 in 1.4 to 7.5,
    /// How much more it pays at a harbor for each dollar that a container is worth to itself, and to the rivals.
    own_taste: 0.1 in -0.3 to 0.7,
    rivals_taste: 0.25 in -0.3 to 0.7,
    /// How much less it pays for a color that it already has, and to the leader.
    shuns_twins: 1.5 in -1.0 to 4.0,
    shuns_leader: 0.2 in -0.5 to 2.0,

    /// The load that it delivers. With fewer rounds left than `hurry`, it delivers whatever it has.
    load: 4.1 in 0.6 to 5.4,
    hurry: 1.8 in 0.0 to 5.0,
    /// Added to the appeal of each kind of action. It takes the most appealing.
    produce: 0.3 in -4.0 to 4.0,
    shop: 0.3 in -4.0 to 4.0,
    ship: 0.6 in -4.0 to 4.0,
    bank: 0.6 in -6.0 to 5.0,
    reprice: -0.3 in -3.0 to 3.0,

    /// The most that it pays the Bank for a container, the least that it takes for one, and how far toward those it
    /// bids at once, so as not to be outbid.
    bank_pays: 3.2 in 0.5 to 6.0,
    bank_takes: 2.0 in 0.5 to 4.0,
    bank_jump: 0.7 in -0.3 to 1.2,

    /// A sealed bid is a share of the cargo's worth, and dollars for each container.
    bid_share: 0.62 in -0.1 to 1.2,
    bid_each: 0.0 in -1.5 to 2.0,
    bid_to_leader: -0.1 in -0.8 to 0.3,
    /// It bids no more than this much over what it expects of the other bidders.
    bid_over: 4.5 in -2.0 to 14.0,
    bid_noise: 0.8 in -0.5 to 2.5,
    runoff: 1.2 in 0.0 to 3.5,
    /// It keeps a cargo that is worth this many times the bid.
    keep: 2.25 in 1.0 to 5.0,

    /// The chance to win with which it ends the game.
    ends_at: 0.6 in -0.1 to 1.0,
    /// It sells at home when its factory district has less room than this.
    sells_at: 2.5 in -1.0 to 8.0,
}

impl Club {
    /// Every dial is moved by about `spread` of its range.
    pub fn varied(&self, spread: f32, dice: &mut Dice) -> Club {
        Club::from_dials(self.dials().map(|dial| dial + spread * dice.sample_normal()))
    }
}
