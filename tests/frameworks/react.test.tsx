import '@testing-library/jest-dom/vitest';
import * as Dialog from '@radix-ui/react-dialog';
import * as Select from '@radix-ui/react-select';
import { useVirtualizer } from '@tanstack/react-virtual';
import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useActionState, useEffect, useRef, useState } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { page } from 'rinch-ts/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';

afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

function clickWithMouse(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  act(() => page.mouse.click(x + width / 2, y + height / 2));
}

function Controlled() {
  const [state, setState] = useState({ name: '', agrees: false, size: 'S', note: '' });
  const set = (key, property = 'value') => (event) => setState({ ...state, [key]: event.target[property] });
  return (
    <>
      <label>Name <input value={state.name.toUpperCase()} onChange={set('name')} /></label>
      <label><input type="checkbox" checked={state.agrees} onChange={set('agrees', 'checked')} /> Agree</label>
      <select value={state.size} onChange={set('size')}><option>S</option><option>M</option></select>
      <textarea aria-label="Note" value={state.note} onChange={set('note')} />
      <output>{Object.values(state).join()}</output>
    </>
  );
}

describe('controlled fields follow', () => {
  test('user-event', async () => {
    const user = userEvent.setup();
    render(<Controlled />);
    await user.type(screen.getByLabelText('Name'), 'abx{Backspace}c');
    await user.tripleClick(screen.getByLabelText('Name'));
    await user.copy();
    await user.tab();
    expect(screen.getByRole('checkbox')).toHaveFocus();
    await user.keyboard(' ');
    await user.selectOptions(screen.getByRole('combobox'), 'M');
    await user.click(screen.getByLabelText('Note'));
    await user.paste();
    expect(screen.getByRole('status')).toHaveTextContent('ABc,true,M,ABC');
    await user.clear(screen.getByLabelText('Name'));
    expect(screen.getByLabelText('Name')).toHaveValue('');
  });

  test('fireEvent', () => {
    render(<Controlled />);
    fireEvent.change(screen.getByLabelText('Name'), { target: { value: 'a' } });
    fireEvent.click(screen.getByText('Agree'));
    expect(screen.getByRole('status')).toHaveTextContent('a,true,S,');
  });

  test("the page's own mouse and keyboard", () => {
    render(<Controlled />);
    clickWithMouse(screen.getByLabelText('Name'));
    for (const key of ['a', 'b', 'Tab', 'Space', 'Tab', 'm', 'Tab', 'x']) act(() => page.keyboard.press(key));
    expect(screen.getByRole('status')).toHaveTextContent('Ab,true,M,x');
  });
});

test('a form action gets its data, an uploaded file too', async () => {
  function Form() {
    const [sent, send] = useActionState((_old, data) => `Sent ${data.get('to')}`, '');
    return (
      <form action={send} aria-label="Mail">
        <input name="to" aria-label="To" required />
        <input type="file" aria-label="File" onChange={(event) => (event.target.title = event.target.files[0].name)} />
        <button>Send</button>
        {sent}
      </form>
    );
  }
  render(<Form />);
  expect(screen.getByLabelText('To')).toBeInvalid();
  await userEvent.upload(screen.getByLabelText('File'), new File(['a'], 'a.txt'));
  expect(screen.getByLabelText('File')).toHaveAttribute('title', 'a.txt');
  await userEvent.type(screen.getByLabelText('To'), 'me{Enter}');
  expect(await screen.findByText('Sent me')).toBeVisible();
  expect(screen.getByRole('form')).toHaveFormValues({ to: '' });
});

test('server markup hydrates', async () => {
  const container = document.body.appendChild(Object.assign(document.createElement('div'), { innerHTML: renderToString(<Controlled />) }));
  const [input, onRecoverableError] = [screen.getByLabelText('Name'), vi.fn()];
  const root = await act(async () => hydrateRoot(container, <Controlled />, { onRecoverableError }));
  await userEvent.type(input, 'a');
  expect(input).toHaveValue('A');
  expect(onRecoverableError).not.toHaveBeenCalled();
  act(() => root.unmount());
  container.remove();
});

test('fake timers drive an effect', () => {
  function Toast() {
    const [isShown, setShown] = useState(true);
    useEffect(() => void window.setTimeout(() => setShown(false), 3000), []);
    return <p hidden={!isShown}>Saved</p>;
  }
  vi.useFakeTimers();
  render(<Toast />);
  act(() => vi.advanceTimersByTime(2999));
  expect(screen.getByText('Saved')).toBeVisible();
  act(() => vi.advanceTimersByTime(1));
  expect(screen.getByText('Saved')).not.toBeVisible();
});

