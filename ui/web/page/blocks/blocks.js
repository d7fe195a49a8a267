// Draws the blocks that a page is made of. It knows no game.

import { words } from "../api.js";
import { button, make, withAttributes } from "../dom.js";
import { drawEmblem } from "../map/emblems.js";
import { explainer, questionMark } from "./about.js";
import { addFace } from "./card.js";
import { drawGauge } from "./sheet.js";

/** @import { Line, Option, Pick, Roll, StillBlock, Track } from "../types" */

/** These looks have room for an option's description. */
const ROOMY = ["tiles", "cards", "list"];

/**
 * @param {Option} option
 * @param {Pick} pick
 * @param {string} look
 */
export function optionButton(option, pick, look = "") {
  const isRoomy = ROOMY.includes(look);
  const element = button(
    "option",
    () => pick(option),
    option.emblem && drawEmblem(option.emblem),
    make("span", "text", option.text),
    isRoomy && option.about && make("span", "about", option.about),
    option.cost && make("span", "cost", option.cost),
    look === "list" && option.closed && make("span", "why", option.closed),
  );
  if (option.face) addFace(element, option.face);
  return withAttributes(element, {
    "data-id": option.id,
    "aria-label": option.emblem && option.text,
    "aria-pressed": option.chosen,
    "aria-haspopup": option.options && "dialog",
    "aria-disabled": !(option.control || option.options || option.terms) || Boolean(option.closed),
    title: option.closed ?? option.about,
  });
}

/** @param {Roll} roll */
function dice({ faces, words: said }) {
  const drawn = faces.map((face) => make("span", "die", face));
  return make("div", "roll", make("span", "dice", ...drawn), make("span", "dim", said));
}

/** @param {Line} line */
function told({ text, tone, rolls = [] }) {
  return make("div", `line ${tone}`, text && make("p", "", text), ...rolls.map(dice));
}

/**
 * @param {boolean} isMarked
 * @param {number} number
 * @param {boolean} isNext
 */
function box(isMarked, number, isNext) {
  const element = make("span", `box ${isMarked ? "marked" : isNext ? "next" : ""}`, `${number}`);
  const name = isMarked ? `${number}, ${words.marked}` : `${number}`;
  return withAttributes(element, { role: "img", "aria-label": name });
}

/**
 * @param {Option} option
 * @param {string} sign
 * @param {Pick} pick
 */
function stepButton(option, sign, pick) {
  const element = optionButton({ ...option, text: sign }, pick);
  return withAttributes(element, { "aria-label": option.text });
}

/**
 * @param {string} name
 * @param {string} said
 * @param {string | undefined} about
 * @param {Pick} pick
 */
function fact(name, said, about, pick) {
  const inside = [name && make("span", "named", name), said && make("span", "said", said)];
  if (!about) return make("div", "fact", ...inside);
  const term = { id: name, text: name || said, cost: name && said, about };
  return explainer("fact explained", [term], pick, ...inside);
}

/**
 * @param {Option[]} slots
 * @param {Pick} pick
 */
function tier(slots, pick) {
  const drawn = slots.map((slot) => {
    const element = optionButton(slot, pick);
    element.classList.toggle("empty", !slot.text);
    return element;
  });
  return make("div", "tier", ...drawn);
}

/** @param {Option} option */
function toRead({ text, cost }) {
  return make("p", "", make("span", "text", text), make("span", "cost", cost));
}

/**
 * With nothing to tap, its slots needn't be a finger high.
 * @param {Option[][]} tiers
 * @param {Pick} pick
 */
function pyramid(tiers, pick) {
  const hasTaps = tiers.flat().some((slot) => slot.control || slot.about);
  const rows = tiers.map((slots) =>
    hasTaps ? tier(slots, pick) : make("div", "tier", ...slots.map(toRead)),
  );
  return make("div", "pyramid", ...rows);
}

/**
 * @param {Option} option
 * @param {Pick} pick
 */
function phrase(option, pick) {
  return option.control || option.closed ? optionButton(option, pick) : toRead(option);
}

/**
 * @param {Track} track
 * @param {Pick} pick
 */
function smallTrack({ label, marks, about }, pick) {
  const boxes = make("span", "boxes", ...marks.map((mark, n) => box(mark, n + 1, false)));
  const terms = [{ id: label, text: label, about }];
  return explainer("", terms, pick, make("span", "section", label), boxes);
}

/** @param {[string, number, number]} clock */
function dial([name, filled, size]) {
  const face = make("span", filled === size ? "face full" : "face");
  face.style.setProperty("--filled", `${filled}`);
  face.style.setProperty("--size", `${size}`);
  return make("p", "dial", face, make("span", "", name), make("span", "dim", `${filled}/${size}`));
}

/** @param {string} text */
const caption = (text) => text && make("h2", "caption", text);

/**
 * @param {StillBlock} block
 * @param {Pick} pick
 * @returns {HTMLElement}
 */
export function drawBlock(block, pick) {
  switch (block.kind) {
    case "words":
      return make("p", `words ${block.tone}`, block.text);
    case "buttons": {
      const buttons = block.options.map((each) => optionButton(each, pick, block.look));
      const help = !ROOMY.includes(block.look) && questionMark(block.options, pick);
      // The "?" goes with the last button, so that it is never alone on a line.
      const row = make("div", `options ${block.look}`, ...(help ? buttons.slice(0, -1) : buttons));
      if (help) row.append(make("span", "with-help", buttons[buttons.length - 1], help));
      return make("div", `of-${block.look}`, caption(block.title), row);
    }
    case "pyramid":
      return pyramid(block.tiers, pick);
    case "stepper": {
      const [less, more] = [stepButton(block.less, "−", pick), stepButton(block.more, "+", pick)];
      const row = make("div", "stepper", less, make("output", "", block.value), more);
      return make("div", "card", caption(block.label), row);
    }
    case "boxes": {
      const boxes = block.marks.map((mark, n) => box(mark, n + 1, n + 1 === block.next));
      const { label, about } = block;
      const inside = [make("span", "caption", label), make("span", "boxes", ...boxes)];
      if (!about) return make("div", "card", ...inside);
      return explainer("card explained", [{ id: label, text: label, about }], pick, ...inside);
    }
    case "heading":
      return make("h2", "section", block.text, make("span", "dim", block.aside));
    case "phrases":
      return make("div", "phrases", ...block.options.map((each) => phrase(each, pick)));
    case "tracks":
      return make("div", "small-tracks", ...block.tracks.map((each) => smallTrack(each, pick)));
    case "gauges":
      return make("div", "gauges", ...block.gauges.map((each) => drawGauge(each, pick)));
    case "dials":
      return make("div", "dials", ...block.dials.map(dial));
    case "rolls":
      return make("div", "card", ...block.rolls.map(dice));
    case "facts": {
      const rows = block.rows.map(([name, said, about]) => fact(name, said, about, pick));
      return make("div", "card", caption(block.title), make("div", "facts", ...rows));
    }
    case "story": {
      const entries = block.entries.map((lines) => make("li", "card", ...lines.map(told)));
      return make("ol", "story", ...entries);
    }
  }
}
