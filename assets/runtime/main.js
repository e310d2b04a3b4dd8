// The runtime bundle: PyScript, Pyodide's JavaScript and morphdom, fed with the loader's files.
// tools/site/bundle.mjs says which parts of PyScript are left out.

import pyodideEngine from "../../node_modules/polyscript/esm/interpreter/pyodide.js";
import { files } from "./no-network.js";

// PyScript imports its interpreter from this address, and so finds the two exports below.
pyodideEngine.module = () => import.meta.url;
export { version } from "pyodide";
export { loadPyodide } from "./interpreter.js";

export { controls, morph } from "./dom.js";
export { makeSnapshot } from "./snapshot.js";

/** Run the page's `<script type="py">`. `onError` gets any exception that it raises. */
export async function start({ onError, ...downloaded }) {
  Object.assign(files, downloaded);
  // PyScript sets to work as it is imported, so that must wait until the files are here.
  const { hooks } = await import("@pyscript/core");
  // Hooks for workers are compiled with eval, which the page's policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (error) => {
      console.error(error);
      if (error instanceof Error) onError(error);
    };
  });
}
