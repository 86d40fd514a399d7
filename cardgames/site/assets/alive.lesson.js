// Runs a lesson as far as the learner has come, whatever was done to it: on opening, on Continue, and after a restart.
// Only two kinds of code run unasked: the course's own, and what this learner has run to its end in the same lesson.
import { button } from "./alive.bar.js";
import { showNotes, stepsOf } from "./alive.changes.js";
import { intercept, keep, originalName, recall, sourceOf, until } from "./alive.js";
import { onMessages, onRestart } from "./alive.kernel.js";

const NOT_OURS = "Some code here is not in today’s course, so nothing has run.";
const GONE = "Python has stopped. The lesson starts again when it is back, or when you reload the page.";
// The first of these that any cell has is the news.
const NEWS = {
  blamed: ["waiting", "One of your changes was set aside, so that the rest of the lesson works."],
  waiting: ["waiting", "A cell with changed code has not run. It is marked, and waits for you."],
  stopped: ["failed", "A cell stopped with an error."],
};

class LiveLesson {
  #troubles = new Map(); // by a step's id
  #requests = new Map(); // the code that is running, by its message's id
  #asked = new Set(); // the code that Run All was chosen for
  #run = null; // the AbortController of the run under way
  #taken = new Set(); // the ids of the steps that have had their turn
  #hasRun = false; // as far as is wanted, in this Python
  #runsCutShort = 0; // in a row, by Python's end

