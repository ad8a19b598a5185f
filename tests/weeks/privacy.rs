//! What is stored about people and servers, and how it goes.

use container_bot::internals::table::{DAY, Status};
use container_rules::{Record, Wait};
use container_sandbox::Person;
use sqlx::{AssertSqlSafe, query_scalar};

use crate::support::assert_says;
use crate::weeks::club::{ANA, BO, CY, Club, TWO_CARGOES, assert_lacks, until};

const NAME: &str = "Zephyrine";

impl Club {
    /// Every value in the database, as text.
    async fn dump(&self) -> String {
        let mut database = self.scene.sql().await;
        let mut dump = String::new();
        let sql = "SELECT format('SELECT format(''%s.%s=%%s', t.name, c.name) || format(''', \"%w\") FROM \"%w\"', c.name, t.name)
                   FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.type != 'BLOB'";
        for column in query_scalar::<_, String>(sql).fetch_all(&mut database).await.unwrap() {
            let values: Vec<String> = query_scalar(AssertSqlSafe(column)).fetch_all(&mut database).await.unwrap();
            dump.extend(values.into_iter().map(|value| value + "\n"));
        }
        dump
    }
}

#[tokio::test]
async fn erasing_leaves_no_trace_of_a_person_and_the_others_play_on() {
    let mut club = Club::lobby(1, &[]).await;
    club.scene.people[ANA] = club.scene.sandbox.add_user(club.scene.guild, Person::named(NAME));
    // She has a finished game, whose rematch took its name from her, a lobby, a game that she has left,
    // and a running one.
    let record = Record::parse(TWO_CARGOES).unwrap();
    let finished = club.scene.stage(&record, record.moves.len(), &[]).await;
    club.game = finished;
    // Without a delivery it would not be rated.
    club.end_turns(&[ANA]).await;
    club.sail(BO, &["ocean", "island"]).await;
    club.bid(ANA, "5").await;
    club.bid(CY, "1").await;
    club.run(BO, "delivery accept", &[]).await;
    club.vote(&[ANA, BO, CY], "finish").await;
    club.tap(BO, &club.last_post(), &["Rematch"]).await;
    let lobby = club.scene.lobby(2, &[]).await;
    club.game = club.scene.begin(3, &[]).await;
    club.run(ANA, "settings", &[("time_zone", "Asia/Tokyo"), ("notify", "both")]).await;
    club.run(ANA, "away", &[("days", "2")]).await;
    club.run(ANA, "game resign", &[]).await;
    club.game = club.scene.begin(3, &[]).await;
    let ana = club.scene.people[ANA].clone();
    let traces = [NAME.to_owned(), ana.id().to_string(), ana.dm_channel().to_string(), "Tokyo".to_owned()];
    let before = club.dump().await;
    traces.iter().for_each(|trace| assert_says(&before, trace));

    let shown = club.run(ANA, "privacy", &[]).await;
    for part in ["1 that has ended", "1 server rating", "1 holiday", "Tokyo"] {
        assert_says(shown.text(), part);
    }
    assert_says(club.tap(ANA, &shown, &["Erase my data", "Yes, erase it all"]).await.text(), "has been erased");
    let after = club.dump().await;
    let file = std::fs::read(club.scene.database()).unwrap();
    traces.iter().for_each(|trace| assert_lacks(&after, trace));
    assert!(!String::from_utf8_lossy(&file).contains(NAME), "the name is still in the file's free pages");

    club.restart().await;
    assert_eq!(club.waiting().await, (Wait::Turn, vec![BO]));
    club.end_turns(&[BO, CY]).await;
    assert_eq!(club.waiting().await, (Wait::Turn, vec![BO]));
    assert_eq!(club.scene.table(lobby).await.info().names(), ["Bo"]);
    assert_says(club.command_in(finished.thread, BO, "replay", &[]).await.text(), "the deal");
    assert_says(club.run(BO, "stats", &[]).await.text(), "Games: 1");
    club.finish().await;
}

#[tokio::test]
async fn erasing_also_clears_posts_that_could_not_be_delivered() {
    let mut club = Club::lobby(1, &[]).await;
    club.scene.people[BO] = club.scene.sandbox.add_user(club.scene.guild, Person::named(NAME));
    club.game = club.scene.begin(3, &[]).await;
    club.scene.sandbox.delete_channel(club.game.thread);
    for who in [ANA, BO] {
        club.command_in(club.scene.people[who].dm_channel(), who, "end", &[]).await;
    }
    let shown = club.command_in(club.scene.channel, BO, "privacy", &[]).await;
    club.tap(BO, &shown, &["Erase my data", "Yes, erase it all"]).await;
    let after = club.dump().await;
    assert_lacks(&after, NAME);
    assert_lacks(&after, &club.scene.people[BO].id().to_string());
    club.finish().await;
}

#[tokio::test]
async fn a_server_that_removed_the_bot_is_forgotten_after_thirty_days() {
    let mut club = Club::begin(3, &[]).await;
    club.vote(&[ANA, BO, CY], "finish").await;
    let running = club.scene.begin(3, &[]).await;
    let guild = club.scene.guild;
    club.scene.sandbox.remove_bot(guild);
    until(&club.scene, "SELECT EXISTS (SELECT 1 FROM games WHERE guild = ? AND cut_off)", guild.get() as i64).await;
    club.pass(29 * DAY).await;
    club.restart().await;
    assert_eq!(club.scene.table(running).await.info().status, Status::Running);
    club.pass(2 * DAY).await;
    until(&club.scene, "SELECT NOT EXISTS (SELECT 1 FROM games WHERE guild = ?)", guild.get() as i64).await;
    let dump = club.dump().await;
    for trace in [guild.to_string(), running.thread.to_string(), "moves.".to_owned(), "Ana".to_owned()] {
        assert_lacks(&dump, &trace);
    }
    club.finish().await;
}
