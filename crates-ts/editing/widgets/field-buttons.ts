// The spin button of a number field and the cancel button of a search field.
import type { Element, HTMLInputElement } from '../../dom/index.ts';
import type { Point } from '../../geometry/index.ts';
import type { Gesture } from './gesture.ts';

/** Says whether the value changed. A value between two steps goes to the next one. */
function step(input: HTMLInputElement, direction: 1 | -1): boolean {
  const { step: size, base } = input.limits;
  const old = input.valueAsNumber;
  const from = Number.isNaN(old) ? 0 : old;
  const toStep = direction > 0 ? Math.floor : Math.ceil;
  const wanted = size === null ? from + direction : base + size * (toStep((from - base) / size + direction * 1e-7) + direction);
  const { min, max } = input.limits;
  const isAtLimit = direction > 0 ? old >= max : old <= min;
  if (input.readOnly || isAtLimit || !input.chooseNumber(wanted)) return false;
  input.announceInput();
  return true;
}

export function pressNumberKey(input: HTMLInputElement, key: string): boolean {
  if (key !== 'ArrowUp' && key !== 'ArrowDown') return false;
  if (step(input, key === 'ArrowUp' ? 1 : -1)) input.announceChange();
  return true;
}

export function pressSpinButton(input: HTMLInputElement, button: Element, point: Point): Gesture {
  const y = input.nodeDocument.services.pointInPaddingBox(button, point)?.y ?? 0;
  const hasChanged = step(input, y < button.clientHeight / 2 ? 1 : -1);
  return { end: () => void (hasChanged && input.announceChange()) };
}

export function pressCancelButton(input: HTMLInputElement, button: Element): Gesture {
  return {
    end(over): void {
      if (over !== button || input.readOnly) return;
      input.setTypedText('');
      input.announceInput();
      input.announceChange();
    },
  };
}
