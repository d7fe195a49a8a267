// A zone's aspects and the things that lie in it. They go where names and tokens leave a gap.

import { make } from "../dom.js";
import { drawEmblem } from "./emblems.js";

/** @import { Caption, MapBlock, Thing, Zone } from "../types" */
/** @typedef {{ element: HTMLElement, zone: Zone, mustShow: boolean }} Note */

/** So many places are tried each way. */
const TRIES = 9;
/** In pixels. */
const GAP = 2;

/** @param {Caption} caption */
function drawCaption({ text, strength, is_fire }) {
  if (strength === null) return make("span", "note aspect", text);
  const sign = is_fire ? drawEmblem("flame") : make("b", "", "!");
  return make("span", "note aspect danger", sign, `${text}\u00a0${strength}`);
}

/** @param {Thing} thing */
function drawThing({ name, emblem }) {
  return make("span", "note thing", drawEmblem(emblem), name);
}

/**
 * Those that must show come first.
 * @param {Zone[]} zones
 * @param {MapBlock} block
 * @returns {Note[]}
 */
export function drawNotes(zones, { captions, things }) {
  const byZone = new Map(Object.entries(captions));
  const notes = zones.flatMap((zone) => [
    ...(byZone.get(zone.id) ?? []).map((caption) => ({
      element: drawCaption(caption),
      zone,
      mustShow: caption.strength !== null,
    })),
    ...things
      .filter((thing) => thing.zone === zone.id && !thing.carrier)
      .map((thing) => ({ element: drawThing(thing), zone, mustShow: true })),
  ]);
  return [...notes.filter((note) => note.mustShow), ...notes.filter((note) => !note.mustShow)];
}

/**
 * @param {DOMRect} a
 * @param {DOMRect} b
 */
function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(across, 0) * Math.max(down, 0);
}

/**
 * Where a note could go, the nearest to its zone's middle first.
 * @param {DOMRect} home Where it is, on that middle.
 * @param {Zone} zone
 * @param {number} zoom
 * @param {DOMRect[]} taken
 */
function placesFor(home, { box: [left, top, right, bottom], centre: [x, y] }, zoom, taken) {
  const { width, height } = home;
  const reach = new DOMRect(
    home.x + (left - x) * zoom,
    home.y + (top - y) * zoom - height / 2,
    (right - left) * zoom,
    (bottom - top) * zoom + height,
  );
  const spread = (start = 0, length = 0) =>
    Array.from({ length: TRIES }, (_, n) => start + (length * n) / (TRIES - 1));
  const snug = taken.flatMap((rect) => [rect.bottom + GAP, rect.top - GAP - height]);
  const tops = [home.y, ...spread(reach.y, reach.height), ...snug].filter(
    (each) => reach.top <= each && each <= reach.bottom,
  );
  // A place beneath the name is better than one as far above it.
  const distance = (/** @type {DOMRect} */ place) =>
    Math.hypot(place.x - home.x, place.y - home.y - height);
  return [home.x, ...spread(reach.x, reach.width)]
    .flatMap((across) => tops.map((down) => new DOMRect(across, down, width, height)))
    .sort((a, b) => distance(a) - distance(b));
}

/**
 * An aspect with no gap, or a barrier's number that touches another, waits for a closer look.
 * @param {HTMLElement} overlay
 * @param {Note[]} notes
 * @param {number} zoom
 */
export function spreadOut(overlay, notes, zoom) {
  const measured = (/** @type {string} */ selector) =>
    [...overlay.querySelectorAll(selector)].map((element) => {
      return { element, rect: element.getBoundingClientRect() };
    });
  for (const { element } of notes) element.style.margin = "0";
  const homes = notes.map(({ element }) => element.getBoundingClientRect());
  const taken = measured(".token, .name > *").map(({ rect }) => rect);
  for (const { element, rect } of measured(".barrier")) {
    const isCrowded = taken.some((other) => overlap(rect, other));
    element.classList.toggle("crowded", isCrowded);
    if (!isCrowded) taken.push(rect);
  }
  notes.forEach(({ element, zone, mustShow }, n) => {
    const [home, [left, top, right, bottom]] = [homes[n], zone.box];
    const reach = Math.max(right - left, bottom - top) * zoom + home.width + home.height;
    const near = taken.filter((rect) => Math.hypot(rect.x - home.x, rect.y - home.y) < reach + 100);
    const covered = (/** @type {DOMRect} */ place) =>
      near.reduce((sum, rect) => sum + overlap(place, rect), 0);
    const places = placesFor(home, zone, zoom, near);
    const free = places.find((place) => !covered(place));
    element.classList.toggle("crowded", !(free || mustShow));
    if (!(free || mustShow)) return;
    const place = free ?? places.reduce((a, b) => (covered(b) < covered(a) ? b : a));
    element.style.margin = `${place.y - home.y}px 0 0 ${place.x - home.x}px`;
    taken.push(place);
  });
}
