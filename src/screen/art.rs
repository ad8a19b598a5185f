//! A picture that is drawn when its message is sent.

use std::sync::Arc;

use container_rules::Card;

use crate::lang::Lang;
use crate::picture::{Picture, ScoringAreas};
use crate::table::GameId;

#[derive(Clone, Debug, PartialEq)]
pub enum Art {
    /// The position after `until` events, marking those from `since` on.
    Board {
        game: GameId,
        since: usize,
        until: usize,
        lang: Lang,
    },
    Card {
        card: Card,
        lang: Lang,
    },
    AllCards {
        lang: Lang,
    },
    Areas {
        areas: ScoringAreas,
        lang: Lang,
    },
    /// Of everyone's worth.
    Chart {
        game: GameId,
        lang: Lang,
    },
    /// Each of `series` is a round and everyone's chance to win. `marks` are the indexes of the turning points.
    Chances {
        names: Vec<String>,
        series: Vec<(f32, Vec<f32>)>,
        marks: Vec<usize>,
        lang: Lang,
    },
    Result {
        game: GameId,
        lang: Lang,
    },
    /// Each row is a place, a name, points, games and wins.
    Standings {
        title: String,
        subtitle: String,
        rows: Vec<(u32, String, String, u32, u32)>,
        lang: Lang,
    },
    /// A rating after each game.
    Rating {
        points: Vec<i64>,
        lang: Lang,
    },
    /// For a reply, which is sent at once. It cannot be stored, so a letter goes without it.
    Now(Drawing),
}

#[derive(Clone)]
pub struct Drawing(pub Arc<dyn Fn() -> anyhow::Result<Picture> + Send + Sync>);

impl Art {
    pub fn now(draw: impl Fn() -> anyhow::Result<Picture> + Send + Sync + 'static) -> Option<Art> {
        Some(Art::Now(Drawing(Arc::new(draw))))
    }
}

impl PartialEq for Drawing {
    fn eq(&self, other: &Drawing) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl std::fmt::Debug for Drawing {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Drawing")
    }
}
