// The site's service worker. It keeps every file of one release. A later release takes over only once all tabs
// of this one are closed, so no tab mixes the two. The build puts RELEASE and FILES before this.
/* global self, caches, RELEASE, FILES */

// Other sites on the same origin share its caches.
const OURS = `carom ${self.registration.scope} `

self.addEventListener('install', (event) => event.waitUntil(keepFiles()))
self.addEventListener('activate', (event) => event.waitUntil(takeOver()))
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)))

async function keepFiles() {
  const cache = await caches.open(OURS + RELEASE)
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'no-cache' })))
}

async function takeOver() {
  for (const name of await caches.keys())
    if (name.startsWith(OURS) && name !== OURS + RELEASE) await caches.delete(name)
  await self.clients.claim()
}

async function answer(request) {
  const { origin, pathname } = new URL(request.url)
  const file = origin + pathname.replace(/\/$/, '/index.html')
  const kept = await caches.match(file, { cacheName: OURS + RELEASE, ignoreVary: true })
  // Made afresh, since a browser refuses a page that its server had redirected.
  return kept ? new Response(kept.body, kept) : fetch(request)
}
