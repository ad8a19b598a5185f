// One message: its author, text, embeds, files and components.

/** @import { Attachment, Component, Embed, Message, View } from "./types.js" */
import { act } from "./api.js";
import { openMenu, openPicture } from "./dialogs.js";
import { button, el, icon, whileBusy } from "./dom.js";
import { anchor, commandLink, inline, link, markdown } from "./markdown.js";
import { emit, findChannel, go, inDm, state, userName } from "./state.js";
import { locale, t } from "./words.js";

const SELECT = 3;
const BUTTON_STYLES = ["", "primary", "secondary", "success", "danger", "secondary"];
const QUOTE_LENGTH = 200;

/**
 * @param {string} user
 * @returns {HTMLElement}
 */
export function avatar(user) {
  const seat = state.view?.people.findIndex((person) => person.id === user) ?? -1;
  if (seat < 0) return el("img", { class: "avatar", src: "/assets/icon.svg", alt: "" });
  return el("span", { class: `avatar seat-${String(seat)}`, "aria-hidden": "true" }, userName(user)?.charAt(0));
}

/**
 * @param {Message} message
 * @param {View} view
 * @param {boolean} continues Whether it follows on from the message above, and so needs no heading.
 * @returns {HTMLElement}
 */
export function renderMessage(message, view, continues) {
  const { id, author, ephemeral } = message;
  const embedded = message.embeds.flatMap((embed) => [embed.image?.url, embed.thumbnail?.url]);
  const files = message.attachments.filter((file) => !embedded.includes(`attachment://${file.filename}`));
  const edited = message.edited_at !== null && !ephemeral && el("small", { class: "edited" }, t("edited"));
  const body = el(
    "div",
    { class: "body" },
    message.loading && el("div", { class: "thinking" }, `${view.bot.name} ${t("thinking")}`),
    message.content !== "" &&
      el("div", { class: "text", "data-testid": "content" }, ...markdown(message.content), edited),
    ...files.map((file) => renderFile(message, file)),
    ...message.embeds.map((embed) => renderEmbed(message, embed)),
    ...message.rows.map((row) => el("div", { class: "row" }, ...row.components.map((it) => control(message, it)))),
    threadCard(id),
    ephemeral && privateMark(id),
  );
  const attributes = {
    class: "message",
    "data-testid": "message",
    "data-id": id,
    "data-author": userName(author),
    "data-ephemeral": ephemeral,
    "data-pinged": message.pinged.includes(view.user),
    "data-loading": message.loading,
    "data-continues": continues,
  };
  const reply = () => {
    emit("reply", message);
  };
  const replyAttributes = { class: "icon reply", "aria-label": t("reply"), title: t("reply"), "data-testid": "reply" };
  const replyButton = inDm() && author === view.bot.id && !ephemeral && button(replyAttributes, reply, icon("reply"));
  return el("article", attributes, context(message, view), !continues && heading(message, view), replyButton, body);
}

/**
 * @param {Message} message
 * @param {View} view
 * @returns {HTMLElement}
 */
function heading({ author, sent_at }, view) {
  const sent = new Date(sent_at);
  const today = sent.toDateString() === new Date().toDateString();
  const time = sent.toLocaleString(
    locale(),
    today ? { timeStyle: "short" } : { dateStyle: "short", timeStyle: "short" },
  );
  const tag = author === view.bot.id && el("span", { class: "tag" }, t("app"));
  return el("div", { class: "byline" }, avatar(author), el("b", {}, userName(author)), tag, el("time", {}, time));
}

/**
 * The line above a message that says what it answers.
 * @param {Message} message
 * @param {View} view
 * @returns {HTMLElement | undefined}
 */
function context({ invocation, reply_to }, view) {
  if (invocation?.command) {
    const who = el("b", {}, userName(invocation.user));
    return el("div", { class: "context" }, who, ` ${t("used")} `, commandLink(invocation.command));
  }
  const target = view.messages.find((other) => other.id === reply_to);
  return target && el("div", { class: "context", "data-testid": "quote" }, ...quote(target));
}

/**
 * @param {Message} message
 * @returns {(Node | string)[]} Its author and the start of its text.
 */
