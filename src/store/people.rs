//! What is kept about a person outside their games.

use anyhow::Result;
use sqlx::{SqliteExecutor, query, query_as, query_scalar};

use super::{Store, Tx, from_json};
use crate::table::{ChannelId, Footprint, Person, Time, UserId};

async fn person(db: impl SqliteExecutor<'_>, user: UserId) -> Result<Person> {
    let select = query_scalar("SELECT preferences FROM people WHERE user = ?").bind(user);
    let json: Option<String> = select.fetch_optional(db).await?;
    json.map_or(Ok(Person::default()), |json| from_json("preferences", &json))
}

impl Store {
    pub async fn person(&self, user: UserId) -> Result<Person> {
        person(&self.readers, user).await
    }

    pub async fn dm_channel(&self, user: UserId) -> Result<Option<ChannelId>> {
        let select = query_scalar("SELECT dm_channel FROM people WHERE user = ?").bind(user);
        Ok(select.fetch_optional(&self.readers).await?.flatten())
    }

    pub async fn footprint(&self, user: UserId) -> Result<Footprint> {
        let sql = "SELECT count(*) FILTER (WHERE status IN ('lobby', 'running')),
                          count(*) FILTER (WHERE status IN ('finished', 'abandoned')),
                          (SELECT count(*) FROM ratings WHERE user = ?1)
                   FROM players JOIN games ON id = game WHERE user = ?1";
        let (active_games, ended_games, ratings) = query_as(sql).bind(user).fetch_one(&self.readers).await?;
        Ok(Footprint { active_games, ended_games, ratings })
    }
}

impl Tx {
    pub async fn person(&mut self, user: UserId) -> Result<Person> {
        person(&mut *self.0, user).await
    }

    pub async fn save_person(&mut self, user: UserId, person: &Person) -> Result<()> {
        let sql = "INSERT INTO people (user, preferences) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET preferences = ?2";
        query(sql).bind(user).bind(serde_json::to_string(person)?).execute(&mut *self.0).await?;
        Ok(())
    }

    /// Has the person's running games work out their deadlines again.
    pub async fn wake_games_of(&mut self, user: UserId, now: Time) -> Result<()> {
        let sql = "UPDATE games SET wake_at = ? WHERE status = 'running'
                   AND id IN (SELECT game FROM players WHERE user = ? AND seated)";
        query(sql).bind(now).bind(user).execute(&mut *self.0).await?;
        Ok(())
    }

    /// Only for someone who is stored already, so that it cannot bring back a person who was erased.
    pub async fn set_dm_channel(&mut self, user: UserId, channel: Option<ChannelId>) -> Result<()> {
        let sql = "UPDATE people SET dm_channel = ?1 WHERE user = ?2 AND dm_channel IS NOT ?1";
        query(sql).bind(channel).bind(user).execute(&mut *self.0).await?;
        Ok(())
    }

    /// Everything but the person's place in games, which each table erases for itself afterwards.
    pub async fn erase_person(&mut self, user: UserId) -> Result<()> {
        for sql in [
            "DELETE FROM people WHERE user = ?",
            "DELETE FROM pending WHERE user = ?",
            "DELETE FROM bid_messages WHERE user = ?",
            "DELETE FROM results WHERE user = ?",
            "DELETE FROM ratings WHERE user = ?",
            "DELETE FROM outbox WHERE is_dm AND target = ?",
            // Posts that are stuck may name the person for weeks. Those on their way are left to arrive.
            "DELETE FROM outbox WHERE NOT is_dm AND game IN (SELECT game FROM players WHERE user = ?)
             AND ((SELECT homeless FROM games WHERE id = game)
                  OR target IN (SELECT target FROM outbox WHERE NOT is_dm AND attempts > 0))",
        ] {
            query(sql).bind(user).execute(&mut *self.0).await?;
        }
        self.release_headless_lanes().await
    }
}
