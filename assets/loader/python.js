// Fetches the runtime and hands the page to PyScript.

import { download, gunzip, isKept } from "./files.js";
import { Failure, showProgress } from "./panel.js";
import { release } from "./release.js";
import { keepSnapshot, keptSnapshot } from "./snapshot.js";

// The rest of the bar is Python starting, which reports no progress.
const DOWNLOAD_SHARE = 0.9;

const received = new Map();
let expected = 0;
let unfinished;

/** Start Python. Resolves to the runtime's module once all is downloaded and PyScript has it. */
export async function startPython(onError) {
  if (!globalThis.WebAssembly) throw new Failure("noWasm", "WebAssembly");
  // Pyodide's own build needs more than this, but no browser that lacks it can run it.
  if (!globalThis.DecompressionStream) throw new Failure("oldBrowser", "DecompressionStream");
  showProgress(0);
  const [wasm, runtime, library, game, snapshot] = await Promise.all([
    compile("python.wasm"),
    load("runtime.js"),
    inflate("library.bin"),
    inflate("game.bin"),
    release.oneFile ? undefined : keptSnapshot(),
  ]);
  runtime.start({ wasm, library, game, snapshot, onError });
  if (!snapshot) unfinished = [runtime, { wasm, library, game }];
  return runtime;
}

/** If this start had no snapshot, make one. */
export async function prepareNextStart() {
  if (unfinished) await keepSnapshot(...unfinished);
  unfinished = null;
}

function counted(name) {
  // Files count by their compressed size, so that the bar keeps pace with the network.
  const { size, weight } = release.files[name];
  expected += weight;
  return download(name, (bytes) => {
    received.set(name, (bytes / size) * weight);
    showProgress((DOWNLOAD_SHARE * [...received.values()].reduce((a, b) => a + b)) / expected);
  });
}

// A kept file goes to the browser by its address, so that it can reuse the code it compiled before.

async function compile(name) {
  const { path, type } = release.files[name];
  const kept = (await isKept(name)) ? await fetch(path) : null;
  // Streaming refuses any other type, and not every host knows this one.
  const compiling =
    kept?.headers.get("Content-Type") === type
      ? WebAssembly.compileStreaming(kept)
      : WebAssembly.compile(await counted(name));
  return compiling.catch((error) => {
    throw new Failure("oldBrowser", error.message);
  });
}

async function load(name) {
  const { path, type } = release.files[name];
  if (await isKept(name)) return import(new URL(path, location).href);
  return import(URL.createObjectURL(new Blob([await counted(name)], { type })));
}

async function inflate(name) {
  const kept = await isKept(name);
  return gunzip(kept ? await fetch(release.files[name].path) : new Response(await counted(name)));
}
