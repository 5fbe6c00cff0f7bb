import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filterDescendants, isElement, parseDocument } from '../index.ts';

const pick = fc.nat(11);
const step = fc.tuple(fc.constantFrom('insert', 'insert', 'remove', 'rename', 'read'), pick, pick, pick);

function linkedChildren(parent) {
  const children = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

test('cached indexes and ids agree with the tree after any changes', () => {
  fc.assert(fc.property(fc.array(step, { maxLength: 80, size: 'max' }), (steps) => {
    const document = parseDocument('');
    const parents = [document.body, document.createElement('p'), document.createElement('p')];
    const others = Array.from({ length: 10 }, (_, index) => (index % 3 ? document.createElement('b') : document.createTextNode('x')));
    const nodes = [...parents.slice(1), ...others];
    for (const [kind, which, where, index] of steps) {
      const [node, parent] = [nodes[which], parents[where % 3]];
      if (kind === 'insert' && !node.contains(parent)) parent.insertBefore(node, linkedChildren(parent)[index] ?? null);
      if (kind === 'remove') node.remove();
      if (kind === 'rename' && isElement(node)) node.id = `id${index % 2}`;
      const children = linkedChildren(parent);
      expect(parent.childNodes.length).toBe(children.length);
      expect(parent.childNodes[index % 6] === children[index % 6]).toBe(true);
      expect(parent.children[index % 4] === children.filter(isElement)[index % 4]).toBe(true);
      expect(node.isConnected).toBe(document.contains(node));
      expect(document.getElementById('id0') === (filterDescendants(document, ({ id }) => id === 'id0')[0] ?? null)).toBe(true);
    }
  }), { seed: 1, numRuns: 200 });
});

test('observers hear of connected nodes alone, and of real changes alone', () => {
  const document = parseDocument('');
  const heard = [];
  document.observers.push(new Proxy({}, { get: (_, name) => () => heard.push(name) }));
  const paragraph = document.createElement('p');
  paragraph.append('x');
  paragraph.id = 'a';
  document.body.append(paragraph);
  paragraph.id = 'a';
  paragraph.id = 'b';
  paragraph.firstChild.data = 'y';
  paragraph.remove();
  expect(heard).toEqual(['childInserted', 'attributeChanged', 'textChanged', 'childRemoved']);
});

test('a very deep tree is copied, compared and serialised without recursion', () => {
  const document = parseDocument('');
  let root = document.createElement('b');
  for (let depth = 1; depth < 20_000; depth++) {
    const parent = document.createElement('b');
    parent.append(root);
    root = parent;
  }
  document.body.append(root);
  expect(root.cloneNode(true).isEqualNode(root)).toBe(true);
  expect(root.outerHTML.length).toBe(20_000 * '<b></b>'.length);
});
