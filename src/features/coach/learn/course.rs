//! The steps of `/learn`, which are data in `assets/learn`, and a place among them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use container_rules::{
    Chosen, Deal, DomesticSale, Edition, Kind, Length, Money, Move, Options, Played, Price, Record, RecordError,
    Ruleset, Seat, TieDiscard,
};
use serde::Deserialize;
use serde_json::{Map, Value};

pub const LEARNER: Seat = Seat::new(0);

#[derive(Deserialize)]
struct Course {
    step: Vec<Step>,
}

/// Another way that the game might have gone after `from` of its moves.
#[derive(Deserialize)]
struct Branch {
    from: usize,
    moves: Vec<Played>,
}

fn steps(source: &str) -> Vec<Step> {
    toml::from_str::<Course>(source).expect("the tests read it").step
}

static RULES: LazyLock<Vec<Step>> = LazyLock::new(|| steps(include_str!("../../../../assets/learn/course.toml")));
static STRATEGY: LazyLock<Vec<Step>> = LazyLock::new(|| steps(include_str!("../../../../assets/learn/strategy.toml")));
static GAME: LazyLock<Record> =
    LazyLock::new(|| Record::parse(include_str!("../../../../assets/learn/game.json")).expect("the tests read it"));
/// Each from the game's first move.
static BRANCHES: LazyLock<BTreeMap<String, Vec<Played>>> = LazyLock::new(|| {
    let source = include_str!("../../../../assets/learn/branches.json");
    let branches: BTreeMap<String, Branch> = serde_json::from_str(source).expect("the tests read it");
    branches.into_iter().map(|(name, it)| (name, [&GAME.moves[..it.from], &it.moves].concat())).collect()
});

/// One thing to do. Its words are the messages `learn-ID-brief`, `-task`, `-wrong` and `-done`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub id: String,
    pub chapter: String,
    needs: Option<Need>,
    /// The branch that it is cut from, in place of the game.
    branch: Option<String>,
    /// How many of the game's moves lead to the position.
    at: usize,
    /// Its brief shows the board.
    #[serde(default)]
    pub board: bool,
    /// Fields of a record's move. Of a list, the move must have at least these entries.
    want: Map<String, Value>,
    /// Those of another right move.
    or: Option<Map<String, Value>>,
    /// The least and the most that it may bid, at once or after the loan that is wanted.
    pub amount: Option<(Money, Money)>,
    /// The least and the most that it may ask for any container.
    asks: Option<(Price, Price)>,
    /// The kinds of move that the step warns against, as a record spells them.
    #[serde(default)]
    tempts: Vec<String>,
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
    Classic,
    Sale,
}

impl Step {
    fn game(&self) -> &'static [Played] {
        self.branch.as_ref().map_or(&GAME.moves, |name| &BRANCHES[name])
    }

    /// A right move, and then the replies to it.
    pub fn script(&self) -> &[Played] {
        self.instead.as_deref().unwrap_or_else(|| &self.game()[self.at..=self.at + self.replies])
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
        let wanted = std::iter::once(&self.want).chain(&self.or).any(|fields| fields.iter().all(has));
        wanted && self.bids_within(action) && self.asks_within(action)
    }

    fn bids_within(&self, action: &Move) -> bool {
        self.amount.zip(amount(action)).is_none_or(|((least, most), it)| (least..=most).contains(&it))
    }

    fn asks_within(&self, action: &Move) -> bool {
        let (Some((least, most)), Move::Reprice { prices, .. }) = (self.asks, action) else { return true };
        prices.iter().all(|it| (least..=most).contains(&it.price))
    }

    /// The script with the learner's move in it, if that is right. A loan and a bid can come in one tap.
    pub fn played_out(&self, action: Move, loans: u8) -> Option<Vec<Played>> {
        let mut script = self.script().to_vec();
        let right = match loans {
            0 => self.accepts(&action),
            1 => self.borrows_to_bid(&action) && self.bids_within(&action),
            _ => false,
        };
        script.get_mut(usize::from(loans)).filter(|_| right)?.action = action;
        Some(script)
    }

    fn borrows_to_bid(&self, action: &Move) -> bool {
        self.accepts(&Move::TakeLoan) && self.amount.is_some() && action.kind() == Kind::Bid
    }

    pub fn warns_against(&self, action: &Move) -> bool {
        let played = serde_json::to_value(action).unwrap_or_default();
        self.tempts.iter().any(|kind| played["do"] == **kind)
    }
}

pub fn amount(action: &Move) -> Option<Money> {
    if let Move::Bid { amount } | Move::BidCash { amount, .. } = *action { Some(amount) } else { None }
}

