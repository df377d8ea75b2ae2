// What every check needs: an element's style, its name in a report, and the text on show.

/**
 * @typedef {object} Fault
 * @property {string} code
 * @property {string} quote
 * @property {string} message
 * @property {string[]} path
 * @property {string} [colour]
 *
 * @typedef {object} Run a stretch of text that is on show
 * @property {Text} node
 * @property {Element} element
 * @property {DOMRect} box
 */

/** @type {WeakMap<Element, CSSStyleDeclaration>} */
const styles = new WeakMap();

/** @param {Element} element */
export function styleOf(element) {
  const style = styles.get(element) ?? getComputedStyle(element);
  styles.set(element, style);
  return style;
}

/**
 * Remembers a function's answer for each element. Make one for each view.
 * @template T
 * @param {(element: Element) => T} work
 * @returns {(element: Element) => T}
 */
export function once(work) {
  const answers = new Map();
  return (element) => {
    if (!answers.has(element)) answers.set(element, work(element));
    return answers.get(element);
  };
}

/**
 * @param {Element | null} element
 * @returns {Element[]} the element, and then its ancestors
 */
export const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);

/** @param {Element} element */
export function describe(element) {
  const id = element.id ? `#${element.id.replaceAll(".", "")}` : "";
  return [element.localName + id, ...element.classList].join(".");
}

/** @param {Node} node */
export const words = (node) => (node.textContent ?? "").replace(/\s+/g, " ").trim();

/**
 * @param {string} code
 * @param {Element} element
 * @param {string} quote
 * @param {string} message
 * @returns {Fault}
 */
export const fault = (code, element, quote, message) => ({ code, quote, message, path: lineage(element).map(describe) });

/** @param {Element} element */
export const isShown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

/**
 * @param {Text} node
 * @returns {Range}
 */
export function rangeOf(node) {
  const range = new Range();
  const start = node.data.search(/\S/);
  range.setStart(node, start);
  range.setEnd(node, start + node.data.trim().length);
  return range;
}

/**
 * @param {Element} root
 * @returns {Run[]}
 */
export function runsIn(root) {
  /** @type {(element: Element) => boolean} */
  const forReadersOnly = once((element) => {
    const tiny = element.clientWidth <= 1 && element.clientHeight <= 1 && styleOf(element).position === "absolute";
    return tiny || (element.parentElement !== null && forReadersOnly(element.parentElement));
  });
  const runs = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = /** @type {Text} */ (walker.currentNode);
    const element = node.parentElement;
    if (!element || !node.data.trim() || !isShown(element) || forReadersOnly(element)) continue;
    const box = rangeOf(node).getBoundingClientRect();
    if (box.width > 0) runs.push({ node, element, box });
  }
  return runs;
}
