//! The real panel for any position, without a bot around it.

use container_bot::internals::present::screen::{Row, Screen};
use container_bot::internals::present::tap::Tap;
use container_bot::internals::rules::{Event, Game, Seat, Seats};
use container_bot::internals::table::{
    ChannelId, GameId, GuildId, Home, Member, Private, Public, Request, Settings, Table, UserId, World,
};

/// A running table of people with these names. Its ids are as long as they can be.
pub fn table(names: &[&str]) -> Table {
    let member = |index: usize| Member { user: UserId(index as u64 + 1), name: names[index].to_owned() };
    let home = Home { guild: GuildId(u64::MAX), channel: ChannelId(u64::MAX), parent: ChannelId(1) };
    let (id, name) = (GameId(u64::MAX), names.concat());
    let mut table = Table::open(id, name, Settings::default(), home, &member(0), None, World::default());
    (1..names.len()).for_each(|index| table.handle(&member(index), Request::Join).unwrap());
    table.handle(&member(0), Request::Start { first: None, entropy: [0; 32] }).unwrap();
    table
}

/// What a seat would see if that table were at this position.
pub fn private<'a>(table: &'a Table, game: &'a Game, history: &'a [Event], seat: Seat) -> Private<'a> {
    let waited_for = game.board().waiting().map_or(Seats::NONE, |(_, seats)| seats);
    let public = Public { game: Some(game.public()), history, waited_for, ..table.public() };
    Private { table: public, view: game.view(seat), ..table.private(seat).unwrap() }
}

/// A button, or one option of a menu.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub tap: Tap,
    pub in_menu: bool,
}

/// Read as the bot reads them when they come back.
pub fn controls(screen: &Screen) -> Vec<Control> {
    let read = |id: &str, chosen: Option<&str>| {
        let tap = Tap::read(id, chosen).unwrap_or_else(|| panic!("{id} with {chosen:?} cannot be read back"));
        Control { tap, in_menu: chosen.is_some() }
    };
    let row = |row: &Row| -> Vec<Control> {
        match row {
            Row::Buttons(buttons) => buttons.iter().map(|button| read(&button.id, None)).collect(),
            Row::Menu(menu) => menu.options.iter().map(|option| read(&menu.id, Some(&option.value))).collect(),
        }
    };
    screen.rows.iter().flat_map(row).collect()
}
