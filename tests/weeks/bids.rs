//! Standing orders for a delivery: advance bids, the runoff extra and the verdict in advance.

use container_rules::{Record, Seat, Wait};
use container_sandbox::Message;

use crate::support::assert_says;
use crate::weeks::club::{ANA, BO, CY, Club, Options, TWO_CARGOES, assert_lacks};

impl Club {
    /// Types an advance bid through `/orders`, and returns its screen.
    async fn bid_ahead(&self, who: usize, ship: &str, form: Options<'_>) -> Message {
        let orders = self.run(who, "orders", &[]).await;
        let screen = self.pick(who, &orders, "Bid in advance", ship).await;
        self.fill(who, &screen, "Type an amount", form).await
    }

    async fn bo_delivers(&self) {
        self.end_turns(&[ANA]).await;
        self.sail(BO, &["ocean", "island"]).await;
    }

    /// Takes Cy as far as the question of whether to sail to the island, and gives that verdict there.
    async fn cy_decides_ahead(&self, verdict: &str) -> Message {
        self.end_turns(&[ANA, BO]).await;
        let question = self.tap(CY, &self.last_post(), &["Take turn", "Sail", "Island"]).await;
        self.pick(CY, &question, "Verdict in advance", verdict).await
    }
}

#[tokio::test]
async fn ending_a_turn_offers_advance_bids_which_stay_secret_and_answer_after_a_restart() {
    let mut club = Club::with_cargoes(&[]).await;
    let offer = club.run(ANA, "end", &[]).await;
    for part in ["Bid in advance?", "Bo carries", "Cy carries", "to your score"] {
        assert_says(offer.text(), part);
    }
    club.catch_up();
    assert_says(club.pick(ANA, &offer, "Bo's cargo", "$7").await.text(), "Your advance bid: $7");
    club.bid_ahead(CY, "Bo", &[("amount", "4")]).await;
    assert_eq!(club.news(), "");
    assert_lacks(club.run(BO, "orders", &[]).await.text(), "Your advance bid");

    club.restart().await;
    club.sail(BO, &["ocean", "island"]).await;
    assert_eq!(club.waiting().await, (Wait::Verdict, vec![BO]));
    assert_eq!((club.mail(ANA), club.mail(CY)), (String::new(), String::new()));
    assert_says(club.attempt(BO, "undo", &[]).await.text(), "cannot be undone");

    let after_delivering = club.run(BO, "delivery accept", &[]).await;
    assert_eq!(club.cash(ANA).await, 23 - 7);
    assert_says(after_delivering.text(), "Bid in advance?");
    assert_says(after_delivering.text(), "Cy carries");
    club.finish().await;
}

#[tokio::test]
async fn advance_bids_are_offered_before_a_turn_ends_by_an_order() {
    let club = Club::with_cargoes(&[]).await;
    club.run(ANA, "build warehouse", &[]).await;
    let spent = club.run(ANA, "build warehouse", &[]).await;
    assert_says(club.pick(ANA, &spent, "Bid in advance", "Cy").await.text(), "**Advance bid** for Cy's");
    club.end_turns(&[ANA, BO]).await;
    let delivering = club.run(CY, "sail", &[("to", "island")]).await;
    let screen = club.pick(CY, &delivering, "Bid in advance", "Bo").await;
    assert_says(club.pick(CY, &screen, "Choose an amount", "$3").await.text(), "Your advance bid: $3");
    club.finish().await;
}

#[tokio::test]
async fn a_cancelled_advance_bid_is_not_used() {
    let club = Club::with_cargoes(&[]).await;
    club.bid_ahead(ANA, "Bo", &[("amount", "7")]).await;
    let orders = club.run(ANA, "orders", &[]).await;
    assert_says(orders.text(), "Your advance bid: $7");
    assert_lacks(club.tap(ANA, &orders, &["Cancel bid: Bo"]).await.text(), "Your advance bid");
    club.bo_delivers().await;
    assert_eq!(club.waiting().await, (Wait::Bid, vec![ANA, CY]));
    club.finish().await;
}

