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
// The rest of the game. A new visitor's board works without it, so it can come after the start.
const LATE = fileNamed("late.zip.xz");
const UNPACKER = fileNamed("unpacker.js");
const STYLES = fileNamed("later.css");
const TYPES = { js: "text/javascript", wasm: "application/wasm" };

const unpackedPath = (file) => file.path.replace(/\.xz$/, "");
const unkept = new Map();
let makeSnapshot;
let getLateCode;
/** A promise while Python is being given the late code, and true once it has it. */
let lateCode = null;

export const hasLateCode = () => lateCode === true;

/** Resolves when Python can import all of the game. After a rejection, another call tries again. */
export async function loadLateCode() {
  lateCode ??= getLateCode().then(
    () => (lateCode = true),
    (error) => ((lateCode = null), Promise.reject(error)),
  );
  await lateCode;
}

/**
 * Start Python. Resolves to the runtime's module once all is downloaded and PyScript has it.
 * `onProgress` is told how many bytes have come, and of how many. `onBreak` is `fetchFile`'s.
 * `canWait` says whether the late code can come after the start.
 */
export async function startPython({ canWait, onProgress, onBreak, onError }) {
  if (!globalThis.WebAssembly) throw new Failure("noWasm", "WebAssembly");
  // A first visit asks for its files before it waits for anything.
  const parts = (isServed() && (await fromCache())) || fromSite(canWait, onProgress, onBreak);
  // The interpreter takes a while to start, and can do so while the game is still on its way.
  const styles = download(STYLES, undefined, onBreak).then(addStyles);
  const game = Promise.all([parts.game, styles]).then(([archives]) => archives);
  const gameIfWhole = new Promise((resolve) => game.then(resolve, () => {}));
  const [runtime, wasm, library, snapshot] = await Promise.all([
    parts.runtime,
    parts.wasm.catch(blameBrowser),
    parts.library,
    parts.snapshot,
  ]);
  const given = { wasm, library, wasmGc: !onIos };
  if (!parts.late) lateCode = true;
  getLateCode = async () => {
    const late = await parts.late();
    runtime.addArchive(late);
    given.game = [...given.game, late];
  };
  runtime.start({ ...given, game: gameIfWhole, snapshot, breathe, onError });
  given.game = await game;
  if (!snapshot) makeSnapshot = () => runtime.makeSnapshot(given);
  return runtime;
}

/** Keep the unpacked files and a snapshot of Python's memory, if this start had to do without. */
export async function prepareNextStart() {
  await loadLateCode();
  for (const [path, bytes] of unkept) {
    unkept.delete(path);
    await breathe();
    await shelf.put(path, bytes, TYPES[path.split(".").at(-1)]);
  }
  const make = makeSnapshot;
  makeSnapshot = null;
  if (!make) return;
  const snapshot = await make();
  await breathe();
  await shelf.put(SNAPSHOT, snapshot);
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
  const paths = [...PACKED, LATE].map(unpackedPath);
  const [snapshot, ...copies] = await Promise.all([SNAPSHOT, ...paths].map((at) => shelf.find(at)));
  if (!copies.every(Boolean)) return null;
  const [runtimePath, wasmPath] = paths;
  const [, , library, ...game] = copies;
  return {
    // What comes through the service worker by its address can reuse the code compiled last time.
    runtime: import(new URL(runtimePath, location).href),
    wasm: WebAssembly.compileStreaming(fetch(wasmPath)),
    library: bytesOf(library),
    game: snapshot ? [] : Promise.all(game.map(bytesOf)),
    snapshot: snapshot && bytesOf(snapshot),
  };
}

function fromSite(canWait, onProgress, onBreak) {
  const sum = (numbers) => [...numbers].reduce((a, b) => a + b);
  const total = sum([...PACKED, ...(canWait ? [] : [LATE])].map((file) => file.size));
  const received = new Map();
  const unpacker = download(UNPACKER, undefined, onBreak).then(scriptAddress);
  unpacker.catch(() => {}); // Each unpacking reports it.

  async function unpacked(file, onLastByte) {
    const isAwaited = !(canWait && file === LATE);
    const unpacking = new Unpacking(unpacker);
    try {
      const onPart = (bytes, offset) => {
        unpacking.feed(bytes, offset);
        if (isAwaited) onProgress(sum(received.set(file, offset + bytes.length).values()), total);
      };
      const whole = await download(file, onPart, isAwaited ? onBreak : undefined);
      onLastByte?.();
      const bytes = await unpacking.finish(whole);
      unkept.set(unpackedPath(file), bytes);
      return bytes;
    } finally {
      unpacking.stop();
    }
  }

  onProgress(0, total);
  const [runtimeFile, wasmFile, libraryFile, gameFile] = PACKED;
  let askForGame;
  const gameFiles = canWait ? [gameFile] : [gameFile, LATE];
  const game = new Promise((resolve) => (askForGame = resolve)).then(() =>
    Promise.all(gameFiles.map((file) => unpacked(file))),
  );
  const runtime = unpacked(runtimeFile);
  const wasm = unpacked(wasmFile, askForGame);
  const library = unpacked(libraryFile);
  return {
    runtime: runtime.then((bytes) => import(scriptAddress(bytes))),
    wasm: wasm.then((bytes) => WebAssembly.compile(bytes)),
    library,
    game,
    late: canWait && (() => unpacked(LATE)),
  };
}

/** Let the page paint and take taps, and let dice that are in the air land. */
async function breathe() {
  const flights = document.getAnimations().filter(({ effect }) => effect.target?.matches(".toss"));
  if (!document.hidden) await Promise.allSettled(flights.map((flight) => flight.finished));
  const { port1, port2 } = new MessageChannel(); // A timer would be slowed down in a hidden tab.
  await new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)));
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
