//! One person at their Discord client.

use serde_json::{Value, json};
use serenity::model::id::{ChannelId, GuildId, MessageId, UserId};

use super::arguments::Typed;
use super::exchange::Action;
use super::reply::impossible;
use super::{Failure, Reply, Sandbox};
use crate::sandbox::api::{InteractionKind, MAX_CONTENT, MAX_INPUT, mentioned_users};
use crate::sandbox::model::component_type::{BUTTON, ROW, SELECT, TEXT_INPUT};
use crate::sandbox::model::{Component, Message, Modal, User};

/// Acts as one user. An interaction returns once the bot's answer is final, following a deferral through to its edit.
/// What Discord's client would not allow is [`Failure::Impossible`]. Actions may run at the same time, as with `join!`.
#[derive(Clone)]
pub struct Actor {
    pub(super) sandbox: Sandbox,
    pub(super) id: UserId,
}

/// Commands, components and forms.
impl Actor {
    /// Runs a slash command: `command(channel, "poll new", &[("days", "3")])`. Each value is given as text and sent
    /// as its registered type: a number, `true` or `false`, a choice's value, or a user's id or mention. To run it in
    /// a DM, pass [`dm_channel`](Self::dm_channel).
    pub async fn command(&self, channel: ChannelId, path: &str, options: &[(&str, &str)]) -> Result<Reply, Failure> {
        self.type_command(channel, Typed { path, options, focused: None }).await
    }

    /// Asks for suggestions for `focused`, an option's name and what is typed so far, with other options filled in.
    pub async fn autocomplete(
        &self,
        channel: ChannelId,
        path: &str,
        options: &[(&str, &str)],
        focused: (&str, &str),
    ) -> Result<Reply, Failure> {
        self.type_command(channel, Typed { path, options, focused: Some(focused) }).await
    }

    async fn type_command(&self, channel: ChannelId, typed: Typed<'_>) -> Result<Reply, Failure> {
        self.interact(channel, |world, info| {
            let (data, focused) = world.command_data(self.id, info.guild, &typed)?;
            let kind = focused.map_or(InteractionKind::Command, InteractionKind::Autocomplete);
            Ok(Action { kind, data, command: Some(typed.path.trim_start_matches('/').to_owned()), source: None })
        })
        .await
    }

    /// Presses a button by its `custom_id`. It need only be on this copy of the message: an old copy is a stale tap.
    pub async fn press(&self, message: &Message, custom_id: &str) -> Result<Reply, Failure> {
        live(message.buttons(), custom_id)?;
        self.forge_press(message, custom_id).await
    }

    /// Presses the button that [`Message::button`] finds.
    pub async fn press_label(&self, message: &Message, label: &str) -> Result<Reply, Failure> {
        let button = message.button(label).ok_or_else(|| {
            let labels: Vec<_> = message.buttons().map(|button| &button.label).collect();
            impossible(format!("no button {label:?} among {labels:?}, under {:?}", message.text()))
        })?;
        self.press(message, &button.custom_id).await
    }

    /// Chooses options, by their values, in the menu with this `custom_id`.
    pub async fn select(&self, message: &Message, custom_id: &str, values: &[&str]) -> Result<Reply, Failure> {
        let menu = live(message.selects(), custom_id)?;
        // Counting the options that match also rules out a value given twice.
        let offered = menu.options.iter().filter(|option| values.contains(&option.value.as_str())).count();
        if offered != values.len() || !menu.choosable().contains(&offered) {
            return Err(impossible(format!("{values:?} cannot be chosen in {custom_id:?}")));
        }
        self.forge_select(message, custom_id, values).await
    }

    /// Presses a button that the message need not have.
    pub async fn forge_press(&self, message: &Message, custom_id: &str) -> Result<Reply, Failure> {
        self.use_component(message, json!({ "component_type": BUTTON, "custom_id": custom_id })).await
    }

    /// Sends a choice that the message need not offer.
    pub async fn forge_select(&self, message: &Message, custom_id: &str, values: &[&str]) -> Result<Reply, Failure> {
        self.use_component(message, json!({ "component_type": SELECT, "custom_id": custom_id, "values": values })).await
    }

    async fn use_component(&self, message: &Message, data: Value) -> Result<Reply, Failure> {
        self.interact(message.channel, |world, _| {
            if !message.is_visible_to(Some(self.id)) || world.deleted.contains(&message.id) {
                return Err(impossible("the user cannot see that message"));
            }
            // Discord would still have a message that has only fallen out of the kept history.
            if world.message(message.channel, message.id).is_none() {
                world.store(Message { nonce: None, ..message.clone() });
            }
            Ok(Action { kind: InteractionKind::Component, data, command: None, source: Some(message.id) })
        })
        .await
    }

    /// Submits a form, with values by `custom_id`; other inputs keep what they held. To forge one, change a copy of
    /// the [`Modal`].
    pub async fn submit(&self, modal: &Modal, values: &[(&str, &str)]) -> Result<Reply, Failure> {
        for (custom_id, _) in values {
            live(modal.inputs.iter(), custom_id)?;
        }
        let mut rows = Vec::new();
        for input in &modal.inputs {
            let value = values.iter().find(|(id, _)| *id == input.custom_id).map_or(&*input.value, |(_, value)| value);
            let lengths = input.min_length.unwrap_or(0).max(1)..=input.max_length.unwrap_or(MAX_INPUT);
            if !(lengths.contains(&value.chars().count()) || value.is_empty() && input.required == Some(false)) {
                return Err(impossible(format!("{value:?} does not fit the input {:?}", input.label)));
            }
            let filled = json!({ "type": TEXT_INPUT, "custom_id": input.custom_id, "value": value });
            rows.push(json!({ "type": ROW, "components": [filled] }));
        }
        let data = json!({ "custom_id": modal.custom_id, "components": rows });
        let action = Action { kind: InteractionKind::ModalSubmit, data, command: None, source: modal.source };
        self.interact(modal.channel, |_, _| Ok(action)).await
    }
}

