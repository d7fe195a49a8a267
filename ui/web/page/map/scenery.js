// Paints the map's plain shapes on a canvas, as the window does with Qt.

/** @import { Box, Effects, Ground, Paint, Prop, Shape, Zone } from "../types" */

/** How far outside its zone a figure may reach. */
const SPILL = 110;
/** Anything smaller than this many pixels wouldn't show. */
const SMALLEST_PROP = 1.5;

/** @type {WeakMap<number[][], Path2D>} */
const paths = new WeakMap();

/** @param {number[][]} lines */
export function pathOf(lines) {
  const path = paths.get(lines) ?? new Path2D();
  for (const line of paths.has(lines) ? [] : lines) {
    path.moveTo(line[0], line[1]);
    for (let n = 2; n < line.length; n += 2) path.lineTo(line[n], line[n + 1]);
    if (line[0] === line[line.length - 2] && line[1] === line[line.length - 1]) path.closePath();
  }
  paths.set(lines, path);
  return path;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Paint} paint
 */
function filling(pen, { fill = "", fades }) {
  if (!fades) return fill;
  const glow = pen.createRadialGradient(0, 0, 0, 0, 0, 0.95);
  glow.addColorStop(0, fill);
  glow.addColorStop(1, `${fill}00`);
  return glow;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Shape} shape
 */
export function drawShape(pen, [, lines, paint]) {
  pen.globalAlpha = paint.opacity ?? 0;
  if (paint.fill) {
    pen.fillStyle = filling(pen, paint);
    pen.fill(pathOf(lines), "evenodd");
  }
  if (paint.stroke) {
    pen.strokeStyle = paint.stroke;
    pen.lineWidth = paint.width ?? 1;
    pen.lineCap = paint.is_blunt ? "butt" : "round";
    pen.lineJoin = "round";
    pen.setLineDash(paint.dashes ?? []);
    pen.stroke(pathOf(lines));
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Prop} prop
 * @param {Shape[][]} symbols
 */
function drawProp(pen, [, symbol, x, y, size, turn], symbols) {
  pen.save();
  pen.transform(size, 0, 0, size, x, y);
  pen.rotate((turn * Math.PI) / 180);
  for (const shape of symbols[symbol]) drawShape(pen, shape);
  pen.restore();
}

/**
 * @param {Zone} zone
 * @param {Box} box
 */
function mayShowIn({ outline: [ring = []] }, [left, top, right, bottom]) {
  const [xs, ys] = [0, 1].map((axis) => ring.filter((_, n) => n % 2 === axis));
  const spans = (/** @type {number[]} */ values, low = 0, high = 0) =>
    values.some((value) => value > low - SPILL) && values.some((value) => value < high + SPILL);
  return spans(xs, left, right) && spans(ys, top, bottom);
}

/**
 * @param {CanvasRenderingContext2D} pen Its units are the map's.
 * @param {Ground} ground
 * @param {Box} box The part that shows.
 */
export function paintScenery(pen, ground, box) {
  const figures = ground.zones.flatMap((zone) => (mayShowIn(zone, box) ? zone.figures : []));
  paintFigures(pen, { symbols: ground.symbols, figures: figures.sort((a, b) => a[0] - b[0]) });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Effects} drawing
 */
export function paintFigures(pen, { symbols, figures }) {
  const smallest = SMALLEST_PROP / pen.getTransform().a;
  for (const figure of figures) {
    if (figure.length === 3) drawShape(pen, figure);
    else if (figure[4] >= smallest) drawProp(pen, figure, symbols);
  }
}
