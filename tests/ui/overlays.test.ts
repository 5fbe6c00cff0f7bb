import { describe, expect, test, vi } from 'vitest';
import { Button, Drawer, Loader, Modal, Select, Show, TextInput, Tooltip, h, signal } from '../../crates-ts/ui/index.ts';
import { boxOf } from '../support/pages.ts';
import { use } from './user.ts';

async function opened(kind, props, ...content) {
  const open = signal(false);
  const opener = h(Button, { onClick: () => open.set(true) }, 'Open');
  const user = await use(() => [opener, h(kind, { open, title: 'Title', ...props }, content)]);
  user.click('button', 'Open');
  user.wait(200);
  return { ...user, open, dialog: user.get('dialog') };
}

describe.each([['Modal', Modal], ['Drawer', Drawer]])('%s', (_, kind) => {
  const closers = [
    ['Escape', ({ press }) => press('Escape')],
    ['the close button', ({ click }) => click('button', 'Close')],
    ['a click outside', ({ page }) => page.mouse.click(5, 590)],
    ['a form with method=dialog', ({ press }) => press('Enter')],
  ];
  test.each(closers)('%s closes it, and the focus goes back', async (__, close) => {
    const onClose = vi.fn();
    const user = await opened(kind, { onClose }, h('form', { method: 'dialog' }, h(TextInput, { label: 'Name' })));
    expect([user.dialog.matches(':modal'), user.focused()]).toEqual([true, 'Name']);
    close(user);
    await user.page.settled();
    expect([user.open(), user.dialog.open, user.focused(), onClose.mock.calls]).toEqual([false, false, 'Open', [[]]]);
  });

  test('its title names it, and Tab goes round inside it', async () => {
    const { press, focused, get, dialog } = await opened(kind, { footer: h(Button, null, 'Save') }, h(TextInput, { label: 'Name' }));
    expect(get(`#${dialog.getAttribute('aria-labelledby')}`).textContent).toBe('Title');
    expect(['Tab', 'Tab', 'Tab', 'Shift+Tab'].map((key) => (press(key), focused()))).toEqual(['Save', 'Close', 'Name', 'Close']);
  });
});

test('a Modal that is not dismissible, or whose owner refuses, stays open', async () => {
  const onClose = vi.fn();
  for (const props of [{ dismissible: false }, { open: () => true }]) {
    const { page, press, dialog } = await opened(Modal, { ...props, onClose }, 'Text');
    onClose.mockClear();
    press('Escape');
    page.mouse.click(5, 590);
    expect([dialog.open, onClose.mock.calls.length]).toEqual([true, props.open ? 2 : 0]);
  }
});

test('Escape closes only what is on top', async () => {
  const inner = signal(false);
  const { press, click, open } = await opened(Drawer, {}, h(Modal, { open: inner, title: 'Inner' }, h(Select, { options: ['a', 'b'] })));
  inner.set(true);
  click('select');
  expect([1, 2, 3].map(() => (press('Escape'), [inner(), open()]))).toEqual([[true, true], [false, true], [false, false]]);
});

test('a Modal that is removed while open gives the page back', async () => {
  const isThere = signal(false);
  const { click, focused, page } = await use(() => [
    h(Button, { onClick: () => isThere.set(true) }, 'Open'),
    h(Show, { when: isThere }, h(Modal, { open: isThere, title: 'Title' })),
  ]);
  click('button', 'Open');
  expect(focused()).toBe('Close');
  isThere.set(false);
  expect([focused(), page.document.topLayer]).toEqual(['Open', []]);
});

test.each([['right', [440, 0, 360, 600]], ['left', [0, 0, 360, 600]], ['top', [0, 0, 800, 177]], ['bottom', [0, 423, 800, 177]]])(
  'a Drawer comes to rest at the %s',
  async (side, box) => expect(boxOf((await opened(Drawer, { side }, h('div', { style: 'height: 100px' }))).page, 'dialog')).toEqual(box),
);

