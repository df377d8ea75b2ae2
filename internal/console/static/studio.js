// Keeps the Studio's pages up to date as they are filled in. The server draws everything:
// this sends the form as it stands, and patches in the page that comes back.

import { patch } from "../static/patch.js";

const typingPause = 180;
const pollEvery = 700;

let latest = 0;
let timer = 0;
let typed = false; // since the server last said whether there is anything to save
let leaving = false;

/**
 * Patches one element from a page. An answer that has been overtaken is dropped.
 * @param {string} id
 * @param {string} address
 * @param {RequestInit} [request]
 * @returns {Promise<boolean>} whether it was shown
 */
async function show(id, address, request) {
  const mine = ++latest;
  document.body.ariaBusy = "true";
  let fresh = null;
  try {
    const text = await (await fetch(address, request)).text();
    fresh = new DOMParser().parseFromString(text, "text/html").getElementById(id);
  } catch {
    // The page says so below, unless this has been overtaken or the page is being left.
  }
  if (mine !== latest) return false;
  document.body.ariaBusy = "false";
  const old = document.getElementById(id);
  // A sign-in page must not take the place of unsaved work.
  const whole = fresh && (!editor() || fresh.querySelector("#editor"));
  document.body.classList.toggle("unreached", !whole);
  if (!old || !fresh || !whole) return false;
  fresh.querySelectorAll("noscript").forEach((unused) => unused.replaceChildren());
  patch(old, fresh);
  return true;
}

const editor = () => /** @type {HTMLFormElement | null} */ (document.getElementById("editor"));

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [pressed]
 */
const fieldsOf = (form, pressed) => new URLSearchParams([...new FormData(form, pressed)].map(([name, value]) => [name, String(value)]));

/** @param {HTMLFormElement} form */
async function preview(form) {
  if (await show("page", form.action, { method: "POST", body: fieldsOf(form) })) typed = false;
}

/**
 * Adds, removes or moves a part. Controls then stand for other values, so all follow
 * the server's, and none can be used meanwhile.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [pressed]
 */
async function rearrange(form, pressed) {
  clearTimeout(timer);
  const body = fieldsOf(form, pressed);
  const focused = document.activeElement;
  form.inert = true;
  if (await show("page", form.action, { method: "POST", body })) {
    form.reset();
    typed = false;
  }
  form.inert = false;
  const next = form.querySelector("[data-added] :is(input:not([type=hidden]), select:not(.kind), textarea)") ?? form.querySelector("[data-added] select") ?? focused;
  if (next instanceof HTMLElement) next.focus();
}

/** @param {HTMLFormElement} form */
async function filter(form) {
  const address = `${location.pathname}?${fieldsOf(form)}`;
  if (await show(form.dataset.follows ?? "", address)) history.replaceState(null, "", address);
}

addEventListener("input", ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  const form = control.form;
  if (!form || (form !== editor() && !form.dataset.follows)) return;
  if (control.matches("select.adder, select.kind")) return void rearrange(form);
  typed ||= form === editor() && control.name !== "theme";
  latest++;
  document.body.ariaBusy = "true";
  clearTimeout(timer);
  const pause = control.matches("select, [type=radio], [type=checkbox]") ? 0 : typingPause;
  timer = setTimeout(() => (form === editor() ? preview(form) : filter(form)), pause);
});

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.submitter?.matches("[name=add], [name=remove], [name=raise]")) {
    event.preventDefault();
    rearrange(form, event.submitter);
  } else if (form.dataset.confirm && !confirm(form.dataset.confirm)) {
    event.preventDefault();
  } else {
    clearTimeout(timer);
    leaving = form === editor() || Boolean(form.dataset.confirm);
  }
});

addEventListener("click", ({ target }) => {
  leaving ||= target instanceof Element && target.closest("[data-leaves]") !== null;
});

addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || !editor()) return;
  event.preventDefault();
  document.getElementById("save")?.click();
});

addEventListener("beforeunload", (event) => {
  if (!leaving && (typed || editor()?.hasAttribute("data-unsaved"))) event.preventDefault();
});

async function poll() {
  while (document.querySelector("[data-poll]")) {
    await new Promise((resolve) => setTimeout(resolve, pollEvery));
    await show("page", location.href);
  }
}

document.body.ariaBusy = "false";
poll();
