//! What a button, a menu option or a form stands for. All of it is in the `custom_id`, so nothing waits in memory.

use std::str::Split;

use container_rules::Seat;

use super::code::{Code, fields};
use super::{Button, Style};
use crate::table::{GameId, Private, Public};

/// The tag of a menu, which stands for the option chosen in it.
const MENU: &str = "menu";

/// What follows this in a `custom_id` is no part of the tap.
pub const SUFFIX: char = '~';

/// A tap proves nothing: whoever presses acts as their own seat, or not at all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tap {
    /// `None` for what belongs to no game.
    pub game: Option<GameId>,
    /// The table's step when this was drawn, or a plan's.
    pub step: u32,
    /// Set on a player's own panel.
    pub owner: Option<Owner>,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner {
    pub seat: Seat,
    /// Those held when the panel was drawn. A secret loan moves no step, so this is what catches a double tap.
    pub loans: u8,
    pub planning: bool,
}

/// A tag, which some feature has registered, and then its fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Action(pub(super) String);

/// One kind of action, as [`actions`] declares it.
pub trait Tagged: Code {
    const TAG: &str;
}

/// `actions! { "vote" Ballot { vote: u32, yes: bool } }`. A posted button stays in its channel, so an action whose
/// meaning changes takes a new tag.
macro_rules! actions {
    ($($(#[$doc:meta])* $tag:literal $name:ident { $($field:ident: $type:ty),* $(,)? })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name { $(pub $field: $type),* }

        $crate::screen::code::fields!($name { $($field),* });

        impl $crate::screen::Tagged for $name {
            const TAG: &str = $tag;
        }
    )*};
}
pub(crate) use actions;

impl<T: Tagged> From<T> for Action {
    fn from(action: T) -> Action {
        let mut words = vec![T::TAG.to_owned()];
        action.put(&mut words);
        Action(words.join(":"))
    }
}

impl Action {
    pub fn tag(&self) -> &str {
        self.0.split(':').next().unwrap_or_default()
    }

    /// `None` if it is of another kind, or could not have been written as this one.
    pub fn read<T: Tagged>(&self) -> Option<T> {
        let mut words = self.0.split(':');
        words.next().filter(|&tag| tag == T::TAG)?;
        T::take(&mut words).filter(|_| words.next().is_none())
    }
}

impl Code for Action {
    fn put(&self, words: &mut Vec<String>) {
        words.push(self.0.clone());
    }

    fn take(words: &mut Split<char>) -> Option<Action> {
        Some(Action(Vec::from_iter(words).join(":")))
    }
}

fields!(Tap { game, step, owner, action });
fields!(Owner { seat, loans, planning });

impl Tap {
    /// For anyone to press.
    pub fn public(table: &Public) -> Tap {
        Tap { game: Some(table.id), step: table.info.step, ..Tap::default() }
    }

    /// On one player's panel.
    pub fn private(me: &Private) -> Tap {
        let owner = Owner { seat: me.seat, loans: me.view.loans(), planning: me.planning };
        Tap { game: Some(me.table.id), step: me.step(), owner: Some(owner), ..Tap::default() }
    }

    /// The `custom_id` of this tap with that action.
    pub fn id(&self, action: impl Into<Action>) -> String {
        Tap { action: action.into(), ..*self }.encode()
    }

    pub fn button(&self, label: impl Into<String>, action: impl Into<Action>) -> Button {
        Button { label: label.into(), id: self.id(action), style: Style::Plain }
    }

    /// A button that keeps a place. `slot` keeps those of one message apart.
    pub fn disabled(&self, label: impl Into<String>, slot: &str) -> Button {
        self.button(label, Action(format!("off:{slot}"))).styled(Style::Disabled)
    }

    /// The number keeps the menus of one message apart.
    pub(super) fn menu_id(&self, number: usize) -> String {
        self.id(Action(format!("{MENU}:{number}")))
    }

    /// Reads a `custom_id`, with the option chosen if it is a menu's.
    pub fn read(id: &str, chosen: Option<&str>) -> Option<Tap> {
        let tap = Tap::decode(id.split(SUFFIX).next()?)?;
        if tap.action.tag() == MENU { Some(Tap { action: Action::decode(chosen?)?, ..tap }) } else { Some(tap) }
    }
}
