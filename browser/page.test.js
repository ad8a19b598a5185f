// The page itself, against the small bot in crates/sandbox/tests/sandbox/browser.rs, which starts these tests.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Phone } from "./phone.js";

const { PRACTICE_URL: url, SCREENSHOTS: folder } = process.env;

const onPhone = (name, play, settings) =>
  test(name, () => Phone.use(url, (phone) => play(phone, phone.page), settings));
const shoot = (phone, name) => folder && phone.screenshot(join(folder, `${name}.png`));
const isIn = (page, name) => page.getByTestId("channel-name").filter({ hasText: name }).waitFor();

onPhone(
  "the welcome fits, and its first starter needs no thread",
  async (phone, page) => {
    await shoot(phone, "welcome");
    assert.match(await page.getByTestId("about").innerText(), /^Una demostración/);
    assert.ok(await page.locator("#scroller").evaluate((it) => it.scrollHeight <= it.clientHeight));
    const [first, second] = await Promise.all([0, 1].map((n) => page.getByTestId("starter").nth(n).boundingBox()));
    assert.ok(first.height > second.height);
    await phone.answered(() => page.getByTestId("starter").first().click());
    assert.equal(await (await phone.sees()).getByTestId("container").count(), 1);
  },
  { language: "es" },
);

onPhone(
  "a layout is drawn in order, with a section's button at its right and rows that wrap",
  async (phone, page) => {
    await phone.visit("general");
    await phone.type("/layout");
    await shoot(phone, "layout");
    const message = await phone.sees();
    const box = (label) => message.getByTestId("button").filter({ hasText: label }).boundingBox();
    const section = message.getByTestId("section").first();
    const [text, buy] = [await section.getByTestId("text-display").boundingBox(), await box("Buy")];
    assert.ok(buy.x > text.x + text.width && buy.y < text.y + text.height);
    assert.equal(buy.height, 32);
    assert.ok((await box("Undo")).y > (await box("Produce")).y);
    assert.ok(await message.getByTestId("button").filter({ hasText: "Undo" }).isDisabled());
    assert.deepEqual(await message.getByTestId("picture").evaluateAll((all) => all.map((it) => it.alt)), ["A map"]);
    const { fits, room, clipped } = await phone.fit();
    assert.deepEqual({ fits, room, clipped }, { fits: true, room: 600, clipped: [] });

    await phone.choose("Blue");
    assert.match(await message.innerText(), /chose blue/);
    await phone.tap("Buy");
    assert.match(await message.innerText(), /pressed buy/);
    assert.equal(await page.getByTestId("message").count(), 1);
  },
  { person: "Bo" },
);

onPhone(
  "a message that is too tall, or whose label is too long, is found out",
  async (phone) => {
    await phone.visit("general");
    await phone.type("/tall");
    await shoot(phone, "tall");
    const { fits, height, room, clipped } = await phone.fit();
    assert.ok(!fits && height > room);
    assert.deepEqual(clipped, ["A label that is far too long for a section"]);
    assert.equal(await (await phone.sees()).getByTestId("file").count(), 1);
  },
  { person: "Cy" },
);

onPhone("a command's mention opens its form, where roles, channels and booleans are chosen", async (phone, page) => {
  await phone.visit("general");
  await phone.type("/layout");
  await (await phone.sees()).getByTestId("command-link").filter({ hasText: "/echo" }).click();
  const option = (name) => page.locator(`[data-testid=command-option][name=${name}]`);
  await option("role").selectOption({ label: "Moderators" });
  await option("channel").selectOption({ label: "general" });
  await option("flag").selectOption({ label: "No" });
  await option("text").fill("@bo, @nobody");
  await shoot(phone, "form");
  await phone.answered(() => page.getByTestId("command-submit").click());
  assert.equal(await (await phone.sees()).getByTestId("content").innerText(), "@Moderators general false @Bo, @nobody");
  await phone.type("/echo role:@everyone channel:#general flag:yes");
  assert.equal(await (await phone.sees()).getByTestId("content").innerText(), "@everyone general true");
});

onPhone("a DM can be a reply and can be edited, and a silent answer is marked", async (phone, page) => {
  await phone.visit("Demo");
  await phone.type("3");
  const answer = await phone.sees("heard 3");
  await answer.getByTestId("silent").waitFor();
  assert.equal(await answer.getByTestId("edit").count(), 0);
  await page.getByTestId("edit").click();
  assert.equal(await page.getByTestId("composer").inputValue(), "3");
  await phone.type("8");
  await phone.sees("heard 8");
  assert.equal(await page.getByTestId("content").first().innerText(), "8(edited)");
  await answer.getByTestId("reply").click();
  await phone.type("12");
  await phone.sees("heard 12 about heard 3");
  await shoot(phone, "dm");
});

onPhone(
  "a thread waits until its ping is answered, and Back, a reload and a new tab find it",
  async (phone, page) => {
    await phone.visit("general");
    await phone.answered(() => page.getByTestId("starter").nth(1).click());
    await phone.sees("your move");
    await page.goBack();
    await isIn(page, "general");
    await page.getByTestId("waiting").filter({ hasText: "Table" }).waitFor();
    await shoot(phone, "waiting");
    await page.goForward();
    await isIn(page, "Table");
    await page.reload();
    await isIn(page, "Table");
    const tab = await page.context().newPage();
    await tab.goto(url);
    await tab.locator("[data-testid=timeline][data-user=Dee]").waitFor();
    await isIn(tab, "Table");
    await tab.close();

    const waiting = page.locator("[data-testid=channel][data-waiting]");
    await page.getByTestId("open-sidebar").click();
    await waiting.waitFor();
    await shoot(phone, "sidebar");
    assert.match(await waiting.innerText(), /Table\s+Waiting for you/);
    await page.keyboard.press("Escape");
    await phone.tap("Go");
    assert.equal(await waiting.count(), 0);
  },
  { person: "Dee" },
);

onPhone(
  "the page says so when the bot has stopped",
  async (phone, page) => {
    await phone.type("/stop");
    await page.getByTestId("status").filter({ hasText: "The bot has stopped" }).waitFor();
    await shoot(phone, "stopped");
    await page.getByTestId("language-es").click();
    await page.getByTestId("status").filter({ hasText: "El bot se ha detenido" }).waitFor();
  },
  { person: "Eli" },
);
