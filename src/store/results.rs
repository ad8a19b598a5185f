//! Each person's results, and the ratings that follow from them.

use serde_json::{Value, json};
use sqlx::{query, query_as, query_scalar};

use super::json::{Stored, objects};
use super::{Result, Store, Tx, from_json};
use crate::community::{Earnings, GameResult, Placed, Rating, Ratings, Standing};
use crate::table::{GameId, GuildId, Member, Table, UserId};

objects! {
    Earnings {
        "factory" factory, "harbor" harbor, "deliveries" deliveries, "other" other, "island" island, "bought" bought,
        "paid" paid,
    }
}

impl Store {
    /// In one server, or in all. Oldest first.
    pub async fn results(&self, user: UserId, guild: Option<GuildId>) -> Result<Vec<GameResult>> {
        let sql = "SELECT score, won, place, nullif(seats, 0), answers, answer_time, rating, earnings
                   FROM results WHERE user = ?1 AND (?2 IS NULL OR guild = ?2) ORDER BY number";
        let rows: Vec<(_, _, _, _, _, _, _, Option<String>)> =
            query_as(sql).bind(user).bind(guild).fetch_all(&self.readers).await?;
        let results = rows.into_iter().map(|(score, won, place, seats, answers, answer_time, rating, earnings)| {
            let earnings = earnings.map(|json| from_json("a result", &json)).transpose()?;
            Ok(GameResult { score, won, place, seats, answers, answer_time, rating, earnings })
        });
        results.collect()
    }

    /// Best first.
    pub async fn leaderboard(&self, guild: GuildId) -> Result<Vec<Standing>> {
        let sql = "SELECT user, coalesce(name, '?'), skill, uncertainty, games, wins
                   FROM ratings LEFT JOIN members USING (guild, user) WHERE guild = ? ORDER BY user";
        let standing = |(user, name, skill, uncertainty, games, wins)| Standing {
            member: Member { user, name },
            rating: Rating { skill, uncertainty, games, wins },
        };
        let mut standings =
            Vec::from_iter(query_as(sql).bind(guild).fetch_all(&self.readers).await?.into_iter().map(standing));
        standings.sort_by_key(|standing| -standing.rating.points());
        Ok(standings)
    }

    /// Some of a server's games whose results are from before their details were kept.
    pub async fn undetailed_games(&self, guild: GuildId, most: u32) -> Result<Vec<GameId>> {
        let sql = "SELECT DISTINCT game FROM results WHERE guild = ? AND seats IS NULL LIMIT ?";
        Ok(query_scalar(sql).bind(guild).bind(most).fetch_all(&self.readers).await?)
    }
}

impl Tx {
    /// Of a game that has just been scored. Only a rated one moves ratings.
    pub async fn record_results(&mut self, table: &Table) -> Result<()> {
        let guild = table.info().home.guild;
        let rated = table.info().is_rated();
        let mut finishers = table.finishers();
        // As in `rate_again`, so that both add their fractions up in one order.
        finishers.sort_by_key(|it| it.user);
        let mut ratings = Ratings::default();
        for who in &finishers {
            let select = query_as("SELECT skill, uncertainty, games, wins FROM ratings WHERE guild = ? AND user = ?");
            let known = select.bind(guild).bind(who.user).fetch_optional(&mut *self.0).await?;
            let rating = |(skill, uncertainty, games, wins)| (who.user, Rating { skill, uncertainty, games, wins });
            ratings.0.extend(known.map(rating));
        }
        let field = Vec::from_iter(finishers.iter().map(|it| Placed { user: it.user, place: it.place, won: it.won }));
        let moved = rated && ratings.count(&field);
        if moved {
            self.save_ratings(guild, &ratings).await?;
        }
        let select = query_scalar("SELECT coalesce(max(number), 0) + 1 FROM results WHERE guild = ?").bind(guild);
        let number: i64 = select.fetch_one(&mut *self.0).await?;
        for who in &finishers {
            let sql = "INSERT INTO results (game, user, guild, score, won, answers, answer_time, number, rated, rating)
                       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
            let insert = query(sql).bind(table.id()).bind(who.user).bind(guild).bind(who.score).bind(who.won);
            let insert = insert.bind(who.answers).bind(who.answer_time).bind(number).bind(rated);
            insert.bind(moved.then(|| ratings.of(who.user).points())).execute(&mut *self.0).await?;
        }
        self.detail_results(table.id(), Some(table)).await
    }

    /// Adds what only a replay can tell. Without the table, it notes that there is nothing to add.
    pub async fn detail_results(&mut self, game: GameId, table: Option<&Table>) -> Result<()> {
        let update = query("UPDATE results SET seats = ? WHERE game = ?");
        update.bind(table.map_or(0, |it| it.info().chairs.len() as u8)).bind(game).execute(&mut *self.0).await?;
        let Some(table) = table else { return Ok(()) };
        for who in table.finishers() {
            let earnings = Earnings::of(table, who.user).map(|it| it.write().to_string());
            let update = query("UPDATE results SET place = ?, earnings = ? WHERE game = ? AND user = ?");
            update.bind(who.place).bind(earnings).bind(game).bind(who.user).execute(&mut *self.0).await?;
        }
        Ok(())
    }

    /// Leaves a server's ratings as they would be had the game never been rated.
    pub async fn void_results(&mut self, guild: GuildId, game: GameId) -> Result<()> {
        query("UPDATE results SET rated = 0 WHERE game = ?").bind(game).execute(&mut *self.0).await?;
        let ratings = self.rate_again(guild).await?;
        query("DELETE FROM ratings WHERE guild = ?").bind(guild).execute(&mut *self.0).await?;
        self.save_ratings(guild, &ratings).await
    }

    /// Goes through a server's games in the order in which they ended, and stores each result's rating. Returns the
    /// ratings after the last.
    pub async fn rate_again(&mut self, guild: GuildId) -> Result<Ratings> {
        let sql =
            "SELECT game, user, place, won, rated, rating FROM results WHERE guild = ? ORDER BY number, game, user";
        let rows: Vec<(GameId, UserId, u8, bool, bool, Option<i64>)> =
            query_as(sql).bind(guild).fetch_all(&mut *self.0).await?;
        let mut ratings = Ratings::default();
        let mut changes = Vec::new();
        for results in rows.chunk_by(|a, b| a.0 == b.0) {
            let field = results.iter().filter(|it| it.4).map(|&(_, user, place, won, ..)| Placed { user, place, won });
            let moved = ratings.count(&Vec::from_iter(field));
            for &(game, user, .., stored) in results {
                let rating = moved.then(|| ratings.of(user).points());
                changes.extend((rating != stored).then(|| json!([game.key(), user.0.cast_signed(), rating])));
            }
        }
        let sql =
            "UPDATE results SET rating = value ->> 2 FROM json_each(?) WHERE game = value ->> 0 AND user = value ->> 1";
        query(sql).bind(Value::from(changes).to_string()).execute(&mut *self.0).await?;
        Ok(ratings)
    }

    async fn save_ratings(&mut self, guild: GuildId, ratings: &Ratings) -> Result<()> {
        for (&user, it) in &ratings.0 {
            let upsert = query("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)").bind(guild).bind(user);
            upsert.bind(it.skill).bind(it.uncertainty).bind(it.games).bind(it.wins).execute(&mut *self.0).await?;
        }
        Ok(())
    }
}
