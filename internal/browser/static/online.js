// Carries requests to a server that keeps the match, and shows the screens that it pushes.

import { call, Refusal, randomID } from "./api.js";
import { watchCountdowns } from "./countdown.js";
import { declineDelay } from "./decline.js";
import { picks, send, shown } from "./play.js";
import { read, saveKey, themeKey, write } from "./storage.js";
import { follow } from "./stream.js";

/**
 * @typedef {object} Screen
 * @property {string} html
 * @property {import("./sound.js").Sound} [sound]
 * @property {string} stylesheet
 * @property {string} revision
 * @property {number} version
 * @property {number} [now]
 *
 * @typedef {Record<string, string>} Form
 */

const nameKey = "deckwright:name";
const room = document.body.dataset.room;

/** @param {string} route one of the room's own */
function at(route) {
  const url = new URL(room ?? "", location.href);
  url.pathname += route;
  return url;
}

/** @type {Screen[]} pushed, and not yet shown */
const inbox = [];
let arrived = () => {};
let shownVersion = 0;

const setTime = watchCountdowns();
const stream = room ? follow(() => at("/events"), onPush, checkRoom) : null;

document.addEventListener("frame", () => {
  const name = document.getElementById("name");
  if (name instanceof HTMLInputElement && name !== document.activeElement) name.value ||= read(nameKey);
});

/**
 * @param {Screen} screen
 * @param {boolean} first of its connection
 */
function onPush(screen, first) {
  if (first) shownVersion = 0; // a restored server may be behind
  setTime(screen.now);
  inbox.push(screen);
  arrived();
  send(() => ({ do: "pushed" }));
}

/** A room that has expired has a page that says so. */
async function checkRoom() {
  const response = await fetch(at("")).catch(() => null);
  if (response?.status === 404 && (await response.text()).includes("unknown_room")) location.reload();
}

/**
 * Does what the person did, and returns the screen that follows, if it is news.
 * @param {import("./play.js").Action} action
 * @param {Form} form
 * @param {string} inspect
 * @returns {Promise<import("./play.js").Reply | null>}
 */
export async function transact(action, form, inspect) {
  stream?.wear(read(themeKey));
  /** @param {object} extra */
  const draw = (extra) => drawn({ form, inspect, ...extra });
  let screen;
  try {
    screen = await perform(action, form, inspect, draw);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    screen = await draw({ refusal: { code: error.code, message: error.message }, sound: "refuse" });
  }
  if (!screen || screen.version < shownVersion) return null;
  shownVersion = screen.version;
  return { frames: [screen], stylesheet: screen.stylesheet };
}

/**
 * The read-only request, which draws what only this page knows.
 * @param {object} request
 * @returns {Promise<Screen>}
 */
async function drawn(request) {
  const profile = document.getElementById("presence") ? "" : read(saveKey).slice(0, 600_000);
  const body = { theme: read(themeKey), page: location.hash.slice(1), profile, ...request };
  /** @type {Screen} */
  const screen = await call("POST", room ? at("/screen") : (document.body.dataset.screens ?? ""), body, { tries: 2 });
  setTime(screen.now);
  return screen;
}

/**
 * @param {import("./play.js").Action} action
 * @param {Form} form
 * @param {string} inspect
 * @param {(extra: object) => Promise<Screen>} draw
 * @returns {Promise<Screen | undefined>}
 */
async function perform(action, form, inspect, draw) {
  const [verb, seat, bot] = action.do.split(" ");
  const round = Number(shown().round);
  /** @param {{room: {version: number}}} frame the room after a change */
  const pushed = async (frame) => (await awaitPush(frame.room.version)) ?? draw({ sound: "move" });
  switch (verb) {
    case "pushed": {
      const screen = inbox.shift();
      const keeping = screen?.revision === shown().revision ? picks() : [];
      if (!screen || screen.version < shownVersion) return undefined;
      const known = keeping.length === 0 && !inspect && !screen.html.includes("data-submit=");
      return known ? screen : { ...(await draw({ picks: keeping })), sound: screen.sound };
    }
    case "move": {
      const answer = { id: randomID(), prompt: shown().prompt, moves: [action.move] };
      await declineDelay(action.move);
      return pushed(await call("POST", at("/moves"), answer));
    }
    case "concede":
    case "rematch":
      return pushed(await call("POST", at(`/${verb}`), { round }));
    case "vacate":
      return pushed(await call("DELETE", at(`/seats/${seat}`), undefined, { tries: 1 }));
    case "bot":
      await call("POST", at("/seats"), { id: randomID(), seat: Number(seat), bot: form.bot ?? bot });
      return draw({ sound: "pick" });
    case "join":
      await call("POST", at("/seats"), { id: randomID(), ...player(form) });
      stream?.reopen();
      return draw({ sound: "pick" });
    case "create":
      return create(form);
    case "search":
      history.replaceState(null, "", "#");
      return draw({});
    case "hint":
      return draw({ hint: true, sound: "pick" });
    default:
      return draw({ picks: action.picks, sound: action.picks?.length ? "pick" : "" });
  }
}

/**
 * Waits a moment for the stream to bring a version, which saves drawing it twice.
 * @param {number} version
 * @returns {Promise<Screen | undefined>}
 */
async function awaitPush(version) {
  const place = () => inbox.findIndex((screen) => screen.version >= version);
  await new Promise((resolve) => {
    arrived = () => void (place() >= 0 && resolve(null));
    arrived();
    setTimeout(resolve, 500);
  });
  return inbox.splice(0, place() + 1).pop();
}

/** @param {Form} form */
function player({ name = "", deck, list }) {
  write(nameKey, name);
  return { name, deck: list?.trim() || deck, theme: read(themeKey) };
}

/**
 * @param {Form} form
 * @returns {Promise<undefined>}
 */
async function create(form) {
  const options = Object.entries(form).flatMap(([field, value]) => (field.startsWith("option.") ? [[field.slice("option.".length), value]] : []));
  const clock = { decision: Number(form.decision), reconnect: Number(form.reconnect) };
  const plan = { game: form.game, players: Number(form.players), options: Object.fromEntries(options), clock, ...player(form) };
  const { code } = await call("POST", "../api/v1/rooms", plan, { tries: 1 });
  document.getElementById("app")?.setAttribute("data-revision", "left"); // so a second press opens no second room
  location.assign(`../join/${code}`);
  return undefined;
}
