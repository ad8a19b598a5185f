//! The slash commands. Each handler only names its options; their descriptions come from `locales/`.

/// Handlers for commands that have no options: the function, the command's name, and what it asks for.
macro_rules! without_options {
    ($($handler:ident $name:literal => $command:expr),* $(,)?) => {$(
        #[poise::command(slash_command, rename = $name)]
        async fn $handler(context: Context<'_>) -> Done {
            in_game(context, $command).await
        }
    )*};
}

mod choices;
mod complete;
mod game;
mod moves;
mod personal;

use std::sync::Arc;

use serde::de::IgnoredAny;
use serde_json::Value;
use serenity::all::{
    ApplicationId, AutocompleteChoice, CreateAutocompleteResponse, InstallationContext, InteractionContext, Permissions,
};
use serenity::http::{LightMethod, Route};

use super::Bot;
use super::caller::Asked;
use super::respond::Placement;
use super::rest::{self, Rest};
use crate::lang::Lang;
use crate::present::fluent::{lookup, t};
use crate::present::screen::{Choice, Screen};
use crate::service::{Command, GameCommand};

type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, anyhow::Error>;
type Slash = poise::Command<Arc<Bot>, anyhow::Error>;
type Done = anyhow::Result<()>;

/// Discord falls back from `es-419` to `es-ES`.
const SPANISH: &str = "es-ES";
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

fn all() -> Vec<Slash> {
    let mut commands: Vec<Slash> = game::all().into_iter().chain(moves::all()).chain(personal::all()).collect();
    for command in &mut commands {
        command.install_context = Some(vec![InstallationContext::Guild]);
        command.interaction_context = Some(vec![InteractionContext::Guild, InteractionContext::BotDm]);
        describe(command, "command");
    }
    commands
}

/// A command that only holds subcommands. Discord never runs one bare.
fn group(name: &'static str, subcommands: Vec<Slash>) -> Slash {
    Slash { name: name.into(), subcommands, slash_action: Some(|_| Box::pin(async { Ok(()) })), ..Slash::default() }
}

/// The messages are `command-game-new` for a command and `command-game-new-pace` for an option.
fn describe(command: &mut Slash, parent: &str) {
    let key = format!("{parent}-{}", command.name);
    let spanish =
        |key: &str| Vec::from_iter(lookup(Lang::Es, key, None).map(|text| (SPANISH.into(), text.into()))).into();
    command.description = Some(t!(Lang::En, &key).into());
    command.description_localizations = spanish(&key);
    for option in &mut command.parameters {
        let key = format!("{key}-{}", option.name);
        option.description = Some(t!(Lang::En, &key).into());
        option.description_localizations = spanish(&key);
    }
    command.subcommands.iter_mut().for_each(|subcommand| describe(subcommand, &key));
}

/// The commands as they are sent to Discord.
pub fn registration() -> Value {
    serde_json::to_value(poise::builtins::create_application_commands(&all())).unwrap_or_default()
}

pub async fn register(bot: Arc<Bot>, application_id: ApplicationId) {
    let (route, body) = (Route::Commands { application_id }, registration());
    match Rest::persist(u32::MAX, || bot.rest.send::<IgnoredAny>(rest::json(LightMethod::Put, route, &body))).await {
        Ok(_) => tracing::info!("registered the commands"),
        Err(failure) => bot.service.failed("registering the commands", &failure.into()),
    }
    let (id, permissions) = (application_id, PERMISSIONS.bits());
    tracing::info!(
        "invite the bot: https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
    );
}

pub fn options() -> poise::FrameworkOptions<Arc<Bot>, anyhow::Error> {
    poise::FrameworkOptions {
        commands: all(),
        on_error: |error| Box::pin(explain(error)),
        initialize_owners: false,
        // poise would otherwise keep a cooldown entry for every user and channel.
        manual_cooldowns: true,
        ..Default::default()
    }
}

/// A handler answers for its own failures, so what gets here is a command that does not fit this release's.
async fn explain(error: poise::FrameworkError<'_, Arc<Bot>, anyhow::Error>) {
    let (bot, interaction) = match (&error, error.ctx()) {
        (poise::FrameworkError::UnknownInteraction { framework, interaction, .. }, _) => {
            (framework.user_data, *interaction)
        }
        (_, Some(poise::Context::Application(context)))
            if context.interaction_type == poise::CommandInteractionType::Command =>
        {
            (context.data(), context.interaction)
        }
        _ => return,
    };
    tracing::warn!("a command did not fit its registration");
    let asked = Asked::from(interaction);
    let sorry = Screen::new(t!(asked.caller.locale.unwrap_or_default(), "unknown-command"));
    bot.respond(&asked, Placement::New, async { Ok(sorry.into()) }).await;
}

async fn run(context: Context<'_>, command: Command) -> Done {
    let (bot, asked) = (context.data(), Asked::from(context.interaction));
    // Boxed, so that the dozens of handlers do not each hold a copy of the desk's whole state machine.
    bot.respond(&asked, Placement::New, Box::pin(bot.service.command(&**bot, &asked.caller, command))).await;
    Ok(())
}

async fn in_game(context: Context<'_>, command: GameCommand) -> Done {
    run(context, Command::Game(command)).await
}

fn suggestions(choices: Vec<Choice>) -> CreateAutocompleteResponse {
    CreateAutocompleteResponse::new()
        .set_choices(choices.into_iter().map(|it| AutocompleteChoice::new(it.label, it.value)).collect())
}
