// What each control is made of. The parts have Chromium's names, since pages style them by those.
import {
  type Document, type Element, ElementState, HTMLInputElement, HTMLMeterElement, HTMLOptionElement, HTMLProgressElement, HTMLSelectElement,
  HTMLTextAreaElement, type ShadowRoot, filterDescendants, isActuallyDisabled, isHtmlElement, parseFloatingPoint,
} from '../../dom/index.ts';
import { Counter } from '../../perf/index.ts';
import { dateParts } from './date-parts.ts';
import { type Part, linesOf, part } from './part.ts';
import { EDITOR_PART } from './text-lines.ts';

export const SUMMARY_SLOT = 'summary';
const DEFAULT_SLOT = part(null, [], {}, 'slot');
export const PICKER = '-webkit-internal-picker';
const PICKER_PART = part(PICKER, [part('-webkit-internal-picker-list', [], {}, 'slot')], null);
const GROUP_INDENT = '    ';

function textParts(control: HTMLInputElement | HTMLTextAreaElement): Part[] {
  const editor = part(EDITOR_PART, [], {}, 'div', control.shownText);
  const hint = control.getAttribute('placeholder');
  if (!hint) return [editor];
  return [part('placeholder', [control instanceof HTMLInputElement ? hint.replace(/[\r\n]/g, '') : hint]), editor];
}

/** Two springs share the room beside the thumb. */
function rangeParts(input: HTMLInputElement): Part[] {
  const min = parseFloatingPoint(input.min) ?? 0;
  const max = parseFloatingPoint(input.max) ?? 100;
  const shareOf = (value: number): number => (max > min ? (value - min) / (max - min) : 0);
  const share = shareOf(input.valueAsNumber);
  const spring = (strength: number): Part => part(null, [], { style: `flex-grow: ${strength}` });
  const track = part('-webkit-slider-runnable-track', [spring(share), part('-webkit-slider-thumb'), spring(1 - share)]);
  const marks = suggestedNumbers(input)?.filter((value) => value >= min && value <= max);
  const ticks = marks?.map((value) => part('-webkit-internal-tick', [], { style: `margin-inline-start: ${shareOf(value) * 100}%` }));
  return ticks ? [part('-webkit-internal-ticks', ticks), track] : [track];
}

/** Null for an input without a `datalist`. */
function suggestedNumbers(input: HTMLInputElement): number[] | null {
  const list = (input.getRootNode() as Document | ShadowRoot).getElementById(input.getAttribute('list') ?? '');
  if (!list || !isHtmlElement(list, 'datalist')) return null;
  const options = filterDescendants(list, (element) => element instanceof HTMLOptionElement) as HTMLOptionElement[];
  input.nodeDocument.perf.add(Counter.IndexSteps, options.length);
  return options.map((option) => parseFloatingPoint(option.value)).filter((value) => value !== null);
}

function fileParts(input: HTMLInputElement): Part[] {
  const label = input.multiple ? 'Choose Files' : 'Choose File';
  const attributes = { type: 'button', tabindex: '-1', ...(isActuallyDisabled(input) && { disabled: '' }) };
  return [part('file-selector-button', [label], attributes, 'button'), part(null, ['No file chosen'], {}, 'span')];
}

function inputParts(input: HTMLInputElement): Part['children'] {
  switch (input.type) {
    case 'checkbox':
    case 'radio':
    case 'hidden':
    case 'image': return [];
    case 'button': return linesOf(input.value);
    case 'submit': return linesOf(input.getAttribute('value') ?? 'Submit');
    case 'reset': return linesOf(input.getAttribute('value') ?? 'Reset');
    case 'color':
      return [part('-webkit-color-swatch-wrapper', [part('-webkit-color-swatch', [], { style: `background-color: ${input.value}` })])];
    case 'range': return rangeParts(input);
    case 'file': return fileParts(input);
    case 'date':
    case 'datetime-local':
    case 'month':
    case 'time':
    case 'week': return dateParts(input);
    case 'number': return [...textParts(input), part('-webkit-inner-spin-button')];
    case 'search':
      return [...textParts(input), part('-webkit-search-cancel-button', [], input.value === '' ? { style: 'visibility: hidden' } : {})];
    default: return textParts(input);
  }
}

/** A drop-down is as wide as its widest choice, so it holds them all in a part that is measured and never shown. */
function selectParts(select: HTMLSelectElement): Part[] {
  if (!select.isDropDown) return [DEFAULT_SLOT];
  const options = select.optionList();
  select.nodeDocument.perf.add(Counter.IndexSteps, options.length);
  const choices = options.map((option) => (isHtmlElement(option.parentNode, 'optgroup') ? GROUP_INDENT : '') + labelOf(option));
  const selected = options.find((option) => option.selected);
  return [
    part('-webkit-internal-select-label', linesOf(selected ? labelOf(selected) : '')),
    part('-webkit-internal-select-choices', [choices.join('\n')]),
    ...(select.stateFlags & ElementState.Open ? [PICKER_PART] : []),
  ];
}

function labelOf(option: HTMLOptionElement): string {
  return option.label.trim().replace(/[\t\n\f\r ]+/g, ' ') || option.text;
}

function bar(name: string, share: number): Part {
  return part(name, [], share < 0 ? {} : { style: `width: ${share * 100}%` });
}

/** https://html.spec.whatwg.org/#the-meter-element: how far the value's region is from the optimum's. */
function meterParts({ min, max, low, high, optimum, value }: HTMLMeterElement): Part[] {
  let distance = Number(value < low || value > high);
  if (optimum < low) distance = Number(value > low) + Number(value > high);
  if (optimum > high) distance = Number(value < high) + Number(value < low);
  const name = `-webkit-meter-${['optimum', 'suboptimum', 'even-less-good'][distance]}-value`;
  return [part('-webkit-meter-inner-element', [part('-webkit-meter-bar', [bar(name, max > min ? (value - min) / (max - min) : 0)])])];
}

const DETAILS_PARTS = [
  part(null, [part('-webkit-internal-summary', ['Details'], {}, 'summary')], { name: SUMMARY_SLOT }, 'slot'),
  part('details-content', [], {}, 'slot'),
];

/** Null for an element that shows its own children. */
export function partsOf(element: Element): Part['children'] | null {
  if (element instanceof HTMLInputElement) return inputParts(element);
  if (element instanceof HTMLTextAreaElement) return textParts(element);
  if (element instanceof HTMLSelectElement) return selectParts(element);
  if (element instanceof HTMLMeterElement) return meterParts(element);
  if (element instanceof HTMLProgressElement) {
    return [part('-webkit-progress-inner-element', [part('-webkit-progress-bar', [bar('-webkit-progress-value', element.position)])])];
  }
  if (isHtmlElement(element, 'details')) return DETAILS_PARTS;
  const label = element.getAttribute('label');
  if (isHtmlElement(element, 'optgroup')) return [part('-webkit-internal-optgroup-label', label ? [label] : []), DEFAULT_SLOT];
  if (label) return [label];
  return element.attachedShadow && [DEFAULT_SLOT];
}
