import { type Reactive, memo, read } from '../reactive/signals.ts';
import { useStyles } from '../theme/styles.ts';
import { type Child, h } from '../view/view.ts';
import { type FieldProps, field } from './field.ts';
import { Icon } from './icon.ts';
import { type Bound, type WithElementProps, bound } from './props.ts';

export interface SelectOption<Value> {
  readonly value: Value;
  readonly label: string;
  readonly disabled?: boolean;
}

export type SelectProps<Value = string> = WithElementProps<FieldProps & {
  /** A string is its own label. */
  readonly options: Reactive<readonly (SelectOption<Value> | (Value & string))[]>;
  readonly value?: Bound<Value>;
  readonly onChange?: (value: Value) => unknown;
  /** Shown while the value is none of the options. */
  readonly placeholder?: Reactive<string>;
  readonly multiple?: never;
}, 'select'>;

// The colour behind the highlighted option cannot be changed, so an image covers it.
const STYLES = `
.rinch-select {
  position: relative;
  & > select { display: block; padding-inline-end: 32px; text-overflow: ellipsis }
  & > select[data-empty=true] { color: var(--rinch-muted) }
  & > .rinch-icon { position: absolute; top: 10px; inset-inline-end: 10px; color: var(--rinch-muted); pointer-events: none }
  & > select::-webkit-internal-picker {
    margin-block: 4px; padding: 4px; border-color: var(--rinch-border); border-radius: var(--rinch-radius);
    box-shadow: 0 6px 16px #0000002e;
  }
  & option { padding: 7px; border-radius: calc(var(--rinch-radius) / 2); color: var(--rinch-text) }
  & option:-internal-highlighted { background-image: linear-gradient(var(--rinch-accent), var(--rinch-accent)) }
  & option:disabled { color: var(--rinch-muted) }
}`;

/** A native `select`. Values keep their type. Without `value` or `placeholder`, it starts at the first option that is enabled. */
export function Select<Value = string>({ options, value, onChange, placeholder, ...rest }: SelectProps<Value>): Child {
  const choices = memo(() => read(options).map((each): SelectOption<Value> => (
    typeof each === 'object' ? each : { value: each, label: String(each) }
  )));
  const first = placeholder === undefined ? choices().find(({ disabled }) => !disabled) : undefined;
  const [current, choose] = bound((value === undefined ? first?.value : value) as Bound<Value>, onChange);
  const index = memo(() => choices().findIndex((choice) => Object.is(choice.value, current())));
  const option = ({ value: own, label, disabled }: SelectOption<Value>, place: number): Child =>
    h('option', { value: String(own), disabled, selected: () => index() === place }, label);

  const view = field(rest, (attributes) => h('div', { class: 'rinch-select' },
    h('select', {
      ...attributes,
      'data-empty': () => index() < 0,
      onChange({ currentTarget: select }) {
        const choice = choices()[select.selectedIndex - 1];
        if (choice) choose(choice.value);
        // The owner may have refused the choice, and then no effect runs.
        select.selectedIndex = index() + 1;
      },
    }, h('option', { value: '', hidden: true, disabled: true, selected: () => index() < 0 }, placeholder), () => choices().map(option)),
    h(Icon, { path: 'M4.5 6.5 8 10l3.5-3.5' })));
  useStyles('select', STYLES);
  return view;
}
