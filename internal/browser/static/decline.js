// Lets a chance to respond go by, for a player who has asked for that when there is
// nothing to respond with. Online, a decline that came at once would show as much, so
// with the switch on, every decline waits for a moment drawn when the chance opened.

import { send, shown } from "./play.js";
import { read, saveKey, write } from "./storage.js";

const settingKey = `${saveKey}:auto-decline`;

/** The range of that moment, in milliseconds. It covers a person's quick decision. */
const [soonest, latest] = [1000, 3500];

let chance = { revision: "", moment: 0 };

const isOn = () => read(settingKey) === "on";

/** @returns {HTMLElement | null} */
const button = () => document.querySelector("[data-decline][data-move]");

export function watchDeclines() {
  document.addEventListener("frame", onFrame);
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.id === "auto-decline") write(settingKey, target.checked ? "on" : "off");
  });
}

function onFrame() {
  const setting = document.getElementById("auto-decline");
  if (setting instanceof HTMLInputElement) setting.checked = isOn();
  const revision = shown().revision ?? "";
  if (!isOn() || !button() || chance.revision === revision) return;
  const wait = "room" in document.body.dataset ? soonest + Math.random() * (latest - soonest) : 0;
  chance = { revision, moment: performance.now() + wait };
  const { decline, move } = button()?.dataset ?? {};
  if (decline === "forced") setTimeout(() => send(() => (shown().revision === revision && isOn() ? { do: "move", move } : null)), wait);
}

/**
 * @param {string} [move]
 * @returns {Promise<void>} settled when the move may be sent
 */
export async function declineDelay(move) {
  if (!isOn() || move !== button()?.dataset.move) return;
  await new Promise((resolve) => setTimeout(resolve, chance.moment - performance.now()));
}
