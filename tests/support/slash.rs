//! A record's move as the slash command that makes it.

use container_rules::{Color, District, Districts, Move, Place, Seat, Stock};

fn priced(stock: Stock) -> String {
    let listed = stock.iter().map(String::from).collect::<Vec<_>>().join(" ");
    if listed.is_empty() { "none".into() } else { listed }
}

fn colors(colors: impl Iterator<Item = Color>) -> String {
    colors.map(Color::id).collect::<Vec<_>>().join(" ")
}

fn districts(both: Districts) -> impl Iterator<Item = (&'static str, String)> {
    District::BOTH.into_iter().filter(move |&it| !both[it].is_empty()).map(move |it| (it.id(), priced(both[it])))
}

/// A bid is given as `amount`; in a runoff the option is `runoff` instead.
pub fn slash(action: &Move) -> (&'static str, Vec<(&'static str, String)>) {
    let player = |seat: Seat| seat.number().to_string();
    match *action {
        Move::BuildFactory { color } => ("build factory", vec![("color", color.id().into())]),
        Move::BuildWarehouse => ("build warehouse", vec![]),
        Move::Produce { make, prices } => ("produce", vec![("prices", priced(prices)), ("make", colors(make.iter()))]),
        Move::BuyFactory { from, take, prices } => {
            ("buy factory", vec![("from", player(from)), ("take", priced(take)), ("prices", priced(prices))])
        }
        Move::BuyHarbor { take } => ("buy harbor", vec![("take", priced(take))]),
        Move::Reprice { district, prices } => {
            ("reprice", vec![("district", district.id().into()), ("prices", priced(prices))])
        }
        Move::Sail { to: Place::Harbor(owner) } => ("sail", vec![("to", player(owner))]),
        Move::Sail { to } => ("sail", vec![("to", to.to_string())]),
        Move::SellDomestic { take } => ("sell", vec![("take", take.into())]),
        Move::Load { take } => ("load", vec![("take", colors(take.iter()))]),
        Move::BidCash { lot, amount } => {
            ("bank bid-cash", vec![("lot", lot.number().to_string()), ("amount", amount.to_string())])
        }
        Move::BidContainers { lot, offer } => {
            ("bank bid-containers", [("lot", lot.number().to_string())].into_iter().chain(districts(offer)).collect())
        }
        Move::Restock { prices } => ("bank restock", districts(prices).collect()),
        Move::Bid { amount } => ("bid", vec![("amount", amount.to_string())]),
        Move::Accept { winner } => ("delivery accept", vec![("winner", player(winner))]),
        Move::BuyOut => ("delivery buyout", vec![]),
        Move::Seize { take } => ("bank seize", vec![("take", take.into())]),
        Move::Deposit { order } => ("bank deposit", vec![("order", colors(order.colors().iter().copied()))]),
        Move::TakeLoan => ("loan take", vec![]),
        Move::RepayLoan => ("loan repay", vec![]),
        Move::EndTurn => ("end", vec![]),
        Move::Finish => panic!("only a vote plays `finish`"),
    }
}
