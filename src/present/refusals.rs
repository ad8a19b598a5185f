//! Why nothing happened, with the numbers and what would work.

use super::Words;
use super::fluent::t;
use super::text::relative;
use crate::rules::{District, LOAN, MAX_LOANS, MIN_PLAYERS, Money, Refusal};
use crate::table::{Denial, TIMEOUTS_TO_REPLACE};

impl Words<'_> {
    pub fn refusal(&self, refusal: Refusal) -> String {
        let lang = self.lang;
        let key = match refusal {
            Refusal::GameOver => "no-ended",
            Refusal::NoSuchSeat => "no-such-seat",
            Refusal::NoActionsLeft => "no-actions",
            Refusal::FactoryLimit => "no-factory-limit",
            Refusal::WarehouseLimit => "no-warehouse-limit",
            Refusal::WarehousesSoldOut => "no-warehouses-sold-out",
            Refusal::AlreadyProduced => "no-already-produced",
            Refusal::NothingToProduce => "no-nothing-to-produce",
            Refusal::EndAfterCallBank => "no-end-after-bank",
            Refusal::NothingChosen => "no-nothing-chosen",
            Refusal::NothingForSale { district: District::Factory } => "no-factories-empty",
            Refusal::NothingForSale { district: District::Harbor } => "no-harbor-empty",
            Refusal::OwnFactory => "no-own-factory",
            Refusal::OwnHarbor => "no-own-harbor",
            Refusal::NotInHarbor => "no-not-in-harbor",
            Refusal::EmptyShip => "no-empty-ship",
            Refusal::NotDockedAtBank => "no-not-docked",
            Refusal::AlreadyCalledBank => "no-already-called",
            Refusal::WonAuctionThisTurn => "no-won-auction",
            Refusal::LastTurn => "no-last-turn",
            Refusal::NegativeBid => "no-negative-bid",
            Refusal::LoanLimit => "no-loan-limit",
            Refusal::NoLoan => "no-loan",
            Refusal::FinishAfterCallBank => "no-finish-after-bank",
            Refusal::NotAsked { wait } => return t!(lang, &format!("no-not-asked-{}", wait.id())),
            Refusal::NotYourTurn { active } => return t!(lang, "no-not-your-turn", name = self.name(active)),
            Refusal::Waiting { wait, seats } => return t!(lang, "no-waiting", waiting = self.waiting(wait, seats)),
            Refusal::CannotAfford { cost, cash, loans } => {
                return t!(lang, "no-cash", cost, cash, advice = self.loan_advice(cost, cash, loans));
            }
            Refusal::ExtraTooHigh { first, cash, loans } => {
                let advice = if loans < MAX_LOANS { t!(lang, "advice-loan-more") } else { String::new() };
                return t!(lang, "no-extra-too-high", first, cash, most = cash - first, advice).trim_end().to_owned();
            }
            Refusal::FactoryOwned { color } => return t!(lang, "no-factory-owned", color = self.color(color)),
            Refusal::FactorySoldOut { color } => return t!(lang, "no-factory-sold-out", color = self.color(color)),
            Refusal::MustMake { count, from } => return t!(lang, "no-must-make", count, colors = self.pile(from)),
            Refusal::NoRoom { district, room, away } => {
                return t!(lang, &format!("no-room-{}", district.id()), room, away);
            }
            Refusal::ShipFull { room } => return t!(lang, "no-ship-room", room),
            Refusal::NotInStock { owner, district, stock } => {
                let (name, district, goods) = (self.name(owner), self.district(district), self.stock(stock));
                return t!(lang, "no-not-in-stock", name, district, goods);
            }
            Refusal::WrongContainers { district, expected } if expected.is_empty() => {
                return t!(lang, "no-nothing-to-price", district = self.district(district));
            }
            Refusal::WrongContainers { district, expected } => {
                return t!(
                    lang,
                    "no-wrong-containers",
                    goods = self.pile(expected),
                    example = self.example(expected, district)
                );
            }
            Refusal::PriceOutOfRange { district } => {
                let (low, high) = district.prices().into_inner();
                return t!(lang, "no-price-range", district = self.district(district), low, high);
            }
            Refusal::AlreadyThere { place } => return t!(lang, "no-already-there", at = self.place("at", place)),
            Refusal::MustCrossOcean { from } => return t!(lang, "no-cross-ocean", at = self.place("at", from)),
            Refusal::NotInHolding { holding } => return t!(lang, "no-not-in-holding", goods = self.pile(holding)),
            Refusal::AuctionRunning { auction } => {
                let (lot, bid) =
                    (self.lot(auction.prize, auction.lot), self.bank_bid(auction.prize, auction.amount + 1));
                return t!(lang, "no-auction-running", lot, bid, name = self.name(auction.seat));
            }
            Refusal::BidTooLow { prize, least } => {
                return t!(lang, "no-bid-too-low", bid = self.bank_bid(prize, least));
            }
            Refusal::NotHighest { top } => {
                return t!(lang, "no-not-highest", names = self.names(top), count = top.len());
            }
            Refusal::NotSeizable { from } => return t!(lang, "no-not-seizable", from = self.storage(from)),
            Refusal::WrongDeposit { expected } => return t!(lang, "no-wrong-deposit", goods = self.pile(expected)),
        };
        t!(lang, key)
    }

    fn loan_advice(&self, cost: Money, cash: Money, loans: u8) -> String {
        match (1..=MAX_LOANS - loans).find(|&more| cash + LOAN * Money::from(more) >= cost) {
            Some(count) => t!(self.lang, "advice-loan", count),
            None => t!(self.lang, "advice-no-loan", most = cash + LOAN * Money::from(MAX_LOANS - loans), loans),
        }
    }

    pub fn denial(&self, denial: Denial) -> String {
        let lang = self.lang;
        let key = match denial {
            Denial::Stale => "no-stale",
            Denial::NotSeated => "no-not-seated",
            Denial::AlreadySeated => "no-already-seated",
            Denial::TableFull => "no-table-full",
            Denial::FirstNotSeated => "no-first-not-seated",
            Denial::NoComputer => "no-computer",
            Denial::NotStarted => "no-not-started",
            Denial::AlreadyStarted => "no-already-started",
            Denial::UseResign => "no-use-resign",
            Denial::Ended => "no-ended",
            Denial::Paused => "no-paused",
            Denial::NotPaused => "no-not-paused",
            Denial::AlreadyFinishing => "no-already-finishing",
            Denial::ExtraWithoutBid => "no-extra-without-bid",
            Denial::TooManyMoves => "no-too-many-moves",
            Denial::NothingToUndo => "no-nothing-to-undo",
            Denial::UndoRevealed => "no-undo-revealed",
            Denial::UndoAnswered => "no-undo-answered",
            Denial::CannotPlan => "no-cannot-plan",
            Denial::HeldAnotherSeat => "no-held-another-seat",
            Denial::CannotReplaceThat => "no-cannot-replace",
            Denial::NotOverdue { deadline: None } => "no-nobody-overdue",
            Denial::NotOverdue { deadline: Some(at) } => return t!(lang, "no-not-overdue", when = relative(at)),
            Denial::Rules(refusal) => return self.refusal(refusal),
            Denial::NotHost { host } => return t!(lang, "no-not-host", name = self.name(host)),
            Denial::TooFewPlayers { have } => return t!(lang, "no-too-few", have, missing = MIN_PLAYERS - have),
            Denial::AmountInRunoff { first } => return t!(lang, "no-amount-in-runoff", first),
            Denial::NotReplaceable { seat, timeouts } => {
                return t!(lang, "no-not-replaceable", name = self.name(seat), timeouts, needed = TIMEOUTS_TO_REPLACE);
            }
        };
        t!(lang, key)
    }
}
