import type { Element, HTMLOptionElement, HTMLSelectElement, KeyboardEvent, Modifiers } from '../../dom/index.ts';
import type { Gesture } from './gesture.ts';
import { type TypeAhead, announceChoice, choiceAt, choiceForKey, choicesOf } from './options.ts';

const DEFAULT_ROWS = 4;

/** The two ends of the range that was last selected in each list. */
const ranges = new WeakMap<HTMLSelectElement, { anchor: HTMLOptionElement; end: HTMLOptionElement }>();

function selectedIn(select: HTMLSelectElement): HTMLOptionElement[] {
  return select.optionList().filter((option) => option.selected);
}

/** A program may have selected something else since. */
function endOf(select: HTMLSelectElement, which: 'anchor' | 'end'): HTMLOptionElement | null {
  const option = ranges.get(select)?.[which];
  return option?.ownerSelect === select && option.selected ? option : selectedIn(select).at(which === 'end' ? -1 : 0) ?? null;
}

function between(select: HTMLSelectElement, anchor: HTMLOptionElement, end: HTMLOptionElement): HTMLOptionElement[] {
  if (!select.multiple || anchor === end) return [end];
  const choices = choicesOf(select);
  const [first, last] = [choices.indexOf(anchor), choices.indexOf(end)].sort((a, b) => a - b);
  return first < 0 ? [end] : choices.slice(first, last + 1);
}

export function pressListBox(select: HTMLSelectElement, pressed: Element, { shiftKey, ctrlKey, metaKey }: Modifiers): Gesture {
  const option = choiceAt(select, pressed);
  if (!option) return {};
  const before = selectedIn(select);
  const toggles = select.multiple && (ctrlKey || metaKey);
  const deselects = toggles && option.selected;
  const anchor = (shiftKey && endOf(select, 'anchor')) || option;
  const extendTo = (end: HTMLOptionElement | null): void => {
    if (!end) return;
    const range = new Set(between(select, anchor, end));
    const kept = toggles ? before.filter((each) => !range.has(each)) : [];
    ranges.set(select, { anchor, end });
    select.chooseOptions(deselects ? kept : [...kept, ...range]);
  };
  extendTo(option);
  return { move: (_point, over) => extendTo(choiceAt(select, over)), end: () => announceChoice(select, before) };
}

export function pressListBoxKey(select: HTMLSelectElement, { key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (select.multiple && key === 'a' && (ctrlKey || metaKey)) {
    const before = selectedIn(select);
    select.chooseOptions(choicesOf(select));
    announceChoice(select, before);
    return true;
  }
  const end = choiceForKey(select, endOf(select, 'end'), key, Math.max(1, (select.size || DEFAULT_ROWS) - 1));
  if (end) goTo(select, (shiftKey && endOf(select, 'anchor')) || end, end);
  return end !== undefined;
}

export function typeInListBox(select: HTMLSelectElement, letter: string, typeAhead: TypeAhead): void {
  const option = typeAhead.find(select, endOf(select, 'end'), letter);
  if (option) goTo(select, option, option);
}

function goTo(select: HTMLSelectElement, anchor: HTMLOptionElement, end: HTMLOptionElement): void {
  const before = selectedIn(select);
  ranges.set(select, { anchor, end });
  select.chooseOptions(between(select, anchor, end));
  end.scrollIntoView({ block: 'nearest' });
  announceChoice(select, before);
}
