// Keeps a room's event stream open. A browser gives up for good on a 502, and never
// notices that a sleeping phone's connection has died, so this reconnects by itself.

import { backOff } from "./api.js";
import { shown } from "./play.js";
import { read, themeKey } from "./storage.js";

/** Milliseconds without even a heartbeat after which the connection is taken for dead. */
const silence = 40_000;

/**
 * @param {() => URL} address
 * @param {(screen: import("./online.js").Screen, first: boolean) => void} onScreen
 * @param {() => void} onRefused the server answered, but not with a stream
 */
export function follow(address, onScreen, onRefused) {
  /** @type {EventSource | undefined} */
  let source;
  let theme = read(themeKey);
  let failures = 0;
  let timer = 0;

  const close = () => {
    clearTimeout(timer);
    source?.close();
  };
  const expect = () => {
    clearTimeout(timer);
    timer = setTimeout(retry, silence);
  };
  const retry = () => {
    if (source?.readyState === EventSource.CLOSED) onRefused();
    close();
    document.body.dataset.link = "lost";
    timer = setTimeout(reopen, backOff(failures++));
  };
  const reopen = () => {
    close();
    const url = address();
    url.searchParams.set("format", "html");
    url.searchParams.set("theme", theme);
    let first = true;
    source = new EventSource(url);
    source.onerror = retry;
    source.addEventListener("beat", expect);
    source.onmessage = (event) => {
      failures = 0;
      document.body.dataset.link = "live";
      expect();
      onScreen(JSON.parse(event.data), first);
      first = false;
    };
    expect();
  };

  // A browser has six connections to a host for all its tabs, so a hidden tab gives way
  // to one that is looked at, unless that would cost it a match on the clock.
  const tabs = new BroadcastChannel("deckwright:rooms");
  tabs.onmessage = ({ data: path }) => {
    if (document.hidden && (path === location.pathname || !("clocked" in shown()))) close();
  };
  const wake = () => {
    if (document.hidden) return;
    tabs.postMessage(location.pathname);
    reopen();
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("pagehide", close);
  tabs.postMessage(location.pathname);
  reopen();

  return {
    reopen,
    /** @param {string} chosen the theme that screens are to come in */
    wear(chosen) {
      if (chosen === theme) return;
      theme = chosen;
      reopen();
    },
  };
}
