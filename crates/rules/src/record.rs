//! A whole game as JSON: the deal and every move.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::{BadDeal, Deal, DomesticSale, Edition, Event, Game, Options, Played, Refusal, Ruleset, Version};

/// An error repeats no more than this many characters of a file.
const LONGEST_ECHO: usize = 200;
/// In bytes. Reading a move takes many times its size in memory, and the longest has some hundreds.
const LONGEST_MOVE: usize = 8192;

/// A whole game: the deal and every move. Its deal is one that setup can give. Its moves are well formed, but may be
/// illegal.
///
/// ```
/// use container_rules::{Record, Seat};
///
/// let record = Record::parse(
///     r#"{"format": 1, "players": ["Ana", "Bo", "Cy"],
///         "deal": {"first": 0, "factories": ["red", "blue", "white"], "cards": ["green", "red", "yellow"],
///                  "bank": [["green", "red"], ["blue"], []]},
///         "moves": [{"seat": 0, "do": "build_warehouse"}, {"seat": 0, "do": "end_turn"}]}"#,
/// )?;
/// let game = record.replay(|_index, _event| {}).expect("both moves are legal");
/// assert!(game.board().waits_for(Seat::new(1)));
/// assert_eq!(Record::parse(&record.to_json())?, record);
/// # Ok::<(), container_rules::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Record {
    format: u8,
    rules: u8,
    /// A name for each seat, in playing order. The rules never read them.
    pub players: Vec<String>,
    options: Options,
    deal: Deal,
    /// Only decisions: what the rules do unasked is not written down.
    pub moves: Vec<Played>,
    #[serde(skip)]
    start: Game,
}

/// Why a text, or a deal with its names, is no record. It displays as a message in English.
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    /// Broken JSON, or a field that is missing or wrong, in the parser's words.
    #[error("not a record: {0}")]
    Json(String),
    /// A `format` that this release cannot read, as it was written.
    #[error("this release reads \"format\": 1 and 2, and the file has {0}")]
    Format(String),
    /// The options need this `format`, and the file has the other.
    #[error("these options need \"format\": {0}; it is 2 for the classic edition or the domestic sale, and else 1")]
    FormatForOptions(u8),
    /// A [`Version`] that this release does not know.
    #[error("this release knows \"rules\" up to {latest}, and the game was played under {0}", latest = Version::LATEST.number)]
    Rules(u32),
    /// An entry of `moves` that spells no [`Move`](crate::Move).
    #[error("move {index} is malformed: {problem}")]
    Move {
        /// Counted from 0.
        index: usize,
        /// In the parser's words.
        problem: String,
    },
    /// There is not one name for each seat.
    #[error("the deal is for {dealt} players, and {named} are named")]
    Names {
        /// The seats of the deal.
        dealt: usize,
        /// The length of `players`.
        named: usize,
    },
    /// Setup could not have given the deal.
    #[error("setup cannot give this deal: {0}")]
    Deal(#[from] BadDeal),
}

/// The first move of a record that breaks the rules, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal {
    /// Its place in [`Record::moves`].
    pub index: usize,
    /// The rule that it breaks.
    pub refusal: Refusal,
}

#[derive(Deserialize)]
struct Head<'a> {
    #[serde(borrow)]
    format: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Unchecked<'a> {
    players: Vec<String>,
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

/// The place that serde gives for a part of a record is within that part, so it would mislead.
fn without_place(error: serde_json::Error) -> String {
    echo(error.to_string().split(" at line ").next().unwrap_or_default())
}

/// A field that may be left out, in any letter case: to overlook it would be to play by other rules.
fn optional<T: DeserializeOwned>(record: &str, key: &str) -> Result<Option<T>, RecordError> {
    let malformed = |error| RecordError::Json(format!("in `{key}`: {}", without_place(error)));
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(record).map_err(malformed)?;
    match Vec::from_iter(fields.iter().filter(|(name, _)| name.eq_ignore_ascii_case(key)))[..] {
        [] => Ok(None),
        [(_, value)] => serde_json::from_str(&value.get().to_ascii_lowercase()).map_err(malformed),
        _ => Err(RecordError::Json(format!("`{key}` is there twice"))),
    }
}

/// Its keys may be in any letter case, since one that is overlooked can leave another legal move.
fn read_move(json: &str) -> serde_json::Result<Played> {
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(json)?;
    if fields.keys().all(|key| *key == key.to_ascii_lowercase()) {
        return serde_json::from_str(json);
    }
    let field = |(key, value): (&String, _)| format!("{}:{value}", Value::from(key.to_ascii_lowercase()));
    serde_json::from_str(&format!("{{{}}}", Vec::from_iter(fields.iter().map(field)).join(",")))
}

impl Record {
    /// Checks the deal, and that each seat has a name. The moves are judged by [`Record::replay`].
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

    /// Reads the JSON of [`Record::to_json`], from this release or an earlier one.
    pub fn parse(json: &str) -> Result<Record, RecordError> {
        let not_json = |error| RecordError::Json(echo(error));
        // The format is judged first, since a later one may have any shape.
        let format = match serde_json::from_str::<Head>(json).map_err(not_json)?.format.map(RawValue::get) {
            Some("1") => 1,
            Some("2") => 2,
            other => return Err(RecordError::Format(echo(other.unwrap_or("none")))),
        };
        let raw: Unchecked = serde_json::from_str(json).map_err(not_json)?;
        let number = optional(json, "rules")?.unwrap_or(1);
        let version = Version::numbered(number).ok_or(RecordError::Rules(number))?;
        let read = |(index, json): (usize, &RawValue)| {
            if json.get().len() > LONGEST_MOVE {
                return Err(RecordError::Move { index, problem: format!("it is longer than {LONGEST_MOVE} bytes") });
            }
            read_move(json.get()).map_err(|error| RecordError::Move { index, problem: without_place(error) })
        };
        let moves = raw.moves.into_iter().enumerate().map(read).collect::<Result<_, _>>()?;
        let record = Record::new(
            raw.players,
            Ruleset { version, options: optional(json, "options")?.unwrap_or_default() },
            raw.deal,
            moves,
        )?;
        if record.format == format { Ok(record) } else { Err(RecordError::FormatForOptions(record.format)) }
    }

    /// What chance decided, every seat's secret card included.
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
