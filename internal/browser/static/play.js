// Sends requests one at a time, and plays the frames that answer them.

import { whileDragging } from "./drag.js";
import { duration, showFrame } from "./frame.js";
import { playSound } from "./sound.js";
import { read, saveKey, storeSave, themeKey } from "./storage.js";
import { ask } from "./transport.js";

/**
 * @typedef {object} Action
 * @property {string} do
 * @property {string} [move]
 * @property {string[]} [picks]
 * @property {Record<string, string>} [form]
 *
 * @typedef {object} Reply
 * @property {{html: string, sound?: import("./sound.js").Sound}[]} frames
 * @property {string} stylesheet
 * @property {string} [save]
 * @property {boolean} [set_aside]
 * @property {{name: string, text: string}} [download]
 */

let queue = Promise.resolve();
let waiting = 0;
let hurried = false;
let wake = () => {};

/** @returns {DOMStringMap} what the frame on screen says about itself */
const shown = () => document.getElementById("app")?.dataset ?? {};

/** @returns {string[]} */
export const picks = () => JSON.parse(shown().picks ?? "[]");

/**
 * Queues an action. It is worked out when its turn comes, from the frame that is
 * then on screen, and may by then be null.
 * @param {() => Action | null} action
 */
export function send(action) {
  hurry();
  waiting++;
  document.body.ariaBusy = "true";
  queue = queue
    .then(() => exchange(action()))
    .catch((error) => {
      console.warn(error);
      warn(shown().offline);
    })
    .finally(() => {
      document.body.ariaBusy = String(--waiting > 0);
    });
}

/** Redraws the screen, keeping what is picked and filled in. */
export function refresh() {
  send(() => ({ do: "show", picks: picks(), form: formValues() }));
}

/** Skips to the last of the frames being played. The moves are already made and saved. */
export function hurry() {
  hurried = true;
  wake();
}

/** @returns {Record<string, string>} */
export function formValues() {
  const form = document.querySelector("form[data-submit]");
  if (!(form instanceof HTMLFormElement)) return {};
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/** @param {Action | null} action */
async function exchange(action) {
  if (!action) return;
  hurried = false;
  const entropy = [...crypto.getRandomValues(new Uint8Array(32))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const reply = await ask({
    ...action,
    entropy,
    page: location.hash.slice(1),
    theme: read(themeKey),
    save: read(saveKey),
    revision: Number(shown().revision ?? -1),
  });
  const stored = !reply.save || storeSave(reply.save, reply.set_aside ?? false);
  await Promise.all([useStylesheet(reply.stylesheet), whileDragging()]);
  await playFrames(reply.frames);
  if (!stored) warn(shown().unstored);
  if (reply.download) download(reply.download.name, reply.download.text);
}

/** @param {Reply["frames"]} frames */
async function playFrames(frames) {
  for (const [i, frame] of frames.entries()) {
    const last = i === frames.length - 1;
    if (hurried && !last) continue;
    showFrame(frame.html);
    playSound(frame.sound);
    if (last) return;
    await new Promise((resolve) => {
      wake = () => resolve(null);
      setTimeout(wake, duration("pace"));
    });
  }
}

/**
 * Keeps the old theme until the new one has loaded, so that nothing flashes.
 * @param {string} href
 */
async function useStylesheet(href) {
  const old = document.querySelector("link[data-theme-sheet]");
  if (!old || old.getAttribute("href") === href) return;
  const link = /** @type {HTMLLinkElement} */ (old.cloneNode());
  link.setAttribute("href", href);
  await new Promise((resolve) => {
    link.onload = link.onerror = resolve;
    old.after(link);
  });
  old.remove();
}

/** @param {string} [text] */
function warn(text = "") {
  document.getElementById("notice")?.replaceChildren(text);
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
