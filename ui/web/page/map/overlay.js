// What stands on the map: names, barriers' numbers and tokens. They are real text and buttons.

import { button, make, withAttributes } from "../dom.js";
import { drawEmblem, sideClass } from "./emblems.js";

/** @import { Ground, MapBlock, Pick, Point, Token, Zone } from "../types" */

/** Their heights in pixels, in a zone with room for them. */
const [TOKEN, NAME] = [44, 16];

/**
 * The style sheet turns these into a place on the screen.
 * @param {HTMLElement} element
 * @param {Point} at
 */
export function placed(element, [x, y]) {
  element.style.setProperty("--x", `${x}`);
  element.style.setProperty("--y", `${y}`);
  return element;
}

/**
 * @param {Token} token
 * @param {MapBlock} block
 * @param {Pick} pick
 * @param {string | undefined} portrait
 */
function drawToken(token, block, pick, portrait) {
  const picture = portrait
    ? withAttributes(make("img", ""), { src: portrait, alt: "" })
    : token.emblem && drawEmblem(token.emblem);
  const state = [token.id === block.current && "current", token.out && "out"].filter(Boolean);
  const element = button(
    `token ${sideClass(token.side)} ${state.join(" ")}`,
    () => pick(block.on_tokens[token.id] ?? { id: token.id, closed: token.name }),
    make("span", "rim", make("span", "face", picture || token.mark)),
    picture && token.mark && make("span", "mark", token.mark),
    token.wounds > 0 && !token.out && make("span", "wounds", `${token.wounds}`),
  );
  element.style.setProperty("--strain", `${token.out ? 0 : token.strain}turn`);
  return withAttributes(element, {
    "data-id": `token.${token.id}`,
    "aria-label": `${token.name}, ${token.side_name}`,
    "aria-pressed": token.id === block.target,
  });
}

/**
 * @param {Zone} zone
 * @param {MapBlock} block
 * @param {Pick} pick
 * @param {Map<string, string>} portraits
 */
function drawZone(zone, block, pick, portraits) {
  const option = block.on_zones[zone.id];
  const name = option && zone.name ? button("name", () => pick(option)) : make("span", "name");
  withAttributes(name, { "data-id": `zone.${zone.id}` }).append(zone.name);
  const tokens = block.tokens
    .filter((token) => token.zone === zone.id)
    .map((token) => drawToken(token, block, pick, portraits.get(token.portrait ?? "")));
  const element = make("div", tokens.length ? "zone manned" : "zone", name, ...tokens);
  if (tokens.length) {
    const heights = zone.outline[0].filter((_, n) => n % 2);
    const tall = Math.max(...heights) - Math.min(...heights);
    const across = Math.max(Math.round(Math.sqrt((tokens.length * zone.width) / tall)), 2);
    const down = Math.ceil(tokens.length / across);
    element.style.setProperty("--across", `${across}`);
    const room = Math.min(zone.width / (across * TOKEN), tall / (down * TOKEN + NAME));
    element.style.setProperty("--room", `${room}`);
  }
  return placed(element, zone.centre);
}

/**
 * @param {Ground} ground
 * @param {MapBlock} block
 * @param {Pick} pick
 * @param {Map<string, string>} portraits Their addresses, by their ids.
 */
export function drawOverlay(ground, block, pick, portraits) {
  return [
    ...ground.badges.map(({ at, text }) => placed(make("span", "barrier", text), at)),
    ...ground.zones.map((zone) => drawZone(zone, block, pick, portraits)),
  ];
}