test('a Drawer slides in without scrolling the page, and at once under reduced motion', async () => {
  const open = signal(false);
  const wide = h('div', { style: 'width: 2000px; height: 2000px' });
  const { page, wait } = await use(() => [wide, h(Drawer, { open, title: 'Title' }, h(TextInput, { label: 'Name' }))]);
  const left = () => boxOf(page, 'dialog')[0];
  open.set(true);
  page.render();
  expect(left()).toBe(800);
  wait(160);
  expect([left(), page.window.scrollX]).toEqual([440, 0]);
  open.set(false);
  page.setReducedMotion(true);
  page.render();
  open.set(true);
  expect(left()).toBe(440);
});

test('a Loader asks for frames only while its Drawer is open', async () => {
  const open = signal(false);
  const { page, press, wait, get } = await use(h(Drawer, { open, title: 'Title' }, h(Loader)));
  expect([get('[role=progressbar]').getAttribute('aria-label'), page.nextFrameAt]).toEqual(['Loading', Infinity]);
  open.set(true);
  page.render();
  wait(200);
  const turn = wait(16).toJSON();
  expect([page.needsFrame, turn.boxes_laid_out, turn.repaint_partial]).toEqual([true, 0, 1]);
  press('Escape');
  wait(16);
  expect(page.nextFrameAt).toBe(Infinity);
});

describe('Tooltip', () => {
  const withTooltip = async (props = {}, style = 'left: 300px; top: 300px') => {
    const button = h(Button, { style: 'width: 100px' }, 'Save');
    const label = h('div', { style: 'width: 50px' }, 'Hint');
    const user = await use(h('div', { style: `position: absolute; overflow: hidden; ${style}` }, h(Tooltip, { label, ...props }, button)));
    return { ...user, isShown: () => user.get('[role=tooltip]').matches(':popover-open') };
  };

  test('it shows once the pointer has rested, and stays while the pointer crosses to it', async () => {
    const { page, hover, wait, centre, isShown } = await withTooltip();
    hover('button');
    wait(399);
    expect(isShown()).toBe(false);
    wait(1);
    page.mouse.move(...centre('[role=tooltip]'), { steps: 40 });
    expect(isShown()).toBe(true);
    page.mouse.move(0, 0);
    expect(isShown()).toBe(false);
  });

  test('a pointer that passes, or a click, shows nothing', async () => {
    const { page, hover, click, wait, isShown } = await withTooltip();
    hover('button');
    page.mouse.move(0, 0);
    wait(1000);
    expect(isShown()).toBe(false);
    click('button');
    wait(1000);
    expect(isShown()).toBe(false);
  });

  test('it describes its element, shows with keyboard focus, and Escape closes it', async () => {
    const { press, get, focused, isShown } = await withTooltip();
    expect(get('button').getAttribute('aria-describedby')).toBe(get('[role=tooltip]').id);
    press('Tab');
    expect(isShown()).toBe(true);
    press('Escape');
    expect([isShown(), focused()]).toEqual([false, 'Save']);
  });

  // The button is 100 by 36, and the tooltip 80 by 38 with its gap.
  test.each([
    ['top', 'left: 300px; top: 300px', [310, 262]],
    ['bottom', 'left: 300px; top: 300px', [310, 336]],
    ['left', 'left: 300px; top: 300px', [220, 299]],
    ['top', 'left: 300px; top: 0', [310, 36]],
    ['right', 'right: 0; top: 0', [620, 0]],
  ])('asked for the %s of a button at %s, it is at %o', async (side, style, place) => {
    const { page, press } = await withTooltip({ side }, style);
    press('Tab');
    expect(boxOf(page, '[role=tooltip]')).toEqual([...place, 80, 38]);
  });

  test('it follows its element through a scroll', async () => {
    const { page, press } = await withTooltip({}, 'left: 300px; top: 300px; height: 2000px');
    press('Tab');
    page.window.scrollTo(0, 100);
    page.render();
    expect(boxOf(page, '[role=tooltip]').slice(0, 2)).toEqual([310, 162]);
  });

  test('its timer ends with it', async () => {
    const { page, hover, unmount } = await withTooltip();
    hover('button');
    expect(page.clock.nextTimerAt).toBe(400);
    unmount();
    expect(page.clock.nextTimerAt).toBe(Infinity);
  });
});
