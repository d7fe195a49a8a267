// A picture over the whole screen. Fingers zoom and pan it, and a tap or Back closes it.

import { words } from "../api.js";
import { setLayers } from "../back.js";
import { button, make, withAttributes } from "../dom.js";
import { followFingers } from "../gestures.js";

/** @import { Point } from "../types" */

const CLOSEST = 8;

class Viewer {
  image = make("img", "");
  closer = withAttributes(
    button("close", () => {}, "×"),
    { "aria-label": words.close },
  );
  element = make("div", "viewer", this.image, this.closer);
  /** The zoom is 1 when all of the picture shows. The shift is from the middle of the screen. */
  view = { x: 0, y: 0, zoom: 1 };
  /** @type {HTMLElement | undefined} */
  opener;

  constructor() {
    this.image.draggable = false;
    withAttributes(this.element, { role: "dialog", "aria-modal": true });
    followFingers(this.element, (zoom, about, shift) => this.move(zoom, about, shift));
    // A tap on the button reaches this listener too.
    this.element.addEventListener("click", () => this.close());
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.close();
      if (event.key === "Tab") event.preventDefault();
    });
    addEventListener("resize", () => this.element.isConnected && this.move(1, [0, 0], [0, 0]));
  }

  /**
   * @param {HTMLImageElement} picture
   * @param {HTMLElement} opener
   */
  open(picture, opener) {
    if (this.element.isConnected) return;
    this.opener = opener;
    this.image.src = picture.src;
    this.image.alt = picture.alt;
    this.element.setAttribute("aria-label", picture.alt || words.picture);
    this.look({ x: 0, y: 0, zoom: 1 });
    document.body.append(this.element);
    this.closer.focus();
    setLayers("picture", [() => this.close()]);
  }

  close() {
    setLayers("picture", []);
    this.element.remove();
    this.opener?.focus({ preventScroll: true });
    this.opener = undefined;
  }

  /**
   * @param {number} factor
   * @param {Point} about
   * @param {Point} shift
   */
  move(factor, about, shift) {
    const { clientWidth: width, clientHeight: height } = this.element;
    const { naturalWidth, naturalHeight } = this.image;
    const zoom = Math.min(Math.max(this.view.zoom * factor, 1), CLOSEST);
    const grown = zoom / this.view.zoom;
    const scale = zoom * Math.min(width / naturalWidth, height / naturalHeight);

    /** @type {(axis: 0 | 1, was: number, screen: number, picture: number) => number} */
    const along = (axis, was, screen, picture) => {
      const finger = about[axis] - screen / 2;
      const slack = Math.max(picture * scale - screen, 0) / 2;
      return Math.min(Math.max(finger + (was - finger) * grown + shift[axis], -slack), slack);
    };
    this.look({
      x: along(0, this.view.x, width, naturalWidth),
      y: along(1, this.view.y, height, naturalHeight),
      zoom,
    });
  }

  /** @param {Viewer["view"]} view */
  look(view) {
    this.view = view;
    this.image.style.transform = `translate(${view.x}px, ${view.y}px) scale(${view.zoom})`;
  }
}

/** @type {Viewer | undefined} */
let viewer;

/**
 * @param {HTMLImageElement} picture
 * @param {HTMLElement} opener It has the focus again afterwards.
 */
export function showLarge(picture, opener) {
  viewer ??= new Viewer();
  viewer.open(picture, opener);
}
