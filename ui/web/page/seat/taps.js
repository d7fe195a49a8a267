// Sends a seat's taps, one at a time, so that each acts once or not at all.

import { insist, Refusal, words } from "../api.js";
import { entriesOf, textOf } from "../blocks/fields.js";
import { notify, part } from "../dom.js";
import { holdWhatIsUnderTheFinger } from "../double_taps.js";
import { forgetTyped, typedBy } from "../store.js";

/** @import { Entry, Option, Page, Photo } from "../types" */
/** @import { Seat } from "./seat.js" */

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

/** @param {Page} page */
function typedOn(page) {
  return Object.fromEntries(entriesOf(page).map((each) => [each.id, textOf(page, each)]));
}

export class Taps {
  /** A tap is on its way, and no other is taken meanwhile. */
  isUnderWay = false;
  /** The saving of fields, which a tap waits for. */
  saving = Promise.resolve();
  /** How often a request has had no answer. */
  silences = 0;
  /** The last text of each field that was refused. @type {Record<string, string>} */
  refused = {};

  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
  }

  /** @param {boolean} isUnderWay */
  hold(isUnderWay) {
    this.isUnderWay = isUnderWay;
    document.body.classList.toggle("held", isUnderWay);
  }

  /** @param {Option} option */
  async pick(option) {
    if (this.isUnderWay) return;
    this.hold(true);
    try {
      await this.saveFieldsAndSend(option);
    } finally {
      this.hold(false);
      holdWhatIsUnderTheFinger();
    }
  }

  /** @param {Option} option */
  async saveFieldsAndSend(option) {
    const [shown, silences] = [this.seat.page, this.silences];
    const [wasCutOff, wasTyping] = [Boolean(part("cut-off").textContent), this.unsaved().length];
    await this.saveFields();
    const isDelayed = wasCutOff || this.silences > silences;
    // Saving a field changes the page, and with it what the same button sends.
    const same = wasTyping && !isDelayed ? optionIn(this.seat.page, option.id) : undefined;
    const [page, control] =
      same?.control && same.text === option.text
        ? [this.seat.page, same.control]
        : [shown, option.control];
    await this.send(page, { control, version: page.version, is_delayed: isDelayed });
  }

  /**
   * @param {Photo} block
   * @param {string} photo In base 64.
   */
  sendPhoto({ id, control }, photo) {
    this.saving = this.saveFields().then(async () => {
      await this.send(this.seat.page, { control }, { [id]: photo });
    });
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
    const { page } = this.seat;
    // A save follows the tap that left the box, and must not wipe what that tap was told.
    const clearsNotice = entry.id in this.refused;
    const status = await this.send(page, { control: entry.control }, typedOn(page), clearsNotice);
    if (status === 200) delete this.refused[entry.id];
    if (status !== 200 && status !== 409) this.refused[entry.id] = text;
  }

  /**
   * @param {Page} page
   * @param {{ control?: string | null, version?: string, is_delayed?: boolean }} tap
   * @param {Record<string, string>} typed By field.
   * @returns {Promise<number>} The answer's status.
   */
  async send(page, tap, typed = typedOn(page), clearsNotice = true) {
    const once = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const body = { ...tap, prompt: page.prompt, once, typed };
    const onSilence = () => {
      body.is_delayed = true;
      this.silences += 1;
      part("cut-off").replaceChildren(words.cut_off);
    };
    try {
      const answer = await insist("api/tap", { key: this.seat.key, body }, onSilence);
      for (const id of answer.used) {
        if (typedBy(page.player)[id]?.text === typed[id]) forgetTyped(page.player, id);
      }
      if (clearsNotice) notify("");
      this.seat.show({ ...this.seat.page, ...answer.page, stamp: "" });
      // A page that is on its way may be older than this one, and one that came meanwhile newer.
      this.seat.lookAgain();
      return 200;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify(error.message);
      if (error.status === 409) this.seat.lookAgain();
      return error.status;
    } finally {
      part("cut-off").replaceChildren();
    }
  }
}
