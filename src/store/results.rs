//! Statistics and ratings.

use anyhow::Result;
use sqlx::{query, query_as};

use super::{Store, Tx};
use crate::table::{Finisher, GameId, GuildId, Rating, Standing, Statistics, UserId};

impl Store {
    /// In one server, or in all.
    pub async fn statistics(&self, user: UserId, guild: Option<GuildId>) -> Result<Statistics> {
        let sql = "SELECT count(*), coalesce(sum(won), 0), avg(score), sum(answer_time) / nullif(sum(answers), 0)
                   FROM results WHERE user = ?1 AND (?2 IS NULL OR guild = ?2)";
        let (games, wins, average_score, average_answer) =
            query_as(sql).bind(user).bind(guild).fetch_one(&self.readers).await?;
        Ok(Statistics { games, wins, average_score, average_answer })
    }

    /// Best first.
    pub async fn leaderboard(&self, guild: GuildId) -> Result<Vec<Standing>> {
        let select = query_as("SELECT user, skill, uncertainty, games, wins FROM ratings WHERE guild = ?").bind(guild);
        let standing = |(user, skill, uncertainty, games, wins)| Standing {
            user,
            points: Rating { skill, uncertainty }.points(),
            games,
            wins,
        };
        let mut standings: Vec<_> = select.fetch_all(&self.readers).await?.into_iter().map(standing).collect();
        standings.sort_by_key(|standing| -standing.points);
        Ok(standings)
    }
}

impl Tx {
    pub async fn record_results(&mut self, game: GameId, guild: GuildId, finishers: &[Finisher]) -> Result<()> {
        let mut field = Vec::new();
        for &who in finishers {
            let insert =
                query("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)").bind(game).bind(who.user).bind(guild);
            insert.bind(who.score).bind(who.won).bind(who.answers).bind(who.answer_time).execute(&mut *self.0).await?;
            let select = query_as("SELECT skill, uncertainty FROM ratings WHERE guild = ? AND user = ?");
            let known = select.bind(guild).bind(who.user).fetch_optional(&mut *self.0).await?;
            field.push((who, known.map_or_else(Rating::default, |(skill, uncertainty)| Rating { skill, uncertainty })));
        }
        // Beating computers alone rates nobody.
        if field.len() < 2 {
            return Ok(());
        }
        for (who, rating) in finishers.iter().zip(Rating::after(&field)) {
            let sql = "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, 1, ?5)
                       ON CONFLICT DO UPDATE SET skill = ?3, uncertainty = ?4, games = games + 1, wins = wins + ?5";
            let upsert = query(sql).bind(guild).bind(who.user).bind(rating.skill).bind(rating.uncertainty);
            upsert.bind(who.won).execute(&mut *self.0).await?;
        }
        Ok(())
    }
}
