// The TV's picture, for a smart TV or a shared screen. It has no seat and takes no taps.

import { drawArticle, picture } from "./blocks/article.js";
import { drawBlock } from "./blocks/blocks.js";
import { arrange, forAMoment, Kept, make, part } from "./dom.js";
import { drawEmblem, sideClass } from "./map/emblems.js";
import { MapView } from "./map/view.js";
import { keepScreenOn } from "./seat/turn.js";

/** @import { Block, Plate, Tag, TvPage } from "./types" */

const ignore = () => {};

/** @param {Plate} plate */
function drawPlate({
  name,
  colour,
  is_current,
  is_out,
  figure,
  tracks,
  track_names,
  notes,
  harms,
  emblem,
  side,
}) {
  const counter = emblem && make("span", `counter ${sideClass(side)}`, drawEmblem(emblem));
  const drawTrack = (/** @type {boolean[]} */ track, /** @type {number} */ place) =>
    make(
      "span",
      "track",
      make("small", "dim", track_names[place] ?? ""),
      ...track.map((isMarked) => make("i", isMarked ? "marked" : "")),
    );
  const plate = make(
    "div",
    `plate ${is_current ? "current" : ""} ${is_out ? "out" : ""}`,
    make("p", "fact", make("b", "", counter, name), make("span", "dim", figure)),
    make("p", "tracks", ...tracks.map(drawTrack)),
    ...notes.map((note) => make("p", "dim", note)),
    ...harms.map((harm) => make("p", "why", harm)),
  );
  plate.style.borderLeftColor = colour;
  return plate;
}

/**
 * @param {Plate} plate
 * @param {string} key
 */
function drawPerson({ name, colour, figure, notes, harms, emblem, side, portrait }, key) {
  const likeness = portrait ? picture(portrait, key, name) : drawEmblem(emblem);
  const called = make("b", "", name);
  called.style.color = colour;
  return make(
    "div",
    "person",
    make("span", `likeness ${sideClass(side)}`, likeness),
    called,
    make("p", "points", figure),
    make("p", "why", harms.join(", ")),
    ...notes.map((note) => make("p", "dim", note)),
  );
}

/** @param {Tag} tag */
function drawTag({ name, holder, free, colour }) {
  const freeTo = make("span", "", free);
  freeTo.style.color = colour;
  return make("span", "tag", name, holder && make("span", "dim", holder), free && freeTo);
}

export class Tv {
  drawn = new Kept();
  /** @type {TvPage | undefined} */
  page;
  /** @type {MapView | undefined} */
  map;
  main = make("section", "tv-main");
  side = make("section", "tv-side");

  /** @param {string} key */
  constructor(key) {
    this.key = key;
    document.documentElement.className = "tv";
    keepScreenOn();
  }

  /** @param {TvPage | null} page */
  show(page) {
    if (!page) return;
    const before = this.page;
    this.page = page;
    const { title, subtitle, plates = [], tags = [], shows_faces } = page;
    const [main = [], side = []] = page.tabs.map((tab) => tab.blocks.map(this.block, this));
    const roster = this.drawn.get({ plates, shows_faces }, () =>
      shows_faces
        ? make("div", "people", ...plates.map((plate) => drawPerson(plate, this.key)))
        : make("div", "plates", ...plates.map(drawPlate)),
    );
    if (plates.length && main.length && !shows_faces) side.unshift(roster);
    else if (plates.length) main.push(roster);
    if (tags.length) main.push(make("div", "tags", ...tags.map(drawTag)));
    part("header").replaceChildren(make("h1", "", title), make("span", "dim", subtitle));
    arrange(this.main, main);
    arrange(this.side, side);
    arrange(part("main"), side.length ? [this.main, this.side] : [this.main]);
    this.drawn.dropTheRest();
    this.shrinkToFit();
    if (before) this.showWhatIsNew(page, before);
  }

  /**
   * @param {TvPage} page
   * @param {TvPage} before
   */
  showWhatIsNew({ dice, ping }, before) {
    if (!before.dice) return; // A handout or a freeze had covered the board.
    if (dice?.rolls.length && dice.number !== before.dice.number) {
      const large = make("div", "large-dice", drawBlock({ kind: "rolls", ...dice }, ignore));
      part("menu").replaceChildren(forAMoment(large));
    }
    if (ping && ping.number !== before.ping?.number) this.map?.ping(ping.at);
  }

  /** Nobody can scroll a TV. */
  shrinkToFit() {
    for (const section of [this.main, this.side]) {
      for (let percent = 100; percent >= 40; percent -= 10) {
        section.style.fontSize = `${percent}%`;
        if (section.scrollHeight <= section.clientHeight) break;
      }
    }
  }

  /** @param {Block} block */
  block(block) {
    if (block.kind === "map") {
      this.map ??= new MapView(this.key, ignore, { staysWhole: true });
      return this.map.show(block);
    }
    return this.drawn.get(block, () => {
      if (block.kind === "article") return drawArticle(block.parts, this.key, ignore);
      if (block.kind === "entry" || block.kind === "photo" || block.kind === "badge") {
        return make("div", "");
      }
      return drawBlock(block, ignore);
    });
  }
}
