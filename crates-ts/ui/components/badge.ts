import type { Reactive } from '../reactive/signals.ts';
import { useStyles } from '../theme/styles.ts';
import { type Child, h } from '../view/view.ts';
import { type WithElementProps, oneOf, withClass } from './props.ts';

const TONES = ['accent', 'neutral', 'success', 'warning', 'danger'] as const;

export type BadgeProps = WithElementProps<{ readonly tone?: Reactive<(typeof TONES)[number]> }, 'span'>;

const STYLES = `
.rinch-badge {
  display: inline-flex; align-items: center; gap: 4px; padding: 2px 9px; border-radius: 11px;
  color: var(--rinch-accent); background: color-mix(in srgb, currentcolor 13%, transparent);
  font-size: 12px; font-weight: 500; line-height: 18px; white-space: nowrap;
  &[hidden] { display: none }
  &[data-tone=neutral] { color: var(--rinch-muted) }
  &[data-tone=success] { color: var(--rinch-success) }
  &[data-tone=warning] { color: var(--rinch-warning) }
  &[data-tone=danger] { color: var(--rinch-danger) }
}`;

export function Badge({ tone, class: className, ...rest }: BadgeProps): Child {
  useStyles('badge', STYLES);
  return h('span', { ...rest, class: withClass('rinch-badge', className), 'data-tone': oneOf('the tone of a Badge', tone, TONES) });
}
