// Explains things on a tap, since a phone has no tooltips.

import { words } from "./api.js";
import { button, make, withAttributes } from "./dom.js";

/** @import { Option, Pick } from "./types" */

/**
 * A button that plays nothing, and opens the explanation of these terms.
 * @param {string} classes
 * @param {Option[]} terms
 * @param {Pick} pick
 * @param {(Node | string | false)[]} children
 */
export function explainer(classes, terms, pick, ...children) {
  const element = button(classes, () => pick({ id: "about", terms }), ...children);
  return withAttributes(element, { "aria-haspopup": "dialog" });
}

/**
 * The "?" after a row of options, if any of them has something to explain.
 * @param {Option[]} options
 * @param {Pick} pick
 */
export function questionMark(options, pick) {
  const terms = options.filter((option) => option.about);
  if (!terms.length) return undefined;
  const element = explainer("explain", terms, pick, make("span", "", "?"));
  return withAttributes(element, { "aria-label": words.explain });
}

/**
 * @param {Option} term
 * @param {boolean} isNamed A term that is explained alone is named by the title above it.
 */
export function drawTerm({ text, cost, about, closed }, isNamed) {
  return make(
    "div",
    "term",
    isNamed && make("h3", "", text),
    cost && make("p", "dim", cost),
    make("p", "", about),
    closed && make("p", "why", closed),
  );
}