test('a failed query prints the markup, and elements can be compared and snapshotted', () => {
  const { container } = render(<p className="a">Hello</p>);
  expect(() => screen.getByText('Bye')).toThrow(/Unable to find[^]*Hello/);
  expect(container.firstChild).toEqual(container.firstChild.cloneNode(true));
  expect(() => expect(container.firstChild).toBeNull()).toThrow('<p class="a">');
  expect(container.firstChild).toMatchInlineSnapshot(`
    <p
      class="a"
    >
      Hello
    </p>
  `);
});

test('TanStack Virtual scrolls a list', async () => {
  function List() {
    const scroller = useRef(null);
    const rows = useVirtualizer({ count: 10_000, getScrollElement: () => scroller.current, estimateSize: () => 20, overscan: 0 });
    return (
      <div ref={scroller} style={{ height: 100, overflow: 'auto' }}>
        <ul style={{ height: rows.getTotalSize(), position: 'relative', margin: 0 }}>
          {rows.getVirtualItems().map(({ index, start }) => <li key={index} style={{ position: 'absolute', top: start }}>{index}</li>)}
        </ul>
      </div>
    );
  }
  render(<List />);
  const shown = () => screen.getAllByRole('listitem').map((row) => row.textContent).join();
  expect(shown()).toBe('0,1,2,3,4');
  page.mouse.move(50, 50);
  page.mouse.wheel(0, 2000);
  await waitFor(() => expect(shown()).toBe('100,101,102,103,104'));
  expect(screen.getByText('100').getBoundingClientRect().top).toBe(8);
});

test('a Radix dialog opens, keeps the focus, and leaves after its animation', async () => {
  render(
    <Dialog.Root>
      <style>{'@keyframes out { to { opacity: 0 } } [role=dialog][data-state=closed] { animation: out 50ms }'}</style>
      <Dialog.Trigger>Open</Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay />
        <Dialog.Content aria-describedby={undefined} style={{ position: 'fixed', inset: 0, margin: 'auto', width: 200, height: 100 }}>
          <Dialog.Title>Sure?</Dialog.Title>
          <button>Yes</button>
          <Dialog.Close>No</Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>,
  );
  await userEvent.click(screen.getByText('Open'));
  const dialog = screen.getByRole('dialog', { name: 'Sure?' });
  const ended = vi.fn();
  dialog.addEventListener('animationend', ended);
  expect(dialog.getBoundingClientRect()).toMatchObject({ x: 300, y: 250 });
  await userEvent.keyboard('{Tab}{Tab}');
  expect(screen.getByText('Yes')).toHaveFocus();
  await userEvent.keyboard('{Escape}');
  await waitFor(() => expect(screen.getByText('Open')).toHaveFocus(), { timeout: 30_000 });
  expect([dialog.isConnected, ended.mock.calls.length]).toEqual([false, 1]);
});

test.each(['item-aligned', 'popper'])('a Radix select opens, placed as %s, and takes a choice', async (position) => {
  render(
    <Select.Root defaultValue="Fig">
      <Select.Trigger style={{ margin: 100 }}><Select.Value /></Select.Trigger>
      <Select.Portal>
        <Select.Content position={position}>
          <Select.Viewport>
            {['Fig', 'Pear'].map((name) => <Select.Item key={name} value={name}><Select.ItemText>{name}</Select.ItemText></Select.Item>)}
          </Select.Viewport>
        </Select.Content>
      </Select.Portal>
    </Select.Root>,
  );
  const trigger = screen.getByRole('combobox');
  await userEvent.click(trigger);
  await waitFor(() => expect(screen.getByRole('option', { name: 'Fig' })).toHaveFocus());
  const [button, first] = [trigger, screen.getByRole('option', { name: 'Fig' })].map((each) => each.getBoundingClientRect());
  const expectedTop = position === 'popper' ? button.bottom : button.top + (button.height - first.height) / 2;
  expect(Math.abs(first.top - expectedTop)).toBeLessThanOrEqual(1);
  await userEvent.click(screen.getByRole('option', { name: 'Pear' }));
  expect(trigger).toHaveTextContent('Pear');
});
