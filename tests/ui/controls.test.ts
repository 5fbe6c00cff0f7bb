import { describe, expect, test, vi } from 'vitest';
import { Badge, Button, Checkbox, Select, Tabs, TextInput, Theme, Toolbar, h, mount, signal } from '../../crates-ts/ui/index.ts';
import { colorAt, open } from '../support/pages.ts';
import { use } from './user.ts';

const faceOf = ({ page, get }, selector) => {
  const { x, y, height } = get(selector).getBoundingClientRect();
  return colorAt(page, Math.round(x + 5), Math.round(y + height / 2));
};

describe('Button', () => {
  test('a click, Enter and Space press it, unless it is disabled', async () => {
    const [onClick, disabled] = [vi.fn(), signal(false)];
    const { click, press } = await use(h(Button, { onClick, disabled }, 'Go'));
    click('button');
    press('Enter', 'Space');
    expect(onClick).toHaveBeenCalledTimes(3);
    disabled.set(true);
    click('button');
    press('Enter');
    expect(onClick).toHaveBeenCalledTimes(3);
  });

  test('it submits a form only when told to', async () => {
    const onSubmit = vi.fn((event) => event.preventDefault());
    const { click } = await use(h('form', { onSubmit }, h(Button, null, 'Plain'), h(Button, { type: 'submit' }, 'Send')));
    click('button', 'Plain');
    expect(onSubmit).not.toHaveBeenCalled();
    click('button', 'Send');
    expect(onSubmit).toHaveBeenCalledOnce();
  });

  const classes = [['text', 'wide'], ['a function', () => 'wide'], ['a record', { wide: () => true }]];
  test.each(classes)('a class as %s joins its own', async (_, given) => {
    const { get } = await use(h(Button, { class: given }));
    expect(get('button').className).toBe('rinch-button wide');
  });

  test('a misspelt variant is named', async () => {
    const page = await open('');
    expect(() => mount(page, h(Button, { variant: 'primary' })))
      .toThrow('the variant of a Button must be one of filled, outline, subtle, danger; not "primary"');
  });
});

describe('the theme', () => {
  test('follows the page, unless a scheme is given', async () => {
    const scheme = signal('system');
    const user = await use(h(Theme, { scheme }, h(Button, null, 'Go')));
    const colors = () => (user.page.render(), [faceOf(user, 'button'), colorAt(user.page, 400, 300)]);
    const [light, dark] = [['#4f46e5', '#f6f7f9'], ['#8f96ff', '#101218']];
    expect(colors()).toEqual(light);
    user.page.setColorScheme('dark');
    expect(colors()).toEqual(dark);
    scheme.set('light');
    expect(colors()).toEqual(light);
    scheme.set('system');
    expect(colors()).toEqual(dark);
  });

  test.each([
    ['the accent prop', (button) => h(Theme, { accent: '#008000' }, button)],
    ['a custom property on the root', (button) => [h('style', null, 'html { --rinch-accent: #008000 }'), button]],
    ['a custom property on an ancestor', (button) => h('div', { style: { '--rinch-accent': '#008000' } }, button)],
    ['a rule of no specificity', (button) => [h('style', null, ':where(button) { background: #008000 }'), button]],
  ])('gives way to %s', async (_, wrap) => {
    expect(faceOf(await use(() => wrap(h(Button, null, 'Go'))), 'button')).toBe('#008000');
  });

  test('a page gets each sheet once, and only those in use', async () => {
    const { all } = await use(() => [h(Badge), h(Button), h(Badge)]);
    expect(all('[data-rinch]').map((sheet) => sheet.getAttribute('data-rinch'))).toEqual(['tokens', 'badge', 'button']);
  });

  test('a Badge takes the colour of its tone', async () => {
    const tone = signal('success');
    const { page, get } = await use(h(Badge, { tone }, 'Exact'));
    expect(page.window.getComputedStyle(get('.rinch-badge')).color).toBe('rgb(19, 122, 69)');
    tone.set('danger');
    expect(page.window.getComputedStyle(get('.rinch-badge')).color).toBe('rgb(198, 45, 45)');
  });
});

