// A page of the notebook, or a scene's picture.

import { insist } from "./api.js";
import { button, make } from "./dom.js";

/** @import { Part, Pick } from "./types" */

const PATIENCE = 60000;

/**
 * @param {string} id
 * @param {string} key
 * @param {Part[]} description
 */
function picture(id, key, description) {
  const image = make("img", "");
  image.alt = description.filter((each) => typeof each === "string").join("");
  image.addEventListener("load", () => URL.revokeObjectURL(image.src));
  insist(`api/picture/${encodeURIComponent(id)}`, { key, patience: PATIENCE }).then(
    (data) => image.setAttribute("src", URL.createObjectURL(data)),
    () => image.remove(),
  );
  return image;
}

/**
 * @param {Part[]} parts
 * @param {string} key
 * @param {Pick} pick
 */
export function drawArticle(parts, key, pick) {
  /** @type {(part: Part) => Node | string} */
  const draw = (part) => {
    if (typeof part === "string") return part;
    if (part.picture) return picture(part.picture, key, part.parts);
    const { option, tag = "span" } = part;
    const inside = part.parts.map(draw);
    return option ? button("link", () => pick(option), ...inside) : make(tag, "", ...inside);
  };
  return make("article", "", ...parts.map(draw));
}
