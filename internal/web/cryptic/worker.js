/**
 * Keeps the page and its files for playing offline. The page keeps the coming week's clues itself.
 * The program puts SHELL in front of this script, with the addresses to keep and a version that follows their content.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Several copies of the game may share an origin.
const family = `cryptic ${worker.registration.scope} `;
const cacheName = family + SHELL.version;
const PATIENCE = 3000;

/** @param {string} address */
const absolute = (address) => new URL(address, location.href).href;
const page = absolute(SHELL.page);
const fixed = SHELL.fixed.map(absolute);
const changing = [page, ...SHELL.guides.map(absolute)];

async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll([...fixed, ...changing.map((address) => new Request(address, { cache: "no-cache" }))]);
  await worker.skipWaiting();
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * A fixed file never changes at its address. Any other comes from the network, unless that fails or dawdles.
 * @param {Request} request
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function answer(request, address) {
  const kept = await caches.match(address, { cacheName, ignoreVary: true });
  if (!kept) return fetch(request);
  if (fixed.includes(address)) return kept;
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/index\.html$/, "");
  if (fixed.includes(address) || changing.includes(address)) event.respondWith(answer(event.request, address));
});
