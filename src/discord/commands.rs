//! The features' commands as poise's, which registers them and finds the one that an interaction names.

use std::convert::Infallible;
use std::sync::Arc;

use poise::{CommandInteractionType, CommandParameter};
use serde_json::{Value, json};
use serenity::all::{
    ApplicationId, CommandInteraction, CommandOptionType, CommandType, Context, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions, ResolvedValue, ShardManager, Unresolved,
};
use serenity::http::{LightMethod, Route};

use super::Bot;
use super::rest::{self, persist};
use crate::features::kit::{Opt, OptKind, Options};
use crate::features::{self};
use crate::lang::Lang;
use crate::language::{self, t};

type Command = poise::Command<(), Infallible>;
pub type Commands = poise::FrameworkOptions<(), Infallible>;

/// Each language but English, with the Discord locale that it is registered under.
fn locales() -> impl Iterator<Item = (Lang, String)> {
    language::all().skip(1).map(|lang| (lang, t!(lang, "language-locale")))
}

fn command(path: &str, options: &[Opt]) -> Command {
    let key = format!("command-{}", path.replace(' ', "-"));
    let translated = |key: &str| locales().map(|(lang, locale)| (locale.into(), t!(lang, key).into())).collect();
    let parameter = |option: &Opt| {
        let key = format!("{key}-{}", option.name);
        let type_setter: fn(CreateCommandOption) -> CreateCommandOption = match option.kind {
            OptKind::Text | OptKind::Choice(_) => |option| option,
            OptKind::Suggested => |option| option.set_autocomplete(true),
            OptKind::Integer => |option| option.kind(CommandOptionType::Integer),
            OptKind::Boolean => |option| option.kind(CommandOptionType::Boolean),
            OptKind::Role => |option| option.kind(CommandOptionType::Role),
            OptKind::Channel => |option| option.kind(CommandOptionType::Channel),
            OptKind::User => |option| option.kind(CommandOptionType::User),
        };
        CommandParameter {
            name: option.name.into(),
            name_localizations: Default::default(),
            description: Some(t!(Lang::default(), &key).into()),
            description_localizations: translated(&key),
            required: option.required,
            channel_types: None,
            choices: Default::default(),
            type_setter: Some(type_setter),
            autocomplete_callback: None,
            __non_exhaustive: (),
        }
    };
    Command {
        name: path.rsplit(' ').next().unwrap_or(path).to_owned().into(),
        qualified_name: path.to_owned().into(),
        description: Some(t!(Lang::default(), &key).into()),
        description_localizations: translated(&key),
        parameters: options.iter().map(parameter).collect(),
        install_context: Some(vec![InstallationContext::Guild]),
        interaction_context: Some(vec![InteractionContext::Guild, InteractionContext::BotDm]),
        // It marks a slash command. The features answer, so that every reply takes one path.
        slash_action: Some(|_| Box::pin(async { Ok(()) })),
        ..Command::default()
    }
}

pub fn all() -> Commands {
    let mut commands: Vec<Command> = Vec::new();
    for it in features::commands() {
        let Some((group, _)) = it.path.split_once(' ') else {
            commands.push(command(it.path, it.options));
            continue;
        };
        let at = commands.iter().position(|known| known.name == group).unwrap_or_else(|| {
            commands.push(command(group, &[]));
            commands.len() - 1
        });
        commands[at].subcommands.push(command(it.path, it.options));
    }
    // poise would otherwise keep a cooldown entry for every user and channel.
    Commands { commands, initialize_owners: false, manual_cooldowns: true, ..Default::default() }
}

