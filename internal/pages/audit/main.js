// What the pages gate calls. A view is shown, read and taken down in one task,
// so the browser paints only those that need a screenshot.

import { inDoubt, judge, pose } from "./contrast.js";
import { controlFaults } from "./controls.js";
import { fault, runsIn } from "./dom.js";
import { sideways, strayText } from "./layout.js";
import { missingFonts, newAddresses, undefinedTokens } from "./resources.js";

/**
 * @import { Sample } from "./contrast.js"
 * @import { Fault } from "./dom.js"
 *
 * @typedef {{html: string, open: string, theme: string, css: string, thorough: boolean}} View
 * @typedef {{faults: Fault[], addresses?: Fault[], posed?: boolean}} Reading
 */

const themeSheet = new CSSStyleSheet();
const auditSheet = new CSSStyleSheet();
const noLetters = new CSSStyleSheet({ disabled: true });
auditSheet.replaceSync("* { pointer-events: auto !important; transition: none !important; content-visibility: visible !important; }");
noLetters.replaceSync("* { -webkit-text-fill-color: transparent !important; } text, tspan { fill: transparent !important; }");

let theme = "";
/** @type {Sample[]} */
let waiting = [];
/** @type {Sample[]} */
let posed = [];

/**
 * Waits for the page's own script to draw its first frame, and for every typeface.
 * @returns {Promise<Reading>}
 */
export async function settle() {
  while (document.body.ariaBusy === "true") await new Promise((resolve) => setTimeout(resolve, 10));
  await Promise.allSettled([...document.fonts].map((face) => face.load()));
  document.adoptedStyleSheets = [themeSheet, auditSheet, noLetters];
  const blank = document.querySelector("#app:not([data-revision])");
  return { faults: blank ? [fault("console-error", blank, "", "the page's script drew no frame")] : [] };
}

/**
 * @param {View} view
 * @returns {Element} the part of the page that can be used
 */
function show(view) {
  if (view.theme !== theme) {
    theme = view.theme;
    document.querySelector("link[data-theme-sheet]")?.remove();
    themeSheet.replaceSync(view.css);
  }
  const app = document.getElementById("app");
  if (app && view.html) app.outerHTML = view.html;
  scrollTo(0, 0);
  const overlay = document.getElementById(view.open);
  if (overlay instanceof HTMLDialogElement) overlay.showModal();
  else if (overlay?.popover && !overlay.checkVisibility()) overlay.showPopover();
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
    else animation.cancel();
  }
  return overlay ?? document.body;
}

/**
 * @param {View} view
 * @returns {Reading}
 */
export function audit(view) {
  const root = show(view);
  const elements = [root, ...root.querySelectorAll("*")].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const runs = runsIn(root);
  const faults = [...sideways(elements), ...strayText(runs), ...controlFaults(elements), ...undefinedTokens(elements), ...missingFonts(runs)];
  const addresses = newAddresses();
  waiting = inDoubt(runs, view.thorough);
  return { faults, addresses, posed: poseNext() };
}

/** @returns {boolean} whether a screenshot is wanted */
function poseNext() {
  posed = pose(waiting);
  waiting = waiting.filter((sample) => !posed.includes(sample));
  noLetters.disabled = posed.length === 0;
  if (posed.length === 0) document.getElementById("app")?.replaceChildren();
  return posed.length > 0;
}

/**
 * @param {string} png the screenshot that was wanted, in base 64
 * @returns {Promise<Reading>}
 */
export async function measure(png) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  const screenshot = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  screenshot.drawImage(picture, 0, 0);
  return { faults: posed.flatMap((sample) => judge(sample, screenshot)), posed: poseNext() };
}

/**
 * Waits for the pictures in view, which text may lie on.
 * @returns {Promise<Reading>}
 */
export async function awaitPictures() {
  const inView = [...document.images].filter((image) => {
    const box = image.getBoundingClientRect();
    return box.width > 0 && box.bottom > 0 && box.top < innerHeight;
  });
  inView.forEach((image) => (image.loading = "eager"));
  await Promise.allSettled(inView.map((image) => image.decode()));
  return { faults: [] };
}
