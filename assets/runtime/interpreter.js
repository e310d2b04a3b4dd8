// Starts Pyodide from the loader's files.

import { loadPyodide as load } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { files } from "./no-network.js";

const GAME_ARCHIVE = "/lib/game.zip";

export async function loadPyodide(options) {
  // Where it can, Pyodide runs each task on a stack of its own, which the game has no use for.
  // Chromium on ARM now and then crashes the tab as it walks off the end of such a stack.
  delete WebAssembly.Suspending;
  const pyodide = await load({
    ...options,
    indexURL: "bundle:///",
    createPyodideModule,
    lockFileContents: { info, packages: {} },
    env: { PYTHONPATH: GAME_ARCHIVE },
    fsInit: async (fs) => fs.writeFile(GAME_ARCHIVE, files.game),
    _loadSnapshot: files.snapshot,
  });
  files.library = files.game = files.snapshot = null;
  return pyodide;
}