/// The commands as they are sent to Discord.
pub fn registration() -> Value {
    let mut body = json!(poise::builtins::create_application_commands(&all().commands));
    // poise would number the choices, and the interface fixes them as strings.
    for (path, option) in features::commands().flat_map(|it| it.options.iter().map(|option| (it.path, option))) {
        let OptKind::Choice(choices) = option.kind else { continue };
        let named = |(index, choice): (usize, crate::screen::Choice)| {
            let names = locales().map(|(lang, locale)| (locale, choices(option.name, lang).remove(index).label));
            json!({"name": choice.label, "value": choice.value, "name_localizations": names.collect::<Value>()})
        };
        if let Some(entry) = find(&mut body, path.split(' ').chain([option.name])) {
            entry["choices"] = choices(option.name, Lang::default()).into_iter().enumerate().map(named).collect();
        }
    }
    body
}

fn find<'a, 'p>(list: &'a mut Value, mut path: impl Iterator<Item = &'p str> + Clone) -> Option<&'a mut Value> {
    let name = path.next()?;
    let entry = list.as_array_mut()?.iter_mut().find(|entry| entry["name"] == name)?;
    if path.clone().next().is_none() { Some(entry) } else { find(&mut entry["options"], path) }
}

pub async fn register(bot: Arc<Bot>, application_id: ApplicationId) {
    let route = Route::Commands { application_id };
    let body = registration();
    match persist(u32::MAX, || bot.client.rest.send::<Value>(rest::json(LightMethod::Put, route, &body))).await {
        Ok(registered) => {
            let id = |path: &str| {
                let top = registered.as_array()?.iter().find(|it| it["name"].as_str() == path.split(' ').next())?;
                Some((path.to_owned(), top["id"].as_str()?.to_owned()))
            };
            bot.client.command_ids.get_or_init(|| features::commands().filter_map(|it| id(it.path)).collect());
            tracing::info!("registered the commands");
        }
        Err(error) => bot.service.failed("registering the commands", &error.into()),
    }
    let id = application_id;
    let permissions = Permissions::from_iter(super::caller::NEEDS.map(|(_, bit)| bit)).bits();
    tracing::info!(
        "invite the bot: https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
    );
}

/// The path of the command that an interaction names, its options, and the one in focus. The path is empty for a
/// command that this release does not have.
pub async fn read(
    commands: &Commands,
    serenity_context: &Context,
    shard_manager: &Arc<ShardManager>,
    interaction: &CommandInteraction,
) -> (String, Options, String) {
    // The bot's id serves only prefix commands, of which there are none.
    let framework = poise::FrameworkContext {
        serenity_context,
        bot_id: Default::default(),
        options: commands,
        user_data: &(),
        shard_manager,
    };
    let responded = false.into();
    let data = tokio::sync::Mutex::new(Box::new(()) as _);
    let given = interaction.data.options();
    let mut tree = Vec::new();
    if interaction.data.kind != CommandType::ChatInput {
        return Default::default();
    }
    let found = poise::extract_command_and_run_checks(
        framework,
        interaction,
        CommandInteractionType::Command,
        &responded,
        &data,
        &given,
        &mut tree,
    );
    let Ok(found) = found.await else { return Default::default() };
    let value = |value: &ResolvedValue| match *value {
        ResolvedValue::String(text) | ResolvedValue::Autocomplete { value: text, .. } => text.into(),
        ResolvedValue::Integer(number) => number.into(),
        ResolvedValue::Boolean(flag) => flag.into(),
        ResolvedValue::User(user, _) => user.id.get().into(),
        ResolvedValue::Unresolved(Unresolved::User(id)) => id.get().into(),
        ResolvedValue::Role(role) => role.id.get().into(),
        ResolvedValue::Unresolved(Unresolved::RoleId(id)) => id.get().into(),
        ResolvedValue::Channel(channel) => channel.id.get().into(),
        ResolvedValue::Unresolved(Unresolved::Channel(id)) => id.get().into(),
        _ => json!([]),
    };
    let options = Options(found.args.iter().map(|it| (it.name.to_owned(), value(&it.value))).collect());
    let focus = interaction.data.autocomplete().map(|option| option.name.to_owned());
    (found.command().qualified_name.to_string(), options, focus.unwrap_or_default())
}