describe('TextInput', () => {
  test('its label focuses it, and a signal is bound both ways', async () => {
    const [value, onChange] = [signal(''), vi.fn()];
    const { click, type, press, get } = await use(h(TextInput, { label: 'Name', value, onChange }));
    click('label');
    type('ad');
    press('ArrowLeft');
    type('bc');
    expect(value()).toBe('abcd');
    expect(onChange.mock.calls.flat()).toEqual(['a', 'ad', 'abd', 'abcd']);
    value.set('other');
    expect(get('input').value).toBe('other');
  });

  test('its owner can refuse an edit', async () => {
    const digits = signal('');
    const onChange = (text) => /^\d*$/.test(text) && digits.set(text);
    const { click, type, get } = await use(h(TextInput, { value: () => digits(), onChange }));
    click('input');
    type('1a2b');
    expect([digits(), get('input').value]).toEqual(['12', '12']);
  });

  test('composition and unfinished numbers survive the binding', async () => {
    const [text, number] = [signal(''), signal('')];
    const { page, press, type } = await use(() => [h(TextInput, { value: text }), h(TextInput, { type: 'number', value: number })]);
    press('Tab');
    page.keyboard.compose('e');
    page.keyboard.insertText('é');
    press('Tab');
    type('-1.5');
    expect([text(), number()]).toEqual(['é', '-1.5']);
  });

  test('an error replaces the description, and marks it invalid', async () => {
    const error = signal(false);
    const { get } = await use(h(TextInput, { description: 'A port', error }));
    const state = () => [get(`#${get('input').getAttribute('aria-describedby')}`).textContent, get('input').getAttribute('aria-invalid')];
    expect(state()).toEqual(['A port', null]);
    error.set('Too large');
    expect(state()).toEqual(['Too large', 'true']);
  });
});

describe('Checkbox', () => {
  test('the box, the label and Space toggle it', async () => {
    const [checked, onChange] = [signal(false), vi.fn()];
    const user = await use(h(Checkbox, { label: 'Wrap', checked, onChange }));
    user.click('input');
    expect([checked(), colorAt(user.page, 3, 5)]).toEqual([true, '#4f46e5']);
    user.click('label span');
    expect([checked(), colorAt(user.page, 3, 5)]).toEqual([false, '#ffffff']);
    user.press('Space');
    expect(onChange.mock.calls.flat()).toEqual([true, false, true]);
  });

  test('a refused change leaves it as it was', async () => {
    const { click, get } = await use(h(Checkbox, { checked: () => false, indeterminate: true }));
    click('input');
    expect([get('input').checked, get('input').indeterminate]).toEqual([false, true]);
  });
});

describe('Select', () => {
  const options = [{ value: 1, label: 'One' }, { value: 2, label: 'Two', disabled: true }, { value: 3, label: 'Three' }];
  const shown = (get) => get('select').selectedOptions.item(0).textContent;

  test('the mouse, arrows and letters choose, and values keep their type', async () => {
    const value = signal(1);
    const { click, press, type, get } = await use(h(Select, { label: 'Count', options, value }));
    click('select');
    click('option', 'Three');
    expect(value()).toBe(3);
    press('ArrowUp', 'ArrowUp');
    expect(value()).toBe(1);
    type('t');
    expect(value()).toBe(3);
    value.set(1);
    expect(shown(get)).toBe('One');
  });

  test('it shows the placeholder until its value is among the options', async () => {
    const given = signal(['a']);
    const { get } = await use(h(Select, { options: given, value: 'c', placeholder: 'Choose' }));
    expect(shown(get)).toBe('Choose');
    given.set(['a', 'c', 'd']);
    expect(shown(get)).toBe('c');
    given.set(['c', 'a']);
    expect(shown(get)).toBe('c');
    given.set(['a']);
    expect(shown(get)).toBe('Choose');
  });

  test('it starts at the first option, and a refused choice goes back', async () => {
    expect(shown((await use(h(Select, { options }))).get)).toBe('One');
    const onChange = vi.fn();
    const { press, get } = await use(h(Select, { options, value: () => 1, onChange }));
    press('Tab', 'ArrowDown');
    expect([onChange.mock.calls, shown(get)]).toEqual([[[3]], 'One']);
  });
});

