// Makes a player's turn hard to miss, in each way that the browser allows.

import { words } from "../api.js";
import { notify } from "../dom.js";
import { keep, kept } from "../store.js";

/** @import { Page } from "../types" */

/** @type {AudioContext | undefined} */
let sound;
let wasAwaited = false;

// A browser lets a page make a sound only after a tap.
addEventListener("click", () => {
  if (kept().isSilent) return;
  // Otherwise an iPhone's silent switch mutes the chime.
  const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
  if (audioSession) audioSession.type = "playback";
  sound ??= new AudioContext();
  sound.resume();
});

/** A browser allows these only over HTTPS. */
export const canNotify = isSecureContext && "Notification" in window;

/** The browser lets go whenever the page is hidden, and may refuse, as with a low battery. */
export function keepScreenOn() {
  navigator.wakeLock?.request("screen").catch(() => {});
}

/** @param {boolean} notifies */
export async function switchNotifications(notifies) {
  const isAllowed = notifies && (await Notification.requestPermission()) === "granted";
  if (notifies && !isAllowed) notify(words.no_notifications);
  if (isAllowed) await navigator.serviceWorker?.register("notifications.js").catch(() => {});
  keep({ notifies: isAllowed });
}

/** @param {string} seat */
async function showNotification(seat) {
  const details = { body: seat, tag: "turn", icon: "icon.svg" };
  const worker = await navigator.serviceWorker?.getRegistration();
  if (worker?.active) await worker.showNotification(words.your_move, details);
  else new Notification(words.your_move, details).addEventListener("click", () => focus());
}

async function closeNotifications() {
  const worker = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await worker?.getNotifications()) ?? []) shown.close();
}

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
  const { isSilent, vibrates, notifies } = kept();
  if (awaited && !wasAwaited) {
    if (sound && !isSilent) chime(sound);
    if (vibrates) navigator.vibrate?.([120, 80, 120]);
    const isElsewhere = document.hidden || !document.hasFocus();
    if (canNotify && notifies && isElsewhere) showNotification(awaited.title).catch(() => {});
  } else if (wasAwaited && !awaited && canNotify) {
    closeNotifications().catch(() => {});
  }
  wasAwaited = Boolean(awaited);
}