/// A step under one set of rules. The rules' steps come first, then their closing card, and then strategy's likewise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    index: u8,
    pub bank: bool,
    pub sale: bool,
    /// A tied discard goes by the other edition's rule.
    other_tie: bool,
}

impl Lesson {
    /// The same place in the course for other rules.
    pub fn under(self, options: Options) -> Lesson {
        let rules = Ruleset::latest(options);
        let bank = rules.has_bank();
        let other_tie = (options.tie_discard == TieDiscard::Protect) != bank;
        Lesson { bank, sale: rules.allows(Kind::SellDomestic), other_tie, ..self }.settled()
    }

    /// As it is in a button and in a person's preferences. 0 is the start of the default edition.
    pub fn code(self) -> u32 {
        let rules = u32::from(!self.bank) | u32::from(self.sale) << 1 | u32::from(self.other_tie) << 2;
        u32::from(self.index) | rules << 8
    }

    pub fn from_code(code: u32) -> Lesson {
        let has = |bit: u32| code >> bit & 1 == 1;
        Lesson { index: code as u8, bank: !has(8), sale: has(9), other_tie: has(10) }.settled()
    }

    /// Whether a tie spares the two-value color.
    pub fn protects(self) -> bool {
        self.bank != self.other_tie
    }

    /// Moves on past any step that these rules lack.
    fn settled(self) -> Lesson {
        let lacks = |step: &Step| match step.needs {
            Some(Need::Bank) => !self.bank,
            Some(Need::Classic) => self.bank,
            Some(Need::Sale) => !self.sale,
            None => false,
        };
        let last = RULES.len() + 1 + STRATEGY.len();
        let mut lesson = Lesson { index: self.index.min(last as u8), ..self };
        while lesson.step().is_some_and(lacks) {
            lesson.index += 1;
        }
        lesson
    }

    /// `None` at the close of the rules, and of strategy.
    pub fn step(self) -> Option<&'static Step> {
        self.in_strategy().map_or_else(|| RULES.get(usize::from(self.index)), |index| STRATEGY.get(index))
    }

    /// How many of strategy's steps come before it. `None` among the rules.
    pub fn in_strategy(self) -> Option<usize> {
        usize::from(self.index).checked_sub(RULES.len() + 1)
    }

    pub fn is_first(self) -> bool {
        self.index == 0
    }

    pub fn next(self) -> Lesson {
        self.at(self.index + 1)
    }

    pub fn index(self) -> u8 {
        self.index
    }

    /// Another place under the same rules.
    pub fn at(self, index: u8) -> Lesson {
        Lesson { index, ..self }.settled()
    }

    pub fn start_of_strategy(self) -> Lesson {
        self.at(RULES.len() as u8 + 1)
    }

    /// This step and those after it, up to the next closing card.
    pub fn onward(self) -> impl Iterator<Item = (Lesson, &'static Step)> {
        std::iter::successors(Some(self), |it| Some(it.next())).map_while(|it| Some((it, it.step()?)))
    }

    /// Every step under these rules, strategy's included.
    pub fn steps(self) -> impl Iterator<Item = (Lesson, &'static Step)> {
        self.at(0).onward().chain(self.start_of_strategy().onward())
    }

    /// The name and first step of each chapter of this part: the rules, or strategy.
    pub fn chapters(self) -> Vec<(&'static str, Lesson)> {
        let first = if self.in_strategy().is_some() { self.start_of_strategy() } else { self.at(0) };
        let mut chapters = Vec::from_iter(first.onward().map(|(lesson, step)| (step.chapter.as_str(), lesson)));
        chapters.dedup_by_key(|&mut (name, _)| name);
        chapters
    }

    /// For a game of that length.
    pub fn options(self, length: Length) -> Options {
        let edition = Some(if self.bank { Edition::Offshore } else { Edition::Classic });
        let domestic_sale = Some(if self.sale { DomesticSale::On } else { DomesticSale::Off });
        let tie_discard = Some(if self.protects() { TieDiscard::Protect } else { TieDiscard::Force });
        Chosen { length: Some(length), edition, domestic_sale, tie_discard, ..Chosen::default() }.into()
    }

    /// The game up to this step, or all of it at a closing card.
    pub fn record(self, learner: &str) -> Result<Record, RecordError> {
        // The Bank starts with one each of the colors that run out, so at these lengths both editions end alike.
        let rules = Ruleset::latest(self.options(if self.bank { Length::Standard } else { Length::Short }));
        let deal = Deal { bank: GAME.deal().bank.filter(|_| self.bank), ..GAME.deal().clone() };
        let names = [learner.to_owned()].into_iter().chain(GAME.players[1..].iter().cloned()).collect();
        let moves = self.step().map_or(&GAME.moves[..], |step| &step.game()[..step.at]);
        Record::new(names, rules, deal, moves.to_vec())
    }
}