fn live<'a>(mut components: impl Iterator<Item = &'a Component>, custom_id: &str) -> Result<&'a Component, Failure> {
    let found = components.find(|component| component.is_live() && component.custom_id == custom_id);
    found.ok_or_else(|| impossible(format!("{custom_id:?} is not there, or is disabled")))
}

/// Writing and reading.
impl Actor {
    /// Sends the bot a DM, and returns the bot's next message there, whatever that is about.
    pub async fn dm(&self, text: &str) -> Result<Message, Failure> {
        self.next_from_bot(self.say(self.dm_channel(), text, None)?).await
    }

    /// Like [`dm`](Self::dm), as a reply to one of the DM's messages.
    pub async fn dm_reply(&self, to: &Message, text: &str) -> Result<Message, Failure> {
        self.next_from_bot(self.say(self.dm_channel(), text, Some(to.id))?).await
    }

    async fn next_from_bot(&self, sent: Message) -> Result<Message, Failure> {
        let answer = self.wait_for_message(sent.channel, Some(sent.id), Message::is_from_bot).await;
        answer.map_err(|_| Failure::NoAnswer(format!("the DM {:?}", sent.content)))
    }

    /// Writes in a channel or DM without waiting, and returns what was written. While the bot is offline, the message
    /// is only in the history.
    pub fn say(&self, channel: ChannelId, text: &str, reply_to: Option<MessageId>) -> Result<Message, Failure> {
        self.sandbox.write(|world| {
            let info = world.enter(self.id, channel)?;
            let content = text.trim().to_owned();
            if !(1..=MAX_CONTENT).contains(&content.chars().count()) {
                return Err(impossible(format!("a message has 1 to {MAX_CONTENT} characters")));
            }
            if reply_to.is_some_and(|id| world.message(channel, id).is_none_or(|target| target.ephemeral)) {
                return Err(impossible("that message cannot be replied to"));
            }
            let pinged = mentioned_users(&content).into_iter().filter(|&user| world.can_see(user, info)).collect();
            Ok(world.post(Message { content, pinged, reply_to, ..Message::blank(channel, self.id) }))
        })
    }

    /// Starts a public thread in a channel, or a post in a forum.
    pub fn start_thread(&self, parent: ChannelId, name: &str) -> Result<ChannelId, Failure> {
        self.sandbox.write(|world| {
            let holds_threads =
                |info: &&_| world.can_see(self.id, info) && info.guild.is_some() && info.parent.is_none();
            let parent = world.info(parent).filter(holds_threads).cloned();
            let parent = parent.ok_or_else(|| impossible("the user cannot start a thread there"))?;
            let id = ChannelId::new(world.ids.public());
            Ok(world.add_channel(parent.thread(id, name, self.id)))
        })
    }

    /// A channel as this user sees it, with their own ephemeral messages, oldest first.
    pub fn messages(&self, channel: ChannelId) -> Vec<Message> {
        self.sandbox.read(|world| world.visible(channel, Some(self.id), None).cloned().collect())
    }

    /// Both sides of their DM with the bot, oldest first.
    pub fn dms(&self) -> Vec<Message> {
        self.messages(self.dm_channel())
    }

    /// Like [`Sandbox::wait_for_message`], among the messages that this user sees.
    pub async fn wait_for_message(
        &self,
        channel: ChannelId,
        after: Option<MessageId>,
        test: impl FnMut(&Message) -> bool,
    ) -> Result<Message, Failure> {
        self.sandbox.wait_as(Some(self.id), channel, after, test).await
    }

    /// Waits for the first DM from the bot after `after` that passes `test`.
    pub async fn wait_for_dm(
        &self,
        after: Option<MessageId>,
        mut test: impl FnMut(&Message) -> bool,
    ) -> Result<Message, Failure> {
        self.wait_for_message(self.dm_channel(), after, |message| message.is_from_bot() && test(message)).await
    }
}

/// Who they are.
impl Actor {
    pub fn id(&self) -> UserId {
        self.id
    }

    /// `<@id>`.
    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    /// Their DM with the bot. For an id that was never added, it is a channel that does not exist.
    pub fn dm_channel(&self) -> ChannelId {
        let known = self.sandbox.read(|world| world.users.get(&self.id).map(|user| user.dm));
        match known {
            Some(Some(dm)) => dm,
            Some(None) => self.sandbox.write(|world| world.open_dm(self.id)).unwrap_or_default(),
            None => ChannelId::default(),
        }
    }

    /// With DMs closed, the bot's messages to them are refused with 50007.
    pub fn set_dms_open(&self, open: bool) {
        self.change(|user| user.dms_open = open);
    }

    pub fn set_locale(&self, locale: &str) {
        self.change(|user| locale.clone_into(&mut user.locale));
    }

    /// Joins a server as an ordinary member.
    pub fn join(&self, guild: GuildId) {
        self.change(|user| _ = user.guilds.entry(guild).or_default());
    }

    /// Leaves a server. Without the privileged intent, the bot is not told.
    pub fn leave(&self, guild: GuildId) {
        self.change(|user| _ = user.guilds.remove(&guild));
    }

    fn change(&self, change: impl FnOnce(&mut User)) {
        self.sandbox.write(|world| world.user_mut(self.id).map(change));
    }
}
