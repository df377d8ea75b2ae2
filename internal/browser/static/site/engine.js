// Runs an exported game's WebAssembly in a worker, so that bots never freeze the page.

import { keepOffline } from "./offline.js";

/**
 * @typedef {{error: string} | {body: Uint8Array<ArrayBuffer>, type: string}} Answer
 */

const address = new URL("../../game.wasm", import.meta.url);
const started = start();
started.catch(explain);

// The service worker asks for the pictures that it cannot fetch.
serviceWorkers()?.addEventListener("message", async (event) => (await started).postMessage(event.data, [...event.ports]));
serviceWorkers()?.startMessages();

/**
 * @param {"play" | "file" | "replay"} name
 * @param {string} text
 * @returns {Promise<string>}
 */
export async function call(name, text) {
  const answer = await post(await started, { call: name, text });
  if ("error" in answer) throw new Error(answer.error);
  return new TextDecoder().decode(answer.body);
}

/** @returns {ServiceWorkerContainer | undefined} nothing on plain HTTP, or in a strict frame */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

async function start() {
  if (typeof WebAssembly !== "object") throw new Error("This browser has no WebAssembly, or has it turned off.");
  const worker = new Worker(new URL("worker.js", import.meta.url));
  /** @type {Promise<Answer>} */
  const broken = new Promise((resolve) => {
    worker.onerror = (event) => resolve({ error: event.message ?? "Its script did not load." });
  });
  const program = await download();
  const answer = await Promise.race([broken, post(worker, { program: await program.arrayBuffer() })]);
  if ("error" in answer) throw new Error(answer.error);
  const container = serviceWorkers();
  if (container) keepOffline(container, address, program);
  return worker;
}

/** Reads the bytes itself, to show progress and to need no media type from the host. */
async function download() {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`Its WebAssembly did not download (status ${response.status}).`);
  const bar = document.querySelector("#loading progress");
  const reader = response.body.getReader();
  const parts = [];
  for (let part = await reader.read(), size = 0; !part.done; part = await reader.read()) {
    parts.push(part.value);
    bar?.setAttribute("value", String((size += part.value.length)));
  }
  return new Blob(parts, { type: "application/wasm" });
}

/**
 * @param {Worker} worker
 * @param {object} message
 * @returns {Promise<Answer>}
 */
function post(worker, message) {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (event) => {
      port1.close();
      resolve(event.data);
    };
    worker.postMessage(message, [port2]);
  });
}

/** @param {Error} error */
function explain(error) {
  document.getElementById("app")?.removeAttribute("data-offline"); // no server is at fault
  document.getElementById("loading")?.setAttribute("data-state", "failed");
  document.getElementById("loading-cause")?.replaceChildren(error.message);
}
