// The service worker: one cache holds one whole release. scripts/web fills in these two lines.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

// Other copies of the game may share the host, each in a folder of its own.
const FAMILY = `flashguard ${registration.scope} `;

addEventListener("install", (event) => {
  const fresh = FILES.map((name) => new Request(name, { cache: "no-cache" }));
  const stored = caches.open(FAMILY + RELEASE).then((cache) => cache.addAll(fresh));
  event.waitUntil(stored.then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(FAMILY) && name !== FAMILY + RELEASE;
  const cleared = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(cleared.then(() => clients.claim()));
});

// Some hosts redirect `index.html` to the folder, and the cached response remembers that. A browser
// refuses to open a page from such a response, so it gets a copy, which has no such history.
const withoutRedirect = (response) => (response.redirected ? new Response(response.body, response) : response);

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const name = origin + pathname.replace(/\/$/, "/index.html");
  const kept = caches.match(name, { cacheName: FAMILY + RELEASE });
  event.respondWith(kept.then((response) => (response ? withoutRedirect(response) : fetch(event.request))));
});
