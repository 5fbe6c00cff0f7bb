// Finding the option that a key or the pointer means.
import { type Element, HTMLOptionElement, type HTMLSelectElement, flatAncestors, isActuallyDisabled } from '../../dom/index.ts';
import { Counter } from '../../perf/index.ts';
import { styleOf } from '../../style/index.ts';

const TYPE_AHEAD_MILLISECONDS = 1000;

/** The options of a closed drop-down have no styles, so there only their own markup can hide them. */
function isHidden(option: HTMLOptionElement): boolean {
  const style = styleOf(option);
  if (style) return style.box.display === 'none';
  return option.closest('[hidden]') !== null || (option.hasAttribute('style') && option.style.display === 'none');
}

const canBeChosen = (option: HTMLOptionElement): boolean => !isActuallyDisabled(option) && !isHidden(option);

export function choicesOf(select: HTMLSelectElement): HTMLOptionElement[] {
  const options = select.optionList();
  select.nodeDocument.perf.add(Counter.FocusNodesVisited, options.length);
  return options.filter(canBeChosen);
}

export function choiceAt(select: HTMLSelectElement, element: Element | null): HTMLOptionElement | null {
  const option = flatAncestors(element).find((each) => each instanceof HTMLOptionElement);
  return option?.ownerSelect === select && canBeChosen(option) ? option : null;
}

/** Undefined for a key that moves through no list. `current` may be an option that cannot be chosen. */
export function choiceForKey(
  select: HTMLSelectElement, current: HTMLOptionElement | null, key: string, pageLength: number,
): HTMLOptionElement | null | undefined {
  const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: pageLength, PageUp: -pageLength, End: Infinity, Home: -Infinity };
  const step = new Map(Object.entries(steps)).get(key);
  if (step === undefined) return undefined;
  const options = step > 0 ? select.optionList() : select.optionList().reverse();
  select.nodeDocument.perf.add(Counter.FocusNodesVisited, options.length);
  const ahead = options.slice(current ? options.indexOf(current) + 1 : 0).filter(canBeChosen);
  return ahead[Math.min(Math.abs(step), ahead.length) - 1] ?? current;
}

/** Tells of the choice, if it is another than `before`. */
export function announceChoice(select: HTMLSelectElement, before: readonly HTMLOptionElement[]): void {
  if (before.length === select.selectedOptions.length && before.every((option) => option.selected)) return;
  select.announceInput();
  select.announceChange();
}

const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Letters typed in quick succession spell the start of a label. One letter, repeated, goes through the labels that begin with it. */
export class TypeAhead {
  private letters: string[] = [];
  private lastTime = 0;

  constructor(private readonly now: () => number) {}

  get isUnderWay(): boolean {
    return this.letters.length > 0 && this.now() - this.lastTime <= TYPE_AHEAD_MILLISECONDS;
  }

  reset(): void {
    this.letters = [];
  }

  find(select: HTMLSelectElement, current: HTMLOptionElement | null, letter: string): HTMLOptionElement | null {
    const letters = (this.letters = [...(this.isUnderWay ? this.letters : []), folded(letter)]);
    this.lastTime = this.now();
    const isCycling = letters.every((each) => each === letters[0]);
    const prefix = isCycling ? letters[0] : letters.join('');
    const choices = choicesOf(select);
    const start = Math.max(0, (current ? choices.indexOf(current) : -1) + Number(isCycling));
    return [...choices.slice(start), ...choices.slice(0, start)].find(({ label }) => folded(label).trimStart().startsWith(prefix)) ?? null;
  }
}
