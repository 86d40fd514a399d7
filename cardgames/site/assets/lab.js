// `cardgames lessons` adds this to JupyterLab's page. A lesson starts when its tab first comes to the front.
import * as alive from "./alive.js";
import { lookAfter } from "./alive.kernel.js";
import { bringToLife } from "./alive.lesson.js";

const ORIGINALS = new URL(".", import.meta.url).href.slice(0, -1);
const PATIENCE = 30_000;
const SLOW = "Still working. If some code of yours never ends, click ■ above, mend it, and reload the page.";
const APP = "http://localhost:8501";
const FOOT = `
  <div class="cg-note" role="status"></div>
  <details>
    <summary>The app: more games and experiments</summary>
    Start it first: in another terminal, run <code>python start.py</code> or <code>cardgames app</code>. Then open
    <a href="${APP}/" target="_blank">Play</a>, <a href="${APP}/step" target="_blank">Step through</a>,
    the <a href="${APP}/odds-lab" target="_blank">Odds lab</a> or the <a href="${APP}/rules" target="_blank">Rules</a>.
    If it prints an address other than ${APP}, use that one.
  </details>`;
const onReturn = new WeakMap();

// Below the notebook: a note, which a click puts away, and the way to the app. The notebook makes room for both.
function footOf(panel) {
  const foot = Object.assign(document.createElement("footer"), { className: "cg-foot", innerHTML: FOOT });
  const note = foot.querySelector(".cg-note");
  note.onclick = () => note.replaceChildren();
  panel.node.append(foot);
  new ResizeObserver(() => (panel.content.node.style.paddingBottom = `${foot.offsetHeight}px`)).observe(foot);
  let timer;
  return (state, ...content) => {
    panel.node.dataset.state = state;
    note.replaceChildren(...content);
    clearTimeout(timer);
    if (["starting", "running"].includes(state)) timer = setTimeout(() => (note.textContent = SLOW), PATIENCE);
  };
}

async function start(panel) {
  if (!panel?.content?.model?.cells) return;
  if (onReturn.has(panel)) return onReturn.get(panel)?.();
  onReturn.set(panel, null);
  const { context, sessionContext } = panel;
  await context.ready;
  lookAfter(context);
  const original = await alive.originalOf(context.path, ORIGINALS);
  if (!original) return;
  const say = footOf(panel);
  say("starting", "Starting Python…");
  await bringToLife(app, panel, original, say).catch(() => say("failed", "The lesson was stopped. Reload the page to start it."));
  // The start page catches up with what was answered meanwhile.
  const catchUp = () => sessionContext.session?.kernel?.requestExecute({ code: "start.refresh()", silent: true });
  if (context.path.startsWith("00-") && panel.node.dataset.state === "ready") onReturn.set(panel, catchUp);
}

// The glossary needs no Python. Jupyter finds a heading only by its exact spelling, and only once it is drawn.
async function follow(path, id, asUsual) {
  if (path !== "glossary.ipynb") return asUsual();
  const panel = await app.commands.execute("docmanager:open", { path, kernelPreference: { shouldStart: false, canStart: false } });
  if (!panel || !id) return;
  await panel.revealed;
  const heading = (cell) => alive.anchor(cell.model.sharedModel.getSource().split("\n")[0]);
  const place = panel.content.widgets.findIndex((cell) => heading(cell) === id);
  if (place < 0) return;
  panel.content.activeCellIndex = place;
  const cells = panel.content.widgets;
  await alive.until(() => panel.isDisposed || cells.every((cell) => !cell.isPlaceholder() && cell.node.textContent));
  cells[place]?.node.scrollIntoView({ block: "center" });
}

const app = await alive.until(() => window.jupyterapp);
alive.onLinks(app.commands, follow);
await app.restored;
if (innerWidth < 700) app.shell.collapseLeft(); // The list of files would leave a phone no room.
app.shell.currentChanged.connect(() => start(app.shell.currentWidget));
start(app.shell.currentWidget);
