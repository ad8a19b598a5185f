//! A whole game as JSON: the deal and every move.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{BadDeal, Deal, Event, Game, Options, Played, RULES_VERSION, Refusal};

const FORMAT: u32 = 1;

/// A record whose deal setup can give. Its moves are well formed, but may be illegal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Record {
    format: u32,
    rules: u32,
    pub players: Vec<String>,
    options: Options,
    deal: Deal,
    pub moves: Vec<Played>,
    #[serde(skip)]
    start: Game,
}

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("not a record: {0}")]
    Json(#[from] serde_json::Error),
    #[error("this release reads \"format\": {FORMAT}, and the file has {0}")]
    Format(String),
    #[error("this release knows \"rules\": {RULES_VERSION}, and the game was played under {0}")]
    Rules(u32),
    #[error("move {index} is malformed: {source}")]
    Move { index: usize, source: serde_json::Error },
    #[error("the deal is for {dealt} players, and {named} are named")]
    Names { dealt: usize, named: usize },
    #[error("setup cannot give this deal: {0}")]
    Deal(#[from] BadDeal),
}

/// The first move of a record that breaks the rules, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal {
    pub index: usize,
    pub refusal: Refusal,
}

#[derive(Deserialize)]
struct Unchecked {
    rules: Option<u32>,
    players: Vec<String>,
    options: Option<Options>,
    deal: Deal,
    moves: Vec<Value>,
}

impl Record {
    pub fn new(players: Vec<String>, options: Options, deal: Deal, moves: Vec<Played>) -> Result<Record, RecordError> {
        let start = Game::new(options, &deal)?;
        if players.len() != deal.factories.len() {
            return Err(RecordError::Names { dealt: deal.factories.len(), named: players.len() });
        }
        Ok(Record { format: FORMAT, rules: RULES_VERSION, players, options, deal, moves, start })
    }

    pub fn parse(json: &str) -> Result<Record, RecordError> {
        // The format is judged first, since a later one may have any shape.
        let value: Value = serde_json::from_str(json)?;
        match value.get("format") {
            Some(format) if *format == FORMAT => {}
            other => return Err(RecordError::Format(other.map_or("none".into(), Value::to_string))),
        }
        let raw: Unchecked = serde_json::from_value(value)?;
        if let Some(rules) = raw.rules.filter(|&rules| rules != RULES_VERSION) {
            return Err(RecordError::Rules(rules));
        }
        let read = |(index, value)| serde_json::from_value(value).map_err(|source| RecordError::Move { index, source });
        let moves = raw.moves.into_iter().enumerate().map(read).collect::<Result<_, _>>()?;
        Record::new(raw.players, raw.options.unwrap_or_default(), raw.deal, moves)
    }

    /// The position before the first move.
    pub fn start(&self) -> Game {
        self.start
    }

    /// Plays every move, telling `events` of each event with the index of its move.
    pub fn replay(&self, mut events: impl FnMut(usize, Event)) -> Result<Game, Illegal> {
        let mut game = self.start;
        for (index, played) in self.moves.iter().enumerate() {
            let result = game.play(played.seat, &played.action, &mut |event| events(index, event));
            result.map_err(|refusal| Illegal { index, refusal })?;
        }
        Ok(game)
    }

    /// JSON with one move to a line, which is easy to read and to cut short.
    pub fn to_json(&self) -> String {
        fn compact(value: &impl Serialize) -> String {
            serde_json::to_string(value).expect("a record has no map keys that could fail")
        }
        let head = compact(&Record { moves: Vec::new(), ..self.clone() });
        let moves: Vec<String> = self.moves.iter().map(|played| format!("\n  {}", compact(played))).collect();
        format!("{}{}\n]}}\n", head.trim_end_matches("]}"), moves.join(","))
    }
}
