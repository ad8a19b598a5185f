//! Players and places by name.

use container_rules::{Place, Seat, Seats};

use super::{LONGEST_INPUT, Meaning, TextRefusal, fold, without_note};
use crate::table::{Info, UserId};

/// A mention, a seat number, a name, or an unambiguous start of one.
pub fn read_player(text: &str, info: &Info) -> Result<Seat, TextRefusal> {
    if text.len() > LONGEST_INPUT {
        return Err(TextRefusal::TooLong);
    }
    let unknown = || TextRefusal::NoPlayer(text.to_owned());
    let text = text.trim();
    let mentioned = text.strip_prefix("<@").and_then(|rest| rest.strip_suffix('>'));
    if let Some(seat) = mentioned.and_then(|id| info.seat_of(UserId(id.trim_start_matches('!').parse().ok()?))) {
        return Ok(seat);
    }
    if let Some(seat) = info.seats().iter().find(|seat| seat.number().to_string() == without_note(text)) {
        return Ok(seat);
    }
    let whole = fold(text);
    let start = fold(text.trim_start_matches('@'));
    let tests: [&dyn Fn(&str) -> bool; 3] =
        [&|name| name == text, &|name| fold(name) == whole || fold(name) == start, &|name| {
            !start.is_empty() && (fold(name).starts_with(&start) || fold(name).starts_with(&whole))
        }];
    for test in tests {
        let found: Seats = info.seats().iter().filter(|&seat| test(&info.chair(seat).name)).collect();
        match found.iter().next() {
            Some(seat) if found.len() == 1 => return Ok(seat),
            Some(_) => return Err(TextRefusal::SeveralPlayers(found)),
            None => {}
        }
    }
    Err(unknown())
}

/// A place's name wins over a player's.
pub fn read_place(text: &str, info: &Info) -> Result<Place, TextRefusal> {
    match fold(without_note(text)).as_str() {
        word if Meaning::Ocean.is(word) => Ok(Place::Ocean),
        word if Meaning::Island.is(word) => Ok(Place::Island),
        word if Meaning::Bank.is(word) => Ok(Place::Bank),
        _ => read_player(text, info).map(Place::Harbor).map_err(|refusal| match refusal {
            TextRefusal::NoPlayer(text) => TextRefusal::NoPlace(text),
            other => other,
        }),
    }
}
