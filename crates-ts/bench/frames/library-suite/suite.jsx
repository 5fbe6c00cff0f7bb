// Fifty tests of the usual kinds. None needs layout, so that jsdom passes them too.
import '@testing-library/jest-dom/vitest';
import { cleanup, fireEvent, render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { afterEach, expect, test } from 'vitest';
import { Profile, SignUp, Table, Tabs, Todos } from './components.jsx';

const people = (count) => Array.from({ length: count }, (_, index) => ({ name: `Person ${index}`, age: 60 - index }));

const TESTS = {
  async 'a form is filled in'(turn) {
    const user = userEvent.setup();
    render(<SignUp />);
    await user.type(screen.getByLabelText('Email'), `a${turn}@b.c`);
    await user.click(screen.getByRole('checkbox', { name: 'Agree' }));
    await user.click(screen.getByRole('button', { name: 'Sign up' }));
    expect(screen.getByRole('status')).toHaveTextContent(`Welcome, a${turn}@b.c`);
  },
  async 'a table is sorted'(turn) {
    render(<Table people={people(10 + turn)} />);
    await userEvent.click(screen.getByRole('button', { name: 'Age' }));
    expect(within(screen.getAllByRole('row')[1]).getByText(`Person ${9 + turn}`)).toBeVisible();
  },
  async 'a tab is chosen'(turn) {
    render(<Tabs names={['One', 'Two', `Tab ${turn}`]} />);
    await userEvent.click(screen.getByRole('tab', { name: `Tab ${turn}` }));
    expect(screen.getByRole('tabpanel')).toHaveTextContent(`About Tab ${turn}`);
  },
  'items are added'(turn) {
    render(<Todos />);
    for (let index = 0; index <= turn; index++) {
      fireEvent.change(screen.getByPlaceholderText('New'), { target: { value: `Item ${index}` } });
      fireEvent.click(screen.getByText('Add'));
    }
    expect(screen.getAllByRole('listitem')).toHaveLength(turn + 1);
  },
  async 'data arrives'(turn) {
    render(<Profile load={async () => `Person ${turn}`} />);
    expect(await screen.findByRole('heading', { name: `Person ${turn}` })).toBeInTheDocument();
  },
};

export function addTests() {
  afterEach(cleanup);
  for (let turn = 0; turn < 10; turn++) for (const [name, run] of Object.entries(TESTS)) test(`${name} ${turn}`, () => run(turn));
}
