// Carries a request to wherever the rules run: a server, or an exported site's worker.

const engine = "standalone" in document.body.dataset ? import("./site/engine.js") : null;

/** Online, the server keeps the match, and this module carries everything instead. */
export const remote = "room" in document.body.dataset || "screens" in document.body.dataset ? import("./online.js") : null;

/**
 * @param {object} request
 * @returns {Promise<import("./play.js").Reply>}
 */
export async function ask(request) {
  const body = JSON.stringify(request);
  if (engine) return JSON.parse(await (await engine).call("play", body));
  const response = await fetch(document.body.dataset.play ?? "play", { method: "POST", headers: { "Content-Type": "application/json" }, body });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
