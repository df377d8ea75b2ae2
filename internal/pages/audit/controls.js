// Checks that every control has a name, can be reached by keyboard, and is large enough for a finger.

import { describe, fault, styleOf, words } from "./dom.js";
import { scrolls } from "./layout.js";

/** @import { Fault } from "./dom.js" */

const native = "a[href], button, input:not([type=hidden]), select, textarea, summary";
/** The table's script answers these only on a button. */
const orders = "[data-move], [data-pick], [data-act], [data-do], [data-open]";
const control = `${native}, ${orders}, [role=button], [role=link], [onclick]`;
const named = `${control}, [role=img], img:not([alt=""]), dialog, progress, meter`;

/** The least side of a target in WCAG 2.2 AA. */
const leastTarget = 24;

/**
 * @param {Node} node
 * @returns {string} what a screen reader makes of something inside a control
 */
function spoken(node) {
  if (!(node instanceof Element)) return words(node);
  if (node.ariaHidden === "true" || styleOf(node).display === "none") return "";
  return node.ariaLabel?.trim() || node.getAttribute("alt") || [...node.childNodes].map(spoken).join("") || (node.getAttribute("title") ?? "");
}

/** @param {Element} element */
const labelsOf = (element) => [.../** @type {HTMLInputElement} */ (element).labels ?? []];

/** @param {Element} element */
function nameOf(element) {
  const ids = element.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
  const fromContent = !element.matches("input, select, textarea, dialog, [role=img]");
  const attributes = ["aria-label", "alt", "title", "placeholder", ...(element.matches("[type=submit], [type=button]") ? ["value"] : [])];
  return [
    ...ids.map((id) => document.getElementById(id)?.textContent),
    ...attributes.map((name) => element.getAttribute(name)),
    ...labelsOf(element).map(spoken),
    element instanceof SVGElement ? element.querySelector(":scope > title")?.textContent : "",
    fromContent ? spoken(element) : "",
  ].find((name) => name?.trim())?.trim() ?? "";
}

/**
 * @param {Element} element
 * @returns {string} why a keyboard cannot use it, or ""
 */
function barrier(element) {
  const { tabIndex } = /** @type {HTMLElement} */ (element);
  if (element.matches(orders) && !element.matches("button")) return "gives an order but is not a button";
  if (tabIndex > 0) return "has a tabindex above 0, which takes it out of the reading order";
  if (tabIndex < 0 && !element.matches("[data-hand] > button")) return "cannot be reached with Tab";
  return element.closest("[aria-hidden=true]") ? "takes the focus but is hidden from screen readers" : "";
}

/** @param {Element} element */
function isInSentence(element) {
  return styleOf(element).display === "inline" && words(element.parentElement ?? element).length > words(element).length;
}

/**
 * @param {Element} element
 * @returns {Fault[]}
 */
function tooSmall(element) {
  const boxes = [element, ...labelsOf(element)].map((target) => target.getBoundingClientRect());
  if (boxes.some((box) => Math.min(box.width, box.height) >= leastTarget - 0.5) || isInSentence(element)) return [];
  const size = `${Math.round(boxes[0]?.width ?? 0)} × ${Math.round(boxes[0]?.height ?? 0)}px`;
  return [fault("small-target", element, nameOf(element), `${describe(element)} is ${size}, and a finger needs ${leastTarget} each way`)];
}

/** @param {Element} element */
function isStuckScroller(element) {
  const style = styleOf(element);
  const hides = (scrolls(style.overflowY) && element.scrollHeight > element.clientHeight + 2) || (scrolls(style.overflowX) && element.scrollWidth > element.clientWidth + 2);
  return hides && !element.matches(`${native}, [tabindex="0"], dialog`) && !element.querySelector(`:is(${native}):not(:disabled), [tabindex="0"]`);
}

/**
 * @param {Element[]} elements those that are laid out
 * @returns {Fault[]}
 */
export function controlFaults(elements) {
  const faults = [];
  for (const element of elements) {
    if (element.matches(named) && !element.closest("[aria-hidden=true]") && !nameOf(element)) {
      faults.push(fault("unnamed", element, describe(element), `${describe(element)} has no name for a screen reader to say`));
    }
    if (element.matches(control) && !element.matches(":disabled")) {
      const why = barrier(element);
      faults.push(...(why ? [fault("unreachable", element, nameOf(element), `${describe(element)} ${why}`)] : tooSmall(element)));
    } else if (isStuckScroller(element)) {
      faults.push(fault("unreachable", element, describe(element), `${describe(element)} scrolls, but a keyboard cannot get into it; give it tabindex="0"`));
    }
  }
  return faults;
}
