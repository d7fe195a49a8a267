// Text fields. What is typed is kept on the phone until the game has taken it.

import { words } from "../api.js";
import { make, notify, withAttributes } from "../dom.js";
import { forgetTyped, keepTyped, typedBy } from "../store.js";

/** @import { Entry, Page } from "../types" */

/** A text that is saved as it is typed goes after so many milliseconds with no typing. */
const PAUSE = 1500;

/** @param {Page} page */
export function entriesOf(page) {
  return page.tabs.flatMap((tab) => tab.blocks).filter((block) => block.kind === "entry");
}

/**
 * @param {Page} page
 * @param {Entry} entry
 */
export function textOf(page, entry) {
  return typedBy(page.player)[entry.id]?.text ?? entry.value;
}

/**
 * Words for one move must not come filled in on the next. Notes are kept until they are saved.
 * @param {Page} page
 */
export function forgetFieldsThatLeft(page) {
  const shown = entriesOf(page).map((entry) => entry.id);
  for (const [id, { savesItself }] of Object.entries(typedBy(page.player))) {
    if (!savesItself && !shown.includes(id)) forgetTyped(page.player, id);
  }
}

/**
 * @param {Entry} entry
 * @param {string} player
 * @param {() => void} save
 */
export function drawField(entry, player, save) {
  const input = make(entry.is_long ? "textarea" : "input", "");
  input.name = entry.id;
  input.autocomplete = "off";
  input.maxLength = entry.longest;
  input.placeholder = entry.example;
  let pause = 0;
  input.addEventListener("input", () => {
    keepTyped(player, entry, input.value);
    showLimit(field);
    clearTimeout(pause);
    if (entry.is_long || entry.saves_as_typed) pause = setTimeout(save, PAUSE);
  });
  input.addEventListener("blur", save);
  const suggestions = make("div", "options chips");
  suggestions.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const text = target.value;
    const hasOwnWords = input.value.trim() && !suggestedIn(suggestions).includes(input.value);
    if (entry.saves_as_typed && hasOwnWords) return notify(words.own_words);
    input.value = text;
    keepTyped(player, entry, text);
    showLimit(field);
    if (entry.saves_as_typed) save();
  });
  const limit = withAttributes(make("span", "limit"), { "aria-hidden": true });
  const field = make(
    "div",
    "field",
    make("label", "", make("span", "caption", make("span", "", entry.label), limit), input),
    suggestions,
  );
  return field;
}

/** @param {Element} row */
const suggestedIn = (row) => [...row.querySelectorAll("button")].map((each) => each.value);

/**
 * They can change while the player types, and the box must keep its caret.
 * @param {HTMLElement} field
 * @param {string[]} texts
 */
export function suggest(field, texts) {
  const row = /** @type {HTMLElement} */ (field.querySelector(".options"));
  if (JSON.stringify(suggestedIn(row)) === JSON.stringify(texts)) return;
  const chip = (/** @type {string} */ value) =>
    withAttributes(make("button", "option", value), { type: "button", value });
  row.replaceChildren(...texts.map(chip));
}

/** @param {HTMLElement} field */
function inputOf(field) {
  return /** @type {HTMLInputElement} */ (field.querySelector("[name]"));
}

/** @param {HTMLElement} field */
function showLimit(field) {
  const { value, maxLength } = inputOf(field);
  const limit = /** @type {HTMLElement} */ (field.querySelector(".limit"));
  limit.textContent = `${value.length}/${maxLength}`;
  limit.classList.toggle("reached", value.length >= maxLength);
}

/**
 * @param {HTMLElement} field
 * @param {string} text
 */
export function fill(field, text) {
  const input = inputOf(field);
  // Text is stored without the spaces round it, which the typist may be about to use.
  const isBeingTyped = input === document.activeElement && input.value.trim() === text;
  if (input.value !== text && !isBeingTyped) input.value = text;
  showLimit(field);
}
