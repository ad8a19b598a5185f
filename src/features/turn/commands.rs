//! The slash commands that make a move.

use container_rules::{District, Move};

use super::play::{make, undo};
use crate::features::kit::Handler::Change;
use crate::features::kit::links::Play;
use crate::features::kit::{Access, Command, Context, Opt, Outcome};
use crate::language::reading::{Choice, Focus, Typed, suggest};
use crate::table::Table;

const PRICES: Opt = Opt::suggested("prices").required();
const TAKE: Opt = Opt::suggested("take").required();
const LOT: Opt = Opt::integer("lot").required();
const FACTORY: Opt = Opt::suggested("factory");
const HARBOR: Opt = Opt::suggested("harbor");

pub const ALL: &[Command] = &[
    a_move("build factory", &[Opt::suggested("color").required()]),
    a_move("build warehouse", &[]),
    a_move("produce", &[PRICES, Opt::suggested("make")]),
    a_move("buy factory", &[Opt::suggested("from").required(), TAKE, PRICES]),
    a_move("buy harbor", &[TAKE]),
    a_move("reprice", &[Opt::choice::<District>("district").required(), PRICES]),
    a_move("sell", &[TAKE]),
    a_move("sail", &[Opt::suggested("to").required()]),
    a_move("load", &[Opt::suggested("take")]),
    a_move("bank bid-cash", &[LOT, Opt::integer("amount").required()]),
    a_move("bank bid-containers", &[LOT, FACTORY, HARBOR]),
    a_move("bank restock", &[FACTORY, HARBOR]),
    a_move("bank seize", &[TAKE]),
    a_move("bank deposit", &[Opt::suggested("order").required()]),
    a_move("loan take", &[]),
    a_move("loan repay", &[]),
    a_move("delivery accept", &[Opt::suggested("winner")]),
    a_move("delivery buyout", &[]),
    a_move("end", &[]),
    Command::new("undo", Access::Player, Change(undo))
        .when(|cx, table| cx.panel(table, |panel| Ok(panel.me.undoable.is_some())).unwrap_or(false)),
];

const fn a_move(path: &'static str, options: &'static [Opt]) -> Command {
    let command = Command::new(path, Access::Player, Change(play_typed)).with(options).suggesting(suggestions);
    command.when(|cx, table| cx.panel(table, |panel| Ok(panel.view.check_moment(typed(cx).kind())?)).is_ok())
}

/// The move as far as it has been filled in.
fn typed(cx: &Context) -> Typed {
    let given = |name| cx.options.text(name).map(str::to_owned);
    let text = |name| given(name).unwrap_or_default();
    let lot = cx.options.integer("lot").unwrap_or(0);
    match cx.path {
        "build factory" => Typed::BuildFactory { color: text("color") },
        "build warehouse" => Typed::Plain(Move::BuildWarehouse),
        "produce" => Typed::Produce { prices: text("prices"), make: given("make") },
        "buy factory" => Typed::BuyFactory { from: text("from"), take: text("take"), prices: text("prices") },
        "buy harbor" => Typed::BuyHarbor { take: text("take") },
        "reprice" => Typed::Reprice {
            district: cx.options.choice("district").unwrap_or(District::Factory),
            prices: text("prices"),
        },
        "sell" => Typed::Sell { take: text("take") },
        "sail" => Typed::Sail { to: text("to") },
        "load" => Typed::Load { take: given("take") },
        "bank bid-cash" => Typed::BidCash { lot, amount: cx.options.dollars("amount").unwrap_or(0) },
        "bank bid-containers" => Typed::BidContainers { lot, factory: given("factory"), harbor: given("harbor") },
        "bank restock" => Typed::Restock { factory: given("factory"), harbor: given("harbor") },
        "bank seize" => Typed::Seize { take: text("take") },
        "bank deposit" => Typed::Deposit { order: text("order") },
        "loan take" => Typed::Plain(Move::TakeLoan),
        "loan repay" => Typed::Plain(Move::RepayLoan),
        "delivery accept" => Typed::Accept { winner: given("winner") },
        "delivery buyout" => Typed::Plain(Move::BuyOut),
        _ => Typed::Plain(Move::EndTurn),
    }
}

fn play_typed(cx: &Context, table: &mut Table) -> Outcome {
    let action = cx.fresh_panel(table, |panel| Ok(typed(cx).read(panel.me)?))?;
    make(cx, table, Play::of(action))
}

fn suggestions(cx: &Context, table: Option<&Table>, option: &str) -> Vec<Choice> {
    let focus = match option {
        "prices" => Focus::Prices,
        "from" => Focus::From,
        "take" => Focus::Take,
        "factory" => Focus::District(District::Factory),
        "harbor" => Focus::District(District::Harbor),
        _ => Focus::Other,
    };
    let text = cx.options.text(option).unwrap_or_default();
    let found =
        table.map(|table| cx.panel(table, |panel| Ok(suggest(panel.me, &panel.words, &typed(cx), focus, text))));
    found.and_then(Result::ok).unwrap_or_default()
}
