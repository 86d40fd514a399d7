// Python, beside the page so that long work never blocks it. app.py puts four constants above this:
// PYTHON is Pyodide's folder, SIZES has the large files of a start, and LATER the wheels that can wait, by need.
// TEACHER is the digest of the word in the teacher's link.
import { withClasses } from "./storage.js";

const NEEDED_BY = {
  files: (path, { fields }) => path === "marks" || "file" in fields,
  exercises: (path, { action }) => path === "marks" || /^quiz\b/.test(action),
};
const PACKS = {  // Each is fetched when a page first needs it, beside the start of Python.
  "more.pack": (path) => !["", "step", "rules", "set-up"].includes(path),
  "teach.pack": (path) => path === "teach",
};
const PACKAGES = "/lib/python3.14/site-packages";
const DATA = "/data";
const plain = fetch;

// Chrome keeps Python's machine code beside the copy in its own cache, so that one starts sooner than offline.js's.
async function cached(url) {
  const reply = String(url).endsWith(".wasm") && (await plain(url, { cache: "only-if-cached", mode: "same-origin" }).catch(Response.error));
  return reply.ok ? reply : null;
}

// Pyodide does its own fetching, so the bytes are counted as they pass.
function reportProgress() {
  const total = Object.values(SIZES).reduce((sum, size) => sum + size);
  let loaded = 0;
  async function count(reader) {
    for (let piece; !(piece = await reader.read()).done; ) postMessage({ progress: (0.9 * (loaded += piece.value.length)) / total });
  }
  self.fetch = async (url, ...more) => {
    if (!Object.keys(SIZES).some((name) => String(url).endsWith(name))) return plain(url, ...more);
    const reply = (await cached(url)) ?? (await plain(url, ...more).catch(Response.error));
    if (reply.ok) count(reply.clone().body.getReader()).catch(fail);
    else fail(`${url} could not be fetched.`);
    return reply;
  };
}

function fail(error) {
  console.error(error);
  postMessage({ failed: true });
}

async function download(name) {
  const reply = await fetch(name);
  if (!reply.ok) throw new Error(`${name} could not be fetched`);
  return reply;
}

const gunzip = async ({ body }) => new Uint8Array(await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());

// See `_packed` in app.py.
function unpack(FS, pack) {
  const folders = new Set();
  let at = pack.indexOf(10) + 1;
  for (const [name, size] of Object.entries(JSON.parse(new TextDecoder().decode(pack.subarray(0, at))))) {
    const path = `${PACKAGES}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder), folders.add(folder);
    FS.writeFile(path, pack.subarray(at, (at += size)), { canOwn: true });
  }
}

async function start() {
  reportProgress();
  const settings = { indexURL: new URL(PYTHON, location).href, env: { CARDGAMES_DATA: DATA } };
  const loading = import(`${PYTHON}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide(settings));
  const [python, pack] = await Promise.all([loading, download("first.pack").then(gunzip)]);
  unpack(python.FS, pack);
  python.FS.mkdirTree(DATA);
  return { python, host: python.pyimport("cardgames.site.host").Host(new URL("..", location).href, TEACHER) };
}

async function fetchWheels(python, { path, batch }) {
  for (const need of Object.keys(LATER)) {
    if (!batch?.messages.some((message) => NEEDED_BY[need](path, message))) continue;
    const wheels = await Promise.all(LATER[need].map(async (name) => (await download(PYTHON + name)).arrayBuffer()));
    for (const wheel of wheels) python.unpackArchive(wheel, "zip", { extractDir: PACKAGES });
    python.runPython("import importlib; importlib.invalidate_caches()");
    delete LATER[need];
  }
}

function fetchPacks({ path }) {
  const needed = Object.keys(PACKS).filter((name) => PACKS[name](path));
  return Promise.all(needed.map(async (name) => [name, await download(name).then(gunzip)]));
}

async function answer({ python, host }, packs, request) {
  for (const [name, pack] of packs) {
    unpack(python.FS, pack);
    python.runPython("import importlib; importlib.invalidate_caches()");
    delete PACKS[name];
  }
  await fetchWheels(python, request);
  const run = () => JSON.parse(host.answer(JSON.stringify(request)));
  return request.path === "class" ? withClasses(python.FS, `${DATA}/rooms.sqlite`, run) : run();
}

const started = start().catch(fail);
onmessage = async ({ data: request }) => {
  try {
    const [running, packs] = await Promise.all([started, fetchPacks(request)]);
    if (running) postMessage(await answer(running, packs, request));
  } catch (error) {
    console.error(error);
    postMessage({ error: error.message.trim().split("\n").at(-1) });
  }
};
