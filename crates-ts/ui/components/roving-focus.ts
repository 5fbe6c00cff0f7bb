import type { Element, HTMLElement, KeyboardEvent } from '../../dom/index.ts';

/** The item that an arrow key, Home or End leads to from the event's target, going round at the ends. The event is then cancelled. */
export function arrowTarget(event: KeyboardEvent, items: readonly Element[], orientation: 'horizontal' | 'vertical'): HTMLElement | null {
  const from = items.indexOf(event.target as Element);
  if (from < 0 || event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return null;
  const [back, forward] = orientation === 'vertical' ? ['ArrowUp', 'ArrowDown'] : sidewaysKeys(items[from]);
  const to = new Map([[back, from - 1], [forward, (from + 1) % items.length], ['Home', 0], ['End', -1]]).get(event.key);
  if (to === undefined) return null;
  event.preventDefault();
  return items.at(to) as HTMLElement;
}

function sidewaysKeys(item: Element): [back: string, forward: string] {
  return item.matches(':dir(rtl)') ? ['ArrowRight', 'ArrowLeft'] : ['ArrowLeft', 'ArrowRight'];
}
