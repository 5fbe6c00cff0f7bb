import { read } from '../reactive/signals.ts';
import { useStyles } from '../theme/styles.ts';
import { type Child, h } from '../view/view.ts';
import { Icon } from './icon.ts';
import { type Bound, type WithElementProps, bound, derived, withClass } from './props.ts';

/** `class`, `style` and `hidden` are the label's. Other props go to the input. */
export type CheckboxProps = WithElementProps<{
  /** Without one, give an `aria-label`. */
  readonly label?: Child;
  readonly checked?: Bound<boolean>;
  readonly onChange?: (checked: boolean) => unknown;
  readonly children?: never;
}, 'input'>;

const TICK = 'M4 8.5 6.8 11 12 5';
const DASH = 'M4.5 8h7';

const STYLES = `
.rinch-checkbox {
  position: relative; display: inline-flex; gap: 9px; color: var(--rinch-text); font-size: 14px; line-height: 20px; cursor: pointer;
  user-select: none;
  &[hidden] { display: none }
  & > input {
    appearance: none; flex: none; width: 18px; height: 18px; margin: 1px 0; cursor: inherit;
    border: 1px solid var(--rinch-muted); border-radius: min(5px, var(--rinch-radius)); background: var(--rinch-surface);
  }
  & > input:enabled:hover { border-color: var(--rinch-accent) }
  & > input:is(:checked, :indeterminate) { border-color: var(--rinch-accent); background: var(--rinch-accent) }
  & > input:focus-visible { outline: 2px solid var(--rinch-accent); outline-offset: 2px }
  & > .rinch-icon {
    position: absolute; top: 2px; inset-inline-start: 1px; color: var(--rinch-on-accent); stroke-width: 2; pointer-events: none;
  }
  & > input:not(:checked, :indeterminate) + .rinch-icon { visibility: hidden }
  &:has(> input:disabled) { opacity: 0.45; cursor: not-allowed }
}`;

export function Checkbox(props: CheckboxProps): Child {
  const { label, checked = false, indeterminate, onChange, class: className, style, hidden, ...rest } = props;
  useStyles('checkbox', STYLES);
  const [isChecked, setChecked] = bound(checked, onChange);
  return h('label', { class: withClass('rinch-checkbox', className), style, hidden },
    h('input', {
      ...rest,
      type: 'checkbox',
      checked: isChecked,
      indeterminate,
      onChange({ currentTarget: input }) {
        setChecked(input.checked);
        // The owner may have refused the change, and then no effect runs.
        input.checked = isChecked();
        input.indeterminate = Boolean(read(indeterminate));
      },
    }),
    h(Icon, { path: derived(indeterminate, (isMixed) => (isMixed ? DASH : TICK)) }),
    label !== undefined && h('span', null, label));
}
