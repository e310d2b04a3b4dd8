// The service worker: keeps one whole release, and answers from it.
//
// A page names its files by their content, so it can never be given another release's. That lets
// a new worker take over at once; older caches stay until no page can need them.

// RELEASE is written by the build: {id, needed, extras}, the last two as {path: integrity}.
const { id, needed, extras } = RELEASE;
const scope = new URL(registration.scope).pathname;
const prefix = `yahtzee:${scope}:`;
const current = prefix + id;
const PAGE = "./";
// Sent by `build.py serve` and the `yahtzee` command, whose newest build should show at once.
const LOCAL = "Yahtzee-Local";
const arriving = new Map();
const isPage = (pathname) => pathname === scope || pathname === `${scope}index.html`;

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(onPageReady(event.data)));

addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || !pathname.startsWith(scope)) return;
  const path = pathname.slice(scope.length);
  if (isPage(pathname)) {
    event.respondWith(answerPage(request));
  } else if (path in needed || path.startsWith("files/")) {
    event.respondWith(answer(path, request));
  }
});

async function install() {
  await Promise.all(Object.keys(needed).map(keep));
  // Last, so that a kept page always has its files.
  await keepPage();
  await skipWaiting();
}

async function keepPage() {
  // The browser has the open page already, under an address that may carry options.
  const [open] = await ownPages();
  const page = (await pageAt(open?.url ?? PAGE, "force-cache")) ?? (await pageAt(PAGE, "no-cache"));
  // In mid-deployment a host may serve this worker beside another release's page.
  if (!page) throw new Error("The page is not of this release");
  await (await caches.open(current)).put(PAGE, page);
}

/** A copy of what is at `address`, if it is this release's page. */
async function pageAt(address, cache) {
  const response = await fetch(address, { cache });
  const html = await response.text();
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  if (response.headers.has(LOCAL)) headers[LOCAL] = "1";
  return html.includes(id) ? new Response(html, { headers }) : null;
}

async function answerPage(request) {
  const page = await kept(PAGE, [current]);
  if (page?.headers.has(LOCAL)) return fetch(request, { cache: "no-store" }).catch(() => page);
  // Another project on this origin may have emptied every cache. Start again from the network.
  if (!page) keepPage().catch(() => {});
  return page ?? fetch(request);
}

async function onPageReady({ release, saveData }) {
  if (release !== id) return;
  for (const path of Object.keys(saveData ? needed : { ...needed, ...extras })) await keep(path);
  const alone = (await ownPages()).length <= 1;
  if (alone && !registration.installing && !registration.waiting) {
    for (const name of await ownCaches()) if (name !== current) await caches.delete(name);
  }
}

async function answer(path, request) {
  await arriving.get(path)?.catch(() => {});
  const copy = await kept(path, [current, ...(await ownCaches())]);
  if (copy) return copy;
  const response = await fetch(request);
  // The page reads the answer as it comes, and watches for a stall. A checked copy follows.
  if (response.ok && (path in needed || path in extras)) {
    const whole = response.clone().blob();
    whole.then(() => keep(path)).catch(() => {});
  }
  return response;
}

/** Have `path` in this release's cache: from an older one, or else fetched and checked. */
function keep(path) {
  if (!arriving.has(path)) arriving.set(path, store(path).finally(() => arriving.delete(path)));
  return arriving.get(path);
}

async function store(path) {
  const cache = await caches.open(current);
  if (await cache.match(path)) return;
  const integrity = needed[path] ?? extras[path];
  const older = path.startsWith("files/") && (await kept(path, await ownCaches()));
  const response =
    older ||
    (await fetch(path, { integrity, cache: "force-cache" }).catch(() =>
      fetch(path, { integrity, cache: "reload" }),
    ));
  await cache.put(path, response);
}

async function kept(path, cacheNames) {
  for (const cacheName of cacheNames) {
    const response = await caches.match(path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

async function ownPages() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  return pages.filter(({ url }) => isPage(new URL(url).pathname));
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix));
}
