// `node compile.mjs PYODIDE_FOLDER` turns source.zip into compiled.zip. See compiling.py.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

try {
  const { loadPyodide } = await import(pathToFileURL(join(process.argv[2], "pyodide.mjs")));
  const python = await loadPyodide();
  python.FS.writeFile("source.zip", readFileSync("source.zip"));
  python.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER, source_hash
from zipfile import ZipFile

UNCHECKED = (1).to_bytes(4, "little")  # Python is not to compare it with its source.
with ZipFile("source.zip") as sources, ZipFile("compiled.zip", "w") as compiled:
    for name in sources.namelist():
        source = sources.read(name)
        code = compile(source, name, "exec", dont_inherit=True)
        compiled.writestr(name, MAGIC_NUMBER + UNCHECKED + source_hash(source) + marshal.dumps(code))
`);
  writeFileSync("compiled.zip", python.FS.readFile("compiled.zip"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
