// A bar above the notebook, which starts the lesson and offers a way on when something is wrong.
const WIDGET = "application/vnd.jupyter.widget-view+json";
const WITHOUT_JEDI = "get_ipython().Completer.use_jedi = False"; // The site leaves it out: see runtime.py.
const PATIENCE = 90_000;
const path = new URLSearchParams(location.search).get("path") ?? "";

// anywidget draws nothing without this, which iPhones and iPads got in iOS 17.4.
AbortSignal.any ??= (signals) => {
  const either = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) either.abort(signal.reason);
    signal.addEventListener("abort", () => either.abort(signal.reason));
  }
  return either.signal;
};

const bar = Object.assign(document.createElement("nav"), { id: "site-bar" });
bar.innerHTML = `
  <a href="../../index.html">← Cards and chance</a>
  <span role="status"></span>
  <a id="site-plain" hidden>Just read it</a>
  <span id="site-differs" hidden>Your saved copy differs from the site’s. <button>Use the site’s</button></span>
  <span id="site-forgets" hidden>Answers are not kept here: click Make my file before you leave.</span>`;
document.body.prepend(bar);
const part = (name) => bar.querySelector(`#site-${name}`);
new ResizeObserver(() => {
  document.body.style.setProperty("--bar", `${bar.offsetHeight}px`);
  dispatchEvent(new Event("resize"));
}).observe(bar);

function say(state, words) {
  bar.dataset.state = state;
  bar.querySelector("[role=status]").textContent = words;
}

async function until(found) {
  while (!found()) await new Promise((resolve) => setTimeout(resolve, 100));
  return found();
}

// A widget dies with its kernel, and would be an error when the notebook is opened again.
function saveWithoutWidgets(contents) {
  const save = contents.save.bind(contents);
  contents.save = (name, file) => {
    for (const cell of file?.content?.cells ?? []) for (const output of cell.outputs ?? []) delete output.data?.[WIDGET];
    return save(name, file);
  };
}

// The browser's stored copy hides the site's, which may be newer. The stored one is kept under a new name.
async function offerOriginal(contents, context) {
  const reply = await fetch(`../files/${encodeURIComponent(path)}`, { cache: "no-cache" });
  if (!reply.ok) return;
  const original = await reply.json();
  const sources = (notebook) => JSON.stringify(notebook.cells.map((cell) => [cell.source].flat().join("")));
  part("differs").hidden = sources(original) === sources(context.model.toJSON());
  part("differs").querySelector("button").onclick = async () => {
    await context.save();
    await contents.copy(path, "");
    context.model.fromJSON(original);
    await context.save();
    location.reload();
  };
}

// Jupyter would open the next lesson in a new tab, and leave this one's Python running.
function followLinksInPlace(commands) {
  const execute = commands.execute.bind(commands);
  commands.execute = (id, args) => {
    if (id !== "application:handle-local-link" || !args.path.endsWith(".ipynb")) return execute(id, args);
    location.href = args.path.startsWith("00-") ? "../../index.html#lessons" : `?path=${encodeURIComponent(args.path)}`;
    return Promise.resolve();
  };
}

async function start() {
  const app = await until(() => window.jupyterapp);
  followLinksInPlace(app.commands);
  const panel = await until(() => app.shell.currentWidget?.sessionContext && app.shell.currentWidget);
  const { context, content, sessionContext } = panel;
  await context.ready;
  saveWithoutWidgets(app.serviceManager.contents);
  offerOriginal(app.serviceManager.contents, context);
  let edited = false;
  context.model.sharedModel.changed.connect((_, change) => (edited ||= Boolean(change.cellsChange)));
  for (const cell of content.widgets) {
    cell.model.sharedModel.changed.connect((_, change) => (edited ||= Boolean(change.sourceChange)));
  }
  await sessionContext.ready;
  await sessionContext.session.kernel.requestExecute({ code: WITHOUT_JEDI, silent: true }).done;
  say("running", "Dealing the cards…");
  const code = content.widgets.filter((cell) => cell.model.type === "code");
  // One at a time, so that the stored pictures further down stay until their turn.
  for (const cell of code) {
    const reply = await cell.constructor.execute(cell, sessionContext);
    if (reply?.content.status === "error") return say("failed", "A cell has an error, shown in red below it.");
  }
  // Running alone is nothing to save, and a saved copy would hide the site's next version.
  if (!edited) context.model.dirty = false;
  say("ready", "");
}

if (/^(0[1-9]|1\d)-[a-z-]+\.ipynb$/.test(path)) {
  Object.assign(part("plain"), { hidden: false, href: `../../read/${path.replace(".ipynb", ".html")}` });
  part("forgets").hidden = "serviceWorker" in navigator; // Python reaches the browser's storage through one.
}
const stuck = () => say("stuck", "Python is slow to start, and may not work in this browser.");
say("starting", "Starting Python. The first time can take a minute…");
setTimeout(() => bar.dataset.state === "starting" && stuck(), PATIENCE);
start().catch((error) => {
  console.error(error);
  stuck();
});
