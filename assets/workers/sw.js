// The service worker: takes a release once it has the whole of it, and answers from that.
//
// A page names its files by their content, so it can never be given another release's. That lets
// a new worker take over at once; older caches stay until no page can need them.

import { fetchFile } from "../loader/delivery/line.js";
import { PAGE, Shelf } from "../loader/delivery/shelf.js";

// RELEASE is written by the build: {id, files}, as in the page.
const scope = new URL(registration.scope).pathname;
const shelf = new Shelf(`yahtzee:${scope}:`, RELEASE);
// Sent by `build.py serve` and the `yahtzee` command, whose newest build should show at once.
const LOCAL = "Yahtzee-Local";
const isPage = (pathname) => pathname === scope || pathname === `${scope}index.html`;

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(onPageKept(event.data)));

addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || !pathname.startsWith(scope)) return;
  const path = pathname.slice(scope.length);
  if (isPage(pathname)) {
    event.respondWith(answerPage(request));
  } else if (path.startsWith("files/") || shelf.files.some((file) => file.path === path)) {
    event.respondWith(shelf.findAnywhere(path).then((copy) => copy ?? fetch(request)));
  }
});

async function install() {
  // Each file is kept as it comes, so a try that the network cuts short is not wasted.
  await Promise.all((await shelf.wanted()).map((file) => shelf.keep(file, fetchFile)));
  // Last, so that a kept page always has its files.
  await keepPage();
  await skipWaiting();
}

async function keepPage() {
  // The browser has the open page already, under an address that may carry options.
  const [open] = await ownPages();
  if (await keepFrom(open?.url ?? PAGE, "force-cache")) return;
  // In mid-deployment a host may serve this worker beside another release's page.
  if (!(await keepFrom(PAGE, "no-cache"))) throw new Error("The page is not of this release");
}

/** Keep what is at `address`, if it is this release's page. Says whether it was. */
async function keepFrom(address, cache) {
  const response = await fetch(address, { cache });
  const html = await response.text();
  // Some hosts, such as itch.io, add a script of their own after the end.
  if (!html.includes(RELEASE.id) || !html.includes("</html>")) return false;
  const local = response.headers.has(LOCAL) ? { [LOCAL]: "1" } : {};
  await shelf.put(PAGE, html, "text/html; charset=utf-8", local);
  return true;
}

async function answerPage(request) {
  const page = await shelf.find(PAGE);
  if (page?.headers.has(LOCAL)) return fetch(request, { cache: "no-store" }).catch(() => page);
  return page ?? fetch(request);
}

/** A page has kept all the files that it wants. */
async function onPageKept({ release }) {
  if (release !== RELEASE.id) return;
  // Another project on this origin may have emptied every cache.
  if (!(await shelf.find(PAGE))) await keepPage();
  const alone = (await ownPages()).length <= 1;
  if (alone && !registration.installing && !registration.waiting) await shelf.dropOtherReleases();
}

async function ownPages() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  return pages.filter(({ url }) => isPage(new URL(url).pathname));
}
