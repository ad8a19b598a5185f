//! A position as the JSON that `replay --json` prints, everyone's cash included.

use serde_json::{Value, json};

use super::{Color, Game, Wait};

/// A position as JSON, with the keys `waiting`, `supply`, `bank`, `players` and `result`. It shows everyone's cash, so
/// it is not for the players of a running game.
pub fn position(game: &Game) -> Value {
    let board = game.board();
    let waiting = board.waiting().map(|(wait, seats)| {
        let mut waiting = json!({"for": wait, "seats": seats.iter().collect::<Vec<_>>()});
        if wait == Wait::Turn {
            waiting["actions"] = board.turn.actions.into();
        }
        waiting
    });
    let players = board.seats().iter().map(|seat| {
        let view = game.view(seat);
        let player = &board.players[seat];
        json!({
            "cash": view.hand.cash,
            "loans": view.loans(),
            "factories": player.factories,
            "warehouses": player.warehouses,
            "factory": player.stock.factory,
            "harbor": player.stock.harbor,
            "ship": {"at": player.ship, "cargo": player.cargo},
            "holding": player.holding,
            "island": player.island,
        })
    });
    let result = game.outcome().map(|outcome| {
        json!({"winners": outcome.winners.iter().collect::<Vec<_>>(), "scores": outcome.scores.0[..board.size.into()]})
    });
    json!({
        "waiting": waiting,
        "supply": Color::ALL.iter().map(|&color| (color.id(), board.supply.count(color))).collect::<Value>(),
        "bank": board.rules.has_bank().then(|| json!({
            "cash": board.bank.cash,
            "containers": board.bank.containers,
            "auctions": board.bank.auctions().collect::<Vec<_>>(),
        })),
        "players": players.collect::<Vec<_>>(),
        "result": result,
    })
}
