//! People who wait for a table, and who among them can sit down together.

use container_rules::{MAX_PLAYERS, MIN_PLAYERS};

use super::table_sizes;
use crate::table::{Calendar, ChannelId, DAY, GuildId, Home, MINUTE, Pace, Settings, Time, UserId};

const LIVE_LIFE: Time = 30 * MINUTE;
const LIFE: Time = 7 * DAY;
/// How long a line that can fill a table is left to grow, so that people who come in a rush are split by rating.
const GATHERING: Time = 3;
/// What those who take any size are seated at, as nearly as their number allows.
const USUAL_SEATS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting {
    pub user: UserId,
    pub guild: GuildId,
    pub channel: ChannelId,
    /// Of the game that they want. Without `seats`, any size will do.
    pub settings: Settings,
    pub since: Time,
    pub rating: i64,
}

impl Waiting {
    /// People wait together if this is the same.
    pub fn line(&self) -> (ChannelId, Pace) {
        (self.channel, self.settings.pace)
    }

    pub fn place(&self) -> Home {
        Home { guild: self.guild, channel: self.channel, parent: self.channel }
    }

    /// Downtime ages a live entry too, since its owner will not have stayed at their screen through it.
    pub fn expires(&self, calendar: &Calendar) -> Time {
        if self.settings.pace == Pace::Live { self.since + LIVE_LIFE } else { calendar.after_uptime(self.since, LIFE) }
    }

    fn takes(&self, size: usize) -> bool {
        self.settings.seats.is_none_or(|seats| usize::from(seats) == size)
    }
}

/// How many more of a line must come before someone who wants that size, or any, has a table.
pub fn missing(line: &[Waiting], seats: Option<u8>) -> usize {
    let sizes = (MIN_PLAYERS..=MAX_PLAYERS).filter(|&size| seats.is_none_or(|seats| usize::from(seats) == size));
    sizes.map(|size| size.saturating_sub(line.iter().filter(|it| it.takes(size)).count())).min().unwrap_or(0)
}

/// When a line is to be seated, if it can fill a table.
pub fn ready_at(line: &[Waiting]) -> Option<Time> {
    (0..line.len()).find(|&last| missing(&line[..=last], None) == 0).map(|last| line[last].since + GATHERING)
}

/// A server's queue by channel and pace, each line in order of joining.
pub fn lines(queue: &[Waiting]) -> Vec<Vec<Waiting>> {
    let mut lines: Vec<Vec<Waiting>> = Vec::new();
    for &waiting in queue {
        match lines.iter_mut().find(|line| line[0].line() == waiting.line()) {
            Some(line) => line.push(waiting),
            None => lines.push(vec![waiting]),
        }
    }
    lines
}

/// The tables that one line fills. It is in order of joining, and those who came first are seated first. Where that
/// makes several tables, people of like rating sit together.
pub fn seat_queue(line: &[Waiting]) -> Vec<Vec<Waiting>> {
    let mut left = line.to_vec();
    let mut tables = Vec::new();
    let mut seat = |left: &mut Vec<Waiting>, mut people: Vec<Waiting>, sizes: Vec<usize>| {
        people.truncate(sizes.iter().sum());
        left.retain(|it| !people.contains(it));
        people.sort_by_key(|it| -it.rating);
        tables.extend(sizes.into_iter().map(|size| Vec::from_iter(people.drain(..size))));
    };
    // Those who ask for a size go first, since the others can sit anywhere.
    for size in line.iter().filter_map(|it| it.settings.seats).map(usize::from) {
        let fitting = Vec::from_iter(left.iter().copied().filter(|it| it.takes(size)));
        let asking = fitting.iter().filter(|it| it.settings.seats.is_some()).count();
        let sizes = vec![size; (fitting.len() / size).min(asking.div_ceil(size))];
        seat(&mut left, fitting, sizes);
    }
    let easy = Vec::from_iter(left.iter().copied().filter(|it| it.settings.seats.is_none()));
    let sizes = table_sizes(easy.len(), USUAL_SEATS);
    seat(&mut left, easy, sizes);
    // Someone who asked for a size may have been passed over for earlier comers, and still have a table among the rest.
    if !tables.is_empty() {
        tables.extend(seat_queue(&left));
    }
    tables
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each is a size, or 0 for any, and a rating. People are numbered from 0.
    fn line(wishes: &[(u8, i64)]) -> Vec<Waiting> {
        let waiting = |(user, &(seats, rating)): (u64, &(u8, i64))| {
            let settings = Settings { seats: Some(seats).filter(|&it| it > 0), ..Settings::default() };
            Waiting { user: UserId(user), guild: GuildId(1), channel: ChannelId(1), settings, since: 0, rating }
        };
        (0..).zip(wishes).map(waiting).collect()
    }

    fn seated(wishes: &[(u8, i64)]) -> Vec<Vec<u64>> {
        seat_queue(&line(wishes)).iter().map(|table| table.iter().map(|it| it.user.0).collect()).collect()
    }

    #[test]
    fn the_first_to_come_are_seated_and_like_ratings_sit_together() {
        let seven = [(3, 900), (3, 1500), (3, 950), (3, 1400), (3, 1000), (3, 1300), (3, 1450)];
        assert_eq!(seated(&seven), [[1, 3, 5], [4, 2, 0]]);
    }

    #[test]
    fn those_who_take_any_size_fill_the_tables_of_those_who_ask_for_one() {
        assert_eq!(seated(&[(0, 0), (5, 0), (4, 0), (0, 0), (4, 0)]), [[0, 2, 3, 4]]);
        assert!(seated(&[(3, 0), (4, 0), (5, 0), (0, 0)]).is_empty());
        assert_eq!([None, Some(3), Some(5)].map(|seats| missing(&line(&[(3, 0), (5, 0), (0, 0)]), seats)), [1, 1, 3]);
    }

    #[test]
    fn in_any_line_nobody_sits_twice_or_at_another_size_and_those_left_make_no_table() {
        for number in 0..4_usize.pow(7) {
            let line = line(&Vec::from_iter((0..7).map(|it| ([0, 3, 4, 5][number >> (2 * it) & 3], it))));
            let tables = seat_queue(&line);
            let mut left = line.clone();
            left.retain(|it| !tables.concat().contains(it));
            assert_eq!(left.len() + tables.concat().len(), line.len());
            assert!(
                tables
                    .iter()
                    .all(|table| (3..=5).contains(&table.len()) && table.iter().all(|it| it.takes(table.len())))
            );
            assert!(missing(&left, None) > 0, "{line:?}");
        }
    }
}
