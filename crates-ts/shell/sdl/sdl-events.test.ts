import { expect, test } from 'vitest';
import { EventRouter, SdlEvent, SdlInputReader } from './sdl-events.ts';

function withText(type, text) {
  const event = Buffer.alloc(56);
  event.writeUInt32LE(type);
  event.write(text, 12);
  return event;
}

function keyDown(scancode, symbol, modifiers = 0) {
  const event = withText(SdlEvent.KeyDown, '');
  [scancode, symbol.codePointAt(0), modifiers].forEach((value, at) => event.writeUInt32LE(value, 16 + 4 * at));
  return event;
}

const text = (value) => withText(SdlEvent.Text, value);
const editing = (value) => withText(SdlEvent.Editing, value);
const [SHIFT, CONTROL, ALT] = [0x1, 0x40, 0x100];

test.each([
  ['a key with its text', [keyDown(4, 'a', SHIFT), text('A')], ['KeyA is A and types "A"']],
  ['a shortcut', [keyDown(29, 'z', CONTROL | SHIFT)], ['KeyZ is Z and types ""']],
  ['a shortcut in another script', [keyDown(6, 'с', CONTROL)], ['KeyC is c and types ""']],
  ['what Option types', [keyDown(10, 'g', ALT), text('©')], ['KeyG is © and types ""', 'text ©']],
  ['a composition that Enter commits', [editing('に'), editing('にほ'), keyDown(40, '\r'), text('日本'), editing('')], ['composition に', 'composition にほ', 'text 日本']],
  ['a composition that is emptied to be committed', [editing('한'), editing(''), text('한')], ['composition 한', 'text 한']],
  ['a space that ends one', [editing('한'), keyDown(44, ' '), text(' '), editing(''), text('한')], ['composition 한', 'text 한', 'text  ']],
  ['a composition that is cancelled', [editing('に'), editing(''), keyDown(40, '\r')], ['composition に', 'composition ', 'Enter is Enter and types "\\r"']],
])('%s', (_name, events, expected) => {
  const reader = new SdlInputReader({ pixelRatio: 1 });
  const read = events.flatMap((event, at) => reader.read(event, events[at - 1], events[at + 1]));
  const describe = ({ type, key, text: value }) => (key ? `${key.code} is ${key.key} and types ${JSON.stringify(key.text)}` : `${type} ${value}`);
  expect(read.map(describe)).toEqual(expected);
});

test("what an input method commits after the focus has gone is the last focused window's", () => {
  const focusGained = withText(SdlEvent.Window, '\x0c');
  focusGained.writeUInt32LE(2, 8);
  const router = new EventRouter();
  expect([focusGained, editing(''), text('한'), keyDown(4, 'a')].map((event) => router.route(event))).toEqual([2, 2, 2, 0]);
});

test.each([[true, 60], [false, 120]])('the wheel, where SDL has fractions: %s', (hasWheelFractions, y) => {
  const event = withText(SdlEvent.Wheel, '');
  event.writeInt32LE(-1, 20);
  event.writeFloatLE(-0.5, 32);
  const [{ delta }] = new SdlInputReader({ hasWheelFractions }).read(event);
  expect(delta).toEqual({ x: 0, y: process.platform === 'darwin' ? y / 12 : y });
});
