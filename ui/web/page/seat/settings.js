// The list under "⋯": the phone's other seats, and how it tells of a turn.

import { words } from "../api.js";
import { button, make, withAttributes } from "../dom.js";
import { keep, kept } from "../store.js";
import { canNotify, switchNotifications } from "./turn.js";

/** @import { Page } from "../types" */

/**
 * @param {Page} page
 * @param {(key: string) => void} goTo
 */
export function seatButtons({ others, otherKeys }, goTo) {
  const seats = others.flatMap((seat, n) => {
    const call = seat?.is_awaited && make("span", "cost", words.your_move);
    return seat ? [button("option", () => goTo(otherKeys[n]), seat.title, call)] : [];
  });
  return [...seats, button("option", () => goTo(""), words.another_seat)];
}

/** @param {() => void} redraw */
export function settingButtons(redraw) {
  /** @type {(text: string, isOn: boolean, set: (isOn: boolean) => unknown) => HTMLElement} */
  const toggle = (text, isOn, set) => {
    const flip = async () => {
      await set(!isOn);
      redraw();
    };
    return withAttributes(button("option", flip, text), { "aria-pressed": isOn });
  };
  const { isSilent, vibrates, notifies } = kept();
  const buttons = [toggle(words.sound, !isSilent, (isOn) => keep({ isSilent: !isOn }))];
  if ("vibrate" in navigator) {
    buttons.push(toggle(words.buzz, vibrates, (isOn) => keep({ vibrates: isOn })));
  }
  if (canNotify) buttons.push(toggle(words.notifications, notifies, switchNotifications));
  return buttons;
}
