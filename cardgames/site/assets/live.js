// The site adds this to a notebook's page. It starts the lesson, and offers a way on when something is wrong.
import { Bar, element } from "./alive.bar.js";
import * as alive from "./alive.js";
import { lookAfter, onRestart, WIDGET } from "./alive.kernel.js";
import { bringToLife } from "./alive.lesson.js";
import { isLesson, LessonView } from "./alive.view.js";

const WITHOUT_JEDI = "get_ipython().Completer.use_jedi = False"; // The site leaves it out: see runtime.py.
const KEEPS_FILES = "@jupyterlite/application-extension:service-worker-manager";
const PATIENCE = 90_000;
const path = new URLSearchParams(location.search).get("path") ?? "";

// The app has taken this notebook's place. A learner's own copy still opens from their files.
if (path === "play.ipynb" && !document.referrer.includes("/live/tree/")) location.replace("../../app/");

// anywidget draws nothing without this, which iPhones and iPads got in iOS 17.4.
AbortSignal.any ??= (signals) => {
  const either = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) either.abort(signal.reason);
    signal.addEventListener("abort", () => either.abort(signal.reason));
  }
  return either.signal;
};

// It is there before Jupyter has loaded, and then moves in above the notebook.
const bar = new Bar(element("a", { href: "../../index.html#lessons" }, "← Lessons"));
bar.node.id = "site-bar";
bar.addGroup().innerHTML = `
  <div id="site-app"><p>In the app</p><a href="../../app/" target="_blank">Play</a></div>
  <a id="site-plain" hidden>Just read it</a>
  <div id="site-differs" hidden><p>Your saved copy differs from the site’s.</p><button>Use the site’s</button></div>`;
bar.note.insertAdjacentHTML("afterend", `
  <p id="site-newer" hidden>This copy may hold changes of yours, so it was kept. <a>Open the new version</a></p>
  <p id="site-forgets" hidden>Answers are not kept here: choose Make my file in the menu before you leave.</p>`);
document.body.prepend(bar.node);
const part = (name) => bar.node.querySelector(`#site-${name}`);
const say = bar.say.bind(bar);

// A widget dies with its kernel, and would be an error when the notebook is opened again.
function saveWithoutWidgets(contents) {
  const save = contents.save.bind(contents);
  contents.save = (name, file) => {
    for (const cell of file?.content?.cells ?? []) for (const output of cell.outputs ?? []) delete output.data?.[WIDGET];
    return save(name, file);
  };
}

async function replaceWith(original, context) {
  context.model.fromJSON(original);
  await context.save();
}

// The name of the new edition beside an edited copy. It is put there once, so deleting it is for good.
async function newerCopy(contents, original) {
  const offered = alive.recall("offered");
  for (let number = 1; ; number++) {
    const name = alive.originalName(path).replace(".ipynb", `-new-${number}.ipynb`);
    const there = await contents.get(name, { content: true }).catch(() => null);
    if (there && alive.comesFrom(original, there.content)) return name;
    if (there) continue;
    if (offered.includes(alive.stampOf(original))) return null;
    await contents.save(name, { type: "notebook", format: "json", content: original });
    alive.keep("offered", [...offered, alive.stampOf(original)]);
    return name;
  }
}

// Only an older edition waits for Python's answer.
async function isUnedited({ cells, metadata }, sessionContext) {
  await sessionContext.ready;
  const text = JSON.stringify({ metadata, cells: cells.map(({ source }) => ({ source })) });
  const code = `from cardgames.notebook.editions import Edition; print(Edition.of_text(${JSON.stringify(text)}).is_unedited)`;
  const request = sessionContext.session.kernel.requestExecute({ code, store_history: false });
  let printed = "";
  request.onIOPub = ({ content }) => (printed += content.text ?? "");
  await request.done;
  return printed.trim() === "True";
}