describe('Tabs', () => {
  const tabs = ['A', 'B', 'C', 'D']
    .map((name) => ({ value: name, label: name, disabled: name === 'C', content: h(TextInput, { label: `in ${name}` }) }));

  test.each([
    ['ArrowRight', 'B', {}], ['ArrowRight ArrowRight', 'D', {}], ['ArrowLeft', 'D', {}], ['End ArrowRight', 'A', {}], ['End Home', 'A', {}],
    ['ArrowDown', 'A', {}], ['ArrowDown', 'B', { orientation: 'vertical' }], ['ArrowRight', 'A', { orientation: 'vertical' }],
    ['ArrowLeft', 'B', { dir: 'rtl' }],
  ])('%s leads to %s with %o', async (keys, name, props) => {
    const value = signal('A');
    const { press, focused, texts } = await use(h(Tabs, { tabs, value, ...props }));
    press('Tab', ...keys.split(' '));
    expect([value(), focused(), texts('[aria-selected=true]')]).toEqual([name, name, [name]]);
    expect(texts('[role=tabpanel]:not([hidden])')).toEqual([`in ${name}`]);
  });

  test('Tab goes from the chosen tab to its panel, and each names the other', async () => {
    const { page, press, get } = await use(h(Tabs, { tabs, value: 'B', label: 'Letters' }));
    press('Tab');
    const tab = page.document.activeElement;
    press('Tab');
    const panel = page.document.activeElement;
    expect([tab.textContent, tab.parentElement, panel.getAttribute('role')]).toEqual(['B', get('[role=tablist]', 'Letters'), 'tabpanel']);
    expect([tab.getAttribute('aria-controls'), panel.getAttribute('aria-labelledby')]).toEqual([panel.id, tab.id]);
  });

  test('a panel is built when first shown, and keeps its state', async () => {
    const { click, type, all } = await use(h(Tabs, { tabs }));
    expect(all('input')).toHaveLength(1);
    click('input', 'in A');
    type('kept');
    click('[role=tab]', 'B');
    click('[role=tab]', 'A');
    expect(all('input').map(({ value }) => value)).toEqual(['kept', '']);
  });

  test('when the shown tab goes, the first takes over, and new tab objects keep their panels', async () => {
    const names = signal(['A', 'B']);
    const each = () => names().map((value) => ({ value, label: value, content: h(TextInput, { label: value }) }));
    const { click, type, texts, get } = await use(h(Tabs, { tabs: each }));
    click('input');
    type('kept');
    click('[role=tab]', 'B');
    names.set(['A', 'C']);
    expect([texts('[role=tab]'), texts('[aria-selected=true]'), get('input', 'A').value]).toEqual([['A', 'C'], ['A'], 'kept']);
  });
});

test('a Toolbar is one stop for Tab, which arrows move and which outlives a disabled button', async () => {
  const disabled = signal(false);
  const buttons = [h(Button, null, 'A'), h(Button, { disabled }, 'B'), h(Button, null, 'C')];
  const { page, press, focused } = await use(() => [h(Toolbar, { label: 'Tools' }, buttons), h(Button, null, 'After')]);
  const after = (...keys) => (press(...keys), focused());
  expect([after('Tab'), after('ArrowLeft'), after('ArrowLeft'), after('Tab'), after('Shift+Tab')]).toEqual(['A', 'C', 'B', 'After', 'B']);
  press('Tab');
  disabled.set(true);
  await page.settled();
  expect([after('Shift+Tab'), after('ArrowRight')]).toEqual(['A', 'C']);
});
