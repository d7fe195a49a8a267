// For a phone with no seat: those that it can ask for, and the wait for the GM.

import { ask, Refusal, words } from "./api.js";
import { setLayers } from "./back.js";
import { arrange, button, Kept, make, notify, part } from "./dom.js";
import { keep, kept } from "./store.js";

/** @typedef {{ id: string, name: string, is_used: boolean }} OpenSeat */

/** A knock that is older than so many milliseconds is one from another evening. */
const KNOCK_LASTS = 30 * 60 * 1000;

/** It is stored, so that a reload goes on waiting. */
export function ticket() {
  const { knock } = kept();
  return knock && Date.now() - knock.at < KNOCK_LASTS ? knock.ticket : "";
}

export class Lobby {
  drawn = new Kept();
  panel = make("section", "lobby");
  /** What shows that this phone was invited: the invitation, or the key to its other seat. */
  proof = "";

  /** @param {() => void} lookAgain */
  constructor(lookAgain) {
    this.lookAgain = lookAgain;
    const input = make("input", "");
    Object.assign(input, { value: kept().name, maxLength: 40, name: "name" });
    input.addEventListener("input", () => keep({ name: input.value }));
    this.nameField = make("label", "field", make("span", "caption", words.your_name), input);
  }

  /**
   * Shows how things stand.
   * @param {object} phone
   * @param {string} phone.trouble Why the phone's own key is no good.
   * @param {string} phone.key That of the seat which it holds already.
   * @param {(() => void) | undefined} phone.back
   * @param {AbortSignal} signal
   * @returns {Promise<string>} The key, once the GM has let this phone in.
   */
  async look({ trouble, key, back }, signal) {
    this.proof = key || kept().invitation;
    const leave = back ? [this.drawn.get("back", () => button("option", back, words.back))] : [];
    const body = { ticket: ticket() };
    try {
      if (body.ticket) return await this.wait(body, signal);
      const { seats, new: newSeat } = await ask("api/seats", { key: this.proof, signal });
      const offered = this.offer(seats, newSeat);
      this.show([...(trouble ? [this.said(trouble)] : []), ...offered, ...leave], back);
    } catch (error) {
      if (!(error instanceof Refusal) || error.status === 429) throw error;
      if (body.ticket) {
        notify(error.message);
        keep({ knock: null });
        this.lookAgain();
      } else {
        this.show([this.said(trouble || error.message), ...leave], back);
      }
    }
    return "";
  }

  /**
   * @param {{ ticket: string }} body
   * @param {AbortSignal} signal
   */
  async wait(body, signal) {
    const { key } = await ask("api/knock/answer", { body, signal });
    const cancel = () => {
      keep({ knock: null });
      ask("api/knock/cancel", { body })
        .catch(() => {}) // The GM's computer forgets a knock that is no longer asked after.
        .then(this.lookAgain);
    };
    const canceller = this.drawn.get(body, () => button("option", cancel, words.cancel));
    if (key) keep({ knock: null });
    else this.show([this.said(words.knocked), canceller], cancel);
    return key;
  }

  /**
   * @param {OpenSeat[]} seats
   * @param {string} newSeat The offer to make a character of one's own, if there is one.
   */
  offer(seats, newSeat) {
    if (!(seats.length || newSeat)) return [this.said(words.no_seats)];
    const seatButton = (/** @type {OpenSeat} */ { id, name, is_used }) => {
      const text = is_used ? words.back_as.replace("{name}", () => name) : name;
      return button("option", () => this.knock(id), text);
    };
    const title = make("p", "words title", words.pick_a_seat);
    const own = newSeat && button("option new-seat", () => this.knock(""), newSeat);
    const choice = () => make("div", "options list", title, own, ...seats.map(seatButton));
    return [this.nameField, this.drawn.get([seats, newSeat], choice)];
  }

  /** @param {string} seat */
  async knock(seat) {
    this.show([this.said(words.knocked)]);
    try {
      const body = { seat, name: kept().name };
      const { ticket } = await ask("api/knock", { key: this.proof, body });
      keep({ knock: { ticket, at: Date.now() } });
    } catch (error) {
      notify(error instanceof Refusal ? error.message : words.cut_off);
    }
    this.lookAgain();
  }

  /** @param {string} text */
  said(text) {
    return this.drawn.get(text, () => make("p", "card", text));
  }

  /**
   * @param {HTMLElement[]} elements
   * @param {() => void} [back] What the browser's Back does.
   */
  show(elements, back) {
    document.title = "Bosque";
    arrange(part("header"), [this.drawn.get("title", () => make("h1", "", "Bosque"))]);
    for (const id of ["banner", "tabs", "menu"]) part(id).replaceChildren();
    part("main").className = "";
    arrange(part("main"), [this.panel]);
    arrange(this.panel, elements);
    this.drawn.dropTheRest();
    setLayers("page", back ? [back] : []);
  }
}
