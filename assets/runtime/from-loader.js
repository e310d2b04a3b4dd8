// What the loader hands to Pyodide. The patches in tools/site/patches.toml reach it by this name.

export const fromLoader = {
  /** The interpreter, compiled. */
  wasm: null,
  /** The bytes of the library, a promise of a list of the game's archives, and perhaps a snapshot. */
  library: null,
  game: null,
  snapshot: null,
  /** Whether wasm-gc may be used. A snapshot only runs as it was made, with it or without. */
  wasmGc: false,

  /** Resolves when the next step of start-up may begin. */
  breathe: async () => {},

  /** Pyodide also asks for the interpreter this way, but then does not read the answer. */
  libraryResponse: async () => ({ ok: true, arrayBuffer: () => fromLoader.library.buffer }),

  async instantiate(imports) {
    const instance = await WebAssembly.instantiate(this.wasm, imports);
    await this.breathe();
    return { module: this.wasm, instance };
  },
};
