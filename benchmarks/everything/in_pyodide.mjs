// `node in_pyodide.mjs PYODIDE_FOLDER PACKAGES_FOLDER PATTERN` runs cases.py, with its inputs in the current folder.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodide, packages, wanted] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")));
const python = await loadPyodide({ env: { CARDGAMES_DATA: "/tmp" } });
python.mountNodeFS("/lib/python3.14/site-packages", packages);
python.mountNodeFS("/inputs", ".");
python.FS.chdir("/inputs");

// Python has no clock of CPU time here. Node's includes the threads that compile WebAssembly.
const seconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
try {
  python.pyimport("cases").run(seconds, wanted);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
