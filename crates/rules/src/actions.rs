//! Building, trading and sailing: what each does, once it is known to be legal.

use super::{Color, Container, DOMESTIC_PRICE, District, Event, Game, Pile, Place, Player, Seat, Sink, Stock, WAGE};

impl Game {
    /// Spends one of the turn's actions, which lets a free purchase or load lapse.
    #[inline]
    pub(super) fn spend_action(&mut self) -> (Seat, &mut Player) {
        let turn = &mut self.board.turn;
        turn.actions -= 1;
        turn.docked = false;
        (turn.seat, &mut self.board.players[turn.seat])
    }

    pub(super) fn build_factory(&mut self, color: Color, events: &mut impl Sink) {
        let (seat, player) = self.spend_action();
        let cost = player.factory_cost().unwrap_or_default();
        player.factories += Pile::one(color);
        player.note_factory(color);
        self.hands[seat].cash -= cost;
        events(Event::BuiltFactory { seat, color, cost });
    }

    pub(super) fn build_warehouse(&mut self, events: &mut impl Sink) {
        let (seat, player) = self.spend_action();
        let cost = player.warehouse_cost().unwrap_or_default();
        player.warehouses += 1;
        self.hands[seat].cash -= cost;
        events(Event::BuiltWarehouse { seat, cost });
    }

    pub(super) fn produce(&mut self, made: Pile, prices: Stock, events: &mut impl Sink) {
        let (seat, player) = self.spend_action();
        player.stock.factory = prices;
        let wage_to = self.board.on_right(seat);
        self.pay(seat, wage_to, WAGE);
        self.board.supply -= made;
        self.board.turn.produced = true;
        events(Event::Produced { seat, made, wage_to, prices });
        if self.board.end_triggered() {
            events(Event::EndTriggered);
        }
    }

    pub(super) fn buy_from_factory(&mut self, from: Seat, take: Stock, prices: Stock, events: &mut impl Sink) {
        let (seat, player) = self.spend_action();
        player.stock.harbor = prices;
        self.sell(from, District::Factory, take);
        events(Event::BoughtFromFactory { seat, from, take, prices });
    }

    pub(super) fn buy_from_harbor(&mut self, take: Stock, events: &mut impl Sink) {
        let Place::Harbor(from) = self.board.active().ship else { return };
        if !std::mem::take(&mut self.board.turn.docked) {
            self.spend_action();
        }
        let seat = self.board.turn.seat;
        self.board.players[seat].cargo += take.pile();
        self.sell(from, District::Harbor, take);
        events(Event::BoughtFromHarbor { seat, from, take });
    }

    /// The seller's side of the active player's purchase.
    fn sell(&mut self, seller: Seat, district: District, take: Stock) {
        let stock = &mut self.board.players[seller].stock[district];
        *stock = *stock - take;
        self.pay(self.board.turn.seat, seller, take.cost());
    }

    pub(super) fn sell_domestic(&mut self, take: Container, events: &mut impl Sink) {
        let seat = self.board.turn.seat;
        let player = &mut self.board.players[seat];
        let from = player.sells_from();
        player.stock[from] = player.stock[from] - Stock::one(take);
        self.board.supply += Pile::one(take.color);
        self.board.turn.sold = true;
        self.hands[seat].cash += DOMESTIC_PRICE;
        events(Event::SoldDomestic { seat, from, take });
    }

    pub(super) fn reprice(&mut self, district: District, prices: Stock, events: &mut impl Sink) {
        let (seat, player) = self.spend_action();
        player.stock[district] = prices;
        events(Event::Repriced { seat, district, prices });
    }

    pub(super) fn sail(&mut self, to: Place, events: &mut impl Sink) {
        let (seat, player) = self.spend_action();
        player.ship = to;
        events(Event::Sailed { seat, to });
        match to {
            Place::Ocean => {}
            Place::Harbor(_) | Place::Bank => self.board.turn.docked = true,
            Place::Island => self.open_delivery(events),
        }
    }

    pub(super) fn load(&mut self, take: Pile, events: &mut impl Sink) {
        let seat = self.board.turn.seat;
        let player = &mut self.board.players[seat];
        player.holding -= take;
        player.cargo += take;
        self.board.turn.docked = false;
        events(Event::Loaded { seat, take });
    }
}
