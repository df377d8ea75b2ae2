// Starts a page. Each works without this script, which only makes it quicker.

import { copy } from "../static/files.js";
import { watchLive } from "./live.js";
import { watchTheme } from "./theme.js";
import { watchWaiting } from "./waiting.js";

watchTheme();
watchWaiting();
if (document.getElementById("page")) watchLive();

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("#page [data-copy]");
  if (button instanceof HTMLElement) copy(button);
});

// A page of the game's own stays in the frame. A link out of it leads onward instead.
const { own, onward } = document.body.dataset;
if (own) {
  const inside = () => location.hash.slice(1).split("/")[0] === own;
  if (!inside()) location.replace(`#${own}`);
  addEventListener("hashchange", () => inside() || location.replace(onward ?? "home"));
}