// The browser's stored copy hides the site's, which may be newer. Only an unedited one is replaced unasked.
async function update(contents, context, original) {
  const copy = context.model.toJSON();
  if (alive.saysTheSame(original, copy)) return;
  if (!alive.comesFrom(original, copy)) {
    const wasUnedited = await isUnedited(copy, context.sessionContext);
    const isEditedSince = !alive.saysTheSame(copy, context.model.toJSON());
    if (wasUnedited && !isEditedSince) return replaceWith(original, context);
    const newer = await newerCopy(contents, original);
    part("newer").hidden = !newer;
    part("newer").querySelector("a").href = `?path=${newer}`;
    if (newer) return;
  }
  part("differs").hidden = false;
  part("differs").querySelector("button").onclick = async () => {
    await context.save();
    await contents.copy(path, "");
    await replaceWith(original, context);
    location.reload();
  };
}

// Jupyter would open each notebook in a new tab, with a Python of its own. The glossary needs none.
function follow(link, id) {
  if (link === "glossary.ipynb") open(`../../read/glossary.html#${id}`, "glossary");
  else location.href = `?path=${encodeURIComponent(link)}${id && `#${id}`}`;
}

async function offerAppLinks(lesson) {
  const links = await (await fetch("../app-links.json")).json();
  for (const [name, page] of Object.entries(links[lesson] ?? {})) {
    part("app").append(element("a", { href: `../../app/${page}`, target: "_blank" }, name));
  }
}

// Jupyter would start Python only once it has drawn every cell. It takes over a session that has the file's name.
async function startPythonEarly(app) {
  const { sessions } = app.serviceManager;
  const startNew = sessions.startNew.bind(sessions);
  let last; // One at a time, or each might start a Python of its own.
  sessions.startNew = (...given) => (last = Promise.allSettled([last]).then(() => startNew(...given)));
  await app.started;
  await app.pluginRegistry._plugins.get(KEEPS_FILES).service.ready; // Any earlier, and answers would not be kept.
  await navigator.serviceWorker.ready;
  const wanted = { path, name: path, type: "notebook", kernel: { name: "python" } };
  const session = await sessions.startNew(wanted, { kernelConnectionOptions: { handleComms: false } });
  await session.kernel.info;
  session.dispose();
}

async function start() {
  const app = await alive.until(() => window.jupyterapp);
  if (alive.originalName(path)) startPythonEarly(app).catch(console.warn);
  alive.onLinks(app.commands, follow);
  const panel = await alive.until(() => app.shell.currentWidget?.sessionContext && app.shell.currentWidget);
  const { context, sessionContext } = panel;
  await context.ready;
  panel.node.prepend(bar.node);
  const view = (alive.originalName(path) || isLesson(panel.content)) && new LessonView(panel, bar);
  saveWithoutWidgets(app.serviceManager.contents);
  lookAfter(context);
  const original = await alive.originalOf(path, "../files");
  if (original) await update(app.serviceManager.contents, context, original);
  await sessionContext.ready;
  const prepare = () => sessionContext.session.kernel.requestExecute({ code: WITHOUT_JEDI, silent: true }).done;
  onRestart(sessionContext, { back: prepare });
  await prepare();
  if (!view) return say("ready");
  await bringToLife(app, panel, original, say, view);
}

const name = alive.originalName(path);
if (/^\d/.test(name)) {
  const plain = name.startsWith("00-") ? "index.html#lessons" : `read/${name.replace(".ipynb", ".html")}`;
  Object.assign(part("plain"), { hidden: false, href: `../../${plain}` });
  part("forgets").hidden = "serviceWorker" in navigator; // Python reaches the browser's storage through one.
  offerAppLinks(name);
}
const stuck = () => say("stuck", "Python is slow to start, and may not work in this browser. ", part("plain").cloneNode(true));
say("starting", "Starting Python. The first time can take a minute…");
setTimeout(() => bar.node.dataset.state === "starting" && stuck(), PATIENCE);
start().catch((error) => {
  console.error(error);
  stuck();
});
