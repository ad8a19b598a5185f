//! Time in which nobody could play counts against nobody and nothing.

use container_bot::internals::table::{DAY, HOUR, MINUTE, Status, Time};

use crate::support::{Match, Scene, assert_says};

const STRICT: [(&str, &str); 1] = [("strict", "true")];

impl Scene {
    /// Ana still has her whole day, and a stand-in plays for her only when that is over.
    async fn assert_a_day_is_left(&self, game: Match) {
        self.people[4].command(self.channel, "settings", &[("notify", "ping")]).await.unwrap();
        self.settle().await;
        let left: Time = self.table(game).await.deadlines().0[0].unwrap() - self.now();
        assert!((DAY - 10 * MINUTE..=DAY + 10 * MINUTE).contains(&left), "{left} seconds are left");
        self.wait(DAY - HOUR).await;
        assert_eq!(self.moves(game).await, 0);
        self.wait(2 * HOUR).await;
        assert!(self.moves(game).await > 0);
    }

    /// 26 hours pass between two statements, and Ana's move is refused at either end of them.
    async fn outage(&self, game: Match, begin: &'static str, end: &'static str) {
        let mut sql = self.sql().await;
        sqlx::raw_sql(begin).execute(&mut sql).await.unwrap();
        for hours in [0, 26] {
            self.clock.as_ref().unwrap().advance(hours * HOUR);
            assert_says(self.people[0].command(game.thread, "end", &[]).await.unwrap().text(), "was not made");
        }
        sqlx::raw_sql(end).execute(&mut sql).await.unwrap();
    }
}

#[tokio::test]
async fn a_day_with_the_database_locked_counts_against_nobody() {
    let scene = Scene::with_clock().await;
    let game = scene.begin(3, &STRICT).await;
    scene.outage(game, "BEGIN IMMEDIATE", "ROLLBACK").await;
    scene.assert_a_day_is_left(game).await;
}

#[tokio::test]
async fn a_day_with_room_for_a_heartbeat_but_not_for_a_move_counts_against_nobody() {
    let scene = Scene::with_clock().await;
    let game = scene.begin(3, &STRICT).await;
    let fill = "CREATE TRIGGER small BEFORE UPDATE ON games BEGIN SELECT raise(ABORT, 'the disk is full'); END;
                CREATE TRIGGER large BEFORE INSERT ON pending BEGIN SELECT raise(ABORT, 'the disk is full'); END;
                CREATE TRIGGER moved BEFORE INSERT ON moves BEGIN SELECT raise(ABORT, 'the disk is full'); END";
    scene.outage(game, fill, "DROP TRIGGER small; DROP TRIGGER large; DROP TRIGGER moved").await;
    scene.assert_a_day_is_left(game).await;
}

#[tokio::test]
async fn a_clock_that_jumps_ahead_counts_against_nobody() {
    let scene = Scene::with_clock().await;
    let game = scene.begin(3, &STRICT).await;
    let lobby = scene.lobby(2, &[]).await;
    scene.settle().await;
    scene.clock.as_ref().unwrap().jump(9 * DAY);
    scene.assert_a_day_is_left(game).await;
    assert_eq!(scene.table(lobby).await.info().status, Status::Lobby);
}

#[tokio::test]
async fn a_start_with_the_clock_a_month_fast_leaves_no_trace_once_it_is_mended() {
    for restart in [true, false] {
        let mut scene = Scene::with_clock().await;
        let clock = scene.clock.clone().unwrap();
        let earlier = scene.begin(3, &[]).await;
        scene.stop().await;
        clock.jump(30 * DAY);
        scene.start().await;
        let meanwhile = scene.begin(3, &[]).await;
        if restart {
            scene.stop().await;
        }
        clock.jump(-30 * DAY);
        if restart {
            scene.start().await;
        }
        let later = scene.begin(3, &STRICT).await;
        for game in [earlier, meanwhile] {
            let left = scene.table(game).await.deadlines().0[0].unwrap() - scene.now();
            assert!((DAY - HOUR..DAY + HOUR).contains(&left), "{left} seconds are left");
        }
        scene.assert_a_day_is_left(later).await;
    }
}

#[tokio::test]
async fn eight_days_down_close_no_lobby_and_a_week_up_does() {
    let mut scene = Scene::with_clock().await;
    let game = scene.begin(3, &STRICT).await;
    let lobby = scene.lobby(2, &[]).await;
    scene.settle().await;
    scene.stop().await;
    scene.wait(8 * DAY).await;
    scene.start().await;
    scene.assert_a_day_is_left(game).await;
    assert_eq!(scene.table(lobby).await.info().status, Status::Lobby);
    scene.wait(6 * DAY).await;
    assert_eq!(scene.table(lobby).await.info().status, Status::Abandoned);
}
