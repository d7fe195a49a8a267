// Pinch, pan and the wheel, told as "zoom this much about here, and shift this far".

/** @import { Point } from "./types" */

/** A finger that strays less than this many pixels has tapped. */
const SLOP = 8;

/** @param {Point[]} fingers */
function spanOf(fingers) {
  const [[ax, ay], [bx, by] = [ax, ay]] = fingers;
  return { x: (ax + bx) / 2, y: (ay + by) / 2, width: Math.hypot(ax - bx, ay - by) };
}

/**
 * @param {HTMLElement} element
 * @param {(zoom: number, about: Point, shift: Point) => void} move
 */
export function followFingers(element, move) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let travelled = 0;

  /** @type {(event: MouseEvent) => Point} */
  const spot = (event) => {
    const { left, top } = element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  element.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    travelled = event.isPrimary ? 0 : SLOP;
    fingers.set(event.pointerId, spot(event));
  });
  addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const was = spanOf([...fingers.values()]);
    const now = spanOf([...fingers.set(event.pointerId, spot(event)).values()]);
    travelled += Math.hypot(now.x - was.x, now.y - was.y);
    if (travelled < SLOP) return;
    move(was.width ? now.width / was.width : 1, [was.x, was.y], [now.x - was.x, now.y - was.y]);
  });
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(end, (event) => fingers.delete(event.pointerId));
  }
  const swallow = (/** @type {MouseEvent} */ event) =>
    travelled >= SLOP && event.detail && event.stopPropagation();
  element.addEventListener("click", swallow, { capture: true });
  element.addEventListener("wheel", (event) => {
    event.preventDefault();
    move(Math.exp(-event.deltaY / 400), spot(event), [0, 0]);
  });
}
