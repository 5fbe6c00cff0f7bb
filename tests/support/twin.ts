/** The same node in a copy of its document. Adjacent and empty text nodes are copied as they are. */
export function twinOf(node, fresh) {
  if (node.nodeType === node.DOCUMENT_FRAGMENT_NODE) return twinOf(node.host, fresh).attachedShadow;
  if (!node.parentNode) return fresh.document;
  if (node === node.ownerDocument.documentElement) return fresh.document.documentElement;
  return twinOf(node.parentNode, fresh).childNodes[[...node.parentNode.childNodes].indexOf(node)];
}
