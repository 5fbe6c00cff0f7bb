import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createElement as h, memo, useEffect, useState } from 'react';
import { expectIdle, expectScaleInvariant, measure } from 'rinch-ts/testing';
import { afterEach, expect, test, vi } from 'vitest';
import { WORK_COUNTER_NAMES } from '../../crates-ts/perf/index.ts';

afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

const Row = memo(({ text }) => h('p', null, text));

/** With `remounts`, deliberately unbounded: a click gives every row a new key. */
function Orders({ rows = 5, remounts = false }) {
  const [isShipped, setShipped] = useState(false);
  const row = (_, index) => h(Row, { key: `${index} ${remounts && isShipped}`, text: isShipped && index === 0 ? 'Dispatched' : 'Open' });
  return h('div', null, h('button', { onClick: () => setShipped(true) }, 'Ship'), Array.from({ length: rows }, row));
}

function Ticker() {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), 500);
    return () => clearInterval(timer);
  }, []);
  return h('p', null, ticks);
}

const ship = () => userEvent.setup().click(screen.getByText('Ship'));

test('a measurement owes nothing to what the page showed before', async () => {
  const counts = async () => {
    render(h(Orders));
    const frame = await measure(ship);
    expect(frame).toStayWithin({ boxes_laid_out: 10, forced_layouts: 0 });
    cleanup();
    return Object.fromEntries(WORK_COUNTER_NAMES.map((name) => [name, frame.get(name)]));
  };
  const first = await counts();
  expect(first.words_shaped).toBe(1);
  expect(await counts()).toEqual(first);
});

test('expectScaleInvariant renders each size into an empty page', async () => {
  await expectScaleInvariant((rows) => render(h(Orders, { rows })), ship, [50, 500]);
  expect(document.body.childNodes).toHaveLength(0);
  await expect(expectScaleInvariant((rows) => render(h(Orders, { rows, remounts: true })), ship, [50, 500]))
    .rejects.toThrow('elements_cascaded');
});

test.each(['real', 'fake'])('expectIdle sees an interval on %s timers', async (kind) => {
  if (kind === 'fake') vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearTimeout', 'clearInterval'] });
  const { unmount } = render(h(Ticker));
  await expect(expectIdle()).rejects.toThrow(/not idle[^]*layouts_shaped/);
  unmount();
  await expectIdle({ duration: 100 });
});

test('an element is compared with its screenshot', async () => {
  render(h(Orders));
  await expect(screen.getByText('Ship')).toMatchScreenshot('screenshots/button');
});
