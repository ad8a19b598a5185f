//! What is kept about a person outside their games.

use sqlx::{SqliteExecutor, query, query_as, query_scalar};

use super::shapes::{self, from_json, to_json};
use super::{Result, Store, Tx};
use crate::table::{ChannelId, GuildId, Person, UserId};

/// How much is stored about someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub active_games: u32,
    pub ended_games: u32,
    pub ratings: u32,
}

async fn person(db: impl SqliteExecutor<'_>, user: UserId) -> Result<Person> {
    let select = query_scalar!("SELECT preferences FROM people WHERE user = ?", user);
    let Some(json) = select.fetch_optional(db).await? else { return Ok(Person::default()) };
    Ok(from_json::<shapes::Person>("a person's preferences", &json)?.into())
}

impl Store {
    pub async fn person(&self, user: UserId) -> Result<Person> {
        person(&self.readers, user).await
    }

    /// What a player was last seen to be called in a server.
    pub async fn member_name(&self, guild: GuildId, user: UserId) -> Result<Option<String>> {
        let select = query_scalar!("SELECT name FROM members WHERE user = ? AND guild = ?", user, guild);
        Ok(select.fetch_optional(&self.readers).await?)
    }

    pub async fn dm_channel(&self, user: UserId) -> Result<Option<ChannelId>> {
        let select = query_scalar!(r#"SELECT dm_channel AS "dm_channel: ChannelId" FROM people WHERE user = ?"#, user);
        Ok(select.fetch_optional(&self.readers).await?.flatten())
    }

    pub async fn footprint(&self, user: UserId) -> Result<Footprint> {
        let select = query_as!(
            Footprint,
            r#"SELECT count(*) FILTER (WHERE status IN ('lobby', 'running')) AS "active_games!: u32",
                count(*) FILTER (WHERE status IN ('finished', 'abandoned')) AS "ended_games!: u32",
                (SELECT count(*) FROM ratings WHERE user = ?1) AS "ratings!: u32"
            FROM players JOIN games ON id = game WHERE user = ?1"#,
            user
        );
        Ok(select.fetch_one(&self.readers).await?)
    }
}

impl Tx {
    pub async fn person(&mut self, user: UserId) -> Result<Person> {
        person(&mut *self.0, user).await
    }

    pub async fn save_person(&mut self, user: UserId, person: &Person) -> Result<()> {
        let json = to_json(&shapes::Person::from(person.clone()))?;
        let upsert = query!(
            "INSERT INTO people (user, preferences) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET preferences = ?2",
            user,
            json
        );
        upsert.execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn set_member_name(&mut self, guild: GuildId, user: UserId, name: &str) -> Result<()> {
        query!("INSERT OR REPLACE INTO members VALUES (?, ?, ?)", guild, user, name).execute(&mut *self.0).await?;
        Ok(())
    }

    /// Only for someone who is stored already, so that it cannot bring back a person who was erased.
    pub async fn set_dm_channel(&mut self, user: UserId, channel: Option<ChannelId>) -> Result<()> {
        let update =
            query!("UPDATE people SET dm_channel = ?1 WHERE user = ?2 AND dm_channel IS NOT ?1", channel, user);
        update.execute(&mut *self.0).await?;
        Ok(())
    }

    /// Everything but the person's place in games, which each table erases for itself afterwards.
    pub async fn erase_person(&mut self, user: UserId) -> Result<()> {
        self.keep_as_rival(user).await?;
        for change in [
            query!("DELETE FROM people WHERE user = ?", user),
            query!("DELETE FROM pending WHERE user = ?1 OR instr(command, ?1)", user),
            query!("DELETE FROM dm_messages WHERE user = ?", user),
            query!("DELETE FROM results WHERE user = ?", user),
            query!("DELETE FROM ratings WHERE user = ?", user),
            query!("DELETE FROM outbox WHERE is_dm AND target = ?", user),
            query!("UPDATE opening_seats SET user = NULL WHERE user = ?", user),
            query!("DELETE FROM members WHERE user = ?", user),
            query!(
                "UPDATE posts SET screen = NULL WHERE game IS NULL OR game IN (SELECT game FROM players WHERE user = ?)",
                user
            ),
        ] {
            change.execute(&mut *self.0).await?;
        }
        Ok(())
    }
}
