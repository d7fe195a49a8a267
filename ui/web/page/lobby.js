// For a phone with no seat: the free ones, and the wait for the GM.

import { ask, Refusal, words } from "./api.js";
import { arrange, button, Kept, make, notify, part } from "./dom.js";
import { keep, kept } from "./store.js";

export class Lobby {
  ticket = "";
  drawn = new Kept();
  panel = make("section", "lobby");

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
   * @param {string} trouble Why the phone's own key is no good.
   * @param {(() => void) | undefined} back
   * @returns {Promise<string>} The key, once the GM has let this phone in.
   */
  async look(trouble, back) {
    const leave = back ? [this.drawn.get("back", () => button("option", back, words.back))] : [];
    try {
      if (this.ticket) {
        const { key } = await ask("api/knock/answer", { body: { ticket: this.ticket } });
        if (key) this.ticket = "";
        this.show([this.said(words.knocked), ...leave]);
        return key;
      }
      const { seats } = await ask("api/seats");
      this.show([...(trouble ? [this.said(trouble)] : []), ...this.offer(seats), ...leave]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (this.ticket) notify(error.message);
      this.ticket = "";
      this.show([this.said(trouble || error.message), ...leave]);
    }
    return "";
  }

  /** @param {{ id: string, name: string }[]} seats */
  offer(seats) {
    if (!seats.length) return [this.said(words.no_seats)];
    const choice = () =>
      make(
        "div",
        "options list",
        make("p", "words title", words.pick_a_seat),
        ...seats.map((seat) => button("option", () => this.knock(seat.id), seat.name)),
      );
    return [this.nameField, this.drawn.get(seats, choice)];
  }

  /** @param {string} seat */
  async knock(seat) {
    this.show([this.said(words.knocked)]);
    try {
      this.ticket = (await ask("api/knock", { body: { seat, name: kept().name } })).ticket;
    } catch (error) {
      notify(error instanceof Refusal ? error.message : words.cut_off);
    }
    this.lookAgain();
  }

  /** @param {string} text */
  said(text) {
    return this.drawn.get(text, () => make("p", "card", text));
  }

  /** @param {HTMLElement[]} elements */
  show(elements) {
    document.title = "Bosque";
    arrange(part("header"), [this.drawn.get("title", () => make("h1", "", "Bosque"))]);
    for (const id of ["banner", "tabs", "menu"]) part(id).replaceChildren();
    part("main").className = "";
    arrange(part("main"), [this.panel]);
    arrange(this.panel, elements);
    this.drawn.dropTheRest();
  }
}
