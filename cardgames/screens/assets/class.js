// What the teacher's screen adds to typing.js: Undo and Redo, and a presenter's keys.

const PRESENTER = { ArrowRight: "#next", PageDown: "#next", ArrowLeft: "#back", PageUp: "#back" };

Page = class extends Page {
  queue = []; // Undo, Redo and moving on depend on how the earlier messages fare, so they wait for those.

  constructor(...given) {
    super(...given);
    // Leaving the box would save what is to be undone.
    this.root.addEventListener("mousedown", (event) => event.target.closest("#undo") && event.preventDefault());
  }

  changeOf(verb) {
    return this.root.querySelector(`#${verb}`)?.dataset.change;
  }

  receive(update) {
    super.receive(update);
    this.runQueue();
  }

  draw(update, answered) {
    super.draw(update, answered);
    this.typing.madeAt[this.changeOf("undo")] ??= answered.findLast(({ refused }) => refused === undefined)?.at ?? 0;
  }

  showTyping() {
    super.showTyping();
    const { root, typing, outbox } = this;
    const undoing = outbox.some(({ message }) => message.action.startsWith("undo"));
    root.querySelector("#undo")?.toggleAttribute("disabled", !(this.changeOf("undo") || typing.drafts.length || outbox.length));
    root.querySelector("#redo")?.toggleAttribute("disabled", !(this.changeOf("redo") || typing.undone.at(-1) || undoing));
  }

  submitted(form) {
    super.submitted(form);
    if (form.id.startsWith("add-")) [...form.elements].find((box) => box.matches("[required]:not([data-keep]), .cg-number"))?.focus();
  }

  press(button) {
    const { action } = button.dataset;
    if (action === "undo" || action === "redo") this.queue.push(() => this.undoOrRedo(action));
    else if (/^(step|reveal):/.test(action)) this.changed(), this.queue.push(() => this.moveOn(action));
    else super.press(button);
    this.runQueue();
  }

  runQueue() {
    while (this.queue.length && !this.outbox.length) this.queue.shift()();
  }

  undoOrRedo(verb) {
    const change = this.changeOf(verb);
    const typed = this.typing[verb](change);
    this.send(`${verb}:${typed ? "typing" : change}`);
    if (typed && verb === "redo") this.changed();
  }

  moveOn(action) {
    const refused = this.root.querySelector("[data-changes] [aria-invalid]");
    if (refused) refused.focus();
    else this.send(action);
  }

  pageKey(event, target) {
    const inBox = target.matches("input, textarea, select");
    const command = event.ctrlKey || event.metaKey;
    if (event.altKey || (command ? target.matches("textarea") : event.shiftKey)) return;
    if (event.key === "Enter" && target.matches("[data-changes] input")) return this.changed();
    const shortcuts = { z: event.shiftKey ? "#redo" : "#undo", y: "#redo" };
    const wanted = command ? shortcuts[event.key.toLowerCase()] : (!inBox || event.key.startsWith("Page")) && PRESENTER[event.key];
    const button = wanted && this.root.querySelector(wanted);
    if (!button) return;
    event.preventDefault();
    if (!event.repeat) button.click();
  }
};
