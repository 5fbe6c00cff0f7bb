import type { Element, KeyboardEvent } from '../../dom/index.ts';
import { type Reactive, memo, read, untrack } from '../reactive/signals.ts';
import { useStyles } from '../theme/styles.ts';
import { Show } from '../view/control-flow.ts';
import { For } from '../view/for.ts';
import { type Child, h } from '../view/view.ts';
import { type Bound, type WithElementProps, bound, oneOf, useId, withClass } from './props.ts';
import { arrowTarget } from './roving-focus.ts';

export interface Tab<Value extends string = string> {
  readonly value: Value;
  readonly label: Child;
  /** Built when the tab is first shown, and then kept with its state for as long as a tab has this value. */
  readonly content?: Child;
  readonly disabled?: Reactive<boolean>;
}

export type TabsProps<Value extends string = string> = WithElementProps<{
  readonly tabs: Reactive<readonly Tab<Value>[]>;
  /** The first tab that is enabled is shown while this names none. */
  readonly value?: Bound<Value>;
  readonly onChange?: (value: Value) => unknown;
  /** The name of the list of tabs. It is not shown. */
  readonly label?: Reactive<string>;
  readonly orientation?: 'horizontal' | 'vertical';
  readonly children?: never;
}, 'div'>;

const STYLES = `
.rinch-tabs {
  display: flex; flex-direction: column;
  &[hidden] { display: none }
  &[data-orientation=vertical] { flex-direction: row }
}
.rinch-tab-list {
  display: flex; flex: none; gap: 4px; border-bottom: 1px solid var(--rinch-border);
  &[aria-orientation=vertical] { flex-direction: column; border-bottom: 0; border-inline-end: 1px solid var(--rinch-border) }
}
.rinch-tab {
  appearance: none; display: flex; align-items: center; gap: 6px; margin: 0 0 -1px; padding: 9px 12px 7px;
  border: 0 solid transparent; border-bottom-width: 2px; background: none; color: var(--rinch-muted);
  font: inherit; font-size: 14px; font-weight: 500; line-height: 20px; white-space: nowrap; cursor: pointer; user-select: none;
  [aria-orientation=vertical] > & { margin: 0; margin-inline-end: -1px; padding: 8px 14px; border-width: 0; border-inline-end-width: 2px }
  &:enabled:hover { color: var(--rinch-text) }
  &[aria-selected=true] { border-color: var(--rinch-accent); color: var(--rinch-text) }
  &:disabled { opacity: 0.45; cursor: not-allowed }
}
.rinch-tab-panel { flex: auto; min-width: 0; min-height: 0 }
.rinch-tab:focus-visible, .rinch-tab-panel:focus-visible { outline: 2px solid var(--rinch-accent); outline-offset: -2px }`;

/** https://www.w3.org/WAI/ARIA/apg/patterns/tabs/, with a tab shown as soon as it has the focus. */
export function Tabs<Value extends string = string>(props: TabsProps<Value>): Child {
  const { tabs, value, onChange, label, orientation: given, class: className, ...rest } = props;
  useStyles('tabs', STYLES);
  const id = useId();
  const orientation = read(oneOf('the orientation of Tabs', given, ['horizontal', 'vertical'] as const));
  const byValue = memo(() => new Map(read(tabs).map((tab) => [tab.value, tab])));
  const values = memo(() => [...byValue().keys()]);
  const enabled = memo(() => values().filter((each) => !read(byValue().get(each)?.disabled)));
  const [wanted, select] = bound((value ?? enabled()[0]) as Bound<Value>, onChange);
  const shown = memo(() => (enabled().includes(wanted()) ? wanted() : enabled()[0]));
  const idOf = (part: string, own: Value): string => `${id}-${part}-${encodeURIComponent(own)}`;

  const onKeyDown = (event: KeyboardEvent & { readonly currentTarget: Element }): void => {
    const target = arrowTarget(event, [...event.currentTarget.querySelectorAll('[role=tab]:enabled')], orientation);
    target?.focus();
    target?.click();
  };
  const button = (own: Value): Child => {
    const isShown = memo(() => shown() === own);
    return h('button', {
      type: 'button',
      class: 'rinch-tab',
      role: 'tab',
      id: idOf('tab', own),
      'aria-controls': idOf('panel', own),
      'aria-selected': isShown,
      tabindex: () => (isShown() ? 0 : -1),
      disabled: () => !enabled().includes(own),
      onClick: () => select(own),
    }, memo(() => byValue().get(own)?.label));
  };
  const panel = (own: Value): Child => {
    let wasShown = false;
    const hidden = memo(() => shown() !== own);
    const content = (): Child => untrack(byValue).get(own)?.content;
    const names = { id: idOf('panel', own), 'aria-labelledby': idOf('tab', own) };
    return h('div', { class: 'rinch-tab-panel', role: 'tabpanel', ...names, tabindex: 0, hidden },
      h(Show<boolean>, { when: () => (wasShown ||= !hidden()) }, content));
  };

  return h('div', { ...rest, class: withClass('rinch-tabs', className), 'data-orientation': orientation },
    h('div', { class: 'rinch-tab-list', role: 'tablist', 'aria-label': label, 'aria-orientation': orientation, onKeyDown },
      h(For<Value>, { each: values }, button)),
    h(For<Value>, { each: values }, panel));
}
