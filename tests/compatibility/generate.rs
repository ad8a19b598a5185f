//! Writes the present release's fixtures by playing through the bot.

use std::collections::HashSet;

use container_bot::internals::features::lobby::screens::Start;
use container_bot::internals::features::orders::actions::SetAdvance;
use container_bot::internals::table::{AdvanceBid, Private, VerdictOrder};
use container_bot::internals::{registration, screen};
use container_rules::{Move, Seat};
use container_sandbox::{Answer, ChannelId, Fault, Message};

use crate::compatibility::release::{COMMANDS, DATABASE, NOTES, Notes, Posted, Stored, empty_scene, fixtures};
use crate::support::taps::{Action, Tap};
use crate::support::{Match, Scene, case, is_refusal};

const ANA: usize = 0;
const BO: usize = 1;
const CY: usize = 2;
const DEE: usize = 3;
const ELI: usize = 4;

struct Maker {
    scene: Scene,
    notes: Notes,
    kinds: HashSet<String>,
}

fn components(message: &Message, person: usize, thread: ChannelId) -> Vec<(Posted, Action)> {
    let mut found = Vec::new();
    for component in message.components().filter(|it| it.is_live()) {
        let options = component.options.iter().map(|option| (&option.label, Some(option.value.clone())));
        for (label, chosen) in options.chain([(&component.label, None)]) {
            let label = label.clone();
            let custom_id = component.custom_id.clone();
            let tap = Tap::read(&custom_id, chosen.as_deref());
            found.extend(tap.map(|tap| (Posted { person, thread, label, custom_id, chosen }, tap.action)));
        }
    }
    found
}

fn written(posted: &Posted) -> screen::Action {
    screen::Tap::read(&posted.custom_id, posted.chosen.as_deref()).unwrap().action
}

fn kind(posted: &Posted, action: Action) -> String {
    let detail = match action {
        Action::Play { action, .. } | Action::Draft { action } => format!("{:?}", action.kind()),
        Action::Choose { activity } => format!("{activity:?}"),
        _ => String::new(),
    };
    format!("{} {detail}", written(posted).tag())
}

impl Maker {
    async fn stage(&mut self, name: &str, case_name: &str, moves: Option<usize>) -> Match {
        let record = case(case_name);
        let moves = moves.unwrap_or(record.moves.len());
        let game = self.scene.stage(&record, moves, &[("name", name)]).await;
        let record = Some((serde_json::from_str(&record.to_json()).unwrap(), moves));
        self.notes.games.insert(name.into(), Stored { id: game.id, thread: game.thread, record });
        game
    }

    /// Keeps the latest such button that a person has been shown for a game, in its thread or by DM.
    fn keep(&mut self, name: &str, game: Match, person: usize, wanted: impl Into<screen::Action>) {
        let actor = &self.scene.people[person];
        let wanted = wanted.into();
        let messages = actor.dms().into_iter().chain(actor.messages(game.thread));
        let mut shown = messages.flat_map(|message| components(&message, person, game.thread)).rev();
        let of_game =
            |it: &Posted| Tap::read(&it.custom_id, it.chosen.as_deref()).is_some_and(|tap| tap.game == Some(game.id));
        let (posted, _) = shown.find(|(posted, _)| of_game(posted) && written(posted) == wanted).expect(name);
        self.notes.buttons.insert(name.into(), posted);
    }

    /// Samples all that a person has been shown, and follows the buttons that only open another screen.
    async fn browse(&mut self, game: Match, person: usize) {
        let actor = self.scene.people[person].clone();
        for command in ["turn", "log", "privacy"] {
            actor.command(game.thread, command, &[]).await.unwrap();
        }
        let mut screens = actor.messages(game.thread);
        let mut opened = HashSet::new();
        let carrier = screens.last().unwrap().clone();
        while let Some(screen) = screens.pop() {
            for (posted, action) in components(&screen, person, game.thread) {
                let opens = matches!(
                    action,
                    Action::Choose { .. } | Action::Draft { .. } | Action::Orders | Action::Advance { .. }
                );
                if opens && opened.insert(kind(&posted, action)) {
                    let reply = match &posted.chosen {
                        Some(value) => actor.forge_select(&carrier, &posted.custom_id, &[value]).await,
                        None => actor.forge_press(&carrier, &posted.custom_id).await,
                    };
                    screens.push(reply.unwrap().message().clone());
                }
                if self.kinds.insert(kind(&posted, action)) {
                    self.notes.sample.push(posted);
                }
            }
        }
    }

