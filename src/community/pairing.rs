//! Who plays whom in a league's round, and in what order.

use super::schedule::Schedule;

const SMALLEST_TABLE: usize = 3;
const LARGEST_TABLE: usize = 5;
/// Rounds beyond these are not planned for until they are nearer.
const MOST_ROUNDS_PLANNED: usize = 20;

/// Splits people into tables of 3 to 5, as near to `seats` as can be, the largest first. Fewer than 3 get no table.
pub fn table_sizes(players: usize, seats: usize) -> Vec<usize> {
    let seats = seats.clamp(SMALLEST_TABLE, LARGEST_TABLE);
    let split = |tables| Vec::from_iter((0..tables).map(|it| players / tables + usize::from(it < players % tables)));
    // Of two splits that are as near, the better has fewer people at tables of another size.
    let distance = |sizes: &Vec<usize>| -> (usize, usize) {
        (sizes.iter().map(|it| it.abs_diff(seats)).sum(), sizes.iter().filter(|&&it| it != seats).sum())
    };
    (players.div_ceil(LARGEST_TABLE)..=players / SMALLEST_TABLE).map(split).min_by_key(distance).unwrap_or_default()
}

/// The next round's tables, each in playing order. `history` is every earlier table in its playing order, and
/// `rounds_left` counts this round. Repeated opponents are avoided first; then table sizes and places in the order are
/// shared as evenly as that allows.
///
/// Give every round of a league the same `seed`. While nobody leaves, they then follow one plan for the whole league.
pub fn pair(players: &[u64], history: &[Vec<u64>], rounds_left: usize, seats: usize, seed: u64) -> Vec<Vec<u64>> {
    let mut players = players.to_vec();
    players.sort_unstable();
    players.dedup();
    let sizes = table_sizes(players.len(), seats);
    if sizes.is_empty() {
        return Vec::new();
    }
    let usual = seats.clamp(SMALLEST_TABLE, LARGEST_TABLE);
    let rounds_left = rounds_left.clamp(1, MOST_ROUNDS_PLANNED);
    let tables = |schedule: &Schedule, round| -> Vec<Vec<u64>> {
        schedule.round(round).map(|table| table.iter().map(|&it| players[it]).collect()).collect()
    };
    let number = |player: &u64| players.binary_search(player).ok();
    let past: Vec<Vec<Option<usize>>> = history.iter().map(|table| table.iter().map(number).collect()).collect();

    let played = history.len() / sizes.len();
    let nobody_left = past.iter().flatten().all(Option::is_some) && history.len().is_multiple_of(sizes.len());
    if nobody_left && played + rounds_left <= MOST_ROUNDS_PLANNED {
        let whole = Schedule::plan(&sizes, usual, &[], played + rounds_left, seed);
        if (0..played).flat_map(|round| tables(&whole, round)).all(|table| history.contains(&table)) {
            return tables(&whole, played);
        }
    }
    tables(&Schedule::plan(&sizes, usual, &past, rounds_left, seed), 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `seed` gives each round's.
    fn league(people: u64, seats: usize, rounds: usize, seed: impl Fn(u64) -> u64) -> Vec<Vec<u64>> {
        let players = Vec::from_iter(0..people);
        let mut history = Vec::new();
        for round in 0..rounds {
            let tables = pair(&players, &history, rounds - round, seats, seed(round as u64));
            assert_eq!(seated(&tables), players);
            history.extend(tables);
        }
        history
    }

    fn seated(tables: &[Vec<u64>]) -> Vec<u64> {
        let mut all = tables.concat();
        all.sort_unstable();
        all
    }

    fn repeats(history: &[Vec<u64>]) -> usize {
        let pairs = history.iter().flat_map(|table| table.iter().flat_map(move |a| table.iter().map(move |b| (a, b))));
        let pairs = Vec::from_iter(pairs.filter(|(a, b)| a < b));
        pairs.len() - std::collections::HashSet::<_>::from_iter(&pairs).len()
    }

    #[test]
    fn any_number_from_three_is_split_into_tables_as_near_to_the_size_asked_as_can_be() {
        for (players, seats) in (3..=200).flat_map(|players| (3..=5).map(move |seats| (players, seats))) {
            let sizes = table_sizes(players, seats);
            assert_eq!(sizes.iter().sum::<usize>(), players);
            assert!(sizes.iter().all(|size| (3..=5).contains(size)), "{sizes:?}");
            assert!(sizes.iter().filter(|&&size| size != seats).count() <= 4, "{sizes:?}");
        }
        assert_eq!(table_sizes(17, 4), [5, 4, 4, 4]);
        assert_eq!(table_sizes(19, 4), [4, 4, 4, 4, 3]);
        assert_eq!(table_sizes(6, 5), [3, 3]);
        assert_eq!(table_sizes(5, 3), [5]);
        assert!(table_sizes(2, 4).is_empty());
        assert!(pair(&[1, 2], &[], 1, 4, 0).is_empty());
    }

    #[test]
    fn seventeen_people_repeat_three_pairs_in_three_rounds_and_nobody_always_has_the_table_of_five() {
        let history = league(17, 4, 3, |_| 1);
        assert_eq!(repeats(&history), 3);
        let large = seated(&Vec::from_iter(history.into_iter().filter(|table| table.len() == 5)));
        assert!(large.chunk_by(u64::eq).all(|times| times.len() <= 2), "{large:?}");
    }

    #[test]
    fn sixteen_people_meet_once_each_in_five_rounds_even_if_each_round_is_planned_anew() {
        assert_eq!(repeats(&league(16, 4, 5, |round| round)), 0);
    }

    #[test]
    fn in_as_many_rounds_as_seats_everyone_has_each_place_once() {
        let history = league(9, 3, 3, |_| 2);
        for place in 0..3 {
            assert_eq!(seated(&[history.iter().map(|table| table[place]).collect()]), Vec::from_iter(0..9));
        }
    }

    #[test]
    fn those_who_left_are_not_seated_and_the_rest_still_meet_new_people() {
        let mut history = pair(&Vec::from_iter(0..12), &[], 2, 3, 3);
        let staying = Vec::from_iter(2..11);
        let next = pair(&staying, &history, 1, 3, 3);
        assert_eq!(seated(&next), staying);
        assert_eq!(next, pair(&Vec::from_iter((2..11).rev()), &history, 1, 3, 3));
        history.extend(next);
        assert_eq!(repeats(&history), 0);
    }
}
