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
    if (node !== wanted[at]) morphNode(node, wanted[at]);
  });
}

function morphNode(node, fresh) {
  if (!node.attributes) return node.data === fresh.data || (node.data = fresh.data);
  for (const { name } of [...node.attributes]) if (!fresh.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  morph(node, fresh);
}
