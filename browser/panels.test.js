// Measures the private screens of a whole five-player game on a phone, in both languages. The `normal` computer chooses
// Ana's moves. Screenshots are saved if SCREENSHOTS holds a folder's absolute path.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { Practice } from "./practice.js";

const LABELS = {
  en: ["Produce", "Buy", "Sail", "Build", "Reprice", "Call Bank", "More…", "Undo", "Scores", "Replay", "Sales"],
  es: [
    "Producir",
    "Comprar",
    "Navegar",
    "Construir",
    "Precios",
    "Banco",
    "Más…",
    "Deshacer",
    "Puntuaciones",
    "Repet",
    "Ventas",
  ],
};
const TOPICS = "overview turn actions sailing delivery bank loans scoring secrets orders clocks editions".split(" ");
/** A board of five leaves no room for the story above it. */
const MAY_SCROLL = ["replay"];
/** The rounds before this one are played without looking. */
const FIRST_MEASURED = 7;

function command(move, runoff) {
  const list = (name, key = name) => (move[key]?.length ? ` ${name}:${move[key].join(" ")}` : "");
  const districts = list("factory") + list("harbor");
  return {
    build_factory: `/build factory color:${move.color}`,
    build_warehouse: "/build warehouse",
    produce: `/produce${list("prices")}${list("make")}`,
    buy_factory: `/buy factory from:${move.from + 1}${move.do === "buy_factory" ? list("take") : ""}${list("prices")}`,
    buy_harbor: `/buy harbor take:${[move.take].flat().join(" ")}`,
    reprice: `/reprice district:${move.district}${list("prices")}`,
    sail: `/sail to:${move.to?.replace(/harbor:(\d)/, (_, seat) => Number(seat) + 1)}`,
    load: "/load",
    bid_cash: `/bank bid-cash lot:${move.lot} amount:${move.amount}`,
    bid_containers: `/bank bid-containers lot:${move.lot}${districts}`,
    seize: `/bank seize take:${move.take}`,
    deposit: `/bank deposit${list("order")}`,
    bid: `/bid ${runoff ? "runoff" : "amount"}:${move.amount}`,
    accept: `/delivery accept winner:${move.winner + 1}`,
    buy_out: "/delivery buyout",
    take_loan: "/loan take",
    repay_loan: "/loan repay",
    end_turn: "/end",
  }[move.do];
}

/** The position, once it waits for Ana or the game is over. */
async function awaitAna(practice, file) {
  for (;;) {
    await writeFile(file, await practice.cli("export", "1"));
    const replayed = JSON.parse(await practice.cli("replay", "--json", file));
    const { waiting } = replayed.state ?? replayed;
    if (!waiting || waiting.seats.includes(0)) return waiting;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

async function playAndMeasure(phone, practice, language) {
  const [produce, buy, sail, build, reprice, bank, more, undo, scores, replay, sales] = LABELS[language];
  const [file, tallest, problems] = [join(practice.data, "record.json"), {}, []];
  const last = () => phone.page.locator("[data-testid=message][data-ephemeral]").last();
  let round = 0;
  const measure = async (name) => {
    await last().evaluate((it) => Promise.allSettled([...it.querySelectorAll("img")].map((image) => image.decode())));
    const { fits, height, room, clipped } = await phone.fit(last());
    if (!fits && !MAY_SCROLL.includes(name)) problems.push(`${name} in round ${round}: ${height} of ${room}`);
    problems.push(...clipped.map((label) => `${name} clips ${label}`));
    if (height <= (tallest[name] ?? 0)) return;
    tallest[name] = height;
    await last().evaluate((it) => it.scrollIntoView(false));
    if (process.env.SCREENSHOTS) await phone.screenshot(join(process.env.SCREENSHOTS, `${language}-${name}.png`));
  };
  const button = (label) => last().locator("[data-testid=button]:enabled").filter({ hasText: label });
  const visit = async (label, name) => {
    if ((await button(label).count()) === 0) return false;
    await phone.tap(last(), label);
    await measure(name);
    return true;
  };
  const show = async (line, name) => {
    await phone.type(line);
    await measure(name);
  };

  await phone.type(`/game new name:Rotterdam length:short language:${language}`);
  await phone.visit("Rotterdam");
  for (let seat = 1; seat < 5; seat++) await phone.type("/game computer level:normal");
  await phone.type("/game start");
  for (let waiting; (waiting = await awaitAna(practice, file));) {
    const fresh = waiting.actions === 2;
    const move = JSON.parse(await practice.cli("advise", file, "--seat", "0", "--level", "normal"));
    if (round >= FIRST_MEASURED && (fresh || waiting.for !== "turn")) {
      await show("/turn", waiting.for);
      if (fresh) {
        for (const [name, label] of Object.entries({ more, build, reprice, bank, sail, buy })) await visit(label, name);
        if (await visit(/^\d (for|por) /, "bought")) await visit(undo, "undone");
        if (await visit(produce, "produced")) await visit(undo, "undone");
      }
    }
    await phone.type(command(move, waiting.for === "runoff"));
    if (round >= FIRST_MEASURED) await measure(`after-${move.do}`);
    if (move.do === "end_turn" || move.to === "island") round++;
    if (round === FIRST_MEASURED + 1 && move.do === "end_turn") {
      await awaitAna(practice, file);
      for (const name of ["hand", "orders", "board", "log", "ledger"]) await show(`/${name}`, name);
      await visit(sales, "sales");
    }
  }
  await show("/turn", "result");
  await visit(scores, "scores");
  await phone.type("/turn");
  await visit(replay, "replay");
  for (let turn = 0; turn < 4; turn++) await visit(/^(Auction|Subasta) »/, "replay");
  for (const topic of TOPICS) await show(`/rules topic:${topic}`, `rules-${topic}`);
  console.log(language, JSON.stringify(tallest));
  assert.ok(["turn", "buy", "bid", "result"].every((name) => name in tallest));
  assert.deepEqual(problems, []);
}

for (const language of ["en", "es"]) {
  test(`every private screen of a game of five fits a phone, in ${language}`, () =>
    Practice.run((phone, practice) => playAndMeasure(phone, practice, language), { language }));
}
