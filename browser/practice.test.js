// The practice page, as a newcomer meets it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Practice } from "./practice.js";

const PEOPLE = ["Ana", "Bo", "Cy"];

async function takeTurn(practice, name, prompt) {
  await practice.become(name);
  return practice.open(await practice.sees(prompt ?? `@${name}, it is your turn`), "Take turn");
}

async function playingOrder(practice) {
  const text = await (await practice.sees("begins!")).innerText();
  const first = PEOPLE.indexOf(/@(\w+), it is your turn/.exec(text)[1]);
  return [0, 1, 2].map((offset) => PEOPLE[(first + offset) % PEOPLE.length]);
}

test("three people go from the lobby through a delivery auction with a runoff, by buttons", () =>
  Practice.run(async (practice) => {
    const { page } = practice;
    await practice.type("/game new length:short");
    await practice.visit("Ana's game");
    for (const name of ["Bo", "Cy"]) {
      await practice.become(name);
      await practice.tap(await practice.sees("has opened a game"), "Join");
    }
    await practice.become("Ana");
    await practice.tap(await practice.sees("Cy has joined"), "Start");
    const [seller, captain, third] = await playingOrder(practice);

    await practice.tap(
      await takeTurn(practice, seller),
      "Produce",
      "Confirm",
      "Buy from a factory",
      third,
      "and end turn",
    );
    const voyage = await takeTurn(practice, captain);
    await practice.tap(voyage, "Sail", seller, /· \$\d/, "Sail to the ocean", "End turn");
    await practice.tap(await takeTurn(practice, third), "Build", "Warehouse", "End turn", "End turn");
    await practice.tap(await takeTurn(practice, seller, "built a warehouse"), "End turn", "End turn");
    await practice.tap(
      await takeTurn(practice, captain, "took no action"),
      "Sail",
      "Island",
      "Sail to Container Island",
    );

    for (const name of [seller, third]) {
      await practice.become(name);
      await practice.tap(await practice.sees("make a sealed bid"), "Bid");
      await page.getByTestId("modal-input").first().fill("7");
      await practice.answered(() => page.getByTestId("modal-submit").click());
      await practice.sees("Your sealed bid in Ana's game is $7");
    }
    await (await practice.sees("Your $7 stands")).getByTestId("select").click();
    await practice.answered(() => page.getByTestId("menu-option").filter({ hasText: "+$2 (" }).click());
    await practice.become(captain);
    await practice.sees("go to a runoff");
    assert.doesNotMatch(await page.getByTestId("timeline").innerText(), /Your sealed bid|\$9/);
    await practice.become(seller);
    await practice.visit("Container");
    await practice.tap(await practice.sees("Your $7 stands"), "Add nothing");
    await practice.visit("Ana's game");

    await practice.become(captain);
    await practice.tap(await practice.open(await practice.sees("accept the $9"), "Decide"), `Sell to ${third}`);
    const post = await practice.sees(new RegExp(`With the subsidy, ${captain} got \\$18.*it is your turn`, "s"));
    const board = post.getByTestId("picture");
    await board.scrollIntoViewIfNeeded();
    assert.ok(await board.evaluate((picture) => picture.decode().then(() => picture.naturalWidth > 400)));
    assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "the page fits a phone");
  }));

test("markup in a game's name and in a message stays text", () =>
  Practice.run(async (practice) => {
    const { page } = practice;
    const name = "<img src=x onerror=a()> **b**";
    await practice.type(`/game new name:${name}`);
    await practice.visit(name);
    const lobby = await (await practice.sees("has opened a game")).innerText();
    assert.ok(lobby.replaceAll("\u200b", "").includes(name), lobby);
    const text = "<script>a()</script><img src=x onerror=a()> [b](javascript:a())";
    await practice.type(text);
    assert.ok((await (await practice.sees("<script>")).innerText()).includes(text));
    assert.equal(await page.locator("body script, img[src=x], [onerror], a[href^=javascript]").count(), 0);
  }));

test("a game and its open panel survive kill -9", () =>
  Practice.run(async (practice) => {
    const { page } = practice;
    await page.getByTestId("starter").filter({ hasText: "three seats" }).click();
    const [first] = await playingOrder(practice);
    const panel = await takeTurn(practice, first);
    await practice.tap(panel, "Build", "Warehouse", "Produce");

    await practice.kill();
    await page.getByTestId("status").waitFor();
    await practice.start(new URL(practice.url).port);
    await page.getByTestId("status").waitFor({ state: "hidden" });
    await practice.tap(panel, "Confirm");
    assert.match(await panel.innerText(), /You have \$15.*No actions left/s);
  }));

test("one click starts a game against two computers, who answer a turn played in Spanish", () =>
  Practice.run(async (practice) => {
    const { page } = practice;
    await page.getByTestId("language-es").click();
    await page.getByTestId("starter").first().click();
    const panel = await practice.open(
      await practice.sees(/@Ana, (es tu turno|it is your turn)/),
      /Jugar turno|Take turn/,
    );
    await practice.tap(panel, "Construir", "Almacén", "Terminar turno", "Terminar turno");
    assert.match(await panel.innerText(), /Tu turno ha terminado/);
    const next = await practice.sees(/(Ronda|Round) 2.*@Ana/s);
    assert.match(await next.innerText(), /Atlas|Boreal/);
  }));
