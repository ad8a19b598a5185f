//! What can be asked of a table, why it may say no, and the one door that every request comes through.

use super::{Ending, Home, Member, Motion, OrderChange, Status, Table, Time, UserId};
use crate::computer::Level;
use crate::rules::{Game, Money, Move, Refusal, Seat};

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Sits down in a lobby, or volunteers for a vacant seat.
    Join,
    Leave,
    AddComputer(Level),
    RemoveComputer,
    Start {
        first: Option<UserId>,
        entropy: [u8; 32],
    },
    /// All of these moves, or none.
    Play(Vec<Move>),
    /// A sealed bid, the extra for a runoff, or both, after that many loans.
    Bid {
        amount: Option<Money>,
        extra: Option<Money>,
        loans: u8,
    },
    Undo,
    Order(OrderChange),
    MoveOn,
    /// Proposes a motion or supports it. `left_server` is about the player that it would replace.
    Vote {
        motion: Motion,
        left_server: bool,
    },
    Ballot {
        vote: u32,
        yes: bool,
    },
    Resign,
    /// The caller has checked that the member is a moderator of the game's server.
    End,
    /// The caller has checked that the member plays or moderates.
    Move(Home),
    Erase,
}

/// A member's mistake, or bad timing. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    Rules(Refusal),
    /// The request was made for a state that has passed.
    Stale,
    NotSeated,
    AlreadySeated,
    TableFull,
    NotHost {
        host: Seat,
    },
    TooFewPlayers {
        have: usize,
    },
    FirstNotSeated,
    NoComputer,
    NotStarted,
    AlreadyStarted,
    UseResign,
    Ended,
    Paused,
    NotPaused,
    AlreadyFinishing,
    AmountInRunoff {
        first: Money,
    },
    ExtraWithoutBid,
    TooManyMoves,
    NothingToUndo,
    UndoRevealed,
    UndoAnswered,
    CannotPlan,
    NotOverdue {
        deadline: Option<Time>,
    },
    HeldAnotherSeat,
    NotReplaceable {
        seat: Seat,
        timeouts: u8,
    },
    CannotReplaceThat,
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Denial {
        Denial::Rules(refusal)
    }
}

impl Table {
    /// Carries out a member's request and all that follows from it, or changes nothing.
    pub fn handle(&mut self, member: &Member, request: Request) -> Result<(), Denial> {
        let mover = matches!(request, Request::Play(_) | Request::Bid { .. } | Request::Undo);
        let present = self.info().seat_of(member.user).filter(|_| mover);
        self.attempt(present, |table| table.dispatch(member, request))
    }

    /// Runs a change on a copy and lets the table settle. `present` is a seat whose holder is looking at the game.
    pub(super) fn attempt(
        &mut self,
        present: Option<Seat>,
        change: impl FnOnce(&mut Table) -> Result<(), Denial>,
    ) -> Result<(), Denial> {
        let mut table = self.clone();
        change(&mut table)?;
        table.settle(self, present);
        *self = table;
        Ok(())
    }

    fn dispatch(&mut self, member: &Member, request: Request) -> Result<(), Denial> {
        let status = self.info().status;
        if !status.is_active() && request != Request::Erase {
            return Err(Denial::Ended);
        }
        let seat = self.info().seat_of(member.user).ok_or(Denial::NotSeated);
        match request {
            Request::Join if seat.is_ok() => Err(Denial::AlreadySeated),
            Request::Join if status == Status::Lobby => self.join(member),
            Request::Join => self.volunteer(member),
            Request::Leave | Request::Resign if status == Status::Lobby => seat.map(|seat| self.leave(seat)),
            Request::Leave => seat.and(Err(Denial::UseResign)),
            Request::Resign => seat.map(|seat| self.vacate(seat, false)),
            Request::AddComputer(level) => self.add_computer(seat?, level),
            Request::RemoveComputer => self.remove_computer(seat?),
            Request::Start { first, entropy } => self.start(seat?, first, entropy),
            Request::Play(moves) => self.play_in_person(seat?, &moves),
            Request::Bid { amount, extra, loans } => self.bid(seat?, amount, extra, loans),
            Request::Undo => self.undo(seat?),
            Request::Order(change) => self.change_order(seat?, change),
            Request::MoveOn => self.move_on(seat?),
            Request::Vote { motion, left_server } => self.propose(seat?, motion, left_server),
            Request::Ballot { vote, yes } => self.ballot(seat?, vote, yes),
            Request::End => {
                self.abandon(Ending::Moderator);
                Ok(())
            }
            Request::Move(home) => {
                self.rehome(home);
                Ok(())
            }
            Request::Erase => {
                self.erase(member.user);
                Ok(())
            }
        }
    }

    /// The game, if it has started.
    pub(super) fn started(&self) -> Result<Game, Denial> {
        self.game.ok_or(Denial::NotStarted)
    }
}
