// Starts Pyodide from the loader's files.

import { loadPyodide as load } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { fromLoader } from "./from-loader.js";

const GAME_ARCHIVE = "/lib/game.zip";

export async function loadPyodide(options) {
  const pyodide = await load({
    ...options,
    indexURL: "bundle:///",
    createPyodideModule,
    lockFileContents: { info, packages: {} },
    _loadSnapshot: fromLoader.snapshot,
  });
  pyodide.FS.writeFile(GAME_ARCHIVE, await fromLoader.game);
  if (!fromLoader.snapshot) pyodide.runPython(`import sys; sys.path.append("${GAME_ARCHIVE}")`);
  fromLoader.library = fromLoader.game = fromLoader.snapshot = null;
  return pyodide;
}
