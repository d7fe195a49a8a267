// Makes the browser's Back close what is open, one layer at a time, before it leaves the game.
//
// Each layer gets an entry in the history as it opens, since a browser skips entries that a page
// adds after Back. An entry whose layer was closed by a button is used again, or passed over.

/** @typedef {() => void} Close */

/** The page's own layers, and over them a picture's. @type {Record<string, Close[]>} */
const layers = { page: [], picture: [] };
/** How many of this page's entries lie behind the present one. @type {number} */
let depth = history.state?.depth ?? 0;
let address = location.href;

const openLayers = () => [...layers.page, ...layers.picture];

/**
 * @param {"page" | "picture"} owner
 * @param {Close[]} closers The topmost is the last.
 */
export function setLayers(owner, closers) {
  layers[owner] = closers;
  if (!history.state) history.replaceState({ depth }, "");
  while (depth < openLayers().length) history.pushState({ depth: ++depth }, "");
}

/** @param {string} secret What the address has after its #. */
export function setAddress(secret) {
  history.replaceState({ depth }, "", secret ? `#${secret}` : location.pathname);
  address = location.href;
}

addEventListener("popstate", ({ state }) => {
  const isBack = state && state.depth < depth;
  depth = state?.depth ?? 0;
  if (!isBack) return;
  // The entry may have the key of another seat, which the player has left since.
  history.replaceState({ depth }, "", address);
  const close = openLayers().pop();
  if (close) close();
  else history.go(-depth - 1);
});
