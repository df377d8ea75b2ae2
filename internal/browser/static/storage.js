// localStorage, with memory standing in where it is blocked or full.

export const saveKey = document.body.dataset.save ?? "deckwright";
export const themeKey = `${saveKey}:theme`;
export const soundKey = "deckwright:sound";

const asideKey = `${saveKey}:aside:`;

/** @type {Record<string, string>} where each slot is kept */
const keys = { profile: saveKey, match: `${saveKey}:match`, archive: `${saveKey}:archive`, undo: `${saveKey}:undo` };

/** @type {Map<string, string>} */
const unstored = new Map();

/** The saves in storage could not be copied aside, so they must not be written over. */
let guarded = false;

/** @returns {boolean} whether some progress is only in memory */
export const atRisk = () => Object.values(keys).some((key) => unstored.has(key));

/**
 * @param {string} key
 * @returns {string}
 */
export function read(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} whether it will outlast the page
 */
export function write(key, value) {
  try {
    localStorage.setItem(key, value);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}

/** @returns {Record<string, string>} each slot, cut where it is sure to be refused as too large */
export const readSaves = () => Object.fromEntries(Object.entries(keys).map(([slot, key]) => [slot, read(key).slice(0, 600_000)]));

/** @returns {string[]} the keys of the saves that could not be opened */
export function asideKeys() {
  const found = [...unstored.keys()];
  try {
    found.push(...Object.keys(localStorage));
  } catch {
    // Blocked storage holds nothing.
  }
  return [...new Set(found)].filter((key) => key.startsWith(asideKey)).sort();
}

/**
 * Stores the slots that changed, and any that could not be stored before.
 * @param {Record<string, string>} changed
 * @param {string[]} setAside slots to copy somewhere safe first
 */
export function storeSaves(changed, setAside) {
  const now = new Date().toISOString().slice(0, 19).replaceAll(":", "");
  for (const slot of setAside) {
    guarded = !write(`${asideKey}${slot}-${now}`, read(keys[slot] ?? "")) || guarded;
  }
  // The undo goes first: if it does not fit, a restore must not replace what is stored.
  let failed = guarded;
  for (const slot of ["undo", "profile", "match", "archive"]) {
    const key = keys[slot] ?? "";
    const value = changed[slot] ?? unstored.get(key);
    if (value === undefined) continue;
    if (failed) unstored.set(key, value);
    else failed = !write(key, value);
  }
}

let asked = false;

/** Asks the browser, once, not to clear this site's storage when it is short of room. */
export function askToPersist() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}

/**
 * Keeps other tabs out while the saves are read, changed and written. Plain HTTP
 * has no locks, so the caller must also check that they did not change meanwhile.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function exclusively(work) {
  let begun = false;
  const locked = () => ((begun = true), work());
  try {
    return await (navigator.locks?.request(saveKey, locked) ?? locked());
  } catch (error) {
    if (begun) throw error;
    return work(); // blocked storage blocks locks too
  }
}