#[tokio::test]
async fn an_advance_bid_lapses_when_the_cargo_changes_and_can_be_renewed_from_the_notice() {
    let mut club = Club::with_cargoes(&[]).await;
    club.bid_ahead(ANA, "Bo", &[("amount", "7")]).await;
    club.bid_ahead(CY, "Bo", &[("amount", "2")]).await;
    club.run(ANA, "buy factory", &[("from", "Cy"), ("take", "white"), ("prices", "3")]).await;
    club.end_turns(&[ANA]).await;
    club.run(BO, "buy harbor", &[("take", "white")]).await;
    club.end_turns(&[BO]).await;
    assert_says(club.mail(ANA), "lapsed, because the cargo changed");
    assert_lacks(club.news(), "lapsed");

    let notice = club.dms(CY).remove(0);
    let screen = club.tap(CY, &notice, &["Advance bid: Bo"]).await;
    club.pick(CY, &screen, "Choose an amount", "$5").await;
    club.end_turns(&[CY]).await;
    club.bo_delivers().await;
    assert_eq!(club.waiting().await, (Wait::Bid, vec![ANA]));
    assert_says(club.mail(ANA), "Bid from $0");
    club.finish().await;
}

#[tokio::test]
async fn an_advance_bid_lapses_when_cash_falls_short_and_with_closed_dms_the_panel_says_so() {
    let club = Club::with_cargoes(&[]).await;
    club.scene.people[ANA].set_dms_open(false);
    club.bid_ahead(ANA, "Bo", &[("amount", "20")]).await;
    club.run(ANA, "build warehouse", &[]).await;
    club.bo_delivers().await;
    assert_eq!(club.waiting().await, (Wait::Bid, vec![ANA, CY]));
    assert_says(club.run(ANA, "turn", &[]).await.text(), "lapsed, because your cash fell short");
    assert_eq!(club.board().await.players[Seat::new(ANA)].loans, 0);
    club.finish().await;
}

