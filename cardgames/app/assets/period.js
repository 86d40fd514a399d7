// The browser's side of the Class and Join pages. It follows table.js and the other period-*.js in one module.
// A button or form with data-action sends a message, and so does a change inside data-changes.

const RESEND = 2500; // milliseconds
const LARGEST_FILE = 2_000_001; // One byte more than the server takes, so that it says why.
const PRESENTER = { ArrowRight: "#next", PageDown: "#next", ArrowLeft: "#back", PageUp: "#back" };

export default function ({ parentElement, data, setTriggerValue }) {
  const root = parentElement.querySelector(".period") ?? beginPeriod(parentElement);
  root.flush = () => {
    clearTimeout(root.timer);
    if (!root.outbox.length || !root.isConnected) return;
    root.timer = setTimeout(() => (root.classList.add("waiting"), root.flush()), RESEND);
    const sender = root.secrets.read();
    setTriggerValue("messages", root.outbox.map(({ message }) => ({ ...message, ...sender })));
  };
  root.secrets.keep(data.keys ?? {});
  const answered = root.outbox.filter(({ message }) => message.id in data.done);
  const refusal = ({ message }) => data.done[message.id];
  root.outbox = root.outbox.filter((sent) => !answered.includes(sent));
  if (!root.outbox.length) clearTimeout(root.timer), root.classList.remove("waiting");
  for (const sent of answered) if (sent.scope) root.typing.settle(sent, refusal(sent));
  if (answered.some(({ message }) => message.id === data.download?.after)) saveFile(data.download);
  root.classList.toggle("dark", data.dark);
  const trouble = parentElement.querySelector(".trouble");
  if (trouble.textContent !== (data.trouble ?? "")) trouble.textContent = data.trouble ?? "";
  trouble.hidden = !data.trouble;

  const said = messageIn(root)?.textContent;
  if (data.html) drawScreen(root, data);
  root.typing.madeAt[changeOf(root, "undo")] ??= answered.findLast((sent) => refusal(sent) === null)?.at ?? 0;
  showTyping(root);
  const refusedForm = answered.findLast((sent) => refusal(sent) && sent.drafts?.[0]?.inForm);
  if (refusedForm) boxesOf(root, refusedForm.scope).find((box) => box.matches("[aria-invalid]"))?.focus();
  if (answered.length || said !== messageIn(root)?.textContent) messageIn(root)?.scrollIntoView({ block: "nearest" });
  if (data.stranger && !root.outbox.length) post(root, "hello");
  runQueue(root);
  document.onkeydown = (event) => void (root.isConnected && present(root, event)); // Returning false would swallow the key.
}

const messageIn = (root) => root.querySelector(".alert, #notice:not(:empty)");
const changeOf = (root, verb) => root.querySelector(`#${verb}`)?.dataset.change;
const boxesOf = (root, scope) => boxesIn(root).filter((box) => scopeOf(box).id === scope);

function drawScreen(root, { room, html, table }) {
  if (root.typing.room !== room) {
    showTyping(root);
    root.typing = new Typing(room);
    root.outbox.push(...root.typing.unsent);
    root.flush();
  }
  if (root.html !== html) morph(root, Object.assign(document.createElement("template"), { innerHTML: (root.html = html) }).content);
  const felt = root.nextSibling;
  felt.hidden = !table;
  if (table) draw(felt, table, ({ action, ...fields }) => post(root, `play:${action ?? "move"}`, fields));
}

function showTyping(root) {
  const { typing, outbox } = root;
  typing.show(root);
  typing.store(outbox.filter(({ ticketed }) => ticketed)); // The server counts these once, however often they come.
  const undoing = outbox.some(({ message }) => message.action.startsWith("undo"));
  root.querySelector("#undo")?.toggleAttribute("disabled", !(changeOf(root, "undo") || typing.drafts.length || outbox.length));
  root.querySelector("#redo")?.toggleAttribute("disabled", !(changeOf(root, "redo") || typing.undone.at(-1) || undoing));
}

