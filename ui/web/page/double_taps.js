// Ignores a tap on a control that has only just appeared, moved or changed.
//
// The second half of a double tap would otherwise press whatever came up under the finger.
// Each control is timed by itself, so those that stood still can be tapped at once.

/** Milliseconds. The taps of a double tap are at most 250 apart. */
const MOMENT = 300;
/** A control that shifts by fewer pixels has not moved. */
const NUDGE = 6;
const CONTROLS = "button, .map canvas, .shade, .viewer";

/** @typedef {{ x: number, y: number, since: number }} Sighting */

/** By what each control looks like, since a drawing may replace it with its twin. */
let byLook = /** @type {Map<string, Sighting>} */ (new Map());
/** @type {WeakMap<Element, Sighting>} */
let byElement = new WeakMap();
/** Where and when a finger last came down. */
let finger = { x: 0, y: 0, at: 0 };

/** A picture or a list covers all that is under it. */
function topControls() {
  const top = document.querySelector(".viewer") ?? document.querySelector("#menu:not(:empty)");
  return top ? [top, ...top.querySelectorAll(CONTROLS)] : document.querySelectorAll(CONTROLS);
}

/** @param {boolean} isMovedByPlayer What the player has scrolled or dragged is no surprise. */
function survey(isMovedByPlayer) {
  const [before, now] = [byLook, performance.now()];
  byLook = new Map();
  byElement = new WeakMap();
  for (const control of topControls()) {
    const { x, y, width } = control.getBoundingClientRect();
    if (!width) continue;
    let look = control.matches("button") ? control.outerHTML : control.className;
    while (byLook.has(look)) look += "+";
    const last = before.get(look);
    const isStill = last && (isMovedByPlayer || Math.hypot(x - last.x, y - last.y) < NUDGE);
    const sighting = { x, y, since: isStill ? last.since : now };
    byLook.set(look, sighting);
    byElement.set(control, sighting);
  }
}

/**
 * For controls that look as they did, and now mean something else.
 * @param {Iterable<Element>} controls
 */
export function countAsNew(controls) {
  survey(false);
  for (const control of controls) {
    const sighting = byElement.get(control);
    if (sighting) sighting.since = performance.now();
  }
}

/** The next step's button may be the twin of the last. Only a stepper is for tapping in a row. */
export function holdWhatIsUnderTheFinger() {
  const control = document.elementFromPoint(finger.x, finger.y)?.closest(CONTROLS);
  if (control && !control.closest(".stepper")) countAsNew([control]);
}

/** @param {MouseEvent} click */
function ignoreIfTooSoon(click) {
  const control = click.target instanceof Element && click.target.closest(CONTROLS);
  if (!control) return;
  if (!byElement.has(control)) survey(false);
  const tappedAt = click.detail ? finger.at : click.timeStamp;
  if (tappedAt - (byElement.get(control)?.since ?? 0) < MOMENT) click.stopPropagation();
  else setTimeout(() => survey(false));
}

export function guardAgainstDoubleTaps() {
  const early = { capture: true, passive: true };
  const noteFinger = (/** @type {PointerEvent} */ event) => {
    finger = { x: event.clientX, y: event.clientY, at: event.timeStamp };
  };
  addEventListener("pointerdown", noteFinger, early);
  addEventListener("click", ignoreIfTooSoon, early);
  for (const event of ["scroll", "pointerup", "wheel"]) {
    addEventListener(event, () => survey(true), early);
  }
  document.addEventListener("load", () => survey(false), early);
  new MutationObserver(() => survey(false)).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["class"],
  });
}
