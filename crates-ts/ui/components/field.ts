import { type Reactive, read } from '../reactive/signals.ts';
import { useStyles } from '../theme/styles.ts';
import type { ClassValue, ElementProps, StyleValue } from '../view/element-props.ts';
import { type Child, h } from '../view/view.ts';
import { derived, useId, withClass } from './props.ts';

export interface FieldProps {
  /** Without one, give an `aria-label`. */
  readonly label?: Child;
  readonly description?: Reactive<string | null | undefined>;
  /** While there is one, it takes the description's place and the control is `aria-invalid`. */
  readonly error?: Reactive<string | false | null | undefined>;
  /** `class`, `style` and `hidden` are the whole field's. Other props go to the control. */
  readonly class?: ClassValue;
  readonly style?: StyleValue;
  readonly hidden?: Reactive<boolean | null | undefined>;
  readonly id?: string;
  readonly children?: never;
}

type ControlAttributes = Pick<ElementProps<'input'>, 'id' | 'aria-invalid' | 'aria-describedby'> & { readonly class: string };

const STYLES = `
.rinch-field {
  display: flex; flex-direction: column; min-width: 0; color: var(--rinch-text); font-size: 14px; line-height: 20px;
  &[hidden] { display: none }
}
.rinch-field-label { margin-bottom: 6px; font-size: 13px; font-weight: 500 }
.rinch-field-note { color: var(--rinch-muted); font-size: 12px; line-height: 16px }
.rinch-field-note:not(:empty) { margin-top: 6px }
.rinch-field-note[data-error=true] { color: var(--rinch-danger) }
.rinch-control {
  --rinch-ring: var(--rinch-accent);
  appearance: none; box-sizing: border-box; width: 100%; height: 36px; margin: 0; padding: 0 11px;
  border: 1px solid color-mix(in srgb, var(--rinch-border), var(--rinch-muted) 25%); border-radius: var(--rinch-radius);
  background: var(--rinch-surface); color: inherit; font: inherit; line-height: normal;
  &::placeholder { color: var(--rinch-muted) }
  &:enabled:hover { border-color: var(--rinch-muted) }
  &:enabled:focus, &:enabled[aria-invalid=true] { border-color: var(--rinch-ring) }
  &:focus { outline: 3px solid color-mix(in srgb, var(--rinch-ring) 25%, transparent); outline-offset: 0 }
  &[aria-invalid=true] { --rinch-ring: var(--rinch-danger) }
  &:disabled { background: var(--rinch-background); color: var(--rinch-muted); opacity: 1; cursor: not-allowed }
}`;

/** A control with its label and its note. `control` is given the props that are its own, and those that tie it to the rest. */
export function field<Props extends FieldProps>(
  { label, description, error, class: className, style, hidden, id = useId(), ...rest }: Props,
  control: (props: Omit<Props, keyof FieldProps> & ControlAttributes) => Child,
): Child {
  useStyles('field', STYLES);
  const noteId = description === undefined && error === undefined ? undefined : useId();
  const isInvalid = derived(error, (message) => (message ? true : undefined));
  const note = (): string => read(error) || read(description) || '';
  const attributes = { 'aria-describedby': noteId, 'aria-invalid': isInvalid, ...rest, id, class: 'rinch-control' };
  return h('div', { class: withClass('rinch-field', className), style, hidden },
    label !== undefined && h('label', { class: 'rinch-field-label', for: id }, label),
    control(attributes as Parameters<typeof control>[0]),
    noteId && h('div', { class: 'rinch-field-note', id: noteId, 'data-error': isInvalid, 'aria-live': 'polite' }, note));
}
