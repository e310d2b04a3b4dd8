// The page's side of offline play. The other side is assets/site/sw.js.

import { takeDownloads } from "./files.js";
import { prepareNextStart } from "./python.js";
import { cacheName, release } from "./release.js";

// Long enough for the first taps, and for the game to ask for the table it needs.
const SETTLE_MS = 1000;

/** Have the site kept for offline use. Where that is denied, the game simply stays online. */
export async function keepOffline() {
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  const downloads = takeDownloads();
  if (release.oneFile) return;
  try {
    const workers = navigator.serviceWorker;
    await handOver(downloads);
    await workers.register("sw.js");
    const { active } = await workers.ready;
    active.postMessage({ release: release.id, saveData: navigator.connection?.saveData });
    await prepareNextStart();
  } catch {
    // A sandboxed frame, blocked site data, plain http or a full disk.
  }
}

/** Put what the page has downloaded into the worker's cache, so that nothing is fetched twice. */
async function handOver(downloads) {
  const cache = await caches.open(cacheName);
  for (const [name, download] of downloads) {
    const bytes = await download.catch(() => null);
    if (!bytes) continue;
    const { path, type } = release.files[name];
    const headers = { "Content-Type": type };
    if (!(await cache.match(path))) await cache.put(path, new Response(bytes, { headers }));
  }
}
