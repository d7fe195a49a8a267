// Requests to the GM's computer. Each has a time limit, since a connection can die in silence.

const PATIENCE = 5000;

/** The server answered, and said no. Any other error means that it couldn't be reached. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} why
   */
  constructor(status, why) {
    super(why);
    this.status = status;
  }
}

/**
 * @typedef {object} Asking
 * @property {string} [key]
 * @property {object} [body]
 * @property {number} [patience] Milliseconds with no sign of life.
 * @property {AbortSignal} [signal]
 */

/**
 * @param {Response} response
 * @param {() => void} onProgress
 */
async function readAll(response, onProgress) {
  const reader = response.body?.getReader();
  const chunks = [];
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    chunks.push(read.value);
    onProgress();
  }
  return new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
}

/**
 * @param {string} path
 * @param {Asking} asking
 * @returns {Promise<any>} Data, or a Blob for a picture.
 */
export async function ask(path, { key, body, patience = PATIENCE, signal } = {}) {
  const request = new AbortController();
  const giveUp = () => request.abort();
  let timer = setTimeout(giveUp, patience);
  const waitAfresh = () => {
    clearTimeout(timer);
    timer = setTimeout(giveUp, patience);
  };
  signal?.addEventListener("abort", giveUp);
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: key ? { Authorization: `Bearer ${key}` } : {},
      body: body && JSON.stringify(body),
      signal: request.signal,
    });
    const answer = await readAll(response, waitAfresh);
    if (response.ok && answer.type.startsWith("image/")) return answer;
    const data = JSON.parse(await answer.text());
    if (response.ok) return data;
    // An error in any other form is a proxy's, which can't reach the GM's computer either.
    throw typeof data?.error === "string" ? new Refusal(response.status, data.error) : new Error();
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} [signal] Ends it early.
 * @returns {Promise<unknown>}
 */
export function pause(milliseconds, signal) {
  return new Promise((done) => {
    setTimeout(done, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", done);
  });
}

/**
 * Asks until there is an answer.
 * @param {string} path
 * @param {Asking} asking
 * @param {() => void} [onSilence]
 */
export async function insist(path, asking, onSilence) {
  for (;;) {
    try {
      return await ask(path, asking);
    } catch (error) {
      if (error instanceof Refusal && error.status !== 429) throw error;
      onSilence?.();
      await pause(1000);
    }
  }
}

/** The few words that the page says on its own. @type {Record<string, string>} */
export const words = {};

export async function learnWords() {
  Object.assign(words, await insist("words.json", {}));
  document.documentElement.lang = words.language;
}
