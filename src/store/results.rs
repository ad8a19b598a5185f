//! Each person's results, and the ratings that follow from them.

use container_rules::Money;
use sqlx::{query, query_scalar};

use super::shapes::{self, from_json, to_json};
use super::{Result, Store, Tx};
use crate::community::{Earnings, GameResult, Placed, Rating, Ratings, Rival, Standing};
use crate::table::{GameId, GuildId, Member, Table, UserId};

impl Store {
    /// In one server, or in all. Oldest first.
    pub async fn results(&self, user: UserId, guild: Option<GuildId>) -> Result<Vec<GameResult>> {
        let select = query!(
            r#"SELECT score AS "score: Money", won AS "won: bool", place AS "place: u8",
                nullif(seats, 0) AS "seats?: u8", answers AS "answers: u32", answer_time, rating, earnings
            FROM results WHERE user = ?1 AND (?2 IS NULL OR guild = ?2) ORDER BY number"#,
            user,
            guild
        );
        let results = select.fetch_all(&self.readers).await?.into_iter().map(|row| {
            let earnings = row.earnings.map(|json| from_json::<shapes::Earnings>("a result", &json)).transpose()?;
            Ok(GameResult {
                score: row.score,
                won: row.won,
                place: row.place,
                seats: row.seats,
                answers: row.answers,
                answer_time: row.answer_time,
                rating: row.rating,
                earnings: earnings.map(Earnings::from),
            })
        });
        results.collect()
    }

    /// Best first.
    pub async fn leaderboard(&self, guild: GuildId) -> Result<Vec<Standing>> {
        let select = query!(
            r#"SELECT user AS "user!: UserId", coalesce(name, '?') AS "name!: String", skill, uncertainty,
                games AS "games: u32", wins AS "wins: u32"
            FROM ratings LEFT JOIN members USING (guild, user) WHERE guild = ? ORDER BY user"#,
            guild
        );
        let standings = select.map(|row| Standing {
            member: Member { user: row.user, name: row.name },
            rating: Rating { skill: row.skill, uncertainty: row.uncertainty, games: row.games, wins: row.wins },
        });
        let mut standings = standings.fetch_all(&self.readers).await?;
        standings.sort_by_key(|standing| -standing.rating.points());
        Ok(standings)
    }

    /// Some of a server's games whose results are from before their details were kept.
    pub async fn undetailed_games(&self, guild: GuildId, most: u32) -> Result<Vec<GameId>> {
        let select = query_scalar!(
            r#"SELECT DISTINCT game AS "game!: GameId" FROM results WHERE guild = ? AND seats IS NULL LIMIT ?"#,
            guild,
            most
        );
        Ok(select.fetch_all(&self.readers).await?)
    }
}

impl Tx {
    /// Of a game that has just been scored. Only a rated one moves ratings.
    pub async fn record_results(&mut self, table: &Table) -> Result<()> {
        let guild = table.info().home.guild;
        let counts = table.info().counts();
        if !counts.statistics {
            return Ok(());
        }
        let rated = counts.unrated.is_none();
        let mut finishers = table.finishers();
        // As in a server's history, so that both add their fractions up in one order.
        finishers.sort_by_key(|it| it.user);
        let mut ratings = Ratings::default();
        for who in &finishers {
            let known = self.rating(guild, who.user).await?;
            ratings.0.extend(known.map(|rating| (who.user, rating)));
        }
        let field = Vec::from_iter(finishers.iter().map(|it| Placed {
            user: it.user,
            place: it.place,
            won: it.won,
            forfeit: it.score.is_none(),
        }));
        // Someone who erased their data rather than lose still counts as beaten, at a newcomer's rating.
        let Rating { skill, uncertainty, .. } = Rating::default();
        let leaver = Rival { place: table.place_of_leavers(), forfeit: true, skill, uncertainty };
        let erased = vec![leaver; table.erased_leavers().len()];
        let moved = rated && ratings.count(&field, &erased);
        if moved {
            for rival in erased {
                self.add_erased_rival(table.id(), rival).await?;
            }
            self.save_ratings(guild, &ratings).await?;
        }
        let select = query_scalar!(
            r#"SELECT coalesce(max(number), 0) + 1 AS "number!: i64" FROM results WHERE guild = ?"#,
            guild
        );
        let number = select.fetch_one(&mut *self.0).await?;
        for who in &finishers {
            let insert = query!(
                "INSERT INTO results (game, user, guild, score, won, answers, answer_time, number, rated, rating,
                    forfeit)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                table.id(),
                who.user,
                guild,
                who.score,
                who.won,
                who.answers,
                who.answer_time,
                number,
                rated,
                moved.then(|| ratings.of(who.user).points()),
                who.score.is_none()
            );
            insert.execute(&mut *self.0).await?;
        }
        self.detail_results(table.id(), Some(table)).await
    }

    /// Adds what only a replay can tell. Without the table, it notes that there is nothing to add.
    pub async fn detail_results(&mut self, game: GameId, table: Option<&Table>) -> Result<()> {
        let seats = table.map_or(0, |it| it.info().chairs.len() as u8);
        query!("UPDATE results SET seats = ? WHERE game = ?", seats, game).execute(&mut *self.0).await?;
        let Some(table) = table else { return Ok(()) };
        for who in table.finishers() {
            let earnings = Earnings::of(table, who.user).map(|it| to_json(&shapes::Earnings::from(it))).transpose()?;
            let update = query!(
                "UPDATE results SET place = ?, earnings = ? WHERE game = ? AND user = ?",
                who.place,
                earnings,
                game,
                who.user
            );
            update.execute(&mut *self.0).await?;
        }
        Ok(())
    }
}
