// The browser's side of screen.py, which says what the markup means. It follows patch.js in one module.
// A screen's own script comes after it, and adds to it:
//   Page = class extends Page { draw(update) { super.draw(update); use(this.root, update.data); } };

const RESEND = 2500; // milliseconds
const LARGEST_FILE = 2_000_001; // One byte more than any screen takes, so that it can say why not.
const STYLES = `
.cg-alerts { position: sticky; z-index: 5; inset-block: .5rem; &:empty { display: none; } }
.cg-alert { margin-block: .4rem; padding: .6rem 1rem; border-left: .3rem solid #c81e2b; border-radius: .4rem; background: #fde8e8; color: #1d2433; overflow-wrap: anywhere; }
.cg-voice { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.cg-trouble { position: fixed; top: .3rem; left: 50%; z-index: 999999; box-sizing: border-box; width: max-content; max-width: min(46rem, 96vw); padding: .4rem .9rem; translate: -50%; border-radius: .5rem; background: #7a4a00; color: #fff; font: .9rem/1.3 var(--st-font, sans-serif); overflow-wrap: anywhere; pointer-events: none; }`;

const all = (root, selector) => [...root.querySelectorAll(selector)];
const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
const isChoice = (box) => box.type === "checkbox" || box.type === "radio";
const typedIn = (box) => (isChoice(box) ? box.checked : box.value);

