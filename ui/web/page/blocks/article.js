// A page of the notebook, or a scene's picture.

import { insist, words } from "../api.js";
import { button, make, withAttributes } from "../dom.js";
import { showLarge } from "./viewer.js";

/** @import { Part, Pick } from "../types" */

const PATIENCE = 60000;

/** Each picture keeps one address, for the large view to read. @type {Map<string, string>} */
const addresses = new Map();

/**
 * @param {string} id
 * @param {Blob} data
 */
function addressOf(id, data) {
  const address = addresses.get(id) ?? URL.createObjectURL(data);
  addresses.set(id, address);
  return address;
}

/**
 * @param {string} id
 * @param {string} key
 * @param {string} description
 */
export function picture(id, key, description) {
  const image = make("img", "");
  image.alt = description;
  insist(`api/picture/${encodeURIComponent(id)}`, { key, patience: PATIENCE }).then(
    (data) => image.setAttribute("src", addressOf(id, data)),
    () => (image.closest(".picture") ?? image).replaceWith(`[${description || "…"}]`),
  );
  return image;
}

/** @param {HTMLImageElement} image */
function openingLarge(image) {
  const opener = button("picture", () => image.naturalWidth && showLarge(image, opener), image);
  return withAttributes(opener, { "aria-label": image.alt || words.picture });
}

/**
 * @param {Part[]} parts
 * @param {string} key
 * @param {Pick} pick
 */
export function drawArticle(parts, key, pick) {
  /** @type {(part: Part, isInLink: boolean) => Node | string} */
  const draw = (part, isInLink) => {
    if (typeof part === "string") return part;
    if (part.picture) {
      const image = picture(part.picture, key, part.parts.join(""));
      return isInLink ? image : openingLarge(image);
    }
    const { option, tag = "span", start, align = "" } = part;
    const inside = part.parts.map((each) => draw(each, isInLink || Boolean(option)));
    if (option) return button("link", () => pick(option), ...inside);
    return withAttributes(make(tag, align && `to-${align}`, ...inside), {
      start: start?.toString(),
    });
  };
  return make("article", "", ...parts.map((each) => draw(each, false)));
}
