// Keeps an exported site playable offline. Export puts it at the top of the site,
// after a line that sets self.site.

/**
 * The globals in use, as TypeScript cannot hold a page's and a worker's at once.
 * @typedef {{waitUntil(work: Promise<unknown>): void}} Lasting
 * @typedef {Lasting & {request: Request, clientId: string, respondWith(response: Promise<Response>): void}} FetchEvent
 *
 * @typedef {object} Scope
 * @property {{version: string, files: string[]}} site
 * @property {ServiceWorkerRegistration} registration
 * @property {{claim(): Promise<void>, get(id: string): Promise<Pick<MessagePort, "postMessage"> | undefined>}} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {<Name extends string>(name: Name, listener: (event: Name extends "fetch" ? FetchEvent : Lasting) => void) => void} addEventListener
 */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));
const home = scope.registration.scope;
const family = `deckwright ${home} `; // other games may share the origin
const cacheName = family + scope.site.version;
const index = `${home}index.html`;

/** How long a poor connection may hold up something that can be had without it, in milliseconds. */
const patience = 3000;

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const name = request.url.slice(home.length).replace(/[?#].*/, "");
  if (name === "" || name === "index.html") event.respondWith(page(request));
  else if (name.startsWith("files/")) event.respondWith(picture(event, name.slice("files/".length)));
  else if (name.endsWith(".woff2")) event.respondWith(typeface(event));
  else event.respondWith(kept(request).then((response) => response ?? fetch(request)));
});

async function install() {
  const cache = await caches.open(cacheName);
  await Promise.all(
    scope.site.files.map(async (name) => {
      if (await cache.match(name)) return;
      // What is under app-VERSION/ never changes, so the page's own download will do.
      const response = await fetch(name, { cache: name.startsWith("app-") ? "default" : "no-cache" });
      if (!response.ok) throw new Error(`${name}: status ${response.status}`);
      await cache.put(name, new Response(response.body, response)); // a page may not be a redirected response
    }),
  );
  await scope.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {RequestInfo} request */
function kept(request) {
  return caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/**
 * @param {Promise<Response>} fetching
 * @returns {Promise<Response | undefined>} nothing if the host is down or slow
 */
async function promptly(fetching) {
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, patience));
  const response = await Promise.race([fetching.catch(() => undefined), late]);
  return response && response.status < 400 ? response : undefined;
}

/**
 * Asks the host first, so that a new export shows at once. The page names all else by version.
 * @param {Request} request
 */
async function page(request) {
  const fetching = fetch(request, { cache: "no-cache" });
  return (await promptly(fetching)) ?? (await kept(index)) ?? fetching;
}

/**
 * Pictures are not stored in advance, as the game's WebAssembly can draw every one.
 * @param {FetchEvent} event
 * @param {string} name
 */
async function picture(event, name) {
  const stored = await kept(event.request);
  if (stored) return stored;
  const response = (await promptly(fetch(event.request))) ?? (await draw(event.clientId, name));
  if (response.ok) event.waitUntil(keep(event.request, response.clone()).catch(() => {}));
  return response;
}

/**
 * Only the first theme's typefaces are stored in advance.
 * @param {FetchEvent} event
 */
async function typeface(event) {
  const stored = await kept(event.request);
  if (stored) return stored;
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(keep(event.request, response.clone()).catch(() => {}));
  return response;
}

/**
 * @param {Request} request
 * @param {Response} response
 */
async function keep(request, response) {
  if (await caches.has(cacheName)) await (await caches.open(cacheName)).put(request, response);
}

/**
 * @param {string} clientId the page that wants the picture
 * @param {string} name
 */
async function draw(clientId, name) {
  const client = await scope.clients.get(clientId);
  if (!client) return Response.error();
  const { port1, port2 } = new MessageChannel();
  client.postMessage({ call: "file", text: name }, [port2]);
  /** @type {import("./engine.js").Answer} */
  const answer = await new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)));
  port1.close();
  if ("error" in answer) return new Response(answer.error, { status: 404 });
  return new Response(answer.body, { headers: { "Content-Type": answer.type } });
}
