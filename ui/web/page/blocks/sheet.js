// The parts of a character's sheet that are more than words and buttons.

import { make, withAttributes } from "../dom.js";
import { drawEmblem } from "../map/emblems.js";
import { explainer } from "./about.js";
import { picture } from "./article.js";

/** @import { Badge, Gauge, Pick } from "../types" */

/**
 * @param {Badge} badge
 * @param {string} key
 * @param {Pick} pick
 */
export function drawBadge({ emblem, portrait, text, lit, stars, terms }, key, pick) {
  const face = make("span", "medal", portrait ? picture(portrait, key, "") : drawEmblem(emblem));
  const drawn = Array.from({ length: stars }, (_, n) => make("span", n < lit ? "lit" : ""));
  const points = withAttributes(explainer("stars", terms, pick, ...drawn), {
    "aria-label": terms.map((term) => `${term.text}: ${term.cost}`).join(", "),
  });
  return make("div", "sheet-head", face, make("p", "dim", text), points);
}

/**
 * @param {Gauge} gauge
 * @param {Pick} pick
 */
export function drawGauge({ label, name, share, progress, about }, pick) {
  const terms = [{ id: label, text: name || label, cost: progress, about }];
  const title = make("span", "label", label);
  if (!name) return explainer("gauge free", terms, pick, title);
  const bar = make("span", "bar");
  bar.style.setProperty("--share", `${100 * share}%`);
  const inside = [title, make("span", "text", name), bar, make("span", "progress", progress)];
  return explainer("gauge", terms, pick, ...inside);
}
