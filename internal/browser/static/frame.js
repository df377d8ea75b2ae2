// Shows a frame, and lets cards glide from where they were to where they are.

import { patch } from "./patch.js";
import { read, soundKey } from "./storage.js";

/**
 * @param {string} name one of the theme's motion tokens
 * @returns {number} milliseconds
 */
export function duration(name) {
  return parseFloat(getComputedStyle(document.body).getPropertyValue(`--motion-${name}`)) || 0;
}

/** @param {string} html */
export function showFrame(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const app = document.getElementById("app");
  const fresh = template.content.firstElementChild;
  if (!app || !fresh) return;

  const first = !app.dataset.revision;
  const announced = document.querySelector("[data-focus]");
  const focused = document.activeElement;
  const row = focused?.closest("ul, [data-hand]") ?? null;
  const place = [...(row?.querySelectorAll("button") ?? [])].findIndex((button) => button === focused);
  const before = new Map(travellers().map((card) => [card.id, { card, box: card.getBoundingClientRect() }]));

  patch(app, fresh);

  if ("standalone" in document.body.dataset) app.querySelector("a.home")?.setAttribute("href", "#home");
  const sound = document.getElementById("sound");
  if (sound instanceof HTMLInputElement) sound.checked = read(soundKey) === "on";
  const news = document.querySelector("[data-focus]");
  if (!first && news !== announced && news instanceof HTMLElement) news.focus();
  if (focused && focused !== document.body && document.activeElement === document.body) refocus(focused, row, place);
  document.dispatchEvent(new Event("frame"));
  if (first) app.querySelectorAll(".effect").forEach((effect) => effect.getAnimations()[0]?.finish()); // a reload replays nothing
  else if (duration("move") > 0) glide(before);
}

/**
 * Keeps a keyboard player's place when what they pressed has gone.
 * @param {Element} lost
 * @param {Element | null} row the hand or list that it was in
 * @param {number} place among that one's buttons
 */
function refocus(lost, row, place) {
  const others = [...((row?.isConnected ? row : document.querySelector("[data-hand]"))?.querySelectorAll("button") ?? [])];
  const next = document.getElementById(lost.id) ?? others[Math.max(0, Math.min(place, others.length - 1))];
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @returns {HTMLElement[]} */
const travellers = () => [...document.querySelectorAll("#app [data-from]")].filter((card) => card instanceof HTMLElement);

/** @param {string | undefined} id */
const boxOf = (id) => document.getElementById(id ?? "")?.getBoundingClientRect();

/**
 * @param {DOMRect} box where a card is
 * @param {DOMRect} other where it is to seem
 * @param {number} scale
 */
function shifted(box, other, scale) {
  const x = other.x + other.width / 2 - box.x - box.width / 2;
  const y = other.y + other.height / 2 - box.y - box.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** @param {Map<string, {card: HTMLElement, box: DOMRect}>} before */
function glide(before) {
  const timing = { duration: duration("move"), easing: "cubic-bezier(.2, .8, .2, 1)" };
  for (const card of travellers()) {
    card.getAnimations().forEach((animation) => animation instanceof CSSTransition || animation.cancel());
    const box = card.getBoundingClientRect();
    const old = before.get(card.id)?.box;
    const origin = boxOf(card.dataset.from);
    before.delete(card.id);
    if (old && Math.hypot(old.x - box.x, old.y - box.y) > 1) {
      card.animate({ transform: [shifted(box, old, old.width / box.width), "none"] }, timing);
    } else if (!old && origin) {
      card.animate({ transform: [shifted(box, origin, 0.3), "none"], opacity: [0, 1] }, timing);
    }
  }
  const sink = boxOf(document.querySelector("[data-sink]")?.getAttribute("data-sink") ?? "");
  if (!sink) return;
  for (const { card, box } of before.values()) {
    const ghost = /** @type {HTMLElement} */ (card.cloneNode(true));
    ghost.removeAttribute("id");
    ghost.ariaHidden = "true";
    ghost.classList.add("ghost");
    ghost.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.width}px`;
    document.body.append(ghost);
    const flight = ghost.animate({ transform: ["none", shifted(box, sink, 0.3)], opacity: [1, 0] }, { duration: 1.5 * timing.duration, easing: "ease-in" });
    flight.onfinish = () => ghost.remove();
  }
}
