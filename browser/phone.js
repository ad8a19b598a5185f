// Drives a practice page in headless Chromium, at the size of a phone.

/** @import { Locator, Page } from "playwright-core" */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** @typedef {{ person?: string, language?: "en" | "es" }} Settings */
/** @typedef {string | RegExp} Text */

const PHONE = { width: 390, height: 720 };
const TIMEOUT_MS = 90_000;

/** @returns {string} */
function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = folders.flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")]);
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error("There is no chromium on the PATH. Install it, or name it in CHROMIUM.");
  return found;
}

export class Phone {
  /**
   * @param {Page} page
   * @param {string} url
   */
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  /**
   * Opens the page and runs `play` on it. A script error, or a request to any other origin, is a failure.
   * @param {string} url
   * @param {(phone: Phone) => Promise<void>} play
   * @param {Settings} [settings]
   * @returns {Promise<void>}
   */
  static async use(url, play, { person = "Ana", language = "en" } = {}) {
    const browser = await chromium.launch({ executablePath: findChromium() });
    try {
      const locale = { en: "en-US", es: "es-ES" }[language];
      const context = await browser.newContext({ viewport: PHONE, deviceScaleFactor: 2, hasTouch: true, locale });
      context.setDefaultTimeout(TIMEOUT_MS);
      /** @type {string[]} */
      const problems = [];
      context.on("weberror", (error) => problems.push(error.error().message));
      context.on("request", (request) => {
        if (!request.url().startsWith(url)) problems.push(request.url());
      });
      const phone = new Phone(await context.newPage(), url);
      await phone.page.goto(url);
      await phone.become(person);
      await phone.page.getByTestId("status").waitFor({ state: "hidden" });
      await play(phone);
      if (problems.length > 0) throw new Error(problems.join("\n"));
    } finally {
      await browser.close();
    }
  }

  /**
   * The latest message, or the latest with this text, once there is one.
   * @param {Text} [text]
   * @returns {Promise<Locator>}
   */
  async sees(text = "") {
    const latest = this.page.getByTestId("message").filter({ hasText: text }).last();
    return this.page.locator(`[data-testid=message][data-id="${(await latest.getAttribute("data-id")) ?? ""}"]`);
  }

  /**
   * Does something on the page, and waits until the bot's answer to it is drawn. Being refused is a failure.
   * @param {() => Promise<void>} act
   * @returns {Promise<void>}
   */
  async answered(act) {
    const [response] = await Promise.all([
      this.page.waitForResponse(
        (it) => it.url().endsWith("/page/act") && !it.request().postData()?.includes('"focused"'),
      ),
      act(),
    ]);
    const outcome = /** @type {{ failure?: { detail: string }, channel?: string }} */ (await parse(response));
    if (outcome.failure) throw new Error(outcome.failure.detail);
    if (outcome.channel) await this.page.locator(`[data-testid=timeline][data-channel="${outcome.channel}"]`).waitFor();
    const { version } = /** @type {{ version: number }} */ (await parse(await fetch(`${this.url}/page/view`)));
    const timeline = await this.page.getByTestId("timeline").elementHandle();
    await this.page.waitForFunction((it) => Number(it.timeline.dataset.version) >= it.version, { timeline, version });
  }

  /**
   * Sends a message, or runs a command such as `/game new length:short`.
   * @param {string} line
   * @returns {Promise<void>}
   */
  async type(line) {
    await this.page.getByTestId("composer").fill(line);
    await this.answered(() => this.page.keyboard.press("Enter"));
  }

  /**
   * Presses buttons in turn: those of the given message, or else each in the latest message that has it.
   * @param {Locator | Text} first
   * @param {...Text} rest
   * @returns {Promise<void>}
   */
  async tap(first, ...rest) {
    const isLabel = typeof first === "string" || first instanceof RegExp;
    for (const label of isLabel ? [first, ...rest] : rest) {
      const has = this.page.getByTestId("button").filter({ hasText: label });
      const message = isLabel ? this.page.getByTestId("message").filter({ has }).last() : first;
      await this.answered(() => message.locator(has).first().click());
    }
  }

