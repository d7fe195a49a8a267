// What stands on the map: names, barriers' numbers and tokens. They are real text and buttons.

import { button, make, withAttributes } from "../dom.js";
import { drawEmblem, sideClass } from "./emblems.js";

/** @import { Ground, MapBlock, Pick, Point, Token, Zone } from "../types" */

/** Their heights in pixels, in a zone with room for them. */
const [TOKEN, NAME] = [44, 16];
/** Tokens on a bridge are at most this far apart, in the map's units. */
const PITCH = 56;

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
  const carried = block.things.filter((thing) => thing.carrier === token.id);
  const element = button(
    `token ${sideClass(token.side)} ${state.join(" ")}`,
    () => pick(block.on_tokens[token.id] ?? { id: token.id, closed: token.name }),
    make("span", "rim", make("span", "face", picture || token.mark)),
    picture && token.mark && make("span", "mark", token.mark),
    carried.length > 0 && make("span", "carried", drawEmblem(carried[carried.length - 1].emblem)),
    token.wounds > 0 && !token.out && make("span", "wounds", `${token.wounds}`),
  );
  element.style.setProperty("--strain", `${token.out ? 0 : token.strain}turn`);
  return withAttributes(element, {
    "data-id": `token.${token.id}`,
    "aria-label": [token.name, token.side_name, ...carried.map(({ name }) => name)].join(", "),
    "aria-pressed": token.id === block.target,
  });
}

/**
 * @param {Zone} zone
 * @param {MapBlock} block
 * @param {Pick} pick
 */
function drawName({ id, name, level }, block, pick) {
  const option = block.on_zones[id];
  const element = option && name ? button("name", () => pick(option)) : make("span", "name");
  const [way, sign] = level > 0 ? ["up", "▲"] : ["down", "▼"];
  const badge = level !== 0 && make("span", `level ${way}`, `${sign}${Math.abs(level)}`);
  element.append(make("span", "", name, badge));
  return withAttributes(element, { "data-id": `zone.${id}` });
}

/**
 * The name over rows of tokens.
 * @param {Zone} zone
 * @param {HTMLElement} name
 * @param {HTMLElement[]} tokens
 */
function inRows(zone, name, tokens) {
  const element = make("div", tokens.length ? "zone manned" : "zone", name, ...tokens);
  if (tokens.length) {
    const tall = zone.box[3] - zone.box[1];
    const across = Math.max(Math.round(Math.sqrt((tokens.length * zone.width) / tall)), 2);
    const down = Math.ceil(tokens.length / across);
    element.style.setProperty("--across", `${across}`);
    const room = Math.min(zone.width / (across * TOKEN), tall / (down * TOKEN + NAME));
    element.style.setProperty("--room", `${room}`);
  }
  return placed(element, zone.centre);
}

/**
 * The name and then the tokens, along a bridge.
 * @param {Zone} zone
 * @param {HTMLElement} name
 * @param {HTMLElement[]} tokens
 */
function inALine({ spine: [x0, y0, x1, y1] }, name, tokens) {
  const [across, down] = [x1 - x0, y1 - y0];
  const longest = Math.max(Math.abs(across), Math.abs(down));
  const forTheName = Math.abs(across) > Math.abs(down) ? 2 : 1;
  const places = forTheName + tokens.length;
  const pitch = Math.min(longest / places, PITCH);
  return [name, ...tokens].map((each, n) => {
    const place = n ? forTheName + n - 0.5 : forTheName / 2;
    const share = 0.5 + ((place - places / 2) * pitch) / longest;
    const element = make("div", "zone manned", each);
    element.style.setProperty("--room", `${pitch / TOKEN}`);
    return placed(element, [x0 + across * share, y0 + down * share]);
  });
}

/**
 * @param {Zone} zone
 * @param {MapBlock} block
 * @param {Pick} pick
 * @param {Map<string, string>} portraits
 */
function drawZone(zone, block, pick, portraits) {
  const name = drawName(zone, block, pick);
  const tokens = block.tokens
    .filter((token) => token.zone === zone.id)
    .map((token) => drawToken(token, block, pick, portraits.get(token.portrait ?? "")));
  return zone.spine.length ? inALine(zone, name, tokens) : [inRows(zone, name, tokens)];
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
    ...ground.zones.flatMap((zone) => drawZone(zone, block, pick, portraits)),
  ];
}
