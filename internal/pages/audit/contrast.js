// Judges text against what lies behind it. Styles can show that text passes,
// which is cheap. Text that they leave in doubt is judged by a screenshot.

import { colourOf, contrast, hex, luminance, over } from "./colour.js";
import { describe, fault, lineage, once, rangeOf, styleOf, words } from "./dom.js";

/**
 * @import { Colour } from "./colour.js"
 * @import { Fault, Run } from "./dom.js"
 *
 * @typedef {object} Ground what an element and its ancestors paint
 * @property {Colour[]} colours the darkest and lightest that it can be, or none if styles cannot tell
 * @property {Element | null} floor the innermost that is opaque
 * @property {number} fade the floor's opacity, which text and ground share
 * @property {number} opacity the text's, over the floor
 *
 * @typedef {Run & Ground & {ink: Colour, needs: number}} Sample
 */

/**
 * @param {Colour[]} tops
 * @param {Colour[]} unders
 */
function layered(tops, unders) {
  const all = tops.flatMap((top) => unders.map((under) => over(top, under))).sort((a, b) => luminance(a) - luminance(b));
  return all.filter((_, i) => i === 0 || i === all.length - 1);
}

/** @param {Element} element */
function hasPaintedPseudoElement(element) {
  return ["::before", "::after"].some((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    return style.content !== "none" && style.position === "absolute" && paints(style);
  });
}

/** @param {CSSStyleDeclaration} style */
const paints = (style) => style.backgroundImage !== "none" || colourOf(style.backgroundColor)[3] > 0;

/**
 * @param {Element} element
 * @param {Ground} outer
 * @returns {Ground}
 */
function groundOn(element, outer) {
  const style = styleOf(element);
  const [fill, image, opacity] = [colourOf(style.backgroundColor), style.backgroundImage, Number(style.opacity)];
  let opaque = fill[3] === 1;
  let colours = opaque ? [fill] : layered([fill], outer.colours);
  for (const gradient of image.split("gradient(").slice(1).reverse()) {
    const stops = gradient.match(/(rgba?|color|oklab|oklch|lab|lch)\([^()]*\)/g)?.map(colourOf) ?? [];
    const covers = stops.every((stop) => stop[3] === 1);
    colours = layered(stops, covers ? stops : colours);
    opaque ||= covers;
  }
  if (image.includes("url(") || style.filter !== "none") colours = [];
  if (opaque) return { colours, floor: element, fade: outer.fade * outer.opacity * opacity, opacity: 1 };
  return { ...outer, colours, opacity: outer.opacity * opacity };
}

/** The kinds of text that have been judged, in any view. */
const judged = new Set();

/**
 * @param {Run[]} runs
 * @param {boolean} thorough whether text at another width is of another kind
 * @returns {Sample[]} one run of each new kind, if its styles do not show that it passes
 */
export function inDoubt(runs, thorough) {
  /** @type {(element: Element) => Ground} */
  const groundOf = once((element) => groundOn(element, element.parentElement ? groundOf(element.parentElement) : { colours: [], floor: null, fade: 1, opacity: 1 }));
  return runs.flatMap((run) => {
    const style = styleOf(run.element);
    const ground = groundOf(run.element);
    const { colours, floor, fade, opacity } = ground;
    const ink = colourOf(run.element instanceof SVGElement ? style.fill : style.webkitTextFillColor);
    const size = parseFloat(style.fontSize);
    const needs = size >= 24 || (size >= 18.66 && Number(style.fontWeight) >= 700) ? 3 : 4.5;
    const nesting = lineage(run.element).slice(0, 4).map((element) => [element.localName, ...element.classList]);
    const kind = [thorough && innerWidth, nesting, colours, ink, fade, opacity, needs].join();
    // WCAG excuses what is disabled. Letters with no fill are cut from a gradient.
    if (judged.has(kind) || ink[3] === 0 || run.element.closest(":disabled, [aria-disabled=true]")) return [];
    const others = othersAt(run, floor);
    if (others.above) return []; // another of its kind may be in the clear
    judged.add(kind);
    const passes = fade === 1 && colours.length > 0 && colours.every((colour) => contrast(over(ink, colour, opacity), colour) >= needs);
    return passes && !others.below ? [] : [{ ...run, ...ground, ink, needs }];
  });
}

/**
 * @param {Run} run
 * @returns {DOMRect} the middle of its first line, where the letters are
 */
