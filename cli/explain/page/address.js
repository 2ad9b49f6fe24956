// Keeps the page's state in its address, so that Back, reload and a shared link all work.

/** @type {number | undefined} */
let retry;

/**
 * What the address gives for a key, if anything.
 * @param {string} key
 */
export function inAddress(key) {
  return new URLSearchParams(location.hash.slice(1)).get(key) ?? undefined;
}

/**
 * @param {Record<string, number>} state
 * @param {boolean} isNewEntry in the history; otherwise it replaces the last
 */
export function writeAddress(state, isNewEntry) {
  const hash = `#${Object.entries(state).map((pair) => pair.join("=")).join("&")}`;
  clearTimeout(retry);
  if (location.hash === hash) return;
  try {
    if (isNewEntry) history.pushState(null, "", hash);
    else history.replaceState(null, "", hash);
  } catch {
    // Browsers ration these calls, which a held key can use up. Some throw and some do nothing.
  }
  if (location.hash !== hash) retry = setTimeout(() => writeAddress(state, false), 1000);
}
