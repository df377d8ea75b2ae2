// Turns taps, clicks and keys into requests.

import { formValues, hurry, picks, refresh, send } from "./play.js";
import { soundKey, themeKey, write } from "./storage.js";

export function watchInput() {
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    if (target.id === "sound") write(soundKey, target.checked ? "on" : "off");
    else refresh();
  });
  document.addEventListener("submit", (event) => {
    const action = event.target instanceof HTMLElement && event.target.dataset.submit;
    if (!action) return;
    event.preventDefault();
    whileCurrent({ do: action, form: formValues() });
  });
}

const revision = () => document.getElementById("app")?.dataset.revision;

/**
 * Sends an action unless the game moves on first, so a double click plays once.
 * @param {import("./play.js").Action} action
 */
function whileCurrent(action) {
  const seen = revision();
  send(() => (revision() === seen ? action : null));
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  if (target instanceof HTMLDialogElement) return target.close(); // its backdrop
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button || button.ariaDisabled === "true") return hurry();
  const { move, pick, open, theme, do: action } = button.dataset;
  if (move) {
    whileCurrent({ do: "move", move });
  } else if (action) {
    whileCurrent({ do: action });
  } else if (pick) {
    send(() => ({ do: "show", picks: picks().includes(pick) ? picks().filter((p) => p !== pick) : [...picks(), pick] }));
  } else if (theme) {
    write(themeKey, theme);
    refresh();
  } else if (open) {
    button.closest("dialog")?.close();
    const dialog = document.getElementById(open);
    if (dialog instanceof HTMLDialogElement) dialog.showModal();
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open], :popover-open")) return;
  const hand = [...document.querySelectorAll("[data-hand] > button")].filter((card) => card instanceof HTMLElement);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step && hand.length > 0) {
    const at = hand.findIndex((card) => card === document.activeElement);
    hand.at(at < 0 ? Math.min(step, 0) : (at + step) % hand.length)?.focus();
    event.preventDefault();
  } else if (key === "Escape" && hand.length > 0) {
    send(() => ({ do: "show" }));
  } else if (!event.repeat) {
    const shortcut = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key.toLowerCase())}"]`);
    const button = /^[1-9]$/.test(key) ? hand[Number(key) - 1] : shortcut;
    if (button instanceof HTMLElement) button.click();
  }
}
