import { expect, test, vi } from 'vitest';
import { drag, h } from '../../crates-ts/ui/index.ts';
import { use } from './user.ts';

async function withHandle(...content) {
  const log = [];
  const options = {
    onStart: () => log.push('start'),
    onMove: ({ dx, dy }) => log.push(`move ${dx} ${dy}`),
    onEnd: ({ dx, dy, isCancelled }) => log.push(`${isCancelled ? 'cancel' : 'end'} ${dx} ${dy}`),
  };
  const style = 'width: 100px; height: 100px';
  const user = await use(() => [h('div', { ...drag(options), tabindex: 0, style }, content), h('p', null, 'Text')]);
  user.page.mouse.move(5, 10);
  return { ...user, log, mouse: user.page.mouse };
}

test('a drag follows the pointer beyond its handle, and selects no text', async () => {
  const { page, mouse, log } = await withHandle('Handle');
  mouse.down();
  mouse.move(305, 130);
  mouse.up();
  mouse.move(20, 20);
  expect(log).toEqual(['start', 'move 300 120', 'end 300 120']);
  expect(String(page.window.getSelection())).toBe('');
});

test('Escape takes it back', async () => {
  const { mouse, press, log } = await withHandle();
  mouse.down();
  mouse.move(25, 10);
  press('Escape');
  mouse.move(50, 50);
  mouse.up();
  expect(log).toEqual(['start', 'move 20 0', 'move 0 0', 'cancel 0 0']);
});

test('an arrow key is a whole drag of one step', async () => {
  const { press, log } = await withHandle();
  press('Tab', 'ArrowUp');
  expect(log).toEqual(['start', 'move 0 -10', 'end 0 -10']);
});

test('the right button, and a control in the handle, start nothing', async () => {
  const onClick = vi.fn();
  const { mouse, click, log } = await withHandle(h('button', { onClick }, 'Close'));
  mouse.click(50, 80, { button: 'right' });
  click('button');
  expect([log, onClick.mock.calls.length]).toEqual([[], 1]);
});

test('a handle that is removed in a drag stops listening', async () => {
  const { mouse, press, unmount, log } = await withHandle();
  mouse.down();
  unmount();
  press('Escape');
  expect(log).toEqual(['start']);
});
