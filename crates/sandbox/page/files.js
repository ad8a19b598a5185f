// A message's files: pictures that can be enlarged, and the rest as downloads.

/** @import { Attachment, Message } from "./types.js" */
import { openPicture } from "./dialogs.js";
import { button, el, icon } from "./dom.js";
import { link } from "./markdown.js";
import { locale, t } from "./words.js";

/**
 * @param {Message} message
 * @param {Attachment} file
 * @returns {HTMLElement}
 */
export function renderFile(message, { id, filename, description, size, dimensions }) {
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
 * What an embed or a component points to. Pictures on the web are not fetched, since the page talks to nothing but
 * the sandbox.
 * @param {Message} message
 * @param {string} url
 * @param {Partial<Attachment>} [changes]
 * @returns {HTMLElement}
 */
export function renderMedia(message, url, changes = {}) {
  const file = message.attachments.find(({ filename }) => url === `attachment://${filename}`);
  return file ? renderFile(message, { ...file, ...changes }) : link(url);
}
