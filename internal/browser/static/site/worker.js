// Holds the game's WebAssembly. The first message brings it, and the rest are calls.

/**
 * A worker's globals, with what wasm_exec.js and web.Main add.
 * @typedef {object} Scope
 * @property {(address: string) => void} importScripts
 * @property {new () => {importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} Go
 * @property {(call: string, text: string) => import("./engine.js").Answer} [deckwright]
 * @property {Uint8Array} [deckwrightPacks] for web.Main to read
 */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));

scope.importScripts("../../wasm_exec.js");

/** @param {ArrayBuffer} program */
async function run(program) {
  const go = new scope.Go();
  const { instance, module } = await WebAssembly.instantiate(program, go.importObject);
  const [packs] = WebAssembly.Module.customSections(module, "packs");
  if (packs) scope.deckwrightPacks = new Uint8Array(packs);
  const stopped = go.run(instance); // which returns once Go is waiting for calls
  if (scope.deckwright) return {};
  await stopped;
  throw new Error("Its WebAssembly stopped as it started.");
}

addEventListener("message", async ({ data, ports: [port] }) => {
  try {
    port?.postMessage(data.program ? await run(data.program) : scope.deckwright?.(data.call, data.text));
  } catch (error) {
    port?.postMessage({ error: String(error) });
  }
});
