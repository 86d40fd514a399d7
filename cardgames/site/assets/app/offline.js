// The service worker of app/ alone. app.py puts RELEASE and FILES above this.
const OURS = `cardgames app ${registration.scope} `;
const PATIENCE = 3000; // milliseconds for a network that is there but does not answer

// A release is stored whole or not at all, and only then is the last one thrown away.
addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: file.endsWith("/") ? "reload" : "force-cache" }));
  event.waitUntil(caches.open(OURS + RELEASE).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const older = (name) => name.startsWith(OURS) && name !== OURS + RELEASE;
  const dropped = caches.keys().then((names) => Promise.all(names.filter(older).map((name) => caches.delete(name))));
  event.waitUntil(dropped.then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || request.cache === "only-if-cached") return; // See `cached` in worker.js.
  event.respondWith(request.mode === "navigate" ? newest(request) : stored(request.url).then((file) => file ?? fetch(request)));
});

const stored = (url) => caches.match(url, { cacheName: OURS + RELEASE, ignoreSearch: true, ignoreVary: true });

// A page names its release's folder, so the network's page and the stored one each get their own files.
async function newest(request) {
  const kept = await stored(request.url);
  if (!kept) return fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const reply = await Promise.race([fetch(request.url, { cache: "no-cache", redirect: "manual" }).catch(() => null), late]);
  return reply?.ok ? reply : kept;
}
