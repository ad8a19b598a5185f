//! A table as one audience sees it. Words and pictures are made from these, never from the table itself.

use super::plan::LONGEST_PLAN;
use super::{Agent, GameId, Info, Orders, Table, Time, UserId};
use crate::rules::{Board, BySeat, Event, Game, Move, Phase, Place, PublicView, Seat, SeatView, Seats};

/// What anyone may know.
#[derive(Clone, Debug)]
pub struct Public<'a> {
    pub id: GameId,
    pub info: &'a Info,
    /// `None` before the deal.
    pub game: Option<PublicView>,
    pub history: &'a [Event],
    /// Where in the history a stand-in's moves start, and for whom.
    pub stand_ins: Vec<(usize, Seat)>,
    pub waited_for: Seats,
}

/// What one player may know.
#[derive(Clone, Debug)]
pub struct Private<'a> {
    pub table: Public<'a>,
    pub seat: Seat,
    pub view: SeatView<'a>,
    pub orders: &'a Orders,
    /// The move that an undo would take back.
    pub undoable: Option<Move>,
    pub deadline: Option<Time>,
    /// When the seat's own turn ends by its standing order.
    pub auto_end: Option<Time>,
    /// `view` shows a rehearsal of the seat's next turn, and moves go into its plan.
    pub planning: bool,
}

impl Public<'_> {
    /// Whether the ship that has just docked could still buy or load for free, going by the board alone.
    pub fn free_move_open(&self) -> bool {
        self.game.is_some_and(|game| free_move_open(&game.board))
    }

    /// Whether `seat` can leave a bid for the cargo now on that rival's ship.
    pub fn can_bid_ahead(&self, seat: Seat, ship: Seat) -> bool {
        let Some(PublicView { board, .. }) = self.game else { return false };
        let too_late = match board.phase {
            Phase::Bidding { runoff: false, missing, .. } => !missing.contains(seat),
            phase => matches!(phase, Phase::Bidding { .. } | Phase::Verdict { .. }),
        };
        let delivers = if ship == board.turn.seat { !too_late } else { !board.end_triggered() };
        board.rivals(seat).contains(ship) && !board.players[ship].cargo.is_empty() && !board.closing && delivers
    }
}

impl Private<'_> {
    /// What tells a present button from a stale one. A plan has its own, which rivals' moves leave alone.
    pub fn step(&self) -> u32 {
        if !self.planning {
            return self.table.info.step;
        }
        let turns = self.table.history.iter().filter(|&&event| event == Event::TurnEnded { seat: self.seat }).count();
        (turns * (LONGEST_PLAN + 1) + self.orders.plan.len()) as u32
    }

    pub fn free_move_open(&self) -> bool {
        self.view.board.turn.seat == self.seat && free_move_open(self.view.board)
    }
}

fn free_move_open(board: &Board) -> bool {
    let player = board.active();
    let goods = match player.ship {
        Place::Harbor(owner) => !board.players[owner].stock.harbor.is_empty(),
        _ => !player.holding.is_empty(),
    };
    board.turn.docked && goods && player.ship_room() > 0
}

impl Table {
    pub fn public(&self) -> Public<'_> {
        let stood_in = self.log.iter().zip(&self.starts).filter(|(entry, _)| entry.by == Agent::StandIn);
        Public {
            id: self.id,
            info: self.info(),
            game: self.game.map(|game| game.public()),
            history: &self.history,
            stand_ins: stood_in.map(|(entry, &start)| (start, entry.played.seat)).collect(),
            waited_for: self.waited_for(),
        }
    }

    /// Each person's deadline, where they are waited for and have one.
    pub fn deadlines(&self) -> BySeat<Option<Time>> {
        BySeat::from_fn(|seat| self.waited_for().contains(seat).then(|| self.deadline(seat))?)
    }

    /// `None` before the deal.
    pub fn private(&self, seat: Seat) -> Option<Private<'_>> {
        let game = self.game.as_ref()?;
        Some(Private {
            table: self.public(),
            seat,
            view: game.view(seat),
            orders: &self.state.secrets.orders[seat],
            undoable: self.undoable(seat).ok().map(|index| self.log[index].played.action),
            deadline: self.deadline(seat),
            auto_end: self.auto_end().filter(|_| game.board().turn.seat == seat),
            planning: false,
        })
    }

    pub fn private_for(&self, user: UserId) -> Option<Private<'_>> {
        self.private(self.info().seat_of(user)?)
    }

    /// The view of a seat that plans its next turn on [`Table::rehearsal`].
    pub fn rehearsing<'a>(&'a self, seat: Seat, rehearsal: &'a Game) -> Option<Private<'a>> {
        let real = self.private(seat)?;
        let undoable = real.orders.plan().last().copied();
        Some(Private { view: rehearsal.view(seat), undoable, deadline: None, auto_end: None, planning: true, ..real })
    }
}
