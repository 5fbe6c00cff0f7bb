import '@testing-library/jest-dom/vitest';
import { cleanup, render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { measure, page } from 'rinch-ts/testing';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { Orders, sampleOrders } from './orders.tsx';

afterEach(cleanup);

test('an order is shipped', async () => {
  render(<Orders />);
  await userEvent.click(screen.getByRole('button', { name: 'Ship' }));
  expect(screen.getByText('Shipped')).toHaveStyle({ color: 'rgb(26, 127, 55)' });
  expect(screen.getByRole('button', { name: 'Ship' })).toBeDisabled();
});

test('shipping one of 200 orders lays out only its row', async () => {
  const user = userEvent.setup();
  render(<Orders initial={sampleOrders(200)} />);
  const row = within(screen.getByLabelText('Order 3'));
  const frame = await measure(() => user.click(row.getByRole('button', { name: 'Ship' })));
  expect(row.getByText('Shipped')).toBeVisible();
  expect(frame).toMatchFrameBaseline();
  expect(frame).toStayWithin({ boxes_laid_out: 10, forced_layouts: 0 });
});

test('the search narrows the list until it no longer scrolls', async () => {
  render(<Orders initial={sampleOrders(20)} />);
  const list = screen.getByRole('list');
  expect(list.scrollHeight).toBe(800);
  await userEvent.type(screen.getByRole('searchbox'), 'pen');
  expect(within(list).getAllByRole('listitem')).toHaveLength(4);
  expect(list.scrollHeight).toBe(list.clientHeight);
});

test('a long name is cut short, and leaves the button in its row', () => {
  render(<Orders initial={[{ id: 1, item: 'Lamp '.repeat(40), isShipped: false }]} />);
  const name = screen.getByText(/Lamp/);
  expect(name.scrollWidth).toBeGreaterThan(name.clientWidth);
  expect(screen.getByRole('button').getBoundingClientRect().right).toBe(screen.getByRole('listitem').getBoundingClientRect().right - 12);
});

test('a phone has no room for the status', () => {
  render(<Orders />);
  expect(screen.getByText('Open')).toBeVisible();
  page.resize(360, 640);
  onTestFinished(() => page.resize(800, 600));
  expect(screen.getByText('Open')).not.toBeVisible();
});
