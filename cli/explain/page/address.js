// The page's one state is in its address, so that Back, reload and a shared link all show the same.
import { numberIn } from "./words.js";

/**
 * As the address gives it, which may be out of range.
 * @typedef {object} State
 * @property {number} [case]
 * @property {number} [hunter]
 * @property {number} [step] of the recurrence, in place of a hunter
 * @property {number} [room] the one that the user has chosen
 * @property {number} [answer] 1 if it has been asked for
 * @property {number} [rules] 1 if they have been asked for
 * @property {string} [speed]
 * @property {string} [theme]
 */

const NUMBER_KEYS = /** @type {const} */ (["case", "hunter", "step", "room", "answer", "rules"]);
const WORD_KEYS = /** @type {const} */ (["speed", "theme"]);

/** @type {number | undefined} */
let retry;

/**
 * @param {string} hash
 * @returns {{state: State, unread: string | undefined}} the second is a key that has no whole number
 */
export function stateIn(hash) {
  const given = new URLSearchParams(hash.slice(1));
  /** @type {State} */
  const state = {};
  for (const key of NUMBER_KEYS) state[key] = numberIn(given.get(key) ?? "");
  for (const key of WORD_KEYS) state[key] = given.get(key) ?? undefined;
  return { state, unread: NUMBER_KEYS.find((key) => given.has(key) && state[key] === undefined) };
}

/** @param {State} state */
export function hashOf(state) {
  const keys = [...NUMBER_KEYS, ...WORD_KEYS].filter((key) => state[key] !== undefined);
  return `#${keys.map((key) => `${key}=${state[key]}`).join("&")}`;
}

/** For when the browser has gone to another address. */
export function stopWriting() {
  clearTimeout(retry);
}

/**
 * @param {string} hash
 * @param {boolean} isNewEntry in the history; otherwise it replaces the last
 */
export function writeAddress(hash, isNewEntry) {
  stopWriting();
  if (location.hash === hash) return;
  try {
    if (isNewEntry) history.pushState(null, "", hash);
    else history.replaceState(null, "", hash);
  } catch {
    // Browsers ration these calls, which a held key can use up. Some throw and some do nothing.
  }
  if (location.hash !== hash) retry = setTimeout(() => writeAddress(hash, false), 1000);
}
