import { domCases } from './cases.ts';

domCases([
  ['inserting a node moves it', '<p id=a><b id=b></b><i id=c></i></p>', ({ a, b, c }) => {
    a.insertBefore(c, b);
    a.insertBefore(c, c);
    return [a.innerHTML, b.previousSibling === c, a.lastChild === b];
  }, ['<i id="c"></i><b id="b"></b>', true, true]],
  ['a fragment gives up its children', '<p id=a>z</p>', ({ a, document }) => {
    const fragment = document.createDocumentFragment();
    fragment.append('x', document.createElement('br'));
    a.prepend(fragment);
    return [a.innerHTML, fragment.childNodes.length];
  }, ['x<br>z', 0]],
  ['impossible insertions throw, and change nothing', '<p id=a><b id=b>x</b></p>', ({ a, b, document, thrown }) => [
    thrown(() => b.append(a)), thrown(() => a.append(a)), thrown(() => b.firstChild.appendChild(a)), thrown(() => document.append('x')),
    thrown(() => document.append(b)), thrown(() => b.removeChild(a)), thrown(() => a.appendChild('x')), a.outerHTML,
  ], [...Array(5).fill('HierarchyRequestError'), 'NotFoundError', 'TypeError', '<p id="a"><b id="b">x</b></p>']],
  ['before, after and replaceWith take the node’s own siblings', '<p id=p><a id=a></a><b id=b></b><i id=c></i></p>', ({ p, a, b, c }) => {
    const ids = () => [...p.children].map(({ id }) => id).join('');
    return [() => b.before(c, a), () => a.after(b, c), () => b.replaceWith(c, b), () => p.replaceChildren(b, a)]
      .map((step) => step() ?? ids());
  }, ['cab', 'abc', 'acb', 'ba']],
  ['collections are live, and query results are not', '<p id=a><b class=x></b></p>', ({ a, document }) => {
    const lists = [a.children, a.childNodes, document.getElementsByClassName('x'), a.getElementsByTagName('B'), a.querySelectorAll('b')];
    a.insertAdjacentHTML('beforeend', 't<b class="y x"></b>');
    return lists.map(({ length }) => length);
  }, [2, 3, 2, 2, 1]],
  ['the first of two equal ids wins', '<p id=a>1</p><p id=b>2</p>', ({ a, b, document }) => {
    const text = () => document.getElementById('a')?.textContent ?? null;
    return [() => void (b.id = 'a'), () => a.before(b), () => b.remove(), () => a.removeAttribute('id')].map((step) => step() ?? text());
  }, ['1', '2', '1', null]],
  ['text is escaped, but for raw text', '<p id=a></p><style id=s></style>', ({ a, s }) => {
    a.textContent = s.textContent = '<b>&\u00a0"';
    a.title = '&"';
    return [a.outerHTML, s.innerHTML];
  }, ['<p id="a" title="&amp;&quot;">&lt;b&gt;&amp;&nbsp;"</p>', '<b>&\u00a0"']],
  ['markup is parsed in its context', '<table id=t></table><svg id=s></svg>', ({ t, s }) => {
    t.innerHTML = '<td>x';
    s.innerHTML = '<linearGradient viewbox="0 0 1 1"/>';
    return [t.innerHTML, s.firstChild.tagName, s.firstChild.getAttributeNames(), s.firstChild.namespaceURI];
  }, ['<tbody><tr><td>x</td></tr></tbody>', 'linearGradient', ['viewBox'], 'http://www.w3.org/2000/svg']],
  ['misnested markup is repaired', '<div id=a><b>1<p>2</b>3</p><table>4<tr><td>5</table></div>', ({ a }) => a.innerHTML,
    '<b>1</b><p><b>2</b>3</p>4<table><tbody><tr><td>5</td></tr></tbody></table>'],
  ['a template holds its content apart', '<template id=t><b id=b>x</b></template>', ({ t, document }) =>
    [t.childNodes.length, document.getElementById('b'), t.cloneNode(true).content.firstChild.outerHTML], [0, null, '<b id="b">x</b>']],
  ['a clone is equal until it changes', '<p id=a class=x>1<b>2</b><!--3--></p>', ({ a }) => {
    const copy = a.cloneNode(true);
    const wasEqual = copy.isEqualNode(a);
    copy.className = 'y';
    return [wasEqual, copy.isEqualNode(a), a.className, copy.isConnected, a.cloneNode().hasChildNodes()];
  }, [true, false, 'x', false, false]],
  ['text splits and joins', '<p id=a>abcd</p>', ({ a, thrown }) => {
    const rest = a.firstChild.splitText(1);
    rest.replaceData(1, 1, 'XY');
    const seen = [rest.data, rest.wholeText, thrown(() => rest.splitText(9))];
    a.append('');
    a.normalize();
    return [...seen, a.childNodes.length];
  }, ['bXYd', 'abXYd', 'IndexSizeError', 1]],
  ['positions are compared', '<p id=a><b id=b></b></p><p id=c></p>', ({ a, b, c }) =>
    [[a, b], [b, a], [b, c], [c, b], [a, a]].map(([one, other]) => one.compareDocumentPosition(other)), [20, 10, 4, 2, 0]],
  ['classList is an ordered set', '<p id=a class="x  y x">', ({ a, thrown }) => [
    a.classList.length, a.classList.toggle('z'), a.classList.replace('x', 'z'), a.className, a.classList[1],
    thrown(() => a.classList.add('p q')), thrown(() => a.classList.add('')),
  ], [2, true, true, 'z y', 'y', 'InvalidCharacterError', 'SyntaxError']],
  ['dataset maps names', '<p id=a data-row-id=1 data-x=2>', ({ a }) => {
    a.dataset.isOpen = true;
    delete a.dataset.x;
    return [{ ...a.dataset }, a.getAttribute('data-is-open')];
  }, [{ rowId: '1', isOpen: 'true' }, 'true']],
  ['HTML attribute names ignore case', '<p id=a>', ({ a, thrown }) => {
    a.setAttribute('FOO', 1);
    return [a.getAttribute('Foo'), a.attributes[1].name, a.toggleAttribute('foo'), thrown(() => a.setAttribute('a b', ''))];
  }, ['1', 'foo', false, 'InvalidCharacterError']],
  ['selectors are scoped', '<div id=a><p id=b><i id=c></i></p></div>', ({ a, b, c, thrown }) =>
    [b.querySelector('div i').id, a.querySelector(':scope > i'), c.closest('div').id, thrown(() => a.matches('p['.repeat(2)))],
  ['c', null, 'a', 'SyntaxError']],
  ['slots take their host’s children', '<div id=a><b id=b slot=x></b><i id=c></i></div>', ({ a, b, c }) => {
    const root = a.attachShadow({ mode: 'open' });
    root.innerHTML = '<slot name=x></slot><slot></slot>';
    const assigned = () => [...root.children].map((slot) => slot.assignedElements().map(({ id }) => id).join(''));
    const before = assigned();
    b.slot = '';
    return [before, assigned(), c.assignedSlot === root.lastChild];
  }, [['b', 'c'], ['', 'bc'], true]],
  ['tables list their rows in order of display',
    '<table id=t><tfoot><tr id=f><tbody><tr id=b><td colspan=0><th id=h><thead><tr id=a></table>',
    ({ t, b, h, thrown }) => {
      t.insertRow(1).id = 'n';
      t.deleteRow(-1);
      return [[...t.rows]
        .map(({ id }) => id), b.rowIndex, b.sectionRowIndex, h.cellIndex, b.cells[0].colSpan, thrown(() => t.insertRow(9))];
    }, [['a', 'n', 'b'], 2, 1, 1, 1, 'IndexSizeError']],
  ['links resolve against the base', '<base href="https://example.test/a/"><a id=a href="b?c#d"></a>', ({ a }) => {
    const before = a.href;
    a.hash = 'e';
    return [before, a.pathname, a.origin, a.getAttribute('href')];
  }, ['https://example.test/a/b?c#d', '/a/b', 'https://example.test', 'https://example.test/a/b?c#e']],
]);
