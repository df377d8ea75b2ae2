// localStorage, with memory standing in where it is blocked or full.

export const saveKey = document.body.dataset.save ?? "deckwright";
export const themeKey = `${saveKey}:theme`;
export const soundKey = "deckwright:sound";

/** @type {Map<string, string>} */
const unstored = new Map();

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

/**
 * Stores a save. One that could not be opened is never written over unless a
 * copy of it is safe.
 * @param {string} save
 * @param {boolean} setAside
 * @returns {boolean} whether it will outlast the page
 */
export function storeSave(save, setAside) {
  const blocked = setAside ? !write(`${saveKey}:aside:${Date.now()}`, read(saveKey)) : guarded;
  guarded = blocked;
  if (blocked) unstored.set(saveKey, save);
  return !blocked && write(saveKey, save);
}

let guarded = false;
