// What the phone remembers: its keys, and what is being typed. The game is the GM's.
//
// Several tabs share the browser's storage, so each change reads it afresh and alters one thing.

/** @import { Entry } from "./types" */
/** @typedef {Record<string, { text: string, savesItself: boolean }>} Typed By field. */

/** As many as the server takes in one request. */
const MOST_KEYS = 12;

const DEFAULTS = {
  /** The last that was used comes first. @type {string[]} */
  keys: [],
  name: "",
  isSilent: false,
};

/** What the browser refused to store, which lasts until the page closes. */
const unstored = new Map();

/** @param {string} name */
function read(name) {
  try {
    return unstored.get(name) ?? JSON.parse(localStorage.getItem(name) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * @param {string} name
 * @param {object} value
 */
function write(name, value) {
  try {
    if (Object.keys(value).length) localStorage.setItem(name, JSON.stringify(value));
    else localStorage.removeItem(name);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}

/** @returns {typeof DEFAULTS} */
export function kept() {
  return { ...DEFAULTS, ...read("bosque") };
}

/** @param {Partial<typeof DEFAULTS>} changes */
export function keep(changes) {
  write("bosque", { ...kept(), ...changes });
}

/** @param {string} key */
export function useKey(key) {
  keep({ keys: [key, ...kept().keys.filter((each) => each !== key)].slice(0, MOST_KEYS) });
  history.replaceState(null, "", `#${key}`);
}

/**
 * @param {string} player
 * @returns {Typed}
 */
export function typedBy(player) {
  return read(`bosque.typed.${player}`);
}

/**
 * @param {string} player
 * @param {Entry} entry
 * @param {string} text
 */
export function keepTyped(player, entry, text) {
  const typed = { text, savesItself: Boolean(entry.control) };
  write(`bosque.typed.${player}`, { ...typedBy(player), [entry.id]: typed });
}

/**
 * @param {string} player
 * @param {string} field
 */
export function forgetTyped(player, field) {
  const { [field]: _forgotten, ...others } = typedBy(player);
  write(`bosque.typed.${player}`, others);
}
