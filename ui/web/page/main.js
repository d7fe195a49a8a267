// Keeps the page in step with the game, through sleep, lost Wi-Fi and restarts.

import { ask, learnWords, pause, Refusal, words } from "./api.js";
import { setAddress } from "./back.js";
import { part } from "./dom.js";
import { guardAgainstDoubleTaps } from "./double_taps.js";
import { Lobby, ticket } from "./lobby.js";
import { Seat } from "./seat/seat.js";
import { keepScreenOn } from "./seat/turn.js";
import { keep, keepKey, kept } from "./store.js";
import { Tv } from "./tv.js";

/** The server answers within ten seconds even if nothing has happened. */
const HEARTBEAT_PATIENCE = 14000;
const RETRY = 1000;

/** @type {Seat | undefined} */
let seat;
/** @type {Tv | undefined} */
let tv;
/** This tab's own key. Another tab of the same browser may hold another seat. */
let ownKey = "";
/** The player wants a seat, even if the phone has one. */
let isJoining = Boolean(ticket());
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

/** @param {string} key */
function useKey(key) {
  ownKey = key;
  keepKey(key);
  setAddress(key);
}

/** This tab's own comes first. */
function keys() {
  return [...new Set([ownKey, ...kept().keys])].filter(Boolean);
}

/** @param {string} key With none, to the list of seats. */
function goTo(key) {
  leaveSeat();
  isJoining = !key;
  if (key) useKey(key);
  else setAddress("");
  lookAgain();
}

/** After its #, a link has a seat's key, "join=" and an invitation, or "tv=" and the TV's key. */
function readAddress() {
  const [, kind, secret] = location.hash.match(/^#(?:(join|tv)=)?([\w-]+)/) ?? [];
  if (!secret || secret === seat?.key) return;
  if (tv || (kind === "tv" && part("main").children.length)) location.reload();
  else if (kind === "tv") tv = new Tv(secret);
  else if (kind === "join") keep({ invitation: secret });
  else goTo(secret);
}

/**
 * @param {string} key
 * @param {string[]} others The keys of the phone's other seats.
 * @param {string | undefined} stamp That of the page which is showing.
 * @param {AbortSignal} signal
 * @returns {Promise<any>} Null if nothing has changed.
 */
async function nextPage(key, others, stamp, signal) {
  const body = { stamp: (isInStep && stamp) || "", others };
  const patience = body.stamp ? HEARTBEAT_PATIENCE : undefined;
  const page = await ask("api/page", { key, body, patience, signal });
  return signal.aborted ? null : page;
}

/**
 * @param {string} key
 * @param {AbortSignal} signal
 */
async function lookAtSeat(key, signal) {
  const otherKeys = keys().filter((each) => each !== key);
  const page = await nextPage(key, otherKeys, seat?.page.stamp, signal);
  if (!page) return;
  page.otherKeys = otherKeys;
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
  if (tv) return tv.show(await nextPage(tv.key, [], tv.page?.stamp, signal));
  let trouble = "";
  for (const key of isJoining ? [] : keys()) {
    try {
      return await lookAtSeat(key, signal);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 401)) throw error;
      trouble = error.message;
      leaveSeat();
    }
  }
  const back = isJoining && keys().length ? () => goTo(keys()[0]) : undefined;
  const key = await lobby.look({ trouble, key: isJoining ? ownKey : "", back }, signal);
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

document.addEventListener("visibilitychange", () => {
  if (document.hidden) {
    seat?.taps.saveFields();
  } else {
    lookAgain();
    if (seat || tv) keepScreenOn();
  }
});
addEventListener("storage", () => seat?.refill());
for (const event of ["online", "offline", "pageshow"]) addEventListener(event, lookAgain);
addEventListener("hashchange", readAddress);
readAddress();
guardAgainstDoubleTaps();
follow();
