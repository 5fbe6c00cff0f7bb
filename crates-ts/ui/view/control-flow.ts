import type { Element } from '../../dom/index.ts';
import type { Page } from '../../page/index.ts';
import { Scope, currentScope } from '../reactive/scope.ts';
import { type Accessor, type Reactive, memo, read } from '../reactive/signals.ts';
import { build, mounting, removeBuilt } from './build.ts';
import { type Child, type Component, View } from './view.ts';

export interface ShowProps<Value> {
  readonly when: Reactive<Value>;
  readonly fallback?: Child;
  /** A function is given the value, and runs again whenever a signal that it reads changes. */
  readonly children?: Child | ((value: Accessor<NonNullable<Value>>) => Child);
}

/** Builds its children while `when` is truthy, and removes them, with their effects, while it is not. */
export function Show<Value>({ when, fallback, children }: ShowProps<Value>): Child {
  const value = memo(() => read(when));
  const isShown = memo(() => Boolean(value()));
  const content = typeof children === 'function' ? (): Child => children(value as Accessor<NonNullable<Value>>) : children;
  return () => (isShown() ? content : fallback);
}

export interface Context<Value> {
  readonly fallback: Value;
  readonly Provider: Component<{ readonly value: Value; readonly children?: Child }>;
}

/** A value that a component hands to all those inside it. `fallback` is what they get without a provider. */
export function createContext<Value>(fallback: Value): Context<Value> {
  const context: Context<Value> = {
    fallback,
    Provider({ value, children }) {
      currentScope('Provider').contexts = new Map([[context, value]]);
      return children;
    },
  };
  return context;
}

export function useContext<Value>(context: Context<Value>): Value {
  for (let scope: Scope | null = currentScope('useContext()'); scope; scope = scope.parent) {
    if (scope.contexts?.has(context)) return scope.contexts.get(context) as Value;
  }
  return context.fallback;
}

/** Runs a component, and appends its nodes to `parent`. The result removes them and ends their effects; so does closing the page. */
export function mount(page: Page, component: (() => Child) | View, parent: Element = page.document.body): () => void {
  const scope = new Scope(null, page);
  const unmount = (): void => scope.dispose();
  scope.onCleanup(page.onClose(unmount));
  try {
    const view = component instanceof View ? component : new View(component, {});
    const built = mounting(() => scope.run(() => build(view, parent, null)));
    scope.onCleanup(() => removeBuilt(built));
  } catch (error) {
    unmount();
    throw error;
  }
  return unmount;
}
