// Installs an exported site's service worker. The game plays without one.

/**
 * @param {ServiceWorkerContainer} container
 * @param {URL} address of the WebAssembly
 * @param {Blob} program its bytes, handed over so that no host is asked for them twice
 */
export async function keepOffline(container, address, program) {
  const name = `deckwright ${new URL(".", location.href)} ${document.body.dataset.version}`; // as in service-worker.js
  let known = true;
  try {
    known = await caches.has(name);
    const cache = await caches.open(name);
    if (!(await cache.match(address))) await cache.put(address, new Response(program));
    await container.register("service-worker.js", { updateViaCache: "none" });
  } catch {
    if (!known) await caches.delete(name).catch(() => {}); // nothing would ever clear it away
  }
}
