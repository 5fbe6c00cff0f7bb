import { domCases } from './cases.ts';

const VALUES = [
  ['value="a&#10;b"', 'ab'], ['type=email multiple value=" a@b , c@d "', 'a@b,c@d'], ['type=url value=" x "', 'x'],
  ['type=number value=1e3', '1e3'], ['type=number value="1,5"', ''], ['type=color value=#ABCDEF', '#abcdef'], ['type=color', '#000000'],
  ['type=range', '50'], ['type=range min=0 max=1 step=0.1 value=0.26', '0.3'], ['type=range min=5 max=1', '5'],
  ['type=range min=0 max=10 step=4 value=11', '8'], ['type=date value=2024-02-29', '2024-02-29'], ['type=date value=2023-02-29', ''],
  ['type=month value=2024-13', ''], ['type=week value=2020-W53', '2020-W53'], ['type=week value=2021-W53', ''],
  ['type=time value=24:00', ''], ['type=datetime-local value="2024-01-02 03:10:00"', '2024-01-02T03:10'],
  ['type=datetime-local value="2024-01-02T03:10:20.000"', '2024-01-02T03:10:20'],
  ['type=checkbox', 'on'], ['type=submit', ''], ['type=file value=x', ''],
];
const FAULTS = [
  ['required', ['valueMissing']], ['required readonly', []], ['type=checkbox required', ['valueMissing']],
  ['type=email value=a', ['typeMismatch']], ['type=url value=a', ['typeMismatch']], ['pattern="a|b" value=ab', ['patternMismatch']],
  ['pattern="(" value=x', []], ['type=number min=2 value=1', ['rangeUnderflow']], ['type=number min=0 step=0.1 value=0.3', []],
  ['type=number min=0 max=1 step=2 value=3', ['rangeOverflow', 'stepMismatch']], ['type=time min=22:00 max=02:00 value=23:00', []],
  ['type=date max=2024-01-01 value=2024-01-02', ['rangeOverflow']], ['maxlength=1 value=abc', []],
];

domCases(VALUES.map(([attributes, value]) =>
  [`the value of <input ${attributes}>`, `<input id=a ${attributes}>`, ({ a }) => a.value, value]));

domCases(FAULTS.map(([attributes, faults]) => [`the validity of <input ${attributes}>`, `<input id=a ${attributes}>`, ({ a }) => {
  const names = ['valueMissing', 'typeMismatch', 'patternMismatch', 'tooLong', 'rangeUnderflow', 'rangeOverflow', 'stepMismatch'];
  return [names.filter((name) => a.validity[name]), a.matches(':invalid')];
}, [faults, faults.length > 0]]));

