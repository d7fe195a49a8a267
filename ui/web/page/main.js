// Keeps the page in step with the game, through sleep, lost Wi-Fi and restarts.

import { ask, learnWords, pause, Refusal, words } from "./api.js";
import { part } from "./dom.js";
import { Lobby } from "./lobby.js";
import { Seat } from "./seat.js";
import { kept, useKey } from "./store.js";

/** The server answers within ten seconds even if nothing has happened. */
const HEARTBEAT_PATIENCE = 14000;
const RETRY = 1000;

/** @type {Seat | undefined} */
let seat;
/** The player has a seat, and wants another. */
let isJoining = false;
/** Whether the last request was answered. If not, the next asks for the page at once. */
let isInStep = false;
let waiting = new AbortController();

function lookAgain() {
  isInStep = false;
  waiting.abort();
}

function leaveSeat() {
  if (seat) seat.isLeft = true;
  seat = undefined;
}

/** @param {string} key With none, to the list of free seats. */
function goTo(key) {
  leaveSeat();
  isJoining = !key;
  if (key) useKey(key);
  lookAgain();
}

function takeKeyFromAddress() {
  const key = location.hash.match(/^#([\w-]+)/)?.[1];
  if (key) goTo(key);
}

/**
 * @param {string} key
 * @param {AbortSignal} signal
 */
async function nextPage(key, signal) {
  const stamp = isInStep && seat ? seat.page.stamp : "";
  const body = { stamp, others: kept().keys.filter((each) => each !== key) };
  const patience = stamp ? HEARTBEAT_PATIENCE : undefined;
  const page = await ask("api/page", { key, body, patience, signal });
  if (!page || signal.aborted) return;
  if (seat?.key === key) return seat.show(page);
  leaveSeat();
  useKey(key);
  seat = new Seat(key, page, goTo, lookAgain);
}

/**
 * A key that fails is kept, since the GM may come back to its game.
 * @param {Lobby} lobby
 * @param {AbortSignal} signal
 */
async function look(lobby, signal) {
  let trouble = "";
  for (const key of isJoining ? [] : kept().keys) {
    try {
      return await nextPage(key, signal);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 401)) throw error;
      trouble = error.message;
      leaveSeat();
    }
  }
  const key = await lobby.look(trouble, isJoining ? () => goTo(kept().keys[0]) : undefined);
  part("cut-off").replaceChildren();
  if (key) goTo(key);
  await pause(RETRY, signal);
}

async function follow() {
  await learnWords();
  const lobby = new Lobby(lookAgain);
  for (;;) {
    waiting = new AbortController();
    const { signal } = waiting;
    try {
      await look(lobby, signal);
      isInStep = !signal.aborted;
      part("cut-off").replaceChildren();
    } catch (error) {
      isInStep = false;
      if (signal.aborted) continue;
      part("cut-off").textContent = error instanceof Refusal ? error.message : words.cut_off;
      await pause(RETRY, signal);
    }
  }
}

document.addEventListener("visibilitychange", () =>
  document.hidden ? seat?.taps.saveFields() : lookAgain(),
);
for (const event of ["online", "offline", "pageshow"]) addEventListener(event, lookAgain);
addEventListener("hashchange", takeKeyFromAddress);
takeKeyFromAddress();
follow();
