// The browser's side of the Class and Join pages. It follows table.js in one module.
// A button or form with data-action sends a message, and so does a change inside data-changes.

const RESEND = 2500; // milliseconds
const LARGEST_FILE = 2_000_001; // One byte more than the server takes, so that it says why.
const PRESENTER = { ArrowRight: "#next", PageDown: "#next", ArrowLeft: "#back", PageUp: "#back" };

export default function ({ parentElement, data, setTriggerValue }) {
  const root = parentElement.querySelector(".period") ?? begin(parentElement);
  root.flush = () => {
    clearTimeout(root.timer);
    if (!root.outbox.length || !root.isConnected) return;
    root.timer = setTimeout(() => (root.classList.add("waiting"), root.flush()), RESEND);
    setTriggerValue("messages", root.outbox.map(({ message }) => message));
  };
  keepCookies(data.cookies);
  const answered = root.outbox.filter(({ message }) => message.id in data.done);
  root.outbox = root.outbox.filter((sent) => !answered.includes(sent));
  if (!root.outbox.length) clearTimeout(root.timer), root.classList.remove("waiting");
  for (const sent of answered) settle(sent, data.done[sent.message.id]);
  if (answered.some(({ message }) => message.id === data.download?.after)) save(data.download);
  root.classList.toggle("dark", data.dark);
  if (root.html !== data.html || answered.length) {
    morph(root, Object.assign(document.createElement("template"), { innerHTML: (root.html = data.html) }).content);
  }
  if (answered.length) root.querySelector(".alert, #notice:not(:empty)")?.scrollIntoView({ block: "nearest" });
  const felt = root.nextSibling;
  felt.hidden = !data.table;
  if (data.table) draw(felt, data.table, ({ action, ...fields }) => post(root, `play:${action ?? "move"}`, fields));
  document.onkeydown = (event) => void (root.isConnected && present(root, event)); // Returning false would swallow the key.
}

function begin(parent) {
  const root = Object.assign(document.createElement("div"), { className: "period", outbox: [] });
  parent.append(root, Object.assign(document.createElement("div"), { className: "quick" }));
  root.onclick = ({ target, detail }) => {
    const { action } = target.closest("button")?.dataset ?? {};
    if (!action || detail > 1) return; // A double click acts once.
    if (action.startsWith("undo")) all(root, "[data-changes] input").forEach(forget);
    post(root, action);
  };
  root.oninput = ({ target }) => (target.typed = true);
  root.onchange = async ({ target }) => {
    const scope = target.closest("[data-changes]");
    if (scope) post(root, scope.dataset.changes, valuesOf(all(scope, "[name]")), all(scope, "[name]"));
    if (target.type !== "file" || !target.files.length) return;
    const file = await encoded(target.files[0].slice(0, LARGEST_FILE));
    target.value = "";
    post(root, target.dataset.action, { file });
  };
  root.onsubmit = (event) => {
    event.preventDefault();
    const form = event.target;
    const boxes = [...form.elements].filter((box) => box.name && box.type !== "file");
    if (root.outbox.some((sent) => sent.form === form && form.id.startsWith("start"))) return;
    post(root, form.dataset.action, valuesOf(boxes), boxes, form);
    if (form.id.startsWith("start")) return;
    // Emptied at once, for the next game. `settle` puts back whatever the server refuses.
    for (const box of boxes.filter((box) => !("keep" in box.dataset))) box.type === "radio" ? (box.checked = false) : (box.value = "");
    if (form.id === "add") form.elements.loser.focus();
  };
  return root;
}

const valuesOf = (boxes) => Object.fromEntries(boxes.filter((box) => box.type !== "radio" || box.checked).map((box) => [box.name, box.value]));
const cookie = (name) => document.cookie.split("; ").find((pair) => pair.startsWith(`${name}=`))?.split("=")[1];

function post(root, action, fields = {}, boxes = [], form = null) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  root.outbox.push({ message: { id, action, fields, device: cookie("cardgames-device") }, boxes, form });
  root.flush();
}

// `refused` is null if all went well, or else names the field at fault.
function settle({ message: { fields }, boxes, form }, refused) {
  const empty = boxes.every((box) => "keep" in box.dataset || (box.type === "radio" ? !box.checked : !box.value));
  for (const box of boxes) {
    box.ariaInvalid = box.name === refused ? "true" : null;
    if (refused === null && !form && box.value === fields[box.name]) forget(box);
    if (refused === null || !form || !empty) continue;
    box.type === "radio" ? (box.checked = box.value === fields[box.name]) : (box.value = fields[box.name]);
    if (box.name === refused) box.focus();
  }
}

function forget(box) {
  Object.assign(box, { typed: false, ariaInvalid: null });
}

// Changes only what differs, so that typing, focus and open folds outlast a pupil's entry.
function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  const alike = (one, other) => one.nodeName === other.nodeName && one.id === other.id && one.name === other.name;
  const spare = [...old.childNodes];
  const twins = wanted.map((node) => {
    const at = spare.findIndex((one) => alike(one, node));
    return at < 0 ? node : spare.splice(at, 1)[0];
  });
  for (const node of spare) node.remove();
  twins.forEach((node, at) => {
    if (old.childNodes[at] !== node) old.insertBefore(node, old.childNodes[at] ?? null);
    if (node !== wanted[at]) update(node, wanted[at]);
  });
}

function update(node, fresh) {
  if (!node.attributes) return node.data === fresh.data || (node.data = fresh.data);
  const value = fresh.value;
  for (const { name } of [...node.attributes]) if (!fresh.hasAttribute(name) && !["open", "aria-invalid"].includes(name)) node.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  morph(node, fresh);
  if (node.matches("[data-changes] :is(input, select)") && !node.typed && node.value !== value) node.value = value;
}

function present(root, event) {
  const target = event.composedPath()[0];
  const typing = target.matches("input, textarea, select");
  if (event.altKey || event.shiftKey) return;
  if (event.ctrlKey || event.metaKey) {
    if (event.key !== "z" || (typing && target.typed && target.value)) return;
    event.preventDefault();
    return root.querySelector("#undo")?.click();
  }
  if (event.key === "Enter" && target.matches("[data-changes] input")) return target.dispatchEvent(new Event("change", { bubbles: true }));
  const button = (!typing || event.key.startsWith("Page")) && root.querySelector(PRESENTER[event.key] ?? ":not(*)");
  if (!button || event.repeat) return;
  event.preventDefault();
  if (typing) target.blur();
  button.click();
}

// A cookie is written once, so two tabs of one device agree on who they are. An empty value removes it.
function keepCookies(cookies) {
  for (const [name, value] of Object.entries(cookies)) {
    if (Boolean(value) !== Boolean(cookie(name))) document.cookie = `${name}=${value}; path=/; samesite=lax; max-age=${value ? 400 * 86400 : 0}`;
  }
}

function encoded(file) {
  return new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), { onloadend: () => resolve(reader.result?.split(",")[1] ?? "") });
    reader.readAsDataURL(file);
  });
}

function save({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".csv") ? "text/csv" : "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
