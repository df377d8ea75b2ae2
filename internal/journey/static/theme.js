// Keeps one choice of theme between these pages, which the server draws from a
// cookie, and the table, which reads the browser's storage.

import { read, write } from "../static/storage.js";

export function watchTheme() {
  const form = document.getElementById("themes");
  if (!(form instanceof HTMLFormElement)) return;
  const key = form.dataset.key ?? "";
  const buttons = [...form.querySelectorAll("button")];
  const stored = buttons.find((button) => button.value === read(key));
  form.addEventListener("submit", ({ submitter }) => write(key, submitter?.getAttribute("value") ?? ""));
  if (!stored) write(key, buttons.find((button) => button.ariaPressed === "true")?.value ?? "");
  else if (stored.ariaPressed !== "true" && navigator.cookieEnabled && !("posted" in form.dataset)) follow(form, stored.value);
}

/**
 * The theme was changed at the table.
 * @param {HTMLFormElement} form
 * @param {string} theme
 */
function follow(form, theme) {
  const cookie = `${form.dataset.cookie}=${theme}`;
  document.cookie = `${cookie}; path=/; max-age=31536000; samesite=lax`;
  if (document.cookie.split("; ").includes(cookie)) location.reload();
}
