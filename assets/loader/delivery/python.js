// Fetches the runtime and hands the page to PyScript; and keeps what makes the next start quick.

import { Failure } from "../failure.js";
import { bytesOf, download, fileNamed, isServed, shelf } from "./files.js";
import { Unpacking } from "./unpack.js";

// See "No wasm-gc on iOS" in tools/site/patches.toml. An iPad calls itself a Mac, and only a page
// can tell that it has a touch screen, so this is decided here for the snapshot's worker too.
const onIos =
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
const SNAPSHOT = onIos ? "snapshot-without-gc" : "snapshot";
// In the order in which they are asked for, and in which some hosts send them.
const PACKED = ["runtime.js.xz", "python.wasm.xz", "library.zip.xz", "game.zip.xz"].map(fileNamed);
const UNPACKER = fileNamed("unpacker.js");
const STYLES = fileNamed("later.css");
const TYPES = { js: "text/javascript", wasm: "application/wasm" };

const unpackedPath = (file) => file.path.replace(/\.xz$/, "");
const unkept = new Map();
let makeSnapshot;

/**
 * Start Python. Resolves to the runtime's module once all is downloaded and PyScript has it.
 * `onProgress` is told how many bytes have come, and of how many. `onBreak` is `fetchFile`'s.
 */
export async function startPython({ onProgress, onBreak, onError }) {
  if (!globalThis.WebAssembly) throw new Failure("noWasm", "WebAssembly");
  // A first visit asks for its files before it waits for anything.
  const parts = (isServed() && (await fromCache())) || fromSite(onProgress, onBreak);
  // The interpreter takes a while to start, and can do so while the game is still on its way.
  const styles = download(STYLES, undefined, onBreak).then(addStyles);
  const game = Promise.all([parts.game, styles]).then(([bytes]) => bytes);
  const gameIfWhole = new Promise((resolve) => game.then(resolve, () => {}));
  const [runtime, wasm, library, snapshot] = await Promise.all([
    parts.runtime,
    parts.wasm.catch(blameBrowser),
    parts.library,
    parts.snapshot,
  ]);
  const given = { wasm, library, wasmGc: !onIos };
  runtime.start({ ...given, game: gameIfWhole, snapshot, onError });
  given.game = await game;
  if (!snapshot) makeSnapshot = () => runtime.makeSnapshot(given);
  return runtime;
}

/** Keep the unpacked files and a snapshot of Python's memory, if this start had to do without. */
export async function prepareNextStart() {
  for (const [path, bytes] of unkept) {
    unkept.delete(path);
    await shelf.put(path, bytes, TYPES[path.split(".").at(-1)]);
  }
  const make = makeSnapshot;
  makeSnapshot = null;
  if (make) await shelf.put(SNAPSHOT, await make());
}

/** Let go of what `prepareNextStart` would keep, where nothing can be kept. */
export function forgetStart() {
  unkept.clear();
  makeSnapshot = null;
}

/** After a failed start the snapshot may be to blame, so the retry must do without it. */
export async function dropSnapshot() {
  if (isServed()) await shelf.remove(SNAPSHOT);
}

/** The unpacked files, if all are kept. */
async function fromCache() {
  const paths = PACKED.map(unpackedPath);
  const [snapshot, ...copies] = await Promise.all([SNAPSHOT, ...paths].map((at) => shelf.find(at)));
  if (!copies.every(Boolean)) return null;
  const [runtimePath, wasmPath] = paths;
  const [, , library, game] = copies;
  return {
    // What comes through the service worker by its address can reuse the code compiled last time.
    runtime: import(new URL(runtimePath, location).href),
    wasm: WebAssembly.compileStreaming(fetch(wasmPath)),
    library: bytesOf(library),
    game: bytesOf(game),
    snapshot: snapshot && bytesOf(snapshot),
  };
}

function fromSite(onProgress, onBreak) {
  const sum = (numbers) => [...numbers].reduce((a, b) => a + b);
  const total = sum(PACKED.map((file) => file.size));
  const received = new Map();
  const unpacker = download(UNPACKER, undefined, onBreak).then(scriptAddress);
  unpacker.catch(() => {}); // Each unpacking reports it.

  async function unpacked(file, onLastByte) {
    const unpacking = new Unpacking(unpacker);
    try {
      const onPart = (bytes, offset) => {
        unpacking.feed(bytes, offset);
        onProgress(sum(received.set(file, offset + bytes.length).values()), total);
      };
      await download(file, onPart, onBreak);
      onLastByte?.();
      const bytes = await unpacking.finish();
      unkept.set(unpackedPath(file), bytes);
      return bytes;
    } finally {
      unpacking.stop();
    }
  }

  onProgress(0, total);
  const [runtimeFile, wasmFile, libraryFile, gameFile] = PACKED;
  let askForGame;
  const game = new Promise((resolve) => (askForGame = resolve)).then(() => unpacked(gameFile));
  const runtime = unpacked(runtimeFile);
  const wasm = unpacked(wasmFile, askForGame);
  const library = unpacked(libraryFile);
  return {
    runtime: runtime.then((bytes) => import(scriptAddress(bytes))),
    wasm: wasm.then((bytes) => WebAssembly.compile(bytes)),
    library,
    game,
  };
}

function addStyles(bytes) {
  const textContent = new TextDecoder().decode(bytes);
  document.head.append(Object.assign(document.createElement("style"), { textContent }));
}

const scriptAddress = (bytes) => URL.createObjectURL(new Blob([bytes], { type: TYPES.js }));

function blameBrowser(error) {
  if (error instanceof WebAssembly.CompileError) throw new Failure("oldBrowser", error.message);
  throw error;
}
