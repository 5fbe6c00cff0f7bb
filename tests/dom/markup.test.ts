import { domCases } from './cases.ts';

const radioForm = (id) => `<form id=${id}><tr><td><input id=${id}1 type=radio name=r checked><input id=${id}2 required></tr></form>`;
const FORMS_IN_TABLE = `<table id=table>${radioForm('a')}${radioForm('b')}</table>`;

domCases([
  ['a void element has no markup inside', '<br id=a>', ({ a }) => {
    a.append('x');
    return [a.innerHTML, a.outerHTML];
  }, ['', '<br id="a">']],
  ['an attribute is written with the usual prefix of its namespace', '<svg><use id=a /></svg>', ({ a }) => {
    a.setAttributeNS('http://www.w3.org/1999/xlink', 'href', '#b');
    a.setAttributeNS('http://www.w3.org/1999/xlink', 'q:title', 'c');
    a.setAttributeNS('urn:other', 'p:d', 'e');
    a.setAttributeNS('urn:other', 'f', 'g');
    return a.outerHTML;
  }, '<use id="a" xlink:href="#b" xlink:title="c" p:d="e" f="g"></use>'],
  ['without scripts, a noscript takes markup', '<noscript id=a></noscript>', ({ a }) => {
    a.innerHTML = '<b>x</b>';
    return [a.firstChild.nodeName, a.innerHTML];
  }, ['B', '<b>x</b>']],
  ['a form that a table leaves empty owns the controls up to its end tag', FORMS_IN_TABLE, ({ a, b, a1, b1 }) =>
    [a1.form === a, b1.form === b, a1.checked, b1.checked, a.elements.length, a.matches(':invalid')], [true, true, true, true, 2, true]],
  // As the standard has it. Chromium gives a fragment's control no such owner.
  ['so does one in a fragment, but not one around it or a template', '<form id=outer></form><div id=place></div>', ({ outer, place }) => {
    place.innerHTML = '<table><form><tr><td><input><template><input></template></table>';
    const [form, input, template] = ['form', 'input', 'template'].map((name) => place.querySelector(name));
    outer.innerHTML = '<input>';
    const inner = place.appendChild(outer.firstChild);
    return [input.form === form, form.elements.length, template.content.firstChild.form, inner.form];
  }, [true, 1, null, null]],
  ['it loses a control that is moved or names another', FORMS_IN_TABLE, ({ a, a1, a2, document }) => {
    document.body.append(a1);
    a2.setAttribute('form', 'b');
    a2.removeAttribute('form');
    return [a1.form, a2.form, a.elements.length, a.matches(':invalid')];
  }, [null, null, 0, false]],
  ['it keeps them when they move together, and not when it moves alone', FORMS_IN_TABLE, ({ table, a, b, a1, b1, document }) => {
    document.body.append(table);
    const together = a1.form === a;
    document.body.append(a, b);
    return [together, a1.form, b1.form, a.matches(':invalid'), Number(a1.checked) + Number(b1.checked)];
  }, [true, null, null, false, 1]],
  ['a control character in a CSS string is written with a space after it', '<p id=a style="content: \'x\\a\' \'\\9 z\\\\&quot;\'">',
    ({ a }) => a.style.content, '"x\\a " "\\9 z\\\\\\""'],
  ['a null in a CSS value from a program is the replacement character', '<p id=a>', ({ a }) => {
    Object.assign(a.style, { animationName: 'x\0y', content: '"x\\\0y"' });
    return [a.style.animationName, a.style.content];
  }, ['x\uFFFDy', '"x\uFFFDy"']],
]);
