// What the loader hands to Pyodide. The patches in tools/site/patches.toml reach it by this name.

export const fromLoader = {
  /** The interpreter, compiled. */
  wasm: null,
  /** The bytes of two archives, and perhaps of a snapshot. The game's may be a promise. */
  library: null,
  game: null,
  snapshot: null,
  /** Whether wasm-gc may be used. A snapshot only runs as it was made, with it or without. */
  wasmGc: false,

  /** Pyodide also asks for the interpreter this way, but then does not read the answer. */
  libraryResponse: async () => ({ ok: true, arrayBuffer: () => fromLoader.library.buffer }),

  async instantiate(imports) {
    return { module: this.wasm, instance: await WebAssembly.instantiate(this.wasm, imports) };
  },
};
