//! What people do on the page, carried out through the same driver as the tests use.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::model::id::{ChannelId, MessageId, UserId};

use super::{Home, Page, Starter, people};
use crate::model::from_json;
use crate::{Answer, Component, Failure, Message, Modal, Sandbox};

const MAX_THREADS: usize = 50;
/// A bot may make its thread a moment after it answers.
const THREAD_WAIT: Duration = Duration::from_secs(3);

type Pairs = Vec<(String, String)>;

#[derive(Deserialize)]
pub struct Act {
    user: UserId,
    channel: ChannelId,
    language: Language,
    action: Action,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Language {
    En,
    Es,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Action {
    Command { path: String, options: Pairs },
    Autocomplete { path: String, options: Pairs, focused: (String, String) },
    Press { message: MessageId, custom_id: String },
    Select { message: MessageId, custom_id: String, values: Vec<String> },
    Submit { modal: Modal, values: Pairs },
    Say { text: String, reply_to: Option<MessageId> },
    Edit { message: MessageId, text: String },
    Dismiss { message: MessageId },
    Starter { index: usize },
}

pub async fn act(State(page): State<Arc<Page>>, Json(act): Json<Value>) -> Result<Json<Value>, StatusCode> {
    let act: Act = from_json(act).map_err(|_| StatusCode::UNPROCESSABLE_ENTITY)?;
    let (sandbox, home) = page.running().ok_or(StatusCode::SERVICE_UNAVAILABLE)?;
    set_language(&sandbox, home, act.language);
    forget_idle_threads(&sandbox, home);
    let user = act.user;
    let channel = act.channel;
    let answers = !matches!(act.action, Action::Autocomplete { .. } | Action::Dismiss { .. });
    // Taken first, so that a ping which the action itself brings about is still unanswered.
    let began = sandbox.write(|state| state.ids.private());
    let outcome = perform(&sandbox, home, &page.options.starters, act).await;
    if answers && let Ok(outcome) = &outcome {
        let channel = outcome["channel"].as_str().and_then(|id| id.parse().ok()).unwrap_or(channel);
        sandbox.write(|state| state.channel_mut(channel).map(|channel| channel.acted.insert(user, began)));
    }
    Ok(Json(outcome.unwrap_or_else(|failure| {
        let kind = match failure {
            Failure::Impossible(_) => "impossible",
            Failure::Offline => "offline",
            Failure::NoAnswer(_) | Failure::TimedOut(_) => "unanswered",
        };
        json!({ "failure": { "kind": kind, "detail": failure.to_string() } })
    })))
}

/// The page has one language at a time, for all its people and for the server.
fn set_language(sandbox: &Sandbox, home: Home, language: Language) {
    let locale = match language {
        Language::En => "en-US",
        Language::Es => "es-ES",
    };
    sandbox.write(|state| {
        let users = state.users.values_mut().map(|user| &mut user.locale);
        for old in users.chain(state.guilds.get_mut(&home.guild).map(|guild| &mut guild.locale)) {
            state.unsaved.people |= old != locale;
            locale.clone_into(old);
        }
    });
}

fn forget_idle_threads(sandbox: &Sandbox, home: Home) {
    let threads = sandbox.threads(home.channel);
    if threads.len() > MAX_THREADS {
        let last_used = |&id: &ChannelId| sandbox.last_message(id).map_or(id.get(), |message| message.id.get());
        let mut ids: Vec<_> = threads.iter().map(|thread| thread.id).collect();
        ids.sort_by_cached_key(last_used);
        ids.into_iter().rev().skip(MAX_THREADS).for_each(|id| sandbox.delete_channel(id));
    }
}

fn borrowed(pairs: &Pairs) -> Vec<(&str, &str)> {
    pairs.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect()
}

async fn perform(sandbox: &Sandbox, home: Home, starters: &[Starter], act: Act) -> Result<Value, Failure> {
    let Act { user, channel, action, .. } = act;
    let actor = sandbox.actor(user);
    let missing = |what: &str| Failure::Impossible(format!("there is no such {what}"));
    let find = |id| -> Result<Message, Failure> {
        let message = sandbox.read(|state| state.message(channel, id).cloned());
        message.filter(|message| message.is_visible_to(Some(user))).ok_or_else(|| missing("message"))
    };
    // Discord's client reopens a thread for whoever types a command in it.
    let typing = matches!(action, Action::Command { .. } | Action::Autocomplete { .. });
    if typing && sandbox.channel(channel).is_some_and(|info| info.archived && !info.locked) {
        sandbox.set_archived(channel, false);
    }
    let reply = match action {
        Action::Command { path, options } => actor.command(channel, &path, &borrowed(&options)).await?,
        Action::Autocomplete { path, options, focused } => {
            actor.autocomplete(channel, &path, &borrowed(&options), (&focused.0, &focused.1)).await?
        }
        Action::Press { message, custom_id } => actor.press(&find(message)?, &custom_id).await?,
        Action::Select { message, custom_id, values } => {
            let values: Vec<_> = values.iter().map(String::as_str).collect();
            actor.select(&find(message)?, &custom_id, &values).await?
        }
        Action::Submit { modal, values } => actor.submit(&modal, &borrowed(&values)).await?,
        Action::Say { text, reply_to } => return actor.say(channel, &text, reply_to).map(|_| json!({})),
        Action::Edit { message, text } => return actor.edit(&find(message)?, &text).map(|_| json!({})),
        Action::Dismiss { message } => {
            let message = Some(find(message)?).filter(|message| message.ephemeral);
            sandbox.delete_message(&message.ok_or_else(|| missing("ephemeral message"))?);
            return Ok(json!({}));
        }
        Action::Starter { index } => {
            let starter = starters.get(index).ok_or_else(|| missing("starter"))?;
            let seat = people().iter().position(|&id| id == user).ok_or_else(|| missing("person"))?;
            return run_starter(sandbox, home, starter, seat).await;
        }
    };
    Ok(outcome_of(reply.answer))
}

fn outcome_of(answer: Answer) -> Value {
    match answer {
        Answer::Modal(modal) => json!({ "modal": modal }),
        Answer::Choices(choices) => json!({ "choices": choices }),
        Answer::Message(_) | Answer::Update(_) | Answer::Nothing => json!({}),
    }
}

/// The outcome is that of the last command, with the channel that the commands ended up in.
async fn run_starter(sandbox: &Sandbox, home: Home, starter: &Starter, seat: usize) -> Result<Value, Failure> {
    let newest_thread = || sandbox.threads(home.channel).last().map(|thread| thread.id);
    let before = newest_thread();
    let mut channel = home.channel;
    let mut answer = Answer::Nothing;
    for (index, command) in starter.commands.iter().enumerate() {
        let people = people();
        let actor = sandbox.actor(people[(seat + command.neighbor % people.len()) % people.len()]);
        answer = actor.command(channel, &command.path, &borrowed(&command.options)).await?.answer;
        // A lone command that gives the person something to do right here is not about to make a thread.
        let offers_more = match &answer {
            Answer::Message(message) => message.ephemeral && message.components().any(Component::is_live),
            other => matches!(other, Answer::Modal(_)),
        };
        let stays = offers_more && starter.commands.len() == 1;
        let wait = if index == 0 && !stays { THREAD_WAIT } else { Duration::ZERO };
        let made = sandbox.wait_within(wait, || newest_thread().filter(|&thread| Some(thread) > before)).await;
        channel = made.unwrap_or(channel);
    }
    let mut outcome = outcome_of(answer);
    outcome["channel"] = json!(channel);
    Ok(outcome)
}
