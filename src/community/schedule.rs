//! Plans the rounds that a league has left, by simulated annealing: first who meets whom, then who sits where.

use std::cmp::Reverse;
use std::ops::Range;

use container_computer::Dice;

/// Swaps tried for each pair of people in each round, and at most. Counting work, not time, keeps a plan repeatable.
const SWAPS_PER_PAIR: usize = 600;
const MOST_SWAPS: usize = 600_000;
/// What a repeat costs, where moving an odd-sized table to someone who has had as many costs 1.
const REPEAT: i32 = 8;
/// Each search cools from its first temperature to its second.
const MEETINGS_HEAT: [f32; 2] = [6.5, 1.0];
const SHARES_HEAT: [f32; 2] = [2.0, 0.6];

/// What one person's tables add up to.
#[derive(Clone, Copy, Default)]
struct Share {
    /// How often they had each place in the playing order.
    places: [i32; 5],
    /// How far after the middle of the order they sat, in half places.
    lateness: i32,
    /// How many more seats their tables had than the league's usual table.
    extra_seats: i32,
}

impl Share {
    fn add(&mut self, place: usize, size: usize, usual: usize, times: i32) {
        self.places[place.min(4)] += times;
        self.lateness += times * (2 * place as i32 + 1 - size as i32);
        self.extra_seats += times * (size as i32 - usual as i32);
    }

    /// Squares, because their sum over everyone is least when all have the same.
    fn cost(&self) -> i32 {
        let [a, b, c, d, e] = self.places;
        6 * a * a + 4 * (b * b + c * c + d * d + e * e) + self.lateness.abs() / 2 + self.size_cost()
    }

    fn size_cost(&self) -> i32 {
        (5 + self.extra_seats.abs()) * self.extra_seats.pow(2)
    }
}

/// People are numbered from 0.
pub struct Schedule {
    people: usize,
    usual: usize,
    /// A round is a row of seats, table after table. This is each seat's table.
    tables: Vec<Range<usize>>,
    rounds: Vec<Vec<usize>>,
    /// For each two people, how often they meet, in past and planned rounds.
    meetings: Vec<i32>,
    shares: Vec<Share>,
    dice: Dice,
}

impl Schedule {
    /// `sizes` are a round's tables, the largest first, and differ by one at most. In `past`, `None` has left.
    pub fn plan(sizes: &[usize], usual: usize, past: &[Vec<Option<usize>>], rounds: usize, seed: u64) -> Schedule {
        let people = sizes.iter().sum();
        let mut tables = Vec::new();
        for &size in sizes {
            tables.extend(vec![tables.len()..tables.len() + size; size]);
        }
        let meetings = vec![0; people * people];
        let shares = vec![Share::default(); people];
        let mut it = Schedule { people, usual, tables, rounds: Vec::new(), meetings, shares, dice: Dice::new(seed) };
        for table in past {
            for (place, person) in table.iter().enumerate() {
                let Some(person) = *person else { continue };
                it.shares[person].add(place, table.len(), usual, 1);
                table[..place].iter().flatten().for_each(|&other| it.meet(person, other, 1));
            }
        }
        it.rotate(sizes.len(), rounds);
        let swaps = (SWAPS_PER_PAIR * people * people / 2).saturating_mul(rounds).min(MOST_SWAPS);
        it.avoid_repeats(swaps);
        it.even_out_shares(swaps / 2);
        it
    }

    /// The tables of a planned round, each in playing order.
    pub fn round(&self, round: usize) -> impl Iterator<Item = &[usize]> {
        let starts = self.tables.iter().enumerate().filter(|(seat, table)| table.start == *seat);
        starts.map(move |(_, table)| &self.rounds[round][table.clone()])
    }

    /// The first guess: people stand in rows, and each round the nth row moves n tables on. With a prime number of
    /// tables this repeats nobody, which a search would seldom find where tables are few.
    fn rotate(&mut self, tables: usize, rounds: usize) {
        let mut order: Vec<usize> = (0..self.people).collect();
        for last in 1..self.people {
            order.swap(last, self.dice.below(last as u32 + 1) as usize);
        }
        for round in 0..rounds {
            let mut seated = vec![Vec::new(); tables];
            for (index, &person) in order.iter().enumerate() {
                seated[(index + round * (index / tables)) % tables].push(person);
            }
            seated.sort_by_key(|table| Reverse(table.len()));
            self.rounds.push(seated.concat());
        }
        self.count_planned(1);
    }

    /// Adds the planned rounds to the meetings and shares, or with -1 takes them out.
    fn count_planned(&mut self, times: i32) {
        for round in 0..self.rounds.len() {
            for seat in 0..self.people {
                let person = self.rounds[round][seat];
                let table = self.tables[seat].clone();
                self.shares[person].add(seat - table.start, table.len(), self.usual, times);
                (table.start..seat).for_each(|other| self.meet(person, self.rounds[round][other], times));
            }
        }
    }

