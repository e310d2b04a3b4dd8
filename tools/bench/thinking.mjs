// Runs tools/bench/thinking.py in the page's own Python, and prints its result.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/checkout", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.runPython(`
import json, sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/checkout")
from tools.bench.thinking import timings
print(json.dumps(timings()))
`);
