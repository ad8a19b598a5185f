//! Finished games, read back from a folder, and walked through move by move.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use container_computer::analysis::HistoryAnalysis;
use container_computer::forecast::Forecast;
use container_computer::ledger::Accounts;
use container_computer::model::Model;
use container_rules::*;

pub struct Finished {
    pub record: Record,
    pub end: Game,
    pub history: Vec<Event>,
    pub results: BySeat<Forecast>,
}

/// The position before one move.
pub struct Moment<'a> {
    pub index: usize,
    pub played: Played,
    pub game: &'a Game,
    pub history: &'a [Event],
    pub analysis: &'a HistoryAnalysis<'a>,
    pub begins_turn: bool,
}

/// In the order of their names.
pub fn read(folder: &Path) -> Result<Vec<Finished>> {
    let mut paths = std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    ensure!(!paths.is_empty(), "{} has no records", folder.display());
    let read = |path: &Path| Finished::new(Record::parse(&std::fs::read_to_string(path)?)?);
    paths.iter().map(|path| read(path).with_context(|| path.display().to_string())).collect()
}

impl Finished {
    pub fn new(record: Record) -> Result<Finished> {
        let mut history = Vec::new();
        let end = record.replay(|_, event| history.push(event)).map_err(|illegal| anyhow!("{illegal:?}"))?;
        let mut accounts = Accounts::default();
        history.iter().for_each(|event| accounts.note(event));
        let results = Forecast::settled(&end, &accounts).context("the game is not over")?;
        Ok(Finished { results, record, end, history })
    }

    /// The first word of the seat's name, which `simulate` makes its level.
    pub fn player(&self, seat: Seat) -> &str {
        self.record.players[seat.index()].split(' ').next().unwrap_or_default()
    }

    /// From 0 to 3.
    pub fn quarter(&self, board: &Board) -> usize {
        (4 * (board.turn.number - 1) / self.end.board().turn.number) as usize
    }

    pub fn walk(&self, mut visit: impl FnMut(&Moment)) {
        let mut game = self.record.start();
        let mut history = Vec::new();
        let mut turn = 0;
        let mut analysis = HistoryAnalysis::new(Model::shipped(), game.board(), &[]);
        for (index, &played) in self.record.moves.iter().enumerate() {
            analysis.catch_up(&history);
            let begins_turn = std::mem::replace(&mut turn, game.board().turn.number) != game.board().turn.number;
            visit(&Moment { index, played, game: &game, history: &history, analysis: &analysis, begins_turn });
            game.apply(played.seat, &played.action, &mut |event| history.push(event));
        }
    }
}
