//! The practice page in Chromium, against a small bot that sends all that the page has to draw.

use container_sandbox::*;
use serde_json::{Value, json};

use crate::raw::*;

const EPHEMERAL: u64 = 64;
const SILENT: u64 = 4096;

fn page() -> PageOptions {
    let starter =
        |label, path| Starter { label: Words::new(label, label), commands: vec![StarterCommand::new(path, &[])] };
    let paragraph = |sentence: &str| sentence.repeat(5);
    PageOptions {
        name: "Demo".into(),
        about: Words::new(
            paragraph("A demonstration, in as many words as a real bot needs. "),
            paragraph("Una demostración, tan larga como la de un bot real. "),
        ),
        welcome: Words::new(
            "This is a stand-in for Discord. Start with one tap.",
            "Esto imita a Discord. Empieza con un toque.",
        ),
        starters: vec![
            starter("Layout", "layout"),
            starter("Thread", "thread"),
            starter("Tall", "tall"),
            starter("Echo", "echo"),
        ],
    }
}

struct Bot {
    scene: Scene,
    echo_mention: String,
}

impl Bot {
    fn layout(&self, outcome: &str) -> Value {
        let options = json!([{ "label": "Red", "value": "red" }, { "label": "Blue", "value": "blue" }]);
        let map =
            json!({ "type": 12, "items": [{ "media": { "url": "attachment://a.png" }, "description": "A map" }] });
        let offer = |text, label| with(section(1, labelled(label)), "components", vec![display(text)]);
        let inside = [
            display("### Your turn"),
            map,
            offer("**Bo** sells red at $2 and blue at $3", "Buy"),
            offer("The Bank has a lot", "Bid"),
            json!({ "type": 14 }),
            display(&format!("-# {outcome}. Try {}", self.echo_mention)),
        ];
        let buttons = ["Produce", "Build", "Sail away", "End turn"].map(labelled);
        v2([
            with(container(inside), "accent_color", 0x00F0_B232),
            row([json!({ "type": 3, "custom_id": "menu", "options": options })]),
            row(buttons.into_iter().chain([with(labelled("Undo"), "disabled", true)])),
        ])
    }

    async fn answer_privately(&self, event: &Value, body: Value, files: &[(&str, Vec<u8>)]) {
        self.scene.respond(event, 5, json!({ "flags": EPHEMERAL })).await;
        let path = format!("/webhooks/{BOT}/{}/messages/@original", event["token"].as_str().unwrap());
        self.scene.upload("PATCH", &path, body, files).await;
    }

    async fn command(&self, event: &Value) {
        let scene = &self.scene;
        let (_, files) = everything();
        match event["data"]["name"].as_str().unwrap() {
            "layout" => self.answer_privately(event, self.layout("Nothing yet"), &files[..1]).await,
            "tall" => {
                let picture = "attachment://a.png";
                let body = v2([
                    gallery(picture, 5),
                    gallery(picture, 3),
                    section(3, thumbnail(picture)),
                    section(1, labelled("A label that is far too long for a section")),
                    json!({ "type": 14, "spacing": 2 }),
                    with(container([display("A secret")]), "spoiler", true),
                    json!({ "type": 13, "file": { "url": "attachment://b.txt" } }),
                ]);
                self.answer_privately(event, body, &files).await;
            }
            "echo" => {
                let word = |option: &Value| match (option["type"].as_u64(), option["value"].as_str()) {
                    (Some(7), Some(id)) => format!("<#{id}>"),
                    (Some(8), Some(id)) => format!("<@&{id}>"),
                    (_, text) => text.map_or_else(|| option["value"].to_string(), str::to_owned),
                };
                let words: Vec<_> = event["data"]["options"].as_array().unwrap().iter().map(word).collect();
                self.answer_privately(event, json!({ "content": words.join(" ") }), &[]).await;
            }
            "thread" => {
                self.answer_privately(event, json!({ "content": "Opening" }), &[]).await;
                let path = format!("/channels/{}/threads", event["channel_id"].as_str().unwrap());
                let thread = scene.call("POST", &path, json!({ "name": "Table", "type": 11 })).await.id();
                let content = format!("<@{}>, your move", event["member"]["user"]["id"].as_str().unwrap());
                scene.post(thread.into(), json!({ "content": content, "components": [row([button("go")])] })).await;
            }
            _ => {
                self.answer_privately(event, json!({ "content": "Goodbye" }), &[]).await;
                scene.sandbox.bot_stopped();
                std::future::pending().await
            }
        }
    }

    async fn serve(&self, mut socket: Socket) {
        loop {
            let frame = socket.next_however_late().await;
            let event = &frame["d"];
            let data = &frame["d"]["data"];
            match (frame["t"].as_str().unwrap_or_default(), data["custom_id"].as_str()) {
                ("INTERACTION_CREATE", None) => self.command(event).await,
                ("INTERACTION_CREATE", Some("go")) => {
                    _ = self.scene.respond(event, 7, json!({ "content": "Gone" })).await
                }
                ("INTERACTION_CREATE", Some(id)) => {
                    let outcome =
                        data["values"][0].as_str().map_or(format!("You pressed {id}"), |it| format!("You chose {it}"));
                    self.scene.respond(event, 7, self.layout(&outcome)).await;
                }
                ("MESSAGE_CREATE" | "MESSAGE_UPDATE", _) if event["author"]["bot"] != true => {
                    let about = event["referenced_message"]["content"].as_str().map(|it| format!(" about {it}"));
                    let content = format!("heard {}{}", event["content"].as_str().unwrap(), about.unwrap_or_default());
                    let dm = event["channel_id"].as_str().unwrap().parse().unwrap();
                    self.scene.post(dm, json!({ "content": content, "flags": SILENT })).await;
                }
                _ => {}
            }
        }
    }
}

#[tokio::test]
#[ignore = "needs Chromium, and `npm ci` in browser/"]
async fn the_page_draws_and_does_all_that_a_bot_needs() {
    let folder = tempfile::tempdir().unwrap();
    let scene = Scene::in_practice(Sandbox::practice(0, folder.path(), page()).await.unwrap()).await;
    let named = |name: &str| json!({ "name": name, "description": "Try it" });
    let options =
        [(8, "role"), (7, "channel"), (5, "flag"), (3, "text")].map(|(kind, name)| with(named(name), "type", kind));
    let echo = with(named("echo"), "options", options.to_vec());
    let registered =
        scene.register(json!([echo, named("layout"), named("tall"), named("thread"), named("stop")])).await;
    let socket = scene.identify(GUILDS_AND_DMS, [0, 1]).await;
    let bot = Bot { echo_mention: format!("</echo:{}>", registered.json[0]["id"].as_str().unwrap()), scene };

    let mut node = tokio::process::Command::new("node");
    node.args(["--test", "page.test.js"]).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../browser"));
    tokio::select! {
        () = bot.serve(socket) => {}
        status = node.env("PRACTICE_URL", bot.scene.sandbox.url()).kill_on_drop(true).status() => assert!(status.unwrap().success()),
    }
    bot.scene.sandbox.assert_no_violations();
}
