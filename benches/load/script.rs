//! Whole games worked out beforehand by the normal computer player, for the benchmark's people to play.

use container_bot::internals::table::{Calendar, ChannelId, GameId, GuildId, Home, Member, Setup, Table, Time, UserId};
use container_computer::{Level, choose};
use container_rules::{Event, Played, Seats, Wait};

#[derive(Clone, Copy)]
pub struct Step {
    pub played: Played,
    /// What the game waited for before it.
    pub answers: Wait,
    pub begins_turn: bool,
    /// Whom the game waits for after it.
    pub then: Seats,
}

pub struct Script {
    seed: u8,
    pub players: usize,
    pub steps: Vec<Step>,
}

impl Script {
    pub fn write(seed: u8) -> Script {
        let mut script = Script { seed, players: 3 + usize::from(seed % 3), steps: Vec::new() };
        let member = |user| Member { user: UserId(user), name: format!("Player {user}") };
        let members: Vec<Member> = (1..=script.players as u64).map(member).collect();
        let home = Home { guild: GuildId(1), channel: ChannelId(1), parent: ChannelId(1) };
        let mut table = script.table(GameId(1), home, &members, 0, 0);
        while let Some(seat) = table.waited_for().iter().next() {
            let me = table.private(seat).unwrap();
            let (_, answers, _) = table.wait_key().unwrap();
            let told = me.table.history.len();
            let action = choose(Level::Normal, me.view, me.table.history, table.computer_seed(seat));
            table.play(seat, &[action]).unwrap();
            let begins_turn = table.public().history[told..].iter().any(|it| matches!(it, Event::TurnBegan { .. }));
            script.steps.push(Step { played: Played { seat, action }, answers, begins_turn, then: table.waited_for() });
        }
        script
    }

    /// The game after that many steps, with nothing left to announce.
    pub fn table(&self, id: GameId, home: Home, members: &[Member], steps: usize, now: Time) -> Table {
        let setup = Setup { name: format!("Game {id}"), home, ..Setup::default() };
        let calendar = Calendar { now, ..Calendar::default() };
        let mut table = crate::support::tables::dealt(id, setup, members, calendar, [self.seed; 32]);
        for Step { played, .. } in &self.steps[..steps] {
            table.play(played.seat, &[played.action]).unwrap();
            table.take_notices();
        }
        table
    }

    /// Where a game lies waiting: at the start of a turn or of a round of bids. Each leaves `turns` more to play.
    pub fn resting_points(&self, turns: usize) -> Vec<usize> {
        let opens_bids = |at: usize| self.steps[at].answers == Wait::Bid && self.steps[at - 1].answers != Wait::Bid;
        let turns_left = |at: usize| self.steps[at..].iter().filter(|step| step.begins_turn).count();
        let resting = (1..self.steps.len()).filter(|&at| self.steps[at - 1].begins_turn || opens_bids(at));
        resting.filter(|&at| turns_left(at) >= turns).collect()
    }
}
