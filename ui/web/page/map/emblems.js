// Emblems, and the shapes of the sides that bear them.

import { make } from "../dom.js";

/**
 * It takes the colour of the text around it.
 * @param {string} key
 */
export function drawEmblem(key) {
  const emblem = make("span", "emblem");
  emblem.style.setProperty("--emblem", `url("emblems/${key}.svg")`);
  return emblem;
}

/**
 * The class that gives a side its colour and its shape.
 * @param {number} side
 */
export function sideClass(side) {
  return `side-${side < 0 ? "neutral" : side && 1 + ((side - 1) % 3)}`;
}
