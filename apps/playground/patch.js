const markupOf = (node) => node.outerHTML ?? `${node.nodeName} ${node.data}`;

function patchNode(node, wanted) {
  // The children of a template are not its own.
  if (node.nodeName !== wanted.nodeName || node.localName === 'template') return node.replaceWith(wanted);
  if (!node.attributes) {
    if (node.data !== wanted.data) node.data = wanted.data;
    return;
  }
  for (const name of node.getAttributeNames()) if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  // Half-typed markup has names that `setAttribute` would refuse.
  const changed = [...wanted.attributes].filter(({ name, value }) => node.getAttribute(name) !== value);
  if (changed.some(({ name }) => !/^[a-z][\w-]*$/i.test(name))) return node.replaceWith(wanted);
  for (const { name, value } of changed) node.setAttribute(name, value);
  patchChildren(node, wanted);
}

/** Makes the children of `parent` like those of `wanted`, which it uses up. What is alike stays, so a small edit is a small change. */
export function patchChildren(parent, wanted) {
  const [nodes, targets] = [[...parent.childNodes], [...wanted.childNodes]];
  let next = null;
  while (nodes.length > 0 && targets.length > 0 && markupOf(nodes.at(-1)) === markupOf(targets.at(-1))) {
    next = nodes.pop();
    targets.pop();
  }
  for (const node of nodes.slice(targets.length)) node.remove();
  for (const [index, target] of targets.entries()) {
    if (index < nodes.length) patchNode(nodes[index], target);
    else parent.insertBefore(target, next);
  }
}