function core(run) {
  const { x, y, width, height } = rangeOf(run.node).getClientRects()[0] ?? run.box;
  const size = parseFloat(styleOf(run.element).fontSize);
  const across = height > 1.5 * size ? Math.min(width, 2 * size) : width; // a tilted line's box takes in its surroundings
  const down = Math.min(height / 2, 0.6 * size);
  return new DOMRect(x + (width - across) / 2, y + (height - down) / 2, across, down);
}

/**
 * @param {Run} run
 * @returns {Element[]} all that is at its middle, the topmost first
 */
function stackAt(run) {
  const { x, y, width, height } = core(run);
  return document.elementsFromPoint(x + width / 2, y + height / 2);
}

/** @param {Element} element */
const isPaint = (element) => element.matches("img, canvas, video, svg *") || paints(styleOf(element));

/**
 * @param {Run} run
 * @param {Element | null} floor
 * @returns {{above: boolean, below: boolean}} whether anything but its ancestors is painted there
 */
function othersAt(run, floor) {
  if (!stackAt(run).includes(run.element)) run.element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const stack = stackAt(run);
  const place = stack.indexOf(run.element);
  const isOther = (/** @type {Element} */ element) => !element.contains(run.element) && isPaint(element);
  const depth = stack.findIndex((element) => element === floor);
  return {
    above: place < 0 || stack.slice(0, place).some(isOther),
    below: stack.slice(place, depth < 0 ? undefined : depth).some(isOther) || lineage(run.element).slice(0, 3).some(hasPaintedPseudoElement),
  };
}

/**
 * Scrolls to the first sample.
 * @param {Sample[]} samples
 * @returns {Sample[]} those that a screenshot would now show
 */
export function pose(samples) {
  const inView = (/** @type {Sample} */ sample) => stackAt(sample).includes(sample.element);
  if (samples[0] && !inView(samples[0])) samples[0].element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  return samples.filter((sample, i) => i === 0 || inView(sample));
}

/**
 * @param {Colour} ground as it is on screen
 * @param {Sample} sample
 * @returns {Colour} a letter there. Where text and floor fade together, so does the difference between them.
 */
function inkOn(ground, { ink, colours, fade, opacity }) {
  const floor = fade < 1 && colours[0] ? over(colours[0], colours.at(-1) ?? ground, 0.5) : ground;
  const letter = over(ink, floor, opacity);
  const shift = (/** @type {0 | 1 | 2} */ i) => Math.min(255, Math.max(0, ground[i] + fade * (letter[i] - floor[i])));
  return [shift(0), shift(1), shift(2), 1];
}

/** A speck behind a word does not make it unreadable, so this much of its ground may fall short. */
const specks = 0.2;

/**
 * @param {Sample} sample
 * @param {OffscreenCanvasRenderingContext2D} screenshot taken with no letters drawn
 * @returns {Fault[]}
 */
export function judge(sample, screenshot) {
  const { x, y, width, height } = core(sample);
  const { data } = screenshot.getImageData(x, y, Math.max(1, width), Math.max(1, height));
  const readings = [];
  for (let i = 0; i < data.length; i += 4) {
    const ground = /** @type {Colour} */ ([...data.subarray(i, i + 3), 1]);
    if (data[i + 3] === 255) readings.push({ ground, ratio: contrast(inkOn(ground, sample), ground) });
  }
  const poor = readings.sort((a, b) => a.ratio - b.ratio)[Math.floor(readings.length * specks)];
  if (!poor || poor.ratio >= sample.needs) return [];
  const quote = words(sample.node);
  const ratio = (Math.floor(poor.ratio * 100) / 100).toFixed(2);
  const opacity = sample.fade * sample.opacity;
  const faded = opacity < 1 ? ` at ${Math.round(opacity * 100)}% opacity` : "";
  const message = `"${quote}" in ${describe(sample.element)} is ${hex(sample.ink)}${faded} on ${hex(poor.ground)}: ${ratio}:1, and WCAG AA asks for ${sample.needs}:1`;
  // Where the colours would do but for being faded, what fades them is to blame, and not each theme.
  const fader = lineage(sample.element).find((element) => styleOf(element).opacity !== "1");
  if (fader && sample.colours.every((colour) => contrast(over(sample.ink, colour), colour) >= sample.needs)) return [fault("low-contrast", fader, quote, message)];
  return [{ ...fault("low-contrast", sample.element, quote, message), colour: hex(sample.ink) }];
}
