// Draws arrows, and lets a card be dragged to its target instead of pressing one and then the other.

import { slack, swallowClick } from "./drag.js";
import { picks, send } from "./play.js";

/** @typedef {{x: number, y: number}} Point */

/** The arrow that follows the pointer or the keyboard's focus. */
const pointer = Object.assign(document.createElement("span"), { className: "arrow pointing", ariaHidden: "true" });
let dragging = false;

export function watchAims() {
  document.addEventListener("frame", redraw);
  addEventListener("resize", redraw);
  document.addEventListener("pointerover", ({ target }) => pointAt(target));
  document.addEventListener("focusin", ({ target }) => pointAt(target));
  document.addEventListener("pointerdown", (down) => {
    const source = down.target instanceof Element && down.target.closest("[data-aims][data-pick]");
    if (source instanceof HTMLElement && down.isPrimary && down.button === 0) follow(source, down);
  });
}

/**
 * @param {Element} element
 * @returns {Point}
 */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {HTMLElement} arrow
 * @param {Point} tail
 * @param {Point} head
 */
function stretch(arrow, tail, head) {
  const origin = arrow === pointer ? { x: 0, y: 0 } : (arrow.parentElement?.getBoundingClientRect() ?? tail);
  const [x, y] = [head.x - tail.x, head.y - tail.y];
  arrow.style.cssText = `left:${tail.x - origin.x}px;top:${tail.y - origin.y}px;width:${Math.hypot(x, y)}px;rotate:${Math.atan2(y, x)}rad`;
}

function redraw() {
  if (!dragging) pointer.remove();
  for (const arrow of document.querySelectorAll("[data-tail]")) {
    const [tail, head] = ["data-tail", "data-head"].map((end) => document.getElementById(arrow.getAttribute(end) ?? ""));
    if (tail && head && arrow instanceof HTMLElement) stretch(arrow, middle(tail), middle(head));
  }
}

/**
 * @param {EventTarget | null} element
 * @returns {HTMLElement | null} the button that a drag ending there presses
 */
function buttonFor(element) {
  const id = element instanceof Element && element.closest("[data-target]")?.getAttribute("data-target");
  return id ? document.getElementById(id) : null;
}

/** @param {EventTarget | null} element */
function pointAt(element) {
  if (dragging) return;
  const [source, button] = [document.querySelector("[data-aims][aria-pressed=true]"), buttonFor(element)];
  if (!source || !(element instanceof Node) || !button?.contains(element)) return pointer.remove();
  stretch(document.body.appendChild(pointer), middle(source), middle(button));
}

/**
 * @param {HTMLElement} source
 * @param {PointerEvent} down
 */
function follow(source, down) {
  const listening = new AbortController();
  const { signal } = listening;
  const [token, tail] = [source.dataset.pick ?? "", middle(source)];

  /** @param {PointerEvent} event */
  const onMove = ({ x, y }) => {
    if (!dragging && Math.hypot(x - down.x, y - down.y) <= slack) return;
    if (!dragging) send(() => (picks().includes(token) ? null : { do: "show", picks: [...picks(), token] }));
    dragging = true;
    stretch(document.body.appendChild(pointer), tail, { x, y });
  };

  /** @param {PointerEvent} event */
  const onEnd = ({ type, x, y }) => {
    listening.abort();
    if (!dragging) return;
    dragging = false;
    pointer.remove();
    swallowClick();
    // The target is looked for in its turn, as a quick drag ends before the pick is drawn.
    if (type === "pointerup") send(() => (picks().includes(token) ? press(buttonFor(document.elementFromPoint(x, y))) : null));
  };

  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onEnd, { signal });
  addEventListener("pointercancel", onEnd, { signal });
}

/**
 * @param {HTMLElement | null} button
 * @returns {import("./play.js").Action | null}
 */
function press(button) {
  const { move, pick } = button?.dataset ?? {};
  if (move) return { do: "move", move };
  return pick && !picks().includes(pick) ? { do: "show", picks: [...picks(), pick] } : null;
}
