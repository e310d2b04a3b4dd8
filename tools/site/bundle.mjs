// Bundles and minifies scripts and styles with esbuild: `node bundle.mjs OUT_DIR ENTRY...`.
// Beside each output it writes NAME.inputs, the files that went into it, for the licence notices.

import { writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";

const [outDir, ...entries] = process.argv.slice(2);
const BROWSERS = ["chrome112", "firefox112", "safari16.4"];

// The parts of PyScript that the game doesn't use, and what stands in for them.
const LEFT_OUT = [
  // This would write out its Python package and compile it at every start. The library has it
  // as bytecode instead: see bytecode.py.
  [/@pyscript.core.src.stdlib\.js$/, 'export const stdlib = "", optional = "";'],
  // Editors, terminals and workers.
  [/@pyscript.core.src.plugins(\.js|.(codemirror|donkey)\.js)$/, "export default {};"],
  [/polyscript.esm.worker.xworker\.js$/, "export default () => {};"],
  // Readers for TOML, zip files and the package index.
  [/polyscript.esm.(3rd-party.(toml|zip)|interpreter.pyodide_graph)\.js$/, "export default {};"],
];

const leaveOut = {
  name: "leave-out",
  setup({ onLoad, onResolve }) {
    for (const [filter, contents] of LEFT_OUT) onLoad({ filter }, () => ({ contents }));
    onResolve({ filter: /^@webreflection\/idb-map/ }, () => ({
      path: resolve("assets/runtime/memory-map.js"),
    }));
  },
};

const RUNTIME = {
  format: "esm",
  // Pyodide reads the names of some of its own classes.
  minifyIdentifiers: false,
  inject: ["assets/runtime/no-network.js"],
  external: ["node:*", "ws"],
  plugins: [leaveOut],
};

for (const entry of entries) {
  const outfile = join(outDir, basename(entry));
  const { metafile } = await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    metafile: true,
    target: BROWSERS,
    charset: "utf8",
    legalComments: "none",
    logLevel: "error",
    minifyWhitespace: true,
    minifySyntax: true,
    minifyIdentifiers: true,
    ...(entry.includes("assets/runtime/") && RUNTIME),
  });
  writeFileSync(`${outfile}.inputs`, Object.keys(metafile.inputs).sort().join("\n"));
}