  constructor({ content, context, sessionContext }, original, say, view) {
    Object.assign(this, { notebook: content, sessionContext, original, say, view });
    this.key = original && `finished:${originalName(context.path)}`;
    this.finished = new Set(original ? recall(this.key) : []);
    const code = original?.cells.filter((cell) => cell.cell_type === "code") ?? [];
    this.course = new Set(["", ...code.map(sourceOf)]);
    onMessages(sessionContext, (message) => this.#hear(message));
    onRestart(sessionContext, {
      gone: () => this.#loseKernel(),
      back: () => this.#runsCutShort < 2 && this.run(), // Else it may be the lesson that brings Python down.
    });
  }

  get steps() {
    return stepsOf(this.notebook, this.original);
  }

  runAll() {
    this.#asked = new Set(this.steps.map(({ code }) => code));
    return this.run();
  }

  // The learner has moved. A run that is under way finds that out by itself.
  runOn() {
    if (this.#hasRun && this.#wanted.some(this.#isDue)) this.run(Infinity);
  }

  // It takes the place of any run that is under way.
  async run(from = 0) {
    if (!this.#hasRun) from = 0;
    this.#stopRunning();
    this.#showNotes();
    const { steps } = this;
    for (const { id, place } of steps) if (place >= from) this.#taken.delete(id);
    const spare = steps[0]?.isComparable ? steps.filter(({ cell }) => cell).length / 2 : 0;
    if (steps.filter((step) => this.#isDue(step) && !this.#mayRun(step)).length > spare) {
      return this.say("waiting", `${NOT_OURS} `, button("I trust it: run it", () => this.runAll()));
    }
    const { signal } = (this.#run = new AbortController());
    this.say("running", "Dealing the cards…");
    // One at a time, so that the stored pictures further down stay until their turn.
    while (!signal.aborted) {
      const wanted = this.#wanted;
      const index = wanted.findIndex(this.#isDue);
      if (index < 0) break;
      if (!(await this.#take(wanted[index], signal))) await this.#blame(wanted.slice(0, index + 1), signal);
      if (!signal.aborted) this.#taken.add(wanted[index].id);
    }
    if (signal.aborted) return;
    this.#run = null;
    this.#hasRun = true;
    this.#runsCutShort = 0;
    this.#report();
  }

  // A cell that is not the course's may ask a teacher's question, which a hand-in can list only once it has run.
  get #wanted() {
    const { steps } = this;
    const lastAdded = steps.findLast(({ ours }) => !ours)?.place ?? -1;
    return steps.filter(({ place }) => place <= lastAdded || this.view.wants(place));
  }

  #isDue = ({ id }) => !this.#taken.has(id);

  #stopRunning() {
    this.#run?.abort();
    this.#run = null;
    this.#hasRun = false;
  }

  #mayRun({ code }) {
    return [this.course, this.finished, this.#asked].some((known) => known.has(code));
  }

  // False if the course's own code stopped. Where changed code cannot run, the course's runs unseen, for its names.
  async #take(step, signal, isBlamed = false) {
    let trouble;
    if (isBlamed) trouble = "blamed";
    else if (!this.#mayRun(step)) trouble = "waiting";
    else if (!(await this.#execute(step.cell, signal))) trouble = "stopped";
    if (signal.aborted) return true;
    this.#troubles.set(step.id, trouble);
    if (trouble && step.isChanged) await this.#executeUnseen(step.original);
    return !trouble || step.isChanged || trouble === "waiting";
  }

  // The last step stopped. Start again without each earlier change in turn, and then without them all.
  async #blame(steps, signal) {
    const blamed = steps.filter(({ id }) => this.#troubles.get(id) === "blamed");
    const suspects = steps.filter((step) => step.isChanged && !this.#troubles.get(step.id));
    const trials = suspects.map((suspect) => [suspect]);
    if (suspects.length > 1) trials.push(suspects);
    for (const trial of trials) {
      const without = new Set([...blamed, ...trial]);
      let works;
      for (const step of steps) works = await this.#take(step, signal, without.has(step));
      if (works) return;
    }
  }

  async #execute(cell, signal) {
    let reply;
    do {
      if (signal.aborted || !cell || cell.isDisposed) return true;
      // This is cancelled if the learner runs the same cell meanwhile, or Python ends.
      reply = await cell.constructor.execute(cell, this.sessionContext).catch(console.warn);
    } while (reply?.content.status === "aborted"); // Stopping an earlier loop drops what waited behind it.
    return reply?.content.status !== "error";
  }

  async #executeUnseen(code) {
    const request = { code, silent: true, stop_on_error: false };
    await this.sessionContext.session?.kernel?.requestExecute(request).done.catch(console.warn);
  }

  // While anything runs, the browser keeps nothing. So after an endless loop, only the course's code starts.
  #hear({ header, parent_header: parent, metadata, content }) {
    if (header.msg_type === "execute_request") {
      const byHand = !this.#run && metadata.cellId;
      this.#requests.set(header.msg_id, { code: content.code.trim(), byHand });
      if (byHand && this.#hasRun) this.say("running", "Running your code…");
    } else if (header.msg_type === "execute_reply" && this.#requests.has(parent.msg_id)) {
      const { code, byHand } = this.#requests.get(parent.msg_id);
      this.#requests.delete(parent.msg_id);
      this.finished.delete(code);
      if (content.status === "ok") this.finished.add(code);
      if (byHand) this.#ranByHand(byHand);
    } else return;
    if (this.key) keep(this.key, this.#requests.size ? [] : [...this.finished]);
  }

  #ranByHand(id) {
    this.#troubles.delete(id);
    this.#taken.add(id);
    if (this.#hasRun) this.#report();
  }

  #loseKernel() {
    if (this.#requests.size || !this.original) [this.finished, this.#asked].forEach((known) => known.clear());
    this.#requests.clear();
    if (this.#run) this.#runsCutShort++;
    this.#stopRunning();
    this.say("failed", GONE);
  }

  #showNotes() {
    showNotes(this.notebook, this.steps, this.#troubles, (place) => this.run(place));
  }

  #report() {
    this.#showNotes();
    const { steps } = this;
    for (const [trouble, [state, words]] of Object.entries(NEWS)) {
      const step = steps.find(({ id }) => this.#troubles.get(id) === trouble);
      if (step) return this.say(state, `${words} `, button("Show me", () => this.view.reveal(step.host)));
    }
    this.say("ready");
  }
}

// `say(state, ...content)` hears "running", and then "ready", "waiting" or "failed". A teacher's own has no `original`.
export async function bringToLife({ commands, shell }, panel, original, say, view) {
  await panel.sessionContext.ready;
  await until(() => panel.sessionContext.session?.kernel);
  const lesson = new LiveLesson(panel, original, say, view);
  view.onMove = () => lesson.runOn();
  // Jupyter's own Run All stops at the first error, and leaves every cell below it empty.
  intercept(commands, async (id, _, asUsual) => {
    const isOurs = shell.currentWidget === panel && panel.sessionContext.session?.kernel;
    if (!isOurs || !["notebook:run-all-cells", "notebook:restart-run-all"].includes(id)) return asUsual();
    if (id === "notebook:restart-run-all" && !(await commands.execute("notebook:restart-kernel"))) return;
    await commands.execute("notebook:render-all-markdown");
    await lesson.runAll();
  });
  await lesson.run();
}
