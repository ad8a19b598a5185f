// A slash command's options as a small form, with the bot's suggestions for the one being typed.

/** @import { CommandOption, Pair, Runnable } from "./types.js" */
import { send } from "./api.js";
import { OPTION, fixedValues } from "./commands.js";
import { button, el, icon } from "./dom.js";
import { localized, t } from "./words.js";

const TYPING_PAUSE_MS = 120;

/**
 * Moves the highlight in a list with the arrow keys.
 * @param {Element} list
 * @param {KeyboardEvent} event
 * @returns {HTMLElement | undefined} The item that is highlighted.
 */
export function steer(list, event) {
  const items = [...list.querySelectorAll("button")];
  let index = items.findIndex((item) => item.ariaSelected === "true");
  if (items.length > 0 && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
    event.preventDefault();
    index = (event.key === "ArrowDown" ? index + 1 : Math.max(index, 0) + items.length - 1) % items.length;
    items.forEach((item, other) => (item.ariaSelected = String(other === index)));
    items[index]?.scrollIntoView({ block: "nearest" });
  }
  return items[index];
}

/**
 * @param {CommandOption} option
 * @returns {HTMLInputElement | HTMLSelectElement}
 */
function controlFor(option) {
  const common = { name: option.name, required: option.required, "data-testid": "command-option" };
  const fixed = fixedValues(option).map(({ label, value }) => el("option", { value }, label));
  if (fixed.length > 0) return el("select", common, el("option", { value: "" }, "—"), ...fixed);
  const numeric = option.type === OPTION.integer || option.type === OPTION.number;
  return el("input", {
    ...common,
    type: numeric ? "number" : "text",
    step: option.type === OPTION.number && "any",
    min: option.min_value,
    max: option.max_value,
    minlength: option.min_length,
    maxlength: option.max_length,
    autocomplete: "off",
    autocapitalize: "off",
  });
}

/**
 * @param {HTMLInputElement} input
 * @param {string} path
 * @param {() => Pair[]} filled
 * @returns {HTMLElement} The list that shows the suggestions.
 */
function suggestions(input, path, filled) {
  const list = el("div", { role: "listbox", class: "suggestions" });
  let timer = 0;
  /** Only the answer to the latest question is shown. */
  let asked = 0;
  const clear = () => {
    clearTimeout(timer);
    asked += 1;
    list.replaceChildren();
  };
  const ask = async () => {
    const question = ++asked;
    const options = filled().filter(([name]) => name !== input.name);
    const { choices = [] } = await send({ kind: "autocomplete", path, options, focused: [input.name, input.value] });
    if (question !== asked) return;
    const items = choices.map(({ name, name_localizations, value }) => {
      const pick = () => {
        input.value = String(value);
        clear();
      };
      const attributes = { role: "option", tabindex: -1, "data-testid": "suggestion" };
      return button(attributes, pick, localized(name, name_localizations));
    });
    list.replaceChildren(...items);
    list.scrollIntoView({ block: "nearest" });
  };
  const askSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(() => void ask(), TYPING_PAUSE_MS);
  };
  for (const event of ["focus", "click", "input"]) input.addEventListener(event, askSoon);
  input.addEventListener("keydown", (event) => {
    const highlighted = steer(list, event);
    if (highlighted && event.key === "Enter") {
      event.preventDefault();
      highlighted.click();
    }
  });
  input.addEventListener("blur", clear);
  return list;
}

/**
 * @param {Runnable} command
 * @param {Map<string, string>} values What to fill in at first.
 * @param {(options: Pair[]) => void} run
 * @param {() => void} cancel
 * @returns {HTMLFormElement}
 */
export function commandForm(command, values, run, cancel) {
  const entries = command.options.map((option) => ({ option, control: controlFor(option) }));
  /** @returns {Pair[]} */
  const filled = () =>
    entries.flatMap(({ control }) =>
      control.value.trim() && control.validity.valid ? [[control.name, control.value]] : [],
    );
  const fields = entries.map(({ option, control }) => {
    control.value = values.get(option.name) ?? "";
    const optional = !option.required && el("small", {}, t("optional"));
    const name = el("span", { class: "field-name" }, localized(option.name, option.name_localizations), optional);
    const hint = el("span", { class: "hint" }, localized(option.description, option.description_localizations));
    const list =
      option.autocomplete && control instanceof HTMLInputElement && suggestions(control, command.path, filled);
    return el("div", {}, el("label", { class: "field" }, name, hint, control), list);
  });
  const title = el("div", {}, el("b", {}, `/${command.label}`), el("div", { class: "hint" }, command.description));
  const close = button({ class: "icon", "aria-label": t("cancel") }, cancel, icon("close"));
  const submit = el("button", { class: "control primary", "data-testid": "command-submit" }, t("send"));
  const form = el(
    "form",
    { class: "command-form", "data-testid": "command-form" },
    el("div", { class: "tray-head" }, title, close),
    el("div", { class: "command-fields" }, ...fields),
    el("div", { class: "actions" }, submit),
  );
  // If a press on a button took the focus, the suggestions would close and move it from under the finger.
  form.addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button, .suggestions")) event.preventDefault();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    run(filled());
  });
  return form;
}
