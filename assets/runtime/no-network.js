// Pyodide would fetch its files itself, unchecked and from addresses that the one-file game
// doesn't have. Inside the bundle, and only there, these take the place of the two globals it uses.

/** The compiled `wasm` module, the `library` and `game` archives, and perhaps a `snapshot`. */
export const files = {};

async function answer(url) {
  return { ok: /(python_stdlib\.zip|\.wasm)$/.test(url), arrayBuffer: () => files.library.buffer };
}

async function instantiate(_response, imports) {
  return { module: files.wasm, instance: await WebAssembly.instantiate(files.wasm, imports) };
}

export { answer as fetch, instantiate as "WebAssembly.instantiateStreaming" };