#[tokio::test]
async fn a_loan_for_an_advance_bid_shows_nowhere_until_the_bids_are_revealed() {
    let record = Record::parse(&TWO_CARGOES.replace(r#""options": {}"#, r#""options": {"cash": "open"}"#)).unwrap();
    let mut seen = Vec::new();
    for amount in ["20", "3"] {
        let mut club = Club::after(&record, record.moves.len(), &[("pace", "none")]).await;
        club.run(CY, "settings", &[("boards", "text")]).await;
        let screen = club.bid_ahead(ANA, "Bo", &[("amount", amount)]).await;
        assert_says(club.tap(ANA, &screen, &["Borrow if needed"]).await.text(), "borrowing if needed");
        club.run(ANA, "build warehouse", &[]).await;
        club.bo_delivers().await;
        assert_eq!(club.waiting().await, (Wait::Bid, vec![CY]));

        let buttons: Vec<String> = club.last_post().buttons().map(|button| button.custom_id.clone()).collect();
        let views = [club.run(CY, "board", &[]).await.text(), club.run(CY, "log", &[]).await.text()];
        seen.push((views, buttons, club.posts().len()));
        club.bid(CY, "1").await;
        assert_eq!(club.news().contains("Ana took a $10 loan"), amount == "20");
        club.finish().await;
    }
    assert_eq!(seen[0], seen[1]);
}

#[tokio::test]
async fn an_advance_bid_lapses_when_the_scoring_area_changes_unless_it_is_kept() {
    for keep in [false, true] {
        let mut club = Club::with_cargoes(&[]).await;
        club.bid_ahead(ANA, "Bo", &[("amount", "5")]).await;
        let screen = club.bid_ahead(ANA, "Cy", &[("amount", "4")]).await;
        if keep {
            club.tap(ANA, &screen, &["Keep if my area changes"]).await;
        }
        club.bo_delivers().await;
        club.bid(CY, "1").await;
        club.run(BO, "delivery accept", &[]).await;
        assert_eq!(club.mail(ANA).contains("lapsed, because your scoring area changed"), !keep);
        club.sail(CY, &["island"]).await;
        assert_eq!(club.waiting().await, (Wait::Bid, if keep { vec![BO] } else { vec![ANA, BO] }));
        club.finish().await;
    }
}

#[tokio::test]
async fn someone_with_no_cash_is_asked_like_anyone_else() {
    let mut club = Club::with_cargoes(&[]).await;
    club.run(ANA, "bank bid-cash", &[("lot", "1"), ("amount", "23")]).await;
    club.bo_delivers().await;
    assert_eq!(club.cash(ANA).await, 0);
    assert_eq!(club.pinged(), [BO, ANA, CY]);
    club.bid(CY, "0").await;
    assert_eq!(club.waiting().await, (Wait::Bid, vec![ANA]));
    club.bid(ANA, "0").await;
    assert_eq!(club.waiting().await, (Wait::Runoff, vec![ANA, CY]));
    club.finish().await;
}

#[tokio::test]
async fn extras_given_by_command_and_by_form_settle_a_runoff_at_once() {
    let mut club = Club::with_cargoes(&[]).await;
    club.bo_delivers().await;
    let prompt = club.last_post();
    assert_says(club.run(ANA, "bid", &[("amount", "5"), ("runoff", "2")]).await.text(), "**+$2** if there is a runoff");
    club.restart().await;
    club.fill(CY, &club.tap(CY, &prompt, &["Bid"]).await, "Type an amount", &[("amount", "5"), ("runoff", "3")]).await;
    assert_eq!(club.waiting().await, (Wait::Verdict, vec![BO]));
    assert_eq!(club.board().await.bids.0[..3], [7, 0, 8]);
    club.finish().await;
}

#[tokio::test]
async fn an_extra_that_is_cancelled_or_cannot_be_paid_is_asked_for() {
    let mut club = Club::with_cargoes(&[]).await;
    club.bid_ahead(CY, "Bo", &[("amount", "15"), ("runoff", "1")]).await;
    club.bid_ahead(ANA, "Bo", &[("amount", "15"), ("runoff", "8")]).await;
    club.run(ANA, "build warehouse", &[]).await;
    club.bo_delivers().await;
    assert_eq!(club.waiting().await, (Wait::Runoff, vec![ANA]));
    let mail = club.mail(ANA);
    assert_says(&mail, "Your extra for the runoff has lapsed");
    assert_says(&mail, "**Runoff.**");
    club.run(ANA, "bid", &[("runoff", "0")]).await;
    club.run(BO, "delivery accept", &[]).await;

    club.sail(CY, &["island"]).await;
    club.run(ANA, "bid", &[("amount", "2"), ("runoff", "1")]).await;
    club.tap(ANA, &club.run(ANA, "orders", &[]).await, &["Cancel the extra"]).await;
    club.run(BO, "bid", &[("amount", "2"), ("runoff", "0")]).await;
    assert_eq!(club.waiting().await, (Wait::Runoff, vec![ANA]));
    club.finish().await;
}

#[tokio::test]
async fn a_verdict_in_advance_buys_out_up_to_its_limit_and_accepts_above_it() {
    for (top_bid, cash) in [("4", 17 - 4), ("5", 17 + 2 * 5)] {
        let mut club = Club::with_cargoes(&[]).await;
        let question = club.cy_decides_ahead("Buy out at up to $4").await;
        club.tap(CY, &question, &["Yes"]).await;
        club.restart().await;
        club.bid(ANA, top_bid).await;
        club.catch_up();
        club.bid(BO, "1").await;
        assert_eq!((club.waiting().await, club.cash(CY).await), ((Wait::Turn, vec![ANA]), cash));
        assert_eq!(club.pinged(), [ANA]);
        club.finish().await;
    }
}

#[tokio::test]
async fn a_tie_goes_to_the_preferred_rival_and_is_otherwise_asked() {
    for prefers in [true, false] {
        let mut club = Club::with_cargoes(&[]).await;
        let mut question = club.cy_decides_ahead("Accept the best bid").await;
        if prefers {
            question = club.pick(CY, &question, "In a tie", "Bo").await;
        }
        club.tap(CY, &question, &["Yes"]).await;
        for who in [ANA, BO] {
            club.run(who, "bid", &[("amount", "3"), ("runoff", "0")]).await;
        }
        assert_eq!(club.board().await.players[Seat::new(BO)].island.len(), u8::from(prefers));
        assert_eq!(club.waiting().await.0 == Wait::Verdict, !prefers);
        assert_eq!(club.mail(CY).contains("did not settle this tie"), !prefers);
        club.finish().await;
    }
}

#[tokio::test]
async fn a_verdict_that_is_cancelled_or_cannot_be_paid_is_asked_for() {
    for cancelled in [true, false] {
        let mut club = Club::with_cargoes(&[]).await;
        club.cy_decides_ahead("Buy out at up to $16").await;
        club.run(CY, "build warehouse", &[]).await;
        club.sail(CY, &["island"]).await;
        if cancelled {
            club.tap(CY, &club.run(CY, "orders", &[]).await, &["Cancel the verdict"]).await;
        }
        club.bid(ANA, "15").await;
        club.catch_up();
        club.bid(BO, "1").await;
        assert_eq!((club.waiting().await, club.pinged()), ((Wait::Verdict, vec![CY]), vec![CY]));
        assert_eq!(club.mail(CY).contains("you lack the cash to buy out"), !cancelled);
        club.finish().await;
    }
}
