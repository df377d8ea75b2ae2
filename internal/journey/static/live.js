// Follows the links and sends the forms that are marked data-live without leaving the
// page, so that scroll and focus stay. They go one at a time, and each is read when its
// turn comes. A live form must be safe to send twice, because one that fails is sent again.

import { patch } from "../static/patch.js";

let queue = Promise.resolve();
let waiting = 0;
let opener = "";
let fading = 0;

/** @type {Set<HTMLFormElement>} those with typing that is still to be sent */
const typed = new Set();

export function watchLive() {
  document.addEventListener("click", onClick);
  document.addEventListener("submit", onSubmit);
  document.addEventListener("input", ({ target }) => {
    const form = target instanceof Element && target.closest("form[data-live=typing]");
    if (!(form instanceof HTMLFormElement) || typed.has(form)) return;
    typed.add(form);
    enqueue(() => (typed.delete(form), form.checkValidity() ? requestOf(form, null) : null));
  });
  addEventListener("beforeunload", (event) => waiting > 0 && event.preventDefault());
  settle(location.href);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target } = event;
  if (target instanceof HTMLDialogElement) return target.close(); // its backdrop
  const link = target instanceof Element && target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if ("live" in link.dataset) {
    event.preventDefault();
    if (!link.closest("dialog")) opener = link.id;
    enqueue(() => new Request(link.href));
  } else if (waiting > 0) {
    event.preventDefault();
    queue.then(() => location.assign(link.href));
  }
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement)) return;
  if ("live" in form.dataset) {
    event.preventDefault();
    // The second half of a double click must not buy a second one.
    const once = form.dataset.live === "once" && requestOf(form, submitter);
    if (once && waiting > 0) return;
    enqueue(() => once || (submitter?.isConnected === false ? null : requestOf(form, submitter)));
  } else if (waiting > 0) {
    event.preventDefault();
    queue.then(() => form.requestSubmit(submitter));
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
function requestOf(form, submitter) {
  const fields = new URLSearchParams([...new FormData(form, submitter)].map(([name, value]) => [name, String(value)]));
  const url = new URL(form.getAttribute("action") ?? "", location.href);
  if (form.method === "post") return new Request(url, { method: "POST", body: fields });
  url.search = String(new URLSearchParams([...fields].filter(([, value]) => value)));
  return new Request(url);
}

/** @param {() => Request | null} request */
function enqueue(request) {
  waiting++;
  document.body.ariaBusy = "true";
  queue = queue
    .then(() => exchange(request()))
    .catch(console.error)
    .finally(() => {
      document.body.ariaBusy = String(--waiting > 0);
    });
}

/** @param {Request | null} request */
async function exchange(request) {
  for (let failures = 0; request; failures++) {
    const response = await fetch(request.clone(), { signal: AbortSignal.timeout(20_000) }).catch(() => null);
    const text = response && response.status <= 500 && response.status !== 429 ? await response.text().catch(() => null) : null;
    if (response && text !== null) return show(response, text);
    const said = document.getElementById("said");
    clearTimeout(fading);
    said?.removeAttribute("data-good");
    said?.replaceChildren(document.getElementById("page")?.dataset.offline ?? "");
    await new Promise((resolve) => setTimeout(resolve, Math.min(500 * 2 ** failures, 4000)));
  }
}

/**
 * @param {Response} response
 * @param {string} text
 */
function show(response, text) {
  const page = document.getElementById("page");
  const fresh = new DOMParser().parseFromString(text, "text/html").getElementById("page");
  if (!page || !fresh || new URL(response.url).pathname !== location.pathname) {
    queue.then(() => (fresh ? location.assign(response.url) : location.reload())); // which asks a stranger to sign in
    return;
  }
  const sheet = document.getElementById("sheet");
  const focused = document.activeElement;
  const neighbours = [focused?.closest("li"), focused?.closest("li")?.nextElementSibling, focused?.closest("li")?.previousElementSibling];
  if (sheet instanceof HTMLDialogElement) fresh.querySelector("#sheet")?.toggleAttribute("open", sheet.open);
  patch(page, fresh);
  settle(response.url);
  if (sheet && !sheet.isConnected) document.getElementById(opener)?.focus({ preventScroll: true });
  else if (focused && !focused.isConnected) refocus(neighbours);
}

/**
 * Keeps a keyboard's place when what it pressed has gone.
 * @param {(Element | null | undefined)[]} neighbours
 */
function refocus(neighbours) {
  const controls = [...neighbours, document.getElementById("sheet")].map((near) => near?.isConnected && (near.querySelector("button") ?? near.querySelector("a")));
  const next = controls.find(Boolean) ?? document.getElementById("content");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * Finishes a page that has just arrived.
 * @param {string} address
 */
function settle(address) {
  const url = new URL(address);
  for (const passing of ["said", "of"]) url.searchParams.delete(passing);
  history.replaceState(null, "", url);

  const said = document.querySelector("#said[data-floats][data-good]");
  clearTimeout(fading);
  fading = setTimeout(() => said?.replaceChildren(), 5000);

  const sheet = document.getElementById("sheet");
  if (!(sheet instanceof HTMLDialogElement) || sheet.matches(":modal")) return;
  sheet.removeAttribute("open");
  sheet.showModal();
  sheet.onclose = () => sheet.isConnected && document.getElementById("close-sheet")?.click();
}
