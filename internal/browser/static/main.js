// Starts the table. The browser holds no rules: it sends what the person did,
// stores the save that comes back, and shows the frames.

import { watchAims } from "./aim.js";
import { watchDeclines } from "./decline.js";
import { watchDrags } from "./drag.js";
import { watchInput } from "./input.js";
import { refresh } from "./play.js";
import { watchStillness } from "./still.js";
import { saveKey } from "./storage.js";

watchInput();
watchDrags();
watchAims();
watchDeclines();
watchStillness();
addEventListener("hashchange", () => {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  refresh();
});
addEventListener("storage", (event) => {
  if (event.key === null || event.key.startsWith(saveKey)) refresh();
});
refresh();

const devEvents = document.body.dataset.dev;
if (devEvents) {
  const overlay = document.body.appendChild(document.createElement("div"));
  overlay.id = "overlay";
  overlay.role = "alert";
  new EventSource(devEvents).onmessage = (event) => {
    overlay.innerHTML = JSON.parse(event.data);
    refresh();
  };
}
