// The runtime bundle: PyScript, Pyodide's JavaScript and morphdom, fed with the loader's files.
// tools/site/patches.toml lists what is changed in them.

import { fromLoader } from "./from-loader.js";

// PyScript imports its interpreter from this very module, and so finds these two.
export { version } from "pyodide";
export { loadPyodide } from "./interpreter.js";

export { addArchive } from "./interpreter.js";
export { controls, morph } from "./dom.js";
export { flyPoints, slideDice } from "./moves.js";
export { qrCode } from "./qr.js";
export { makeSnapshot } from "./snapshot.js";

/** Run the page's `<script type="py">`. `onError` gets any exception that it raises. */
export async function start({ onError, ...given }) {
  Object.assign(fromLoader, given);
  // PyScript sets to work as it is imported, so that must wait until the files are here.
  const { hooks } = await import("@pyscript/core");
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (error) => {
      console.error(error);
      if (error instanceof Error) onError(error);
    };
  });
}
