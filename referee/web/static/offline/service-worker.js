// Keeps one whole version of the site, and serves it with or without a network.
// The games are in the page's own storage, which this never touches.
// `casino site` puts OFFLINE above: the build's name, and each file with its hash.
/* global OFFLINE */

const SCOPE = self.registration.scope;
// Other sites on the same host share our caches, and may be other copies of this one.
const FAMILY = `casino ${SCOPE} `;
const CACHE = FAMILY + OFFLINE.build;

async function isRight(path, bytes) {
  if (path === "./") return new TextDecoder().decode(bytes).includes(OFFLINE.build);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return !OFFLINE.files[path] || OFFLINE.files[path] === Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The file from the nearest place that has it right. A host may be half way through an upload. */
async function obtain(path) {
  // Not every host serves index.html for the folder, and some redirect the one to the other.
  const url = path === "./" ? "index.html" : path;
  const near = OFFLINE.files[path] ? [() => caches.match(url), () => fetch(url, { cache: "force-cache" })] : [];
  for (const source of [...near, () => fetch(url, { cache: "reload" })]) {
    const response = await source();
    const bytes = response?.ok && (await response.arrayBuffer());
    // A new response, since a browser refuses to show a page that came by a redirect.
    if (bytes && (await isRight(path, bytes))) return new Response(bytes, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
  }
  throw new Error(`${url} is missing, or is not of this version`);
}

/** Gets whatever is not kept yet, or no longer. */
async function keep() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.keys(OFFLINE.files).map(async (path) => (await cache.match(path)) || cache.put(path, await obtain(path))));
}

async function install() {
  const wasKept = await caches.has(CACHE);
  try {
    await keep();
  } catch (error) {
    if (!wasKept) await caches.delete(CACHE);
    throw error;
  }
  await self.skipWaiting();
}

/** The version before this one stays, for the tabs that still show it. */
async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function serve(request, path) {
  const kept = await caches.match(path, path in OFFLINE.files ? { cacheName: CACHE } : {}).catch(() => null);
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("message", (event) => {
  const reply = (isWhole) => event.source.postMessage({ build: OFFLINE.build, isWhole });
  event.waitUntil(keep().then(() => reply(true), () => reply(false)));
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length).split(/[?#]/)[0].replace(/^(index\.html)?$/, "./");
  if (path in OFFLINE.files || /^(app|runtime)-[0-9a-f]{12}\//.test(path)) event.respondWith(serve(event.request, path));
});
