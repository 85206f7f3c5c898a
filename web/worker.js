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
  const cleared = caches.keys().then((all) => Promise.all(all.filter(isOld).map((it) => caches.delete(it))));
  event.waitUntil(cleared.then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const name = origin + pathname.replace(/\/$/, "/index.html");
  const kept = caches.match(name, { cacheName: FAMILY + RELEASE });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
