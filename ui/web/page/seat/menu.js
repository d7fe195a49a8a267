// A list that rises from the foot of the page, under the thumb.

import { words } from "../api.js";
import { button, make, part, withAttributes } from "../dom.js";

/**
 * @param {string} title
 * @param {HTMLElement[]} buttons
 * @param {() => void} close
 */
export function showMenu(title, buttons, close) {
  const scrolled = part("menu").querySelector(".list")?.scrollTop;
  const list = make("div", "options list", ...buttons);
  const closer = button("option", close, words.close);
  const sheet = make("div", "sheet", make("h2", "", title), list, closer);
  const shade = make("div", "shade");
  shade.addEventListener("click", close);
  sheet.addEventListener("keydown", (event) => event.key === "Escape" && close());
  withAttributes(sheet, {
    role: "dialog",
    "aria-modal": true,
    "aria-label": title,
    tabindex: "-1",
  });
  part("menu").replaceChildren(shade, sheet);
  list.scrollTop = scrolled ?? 0;
  sheet.focus();
}

export function hideMenu() {
  part("menu").replaceChildren();
}