function beginPeriod(parent) {
  const part = (className, more) => Object.assign(document.createElement("div"), { className, ...more });
  const root = part("period", { outbox: [], queue: [], secrets: new Secrets(), typing: new Typing(null) });
  parent.append(root, part("quick"), part("trouble"));
  parent.lastChild.setAttribute("role", "alert");
  root.onmousedown = (event) => {
    if (event.target.closest("#undo")) event.preventDefault(); // Leaving the box would save what is to be undone.
  };
  root.onclick = ({ target, detail }) => {
    const { action } = target.closest("button")?.dataset ?? {};
    if (action && detail < 2) pressButton(root, action); // A double click acts once.
  };
  root.oninput = ({ target }) => {
    if (target.type === "file") return;
    root.typing.note(target);
    showTyping(root);
  };
  root.onchange = async ({ target }) => {
    if (target.closest("[data-changes]")) saveChanges(root);
    if (target.type !== "file" || !target.files.length) return;
    const file = await asBase64(target.files[0].slice(0, LARGEST_FILE));
    target.value = "";
    post(root, target.dataset.action, { file });
  };
  root.onsubmit = (event) => {
    event.preventDefault();
    const form = event.target;
    if ("once" in form.dataset && root.outbox.some(({ scope }) => scope === form.id)) return;
    postScope(root, form, form.dataset.action);
    if (form.id === "add") form.elements.loser.focus();
  };
  return root;
}

function post(root, action, fields = {}, more = {}) {
  root.outbox.push({ message: { id: randomId(), action, fields }, at: nextMoment(), ...more });
  showTyping(root);
  root.flush();
}

function postScope(root, { id, dataset }, action) {
  const boxes = boxesOf(root, id).filter((box) => box.type !== "radio" || box.checked);
  const fields = Object.fromEntries(boxes.map((box) => [box.name, box.value]));
  post(root, action, fields, { scope: id, drafts: root.typing.send(id, boxes), ticketed: "ticketed" in dataset });
}

// What was refused before goes last, so that its message stays on the screen.
function saveChanges(root) {
  const { typing } = root;
  const changed = [...root.querySelectorAll("[data-changes]")].filter(({ id }) => typing.of(id).some(({ sent }) => !sent));
  changed.sort((one, other) => Boolean(typing.refused[one.id]) - Boolean(typing.refused[other.id]));
  for (const scope of changed) postScope(root, scope, scope.dataset.changes);
}

// Undo, Redo and moving on depend on how the earlier messages fare, so they queue until those are answered.
function pressButton(root, action) {
  if (action === "undo" || action === "redo") root.queue.push(() => undoOrRedo(root, action));
  else if (/^(step|reveal):/.test(action)) saveChanges(root), root.queue.push(() => moveOn(root, action));
  else post(root, action);
  runQueue(root);
}

function runQueue(root) {
  while (root.queue.length && !root.outbox.length) root.queue.shift()();
}

function undoOrRedo(root, verb) {
  const change = changeOf(root, verb);
  const typed = root.typing[verb](change);
  post(root, `${verb}:${typed ? "typing" : change}`);
  if (typed && verb === "redo") saveChanges(root);
}

function moveOn(root, action) {
  const refused = root.querySelector("[data-changes] [aria-invalid]");
  if (refused) refused.focus();
  else post(root, action);
}

function present(root, event) {
  const target = event.composedPath()[0];
  const inBox = target.matches("input, textarea, select");
  const command = event.ctrlKey || event.metaKey;
  if (event.altKey || (command ? target.matches("textarea") : event.shiftKey)) return;
  if (event.key === "Enter" && target.matches("[data-changes] input")) return saveChanges(root);
  const shortcuts = { z: event.shiftKey ? "#redo" : "#undo", y: "#redo" };
  const wanted = command ? shortcuts[event.key.toLowerCase()] : (!inBox || event.key.startsWith("Page")) && PRESENTER[event.key];
  const button = wanted && root.querySelector(wanted);
  if (!button) return;
  event.preventDefault();
  if (!event.repeat) button.click();
}

function asBase64(file) {
  return new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), { onloadend: () => resolve(reader.result?.split(",")[1] ?? "") });
    reader.readAsDataURL(file);
  });
}

function saveFile({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".csv") ? "text/csv" : "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
