//! Tables without a bot around them.

use container_bot::internals::table::{Calendar, GameId, Member, Setup, Sitter, Table, UserId};

/// People with these names, whose ids count from 1.
pub fn members(names: &[&str]) -> Vec<Member> {
    (1..).zip(names).map(|(user, name)| Member { user: UserId(user), name: (*name).to_owned() }).collect()
}

/// A game that has just been dealt. The first member hosts it.
pub fn dealt(id: GameId, setup: Setup, members: &[Member], calendar: Calendar, entropy: [u8; 32]) -> Table {
    let seats = members.iter().cloned().map(Sitter::Person).collect();
    let mut table = Table::open(id, Setup { seats, host: Some(members[0].user), ..setup }, calendar);
    table.start(None, entropy).unwrap();
    table
}
