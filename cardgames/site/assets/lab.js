// `cardgames lessons` adds this to JupyterLab's page. A lesson starts when its tab first comes to the front.
import { Bar, button, element } from "./alive.bar.js";
import * as alive from "./alive.js";
import { lookAfter } from "./alive.kernel.js";
import { bringToLife } from "./alive.lesson.js";
import { isLesson, LessonView } from "./alive.view.js";

const ORIGINALS = new URL(".", import.meta.url).href.slice(0, -1);
const [START_PAGE, GLOSSARY] = ["00-start-here.ipynb", "glossary.ipynb"];
const PATIENCE = 10_000;
const APP = "http://localhost:8501";
const APP_LINKS = `
  <p>In the app. Start it first, with <code>python start.py</code> or <code>cardgames app</code> in another terminal.
  If it prints an address other than ${APP}, use that one.</p>
  <a href="${APP}/" target="_blank">Play</a>
  <a href="${APP}/step" target="_blank">Step through</a>
  <a href="${APP}/odds-lab" target="_blank">Odds lab</a>
  <a href="${APP}/rules" target="_blank">Rules</a>`;
const views = new WeakMap();
const seen = new WeakSet();

// Lesson view hides the tabs, so each notebook needs a way out.
function homeOf(panel) {
  const { path } = panel.context;
  if (path === GLOSSARY) return button("← Back", () => panel.close());
  if (alive.originalName(path) === START_PAGE) return element("b", {}, "Lessons");
  return button("← Lessons", () => app.commands.execute("docmanager:open", { path: START_PAGE }));
}

// A long wait may be code that never ends.
function sayerFor(panel, bar) {
  const stop = button("Stop it", () => panel.sessionContext.session?.kernel?.interrupt());
  let timer;
  return (state, ...content) => {
    panel.node.dataset.state = state;
    bar.say(state, ...content);
    clearTimeout(timer);
    if (["starting", "running"].includes(state)) timer = setTimeout(() => bar.say(state, "Still working. ", stop), PATIENCE);
  };
}

async function start(panel) {
  const { context } = panel;
  await context.ready;
  lookAfter(context);
  const original = await alive.originalOf(context.path, ORIGINALS);
  const runs = original || isLesson(panel.content);
  if (!runs && context.path !== GLOSSARY) return;
  const bar = new Bar(homeOf(panel));
  bar.addGroup().innerHTML = APP_LINKS;
  panel.node.prepend(bar.node);
  const view = new LessonView(panel, bar);
  views.set(panel, view);
  if (!runs) return;
  const say = sayerFor(panel, bar);
  say("starting", "Starting Python…");
  await bringToLife(app, panel, original, say, view).catch(() => say("failed", "The lesson was stopped. Reload the page to start it."));
}

function comeToTheFront(panel) {
  if (!panel?.content?.model?.cells) return;
  if (!seen.has(panel)) start(panel);
  seen.add(panel);
  // The start page catches up with what was answered meanwhile.
  if (panel.context.path.startsWith("00-") && panel.node.dataset.state === "ready") {
    panel.sessionContext.session?.kernel?.requestExecute({ code: "start.refresh()", silent: true });
  }
}

// The glossary needs no Python. Jupyter finds a heading only by its exact spelling, and only once it is drawn.
async function follow(path, id) {
  const kernelPreference = path === GLOSSARY ? { shouldStart: false, canStart: false } : undefined;
  const panel = await app.commands.execute("docmanager:open", { path, kernelPreference });
  if (!panel || !id) return;
  await alive.until(() => panel.isDisposed || views.has(panel));
  views.get(panel)?.follow(id);
}

const app = await alive.until(() => window.jupyterapp);
alive.onLinks(app.commands, follow);
await app.restored;
if (innerWidth < 700) app.shell.collapseLeft(); // The list of files would leave a phone no room.
app.shell.currentChanged.connect(() => comeToTheFront(app.shell.currentWidget));
comeToTheFront(app.shell.currentWidget);
