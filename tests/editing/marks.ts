// In markup, `|` is the caret, and `[` and `]` are the anchor and the focus of a selection.

/** Fills an element with markup, focuses it, and selects what the marks say. */
export function place(host, markup) {
  host.innerHTML = markup;
  const marks = {};
  const visit = (node) => {
    for (const child of Array.from(node.childNodes)) visit(child);
    if (node.nodeType !== 3) return;
    const found = [...node.data.matchAll(/[|[\]]/g)];
    node.data = node.data.replace(/[|[\]]/g, '');
    const parent = node.parentNode;
    found.forEach((mark, earlier) => {
      marks[mark[0]] = node.data ? [node, mark.index - earlier] : [parent, [...parent.childNodes].indexOf(node)];
    });
    if (!node.data) node.remove();
  };
  visit(host);
  host.focus();
  host.ownerDocument.getSelection().setBaseAndExtent(...(marks['|'] ?? marks['[']), ...(marks['|'] ?? marks[']']));
}

/** An element's content, with marks. A no-break space is `_`. */
export function marked(host) {
  const { anchorNode, anchorOffset, focusNode, focusOffset, isCollapsed } = host.ownerDocument.getSelection();
  const marksAt = (node, offset) => {
    const isAnchor = node === anchorNode && offset === anchorOffset;
    return isAnchor ? (isCollapsed ? '|' : '[') : node === focusNode && offset === focusOffset ? ']' : '';
  };
  const inside = (node) => {
    const parts = node.nodeType === 3 ? node.data.replaceAll('\u00a0', '_').split('') : [...node.childNodes].map(outside);
    return parts.map((part, offset) => marksAt(node, offset) + part).join('') + marksAt(node, parts.length);
  };
  const outside = (node) => {
    if (node.nodeType !== 1) return inside(node);
    const [opening, closing = ''] = node.cloneNode().outerHTML.split(/(?=<\/)/);
    return opening + inside(node) + closing;
  };
  return inside(host);
}
