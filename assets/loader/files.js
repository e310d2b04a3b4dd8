// Gets the release's files, from the site or from inside the one-file game.

import { Failure } from "./panel.js";
import { cacheName, release } from "./release.js";

const STALL_MS = 15_000;

const downloads = new Map();

/**
 * The bytes of the file called `name`, whole and undamaged, or a Failure.
 * It is fetched once, however often it is asked for, and afresh after a failure.
 * `onProgress` is told how many bytes have come.
 */
export function download(name, onProgress = () => {}) {
  if (!downloads.has(name)) {
    const bytes = release.oneFile ? unpack(name) : fetchFile(name, onProgress);
    downloads.set(name, bytes);
    bytes.catch(() => downloads.delete(name));
  }
  return downloads.get(name);
}

/** Hand over every download so far, as `[name, promise of bytes]`, and let go of them. */
export function takeDownloads() {
  const taken = [...downloads];
  downloads.clear();
  return taken;
}

/** Whether the service worker holds the file, which it checked when it took it. */
export async function isKept(name) {
  try {
    const { controller } = navigator.serviceWorker;
    return Boolean(controller && (await caches.match(release.files[name].path, { cacheName })));
  } catch {
    return false; // No worker is allowed here.
  }
}

export async function gunzip({ body }) {
  const plain = new Response(body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await plain.arrayBuffer());
}

async function fetchFile(name, onProgress) {
  const file = release.files[name];
  if (!file) throw new Failure("download", `${name}: no such file`);
  try {
    return await attempt(file, "default", onProgress).catch((error) => {
      if (error.name === "AbortError") throw new Error("stalled");
      // The browser's cache may hold the bad answer, and would give it for ever.
      return attempt(file, "reload", onProgress);
    });
  } catch (error) {
    throw new Failure("download", `${file.path}: ${error.message}`);
  }
}

async function attempt({ path, size }, cache, onProgress) {
  const watchdog = new AbortController();
  let timer;
  const stillAlive = () => {
    clearTimeout(timer);
    timer = setTimeout(() => watchdog.abort(), STALL_MS);
  };
  try {
    stillAlive();
    const response = await fetch(path, { cache, signal: watchdog.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    const bytes = new Uint8Array(size);
    let received = 0;
    for (let part; !(part = await reader.read()).done; ) {
      stillAlive();
      if (received + part.value.length > size) throw new Error("too long");
      bytes.set(part.value, received);
      onProgress((received += part.value.length));
    }
    if (received !== size) throw new Error(`${received} of ${size} bytes`);
    if (!(await matchesName(bytes, path))) throw new Error("damaged");
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}

/** A file's name holds the start of its SHA-256. Plain http has no means to check that. */
async function matchesName(bytes, path) {
  if (!crypto.subtle) return true;
  const digest = new DataView(await crypto.subtle.digest("SHA-256", bytes));
  return path.includes(digest.getUint32(0).toString(16).padStart(8, "0"));
}

async function unpack(name) {
  // The packed files come last, so that the board need not wait for them.
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  try {
    const packed = document.getElementById(`file:${name}`).textContent;
    return await gunzip(await fetch(`data:;base64,${packed}`));
  } catch {
    throw new Failure("damaged", name);
  }
}
