//! The courses of training.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The policy copies scripts, so that its first games of its own have some trade in them.
    Imitate,
    /// The policy learns from the results of its games.
    Improve,
    /// The policy stands, and the other networks learn how games with it go.
    Observe,
}

#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub goal: Goal,
    pub games: u64,
    /// Games to a step.
    pub batch: u64,
    /// Each goes from its first value to its second over the stage.
    pub rate: [f32; 2],
    pub entropy: [f32; 2],
    /// The lambdas of the policy, of the value, and of the policy in a delivery auction.
    pub lambdas: [f32; 3],
    /// Of ten tables, how many have no opponent, and how many have one. At most others the learner is alone.
    pub tables: [u32; 2],
    /// The share of tables whose opponents all play by the heuristic. Self-play alone drifts to tables that pay well.
    pub heuristic_share: f32,
    /// Scales how often a learner leaves its policy, and the weight of a building's noisy result.
    pub exploration_scale: f32,
    /// The dollars that a seat all but sure to win is paid for each container that it takes out of the supply.
    pub production_reward: f32,
    /// The share of tables at which learners meet one exploiter, by the rules that it was tuned for.
    pub rematches: f32,
    /// The games between searches for an exploiter.
    pub exploit_every: u64,
}

const NEVER: u64 = u64::MAX;
/// Self-play, with much trying of unlikely moves.
const EXPLORE: Stage = Stage {
    goal: Goal::Improve,
    games: 16_000,
    batch: 24,
    rate: [0.003, 0.002],
    entropy: [0.45, 0.35],
    lambdas: [0.85, 0.98, 0.85],
    tables: [2, 2],
    heuristic_share: 0.0,
    exploration_scale: 1.0,
    production_reward: 0.0,
    rematches: 0.0,
    exploit_every: NEVER,
};
/// Mostly one learner among other kinds of player.
const REFINE: Stage = Stage {
    goal: Goal::Improve,
    games: 30_000,
    batch: 40,
    rate: [0.0009, 0.0005],
    entropy: [0.2, 0.16],
    lambdas: [0.85, 0.96, 0.6],
    tables: [1, 1],
    heuristic_share: 0.35,
    exploration_scale: 0.25,
    production_reward: 0.0,
    rematches: 0.0,
    exploit_every: 6_000,
};
/// Long and in large steps, which evens out the luck of the games.
const POLISH: Stage = Stage {
    games: 300_000,
    batch: 100,
    rate: [0.0009, 0.00005],
    entropy: [0.22, 0.14],
    production_reward: 2.0,
    exploit_every: 20_000,
    ..REFINE
};
const OBSERVE: Stage = Stage {
    goal: Goal::Observe,
    games: 24_000,
    batch: 24,
    rate: [0.0015, 0.00005],
    lambdas: [0.85, 0.97, 0.6],
    tables: [2, 2],
    heuristic_share: 0.15,
    exploit_every: NEVER,
    ..REFINE
};

const FIRST: [Stage; 8] = [
    Stage { goal: Goal::Imitate, games: 4_800, batch: 16, rate: [0.004, 0.002], lambdas: [0.8, 0.95, 0.8], ..EXPLORE },
    EXPLORE,
    Stage { games: 30_016, batch: 32, rate: [0.002, 0.0012], entropy: [0.35, 0.3], exploit_every: 7_500, ..EXPLORE },
    Stage {
        games: 20_000,
        batch: 32,
        rate: [0.0012, 0.0008],
        entropy: [0.25, 0.2],
        lambdas: [0.82, 0.95, 0.4],
        exploit_every: 10_000,
        ..EXPLORE
    },
    Stage {
        games: 20_000,
        rate: [0.0015, 0.001],
        entropy: [0.25, 0.22],
        heuristic_share: 0.45,
        exploration_scale: 1.0,
        exploit_every: NEVER,
        ..REFINE
    },
    REFINE,
    Stage { games: 40_000, batch: 50, rate: [0.0005, 0.0001], entropy: [0.16, 0.14], exploit_every: 8_000, ..REFINE },
    OBSERVE,
];
const SECOND: [Stage; 3] = [
    Stage { games: 30_000, rate: [0.0009, 0.0009], entropy: [0.22, 0.22], exploit_every: 6_000, ..POLISH },
    POLISH,
    Stage { games: 60_000, batch: 40, ..OBSERVE },
];
const THIRD: [Stage; 3] = [
    Stage {
        games: 36_000,
        rate: [0.0008, 0.0008],
        entropy: [0.2, 0.2],
        rematches: 0.2,
        exploit_every: 2_400,
        ..POLISH
    },
    Stage {
        games: 130_000,
        rate: [0.0008, 0.00005],
        entropy: [0.2, 0.14],
        rematches: 0.2,
        exploit_every: 10_000,
        ..POLISH
    },
    Stage { games: 48_000, batch: 40, rate: [0.0012, 0.00005], heuristic_share: 0.25, rematches: 0.12, ..OBSERVE },
];
pub const COURSES: [&[Stage]; 3] = [&FIRST, &SECOND, &THIRD];
