//! A whole game as JSON: the deal and every move.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{BadDeal, Deal, DomesticSale, Edition, Event, Game, Options, Played, Refusal, Ruleset, Version};

/// An error repeats no more than this many characters of a file.
const LONGEST_ECHO: usize = 200;
/// In bytes. Reading a move takes many times its size in memory, and the longest has some hundreds.
const LONGEST_MOVE: usize = 8192;

/// A record whose deal setup can give. Its moves are well formed, but may be illegal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Record {
    format: u8,
    rules: u8,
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
    Json(String),
    #[error("this release reads \"format\": 1 and 2, and the file has {0}")]
    Format(String),
    #[error("these options need \"format\": {0}; it is 2 for the classic edition or the domestic sale, and else 1")]
    FormatForOptions(u8),
    #[error("this release knows \"rules\" up to {latest}, and the game was played under {0}", latest = Version::LATEST.number)]
    Rules(u32),
    #[error("move {index} is malformed: {problem}")]
    Move { index: usize, problem: String },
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
struct Head<'a> {
    #[serde(borrow)]
    format: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Unchecked<'a> {
    rules: Option<u32>,
    players: Vec<String>,
    options: Option<Options>,
    deal: Deal,
    #[serde(borrow)]
    moves: Vec<&'a RawValue>,
}

/// Keeps the two ends of a long text: serde names what it expected, and where, after the value that it found.
fn echo(text: impl ToString) -> String {
    let text = text.to_string();
    let half = LONGEST_ECHO / 2;
    let head = text.floor_char_boundary(half);
    let tail = text.ceil_char_boundary(text.len().saturating_sub(half));
    if text.len() <= LONGEST_ECHO { text } else { format!("{}…{}", &text[..head], &text[tail..]) }
}

impl Record {
    pub fn new(players: Vec<String>, rules: Ruleset, deal: Deal, moves: Vec<Played>) -> Result<Record, RecordError> {
        let start = Game::new(rules, &deal)?;
        let options = rules.options;
        if players.len() != deal.factories.len() {
            return Err(RecordError::Names { dealt: deal.factories.len(), named: players.len() });
        }
        let format =
            if (options.edition, options.domestic_sale) == (Edition::Offshore, DomesticSale::Off) { 1 } else { 2 };
        Ok(Record { format, rules: rules.version.number, players, options, deal, moves, start })
    }

    pub fn parse(json: &str) -> Result<Record, RecordError> {
        let not_json = |error| RecordError::Json(echo(error));
        // The format is judged first, since a later one may have any shape.
        let format = match serde_json::from_str::<Head>(json).map_err(not_json)?.format.map(RawValue::get) {
            Some("1") => 1,
            Some("2") => 2,
            other => return Err(RecordError::Format(echo(other.unwrap_or("none")))),
        };
        let raw: Unchecked = serde_json::from_str(json).map_err(not_json)?;
        let number = raw.rules.unwrap_or(1);
        let version = Version::numbered(number).ok_or(RecordError::Rules(number))?;
        let read = |(index, json): (usize, &RawValue)| {
            if json.get().len() > LONGEST_MOVE {
                return Err(RecordError::Move { index, problem: format!("it is longer than {LONGEST_MOVE} bytes") });
            }
            // The place that serde gives is within the move, so it would mislead.
            let problem =
                |error: serde_json::Error| echo(error.to_string().split(" at line ").next().unwrap_or_default());
            serde_json::from_str(json.get()).map_err(|error| RecordError::Move { index, problem: problem(error) })
        };
        let moves = raw.moves.into_iter().enumerate().map(read).collect::<Result<_, _>>()?;
        let record =
            Record::new(raw.players, Ruleset { version, options: raw.options.unwrap_or_default() }, raw.deal, moves)?;
        if record.format == format { Ok(record) } else { Err(RecordError::FormatForOptions(record.format)) }
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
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