    fn avoid_repeats(&mut self, swaps: usize) {
        let mut repeats = self.meetings.iter().map(|&times| (times - 1).max(0).pow(2)).sum::<i32>() / 2;
        let mut best = ((repeats, self.size_cost()), self.rounds.clone());
        for step in 0..swaps {
            if repeats == 0 {
                return;
            }
            let (round, a, b) = self.any_swap();
            if self.tables[a] == self.tables[b] {
                continue;
            }
            let extra_seats = |seat: usize| self.shares[self.rounds[round][seat]].extra_seats;
            let larger = self.tables[b].len() as i32 - self.tables[a].len() as i32;
            let change = self.repeats_change(round, a, b);
            let unevenness = larger * (extra_seats(a) - extra_seats(b) + larger);
            if self.accepts(REPEAT * change + unevenness, MEETINGS_HEAT, step, swaps) {
                self.swap(round, a, b);
                repeats += change;
                if repeats <= best.0.0 && (repeats, self.size_cost()) < best.0 {
                    best = ((repeats, self.size_cost()), self.rounds.clone());
                }
            }
        }
        self.count_planned(-1);
        self.rounds = best.1;
        self.count_planned(1);
    }

    fn size_cost(&self) -> i32 {
        self.shares.iter().map(Share::size_cost).sum()
    }

    /// Only by swaps that add no repeats.
    fn even_out_shares(&mut self, swaps: usize) {
        for step in 0..swaps {
            let (round, a, mut b) = self.any_swap();
            if step % 4 != 0 {
                b = self.tables[a].start + self.dice.below(self.tables[a].len() as u32) as usize;
            }
            if a == b || self.tables[a] != self.tables[b] && self.repeats_change(round, a, b) > 0 {
                continue;
            }
            let change = |from: usize, to| {
                let person = self.rounds[round][from];
                self.moved(person, from, to).cost() - self.shares[person].cost()
            };
            if self.accepts(change(a, b) + change(b, a), SHARES_HEAT, step, swaps) {
                self.swap(round, a, b);
            }
        }
    }

    fn moved(&self, person: usize, from: usize, to: usize) -> Share {
        let mut share = self.shares[person];
        share.add(from - self.tables[from].start, self.tables[from].len(), self.usual, -1);
        share.add(to - self.tables[to].start, self.tables[to].len(), self.usual, 1);
        share
    }

    fn any_swap(&mut self) -> (usize, usize, usize) {
        let mut below = |bound: usize| self.dice.below(bound as u32) as usize;
        (below(self.rounds.len()), below(self.people), below(self.people))
    }

    fn accepts(&mut self, change: i32, [hot, cold]: [f32; 2], step: usize, steps: usize) -> bool {
        let heat = hot + (cold - hot) * step as f32 / steps as f32;
        change <= 0 || (change as f32) < 12.0 * heat && self.dice.sample_uniform() < (-change as f32 / heat).exp()
    }

    /// What swapping two seats of different tables adds to the cost. A pair costs the square of its repeats, so that a
    /// third meeting is worse than three pairs' second ones.
    fn repeats_change(&self, round: usize, a: usize, b: usize) -> i32 {
        let row = &self.rounds[round];
        let mut change = 0;
        for (seat, newcomer) in [(a, row[b]), (b, row[a])] {
            let leaver = row[seat];
            for &other in &row[self.tables[seat].clone()] {
                if other != leaver {
                    let gained = 2 * self.meetings[newcomer * self.people + other] - 1;
                    let lost = 2 * self.meetings[leaver * self.people + other] - 3;
                    change += gained.max(0) - lost.max(0);
                }
            }
        }
        change
    }

    fn swap(&mut self, round: usize, a: usize, b: usize) {
        if self.tables[a] != self.tables[b] {
            for (seat, newcomer) in [(a, b), (b, a)] {
                for other in self.tables[seat].clone().filter(|&other| other != seat) {
                    let [leaver, newcomer, other] = [seat, newcomer, other].map(|it| self.rounds[round][it]);
                    self.meet(leaver, other, -1);
                    self.meet(newcomer, other, 1);
                }
            }
        }
        for (from, to) in [(a, b), (b, a)] {
            let person = self.rounds[round][from];
            self.shares[person] = self.moved(person, from, to);
        }
        self.rounds[round].swap(a, b);
    }

    fn meet(&mut self, first: usize, second: usize, times: i32) {
        self.meetings[first * self.people + second] += times;
        self.meetings[second * self.people + first] += times;
    }
}
