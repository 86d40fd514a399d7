// Makes an element hold some HTML, and touches only what differs: drawing 50 cards afresh is slow.

const STATEFUL = "template, input, select"; // Two of these may differ where isEqualNode does not look.

function patch(element, html) {
  patchChildren(element, Object.assign(document.createElement("template"), { innerHTML: html }).content);
}

// Nodes with the same label stand for the same thing, such as a card, or a line of the log.
function label(node) {
  if (!node.dataset) return node.nodeName;
  return `${node.nodeName} ${node.id} ${node.classList[0]} ${node.dataset.card} ${node.dataset.line}`;
}

function patchChildren(parent, wanted) {
  let next = parent.firstChild;
  const dropUpTo = (last) => {
    while (next !== last) {
      const gone = next;
      next = next.nextSibling;
      gone.remove();
    }
  };
  for (const child of [...wanted.childNodes]) {
    const sought = label(child);
    let same = next;
    while (same && label(same) !== sought) same = same.nextSibling;
    if (!same) parent.insertBefore(child, next);
    else {
      dropUpTo(same);
      next = same.nextSibling;
      patchNode(same, child);
    }
  }
  dropUpTo(null);
}

function patchNode(node, wanted) {
  if (node.isEqualNode(wanted) && !node.querySelector?.(STATEFUL) && !node.matches?.(STATEFUL)) return;
  if (node.nodeName === "TEMPLATE") return node.replaceWith(wanted);
  if (!node.dataset) return void (node.data = wanted.data);
  const value = node.matches("input, select") && wanted.value;
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") node.removeAttribute(name); // Opened details stay open.
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  patchChildren(node, wanted);
  if (value !== false) node.value = value;
}
