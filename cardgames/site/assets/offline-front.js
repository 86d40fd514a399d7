// The service worker that opens the front page with no network. Its scope is the whole site, but it answers for that page alone.
const FRONT = registration.scope;
const CACHE = `cardgames front ${FRONT}`;
const PATIENCE = 3000; // milliseconds for a network that is there but does not answer

addEventListener("install", (event) => {
  const stored = caches.open(CACHE).then((cache) => cache.add(FRONT));
  event.waitUntil(stored.then(() => skipWaiting()));
});

addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.mode === "navigate" && [FRONT, `${FRONT}index.html`].includes(address)) event.respondWith(newest(event.request));
});

// Whatever the host answers stands, since the site may have moved or gone.
async function newest(request) {
  const cache = await caches.open(CACHE);
  const asked = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const reply = await Promise.race([asked.catch(() => null), late]);
  if (reply?.ok) cache.put(FRONT, reply.clone());
  return reply ?? (await cache.match(FRONT, { ignoreVary: true })) ?? asked;
}
