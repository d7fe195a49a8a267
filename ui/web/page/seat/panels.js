// Which tabs a screen has room for, and where a tab is scrolled to.

/** @import { Tab } from "../types" */

/**
 * A phone shows the open tab. A tablet shows the first, beside the open one or else the last.
 * A laptop has a column each for the first, the open one or else the second, and the chronicle.
 * @param {Tab[]} tabs
 * @param {string} open
 * @param {string} id
 */
export function classesOf(tabs, open, id) {
  const ids = tabs.map((tab) => tab.id);
  const [first, second, last] = [ids[0], ids[1], ids[ids.length - 1]];
  if (id === open) return "panel open column";
  const isBeside = id === first || (open === first && id === last);
  const middle = open === first || open === "chronicle" ? second : open;
  const isColumn = [first, middle, "chronicle"].includes(id);
  return `panel ${isBeside ? "beside" : ""} ${isColumn ? "column" : ""}`;
}

/**
 * From its top or, if that leaves the first choice out of sight, just far enough to show it.
 * @param {Element} blocks
 */
export function scrollToQuestion(blocks) {
  blocks.scrollTop = 0;
  const choice = blocks.querySelector('.option[aria-disabled="false"], input, textarea');
  choice?.scrollIntoView({ block: "nearest" });
  showCard(blocks, ":not(.idle)");
}

/**
 * If a tap has added a box, it comes into view with those above it, as far as they fit.
 * @param {Element} blocks
 * @param {Element[]} before The blocks that were there.
 */
export function showNewFields(blocks, before) {
  const fields = [...blocks.querySelectorAll(".field")];
  const lastNew = fields.map((each) => before.includes(each)).lastIndexOf(false);
  for (const field of fields.slice(0, lastNew + 1).reverse()) {
    field.scrollIntoView({ block: "nearest" });
  }
}

/**
 * Leafs through a hand of cards until the first that matches is in sight.
 * @param {Element} blocks
 * @param {string} which A selector.
 */
export function showCard(blocks, which) {
  const card = blocks.querySelector(`.cards .option${which}`);
  card?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
