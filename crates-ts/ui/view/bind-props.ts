import { RinchError } from '../../diagnostics/index.ts';
import type { Element, Event, HTMLElement } from '../../dom/index.ts';
import { batch, effect, untrack } from '../reactive/signals.ts';
import type { AnyProps } from './view.ts';

/** The attributes of these names only give a control's default. */
const LIVE_PROPERTIES = new Set(['value', 'checked', 'selected', 'indeterminate']);
const CONTROLS = new Set(['input', 'textarea', 'select', 'option']);
/** For these, `false` is a value and not an absence. */
const ENUMERATED = /^(?:aria-|data-|contenteditable$|draggable$|spellcheck$)/;
const ALIASES = new Map([['className', 'class'], ['htmlFor', 'for']]);

/** Sets what is constant, and starts an effect for each function. Call it once the children are in: a select's value needs its options. */
export function bindProps(element: Element, props: AnyProps): void {
  const isLive = (name: string): boolean => LIVE_PROPERTIES.has(name) && CONTROLS.has(element.localName);
  const names = Object.keys(props).filter((name) => name !== 'children' && name !== 'ref' && props[name] !== undefined);
  // A value is fitted to the type and the limits, so it comes after them.
  for (const name of names) if (!isLive(name)) bindProp(element, ALIASES.get(name) ?? name, props[name]);
  for (const name of names) if (isLive(name)) bind(props[name], (value) => setLiveProperty(element, name, value));
  (props.ref as ((element: Element) => unknown) | undefined)?.(element);
}

function bindProp(element: Element, name: string, value: unknown): void {
  const isRecord = typeof value === 'object' && value !== null;
  if (/^on[A-Z]/.test(name) || (name.startsWith('on') && typeof value === 'function')) listen(element, name, value);
  else if (name === 'class' && isRecord) {
    for (const [names, flag] of Object.entries(value)) {
      bind(flag, (isOn) => names.split(' ').filter(Boolean).forEach((token) => element.classList.toggle(token, Boolean(isOn))));
    }
  } else if (name === 'style' && isRecord) {
    for (const [key, declared] of Object.entries(value)) {
      const property = key.startsWith('--') ? key : key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
      bind(declared, (text) => (element as HTMLElement).style.setProperty(property, String(text ?? '')));
    }
  } else bind(value, (next) => setAttribute(element, name, next));
}

function bind(source: unknown, apply: (value: unknown) => void): void {
  if (typeof source !== 'function') return apply(source);
  effect(() => {
    const value: unknown = source();
    untrack(() => apply(value));
  });
}

function listen(element: Element, name: string, handler: unknown): void {
  if (handler === null) return;
  if (typeof handler !== 'function') throw new RinchError('invalid-view', `${name} of <${element.localName}> must be a function, not a ${typeof handler}`);
  const capture = name.endsWith('Capture') && !name.endsWith('PointerCapture');
  const type = name.slice(2, capture ? -'Capture'.length : undefined).toLowerCase().replace('doubleclick', 'dblclick');
  element.addEventListener(type, (event: Event) => batch(() => untrack(() => handler(event))), { capture });
}

function setAttribute(element: Element, name: string, value: unknown): void {
  const isFlag = typeof value === 'boolean' && !ENUMERATED.test(name);
  if (value === null || value === undefined || (isFlag && !value)) return element.removeAttribute(name);
  const text = isFlag ? '' : String(value);
  if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}

/** Writing a control's own value back to it would move its caret. */
function setLiveProperty(element: Element, name: string, value: unknown): void {
  if (name === 'value' && element.localName === 'option') return setAttribute(element, name, value);
  const next = name === 'value' ? String(value ?? '') : Boolean(value);
  if (Reflect.get(element, name) !== next) Reflect.set(element, name, next);
}
