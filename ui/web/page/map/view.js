// The map as this seat may see it.

import { insist, words } from "../api.js";
import { button, forAMoment, make, withAttributes } from "../dom.js";
import { followFingers } from "../gestures.js";
import { drawNotes, spreadOut } from "./notes.js";
import { drawOverlay, placed } from "./overlay.js";
import { drawShape, paintFigures, paintScenery, pathOf } from "./scenery.js";

/** @import { Box, Effects, Ground, MapBlock, Paint, Pick, Point } from "../types" */

/** Pixels to a unit of the map: to begin with, and at most. */
const USUAL_ZOOM = 0.9;
const CLOSEST = 2.5;
/** So many pixels are painted beyond each edge, to be there when a finger drags. */
const MARGIN = 120;
/** What is within so many pixels of an edge is as good as out of view. */
const EDGE = 40;
/** A large map takes the GM's computer a few seconds to draw. */
const PATIENCE = 60000;
const SHADE = { fill: "#0b100d", opacity: 0.55 };
const GOLD = { stroke: "#e3b650", opacity: 1, width: 4 };
/** A sketch is chalk on a dark casing. The widths are in pixels. */
const CHALK = [
  { stroke: "#161c14", opacity: 0.8, width: 6.5 },
  { stroke: "#fff6d6", opacity: 1, width: 3.5 },
];
const OPENING = { fill: "#141a17", stroke: "#ece7d8", opacity: 0.62, width: 1.5, dashes: [6, 5] };

/** @param {Box} box */
function frameOf([left, top, right, bottom]) {
  return [left, top, right, top, right, bottom, left, bottom, left, top];
}

/**
 * The zones that a push, a run or a spell is aimed at.
 * @param {MapBlock | undefined} block
 */
function goalsOf(block) {
  const options = Object.entries(block?.on_zones ?? {});
  return options.filter(([, option]) => option.chosen).map(([id]) => id);
}

export class MapView {
  /** @type {MapBlock | undefined} */
  block;
  /** @type {Ground | undefined} */
  ground;
  /** @type {Effects | undefined} */
  effects;
  /** @type {HTMLImageElement | undefined} */
  background;
  /** @type {Map<string, string>} */
  portraits = new Map();
  /** @type {import("./notes.js").Note[]} */
  notes = [];
  /** The spot of the map that is in the middle, and the zoom. */
  view = { x: 0, y: 0, zoom: USUAL_ZOOM };
  /** The view that the canvases hold. They are stretched to the present one until painted again. */
  painted = this.view;
  /** @type {number | undefined} */
  repainting;
  scenery = make("canvas", "");
  /** Effects have a canvas of their own, so that a fire repaints no scenery. */
  effectsCanvas = make("canvas", "effects");
  marks = make("canvas", "");
  canvases = [this.scenery, this.effectsCanvas, this.marks];
  overlay = make("div", "overlay");

  /**
   * @param {string} key
   * @param {Pick} pick
   * @param {{ staysWhole?: boolean }} settings On the TV, all of the map always shows.
   */
  constructor(key, pick, { staysWhole = false } = {}) {
    this.staysWhole = staysWhole;
    this.key = key;
    this.pick = pick;
    const tool = (/** @type {string} */ name, /** @type {() => void} */ run) =>
      withAttributes(button(`tool ${name}`, run), {
        "aria-label": words[name],
        title: words[name],
      });
    const tools = [tool("whole_map", () => this.showAll()), tool("find_me", () => this.findMe())];
    const layers = [...this.canvases, this.overlay, make("div", "tools", ...tools)];
    this.element = withAttributes(make("div", "map", ...layers), {
      role: "group",
      "aria-label": words.map,
    });
    followFingers(this.element, (zoom, about, shift) => this.move(zoom, about, shift));
    this.marks.addEventListener("click", (event) => this.tapZone(event));
    this.overlay.addEventListener("click", (event) => {
      // A note may hang over the next zone, and a tap on it is for its own.
      if (/** @type {Element} */ (event.target).closest(".note")) this.tapZone(event);
    });
    document.fonts.addEventListener("loadingdone", () => this.paintMarks());
    new ResizeObserver(() => {
      this.showTheWay();
      this.paint();
    }).observe(this.element);
  }

  /** @param {MapBlock} block */
  show(block) {
    const [before, stood] = [this.block, this.spotOf(block.own)];
    if (JSON.stringify(block) === JSON.stringify(before)) return this.element;
    this.block = block;
    // Each is refused only once the map has changed, and then the next page asks again.
    if (block.ground !== before?.ground) this.fetchGround(block.ground).catch(() => {});
    if (block.effects !== before?.effects) this.fetchEffects(block.effects).catch(() => {});
    for (const { portrait } of block.tokens) this.fetchPortrait(portrait).catch(() => {});
    this.drawPlay();
    if (stood !== this.spotOf(block.own)) this.bringIntoView(this.spotOf(block.own));
    if (block.target !== before?.target) this.bringIntoView(this.spotOf(block.target));
    if (`${goalsOf(block)}` !== `${goalsOf(before)}`) this.showTheWay();
    return this.element;
  }

