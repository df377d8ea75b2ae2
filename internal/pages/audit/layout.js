// Finds pages that scroll sideways, and text that is cut off or spills out of its box.

import { describe, fault, lineage, once, rangeOf, styleOf, words } from "./dom.js";

/** @import { Fault, Run } from "./dom.js" */

/** Rounding may put anything this many pixels out. */
const slack = 1.5;

/** @param {string} overflow */
export const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

/**
 * A strip, such as a hand, may scroll sideways. The page, or a box that fills most of it, may not.
 * @param {Element[]} elements
 * @returns {Fault[]}
 */
export function sideways(elements) {
  const page = document.documentElement;
  const panes = elements.filter((e) => e.clientHeight > innerHeight / 2 && scrolls(styleOf(e).overflowX));
  return [page, ...panes].flatMap((pane) => {
    const excess = pane.scrollWidth - pane.clientWidth;
    if (excess <= slack) return [];
    const edge = pane.getBoundingClientRect().left + pane.clientWidth + slack;
    const clipper = (/** @type {Element} */ e) => lineage(e.parentElement).find((outer) => styleOf(outer).overflowX !== "visible") ?? page;
    const culprit = elements.find((e) => e.getBoundingClientRect().right > edge && clipper(e) === pane) ?? pane;
    const where = pane === page ? "the page" : describe(pane);
    return [fault("overflow", culprit, describe(culprit), `${describe(culprit)} makes ${where} scroll ${excess}px sideways`)];
  });
}

/**
 * @param {Element} element
 * @returns {Element | null} the next box out that can cut this one off
 */
function container(element) {
  const { position } = styleOf(element);
  if (position === "fixed") return null;
  return position === "absolute" && element instanceof HTMLElement ? element.offsetParent : element.parentElement;
}

/** @param {Element} element */
function measure(element) {
  const style = styleOf(element);
  const placed = style.position === "absolute" || style.position === "fixed";
  const drawn = style.backgroundImage !== "none" || style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.borderRightWidth !== "0px";
  return {
    box: element.getBoundingClientRect(),
    overflow: [style.overflowX, style.overflowY],
    boxed: style.display !== "inline" && style.display !== "contents" && element !== document.body && element !== document.documentElement,
    bounds: placed || drawn, // its edge is one that the eye, or its neighbours, rely on
    placed,
    next: container(element),
  };
}

/**
 * @param {Run} run
 * @param {DOMRect} box
 * @param {number} axis
 * @returns {number} how far the letters reach outside the box
 */
function excessOver({ node, element, box: text }, box, axis) {
  // A line's box is taller than its letters, in some typefaces by far. On a tilted card that widens it too.
  const excess = Math.max(box.top - text.top, text.bottom - box.bottom);
  if (axis === 0) return Math.max(box.left - text.left, text.right - box.right) - Math.max(0, excess) / 4;
  if (excess <= slack) return excess;
  const line = rangeOf(node).getClientRects()[0]?.height ?? 0;
  return excess - (line - 0.7 * parseFloat(styleOf(element).fontSize)) / 2;
}

/**
 * An ellipsis is fair where the whole text is in a tooltip.
 * @param {Run} run
 * @param {Element} clipper
 */
const isAbridged = (run, clipper) => styleOf(clipper).textOverflow === "ellipsis" && clipper.closest("[title]")?.getAttribute("title")?.includes(words(run.node));

/**
 * @param {Run} run
 * @param {number} axis 0 across, 1 down
 * @param {(element: Element) => ReturnType<typeof measure>} measured
 * @returns {Fault[]}
 */
function escapes(run, axis, measured) {
  const quote = words(run.node);
  let inFlow = true;
  for (let /** @type {Element | null} */ outer = run.element; outer; outer = measured(outer).next) {
    const { box, overflow, boxed, bounds, placed } = measured(outer);
    const excess = excessOver(run, box, axis);
    if (scrolls(overflow[axis] ?? "")) return [];
    if (boxed && excess > slack && overflow[axis] !== "visible") {
      return isAbridged(run, outer) ? [] : [fault("clipped-text", outer, quote, `${describe(outer)} cuts ${Math.round(excess)}px off "${quote}"`)];
    }
    if (boxed && excess > slack && inFlow && bounds) {
      return [fault("overflow", outer, quote, `"${quote}" spills ${Math.round(excess)}px out of ${describe(outer)}`)];
    }
    inFlow &&= !placed;
  }
  return axis === 0 && run.box.left < -slack ? [fault("clipped-text", run.element, quote, `"${quote}" starts off the left of the screen`)] : [];
}

/**
 * @param {Run[]} runs
 * @returns {Fault[]}
 */
export function strayText(runs) {
  const measured = once(measure);
  return runs.flatMap((run) => [...escapes(run, 0, measured), ...escapes(run, 1, measured)]);
}
