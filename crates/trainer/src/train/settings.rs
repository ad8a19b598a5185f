//! The settings of a run. `training.toml` explains each.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::questions::ANCHORED_SHARE;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub seed: u64,
    pub games: u64,
    pub imitation_games: u64,
    pub batch: u64,
    pub rate: [f32; 2],
    pub checkpoint_games: u64,
    pub policy: Policy,
    pub teaching: Teaching,
    pub value: Value,
    pub rival: Rival,
    pub tables: Tables,
    pub league: League,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Policy {
    pub anchor: [f32; 2],
    pub least_odds: f32,
    pub lambdas: [f32; 3],
    pub exploration: f32,
    pub mistakes: f32,
    pub odd_openings: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Teaching {
    pub share: f32,
    pub options: usize,
    pub turns: u32,
    pub weight: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Value {
    pub lambda: f32,
    pub share: f32,
    pub score_weight: f32,
    pub line_weight: f32,
    pub margin_weight: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    pub share: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tables {
    pub self_play: u16,
    pub among_alike: u16,
    pub mixed: u16,
    pub league: u16,
    pub script_hunt: u16,
    pub policy_hunt: u16,
    pub watched: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct League {
    pub season_games: u64,
    pub generation: usize,
    pub anchor: f32,
}

impl Settings {
    /// Those that made the shipped weights.
    pub const SHIPPED: &str = include_str!("../../training.toml");

    pub fn parse(text: &str) -> Result<Settings> {
        let settings: Settings = toml::from_str(text)?;
        let counts = [settings.batch, settings.checkpoint_games, settings.league.season_games];
        ensure!(!counts.contains(&0), "batch, checkpoint_games and season_games must each be at least 1");
        ensure!(settings.imitation_games <= settings.games, "imitation_games is a part of games, so it cannot be more");
        ensure!(settings.teaching.share <= ANCHORED_SHARE, "the share of teaching can be {ANCHORED_SHARE} at most");
        Ok(settings)
    }

    /// A value that goes evenly from its first to its second over the run.
    pub fn after(&self, games: u64, [first, last]: [f32; 2]) -> f32 {
        first + (last - first) * games as f32 / self.games as f32
    }
}
