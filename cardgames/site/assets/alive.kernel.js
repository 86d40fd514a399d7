// What any notebook gets from following its kernel: code is saved as it is run, and no dead widget stays on show.
import { originalName } from "./alive.js";

export const WIDGET = "application/vnd.jupyter.widget-view+json";
const ENDINGS = ["restarting", "autorestarting", "dead"];

// `hear(message)` gets all that goes to and from the notebook's kernel, and any that takes its place.
export function onMessages(sessionContext, hear) {
  const pass = (_, { msg }) => hear(msg);
  const listen = () => sessionContext.session?.kernel?.anyMessage.connect(pass);
  sessionContext.kernelChanged.connect(listen);
  listen();
}

// `gone()` hears that Python has ended, and `back()` that a new one is ready.
export function onRestart(sessionContext, { gone, back }) {
  let isGone = false;
  const end = () => {
    if (!isGone) gone?.();
    isGone = true;
  };
  sessionContext.kernelChanged.connect((_, { oldValue }) => oldValue && end());
  sessionContext.statusChanged.connect((_, status) => {
    if (ENDINGS.includes(status)) end();
    if (status !== "idle" || !isGone) return;
    isGone = false;
    back?.();
  });
}

// A widget dies with its kernel. Each panel has words that stand in for it.
function dropWidgets(model) {
  for (const { outputs } of model.cells) {
    const shown = outputs?.toJSON() ?? [];
    if (!shown.some(({ data }) => data?.[WIDGET])) continue;
    for (const { data } of shown) delete data?.[WIDGET];
    outputs.fromJSON(shown);
  }
}

// Of two saves at once, the second would take the first for somebody else's.
function saveInTurn(context) {
  const save = context.save.bind(context);
  let last;
  context.save = () => (last = Promise.allSettled([last]).then(save));
}

// Jupyter saves only every two minutes. This gives a function that says whether any cell's text is unsaved.
function saveWhatIsRun(context) {
  const text = () => JSON.stringify(context.model.sharedModel.cells.map((cell) => cell.getSource()));
  let saved = text();
  let sent = saved;
  let underWay;
  context.saveState.connect((_, state) => {
    if (state === "started") sent = underWay = text();
    if (state === "completed") saved = underWay;
  });
  onMessages(context.sessionContext, ({ header }) => {
    if (header.msg_type !== "execute_request" || text() === sent) return;
    sent = text();
    context.save().catch(console.warn); // Jupyter tells the learner why.
  });
  return () => text() !== saved;
}

// A lesson's outputs come back by themselves, so they are nothing that Jupyter should ask about on closing.
function ignoreOutputs({ model, saveState }, isUnsaved) {
  const settle = () => (model.dirty &&= isUnsaved());
  for (const signal of [model.stateChanged, saveState]) signal.connect(() => queueMicrotask(settle));
}

export function lookAfter(context) {
  onRestart(context.sessionContext, { gone: () => dropWidgets(context.model) });
  saveInTurn(context);
  const isUnsaved = saveWhatIsRun(context);
  if (originalName(context.path)) ignoreOutputs(context, isUnsaved);
}
