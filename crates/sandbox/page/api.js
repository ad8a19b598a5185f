// Talks to the sandbox: follows its changes, and sends what the user does.

/** @import { Action, Command, Outcome, View } from "./types.js" */
import { byId, el } from "./dom.js";
import { emit, go, on, show, state } from "./state.js";
import { t } from "./words.js";

const RETRY_MS = 1000;
/** The sandbox answers within 25 seconds even when nothing has changed. */
const SILENCE_MS = 35_000;
const TOAST_MS = 6000;

/**
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<unknown>}
 */
async function fetchJson(path, init) {
  const response = await fetch(path, init);
  if (!response.ok) throw new Error(`${String(response.status)} ${await response.text()}`);
  return response.json();
}

/**
 * @param {string} text Empty to hide it.
 * @returns {void}
 */
function setStatus(text) {
  Object.assign(byId("status"), { textContent: text, hidden: !text });
  document.body.classList.toggle("stopped", text !== "");
}

/**
 * Keeps the view up to date for as long as the page is open, across restarts of the sandbox.
 * @returns {Promise<never>}
 */
export async function follow() {
  let request = new AbortController();
  on("move", () => {
    request.abort();
  });
  /** @type {"botStopped" | "waitingForBot" | "unreachable" | null} */
  let trouble = null;
  const report = (now = trouble) => {
    trouble = now;
    setStatus(now ? t(now) : "");
  };
  on("render", () => {
    report();
  });
  /** @type {View | null} */
  let last = null;
  for (;;) {
    request = new AbortController();
    const { signal } = request;
    const query = new URLSearchParams();
    if (state.user) query.set("user", state.user);
    if (state.channel) query.set("channel", state.channel);
    if (last) query.set("after", String(last.version));
    try {
      const init = { signal: AbortSignal.any([signal, AbortSignal.timeout(SILENCE_MS)]) };
      const view = /** @type {View} */ (await fetchJson(`/page/view?${query.toString()}`, init));
      if (view.ready && (!state.view?.ready || !byId("status").hidden)) {
        state.commands = /** @type {Command[]} */ (await fetchJson("/page/commands", { signal }));
      }
      signal.throwIfAborted();
      show(view);
      last = view;
      report(view.ready ? null : view.has_connected ? "botStopped" : "waitingForBot");
    } catch (error) {
      last = null;
      if (signal.aborted) continue;
      console.warn(error);
      report("unreachable");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/**
 * Does something as the current person, and leaves the outcome to the caller.
 * @param {Action} action
 * @returns {Promise<Outcome>}
 */
export async function send(action) {
  const body = JSON.stringify({ user: state.user, channel: state.channel, language: state.language, action });
  try {
    const init = { method: "POST", headers: { "content-type": "application/json" }, body };
    return /** @type {Outcome} */ (await fetchJson("/page/act", init));
  } catch (error) {
    // A request that nothing answers fails with a TypeError, whose words would not help anyone.
    if (error instanceof TypeError) return { failure: { kind: "unreachable", detail: "" } };
    return { failure: { kind: "impossible", detail: String(error) } };
  }
}

/**
 * Does something, and shows what comes of it: a failure, a form or another channel.
 * @param {Action} action
 * @returns {Promise<boolean>} Whether it worked.
 */
export async function act(action) {
  byId("toast").hidden = true;
  if (action.kind !== "dismiss") emit("spoke", null);
  const { failure, modal, channel } = await send(action);
  if (failure) toast(t(failure.kind), failure.detail);
  if (channel) go({ channel });
  if (modal) emit("modal", modal);
  return !failure;
}

let toastTimer = 0;

/**
 * @param {string} text
 * @param {string} [detail] The sandbox's own diagnosis, which is not translated.
 * @returns {void}
 */
export function toast(text, detail = "") {
  const box = byId("toast");
  box.replaceChildren(text, el("small", { lang: "en" }, detail));
  box.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (box.hidden = true), TOAST_MS);
}
