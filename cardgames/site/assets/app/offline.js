// The service worker of app/ alone. app.py puts RELEASE and FILES above this.
// Pages come from the stored release, so a newer one is used only once all of it is stored too.
const OURS = `cardgames app ${registration.scope} `;
const isPage = (file) => file.endsWith("/");

addEventListener("install", (event) => event.waitUntil(store().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(takeOver()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || request.cache === "only-if-cached") return; // See `cached` in worker.js.
  event.respondWith(stored(request.url).then((file) => file ?? fetch(request)));
});

function stored(url) {
  const name = url.replace(/\/index\.html(?=$|[?#])/, "/");
  return caches.match(name, { cacheName: OURS + RELEASE, ignoreSearch: true, ignoreVary: true });
}

// If this fails, the last release stays, and the browser tries again at the next visit.
async function store() {
  const cache = await caches.open(OURS + RELEASE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: isPage(file) ? "reload" : "default" })));
  for (const page of FILES.filter(isPage)) {
    const html = await (await stored(page)).text();
    if (!html.includes(RELEASE)) throw new Error(`The host's ${page} is still that of another release.`);
  }
}

async function takeOver() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== OURS + RELEASE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
  for (const page of await clients.matchAll()) page.postMessage({ release: RELEASE });
}
