// Lesson view: the same notebook, one section at a time, with Jupyter out of sight. alive.view.css does the hiding.
import { button, element } from "./alive.bar.js";
import { anchor, keep, recall, until } from "./alive.js";

const FENCED = /^```[^]*?^```/gm;
const HEADING = /^(#+) +(.+)/gm;
const WORK = /\.(?:exercise|ask)\(\d+,(?:.*[ ,=])?(\w+)\)/g; // the name that an exercise checks
const FADE_IN = { opacity: [0.2, 1], pointerEvents: ["none", "none"] }; // A double tap's second half hits nothing.

const textOf = (cell, type) => (cell?.model.type === type ? cell.model.sharedModel.getSource() : "");
const placeOf = (cells, code) => cells.findIndex((cell) => code.test(textOf(cell, "code")));
export const isLesson = (notebook) => placeOf(notebook.widgets, /\bLesson\(/) >= 0;

function headingsOf(cell) {
  const found = textOf(cell, "markdown").replace(FENCED, "").matchAll(HEADING);
  return [...found].map(([, marks, title]) => ({ level: marks.length, title }));
}

// Each begins at a heading of the first two levels, but the first runs through the prediction.
function sectionsOf(notebook) {
  const cells = notebook.widgets;
  const opening = Math.max(placeOf(cells, /\bLesson\(/), placeOf(cells, /\.predict\(\)/));
  const sections = [{ title: "The start", start: 0 }];
  for (const [start, cell] of cells.entries()) {
    const heading = headingsOf(cell).find(({ level }) => level <= 2);
    if (heading && start > opening && opening >= 0) sections.push({ title: heading.title, start });
  }
  return sections.map((section, number) => ({ ...section, end: sections[number + 1]?.start ?? cells.length }));
}

// The code that a learner is asked to write: an exercise checks it, or the words above say to run it.
function tasksOf(cells) {
  const code = cells.map((cell) => textOf(cell, "code"));
  const checked = [...code.join("\n").matchAll(WORK)].map(([, name]) => name);
  return cells.filter((cell, place) => {
    const defined = [...code[place].matchAll(/^def (\w+)|^(\w+) =/gm)].map((found) => found[1] ?? found[2]);
    const isFolded = cell.model.getMetadata("jupyter")?.source_hidden;
    const isInvited = !isFolded && /Shift.*Enter/.test(textOf(cells[place - 1], "markdown"));
    return isInvited || defined.some((name) => checked.includes(name));
  });
}

// A drawing that was made for a wider page would scroll sideways.
function shrinkToFit(drawing) {
  drawing.style.removeProperty("--fit");
  const { clientWidth: room, scrollWidth: needed } = drawing.parentNode;
  if (needed > room) drawing.style.setProperty("--fit", Math.floor((100 * room) / needed) / 100);
}

function control(action, words, onclick) {
  const made = button(words, onclick);
  made.dataset.action = action;
  return made;
}

export class LessonView {
  onMove = () => {}; // hears that other cells are wanted
  #number = 0; // of the section that the learner is in
  #showsAnswers = false; // The cell that makes their file stands in that section's place.
  #showsCode = recall("code")[0] === "shown";
  #isOn = true;

  constructor(panel, bar) {
    Object.assign(this, { panel, notebook: panel.content, key: `place:${panel.context.path}` });
    this.#addControls(bar);
    this.#keepJupyterOut();
    panel.node.addEventListener("animationstart", ({ animationName, target }) => animationName === "lesson-drawn" && shrinkToFit(target));
    this.notebook.model.cells.changed.connect(() => queueMicrotask(() => this.#arrange()));
    this.#number = this.#numberAt(this.#cells.findIndex(({ model }) => model.id === recall(this.key)[0]));
    panel.onAfterShow = panel.onAfterHide = () => this.#catchUp();
    this.#catchUp();
    this.notebook.activeCellIndex = this.#section.start;
    this.follow(location.hash);
    addEventListener("hashchange", () => panel.isVisible && this.follow(location.hash));
  }

  // Whether the cell at this place should have run by now.
  wants(place) {
    return !this.#isOn || place < this.#section.end || (this.#showsAnswers && place === this.#answersPlace);
  }

  // Goes to the heading that a link names.
  follow(fragment) {
    const isNamed = ({ title }) => anchor(title) === anchor(decodeURIComponent(fragment));
    const cell = fragment && this.#cells.find((cell) => headingsOf(cell).some(isNamed));
    if (!cell) return;
    history.replaceState(history.state, "", location.pathname + location.search); // Or a reload would come back here.
    this.reveal(cell);
  }

  async reveal(cell) {
    this.#open(this.#numberAt(this.#cells.indexOf(cell)));
    const above = this.#cells.slice(0, this.#cells.indexOf(cell) + 1);
    await until(() => above.every((one) => !textOf(one, "markdown") || one.node.querySelector(".jp-RenderedMarkdown > *")));
    cell.node.scrollIntoView();
  }

  get #cells() {
    return this.notebook.widgets;
  }

  get #section() {
    return this.sections[this.#number];
  }

  get #answersPlace() {
    return placeOf(this.#cells, /\.finish\(\)/);
  }

  #numberAt(place) {
    return sectionsOf(this.notebook).findIndex(({ end }) => place < end);
  }

  #open(number, showsAnswers = false) {
    this.#number = number;
    this.#showsAnswers = showsAnswers;
    this.#arrange();
    keep(this.key, [this.#cells[this.#section.start].model.id]);
    this.panel.node.scrollTop = 0;
    for (const part of [this.notebook.node, this.foot]) part.animate(FADE_IN, 400);
    const first = this.#cells[showsAnswers ? this.#answersPlace : this.#section.start].node;
    Object.assign(first.querySelector("h1, h2") ?? first, { tabIndex: -1 }).focus({ preventScroll: true });
  }

  // In JupyterLab, another notebook may have come to the front, and switched the view.
  #catchUp() {
    this.panel.toggleClass("lesson-behind", this.panel.isHidden);
    if (!this.panel.isHidden) this.#isOn = recall("view")[0] !== "notebook";
    this.#arrange();
  }

  #switchView() {
    this.#isOn = !this.#isOn;
    keep("view", [this.#isOn ? "lesson" : "notebook"]);
    this.#arrange();
    this.#cells[this.#section.start].node.scrollIntoView();
  }

  #switchCode() {
    this.#showsCode = !this.#showsCode;
    keep("code", [this.#showsCode ? "shown" : "hidden"]);
    this.#arrange();
  }

  #addControls(bar) {
    this.progress = element("progress");
    this.progress.setAttribute("aria-label", "Sections");
    this.count = element("span", { className: "lesson-count" });
    this.switch = control("view", "", () => this.#switchView());
    bar.menu.before(this.count, this.progress, this.switch);

    this.answers = control("answers", "Make my file, or restore it", () => this.#open(this.#number, true));
    this.code = control("code", "", () => this.#switchCode());
    this.contents = bar.addGroup();
    for (const group of [this.contents, bar.addGroup(this.answers, this.code)]) group.className = "lesson-view-only";

    this.back = control("back", "← Back", () => this.#open(this.#number - (this.#showsAnswers ? 0 : 1)));
    this.next = button("Continue", ({ detail: clicks }) => clicks > 1 || this.#open(this.#number + 1));
    this.next.dataset.continue = "";
    this.foot = element("div", { className: "lesson-turn" });
    this.panel.node.append(this.foot);
  }

  // No stray key or double click may turn words into their source, or delete a cell.
  #keepJupyterOut() {
    const { notebook } = this;
    const on = (name, hear, capture) => notebook.node.addEventListener(name, (event) => this.#isOn && hear(event), capture);
    on("dblclick", (event) => event.target.closest(".jp-MarkdownCell") && event.stopPropagation(), true);
    on("click", (event) => this.#followOnClick(event), true);
    on("contextmenu", (event) => event.stopPropagation());
    on("keydown", (event) => event.target.closest(".cm-editor") || event.stopPropagation());
    on("keydown", (event) => this.#runOnEnter(event), true);
    // A press that finds the focus outside the panel would scroll to Jupyter's active cell, and so miss its button.
    const { node } = this.panel;
    node.addEventListener("pointerdown", () => node.contains(document.activeElement) || node.focus({ preventScroll: true }));
    // The second press of a pair lands beside the cells, and must leave the focus on the new heading.
    node.addEventListener("mousedown", (event) => event.target === node && event.detail > 1 && event.preventDefault());
    notebook.activeCellChanged.connect((_, cell) => {
      if (!this.#isOn || cell?.model.type !== "markdown") return;
      notebook.mode = "command"; // An arrow key has left the code above or below.
      cell.rendered = true;
    });
  }

  #followOnClick(event) {
    const link = event.target.closest(".jp-RenderedMarkdown a[href^='#']");
    if (!link) return;
    event.preventDefault();
    event.stopPropagation();
    this.follow(link.hash);
  }

  // Jupyter would move on to the next cell, which may be out of sight.
  #runOnEnter(event) {
    const isRun = event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
    if (!isRun || !event.target.closest(".cm-editor")) return;
    event.preventDefault();
    event.stopPropagation();
    this.#run(this.#cells.find(({ node }) => node.contains(event.target)));
  }

  #run(cell) {
    cell.constructor.execute(cell, this.panel.sessionContext).catch(console.warn);
  }

  #arrange() {
    if (this.panel.isDisposed) return;
    this.sections = sectionsOf(this.notebook);
    this.#number = Math.min(this.#number, this.sections.length - 1);
    this.panel.toggleClass("lesson-view", this.#isOn);
    this.panel.toolbar.setHidden(this.#isOn);
    this.#arrangeCells();
    this.#arrangeControls();
    this.onMove();
  }

  #arrangeCells() {
    const tasks = tasksOf(this.#cells);
    const answers = { start: this.#answersPlace, end: this.#answersPlace + 1 };
    const { start, end } = this.#showsAnswers ? answers : this.#section;
    for (const [place, cell] of this.#cells.entries()) {
      const isHere = start <= place && place < end;
      cell.toggleClass("lesson-elsewhere", !isHere);
      if (cell.model.type === "code") this.#arrangeCode(cell, this.#showsCode || tasks.includes(cell));
      else if (this.#isOn) cell.rendered = true;
    }
  }

  async #arrangeCode(cell, isShown) {
    cell.toggleClass("lesson-shows-code", isShown);
    await cell.ready;
    if (cell.isDisposed) return;
    cell.syncCollapse = !(this.#isOn && isShown); // Unfolding it here leaves the notebook's own folds as they are.
    if (!cell.syncCollapse) cell.inputHidden = false;
    cell.updateEditorConfig({ lineWrap: this.#isOn });
    const { node } = cell.inputArea;
    if (!node.querySelector("[data-action=run]")) node.append(control("run", "▶ Run (Shift+Enter)", () => this.#run(cell)));
  }

  #arrangeControls() {
    const [place, all] = [this.#number + 1, this.sections.length];
    Object.assign(this.progress, { max: all, value: place, hidden: all === 1 });
    this.count.textContent = all > 1 ? `${place} of ${all}` : "";
    this.switch.textContent = this.#isOn ? "Notebook view" : "Lesson view";
    this.code.textContent = this.#showsCode ? "Hide the code" : "Show the code";
    this.answers.hidden = this.#answersPlace < 0;

    const entries = this.sections.map(({ title }, number) => control(`section:${number + 1}`, title, () => this.#open(number)));
    entries[this.#number].setAttribute("aria-current", "step");
    this.contents.replaceChildren(...(all > 1 ? entries : []));

    const back = place > 1 || this.#showsAnswers ? [this.back] : [];
    const next = place < all && !this.#showsAnswers ? [this.next] : [];
    this.foot.replaceChildren(...next, ...back);
  }
}
