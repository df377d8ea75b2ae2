// Sends requests one at a time, and plays the frames that answer them.

import { dropEverything, whileDragging } from "./drag.js";
import { download } from "./files.js";
import { duration, showFrame } from "./frame.js";
import { playSound } from "./sound.js";
import { asideKeys, askToPersist, atRisk, exclusively, read, readSaves, storeSaves, themeKey } from "./storage.js";
import { ask, remote } from "./transport.js";

/**
 * @typedef {object} Action
 * @property {string} do
 * @property {string} [move]
 * @property {string} [inspect]
 * @property {string[]} [picks]
 *
 * @typedef {object} Reply
 * @property {{html: string, sound?: import("./sound.js").Sound}[]} frames
 * @property {string} stylesheet
 * @property {Record<string, string>} [store]
 * @property {string[]} [set_aside]
 * @property {string} [page]
 * @property {{name: string, text: string}} [download]
 */

let queue = Promise.resolve();
let waiting = 0;
let hurried = false;
let wake = () => {};
let inspected = "";
let pacing = false;

/** @returns {boolean} whether frames of moves already made are still being shown */
export const isPacing = () => pacing;

/** @returns {DOMStringMap} what the frame on screen says about itself */
export const shown = () => document.getElementById("app")?.dataset ?? {};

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
      dropEverything();
      warn(shown().offline);
    })
    .finally(() => {
      document.body.ariaBusy = String(--waiting > 0);
    });
}

/** Redraws the screen, keeping what is picked and filled in. */
export function refresh() {
  send(() => ({ do: "show", picks: picks() }));
}

/** Skips to the last of the frames being played. The moves are already made and saved. */
export function hurry() {
  hurried = true;
  wake();
}

/** @returns {Record<string, string>} */
function formValues() {
  const form = document.querySelector("form[data-submit]");
  if (!(form instanceof HTMLFormElement)) return {};
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/** @param {Action | null} action */
async function exchange(action) {
  if (!action) return;
  hurried = false;
  const details = document.getElementById("details");
  inspected = action.inspect ?? (details?.hasAttribute("open") ? inspected : "");
  const reply = await (remote ? (await remote).transact(action, formValues(), inspected) : exclusively(() => transact(action)));
  if (!reply) return;
  if (reply.page !== undefined) history[action.do === "show" ? "replaceState" : "pushState"](null, "", `#${reply.page}`);
  if (reply.store && action.do !== "show") askToPersist();
  await Promise.all([useStylesheet(reply.stylesheet), whileDragging()]);
  await playFrames(reply.frames);
  if (action.inspect && details instanceof HTMLDialogElement) details.showModal();
  if (reply.download) download(reply.download.name, reply.download.text);
}

/**
 * Asks again if another tab wrote while the answer was being worked out. The
 * second request is then stale, and is told so.
 * @param {Action} action
 * @returns {Promise<Reply>}
 */
async function transact(action) {
  const stored = readSaves();
  const reply = await ask({
    ...action,
    stored,
    aside: asideKeys(),
    form: formValues(),
    inspect: inspected,
    page: location.hash.slice(1),
    theme: read(themeKey),
    revision: Number(shown().revision ?? -1),
    entropy: [...crypto.getRandomValues(new Uint8Array(32))].map((byte) => byte.toString(16).padStart(2, "0")).join(""),
    date: new Date().toISOString().slice(0, 10),
  });
  if (JSON.stringify(readSaves()) !== JSON.stringify(stored)) return transact(action);
  storeSaves(reply.store ?? {}, reply.set_aside ?? []);
  return reply;
}

/** @param {Reply["frames"]} frames */
async function playFrames(frames) {
  for (const [i, frame] of frames.entries()) {
    const last = i === frames.length - 1;
    if (hurried && !last) continue;
    showFrame(frame.html);
    if (atRisk()) warn(`${document.getElementById("notice")?.textContent} ${shown().unstored}`);
    playSound(frame.sound);
    pacing = !last;
    if (last) return;
    await new Promise((resolve) => {
      wake = () => resolve(null);
      setTimeout(resolve, duration("pace"));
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
export function warn(text = "") {
  const notice = document.getElementById("notice");
  notice?.removeAttribute("data-passing");
  notice?.replaceChildren(text);
}
