import { clamp } from '../../../geometry/index.ts';
import type { NodeList } from '../../tree/collections.ts';
import type { Element } from '../../tree/element.ts';
import { HTMLElement } from '../html-element.ts';
import { parseFloatingPoint, reflect, type Reflected, type Reflection } from '../reflection.ts';
import { labelsOf } from './form-control.ts';
import type { HTMLLabelElement } from './label.ts';

/** A number that is settled against the element's other numbers. */
function bounded<Owner extends Element>(settle: (given: number | null, element: Owner) => number): Reflection<number> {
  return { read: (text, element) => settle(parseFloatingPoint(text), element as Owner) };
}

const PROGRESS_ATTRIBUTES: Record<'max' | 'value', Reflection<number>> = {
  max: bounded((given) => (given !== null && given > 0 ? given : 1)),
  value: bounded<HTMLProgressElement>((given, { max }) => clamp(given ?? 0, 0, max)),
};

const METER_ATTRIBUTES: Record<'min' | 'max' | 'value' | 'low' | 'high' | 'optimum', Reflection<number>> = {
  min: bounded((given) => given ?? 0),
  max: bounded<HTMLMeterElement>((given, { min }) => Math.max(given ?? 1, min)),
  value: bounded<HTMLMeterElement>((given, { min, max }) => clamp(given ?? 0, min, max)),
  low: bounded<HTMLMeterElement>((given, { min, max }) => clamp(given ?? min, min, max)),
  high: bounded<HTMLMeterElement>((given, { low, max }) => clamp(given ?? max, low, max)),
  optimum: bounded<HTMLMeterElement>((given, { min, max }) => clamp(given ?? (min + max) / 2, min, max)),
};

class Gauge extends HTMLElement {
  get labels(): NodeList<HTMLLabelElement> {
    return labelsOf(this);
  }
}

export interface HTMLProgressElement extends Reflected<typeof PROGRESS_ATTRIBUTES> {}

/** https://html.spec.whatwg.org/#the-progress-element */
export class HTMLProgressElement extends Gauge {
  /** -1 while it is indeterminate. */
  get position(): number {
    return this.hasAttribute('value') ? this.value / this.max : -1;
  }
}
reflect(HTMLProgressElement.prototype, PROGRESS_ATTRIBUTES);

export interface HTMLMeterElement extends Reflected<typeof METER_ATTRIBUTES> {}

/** https://html.spec.whatwg.org/#the-meter-element */
export class HTMLMeterElement extends Gauge {}
reflect(HTMLMeterElement.prototype, METER_ATTRIBUTES);
