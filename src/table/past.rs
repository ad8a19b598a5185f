//! Looking back: earlier positions, and how everyone's worth grew.

use container_rules::{BySeat, Event, Game, Money, PublicView};

use super::{Status, Table};

impl Table {
    /// Every position from the deal on, each with the number of events that led to it.
    fn positions(&self) -> impl Iterator<Item = (usize, Game)> + '_ {
        let start = self.record().and_then(Result::ok).map(|record| (0, record.start()));
        let mut moves = self.log.iter();
        std::iter::successors(start, move |&(mut events, mut game)| {
            let played = moves.next()?.played;
            game.play(played.seat, &played.action, &mut |_: Event| events += 1).ok()?;
            Some((events, game))
        })
    }

    /// The position after that many events, or the present one if there have been fewer. Once the game has been
    /// scored, it shows everyone's cash and card.
    pub fn position_after(&self, events: usize) -> Option<PublicView> {
        let game = self.positions().find(|&(count, _)| count >= events).map(|(_, game)| game).or(self.game)?;
        let cash = (self.info().status == Status::Finished).then(|| BySeat::from_fn(|seat| game.hand(seat).cash));
        let cards = self.game.and_then(|now| now.public().cards);
        Some(PublicView { cash: cash.or(game.public().cash), cards, ..game.public() })
    }

    /// What each seat would have scored at the start of each round, and then did. Secret until the game is scored.
    pub fn worth_by_round(&self) -> Option<Vec<BySeat<Money>>> {
        let end = self.game.filter(|_| self.info().status == Status::Finished)?;
        let mut round = 0;
        let starts = self.positions().map(|(_, game)| game).filter(|game| {
            let before = std::mem::replace(&mut round, game.board().round());
            before < round
        });
        Some(starts.chain([end]).map(|game| BySeat::from_fn(|seat| game.view(seat).score().total)).collect())
    }
}
