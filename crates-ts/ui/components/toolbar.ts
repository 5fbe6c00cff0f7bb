import type { Element } from '../../dom/index.ts';
import { onCleanup, usePage } from '../reactive/scope.ts';
import type { Reactive } from '../reactive/signals.ts';
import { useStyles } from '../theme/styles.ts';
import { onMount } from '../view/build.ts';
import { type Child, h } from '../view/view.ts';
import { type WithElementProps, withClass } from './props.ts';
import { arrowTarget } from './roving-focus.ts';

export type ToolbarProps = WithElementProps<{
  /** Its name. It is not shown. */
  readonly label: Reactive<string>;
}, 'div'>;

const STYLES = `
.rinch-toolbar {
  display: flex; flex-wrap: wrap; align-items: center; gap: 2px;
  &[hidden] { display: none }
  & > hr { width: 1px; height: 20px; margin: 0 6px; border: 0; background: var(--rinch-border) }
}`;

/** https://www.w3.org/WAI/ARIA/apg/patterns/toolbar/: its buttons and selects are one stop for Tab, and the arrow keys move among them. */
export function Toolbar({ label, class: className, ref, onKeyDown, onFocusIn, ...rest }: ToolbarProps): Child {
  useStyles('toolbar', STYLES);
  let toolbar: Element;
  let stop: Element | undefined;
  const items = (): Element[] => [...toolbar.querySelectorAll('button, select')].filter((item) => item.matches(':enabled:not([hidden])'));
  const keepOneStop = (): void => {
    const all = items();
    const current = all.find((item) => item === stop) ?? all[0];
    for (const item of all) {
      const tabindex = item === current ? '0' : '-1';
      if (item.getAttribute('tabindex') !== tabindex) item.setAttribute('tabindex', tabindex);
    }
  };
  const observer = new (usePage().window.MutationObserver)(keepOneStop);
  onCleanup(() => observer.disconnect());
  onMount(() => {
    keepOneStop();
    observer.observe(toolbar, { subtree: true, childList: true, attributeFilter: ['disabled', 'hidden'] });
  });
  return h('div', {
    role: 'toolbar',
    'aria-label': label,
    ...rest,
    class: withClass('rinch-toolbar', className),
    ref(element) {
      toolbar = element;
      ref?.(element);
    },
    onKeyDown(event) {
      onKeyDown?.(event);
      arrowTarget(event, items(), 'horizontal')?.focus();
    },
    onFocusIn(event) {
      stop = event.target as Element;
      keepOneStop();
      onFocusIn?.(event);
    },
  });
}
