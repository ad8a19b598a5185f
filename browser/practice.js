// The real `container-bot practice` in headless Chromium, at the width of a phone.

/** @import { Browser, Locator, Page } from "playwright-core" */
/** @import { ChildProcess } from "node:child_process" */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const BINARY =
  process.env.CONTAINER_BOT_BIN ?? fileURLToPath(new URL("../target/debug/container-bot", import.meta.url));
const PHONE = { width: 390, height: 844 };
const PATIENCE_MS = 90_000;

/** @returns {string} */
function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = folders.flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")]);
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error("There is no chromium on the PATH. Install it, or name it in CHROMIUM.");
  return found;
}

export class Practice {
  /** @type {ChildProcess | undefined} */
  #bot;
  /**
   * Script errors, and requests to anywhere but the page's own origin.
   * @type {string[]}
   */
  problems = [];
  url = "";

  /**
   * @param {Browser} browser
   * @param {Page} page
   * @param {string} data
   */
  constructor(browser, page, data) {
    this.browser = browser;
    this.page = page;
    this.data = data;
  }

  /**
   * Runs `play` on a page with no games yet, and cleans up after it.
   * @param {(practice: Practice) => Promise<void>} play
   * @returns {Promise<void>}
   */
  static async run(play) {
    const browser = await chromium.launch({ executablePath: findChromium() });
    const page = await browser.newPage({ viewport: PHONE, locale: "en-US" });
    const practice = new Practice(browser, page, await mkdtemp(join(tmpdir(), "container-practice-")));
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => practice.problems.push(error.message));
    page.on("request", (request) => {
      if (!request.url().startsWith(practice.url)) practice.problems.push(request.url());
    });
    try {
      await practice.start("0");
      await page.goto(practice.url);
      await page.getByTestId("starter").and(page.locator(":enabled")).first().waitFor();
      await play(practice);
      if (practice.problems.length > 0) throw new Error(practice.problems.join("\n"));
    } finally {
      await browser.close();
      await practice.kill();
      await rm(practice.data, { recursive: true });
    }
  }

  /**
   * @param {string} port
   * @returns {Promise<void>}
   */
  async start(port) {
    const bot = spawn(BINARY, ["practice", "--port", port, "--data", this.data], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    await once(bot, "spawn");
    this.#bot = bot;
    for await (const line of createInterface(bot.stdout)) {
      this.url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0] ?? "";
      if (this.url) return;
    }
    throw new Error("The bot ended without printing its address.");
  }

  /** @returns {Promise<void>} */
  async kill() {
    if (this.#bot?.kill("SIGKILL")) await once(this.#bot, "exit");
  }

  /**
   * The latest message with this text, once there is one.
   * @param {string | RegExp} text
   * @returns {Promise<Locator>}
   */
  async sees(text) {
    const latest = this.page.getByTestId("message").filter({ hasText: text }).last();
    return this.page.locator(`[data-testid=message][data-id="${(await latest.getAttribute("data-id")) ?? ""}"]`);
  }

  /**
   * Does something on the page, and waits for the bot's answer to it.
   * @param {() => Promise<void>} act
   * @returns {Promise<void>}
   */
  async answered(act) {
    await Promise.all([this.page.waitForResponse("**/page/act"), act()]);
  }

  /**
   * Presses buttons of one message in turn, each as soon as the message has it.
   * @param {Locator} message
   * @param {...(string | RegExp)} labels
   * @returns {Promise<void>}
   */
  async tap(message, ...labels) {
    for (const label of labels) {
      const button = await message.getByTestId("button").filter({ hasText: label }).first().elementHandle();
      await this.answered(() => button.click());
      // A panel is drawn anew when it is edited, and the next button must be one of the new drawing.
      if ((await message.getAttribute("data-ephemeral")) !== null) await button.waitForElementState("hidden");
    }
  }

  /**
   * Presses a public message's button, and returns the private message that answers it.
   * @param {Locator} message
   * @param {string} label
   * @returns {Promise<Locator>}
   */
  async open(message, label) {
    const own = this.page.locator("[data-testid=message][data-ephemeral]");
    const before = await own.count();
    await this.tap(message, label);
    return own.nth(before);
  }

  /**
   * @param {string} line
   * @returns {Promise<void>}
   */
  async type(line) {
    await this.page.getByTestId("composer").fill(line);
    await this.answered(() => this.page.keyboard.press("Enter"));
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
   * @param {string} name
   * @returns {Promise<void>}
   */
  async visit(name) {
    await this.page.getByTestId("open-sidebar").click();
    await this.page.getByTestId("channel").filter({ hasText: name }).click();
    await this.page.getByTestId("channel-name").filter({ hasText: name }).waitFor();
  }
}
