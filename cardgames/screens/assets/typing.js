// What has been typed in one room and is not saved yet. It is kept apart from the boxes, so it outlasts them:
// a change of tab, a closed room and, in a form, a reload. A box's scope is its form or its data-changes.

const scopeOf = (box) => box.form ?? box.closest("[data-changes]");
const boxesIn = (root) => [...root.querySelectorAll("[name]:not([type=file])")];
const boxesOf = (root, scope) => boxesIn(root).filter((box) => scopeOf(box).id === scope);
const messageIn = (root) => root.querySelector("[role=alert], #notice:not(:empty)");
const drawnValue = (box) => box.defaultValue ?? box.querySelector("[selected]")?.value ?? "";

let lastMoment = 0;
const nextMoment = () => (lastMoment = Math.max(lastMoment + 1, Date.now()));

class Typing {
  drafts = []; // { scope, name, value, at, inForm, sent }, oldest first
  kept = {}; // what each box with data-keep held when its form was sent
  unsent = []; // entries of the outbox that were left by a reload
  refused = {}; // the name of the box at fault, by scope
  undone = []; // for Redo: the drafts that an Undo took back, or null if it went to the server
  madeAt = {}; // when each of the server's changes was asked for

  constructor(room) {
    this.room = room;
    this.storageKey = `cardgames typing ${location.pathname} ${room}`;
    try {
      Object.assign(this, JSON.parse(sessionStorage.getItem(this.storageKey)));
    } catch {} // Without storage, only a reload loses anything.
  }

  store(unsent) {
    try {
      sessionStorage.setItem(this.storageKey, JSON.stringify({ drafts: this.drafts.filter(({ inForm }) => inForm), kept: this.kept, unsent }));
    } catch {}
  }

  of(scope) {
    return this.drafts.filter((draft) => draft.scope === scope);
  }

  drop(drafts) {
    this.drafts = this.drafts.filter((draft) => !drafts.includes(draft));
  }

  note(box) {
    const scope = scopeOf(box).id;
    this.drop(this.of(scope).filter(({ name }) => name === box.name));
    this.drafts.push({ scope, name: box.name, value: box.value, at: nextMoment(), inForm: Boolean(box.form) });
    this.undone = [];
  }

  // A form is emptied at once, for the next game. `settle` puts back whatever the server refuses.
  send(scope, boxes) {
    const drafts = this.of(scope);
    for (const draft of drafts) draft.sent = true;
    for (const box of boxes) if (box.form && "keep" in box.dataset) this.kept[`${scope} ${box.name}`] = box.value;
    this.drop(drafts.filter(({ inForm }) => inForm));
    return drafts;
  }

  // `refused` is null if all went well, or else names the box at fault.
  settle({ scope, drafts, at }, refused) {
    this.refused[scope] = refused;
    if (refused === null) return this.drop(drafts);
    for (const draft of drafts) draft.sent = false;
    if (!this.of(scope).length) this.drafts.push(...drafts.filter(({ inForm }) => inForm).map((draft) => ({ ...draft, at })));
  }

  // Each says whether it was typing that it took back or put back. If not, it is the server's turn.
  undo(change) {
    const latest = Math.max(...this.drafts.map(({ at }) => at));
    const drafts = latest > (this.madeAt[change] ?? 0) ? this.drafts.filter(({ at }) => at === latest) : null;
    if (drafts || change) this.undone.push(drafts);
    this.drop(drafts ?? []);
    return Boolean(drafts);
  }

  redo() {
    const [drafts, at] = [this.undone.pop(), nextMoment()];
    this.drafts.push(...(drafts ?? []).map((draft) => ({ ...draft, at })));
    return Boolean(drafts);
  }

  show(root) {
    for (const box of root.querySelectorAll("input:disabled")) this.drop(this.of(scopeOf(box).id)); // a struck row
    for (const scope in this.refused) if (!this.of(scope).length) delete this.refused[scope];
    for (const box of boxesIn(root)) {
      const scope = scopeOf(box).id;
      const draft = this.of(scope).find(({ name }) => name === box.name);
      const value = draft?.value ?? this.kept[`${scope} ${box.name}`];
      if (box.type === "radio") box.checked = value === undefined ? box.defaultChecked : value === box.value;
      else if (box.value !== (value ?? drawnValue(box))) box.value = value ?? drawnValue(box);
      box.toggleAttribute("data-unsaved", Boolean(draft && !draft.inForm));
      if (this.refused[scope] === box.name) box.setAttribute("aria-invalid", "true");
      else box.removeAttribute("aria-invalid");
    }
  }
}

// The drawing's data names the `room`.
Page = class extends Page {
  typing = new Typing(null);

  receive(update) {
    super.receive(update);
    this.showTyping();
  }

  settle(sent) {
    super.settle(sent);
    if (sent.scope) this.typing.settle(sent, sent.refused ?? null);
  }

  draw(update, answered) {
    const [{ root }, { room }] = [this, update.data];
    const said = messageIn(root)?.textContent;
    if (this.typing.room !== room) {
      this.showTyping();
      this.typing = new Typing(room);
      this.outbox.push(...this.typing.unsent);
      if (this.outbox.length) this.flush();
    }
    super.draw(update, answered);
    this.showTyping();
    const refusedForm = answered.findLast(({ refused, drafts }) => refused && drafts?.[0]?.inForm);
    if (refusedForm) boxesOf(root, refusedForm.scope).find((box) => box.matches("[aria-invalid]"))?.focus();
    if (answered.length || said !== messageIn(root)?.textContent) messageIn(root)?.scrollIntoView({ block: "nearest" });
  }

  showTyping() {
    this.typing.show(this.root);
    this.typing.store(this.outbox.filter(({ ticketed }) => ticketed)); // The server counts these once, however often they come.
  }

  send(action, fields, more) {
    super.send(action, fields, { at: nextMoment(), ...more });
    this.showTyping();
  }

  sendBoxes(action, { id, dataset }) {
    const boxes = boxesOf(this.root, id).filter((box) => box.type !== "radio" || box.checked);
    const fields = Object.fromEntries(boxes.map((box) => [box.name, box.value]));
    this.send(action, fields, { scope: id, drafts: this.typing.send(id, boxes), ticketed: "ticketed" in dataset });
  }

  press({ dataset }) {
    this.send(dataset.action);
  }

  input(event) {
    if (event.target.type === "file") return;
    super.input(event);
    this.typing.note(event.target);
    this.showTyping();
  }

  // What was refused before goes last, so that its message stays on the screen.
  changed() {
    const { typing } = this;
    const changed = all(this.root, "[data-changes]").filter(({ id }) => typing.of(id).some(({ sent }) => !sent));
    changed.sort((one, other) => Boolean(typing.refused[one.id]) - Boolean(typing.refused[other.id]));
    for (const scope of changed) super.changed(scope);
  }

  submitted(form) {
    if ("once" in form.dataset && this.outbox.some(({ scope }) => scope === form.id)) return;
    super.submitted(form);
  }
};
