// Makes a player's turn hard to miss, in each way that the browser allows.

import { words } from "./api.js";
import { kept } from "./store.js";

/** @import { Page } from "./types" */

/** @type {AudioContext | undefined} */
let sound;
let wasAwaited = false;

// A browser lets a page make a sound only after a tap.
addEventListener("click", () => {
  sound ??= new AudioContext();
  sound.resume();
});

/** @param {AudioContext} out */
function chime(out) {
  [659, 880].forEach((pitch, n) => {
    const [note, volume] = [out.createOscillator(), out.createGain()];
    const start = out.currentTime + n * 0.14;
    note.frequency.value = pitch;
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    note.connect(volume).connect(out.destination);
    note.start(start);
    note.stop(start + 0.5);
  });
}

/** @param {Page} page */
export function announce(page) {
  const awaited = [page, ...page.others].find((seat) => seat?.is_awaited);
  document.title = awaited ? `● ${words.your_move} · ${awaited.title}` : `${page.title} · Bosque`;
  if (awaited && !wasAwaited && sound && !kept().isSilent) {
    chime(sound);
    navigator.vibrate?.([120, 80, 120]);
  }
  wasAwaited = Boolean(awaited);
}
