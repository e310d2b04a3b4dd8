// Fetches the runtime and hands the page to PyScript.

import { download, gunzip } from "./files.js";
import { Failure, showProgress } from "./panel.js";
import { release } from "./release.js";

// The rest of the bar is Python starting, which reports no progress.
const DOWNLOAD_SHARE = 0.9;

const received = new Map();
let expected = 0;

/** Start Python. Resolves to the runtime's module once all is downloaded and PyScript has it. */
export async function startPython(onError) {
  if (!globalThis.WebAssembly) throw new Failure("noWasm", "WebAssembly");
  // Pyodide's own build needs more than this, but no browser that lacks it can run it.
  if (!globalThis.DecompressionStream) throw new Failure("oldBrowser", "DecompressionStream");
  showProgress(0);
  const [wasm, runtime, library, game] = await Promise.all([
    counted("python.wasm").then(compile),
    counted("runtime.js").then((blob) => import(URL.createObjectURL(blob))),
    counted("library.bin").then(inflate),
    counted("game.bin").then(inflate),
  ]);
  runtime.start({ wasm, library, game, onError });
  return runtime;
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

async function compile(blob) {
  try {
    return await WebAssembly.compileStreaming(new Response(blob));
  } catch (error) {
    throw new Failure("oldBrowser", error.message);
  }
}

const inflate = async (blob) => new Uint8Array(await gunzip(blob.stream()).arrayBuffer());
