//! A message as plain data: text, buttons and menus. Each part is cut to Discord's limits as it is built.

use serde::{Deserialize, Serialize};

use super::text::{clip, length};
use crate::lang::Lang;
use crate::rules::Card;
use crate::table::{GameId, UserId};

pub const LONGEST_TEXT: usize = 2000;
pub const LONGEST_DETAIL: usize = 4096;
pub const MENU_OPTIONS: usize = 25;
pub const ROWS: usize = 5;
pub const BUTTONS_IN_ROW: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Screen {
    pub text: String,
    /// Shown in a box below the text.
    pub detail: String,
    pub rows: Vec<Row>,
    /// Drawn when the message is sent.
    pub art: Option<Art>,
    pub file: Option<File>,
    /// Nobody else is pinged, whatever the text says.
    pub pings: Vec<UserId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Plain,
    Primary,
    Confirm,
    Danger,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Button {
    pub label: String,
    pub id: String,
    pub style: Style,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Menu {
    pub id: String,
    pub placeholder: String,
    pub options: Vec<Choice>,
}

/// An option of a menu, or a suggestion for a command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub label: String,
    pub value: String,
}

/// A picture, named by public facts alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Art {
    /// The position after `until` events, marking those from `since` on.
    Board {
        game: GameId,
        since: usize,
        until: usize,
        lang: Lang,
    },
    Card {
        card: Card,
        lang: Lang,
    },
    Chart {
        game: GameId,
        lang: Lang,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    pub content: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub id: String,
    pub title: String,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub id: &'static str,
    pub label: String,
    pub hint: String,
    pub required: bool,
}

impl Button {
    pub fn new(label: impl AsRef<str>, id: String) -> Button {
        Button { label: clip(label.as_ref(), 80), id, style: Style::Plain }
    }

    pub fn styled(self, style: Style) -> Button {
        Button { style, ..self }
    }
}

impl Choice {
    pub fn new(label: impl AsRef<str>, value: impl Into<String>) -> Choice {
        Choice { label: clip(label.as_ref(), 100), value: value.into() }
    }
}

impl Form {
    pub fn new(id: String, title: &str, fields: Vec<Field>) -> Form {
        let fit = |field: Field| Field { label: clip(&field.label, 45), hint: clip(&field.hint, 100), ..field };
        Form { id, title: clip(title, 45), fields: fields.into_iter().map(fit).collect() }
    }
}

impl Screen {
    pub fn new(text: impl Into<String>) -> Screen {
        Screen { text: text.into(), ..Screen::default() }
    }

    pub fn line(&mut self, line: impl AsRef<str>) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text.push_str(line.as_ref());
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = String>) {
        lines.into_iter().for_each(|line| self.line(line));
    }

    /// Puts a paragraph before the rest: what has just happened, or why nothing did.
    pub fn led_by(mut self, lead: impl AsRef<str>) -> Screen {
        if !lead.as_ref().is_empty() {
            self.text = format!("{}\n\n{}", lead.as_ref(), self.text).trim_end().to_owned();
        }
        self
    }

    /// Starts a new row, and as many more as the buttons need.
    pub fn buttons(&mut self, buttons: impl IntoIterator<Item = Button>) {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        self.rows.extend(buttons.chunks(BUTTONS_IN_ROW).map(|row| Row::Buttons(row.to_vec())));
        debug_assert!(self.rows.len() <= ROWS, "too many rows: {self:?}");
    }

    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Screen {
        self.buttons(buttons);
        self
    }

    /// Adds nothing if there are no options.
    pub fn menu(&mut self, id: String, placeholder: &str, options: Vec<Choice>) {
        debug_assert!(options.len() <= MENU_OPTIONS && self.rows.len() < ROWS, "too much for {self:?}");
        if !options.is_empty() {
            self.rows.push(Row::Menu(Menu { id, placeholder: clip(placeholder, 150), options }));
        }
    }

    /// The same in plain text, as far as it fits, for a channel that allows neither boxes nor files.
    pub fn undressed(&self) -> Screen {
        let text = clip(format!("{}\n{}", self.text, self.detail).trim(), LONGEST_TEXT);
        Screen { text, rows: self.rows.clone(), pings: self.pings.clone(), ..Screen::default() }
    }

    /// The text and the detail within their limits. Lines that do not fit the text open the detail.
    pub fn fitted(&self) -> (String, String) {
        let mut used = 0;
        let fits = self.text.split_inclusive('\n').take_while(|line| {
            used += length(line);
            used <= LONGEST_TEXT
        });
        let (text, rest) = self.text.split_at(fits.map(str::len).sum());
        (text.trim().to_owned(), clip(format!("{rest}\n{}", self.detail).trim(), LONGEST_DETAIL))
    }
}
