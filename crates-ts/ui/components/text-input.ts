import { type Child, h } from '../view/view.ts';
import { type FieldProps, field } from './field.ts';
import { type Bound, type WithElementProps, bound } from './props.ts';

export type TextInputProps = WithElementProps<FieldProps & {
  readonly value?: Bound<string>;
  /** Called after every edit. */
  readonly onChange?: (value: string) => unknown;
}, 'input'>;

export function TextInput({ value = '', onChange, onInput, ...rest }: TextInputProps): Child {
  const [text, setText] = bound(value, onChange);
  return field(rest, (attributes) => h('input', {
    type: 'text',
    ...attributes,
    value: text,
    onInput(event) {
      const input = event.currentTarget;
      setText(input.value);
      // The owner may have refused the edit, and then no effect runs.
      if (!event.isComposing && input.value !== String(text() ?? '')) input.value = text();
      onInput?.(event);
    },
  }));
}
