// One seat's page: its heading, its tabs and the list that is open over them.

import { words } from "../api.js";
import { setLayers } from "../back.js";
import { drawTerm } from "../blocks/about.js";
import { drawArticle } from "../blocks/article.js";
import { drawBlock, optionButton } from "../blocks/blocks.js";
import {
  drawField,
  entriesOf,
  fill,
  forgetFieldsThatLeft,
  suggest,
  textOf,
} from "../blocks/fields.js";
import { drawPhoto } from "../blocks/photo.js";
import { drawBadge } from "../blocks/sheet.js";
import { arrange, button, Kept, make, notify, part, withAttributes } from "../dom.js";
import { countAsNew } from "../double_taps.js";
import { MapView } from "../map/view.js";
import { kept } from "../store.js";
import { hideMenu, showMenu } from "./menu.js";
import { classesOf, scrollToQuestion, showCard, showNewFields } from "./panels.js";
import { seatButtons, settingButtons } from "./settings.js";
import { optionIn, Taps } from "./taps.js";
import { announce, keepScreenOn } from "./turn.js";

/** @import { Block, Option, Page, Tab } from "../types" */

/** Stands in `menus` for the list of the phone's seats. */
const SEATS = " seats";
/** Stands in `menus` for the explanation of `terms`. */
const TERMS = " terms";
/** The browser's Back picks a button at the foot that has one of these ids. */
const WAYS_BACK = ["cancel", "back", "all_notes"];

export class Seat {
  drawn = new Kept();
  taps = new Taps(this);
  /** The ids of the options whose lists are open, the innermost last. @type {string[]} */
  menus = [];
  /** What the open list was drawn from. */
  menuData = "";
  /** What is being explained. @type {Option[]} */
  terms = [];
  /** The text of the button that opened them, if it has any. @type {string | undefined} */
  termsTitle;
  isLeft = false;

  /**
   * @param {string} key
   * @param {Page} page
   * @param {(key: string) => void} goTo Takes another key, or none for the lobby.
   * @param {() => void} lookAgain Asks afresh for the page.
   */
  constructor(key, page, goTo, lookAgain) {
    this.key = key;
    this.page = page;
    this.goTo = goTo;
    this.lookAgain = lookAgain;
    this.tab = page.tabs[0]?.id;
    this.map = new MapView(key, this.pick);
    hideMenu();
    keepScreenOn();
    forgetFieldsThatLeft(page);
    this.draw();
    this.showQuestion();
  }

  /** @param {Page} page */
  show(page) {
    const before = this.page;
    this.page = page;
    if (this.isLeft) return;
    forgetFieldsThatLeft(page);
    const isNewPrompt = page.prompt !== before.prompt;
    // A tap within a question, such as a tag, can change its id. The page then stays put.
    const isNewQuestion = page.banner !== before.banner || (isNewPrompt && !this.taps.isUnderWay);
    const isCalled = page.is_awaited && (!before.is_awaited || (isNewPrompt && isNewQuestion));
    if (isCalled && !this.isTyping) this.tab = page.tabs[0].id;
    if (isCalled && this.menus.includes(TERMS)) this.menus = [];
    if (page.handout && page.handout !== before.handout && !this.isTyping) this.tab = "handout";
    if (page.news && page.news !== before.news) notify(page.news);
    this.draw();
    if (isNewQuestion && (page.prompt || before.prompt) && !this.isTyping) this.showQuestion();
    if (isNewPrompt && !this.isTyping)
      countAsNew(document.querySelectorAll("[data-id], .map canvas"));
  }

  showQuestion() {
    const blocks = part("main").querySelector(".blocks");
    if (blocks) scrollToQuestion(blocks);
  }

  /** With what another tab of the same browser has typed. */
  refill() {
    for (const entry of entriesOf(this.page)) {
      const field = document.querySelector(`[name="${CSS.escape(entry.id)}"]`)?.closest(".field");
      if (field instanceof HTMLElement) fill(field, textOf(this.page, entry));
    }
  }

  /** @param {string} tab */
  turnTo(tab) {
    this.tab = tab;
    this.draw();
  }

  get isTyping() {
    return Boolean(document.activeElement?.matches("input, textarea"));
  }

  pick = (/** @type {Option} */ option) => {
    if (option.terms) {
      [this.terms, this.termsTitle] = [option.terms, option.text];
      this.open([...this.menus, TERMS]);
    } else if (option.closed) {
      notify(option.closed);
    } else if (!(option.options || option.control)) {
      if (option.about) this.pick({ id: option.id, terms: [option] });
    } else if (option.options) {
      this.open([...this.menus, option.id]);
    } else {
      this.open([]);
      this.taps.pick(option);
      if (option.tab) this.turnTo(option.tab);
    }
  };

  /** @param {string[]} menus */
  open(menus) {
    this.menus = menus;
    this.drawMenu();
  }

  draw() {
    const { page } = this;
    const focused = document.activeElement?.getAttribute("data-id");
    if (!page.tabs.some((tab) => tab.id === this.tab)) this.tab = page.tabs[0]?.id;
    arrange(part("header"), this.heading());
    const banner = page.closed || page.banner;
    if (part("banner").textContent !== banner) part("banner").textContent = banner;
    const tone = page.is_harm ? "harm" : page.is_awaited ? "turn" : "";
    part("banner").className = page.closed ? "" : tone;
    part("main").className = "seated";
    arrange(part("main"), page.tabs.map(this.panel, this));
    arrange(part("tabs"), page.tabs.map(this.tabButton, this));
    this.drawn.dropTheRest();
    this.drawMenu();
    announce(page);
    if (focused && document.activeElement === document.body) {
      const same = document.querySelector(`[data-id="${CSS.escape(focused)}"]`);
      if (same instanceof HTMLElement) same.focus({ preventScroll: true });
    }
    const isInUse = !document.hidden && document.hasFocus();
    if (isInUse && !this.isTyping && this.taps.unsaved().length) this.taps.saveFields();
  }

