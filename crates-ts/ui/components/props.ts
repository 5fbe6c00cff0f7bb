// How components take their props.
import { RinchError } from '../../diagnostics/index.ts';
import type { Document } from '../../dom/index.ts';
import { usePage } from '../reactive/scope.ts';
import { type Accessor, type Reactive, type Signal, read, signal, untrack } from '../reactive/signals.ts';
import type { ClassValue, ElementProps } from '../view/element-props.ts';

/** A component's own props, and those of the element that it hands the rest to. */
export type WithElementProps<Own, Tag extends string> = Own & Omit<ElementProps<Tag>, keyof Own>;

/**
 * State that the user can change. A signal is read and written. Another function is only read, and `onChange` decides
 * what follows. A plain value is where the component's own state starts.
 */
export type Bound<Value> = Signal<Value> | Reactive<Value>;

export function bound<Value>(source: Bound<Value>, onChange?: (value: Value) => unknown): [Accessor<Value>, (value: Value) => void] {
  const state = (typeof source === 'function' ? source : signal(source)) as Signal<Value> | Accessor<Value>;
  const set = (value: Value): void => {
    if (Object.is(value, untrack(state))) return;
    if ('set' in state) state.set(value);
    onChange?.(value);
  };
  return [state, set];
}

/** Checks a prop that is one of a few words, for plain JavaScript has no compiler to do it. The first is the default. */
export function oneOf<Word extends string>(prop: string, given: Reactive<Word> | undefined, words: readonly Word[]): Reactive<Word> {
  const check = (word: Word = words[0]): Word => {
    if (words.includes(word)) return word;
    throw new RinchError('invalid-view', `${prop} must be one of ${words.join(', ')}; not ${JSON.stringify(word)}`);
  };
  return derived(given, check);
}

/** Follows a function, and costs no effect for a plain value. */
export function derived<Value, Result>(source: Reactive<Value>, convert: (value: Value) => Result): Reactive<Result> {
  return typeof source === 'function' ? () => convert(read(source)) : convert(source);
}

export function withClass(own: string, given: ClassValue | undefined): ClassValue {
  if (typeof given === 'object' && given !== null) return { [own]: true, ...given };
  return derived(given, (names) => (names ? `${own} ${names}` : own));
}

const idsGiven = new WeakMap<Document, number>();

/** An id that no other call gives in this page, for labels and ARIA references. */
export function useId(): string {
  const { document } = usePage();
  const count = (idsGiven.get(document) ?? 0) + 1;
  idsGiven.set(document, count);
  return `rinch-${count}`;
}
