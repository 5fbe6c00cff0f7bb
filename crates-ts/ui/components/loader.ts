import type { Reactive } from '../reactive/signals.ts';
import { useStyles } from '../theme/styles.ts';
import { type Child, h } from '../view/view.ts';
import { type WithElementProps, oneOf, withClass } from './props.ts';

const SIZES = ['medium', 'small', 'large'] as const;

export type LoaderProps = WithElementProps<{
  readonly size?: Reactive<(typeof SIZES)[number]>;
  /** What is being waited for. It is not shown. */
  readonly label?: Reactive<string>;
  readonly children?: never;
}, 'span'>;

const STYLES = `
.rinch-loader {
  display: inline-block; flex: none; box-sizing: border-box; width: 24px; height: 24px; vertical-align: middle;
  border: 3px solid color-mix(in srgb, currentcolor 20%, transparent); border-top-color: currentcolor; border-radius: 50%;
  color: var(--rinch-accent); animation: rinch-turn 0.8s linear infinite;
  &[hidden] { display: none }
  &[data-size=small] { width: 16px; height: 16px; border-width: 2px }
  &[data-size=large] { width: 36px; height: 36px; border-width: 4px }
  .rinch-button > & { color: inherit }
}
@keyframes rinch-turn { to { transform: rotate(1turn) } }
@media (prefers-reduced-motion: reduce) { .rinch-loader { animation: none } }`;

/** A progress bar with no known value. It asks for frames only while it can be seen. */
export function Loader({ size, label = 'Loading', class: className, ...rest }: LoaderProps): Child {
  useStyles('loader', STYLES);
  return h('span', {
    role: 'progressbar',
    'aria-label': label,
    ...rest,
    class: withClass('rinch-loader', className),
    'data-size': oneOf('the size of a Loader', size, SIZES),
  });
}