domCases([
  ['frameworks find value and checked on the element’s own prototype', '<input id=a><textarea id=b></textarea><select id=c></select>',
    ({ a, b, c }) => [[a, 'value'], [a, 'checked'], [b, 'value'], [c, 'value']]
      .map(([element, name]) => typeof Object.getOwnPropertyDescriptor(element.constructor.prototype, name).set),
    Array(4).fill('function')],
  ['a value follows its default until it is set', '<form id=f><input id=a value=1><textarea id=b>1</textarea></form>', ({ f, a, b }) => {
    const setAll = (name, value) => [a, b].forEach((control) => (control[name] = value));
    const steps = [() => setAll('defaultValue', 2), () => setAll('value', 3), () => setAll('defaultValue', 4), () => f.reset()];
    return steps.map((step) => step() ?? a.value + b.value);
  }, ['22', '33', '33', '44']],
  ['a clone keeps its state', '<input id=a type=checkbox><input id=b>', ({ a, b }) => {
    a.checked = true;
    b.value = 'x';
    return [a.cloneNode().matches(':checked'), b.cloneNode().value];
  }, [true, 'x']],
  ['a change of type carries the value over', '<input id=a>', ({ a }) => {
    a.value = 'x';
    a.type = 'hidden';
    const attribute = a.getAttribute('value');
    a.type = 'number';
    return [attribute, a.value];
  }, ['x', '']],
  ['steps stay within the limits', '<input id=a type=number min=0 max=1 step=0.1 value=0.2><input id=b type=week value=2020-W53>',
    ({ a, b }) => {
    b.stepUp();
    return [...[1, 20, -3].map((count) => a.stepUp(count) ?? a.value), b.value, b.valueAsNumber];
  }, ['0.3', '1', '0.7', '2021-W01', Date.UTC(2021, 0, 4)]],
  ['setting a value moves the caret to its end', '<input id=a><input id=b type=number>', ({ a, b }) => {
    a.value = 'abc';
    const caret = a.selectionStart;
    a.setSelectionRange(5, 2);
    return [caret, a.selectionStart, a.selectionEnd, b.selectionStart];
  }, [3, 2, 2, null]],
  ['a placeholder shows while the value is empty', '<input id=a placeholder=x><textarea id=b placeholder=x></textarea>', ({ a, b }) => {
    const shown = () => [a, b].map((control) => control.matches(':placeholder-shown'));
    const before = shown();
    a.value = b.textContent = 'y';
    return [before, shown()];
  }, [[true, true], [false, false]]],
  ['radio buttons are grouped by form and name',
    '<input id=a type=radio name=r checked><input id=b type=radio name=r checked><form id=f><input id=c type=radio name=r checked></form>',
    ({ a, b, c, f }) => [() => {}, () => void (a.checked = true), () => f.append(a), () => void (b.name = 'other')]
      .map((step) => step() ?? [a, b, c].map(({ checked }) => Number(checked)).join('')),
    ['011', '101', '100', '100']],
  ['a radio group is indeterminate and invalid as one', '<input id=a type=radio name=r required><input id=b type=radio name=r>',
    ({ a, b }) =>
    [() => {}, () => b.click(), () => b.remove()].map((step) => step() ?? [a.matches(':indeterminate'), a.matches(':invalid')]),
  [[true, true], [false, false], [true, true]]],
  ['a cancelled click is undone', '<p id=p><input id=a type=checkbox><input id=b type=radio name=r checked><input id=c type=radio name=r>',
    ({ p, a, b, c }) => {
      const during = [];
      p.onclick = ({ target }) => !during.push(target.checked);
      a.click();
      c.click();
      return [during, a.checked, b.checked, c.checked];
    }, [[true, true], false, true, false]],
  ['a label clicks its control, once', '<label id=l><input id=a type=checkbox><b id=b></b></label>', ({ l, a, b }) => {
    const log = [];
    for (const type of ['click', 'input', 'change']) l.addEventListener(type, ({ target }) => log.push(`${type} ${target.id}`));
    b.click();
    return [log, a.checked, a.labels[0] === l];
  }, [['click b', 'click a', 'input a', 'change a'], true, true]],
  ['a label leaves a link within it alone', '<label><input id=a type=checkbox><a id=b href=#x></a></label>',
    ({ a, b }) => b.click() ?? a.checked, false],
  ['a form and a fieldset are invalid while a control is',
    '<form id=f><fieldset id=s><input id=a required></fieldset></form><input id=b form=f>',
    ({ f, s, a, b }) => [
      () => {}, () => void (s.disabled = true), () => void (s.disabled = false), () => a.remove(), () => b.setCustomValidity('no'),
    ].map((step) => step() ?? [f, s].map((group) => Number(group.matches(':invalid'))).join('')),
    ['11', '00', '11', '00', '10']],
  ['a control may name a form that comes later', '<input id=a form=f required><form id=f></form>', ({ a, f }) =>
    [a.form === f, f.elements.length, f.matches(':invalid')], [true, 1, true]],
  ['only a valid form is submitted', '<form id=f><input id=a required><button id=b></button></form>', ({ f, a, b }) => {
    const log = [];
    a.oninvalid = () => !log.push('invalid');
    f.onsubmit = ({ submitter }) => !log.push(`submit ${submitter.id}`);
    b.click();
    a.value = 'x';
    b.click();
    return log;
  }, ['invalid', 'submit b']],
  ['a drop-down always has a choice',
    '<select id=s><option disabled>a<optgroup><option id=b>b<option id=c value=C> c  d</optgroup></select>',
    ({ s, b, c }) => [
      () => {}, () => void (s.value = 'C'), () => c.remove(), () => void (s.value = 'none'), () => void (b.selected = true),
    ].map((step) => step() ?? `${s.selectedIndex} ${s.value}`).concat(c.text),
    ['1 b', '2 C', '1 b', '-1 ', '1 b', 'c d']],
  ['the last option marked selected wins, unless there may be many',
    '<select id=a><option selected>1<option selected>2</select><select id=b multiple><option selected>1<option selected>2</select>'
    + '<select id=c size=2><option>1</select>',
    ({ a, b, c }) => [a, b, c].map(({ selectedOptions }) => [...selectedOptions].map(({ value }) => value)), [['2'], ['1', '2'], []]],
  ['options are added, removed and reset', '<form id=f><select id=s required><option value="">-<option>1</select></form>',
    ({ f, s, document }) => {
    const option = Object.assign(document.createElement('option'), { text: '2', selected: true });
    return [() => {}, () => s.add(option, 1), () => f.reset(), () => s.remove(0)].map((step) => step() ?? [s.value, s.matches(':invalid')]);
  }, [['', true], ['2', false], ['', true], ['2', false]]],
  ['gauges keep their numbers in order',
    '<progress id=a value=5 max=4></progress><progress id=b></progress><meter id=m min=2 max=10 low=12 high=3>',
    ({ a, b, m }) => [a.position, b.position, m.value, m.low, m.high, m.optimum], [1, -1, 2, 10, 10, 6]],
]);