export function quote({ author, content, embeds }) {
  const text = [content, embeds[0]?.title, embeds[0]?.description].find(Boolean) ?? "";
  const plain = el("span", {}, ...markdown(text.slice(0, QUOTE_LENGTH).replaceAll("\n", " \n"))).textContent;
  return [el("b", {}, userName(author)), " ", plain];
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function privateMark(id) {
  const dismiss = () => act({ kind: "dismiss", message: id });
  const control = button({ class: "link", "data-testid": "dismiss" }, dismiss, t("dismiss"));
  return el("div", { class: "private" }, icon("eye"), `${t("onlyYou")} · `, control);
}

/**
 * @param {string} id A thread has the id of the message that it was started from.
 * @returns {HTMLElement | undefined}
 */
function threadCard(id) {
  const thread = findChannel(id);
  if (!thread) return undefined;
  const open = () => {
    go({ channel: id });
  };
  const label = [icon("thread"), el("b", {}, thread.name), el("span", { class: "link" }, t("openThread"))];
  return button({ class: "card", "data-testid": "open-thread" }, open, ...label);
}

/**
 * @param {Message} message
 * @param {Attachment} file
 * @returns {HTMLElement}
 */
function renderFile(message, { id, filename, description, size, dimensions }) {
  const src = `/attachments/${message.channel}/${id}/${filename}`;
  if (!dimensions) {
    const weight = el("small", {}, `${Math.ceil(size / 1024).toLocaleString(locale())} KB`);
    const attributes = { class: "card", href: src, download: filename, "data-testid": "file" };
    return el("a", attributes, icon("file"), el("b", {}, filename), weight);
  }
  const alt = description ?? filename;
  const [width, height] = dimensions;
  const picture = el("img", { src, alt, width, height, loading: "lazy", "data-testid": "picture" });
  const enlarge = () => {
    openPicture(src, filename, alt);
  };
  const frame = button({ class: "picture", title: t("enlarge") }, enlarge, picture);
  picture.addEventListener("error", () => {
    frame.replaceWith(el("div", { class: "subtext" }, `${t("pictureGone")} ${alt}`));
  });
  return frame;
}

/**
 * @param {Message} message
 * @param {Embed} embed
 * @returns {HTMLElement}
 */
function renderEmbed(message, { author, title, url, description, fields, image, thumbnail, footer, timestamp, color }) {
  /**
   * Pictures on the web are not fetched, since the page talks to nothing but the sandbox.
   * @param {{ url: string }} picture
   * @returns {HTMLElement}
   */
  const show = (picture) => {
    const file = message.attachments.find(({ filename }) => picture.url === `attachment://${filename}`);
    return file ? renderFile(message, file) : link(picture.url);
  };
  const cells = fields.map(({ name, value, inline: beside }) => {
    const text = el("div", { class: "text" }, ...markdown(value));
    return el("div", { class: beside && "beside" }, el("b", {}, ...inline(name)), text);
  });
  const foot = [footer?.text, timestamp && new Date(timestamp).toLocaleString(locale())].filter(Boolean).join(" · ");
  const box = el(
    "div",
    { class: "embed", "data-testid": "embed" },
    thumbnail && el("div", { class: "thumbnail" }, show(thumbnail)),
    author && el("b", { class: "embed-author" }, author.name),
    title && el("div", { class: "embed-title" }, ...(url ? [link(url, inline(title))] : inline(title))),
    description && el("div", { class: "text" }, ...markdown(description)),
    cells.length > 0 && el("div", { class: "fields" }, ...cells),
    image && show(image),
    foot !== "" && el("div", { class: "subtext text" }, foot),
  );
  if (color !== null) box.style.borderLeftColor = `#${color.toString(16).padStart(6, "0")}`;
  return box;
}

/**
 * @param {Message} message
 * @param {Component} component
 * @returns {HTMLElement}
 */
function control({ id: message }, component) {
  const { custom_id = "", disabled, url, emoji, label, style = 2 } = component;
  if (component.type === SELECT) {
    const chosen = component.options?.filter((option) => option.default).map((option) => option.label) ?? [];
    const text = chosen.length > 0 ? chosen.join(", ") : (component.placeholder ?? t("choose"));
    return button(
      { class: "select", "aria-haspopup": "listbox", disabled, "data-testid": "select", "data-custom-id": custom_id },
      (self) => {
        openMenu(component, (values) => whileBusy(self, () => act({ kind: "select", message, custom_id, values })));
      },
      el("span", { class: chosen.length === 0 && "placeholder" }, text),
      icon("down"),
    );
  }
  const attributes = { class: `control ${BUTTON_STYLES[style] ?? ""}`, "data-testid": "button" };
  const face = [emoji && el("span", {}, emoji.name), label];
  if (url && !disabled) return anchor(url, attributes, [...face, icon("link")]);
  return button(
    { ...attributes, disabled, "data-custom-id": custom_id },
    (self) => whileBusy(self, () => act({ kind: "press", message, custom_id })),
    ...face,
  );
}
