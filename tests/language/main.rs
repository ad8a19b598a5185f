//! A language is a folder: this one is made up, and no code knows of it. It is a program of its own because the
//! languages are loaded once.

#[path = "../support/mod.rs"]
mod support;

use container_bot::internals::language;
use container_rules::{Move, Place, Seat};
use include_dir::{Dir, include_dir};
use support::{Scene, assert_says, case};

static MORE: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/language/locales");

#[tokio::test]
async fn a_new_folder_is_registered_spoken_and_read() {
    language::load(&[&MORE]);
    let scene = Scene::with_clock().await;
    let [ana, bo, cy, ..] = &scene.people[..] else { unreachable!() };
    let game = scene.deal(&case("produce-and-buy-from-factory"), &[("language", "zz")]).await;
    assert_says(scene.sandbox.commands().to_string(), r#""sv-SE":"Frobnicate""#);

    bo.command(game.thread, "settings", &[("language", "zz")]).await.unwrap();
    assert_says(bo.command(game.thread, "end", &[]).await.unwrap().text(), "Zzz! Ana zorbs.");
    for (person, path, options) in [
        (ana, "produce", &[("prices", "GLORP 3")][..]),
        (ana, "buy factory", &[("from", "Bo"), ("take", "umpty"), ("prices", "snarf@4")]),
        (ana, "end", &[]),
        (bo, "sail", &[("to", "Ana")]),
        (bo, "buy harbor", &[("take", "snarf")]),
        (bo, "sail", &[("to", "Wibble")]),
        (bo, "end", &[]),
        (cy, "end", &[]),
        (ana, "end", &[]),
        (bo, "sail", &[("to", "island")]),
    ] {
        let reply = person.command(game.thread, path, options).await.unwrap().text();
        assert!(!reply.contains('⚠'), "/{path}: {reply}");
    }
    scene.settle().await;
    ana.dm("Meep meep!").await.unwrap();
    cy.dm("yarr 4").await.unwrap();
    scene.finish().await;

    let moves = Vec::from_iter(scene.record(game).await.moves.iter().map(|played| played.action));
    assert_eq!(moves[5], Move::Sail { to: Place::Ocean });
    assert_eq!(moves[10..], [Move::Bid { amount: 0 }, Move::Bid { amount: 4 }]);
    assert_eq!(scene.position(game).await.board().players[Seat::new(0)].stock.factory.cost(), 5);
    assert!(scene.sandbox.messages(game.thread).iter().any(|post| post.text().contains("glörp")));
}
