//! The steps of `/learn`, which are data in `assets/learn`, and a learner's place among them.

use std::sync::LazyLock;

use container_rules::{
    Chosen, Deal, DomesticSale, Edition, Kind, Length, Money, Move, Options, Played, Record, RecordError, Ruleset, Seat,
};
use serde::Deserialize;
use serde_json::{Map, Value};

pub const LEARNER: Seat = Seat::new(0);

#[derive(Deserialize)]
struct Course {
    step: Vec<Step>,
}

static STEPS: LazyLock<Vec<Step>> = LazyLock::new(|| {
    toml::from_str::<Course>(include_str!("../../../../assets/learn/course.toml")).expect("the tests read it").step
});
static GAME: LazyLock<Record> =
    LazyLock::new(|| Record::parse(include_str!("../../../../assets/learn/game.json")).expect("the tests read it"));

/// One thing to do. Its words are the messages `learn-ID-brief`, `-task`, `-wrong` and `-done`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub id: String,
    pub chapter: String,
    needs: Option<Need>,
    /// How many of the game's moves lead to the position.
    at: usize,
    /// Its brief shows the board.
    #[serde(default)]
    pub board: bool,
    /// Fields of a record's move. Of a list, the move must have at least these entries.
    want: Map<String, Value>,
    /// The least and the most that it may bid.
    pub amount: Option<(Money, Money)>,
    /// How many of the game's moves are played after the learner's.
    #[serde(default)]
    replies: usize,
    /// A right move and its replies, where the game went another way.
    instead: Option<Vec<Played>>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Need {
    Bank,
    Sale,
}

impl Step {
    /// A right move, and then the replies to it.
    pub fn script(&self) -> &[Played] {
        self.instead.as_deref().unwrap_or_else(|| &GAME.moves[self.at..=self.at + self.replies])
    }

    /// Whether other prices or containers would make it right.
    pub fn is_amendable(&self, action: &Move) -> bool {
        let played = serde_json::to_value(action).unwrap_or_default();
        !self.accepts(action) && self.want.iter().all(|(field, wanted)| wanted.is_array() || played[field] == *wanted)
    }

    pub fn accepts(&self, action: &Move) -> bool {
        let played = serde_json::to_value(action).unwrap_or_default();
        let has = |(field, wanted): (&String, &Value)| match (&played[field], wanted) {
            (Value::Array(all), Value::Array(some)) => some.iter().all(|it| all.contains(it)),
            (value, wanted) => value == wanted,
        };
        let within = |(least, most)| amount(action).is_some_and(|it| (least..=most).contains(&it));
        self.want.iter().all(has) && self.amount.is_none_or(within)
    }
}

pub fn amount(action: &Move) -> Option<Money> {
    if let Move::Bid { amount } | Move::BidCash { amount, .. } = *action { Some(amount) } else { None }
}

/// A step under one edition, with or without the domestic sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Into all the steps. Past the last, the course is over.
    index: u8,
    pub bank: bool,
    pub sale: bool,
}

impl Lesson {
    /// The same place in the course for other rules.
    pub fn under(self, options: Options) -> Lesson {
        let rules = Ruleset::latest(options);
        Lesson { bank: rules.has_bank(), sale: rules.allows(Kind::SellDomestic), ..self }.settled()
    }

    /// As it is in a button and in a person's preferences. 0 is the start of the default edition.
    pub fn code(self) -> u32 {
        u32::from(self.index) | u32::from(!self.bank) << 8 | u32::from(self.sale) << 9
    }

    pub fn from_code(code: u32) -> Lesson {
        Lesson { index: code as u8, bank: code >> 8 & 1 == 0, sale: code >> 9 & 1 == 1 }.settled()
    }

    /// Moves on past any step that these rules lack.
    fn settled(self) -> Lesson {
        let lacks = |step: &&Step| match step.needs {
            Some(Need::Bank) => !self.bank,
            Some(Need::Sale) => !self.sale,
            None => false,
        };
        let index = usize::from(self.index).min(STEPS.len());
        Lesson { index: (index + STEPS[index..].iter().take_while(lacks).count()) as u8, ..self }
    }

    pub fn step(self) -> Option<&'static Step> {
        STEPS.get(usize::from(self.index))
    }

    pub fn is_first(self) -> bool {
        self.index == 0
    }

    pub fn next(self) -> Lesson {
        Lesson { index: self.index + 1, ..self }.settled()
    }

    /// Each chapter's name and first step.
    pub fn chapters(self) -> Vec<(&'static str, Lesson)> {
        let all = std::iter::successors(Some(Lesson { index: 0, ..self }), |it| Some(it.next()));
        let mut chapters = Vec::from_iter(all.map_while(|it| Some((it.step()?.chapter.as_str(), it))));
        chapters.dedup_by_key(|&mut (name, _)| name);
        chapters
    }

    /// For a game of that length.
    pub fn options(self, length: Length) -> Options {
        let edition = Some(if self.bank { Edition::Offshore } else { Edition::Classic });
        let domestic_sale = Some(if self.sale { DomesticSale::On } else { DomesticSale::Off });
        Chosen { length: Some(length), edition, domestic_sale, ..Chosen::default() }.into()
    }

    /// The game up to this step, or all of it once the course is over.
    pub fn record(self, learner: &str) -> Result<Record, RecordError> {
        // The Bank starts with one each of the colors that run out, so at these lengths both editions end alike.
        let rules = Ruleset::latest(self.options(if self.bank { Length::Standard } else { Length::Short }));
        let deal = Deal { bank: GAME.deal().bank.filter(|_| self.bank), ..GAME.deal().clone() };
        let names = [learner.to_owned()].into_iter().chain(GAME.players[1..].iter().cloned()).collect();
        Record::new(names, rules, deal, GAME.moves[..self.step().map_or(GAME.moves.len(), |step| step.at)].to_vec())
    }
}
