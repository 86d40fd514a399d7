// How a learner's copy differs from the course's notebook, a note on each difference, and the way back.
import { button } from "./alive.bar.js";
import { comesFrom, sourceOf } from "./alive.js";

const UNDONE = "cardgames_undone"; // A cell keeps the code that Undo took out, so no click loses work.
const NOTES = {
  changed: "You changed this code. The questions keep the lesson’s own numbers.",
  removed: "Some of the lesson’s code was removed here.",
  undone: "This is the lesson’s own code again.",
  waiting: "This code was changed, so it has not run. To run it, click in it and press Shift+Enter.",
  stopped: "This code stopped with an error.",
  blamed: "A later cell could not work with this change, so the lesson goes on without it.",
};

// One cell of code: the learner's `cell`, the course's `ours`, or both. `place` is where it stands, or stood.
class Step {
  constructor(notebook, place, cell, ours, isComparable) {
    Object.assign(this, { notebook, place, cell, ours, isComparable });
  }

  get id() {
    return this.cell?.model.id ?? this.ours.id;
  }

  get code() {
    return this.cell?.model?.sharedModel.getSource().trim() ?? "";
  }

  get original() {
    return this.ours ? sourceOf(this.ours) : "";
  }

  get isChanged() {
    return this.isComparable && this.code !== this.original;
  }

  get undone() {
    return this.cell?.model.getMetadata(UNDONE);
  }

  // The cell above which its note goes.
  get host() {
    return this.cell ?? this.notebook.widgets[this.place] ?? this.notebook.widgets.at(-1);
  }

  undo() {
    if (!this.cell) return this.#putBack();
    this.cell.model.setMetadata(UNDONE, this.code);
    this.cell.model.sharedModel.setSource(this.original);
  }

  redo() {
    this.cell.model.sharedModel.setSource(this.undone);
    this.cell.model.deleteMetadata(UNDONE);
  }

  #putBack() {
    const { sharedModel } = this.notebook.model;
    const isTaken = sharedModel.cells.some(({ id }) => id === this.ours.id); // by the same cell, turned into text
    const id = isTaken ? undefined : this.ours.id;
    sharedModel.insertCell(this.place, { ...this.ours, id, source: this.original, outputs: [] });
  }
}

// In the notebook's order. A teacher's own, or a copy of an older edition, has nothing to be compared with.
export function stepsOf(notebook, original) {
  const cells = notebook.widgets;
  const written = cells.map(({ model }) => ({ source: model.sharedModel.getSource() }));
  const isComparable = original && comesFrom(original, { cells: written, metadata: notebook.model.metadata });
  const course = isComparable ? original.cells : [];
  const ids = new Set(course.map(({ id }) => id));
  const steps = cells.map((cell, place) => new Step(notebook, place, cell, undefined, isComparable));
  const removed = [];
  let next = 0;
  for (const ours of course) {
    const free = steps.filter((step) => !step.ours && step.cell.model.type === ours.cell_type);
    const byText = (step) => step.code === sourceOf(ours) && !ids.has(step.id); // A pasted cell has a new id.
    const match = free.find((step) => step.id === ours.id) ?? free.find(byText);
    if (match) {
      match.ours = ours;
      next = match.place + 1;
    } else if (ours.cell_type === "code") removed.push(new Step(notebook, next, undefined, ours, true));
  }
  const ofCode = steps.filter(({ cell }) => cell.model.type === "code");
  return [...removed, ...ofCode].sort((one, other) => one.place - other.place);
}

// A cell that the learner added needs no note until it is in trouble.
function kindOf(step, trouble) {
  if (trouble) return trouble;
  if (!step.cell) return "removed";
  if (step.isChanged) return step.ours && "changed";
  return step.undone && "undone";
}

function noteOn(step, kind, runFrom) {
  const note = Object.assign(document.createElement("div"), { className: "cg-change" });
  note.dataset.change = kind;
  note.append(!step.cell && kind === "blamed" ? NOTES.removed : NOTES[kind]);
  const offer = (words, change) => {
    const act = ({ detail: clicks }) => {
      if (clicks > 1) return; // The second click of a pair would land on the opposite button.
      change();
      runFrom(step.place);
    };
    note.append(" ", button(words, act));
  };
  if (step.isChanged) offer("Undo my change", () => step.undo());
  else if (step.undone) offer("Bring my change back", () => step.redo());
  return note;
}

// `troubles` has "waiting", "stopped" or "blamed" by a step's id. `runFrom(place)` follows an Undo.
export function showNotes(notebook, steps, troubles, runFrom) {
  const notes = new Map(notebook.widgets.map((cell) => [cell, []]));
  for (const step of steps) {
    const trouble = troubles.get(step.id);
    const kind = kindOf(step, trouble);
    if (kind) notes.get(step.host)?.push(noteOn(step, kind, runFrom));
    if (trouble && step.cell && (step.isChanged || trouble === "waiting")) step.cell.inputHidden = false;
  }
  for (const [cell, itsNotes] of notes) {
    cell.toggleClass("cg-waiting", troubles.get(cell.model.id) === "waiting");
    cell.ready.then(() => cell.node.querySelector(".jp-CellHeader")?.replaceChildren(...itsNotes));
  }
}
