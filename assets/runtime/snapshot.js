// Python's memory as it is after start-up. Restoring that is much faster than starting again.

import { fromLoader } from "./from-loader.js";
import { loadPyodide } from "./interpreter.js";

// All of the game that doesn't touch the browser, and what PyScript's package imports. What they
// do on import happens once for all visits, so none may read the clock or draw random numbers.
const IMPORTS = `import base64, gc, gettext, sys
sys.archives.import_all("game")
gc.collect()
gc.freeze()`;

/** Make a snapshot from what the loader has `given`, in a worker that runs this bundle. */
export function makeSnapshot(given) {
  const worker = new Worker(import.meta.url, { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data instanceof Uint8Array ? resolve(data) : reject(data));
    worker.onerror = (event) => reject(event, event.preventDefault());
    worker.postMessage(given);
  }).finally(() => worker.terminate());
}

async function onRequest({ data }) {
  try {
    Object.assign(fromLoader, data);
    const pyodide = await loadPyodide({ _makeSnapshot: true });
    pyodide.runPython(IMPORTS);
    const snapshot = pyodide.makeMemorySnapshot();
    postMessage(snapshot, [snapshot.buffer]);
  } catch (error) {
    postMessage(String(error));
  }
}

if (!globalThis.document) addEventListener("message", onRequest);