  /** @param {string} path */
  async fetchPicture(path) {
    return URL.createObjectURL(await insist(path, { key: this.key, patience: PATIENCE }));
  }

  /** @param {string | null} id */
  async fetchPortrait(id) {
    if (!id || this.portraits.has(id)) return;
    this.portraits.set(id, "");
    this.portraits.set(id, await this.fetchPicture(`api/picture/${id}`));
    this.drawPlay();
  }

  /** @param {string} id */
  async fetchGround(id) {
    /** @type {Ground} */
    const ground = await insist(`api/ground/${id}`, { key: this.key, patience: PATIENCE });
    const background = ground.has_background ? new Image() : undefined;
    if (background) {
      background.src = await this.fetchPicture(`api/background/${id}`);
      await background.decode();
      URL.revokeObjectURL(background.src);
    }
    if (id !== this.block?.ground) return;
    const isFirst = !this.ground;
    Object.assign(this, { ground, background });
    if (isFirst) this.findMe();
    else this.bringIntoView(this.spotOf(this.block.own));
    this.drawPlay();
    this.paint();
  }

  /** @param {string} id */
  async fetchEffects(id) {
    const asking = { key: this.key, patience: PATIENCE };
    const effects = id ? await insist(`api/effects/${id}`, asking) : undefined;
    if (id !== this.block?.effects) return;
    this.effects = effects;
    this.paintEffects();
  }

  /** @param {string} id A token's. */
  spotOf(id) {
    const zone = this.block?.tokens.find((token) => token.id === id)?.zone;
    return this.ground?.zones.find((each) => each.id === zone)?.centre;
  }

  // The view

  /** The zoom at which all of the map shows. */
  get farthest() {
    const [left, top, right, bottom] = this.ground?.box ?? [0, 0, 1, 1];
    const { clientWidth, clientHeight } = this.element;
    return Math.min(clientWidth / (right - left), clientHeight / (bottom - top), CLOSEST);
  }

  showAll() {
    this.look({ ...this.view, zoom: this.farthest });
  }

  findMe() {
    const [x, y] = this.spotOf(this.block?.own ?? "") ?? [this.view.x, this.view.y];
    this.look({ x, y, zoom: Math.max(USUAL_ZOOM, Math.min(this.farthest, 1.6)) });
  }

  /** @param {Point | undefined} spot */
  bringIntoView(spot) {
    if (spot && !this.isInView(spot)) this.look({ ...this.view, x: spot[0], y: spot[1] });
  }

  /** @param {Point} spot */
  isInView([x, y]) {
    const [left, top, right, bottom] = this.seen(-EDGE);
    return left < x && x < right && top < y && y < bottom;
  }

  /** Where a move is aimed shows together with the player's own token, also once the map shrinks. */
  showTheWay() {
    const [goals, own] = [goalsOf(this.block), this.spotOf(this.block?.own ?? "")];
    const ends = (this.ground?.zones ?? []).filter(({ id }) => goals.includes(id));
    const { clientWidth, clientHeight } = this.element;
    if (!(own && ends.length && clientHeight)) return;
    const spots = [own, ...ends.map(({ centre }) => centre)];
    if (spots.every((spot) => this.isInView(spot))) return;
    const [xs, ys] = [spots.map(([x]) => x), spots.map(([, y]) => y)];
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
    const across = (clientWidth - 2 * EDGE) / (right - left);
    const down = (clientHeight - 2 * EDGE) / (bottom - top);
    const zoom = Math.max(Math.min(this.view.zoom, across, down), this.farthest);
    this.look({ x: (left + right) / 2, y: (top + bottom) / 2, zoom });
  }

  /**
   * @param {number} factor
   * @param {Point} about
   * @param {Point} shift
   */
  move(factor, about, shift) {
    const [x, y] = this.onMap(about);
    const zoom = Math.min(Math.max(this.view.zoom * factor, this.farthest), CLOSEST);
    const nearer = this.view.zoom / zoom;
    this.look({
      x: x + (this.view.x - x) * nearer - shift[0] / zoom,
      y: y + (this.view.y - y) * nearer - shift[1] / zoom,
      zoom,
    });
  }

  /** @param {typeof this.view} view */
  look(view) {
    this.view = view;
    this.place();
    clearTimeout(this.repainting);
    this.repainting = setTimeout(() => this.paint(), 90);
  }

  /** Keeps the view on the map, and moves everything to where it then belongs. */
  place() {
    const [left, top, right, bottom] = this.ground?.box ?? [0, 0, 0, 0];
    const zoom = this.staysWhole ? this.farthest : this.view.zoom;
    const within = (at = 0, low = 0, high = 0, pixels = 0) => {
      const half = Math.min(pixels / zoom, high - low) / 2;
      return Math.min(Math.max(at, low + half), high - half);
    };
    const x = within(this.view.x, left, right, this.element.clientWidth);
    const y = within(this.view.y, top, bottom, this.element.clientHeight);
    this.view = { x, y, zoom };
    const [dx, dy] = [(this.painted.x - x) * zoom, (this.painted.y - y) * zoom];
    for (const canvas of this.canvases) {
      canvas.style.transform = `translate(${dx}px, ${dy}px) scale(${zoom / this.painted.zoom})`;
    }
    this.overlay.style.transform = `translate(${-x * zoom}px, ${-y * zoom}px)`;
    this.overlay.style.setProperty("--zoom", `${zoom}`);
    // A TV is read from across a room, so what is on its map grows with the screen.
    const largest = this.staysWhole ? Math.max(zoom / USUAL_ZOOM, 1) : 1;
    const size = Math.min((1.4 * zoom) / USUAL_ZOOM, 1) ** 0.8 * largest;
    this.overlay.style.setProperty("--largest", `${largest}`);
    this.overlay.style.setProperty("--size", `${size}`);
  }

