// Keeps a snapshot of Python's memory beside the release's files, for later visits to start from.

import { cacheName, release } from "./release.js";

const KEY = "snapshot";

/** The bytes of the kept snapshot, if there is one. */
export async function keptSnapshot() {
  try {
    const kept = await caches.match(KEY, { cacheName });
    return kept && new Uint8Array(await kept.arrayBuffer());
  } catch {
    return undefined; // No cache is allowed here.
  }
}

export async function keepSnapshot(runtime, downloaded) {
  const snapshot = await runtime.makeSnapshot(release.files["runtime.js"].path, downloaded);
  await (await caches.open(cacheName)).put(KEY, new Response(snapshot));
}

/** After a failed start the snapshot may be to blame, so the retry must do without it. */
export async function dropSnapshot() {
  try {
    if (await caches.has(cacheName)) await (await caches.open(cacheName)).delete(KEY);
  } catch {}
}
