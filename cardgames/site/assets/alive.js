// Brings a notebook of the course to life when it is opened, on the site (live.js) and in JupyterLab (lab.js).
// Only two kinds of code run unasked: the course's own, and what this learner has run to its end before.
const NAME = /^(\d\d-[a-z\d-]+?|play)(-(new|fresh)-\d+)?\.ipynb$/;
const NOT_OURS = "Some code here is not in today’s lesson, perhaps because you changed it, so nothing has run. If you trust it, choose Run → Run All Cells.";
const WAITING = "A cell with changed code has not run. It is marked, and waits for you.";

export async function until(found) {
  while (!found()) await new Promise((resolve) => setTimeout(resolve, 100));
  return found();
}

// "04-rising-odds.ipynb" for that file and for the copies that we put beside it.
export const originalName = (path) => NAME.test(path) && path.replace(NAME, "$1.ipynb");

// What the course has under this name. It comes from our own folder, so no file can pass for it.
export async function originalOf(path, folder) {
  const reply = originalName(path) && (await fetch(`${folder}/${originalName(path)}`, { cache: "no-cache" }));
  return reply.ok ? reply.json() : null;
}

// As in notebook/editions.py. Browsers offer no checksum over plain HTTP, so CRC-32 is spelled out.
const sourceOf = (cell) => [cell.source].flat().join("").trim();
export function checksum(notebook) {
  let sum = -1;
  for (const byte of new TextEncoder().encode(notebook.cells.map(sourceOf).filter(Boolean).join("\0"))) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}
export const stampOf = (notebook) => notebook.metadata.cardgames?.edition;
export const comesFrom = (original, copy) => [checksum(copy), stampOf(copy)].includes(checksum(original));

// As in notebook/glossary.py.
export const anchor = (words) => words.toLowerCase().replace(/['’]/g, "").match(/[\p{L}\d]+/gu)?.join("-") ?? "";

// `follow(path, id, asUsual)` takes the place of a click on a link to a notebook.
export function onLinks(commands, follow) {
  const execute = commands.execute.bind(commands);
  commands.execute = async (id, args) => {
    if (!id.endsWith(":handle-local-link") || !args.path.endsWith(".ipynb")) return execute(id, args);
    return follow(args.path, anchor(decodeURIComponent(args.id ?? "")), () => execute(id, args));
  };
}

// A browser that keeps nothing gets the lesson all the same.
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`cardgames:${key}`)) ?? [];
  } catch {
    return [];
  }
}
export function keep(key, list) {
  try {
    localStorage.setItem(`cardgames:${key}`, JSON.stringify(list.slice(-100)));
  } catch {}
}

// While anything runs, the browser keeps nothing. So after an endless loop, only the course's code starts.
function learnWhatFinishes(sessionContext, key, finished) {
  const running = new Map();
  const hear = (_, { msg }) => {
    if (msg.header.msg_type === "execute_request") running.set(msg.header.msg_id, msg.content.code.trim());
    else if (msg.header.msg_type === "execute_reply") {
      const code = running.get(msg.parent_header.msg_id);
      running.delete(msg.parent_header.msg_id);
      finished.delete(code);
      if (code && msg.content.status === "ok") finished.add(code);
    } else return;
    keep(key, running.size ? [] : [...finished]);
  };
  sessionContext.session.kernel.anyMessage.connect(hear);
  sessionContext.kernelChanged.connect(() => sessionContext.session?.kernel?.anyMessage.connect(hear));
  sessionContext.statusChanged.connect((_, status) => status.endsWith("restarting") && running.clear());
}

// Running alone is nothing to save, and Jupyter would ask about it on closing. Call what this gives after a run.
export function watchForEdits({ model }) {
  let edited = false;
  for (const part of [model.sharedModel, ...model.sharedModel.cells]) {
    part.changed.connect((_, change) => (edited ||= Boolean(change.cellsChange || change.sourceChange)));
  }
  return () => (model.dirty &&= edited);
}

function leaveWaiting(cell) {
  cell.inputHidden = false;
  cell.addClass("cg-waiting");
  cell.model.sharedModel.changed.connect((_, change) => change.outputsChange && cell.removeClass("cg-waiting"));
}

// `say(state, words)` hears "running", and then "ready", "waiting" or "failed".
export async function bringToLife(panel, original, say) {
  const { context, content, sessionContext } = panel;
  await sessionContext.ready;
  const { kernel } = await until(() => sessionContext.session?.kernel && sessionContext.session);
  const key = `finished:${originalName(context.path)}`;
  const finished = new Set(recall(key));
  const ours = original.cells.filter((cell) => cell.cell_type === "code");
  const known = new Set(["", ...ours.map(sourceOf), ...finished]);
  learnWhatFinishes(sessionContext, key, finished);

  const cells = content.widgets.filter((cell) => cell.model.type === "code");
  const isKnown = (cell) => known.has(cell.model.sharedModel.getSource().trim());
  const spare = comesFrom(original, context.model.toJSON()) ? cells.length / 2 : 0;
  if (cells.filter((cell) => !isKnown(cell)).length > spare) return say("waiting", NOT_OURS);
  say("running", "Dealing the cards…");
  let ending = ["ready", ""];
  // One at a time, so that the stored pictures further down stay until their turn.
  for (const cell of cells) {
    if (cell.isDisposed) continue;
    if (isKnown(cell)) {
      let reply;
      do reply = await cell.constructor.execute(cell, sessionContext);
      while (reply?.content.status === "aborted"); // Stopping an earlier loop drops what waited behind it.
      if (reply?.content.status === "error") return say("failed", "A cell has an error, shown below it.");
    } else {
      leaveWaiting(cell);
      ending = ["waiting", WAITING];
      // Later cells need its names, so the course's own version of it runs unseen.
      const standIn = ours.find(({ id }) => id === cell.model.id);
      if (standIn) await kernel.requestExecute({ code: sourceOf(standIn), silent: true }).done;
    }
  }
  say(...ending);
}