    async fn tap(&self, game: Match, person: usize, me: &Private<'_>, action: screen::Action) {
        let actor = &self.scene.people[person];
        let panel = actor.command(game.thread, "orders", &[]).await.unwrap();
        let reply = actor.forge_press(panel.message(), &screen::Tap::private(me).id(action)).await.unwrap();
        assert!(matches!(reply.answer, Answer::Update(_)), "{}", reply.text());
        assert!(!is_refusal(reply.text()), "{}", reply.text());
    }

    /// Bo is about to deliver. Cy has left a bid of $3 and plans a warehouse, and Bo prefers Dee in a tie.
    async fn leave_orders(&self, game: Match) {
        let table = self.scene.table(game).await;
        let [bo, cy, dee] = [BO, CY, DEE].map(Seat::new);
        let cargo = table.public().game.unwrap().board.players[bo].cargo;
        let rehearsal = table.planned_turn(cy).unwrap();
        let bid = AdvanceBid { ship: bo, cargo, amount: 3, extra: None, borrow: false, keep: false };
        let order = VerdictOrder { buy_out_up_to: None, prefer: Some(dee) };
        let plan = Action::Play { action: Move::BuildWarehouse, loans: 0, then_end: true, sure: true };
        self.tap(game, CY, &table.private(cy).unwrap(), SetAdvance { bid, show: true }.into()).await;
        self.tap(game, CY, &table.planning(cy, &rehearsal).unwrap(), plan.written()).await;
        self.tap(game, BO, &table.private(bo).unwrap(), Action::SetVerdict { order }.written()).await;
    }
}

#[tokio::test]
#[ignore = "it rewrites the present release's fixtures"]
async fn write_the_fixtures_of_this_release() {
    let mut maker = Maker { scene: empty_scene().await, notes: Notes::default(), kinds: HashSet::new() };
    maker.scene.start().await;

    let lobby = maker.scene.lobby(2, &[("name", "lobby")]).await;
    maker.scene.settle().await;
    maker.notes.games.insert("lobby".into(), Stored { id: lobby.id, thread: lobby.thread, record: None });
    maker.keep("join", lobby, ELI, Action::Join.written());
    maker.keep("start", lobby, ANA, Start {});
    maker.scene.people[ELI].command(lobby.thread, "settings", &[("language", "es")]).await.unwrap();

    let finished = maker.stage("finished", "whole-game-3-players", None).await;
    maker.keep("export", finished, BO, Action::Export.written());
    maker.keep("rematch", finished, BO, Action::Rematch.written());

    let sealed = maker.stage("sealed", "bid-replaced-after-loan", Some(11)).await;
    maker.keep("pass", sealed, CY, Action::Bid { amount: Some(0), extra: None, loans: 0 }.written());

    let runoff = maker.stage("runoff", "runoff-tie-deliverer-picks", Some(14)).await;
    maker.keep("add two", runoff, DEE, Action::Bid { amount: None, extra: Some(2), loans: 0 }.written());

    let orders = maker.stage("orders", "runoff-tie-deliverer-picks", Some(9)).await;
    maker.leave_orders(orders).await;
    maker.keep("form", runoff, DEE, Action::BidForm.written());

    let bank = maker.stage("bank", "bank-cash-bid-outbid-won-loaded", Some(3)).await;
    for game in [lobby, finished, sealed, runoff, orders, bank] {
        for person in [ANA, BO, CY] {
            maker.browse(game, person).await;
        }
    }

    // The post that calls Cy to the Bank game is still in the outbox when the bot stops.
    let Maker { mut scene, mut notes, .. } = maker;
    scene.settle().await;
    scene.sandbox.set_faults(|_, path| path.starts_with("/channels/").then_some(Fault::Status(503)));
    scene.people[BO].command(bank.thread, "end", &[]).await.unwrap();
    notes.games.get_mut("bank").unwrap().record.as_mut().unwrap().1 += 1;
    scene.stop().await;
    notes.made_at = scene.now();
    notes.next_id = scene.sandbox.add_channel(scene.guild, "later").get();

    let store = scene.store().await;
    let folder = fixtures().join(env!("CARGO_PKG_VERSION"));
    assert_eq!(store.census().await.unwrap().letters, 1);
    std::fs::create_dir_all(&folder).unwrap();
    let _ = std::fs::remove_file(folder.join(DATABASE));
    store.backup(&folder.join(DATABASE)).await.unwrap();
    std::fs::write(folder.join(COMMANDS), format!("{}\n", registration())).unwrap();
    std::fs::write(folder.join(NOTES), serde_json::to_string(&notes).unwrap() + "\n").unwrap();
}
