// What the phone remembers: its keys, and what is being typed. The game is the GM's.

/** As many as the server takes in one request. */
const MOST_KEYS = 12;

const stored = {
  /** The one in use comes first. @type {string[]} */
  keys: [],
  /** By player, and then by field. @type {Record<string, Record<string, string>>} */
  typed: {},
  name: "",
  isSilent: false,
};

try {
  Object.assign(stored, JSON.parse(localStorage.getItem("bosque") ?? "{}"));
} catch {
  // A browser may forbid storage. The key is in the address too.
}

export const kept = /** @type {Readonly<typeof stored>} */ (stored);

/** @param {Partial<typeof stored>} changes */
export function keep(changes) {
  Object.assign(stored, changes);
  try {
    localStorage.setItem("bosque", JSON.stringify(stored));
  } catch {
    // As above.
  }
}

/** @param {string} key */
export function useKey(key) {
  keep({ keys: [key, ...stored.keys.filter((each) => each !== key)].slice(0, MOST_KEYS) });
  history.replaceState(null, "", `#${key}`);
}

/**
 * @param {string} player
 * @param {string} field
 * @param {string | undefined} text With none, what was typed is forgotten.
 */
export function keepTyped(player, field, text) {
  const fields = { ...stored.typed[player], [field]: text ?? "" };
  if (text === undefined) delete fields[field];
  keep({ typed: { ...stored.typed, [player]: fields } });
}