  /**
   * Presses a public message's button, and returns the private message that answers it.
   * @param {Locator} message
   * @param {Text} label
   * @returns {Promise<Locator>}
   */
  async open(message, label) {
    const own = this.page.locator("[data-testid=message][data-ephemeral]");
    const before = await own.count();
    await this.tap(message, label);
    return own.nth(before);
  }

  /**
   * Chooses in a menu: by default the last on the page.
   * @param {Text | Text[]} labels
   * @param {Locator} [menu]
   * @returns {Promise<void>}
   */
  async choose(labels, menu = this.page.getByTestId("select").last()) {
    await menu.click();
    const confirm = this.page.getByTestId("menu-confirm");
    const needsConfirming = (await confirm.count()) > 0;
    await this.answered(async () => {
      for (const hasText of [labels].flat()) {
        await this.page.getByTestId("menu-option").filter({ hasText }).first().click();
      }
      if (needsConfirming) await confirm.click();
    });
  }

  /**
   * Fills in the form that is open, from its first input on, and sends it.
   * @param {...string} values
   * @returns {Promise<void>}
   */
  async submit(...values) {
    for (const [index, value] of values.entries()) await this.page.getByTestId("modal-input").nth(index).fill(value);
    await this.answered(() => this.page.getByTestId("modal-submit").click());
  }

  /**
   * @param {string} name
   * @returns {Promise<void>}
   */
  async become(name) {
    await this.page.locator(`[data-testid=person][data-name=${name}]`).click();
    await this.page.locator(`[data-testid=timeline][data-user=${name}]`).waitFor();
  }

  /**
   * Opens a channel or a thread by its name, or the DM by the bot's.
   * @param {string} name
   * @returns {Promise<void>}
   */
  async visit(name) {
    await this.page.getByTestId("open-sidebar").click();
    await this.page.getByTestId("channel").filter({ hasText: name }).first().click();
    await this.page.getByTestId("channel-name").filter({ hasText: name }).waitFor();
  }

  /**
   * Measures a message, by default the last, from the line above its heading to the one under its buttons.
   * @param {Locator} [message]
   * @returns {Promise<{ fits: boolean, height: number, room: number, clipped: string[] }>} Sizes are in CSS pixels.
   * `room` is what the timeline shows at once, and `clipped` lists the labels that are too long for their control.
   */
  async fit(message = this.page.getByTestId("message").last()) {
    const lacksEmoji = await message.evaluate((element) => {
      const square = document.createElement("canvas").getContext("2d")?.measureText("🟥").width ?? 0;
      // A canvas writes at 10px, where an emoji is at least as wide and a missing glyph is narrower.
      return square < 10 && /\p{Emoji_Presentation}/u.test(element.textContent);
    });
    if (lacksEmoji) throw new Error("Lines would measure too short: install a font with emoji.");
    const room = await this.page
      .getByTestId("timeline")
      .evaluate(
        (timeline) =>
          (timeline.parentElement?.clientHeight ?? 0) - parseFloat(getComputedStyle(timeline).paddingBottom),
      );
    const { height, clipped } = await message.evaluate((element) => ({
      height: Math.ceil(element.getBoundingClientRect().height),
      clipped: [...element.querySelectorAll(".label, .select > span")]
        .filter((label) => label.scrollWidth > label.clientWidth)
        .map((label) => label.textContent),
    }));
    return { fits: height <= room, height, room, clipped };
  }

  /**
   * Saves what the phone shows as a PNG, at twice its size, once the pictures have loaded.
   * @param {string} path
   * @returns {Promise<void>}
   */
  async screenshot(path) {
    await this.page.evaluate(() =>
      Promise.allSettled([...document.images].map((image) => Object.assign(image, { loading: "eager" }).decode())),
    );
    await this.page.screenshot({ path, animations: "disabled" });
  }
}

/**
 * @param {{ json: () => Promise<unknown> }} response
 * @returns {Promise<unknown>}
 */
function parse(response) {
  return response.json();
}
