//! A bid or a command goes to the game and the round that it was meant for, or the bot asks.

use container_bot::internals::commands::links::Play;
use container_bot::internals::features::play::orders::actions::SetVerdict;
use container_bot::internals::screen::Tap;
use container_bot::internals::store::Search;
use container_bot::internals::table::{MINUTE, Status, VerdictOrder};
use container_rules::{Money, Move, Place, Record, Seat, Wait};
use container_sandbox::Message;

use crate::support::{Match, assert_says, is_refusal};
use crate::weeks::club::{ANA, BO, CY, Club, DEE, TWO_CARGOES, assert_lacks};

impl Club {
    async fn sealed(&self, game: Match, who: usize) -> Option<Money> {
        self.scene.position(game).await.hand(Seat::new(who)).sealed
    }

    /// Bo delivers, and Ana and Cy are asked to bid.
    async fn open_auction(&self) {
        self.end_turns(&[ANA]).await;
        self.sail(BO, &["ocean", "island"]).await;
    }

    async fn another(&mut self, name: &str) -> Match {
        let record = Record::parse(TWO_CARGOES).unwrap();
        let next = self.scene.stage(&record, record.moves.len(), &[("name", name)]).await;
        std::mem::replace(&mut self.game, next)
    }

    async fn forge(&self, who: usize, id: String) {
        let reply = self.scene.people[who].forge_press(&self.run(who, "orders", &[]).await, &id).await.unwrap();
        assert!(!is_refusal(reply.text()), "{}", reply.text());
    }

    /// Sends a DM, and returns it with its answer.
    async fn write(&self, who: usize, text: &str) -> (Message, Message) {
        let person = &self.scene.people[who];
        let answer = person.dm(text).await.unwrap();
        self.scene.settle().await;
        (person.dms().into_iter().rfind(|it| !it.is_from_bot()).unwrap(), answer)
    }

    async fn rewrite(&self, who: usize, message: &Message, text: &str) -> String {
        let person = &self.scene.people[who];
        let last = self.scene.people[who].dms().pop().unwrap().id;
        person.edit(message, text).unwrap();
        person.wait_for_dm(Some(last), |_| true).await.unwrap().text()
    }
}

#[tokio::test]
async fn a_reply_stays_in_the_game_of_the_message_that_it_answers() {
    let mut club = Club::with_cargoes(&[("name", "One")]).await;
    let ana = club.scene.people[ANA].clone();
    let card = ana.dms().remove(0);
    club.another("Two").await;
    club.open_auction().await;
    let refusal = ana.dm_reply(&card, "12").await.unwrap();
    assert_says(refusal.text(), "in **One** now, so no bid was placed");
    assert_says(ana.dm_reply(&refusal, "12").await.unwrap().text(), "in **One** now");
    // The first release kept no record of a card's DM.
    let forget = sqlx::query("DELETE FROM dm_messages WHERE message = ?").bind(card.id.get() as i64);
    forget.execute(&mut club.scene.sql().await).await.unwrap();
    assert_says(ana.dm_reply(&card, "12").await.unwrap().text(), "cannot tell which game");
    assert_eq!(club.sealed(club.game, ANA).await, None);

    let other_card = ana.dms().into_iter().find(|it| it.text().contains("**Two**")).unwrap();
    ana.dm_reply(&other_card, "12").await.unwrap();
    assert_eq!(club.sealed(club.game, ANA).await, Some(12));
    club.finish().await;
}

#[tokio::test]
async fn a_correction_never_lands_on_the_cargo_that_orders_brought_next() {
    let club = Club::with_cargoes(&[]).await;
    let table = club.scene.table(club.game).await;
    let [bo, cy] = [BO, CY].map(Seat::new);
    let sail = Play { sure: true, ..Play::of(Move::Sail { to: Place::Island }) };
    club.forge(CY, Tap::private(&table.planning(cy, &table.planned_turn(cy).unwrap()).unwrap()).id(sail)).await;
    club.open_auction().await;
    let table = club.scene.table(club.game).await;
    let accept = SetVerdict { order: VerdictOrder { buy_out_up_to: None, prefer: None } };
    club.forge(BO, Tap::private(&table.private(bo).unwrap()).id(accept)).await;
    club.bid(CY, "1").await;
    let (three, confirmation) = club.write(ANA, "3").await;
    assert_eq!(club.waiting().await, (Wait::Bid, vec![ANA, BO]));

    let ana = &club.scene.people[ANA];
    let (_, question) = club.write(ANA, "8").await;
    assert_says(question.text(), "a new cargo is being auctioned");
    assert_says(ana.dm_reply(&confirmation, "8").await.unwrap().text(), "That round has closed");
    assert_says(ana.dm_reply(&three, "8").await.unwrap().text(), "That round has closed");
    assert_says(club.rewrite(ANA, &three, "8").await, "your edit changes nothing");
    assert_eq!(club.sealed(club.game, ANA).await, None);

    club.pass(6 * MINUTE).await;
    club.write(ANA, "4").await;
    assert_eq!(club.sealed(club.game, ANA).await, Some(4));
    club.finish().await;
}

#[tokio::test]
async fn an_edit_replaces_its_own_bid_and_can_mend_a_typo_but_reaches_no_later_round() {
    let mut club = Club::with_cargoes(&[("name", "One")]).await;
    let (early, _) = club.write(ANA, "hello").await;
    club.open_auction().await;
    assert_says(club.rewrite(ANA, &early, "9").await, "no bid was placed");
    let (typo, _) = club.write(ANA, "3q").await;
    assert_says(club.rewrite(ANA, &typo, "3").await, "**$3**");

    let first = club.another("Two").await;
    club.open_auction().await;
    assert_says(club.rewrite(ANA, &typo, "8").await, "**One** is **$8**");
    assert_says(club.rewrite(ANA, &typo, "oops").await, "No bid was placed");
    assert_eq!((club.sealed(first, ANA).await, club.sealed(club.game, ANA).await), (Some(8), None));
    club.finish().await;
}

