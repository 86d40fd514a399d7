// The kernel takes this for Pyodide's own script, beside which it stands. It starts the same Python sooner.
import * as pyodide from "./pyodide.mjs";

const PACKAGES = "/lib/python3.14/site-packages";
const HEADER = { mark: 0x04034b50, packedSize: 18, size: 22, nameSize: 26, name: 30 }; // of each file in a zip, by offset
// Else each import would first ask the browser's storage for a file of that name, and wait for its answer.
const LOOK_HERE_LAST = "import sys; sys.path.remove(''); sys.path.append('')";

async function download(url) {
  const reply = await fetch(new URL(url, import.meta.url));
  if (!reply.ok) throw new Error(`${url} could not be fetched`);
  return reply;
}

// A Response would do this in a line, but takes too long for thousands of files.
async function inflated(packed, size) {
  const { writable, readable } = new DecompressionStream("deflate-raw");
  const [writer, reader, whole] = [writable.getWriter(), readable.getReader(), new Uint8Array(size)];
  writer.write(packed);
  for (let at = 0; at < size; ) {
    const { value } = await reader.read();
    whole.set(value, at);
    at += value.length;
  }
  return whole;
}

// Paths and contents. It reads only what runtime.py packs: deflated files, one after another.
async function filesOf({ file_name: wheel }) {
  const zip = await (await download(wheel)).arrayBuffer();
  const numbers = new DataView(zip);
  const files = [];
  for (let at = 0; numbers.getUint32(at, true) === HEADER.mark; ) {
    const name = new Uint8Array(zip, at + HEADER.name, numbers.getUint16(at + HEADER.nameSize, true));
    const packed = new Uint8Array(zip, name.byteOffset + name.length, numbers.getUint32(at + HEADER.packedSize, true));
    const content = await inflated(packed, numbers.getUint32(at + HEADER.size, true));
    files.push([`${PACKAGES}/${new TextDecoder().decode(name)}`, content]);
    at = packed.byteOffset + packed.length;
  }
  return files;
}

async function unzipped({ lockFileURL, packages }) {
  const lock = await (await download(lockFileURL)).json();
  return (await Promise.all(packages.map((name) => filesOf(lock.packages[name])))).flat();
}

function install(FS, files) {
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(folder);
  for (const [path, content] of files) FS.writeFile(path, content, { canOwn: true });
}

// Pyodide would unzip the wheels in Python, and load each compiled module whether it is imported or not.
export async function loadPyodide(options) {
  const [python, files] = await Promise.all([pyodide.loadPyodide({ ...options, packages: [] }), unzipped(options)]);
  install(python.FS, files);
  python.runPython(`${LOOK_HERE_LAST}; import importlib; importlib.invalidate_caches()`);
  return python;
}