  heading() {
    const { title, subtitle, figure, others } = this.page;
    const isCalled = others.some((seat) => seat?.is_awaited);
    return [
      this.drawn.get([title, subtitle], () =>
        make("div", "who", make("h1", "", title), make("span", "dim", subtitle)),
      ),
      this.drawn.get({ figure }, () => make("span", "figure", figure)),
      this.drawn.get({ isCalled }, () => {
        const seats = button(`seats ${isCalled ? "called" : ""}`, () => this.open([SEATS]), "⋯");
        return withAttributes(seats, { "aria-label": words.seats, "aria-haspopup": "dialog" });
      }),
    ];
  }

  /** @param {Tab} tab */
  panel(tab) {
    const panel = this.drawn.get({ panel: tab.id }, () =>
      make("section", "", make("div", "blocks"), make("div", "foot")),
    );
    const [blocks, foot] = /** @type {HTMLElement[]} */ ([...panel.children]);
    withAttributes(panel, { id: tab.id, "aria-label": tab.title });
    panel.className = classesOf(this.page.tabs, this.tab, tab.id);
    const [title, before] = [blocks.querySelector(".title"), [...blocks.children]];
    const leafedTo = blocks.querySelector(".cards")?.scrollLeft ?? 0;
    arrange(blocks, tab.blocks.map(this.block, this));
    blocks.querySelector(".cards")?.scrollTo(leafedTo, 0);
    if (this.taps.isUnderWay) showCard(blocks, '[aria-pressed="true"]');
    if (title !== blocks.querySelector(".title")) blocks.scrollTop = 0;
    else if (this.taps.isUnderWay) showNewFields(blocks, before);
    const footButton = (/** @type {Option} */ option) =>
      this.drawn.get({ foot: option }, () => optionButton(option, this.pick));
    const about = tab.foot.find((option) => option.id === "confirm")?.about;
    const explained = about ? [this.drawn.get({ about }, () => make("p", "about", about))] : [];
    arrange(foot, [...explained, ...tab.foot.map(footButton)]);
    return panel;
  }

  /** @param {Block} block */
  block(block) {
    if (block.kind === "map") return this.map.show(block);
    if (block.kind === "badge") {
      return this.drawn.get(block, () => drawBadge(block, this.key, this.pick));
    }
    if (block.kind === "article") {
      return this.drawn.get(block, () => drawArticle(block.parts, this.key, this.pick));
    }
    if (block.kind === "photo") {
      const send = (/** @type {string} */ photo) => this.taps.sendPhoto(block, photo);
      return this.drawn.get(block, () => drawPhoto(block, this.key, send));
    }
    if (block.kind !== "entry") return this.drawn.get(block, () => drawBlock(block, this.pick));
    const lasting = { ...block, value: "", suggestions: [], control: !block.control };
    const field = this.drawn.get(lasting, () =>
      // Not at once, or the page would change under the tap that left the field.
      drawField(block, this.page.player, () => setTimeout(() => this.taps.saveFields(), 300)),
    );
    fill(field, textOf(this.page, block));
    suggest(field, block.suggestions);
    return field;
  }

  /** @param {Tab} tab */
  tabButton({ id, title }) {
    const turnTo = () => this.turnTo(id);
    const element = this.drawn.get({ tab: id, title }, () => button("", turnTo, title));
    return withAttributes(element, { "aria-current": id === this.tab });
  }

  drawMenu() {
    const id = this.menus[this.menus.length - 1];
    const option = id ? optionIn(this.page, id) : undefined;
    if (id !== SEATS && id !== TERMS && !option?.options) this.menus = [];
    const data = JSON.stringify(id === SEATS ? [this.page.others, kept()] : [id, option]);
    this.offerBack();
    if (data === this.menuData) return;
    this.menuData = data;
    const back = () => this.open(this.menus.slice(0, -1));
    if (id === SEATS) {
      const settings = settingButtons(() => this.drawMenu());
      showMenu(words.seats, [...seatButtons(this.page, this.goTo), ...settings], back);
    } else if (id === TERMS) {
      const areMany = this.terms.length > 1 || Boolean(this.termsTitle);
      const title = this.termsTitle ?? (areMany ? words.explain : (this.terms[0].text ?? ""));
      showMenu(
        title,
        this.terms.map((term) => drawTerm(term, areMany)),
        back,
      );
    } else if (!option?.options) hideMenu();
    else {
      const buttons = option.options.map((each) => optionButton(each, this.pick, "list"));
      showMenu(option.text ?? "", buttons, back);
    }
  }

  /** Tells the browser's Back what there is to close. */
  offerBack() {
    const { tabs } = this.page;
    const layers = [];
    if (this.tab !== tabs[0]?.id) layers.push(() => this.turnTo(tabs[0].id));
    const foot = tabs.find((tab) => tab.id === this.tab)?.foot ?? [];
    const wayBack = foot.find((option) => WAYS_BACK.includes(option.id));
    if (wayBack) layers.push(() => this.pick(wayBack));
    const closeList = () => this.open(this.menus.slice(0, -1));
    setLayers("page", [...layers, ...this.menus.map(() => closeList)]);
  }
}