#[tokio::test]
async fn a_changed_bid_says_what_became_of_its_runoff_extra() {
    let club = Club::with_cargoes(&[]).await;
    club.open_auction().await;
    club.run(ANA, "bid", &[("amount", "3"), ("runoff", "5")]).await;
    assert_says(club.write(ANA, "4").await.1.text(), "**+$5**");
    let answer = club.write(ANA, "22").await.1.text();
    assert_says(&answer, "extra of +$5");
    assert_lacks(&answer, "**+$5**");
    club.finish().await;
}

#[tokio::test]
async fn a_missed_dm_does_not_replace_a_later_bid() {
    let mut club = Club::with_cargoes(&[]).await;
    club.open_auction().await;
    let ana = club.scene.people[ANA].clone();
    club.scene.stop().await;
    let missed = ana.say(ana.dm_channel(), "3", None).unwrap();
    // The history cannot be read until she has bid by command.
    let history = format!("/channels/{}/messages", ana.dm_channel());
    let unavailable = container_sandbox::Fault::Status(503);
    club.scene.sandbox.set_faults(move |method, path| (method == "GET" && path == history).then_some(unavailable));
    club.scene.start().await;
    club.bid(ANA, "8").await;
    club.scene.sandbox.clear_faults();
    assert_says(ana.wait_for_dm(Some(missed.id), |_| true).await.unwrap().text(), "that later bid stands");
    assert_eq!(club.sealed(club.game, ANA).await, Some(8));
}

#[tokio::test]
async fn a_request_for_a_bid_says_so_once_its_round_is_over() {
    let mut club = Club::with_cargoes(&[]).await;
    club.open_auction().await;
    let request = club.dms(ANA).remove(0);
    club.bid(ANA, "2").await;
    club.bid(CY, "1").await;
    club.pass(2 * MINUTE).await;
    let is_over = || club.scene.sandbox.refresh(&request).filter(|it| it.text().contains("is over"));
    assert!(club.scene.sandbox.wait_for("the edit", is_over).await.unwrap().button("Pass").is_none());
    club.finish().await;
}

#[tokio::test]
async fn resigning_outside_the_thread_names_the_game_and_asks() {
    let club = Club::begin(3, &[("name", "Friday")]).await;
    club.scene.lobby(2, &[]).await;
    let question = club.above(BO, "game resign", &[]).await;
    assert_says(question.text(), "**Friday**");
    assert_eq!(club.info().await.people().len(), 3);
    club.tap(BO, &question, &["Friday"]).await;
    assert_eq!(club.info().await.people().len(), 2);
    club.finish().await;
}

#[tokio::test]
async fn every_game_that_waits_for_a_kind_of_command_is_offered_and_one_that_refuses_says_why() {
    let mut club = Club::with_cargoes(&[("name", "One")]).await;
    let one = club.another("Two").await;
    club.another("Three").await;
    club.command_in(one.thread, ANA, "loan take", &[]).await;
    let question = club.above(ANA, "loan repay", &[]).await;
    assert_eq!(Vec::from_iter(question.buttons().map(|it| &*it.label)), ["1 · One", "2 · Two", "3 · Three"]);
    assert_says(club.tap(ANA, &question, &["2 · Two"]).await.text(), "no loan to repay");
    assert_says(club.command_in(one.thread, ANA, "hand", &[]).await.text(), "1 loan");

    club.vote(&[ANA, BO], "pause").await;
    let question = club.above(CY, "game vote", &[("to", "resume")]).await;
    assert_says(club.tap(CY, &question, &["3 · Three"]).await.text(), "Your vote in **Three**");
    club.finish().await;
}

#[tokio::test]
async fn with_two_free_seats_a_button_gives_its_own_and_the_command_asks() {
    let club = Club::begin(3, &[]).await;
    club.run(BO, "game resign", &[]).await;
    club.run(CY, "game resign", &[]).await;
    assert_says(club.run(DEE, "game join", &[]).await.text(), "Which seat");
    club.tap(DEE, &club.post_with("Take this seat"), &["Take this seat"]).await;
    let info = club.info().await;
    assert_eq!((&*info.chairs[CY].name, info.vacancies().len(), info.status), ("Dee", 1, Status::Running));
    club.finish().await;
}

#[tokio::test]
async fn a_number_that_follows_the_end_of_a_game_in_its_round_of_bids_is_not_placed_in_another() {
    let mut club = Club::with_cargoes(&[("name", "One")]).await;
    club.open_auction().await;
    let one = club.another("Two").await;
    club.open_auction().await;
    club.vote(&[ANA, BO, CY], "abandon").await;
    let (_, answer) = club.write(CY, "9").await;
    assert_says(answer.text(), "just closed");
    assert_eq!(club.sealed(one, CY).await, None);
    club.finish().await;
}

#[tokio::test]
async fn a_game_that_is_opened_in_anothers_own_thread_gets_a_thread_beside_it() {
    let club = Club::begin(3, &[]).await;
    club.run(ANA, "game new", &[("name", "Second")]).await;
    let store = club.scene.store().await;
    assert_eq!(store.find(Search::Channel(club.info().await.home.channel)).await.unwrap(), [club.game.id]);
    assert_eq!(store.listings().await.unwrap().len(), 2);
    assert_says(club.attempt(BO, "end", &[]).await.text(), "Ana's turn");
    club.finish().await;
}
