// The switch that skips every glide and effect.

import { read, saveKey, write } from "./storage.js";

const settingKey = `${saveKey}:skip-effects`;

export function watchStillness() {
  document.addEventListener("frame", apply);
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.id !== "skip-effects") return;
    write(settingKey, target.checked ? "on" : "off");
    apply();
  });
}

function apply() {
  const still = document.body.toggleAttribute("data-still", read(settingKey) === "on");
  const setting = document.getElementById("skip-effects");
  if (setting instanceof HTMLInputElement) setting.checked = still;
}
