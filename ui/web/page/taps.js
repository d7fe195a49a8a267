// Sends a seat's taps, one at a time, so that each acts once or not at all.

import { insist, Refusal, words } from "./api.js";
import { notify, part } from "./dom.js";
import { entriesOf, textOf } from "./fields.js";
import { forgetTyped, typedBy } from "./store.js";

/** @import { Entry, Option, Page } from "./types" */
/** @import { Seat } from "./seat.js" */

/** A tap this soon after the question changed was meant for the one before. */
const SETTLING = 350;

/**
 * @param {Page} page
 * @param {string} id
 */
export function optionIn(page, id) {
  /** @type {(option: Option) => Option[]} */
  const withInner = (option) => [option, ...(option.options ?? []).flatMap(withInner)];
  const inBlocks = page.tabs
    .flatMap((tab) => tab.blocks)
    .flatMap((block) => (block.kind === "buttons" ? block.options : []));
  const all = [...page.tabs.flatMap((tab) => tab.foot), ...inBlocks].flatMap(withInner);
  return all.find((option) => option.id === id);
}

export class Taps {
  /** How many things hold taps back just now. */
  holds = 0;
  /** The saving of fields, which a tap waits for. */
  saving = Promise.resolve();
  /** The last text of each field that was refused. @type {Record<string, string>} */
  refused = {};

  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
  }

  get isUnderWay() {
    return this.holds > 0;
  }

  /** @param {number} by */
  hold(by) {
    this.holds += by;
    document.body.classList.toggle("held", this.isUnderWay);
  }

  settle() {
    this.hold(1);
    setTimeout(() => this.hold(-1), SETTLING);
  }

  /** @param {Option} option */
  async pick(option) {
    if (this.isUnderWay) return;
    this.hold(1);
    const shown = this.seat.page;
    // Saving a field changes the page, and with it what the same button sends.
    const isTyping = this.unsaved().length > 0;
    await this.saveFields();
    const page = isTyping ? this.seat.page : shown;
    const control = isTyping ? optionIn(page, option.id)?.control : option.control;
    await this.send(page, control ?? option.control ?? "");
    this.hold(-1);
  }

  /** The fields that save themselves, and have text that the game hasn't. */
  unsaved() {
    const typed = typedBy(this.seat.page.player);
    return entriesOf(this.seat.page).filter(
      ({ id, control }) => control && id in typed && typed[id].text !== this.refused[id],
    );
  }

  saveFields() {
    this.saving = this.saving.then(async () => {
      for (const entry of this.seat.page.closed ? [] : this.unsaved()) await this.save(entry);
    });
    return this.saving;
  }

  /** @param {Entry} entry */
  async save(entry) {
    const text = textOf(this.seat.page, entry);
    const status = await this.send(this.seat.page, entry.control ?? "");
    if (status !== 200 && status !== 409) this.refused[entry.id] = text;
  }

  /**
   * @param {Page} page
   * @param {string} control
   * @returns {Promise<number>} The answer's status.
   */
  async send(page, control) {
    const typed = Object.fromEntries(entriesOf(page).map((each) => [each.id, textOf(page, each)]));
    const once = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const body = { prompt: page.prompt, control, once, typed };
    const onSilence = () => part("cut-off").replaceChildren(words.cut_off);
    try {
      const answer = await insist("api/tap", { key: this.seat.key, body }, onSilence);
      for (const id of answer.used) {
        if (typedBy(page.player)[id]?.text === typed[id]) forgetTyped(page.player, id);
      }
      notify("");
      this.seat.show({ ...answer.page, others: this.seat.page.others });
      // A page that is on its way may be older than this one, and one that came meanwhile newer.
      this.seat.lookAgain();
      return 200;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify(error.message);
      return error.status;
    } finally {
      part("cut-off").replaceChildren();
    }
  }
}
