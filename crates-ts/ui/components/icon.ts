import type { Reactive } from '../reactive/signals.ts';
import { useStyles } from '../theme/styles.ts';
import { type Child, h } from '../view/view.ts';
import { type WithElementProps, withClass } from './props.ts';

export type IconProps = WithElementProps<{
  /** SVG path data on a grid of 16 by 16. It is stroked in the text's colour. */
  readonly path: Reactive<string>;
}, 'span'>;

const STYLES = `
.rinch-icon {
  flex: none; width: 16px; height: 16px; vertical-align: -3px;
  fill: none; stroke: currentcolor; stroke-width: 1.5; stroke-linecap: round; stroke-linejoin: round;
}`;

/** A decoration: what holds it needs a text or a label of its own. */
export function Icon({ path, class: className, ...rest }: IconProps): Child {
  useStyles('icon', STYLES);
  const attributes = { viewBox: '0 0 16 16', 'aria-hidden': true, ...rest, class: withClass('rinch-icon', className) };
  return h('svg', attributes, h('path', { d: path }));
}
