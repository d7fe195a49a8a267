// The face of a playing card: its picture, its name, and its text or its figures.

import { make, withAttributes } from "../dom.js";

/** @import { Face } from "../types" */

/** The address of each picture that has been drawn. @type {Map<string, string>} */
const addresses = new Map();

/**
 * The page's security policy allows pictures from blobs, and not from `data:` addresses.
 * @param {string} png In base 64.
 */
function addressOf(png) {
  const known = addresses.get(png);
  if (known) return known;
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const address = URL.createObjectURL(new Blob([bytes], { type: "image/png" }));
  addresses.set(png, address);
  return address;
}

/**
 * @param {HTMLElement} card A button that has the card's name already.
 * @param {Face} face
 */
export function addFace(card, face) {
  card.style.setProperty("--ink", face.colour);
  card.classList.toggle("idle", face.is_idle);
  const picture = withAttributes(make("img", ""), { src: addressOf(face.png), alt: face.kind });
  card.prepend(make("span", "art", picture, face.corner && make("span", "corner", face.corner)));
  const figures = face.figures.map(([figure, word]) =>
    make("span", "", make("b", "", figure), word),
  );
  card.append(
    figures.length ? make("span", "figures", ...figures) : make("span", "rule", face.rule),
  );
}
