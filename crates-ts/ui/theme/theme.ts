import { usePage } from '../reactive/scope.ts';
import { type Reactive, effect, read } from '../reactive/signals.ts';
import type { Child } from '../view/view.ts';
import { useStyles } from './styles.ts';

export interface ThemeProps {
  /** `system`, the default, follows the page's colour scheme. */
  readonly scheme?: Reactive<'light' | 'dark' | 'system'>;
  /** Any CSS colour, or `light-dark()` of two. */
  readonly accent?: Reactive<string | undefined>;
  /** Any CSS length. */
  readonly radius?: Reactive<string | undefined>;
  readonly children?: Child;
}

const STYLES = `
:root { background: var(--rinch-background); color: var(--rinch-text); accent-color: var(--rinch-accent) }
body { margin: 0; font: 14px/1.5 system-ui, sans-serif }
:any-link { color: var(--rinch-accent) }
:focus-visible { outline: 2px solid var(--rinch-accent); outline-offset: 2px }`;

/** Gives the whole page the theme's background, text and focus ring. */
export function Theme({ scheme, accent, radius, children }: ThemeProps): Child {
  useStyles('theme', STYLES);
  const { style } = usePage().document.documentElement;
  const declare = (property: string, value: ThemeProps['accent']): void => {
    if (value === undefined) return;
    effect(() => {
      style.setProperty(property, read(value) ?? '');
      return () => style.removeProperty(property);
    });
  };
  declare('color-scheme', scheme && (() => (read(scheme) === 'system' ? undefined : read(scheme))));
  declare('--rinch-accent', accent);
  declare('--rinch-radius', radius);
  return children;
}
