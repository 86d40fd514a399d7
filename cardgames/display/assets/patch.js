// Makes an element hold some HTML, and touches only what differs: drawing 50 cards afresh is slow.
// A box or fold that is marked `edited` keeps what the visitor did to it, and a `frozen` node is left alone.

const BOXES = "input:not([type=file]), select, textarea";
const STATEFUL = `template, ${BOXES}`; // Two of these may differ where isEqualNode does not look.

function patch(element, html) {
  const focused = element.getRootNode().activeElement;
  patchChildren(element, Object.assign(document.createElement("template"), { innerHTML: html }).content);
  if (element.contains(focused) && !focused.matches(":focus")) focused.focus({ preventScroll: true }); // It was moved.
}

// Nodes with the same label stand for the same thing, such as a card, a box, or a line of the log.
function label(node) {
  if (!node.dataset) return node.nodeName;
  const name = node.getAttribute("id") ?? node.getAttribute("name") ?? node.dataset.card ?? node.dataset.line;
  return `${node.nodeName} ${name ?? (node.nodeName === "BUTTON" || node.classList[0])}`;
}

function patchChildren(parent, wanted) {
  const spare = new Map();
  for (const node of parent.childNodes) spare.get(label(node))?.push(node) ?? spare.set(label(node), [node]);
  const pairs = [...wanted.childNodes].map((fresh) => [spare.get(label(fresh))?.shift() ?? fresh, fresh]);
  for (const nodes of spare.values()) for (const node of nodes) node.remove();
  let next = parent.firstChild;
  for (const [node, fresh] of pairs) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (node !== fresh) patchNode(node, fresh);
  }
}

function patchNode(node, wanted) {
  if (node.frozen) return;
  if (node.isEqualNode(wanted) && !node.querySelector?.(STATEFUL) && !node.matches?.(STATEFUL)) return;
  if (!node.dataset) return void (node.data = wanted.data);
  if (node.nodeName === "TEMPLATE") return void (node.innerHTML = wanted.innerHTML, patchAttributes(node, wanted));
  if (node.edited && node.nodeName === "DETAILS") wanted.open = node.open;
  const { value, checked } = node.edited ? node : wanted;
  patchAttributes(node, wanted);
  patchChildren(node, wanted);
  if (!node.matches(BOXES)) return;
  if (node.matches("[type=checkbox], [type=radio]")) node.checked = checked;
  else if (node.value !== value) node.value = value;
}

function patchAttributes(node, wanted) {
  for (const name of node.getAttributeNames()) if (!wanted.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  for (const { name, value } of wanted.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}
