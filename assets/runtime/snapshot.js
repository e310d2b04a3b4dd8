// Python's memory as it is after start-up. Restoring that is much faster than starting again.
// Pyodide's snapshot options are private: check them when its pinned version changes.

import { loadPyodide } from "./interpreter.js";
import { files } from "./no-network.js";

// All of start-up that doesn't touch the browser, and what PyScript's package imports. Whatever
// these do on import happens once for all visits, so none may read the clock or draw a random number.
const IMPORTS = "import base64, game.ui.app";

/** Make a snapshot from `downloaded`, in a worker that runs this bundle from `address`. */
export function makeSnapshot(address, downloaded) {
  const worker = new Worker(address, { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data instanceof Uint8Array ? resolve(data) : reject(data));
    worker.onerror = (event) => reject(event, event.preventDefault());
    worker.postMessage(downloaded);
  }).finally(() => worker.terminate());
}

async function onRequest({ data }) {
  try {
    Object.assign(files, data);
    const pyodide = await loadPyodide({ _makeSnapshot: true });
    pyodide.runPython(IMPORTS);
    const snapshot = pyodide.makeMemorySnapshot();
    postMessage(snapshot, [snapshot.buffer]);
  } catch (error) {
    postMessage(String(error));
  }
}

if (!globalThis.document) addEventListener("message", onRequest);
