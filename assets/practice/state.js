// What the page remembers, and how its parts hear of changes.

/** @import { Channel, Command, Events, Language, Person, View } from "./types.js" */

/**
 * The person, channel and language belong to the tab, so two tabs can be two people.
 * @type {{ user: string | null, channel: string | null, language: Language, view: View | null, commands: Command[] }}
 */
export const state = {
  user: sessionStorage.getItem("user"),
  channel: sessionStorage.getItem("channel"),
  language: (sessionStorage.getItem("language") ?? navigator.language).startsWith("es") ? "es" : "en",
  view: null,
  commands: [],
};

const bus = new EventTarget();

/**
 * @template {keyof Events} Name
 * @param {Name} name
 * @param {(detail: Events[Name]) => void} listener
 * @returns {void}
 */
export function on(name, listener) {
  bus.addEventListener(name, (event) => {
    listener(/** @type {CustomEvent<Events[Name]>} */ (event).detail);
  });
}

/**
 * @template {keyof Events} Name
 * @param {Name} name
 * @param {Events[Name]} detail
 * @returns {void}
 */
export function emit(name, detail) {
  bus.dispatchEvent(new CustomEvent(name, { detail }));
}

/**
 * Asks for another person's view, or another channel's.
 * @param {{ user?: string, channel?: string }} target
 * @returns {void}
 */
export function go(target) {
  Object.assign(state, target);
  emit("move", null);
}

/**
 * @param {Language} language
 * @returns {void}
 */
export function setLanguage(language) {
  state.language = language;
  sessionStorage.setItem("language", language);
  if (state.view) emit("render", state.view);
}

/**
 * Shows a view, and counts its channel as read.
 * @param {View} view
 * @returns {void}
 */
export function show(view) {
  Object.assign(state, { view, user: view.user, channel: view.channel });
  sessionStorage.setItem("user", view.user);
  sessionStorage.setItem("channel", view.channel);
  const latest = findChannel(view.channel)?.latest;
  if (latest) localStorage.setItem(`read ${view.user} ${view.channel}`, latest);
  emit("render", view);
}

/** @returns {Person | undefined} */
export function me() {
  return state.view?.people.find((person) => person.id === state.view?.user);
}

/**
 * @param {string} id
 * @returns {Channel | undefined} The channel, if the current person can see it.
 */
export function findChannel(id) {
  return me()?.channels.find((channel) => channel.id === id);
}

/** @returns {boolean} */
export function inDm() {
  return findChannel(state.view?.channel ?? "")?.kind === "dm";
}

/**
 * @param {Channel} channel
 * @returns {string}
 */
export function channelName(channel) {
  return channel.kind === "dm" ? (state.view?.bot.name ?? "") : channel.name;
}

/**
 * @param {string} id
 * @returns {string | undefined}
 */
export function userName(id) {
  const { view } = state;
  return id === view?.bot.id ? view.bot.name : view?.people.find((person) => person.id === id)?.name;
}

/**
 * What a person has not yet seen in a channel.
 * @param {Person} person
 * @param {Channel} channel
 * @returns {{ unread: boolean, pings: number }}
 */
export function news(person, channel) {
  const read = BigInt(localStorage.getItem(`read ${person.id} ${channel.id}`) ?? 0);
  return { unread: BigInt(channel.latest ?? 0) > read, pings: channel.pings.filter((id) => BigInt(id) > read).length };
}