  /**
   * @param {Point} pixel
   * @returns {Point}
   */
  onMap([across, down]) {
    const { x, y, zoom } = this.view;
    const { clientWidth, clientHeight } = this.element;
    return [x + (across - clientWidth / 2) / zoom, y + (down - clientHeight / 2) / zoom];
  }

  /**
   * @param {number} margin In pixels.
   * @returns {Box}
   */
  seen(margin) {
    const { clientWidth, clientHeight } = this.element;
    const far = this.onMap([clientWidth + margin, clientHeight + margin]);
    return [...this.onMap([-margin, -margin]), ...far];
  }

  /** @param {MouseEvent} event */
  tapZone({ clientX, clientY, target }) {
    const { left, top } = this.element.getBoundingClientRect();
    const spot = this.onMap([clientX - left, clientY - top]);
    const pen = make("canvas", "").getContext("2d");
    // The one that is painted last is on top.
    const zones = [...(this.ground?.zones ?? [])].reverse();
    const holds = (/** @type {number[][]} */ lines) =>
      pen?.isPointInPath(pathOf(lines), ...spot, "evenodd");
    const zone =
      this.notes.find(({ element }) => element.contains(/** @type {Node} */ (target)))?.zone ??
      zones.find(({ box, is_cut_away }) => is_cut_away && holds([frameOf(box)])) ??
      zones.find(({ outline }) => holds(outline));
    const option = zone && this.block?.on_zones[zone.id];
    if (option) this.pick(option);
  }

  // Drawing

  /**
   * Cleared, and in the map's units.
   * @param {HTMLCanvasElement} canvas
   */
  penFor(canvas) {
    const [sharpness, { x, y, zoom }] = [Math.min(devicePixelRatio, 2), this.painted];
    canvas.width = (this.element.clientWidth + 2 * MARGIN) * sharpness;
    canvas.height = (this.element.clientHeight + 2 * MARGIN) * sharpness;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.translate(canvas.width / 2, canvas.height / 2);
    pen.scale(zoom * sharpness, zoom * sharpness);
    pen.translate(-x, -y);
    return pen;
  }

  paint() {
    if (!this.ground || !this.element.clientWidth) return;
    this.place();
    this.painted = this.view;
    this.place();
    const [pen, [left, top, right, bottom]] = [this.penFor(this.scenery), this.ground.box];
    if (this.background) pen.drawImage(this.background, left, top, right - left, bottom - top);
    paintScenery(pen, this.ground, this.seen(MARGIN));
    this.paintEffects();
    this.paintMarks();
  }

  paintEffects() {
    if (this.ground && this.effects) paintFigures(this.penFor(this.effectsCanvas), this.effects);
    else this.effectsCanvas.width = 0;
  }

  /** @param {Point} at */
  ping(at) {
    this.overlay.append(forAMoment(placed(make("span", "ping"), at)));
  }

  drawPlay() {
    if (!(this.ground && this.block)) return;
    this.notes = drawNotes(this.ground.zones, this.block);
    this.overlay.replaceChildren(
      ...this.notes.map(({ element, zone }) => placed(element, zone.centre)),
      ...drawOverlay(this.ground, this.block, this.pick, this.portraits),
    );
    this.paintMarks();
  }

  paintMarks() {
    if (!(this.ground && this.block)) return;
    spreadOut(this.overlay, this.notes, this.view.zoom);
    const pen = this.penFor(this.marks);
    const { dimmed, lit, on_zones: options, own, target } = this.block;
    /** @type {(lines: number[][], paint: Paint) => void} */
    const draw = (lines, paint) => drawShape(pen, [0, lines, paint]);
    for (const { id, outline, uncovered } of this.ground.zones) {
      const isShaded = dimmed.includes(id) || (lit.length && !lit.includes(id));
      if (isShaded) draw(uncovered ?? outline, SHADE);
    }
    for (const { box, is_cut_away } of this.ground.zones) {
      if (is_cut_away) draw([frameOf(box)], OPENING);
    }
    for (const zone of this.ground.zones) if (options[zone.id]?.chosen) draw(zone.outline, GOLD);
    const [from, to] = [this.spotOf(own), this.spotOf(target)];
    if (from && to) draw([[...from, ...to]], { ...GOLD, dashes: [12, 12] });
    for (const paint of CHALK) {
      draw(this.block.sketch, { ...paint, width: paint.width / this.painted.zoom });
    }
  }
}
