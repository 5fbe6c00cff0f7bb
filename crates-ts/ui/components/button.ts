import type { Reactive } from '../reactive/signals.ts';
import { useStyles } from '../theme/styles.ts';
import { type Child, h } from '../view/view.ts';
import { type WithElementProps, oneOf, withClass } from './props.ts';

const VARIANTS = ['filled', 'outline', 'subtle', 'danger'] as const;
const SIZES = ['medium', 'small', 'large'] as const;

export type ButtonProps = WithElementProps<{
  readonly variant?: Reactive<(typeof VARIANTS)[number]>;
  readonly size?: Reactive<(typeof SIZES)[number]>;
}, 'button'>;

const STYLES = `
.rinch-button {
  --rinch-face: var(--rinch-accent);
  appearance: none; display: inline-flex; align-items: center; justify-content: center; gap: 6px; box-sizing: border-box;
  min-height: 36px; padding: 0 14px; border: 1px solid transparent; border-radius: var(--rinch-radius);
  background: var(--rinch-face); color: var(--rinch-on-accent); font: inherit; font-size: 14px; font-weight: 500; line-height: 20px;
  white-space: nowrap; vertical-align: middle; cursor: pointer; user-select: none;
  &[hidden] { display: none }
  &[data-size=small] { min-height: 30px; padding: 0 10px; font-size: 13px }
  &[data-size=large] { min-height: 44px; padding: 0 20px; font-size: 16px }
  &[data-variant=danger] { --rinch-face: var(--rinch-danger) }
  &[data-variant=outline] { --rinch-face: var(--rinch-surface); border-color: var(--rinch-border); color: var(--rinch-text) }
  &[data-variant=subtle] { --rinch-face: transparent; color: var(--rinch-text) }
  &[aria-pressed=true] { --rinch-face: color-mix(in srgb, var(--rinch-accent) 15%, transparent); color: var(--rinch-accent) }
  &:enabled:hover { background: color-mix(in srgb, var(--rinch-face), var(--rinch-text) 8%) }
  &:enabled:active { background: color-mix(in srgb, var(--rinch-face), var(--rinch-text) 16%) }
  &:focus-visible { outline: 2px solid var(--rinch-accent); outline-offset: 2px }
  &:disabled { opacity: 0.45; cursor: not-allowed }
}`;

/** It submits a form only with `type: 'submit'`. With `aria-pressed` it looks like a toggle. */
export function Button({ variant, size, class: className, ...rest }: ButtonProps): Child {
  useStyles('button', STYLES);
  return h('button', {
    type: 'button',
    ...rest,
    class: withClass('rinch-button', className),
    'data-variant': oneOf('the variant of a Button', variant, VARIANTS),
    'data-size': oneOf('the size of a Button', size, SIZES),
  });
}
