//! One page of people in order of merit, as text and as a picture: a leaderboard, or a league's table.

use crate::lang::Lang;
use crate::language::t;
use crate::language::text::{escape, mention};
use crate::screen::{Action, Art, Button, Tap};
use crate::table::{Member, UserId};

/// As many as the picture holds.
const PAGE: usize = 20;

pub struct Ranked<'a> {
    pub place: u32,
    pub member: &'a Member,
    pub points: i64,
    pub games: u32,
    pub wins: u32,
    pub dropped: bool,
}

pub struct Ranking<'a> {
    lang: Lang,
    rows: Vec<Ranked<'a>>,
    page: usize,
}

impl<'a> Ranking<'a> {
    /// A page past the end is the last.
    pub fn new(lang: Lang, rows: Vec<Ranked<'a>>, page: u32) -> Ranking<'a> {
        Ranking { lang, page: (page as usize).min(rows.len().saturating_sub(1) / PAGE), rows }
    }

    /// The page's rows, and the reader's own wherever it is. Namesakes are told apart by a mention.
    pub fn lines(&self, reader: Option<UserId>) -> Vec<String> {
        let shown = |(index, row): &(usize, &Ranked)| index / PAGE == self.page || Some(row.member.user) == reader;
        let line = |(_, row): (usize, &Ranked)| {
            let Ranked { place, member, points, games, wins, dropped } = *row;
            let mut who = escape(&member.name);
            if self.rows.iter().any(|it| it.member.name == member.name && it.member.user != member.user) {
                who += &format!(" ({})", mention(member.user));
            }
            t!(self.lang, "ranking-row", place, who, points, games, wins, dropped = u8::from(dropped))
        };
        self.rows.iter().enumerate().filter(shown).map(line).collect()
    }

    pub fn picture(&self, title: String, subtitle: String) -> Art {
        // Of the rows below the page the picture gives only the number, so a stored post need not hold their names.
        let row = |(index, it): (usize, &Ranked)| match index {
            ..PAGE => (it.place, it.member.name.clone(), it.points.to_string(), it.games, it.wins),
            _ => Default::default(),
        };
        let rows = self.rows.iter().skip(self.page * PAGE).enumerate().map(row).collect();
        Art::Standings { title, subtitle, rows, lang: self.lang }
    }

    /// The buttons to the pages before and after, where there are any.
    pub fn turners(&self, show: impl Fn(u32) -> Action) -> Vec<Button> {
        let after = Some(self.page + 1).filter(|page| page * PAGE < self.rows.len());
        let pages = [("◀", self.page.checked_sub(1)), ("▶", after)].into_iter();
        pages.filter_map(|(label, page)| Some(Tap::default().button(label, show(page? as u32)))).collect()
    }
}
