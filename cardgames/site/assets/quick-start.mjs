// The kernel takes this for Pyodide's own script, beside which it stands. It starts the same Python sooner.
import * as pyodide from "./pyodide.mjs";

// Else each import would first ask the browser's storage for a file of that name, and wait for its answer.
const LOOK_HERE_LAST = "import sys; sys.path.remove(''); sys.path.append('')";

export async function loadPyodide(options) {
  const python = await pyodide.loadPyodide(options);
  python.runPython(LOOK_HERE_LAST);
  return python;
}
