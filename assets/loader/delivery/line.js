// Fetches a release's files, whole and undamaged. The page and the service worker both use this.

// A host may send files one after another, so a file that waits its turn has not stalled. Only a
// line on which nothing moves has: nothing for this page, another tab or the service worker.
// Silence is counted in ticks, so that a page which the phone has put to sleep does not count it.
const TICK_MS = 1000;
const STALL_TICKS = 15;
const PARTIAL_CONTENT = 206;

const underWay = new Set();
const others = joinOthers();
let watchdog;
let silentTicks = 0;
let toldAt = -Infinity;

/** A file could not be had. If it `wasAnswered`, the host sent something else in its place. */
export class DownloadError extends Error {
  constructor(message, wasAnswered = false) {
    super(message);
    this.wasAnswered = wasAnswered;
  }
}

/**
 * The bytes of `file`, an entry of the release, or a DownloadError.
 * `onPart(bytes, offset)` is given them unchecked as they come. It may have to start over at 0.
 * With `onBreak(error)`, a broken line is no failure: that gives a promise of when to go on.
 */
export async function fetchFile(file, onPart = () => {}, onBreak) {
  const got = { bytes: new Uint8Array(file.size), count: 0 };
  for (;;) {
    try {
      return await attempt(file, got, "default", onPart).catch((error) => {
        if (error.name === "AbortError") throw error;
        // The browser's cache may hold the bad answer, and would give it for ever.
        if (error.name === "Error") got.count = 0;
        return attempt(file, got, "reload", onPart);
      });
    } catch ({ name, message }) {
      // The network's own failures have other names.
      const cause = name === "AbortError" ? "stalled" : message;
      const error = new DownloadError(`${file.path}: ${cause}`, name === "Error");
      if (error.wasAnswered || !onBreak) throw error;
      await onBreak(error);
    }
  }
}

/** Fill `got` up, asking only for what it lacks. */
async function attempt({ path, size, digest }, got, cache, onPart) {
  const download = new AbortController();
  if (!underWay.size) {
    silentTicks = 0;
    watchdog = setInterval(tick, TICK_MS);
  }
  underWay.add(download);
  try {
    // Not through the browser's cache, which would cut a range out of the bytes as they travelled.
    const rest = got.count && { cache: "no-store", headers: { Range: `bytes=${got.count}-` } };
    const response = await fetch(path, { cache, signal: download.signal, ...rest });
    moved();
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    if (response.status !== PARTIAL_CONTENT) got.count = 0;
    else if (response.headers.has("Content-Encoding")) throw new Error("a range of other bytes");
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; got.count += part.value.length) {
      moved();
      if (got.count + part.value.length > size) throw new Error("too long");
      got.bytes.set(part.value, got.count);
      if (part.value.length) onPart(part.value, got.count);
    }
    if (got.count !== size) throw new Error(`${got.count} of ${size} bytes`);
    if (!(await hasDigest(got.bytes, digest))) throw new Error("damaged");
    return got.bytes;
  } finally {
    underWay.delete(download);
    if (!underWay.size) clearInterval(watchdog);
  }
}

/** Plain http has no means to check that. */
async function hasDigest(bytes, digest) {
  if (!crypto.subtle) return true;
  const found = new DataView(await crypto.subtle.digest("SHA-256", bytes));
  return found.getBigUint64(0).toString(16).padStart(16, "0").startsWith(digest);
}

function tick() {
  if (++silentTicks >= STALL_TICKS) underWay.forEach((download) => download.abort());
}

function moved() {
  silentTicks = 0;
  if (performance.now() - toldAt > TICK_MS) {
    toldAt = performance.now();
    others?.postMessage("moved");
  }
}

function joinOthers() {
  try {
    const channel = new BroadcastChannel("yahtzee:line");
    channel.onmessage = () => (silentTicks = 0);
    return channel;
  } catch {
    return null; // Firefox, where site data is blocked.
  }
}
