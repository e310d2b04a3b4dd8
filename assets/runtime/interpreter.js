// Starts Pyodide from the loader's files, in steps that are short enough for a slow phone.

import { loadPyodide as load } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { fromLoader } from "./from-loader.js";
import importer from "./importer.py";

const ARCHIVE = "/tmp/archive";
// Importing these first changes nothing but the length of the tasks that would have done it.
const LIBRARY_STEPS = ["enum, re", "typing, inspect", "asyncio"];
const GAME_STEPS = ["game.model.game", "game.session.session", "game.ui.board.page", "game.ui.app"];

/** Pyodide's Emscripten module. */
let python;

export async function loadPyodide(options) {
  const isRestored = Boolean(fromLoader.snapshot);
  const pyodide = await load({
    ...options,
    indexURL: "bundle:///",
    lockFileContents: { info, packages: {} },
    _loadSnapshot: fromLoader.snapshot,
    async createPyodideModule(settings) {
      python = await createPyodideModule(settings);
      await fromLoader.breathe();
      if (!isRestored) {
        run(`exec(${JSON.stringify(importer)}, {})`);
        addArchive(fromLoader.library);
        await importInSteps(LIBRARY_STEPS);
      }
      return python;
    },
  });
  const archives = await fromLoader.game;
  await fromLoader.breathe();
  if (!isRestored) {
    archives.forEach(addArchive);
    await importInSteps(GAME_STEPS);
  }
  fromLoader.library = fromLoader.game = fromLoader.snapshot = null;
  return pyodide;
}

/** Let Python import the modules in these bytes. */
export function addArchive(bytes) {
  python.FS.writeFile(ARCHIVE, bytes);
  run(`__import__("sys").archives.add("${ARCHIVE}")`);
  python.FS.unlink(ARCHIVE);
}

async function importInSteps(steps) {
  for (const modules of steps) {
    run(`exec("import ${modules}", {})`);
    await fromLoader.breathe();
  }
}

/** This works before Pyodide has finished starting. */
function run(code) {
  const [hasFailed, traceback] = python.API.rawRun(code);
  if (hasFailed) throw new Error(traceback);
}
