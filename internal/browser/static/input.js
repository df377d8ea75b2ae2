// Turns taps, clicks and keys into requests.

import { copy, download, upload } from "./files.js";
import { duration } from "./frame.js";
import { hurry, isPacing, picks, refresh, send, shown } from "./play.js";
import { read, soundKey, themeKey, write } from "./storage.js";

export function watchInput() {
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  document.addEventListener("contextmenu", (event) => {
    const inspect = event.target instanceof Element && event.target.closest("[data-inspect]")?.getAttribute("data-inspect");
    if (!inspect) return;
    event.preventDefault();
    send(() => ({ do: "show", picks: picks(), inspect }));
  });
  document.addEventListener("pointerdown", awaitLongPress);
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) refresh();
    if (!(target instanceof HTMLInputElement)) return;
    if (target.dataset.goto) location.replace(target.dataset.goto.replace("{value}", target.value));
    else if (target.id === "sound") write(soundKey, target.checked ? "on" : "off");
    else if (target.type === "file") upload(target);
    else if (!target.matches(".field")) refresh(); // a field is read when its form is sent
  });
  document.addEventListener("submit", (event) => {
    const action = event.target instanceof HTMLElement && event.target.dataset.submit;
    if (!action) return;
    event.preventDefault();
    whileCurrent(() => ({ do: action }));
  });
}

/**
 * Sends an action unless the game moves on before its turn comes.
 * @param {() => import("./play.js").Action | null} action
 */
function whileCurrent(action) {
  const seen = shown().revision;
  send(() => (shown().revision === seen ? action() : null));
}

/** A finger has stayed down long enough to ask for a card's details. */
let held = false;

/**
 * Not every phone makes a long press a right click, so this does.
 * @param {PointerEvent} down
 */
function awaitLongPress(down) {
  held = false;
  const card = down.target instanceof Element && down.target.closest("[data-inspect]");
  if (!card || down.pointerType !== "touch") return;
  const listening = new AbortController();
  const { signal } = listening;
  const timer = setTimeout(() => {
    held = true;
    card.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true }));
  }, 600);
  signal.onabort = () => clearTimeout(timer);
  const stop = () => listening.abort();
  addEventListener("pointerup", stop, { signal });
  addEventListener("pointercancel", stop, { signal });
  addEventListener("pointermove", (move) => Math.hypot(move.x - down.x, move.y - down.y) > 10 && stop(), { signal });
}

/** The last click that made a move. */
let last = { time: -Infinity, x: 0, y: 0, act: "" };

/**
 * The second half of a double click lands on whatever the first has put there,
 * and must not make a move with it. The very same action twice is meant.
 * @param {MouseEvent} event
 * @param {string} [act]
 */
function isEcho({ detail, timeStamp: time, clientX: x, clientY: y }, act = "") {
  if (detail === 0) return false; // a key, or a drop
  const echo = time - last.time < duration("echo") && Math.hypot(x - last.x, y - last.y) < 12 && (!act || act !== last.act);
  if (!echo) last = { time, x, y, act };
  return echo;
}

/**
 * @param {DOMStringMap} button a button's data
 * @returns {import("./play.js").Action | null}
 */
function actionOf({ move, act, pick, inspect, do: action }) {
  if (move) return { do: "move", move };
  if (act) return { do: "act", move: act };
  if (action) return { do: action };
  if (pick) return { do: "show", picks: picks().includes(pick) ? picks().filter((p) => p !== pick) : [...picks(), pick] };
  return inspect ? { do: "show", picks: picks(), inspect } : null;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target } = event;
  if (held && event.detail > 0) return; // the finger coming up again
  if (target instanceof HTMLDialogElement) return target.close(); // its backdrop
  if (target instanceof Element && target.closest("a")) {
    /** @type {HTMLElement | null} */ (target.closest(":popover-open"))?.hidePopover();
    return target.closest("dialog")?.close();
  }
  const button = target instanceof Element ? target.closest("button") : null;
  if (isPacing()) isEcho(event); // this click skips ahead, and its double must do no more
  if (!button || button.ariaDisabled === "true") return hurry();
  const data = { ...button.dataset };
  if (data.move || data.do) {
    if (data.do === "hint" || !isEcho(event)) whileCurrent(() => actionOf(data));
  } else if (data.act) {
    if (!isEcho(event, data.act)) send(() => actionOf(data));
  } else if (data.pick || data.inspect) {
    send(() => actionOf(data));
  } else if (data.theme) {
    write(themeKey, data.theme);
    refresh();
  } else if (data.copy) {
    copy(button);
  } else if (data.export) {
    download(`${data.export.replaceAll(":", "-")}.json`, read(data.export));
  } else if (data.open) {
    button.closest("dialog")?.close();
    const dialog = document.getElementById(data.open);
    if (dialog instanceof HTMLDialogElement) dialog.showModal();
  }
}

/** @returns {HTMLElement[]} */
const hand = () => [...document.querySelectorAll("[data-hand] > button")].filter((card) => card instanceof HTMLElement);

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target instanceof Element && event.target.matches("textarea, select, input:not([type=radio], [type=checkbox])")) return;
  if (document.querySelector("dialog[open], :popover-open")) return;
  const cards = hand();
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  const link = document.querySelector(`a[aria-keyshortcuts="${CSS.escape(key)}"]`);
  if (link instanceof HTMLElement) {
    link.click();
    event.preventDefault();
  } else if (step && cards.length > 0) {
    const at = cards.findIndex((card) => card === document.activeElement);
    cards.at(at < 0 ? Math.min(step, 0) : (at + step) % cards.length)?.focus();
    event.preventDefault();
  } else if (isPacing()) {
    hurry(); // the key was not chosen for the frame that it would land on
  } else if (key === "Escape" && cards.length > 0) {
    send(() => ({ do: "show" }));
  } else if (key === "?") {
    document.activeElement?.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true }));
  } else if (/^[a-z1-9]$/i.test(key) && !event.repeat) {
    // The button is looked for in its turn, so a quick typist's keys are not lost.
    whileCurrent(() => {
      const button = hand()[Number(key) - 1] ?? document.querySelector(`[aria-keyshortcuts="${key.toLowerCase()}"]`);
      return button instanceof HTMLElement && !button.matches(":disabled, [aria-disabled=true]") ? actionOf(button.dataset) : null;
    });
  }
}
