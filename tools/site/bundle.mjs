// Bundles and minifies scripts and styles with esbuild: `node bundle.mjs OUT_DIR ENTRY...`.
// Beside each output it writes NAME.inputs, the files that went into it, for the licence notices.
// The runtime takes the texts in OUT_DIR/patched.json in place of those under node_modules.

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";

const [outDir, ...entries] = process.argv.slice(2);
const BROWSERS = ["chrome112", "firefox112", "safari16.4"];

const patching = {
  name: "patches",
  setup({ onLoad, onEnd }) {
    const texts = Object.entries(JSON.parse(readFileSync(join(outDir, "patched.json"), "utf8")));
    const unused = new Map(texts.map(([file, text]) => [resolve("node_modules", file), text]));
    onLoad({ filter: /node_modules/ }, ({ path }) => {
      const contents = unused.get(path);
      return unused.delete(path) ? { contents } : undefined;
    });
    onEnd(() => ({
      errors: [...unused.keys()].map((path) => ({ text: `${path} is patched, but not bundled` })),
    }));
  },
};

const RUNTIME = {
  format: "esm",
  // Pyodide reads the names of some of its own classes.
  keepNames: true,
  loader: { ".py": "text" },
  inject: ["assets/runtime/from-loader.js"],
  external: ["node:*", "ws"],
  plugins: [patching],
};

for (const entry of entries) {
  const outfile = join(outDir, basename(entry));
  const { metafile } = await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    metafile: true,
    preserveSymlinks: true,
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
