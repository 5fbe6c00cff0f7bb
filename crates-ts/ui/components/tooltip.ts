import type { Element, HTMLElement } from '../../dom/index.ts';
import type { Point, Rect, Size } from '../../geometry/index.ts';
import { onCleanup, usePage } from '../reactive/scope.ts';
import { type Reactive, read } from '../reactive/signals.ts';
import { useStyles } from '../theme/styles.ts';
import { onMount } from '../view/build.ts';
import { type Child, h } from '../view/view.ts';
import { oneOf, useId } from './props.ts';

const SIDES = ['top', 'bottom', 'left', 'right'] as const;
type Side = (typeof SIDES)[number];

export interface TooltipProps {
  readonly label: Child;
  /** It takes the opposite side when there is room only there. */
  readonly side?: Reactive<Side>;
  /** How long the pointer must rest, in milliseconds. */
  readonly delay?: number;
  /** One element, which should be able to take the focus. */
  readonly children: Child;
}

const GAP = 6;

// The transparent border spans the gap, so that the pointer can reach the tooltip without leaving.
const STYLES = `
.rinch-tooltip-anchor { display: contents }
.rinch-tooltip {
  inset: 0 auto auto 0; box-sizing: border-box; width: max-content; max-width: min(280px, 100%); margin: 0; padding: 5px 9px;
  border: ${GAP}px solid transparent; border-radius: ${GAP + 6}px; background: var(--rinch-text) padding-box; color: var(--rinch-surface);
  font-size: 12px; font-weight: 500; font-style: normal; line-height: 16px; text-align: start; white-space: normal; cursor: default;
}`;

/** https://www.w3.org/WAI/ARIA/apg/patterns/tooltip/. It is a hint popover: no ancestor clips it, and Escape closes it. */
export function Tooltip({ label, side: given, delay = 400, children }: TooltipProps): Child {
  useStyles('tooltip', STYLES);
  const { window } = usePage();
  const id = useId();
  const side = oneOf('the side of a Tooltip', given, SIDES);
  let tip: HTMLElement;
  let timer: number | undefined;

  const describeAnchor = (): Element | null => {
    const anchor = tip.previousElementSibling;
    const ids = anchor?.getAttribute('aria-describedby')?.split(' ') ?? [];
    if (!ids.includes(id)) anchor?.setAttribute('aria-describedby', [...ids, id].join(' '));
    return anchor;
  };
  const place = (): void => {
    const anchor = describeAnchor();
    if (!anchor) return;
    const viewport = { width: window.innerWidth, height: window.innerHeight };
    const { x, y } = placeBeside(anchor.getBoundingClientRect(), tip.getBoundingClientRect(), read(side), viewport);
    tip.style.setProperty('inset', `${Math.round(y)}px auto auto ${Math.round(x)}px`);
  };
  const show = (): void => {
    window.clearTimeout(timer);
    tip.showPopover();
    place();
  };
  const hide = (): void => {
    window.clearTimeout(timer);
    tip.hidePopover();
  };
  const followAnchor = (isOn: boolean): void => {
    for (const type of ['scroll', 'resize']) window[isOn ? 'addEventListener' : 'removeEventListener'](type, place, { capture: true });
  };
  const hasKeyboardFocus = (): boolean => tip.parentElement?.matches(':has(:focus-visible)') ?? false;
  onMount(describeAnchor);
  onCleanup(() => {
    window.clearTimeout(timer);
    followAnchor(false);
  });

  return h('span', {
    class: 'rinch-tooltip-anchor',
    onPointerEnter: () => (timer = window.setTimeout(show, delay)),
    onPointerLeave: () => (hasKeyboardFocus() ? window.clearTimeout(timer) : hide()),
    onPointerDown: hide,
    onFocusIn: () => hasKeyboardFocus() && show(),
    onFocusOut: hide,
  }, children, h('span', {
    class: 'rinch-tooltip',
    role: 'tooltip',
    id,
    popover: 'hint',
    ref: (element) => (tip = element),
    onBeforeToggle: () => followAnchor(!tip.matches(':popover-open')),
  }, label));
}

function placeBeside(anchor: Rect, { width, height }: Size, side: Side, viewport: Size): Point {
  if (side === 'top' || side === 'bottom') {
    const y = beside(anchor.y, anchor.height, height, viewport.height, side === 'top');
    return { x: centred(anchor.x, anchor.width, width, viewport.width), y };
  }
  const x = beside(anchor.x, anchor.width, width, viewport.width, side === 'left');
  return { x, y: centred(anchor.y, anchor.height, height, viewport.height) };
}

function centred(start: number, anchorLength: number, length: number, room: number): number {
  return Math.max(0, Math.min(room - length, start + (anchorLength - length) / 2));
}

function beside(start: number, anchorLength: number, length: number, room: number, prefersBefore: boolean): number {
  const [before, after] = [start - length, start + anchorLength];
  const [fitsBefore, fitsAfter] = [before >= 0, after + length <= room];
  return (fitsBefore === fitsAfter ? prefersBefore : fitsBefore) ? before : after;
}
