// Text fields. What is typed is kept on the phone until the game has taken it.

import { button, make } from "./dom.js";
import { keepTyped, kept } from "./store.js";

/** @import { Entry, Page } from "./types" */

/** A long text is saved after so many milliseconds with no typing. */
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
  return kept.typed[page.player]?.[entry.id] ?? entry.value;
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
    keepTyped(player, entry.id, input.value);
    clearTimeout(pause);
    if (entry.is_long) pause = setTimeout(save, PAUSE);
  });
  input.addEventListener("blur", save);
  const suggest = (/** @type {string} */ text) => {
    input.value = text;
    keepTyped(player, entry.id, text);
  };
  const suggestions = entry.suggestions.map((text) => button("option", () => suggest(text), text));
  return make(
    "div",
    "field",
    make("label", "", make("span", "caption", entry.label), input),
    suggestions.length > 0 && make("div", "options chips", ...suggestions),
  );
}

/**
 * @param {HTMLElement} field
 * @param {string} text
 */
export function fill(field, text) {
  const input = /** @type {HTMLInputElement} */ (field.querySelector("[name]"));
  // Text is stored without the spaces round it, which the typist may be about to use.
  const isBeingTyped = input === document.activeElement && input.value.trim() === text;
  if (input.value !== text && !isBeingTyped) input.value = text;
}