export let Page = class {
  outbox = []; // { message, boxes }, each until it is answered
  shown = {}; // the last update that had a drawing

  // A host has `transmit(batch)`, and may have `go(path)` and `scrollToTop()`. It calls `receive` with each update.
  constructor(parent, host) {
    const add = (name, more) => parent.appendChild(Object.assign(document.createElement(name), more));
    this.host = host;
    this.styles = add("style", { textContent: STYLES });
    this.root = add("div", { className: "cg-screen", page: this });
    this.voice = add("div", { className: "cg-voice", hidden: true });
    this.trouble = add("div", { className: "cg-trouble", hidden: true });
    this.voice.setAttribute("role", "status");
    this.voice.setAttribute("aria-live", "polite");
    this.trouble.setAttribute("role", "alert");
    this.root.addEventListener("click", copyText, true);
    for (const kind of ["click", "input", "change", "submit", "keydown"]) this.root.addEventListener(kind, (event) => this[kind](event));
    const onKey = (event) => (this.root.isConnected ? this.pageKey(event, event.composedPath()[0]) : removeEventListener("keydown", onKey));
    addEventListener("keydown", onKey);
  }

  receive(update) {
    const answered = this.outbox.filter(({ message }) => message.id in update.answers);
    this.outbox = this.outbox.filter((sent) => !answered.includes(sent));
    for (const sent of answered) this.settle(Object.assign(sent, update.answers[sent.message.id]));
    this.root.classList.toggle("dark", Boolean(update.dark));
    if ("styles" in update && update.stylesName !== this.stylesName) {
      [this.styles.textContent, this.stylesName] = [STYLES + update.styles, update.stylesName];
    }
    [this.poll, this.heldUp] = [update.poll, update.trouble];
    this.warn(this.heldUp);
    if ("html" in update) this.draw(update, answered);
    if ("html" in update && update.stylesName !== this.stylesName) this.flush(); // They came with an update that was skipped.
    else if (answered.length || !this.outbox.length) this.wait(this.poll);
  }

  // `refused` is missing if all went well. Else it is the name of the box at fault, or "".
  settle({ boxes, refused, download, leaving }) {
    if (refused === undefined) for (const [box, sent] of boxes) box.edited &&= typedIn(box) !== sent || this.outbox.some((later) => later.boxes.some(([one]) => one === box));
    if (download) saveFile(download);
    if (leaving) this.host.go(leaving);
  }

  draw(update, answered) {
    if (update.html !== this.shown.html || answered.length) patch(this.root, update.html);
    if (update.say) this.voice.hidden = false;
    if (this.shown.html && update.say !== this.shown.say) this.voice.textContent = update.say;
    this.shown = update;
    const { boxes, refused } = answered.findLast(({ refused }) => refused) ?? {};
    const [atFault] = boxes?.find(([box]) => box.name === refused) ?? [];
    atFault?.setAttribute("aria-invalid", "true");
    atFault?.focus();
  }

  send(action, fields = {}, { version, ...more } = {}) {
    this.outbox.push({ message: { id: randomId(), action, fields, ...(version && { version }) }, boxes: [], ...more });
    this.flush();
  }

  sendBoxes(action, scope) {
    const boxes = [scope, ...all(scope, "[name]")].filter((box) => box.matches(BOXES));
    const given = boxes.filter((box) => box.type !== "radio" || box.checked);
    const fields = Object.fromEntries(given.map((box) => [box.name, box.type === "checkbox" ? (box.checked ? "1" : "") : box.value]));
    this.send(action, fields, { boxes: boxes.map((box) => [box, typedIn(box)]) });
  }

  // What the screen's `meet` is told.
  sender() {
    return {};
  }

  flush() {
    if (!this.root.isConnected) return;
    // A host may pass on no update that is the same as the last. A quick poll expects another, and waits for it.
    this.wait((this.poll ?? 1) < 0.5 ? RESEND / 1000 : this.poll);
    const has = { styles: this.stylesName ?? "", drawing: this.stylesName === this.shown.stylesName ? this.shown.name : "" };
    this.host.transmit({ messages: this.outbox.map(({ message }) => message), ...has, sender: this.sender() });
  }

  wait(seconds) {
    clearTimeout(this.timer);
    const again = () => (this.warn(this.heldUp || "Waiting for the app to answer…"), this.flush());
    if (this.outbox.length) this.timer = setTimeout(again, RESEND);
    else if (typeof seconds === "number") this.timer = setTimeout(() => this.flush(), seconds * 1000);
  }

  warn(text) {
    if (this.trouble.textContent !== text) Object.assign(this.trouble, { textContent: text, hidden: !text });
  }

  click(event) {
    const [button, link, fold] = ["button[data-action]", "a[data-link]", "summary"].map((kind) => event.target.closest(kind));
    if (fold) fold.parentElement.edited = true;
    const submitsAgain = event.detail > 1 && event.target.closest("[type=submit]");
    if (button || submitsAgain) event.preventDefault();
    if (button && event.detail < 2) this.press(button);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.host.go(link.dataset.link);
  }

  press({ form, dataset }) {
    if (form) this.sendBoxes(dataset.action, form);
    else this.send(dataset.action);
  }

  // For a screen's own script: a key that is pressed in the screen, and one anywhere on the page.
  keydown() {}
  pageKey() {}

  input({ target }) {
    const group = target.type === "radio" ? all(this.root, "[type=radio]").filter(({ name }) => name === target.name) : [target];
    for (const box of group) box.edited = true;
  }

  async change({ target }) {
    const scope = target.closest("[data-changes]");
    if (target.type !== "file") return scope && this.changed(scope);
    const [file] = target.files;
    if (!file) return;
    const fields = { file: await asBase64(file.slice(0, LARGEST_FILE)), name: file.name };
    target.value = "";
    this.send(target.dataset.action, fields);
  }

  changed(scope) {
    this.sendBoxes(scope.dataset.changes, scope);
  }

  submit(event) {
    event.preventDefault();
    if (event.target.dataset.action) this.submitted(event.target);
  }

  submitted(form) {
    this.sendBoxes(form.dataset.action, form);
  }
};

// The newer way to the clipboard is closed to plain HTTP, which a local network uses.
function copyText(event) {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  event.stopPropagation();
  button.previousElementSibling.select();
  if (document.execCommand("copy")) button.textContent = "Copied";
}

function asBase64(file) {
  return new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), { onloadend: () => resolve(reader.result?.split(",")[1] ?? "") });
    reader.readAsDataURL(file);
  });
}

function saveFile({ name, base64 }) {
  const type = { csv: "text/csv", txt: "text/plain", json: "application/json" }[name.split(".").pop()] ?? "application/octet-stream";
  const href = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
