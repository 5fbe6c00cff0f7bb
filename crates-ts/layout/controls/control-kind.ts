import { HTML_NAMESPACE, type HTMLInputElement, type HTMLSelectElement } from '../../dom/index.ts';
import { type ComputedStyle, isScrollButton } from '../../style/index.ts';
import type { Box } from '../tree/box.ts';

/** The controls, and the parts of controls, that are laid out or drawn in a way of their own. */
export type ControlKind =
  | 'text-field' | 'text-area' | 'date' | 'checkbox' | 'radio' | 'range' | 'file' | 'color' | 'input-button' | 'button'
  | 'drop-down' | 'list-box' | 'progress' | 'meter' | 'fieldset'
  | 'single-line' | 'date-fields' | 'thumb' | 'spin-button' | 'meter-bar' | 'meter-value';

const kinds = (entries: Record<string, ControlKind | null>): Map<string, ControlKind | null> => new Map(Object.entries(entries));

const BY_TAG = kinds({ button: 'button', textarea: 'text-area', progress: 'progress', meter: 'meter', fieldset: 'fieldset' });
const BY_TYPE = kinds({
  checkbox: 'checkbox', radio: 'radio', range: 'range', file: 'file', color: 'color', image: null,
  button: 'input-button', submit: 'input-button', reset: 'input-button',
  date: 'date', time: 'date', month: 'date', week: 'date', 'datetime-local': 'date',
});
const BY_PART = kinds({
  'file-selector-button': 'button',
  '-webkit-internal-editor': 'single-line',
  '-webkit-internal-select-label': 'single-line',
  '-webkit-datetime-edit': 'date-fields',
  '-webkit-slider-thumb': 'thumb',
  '-webkit-inner-spin-button': 'spin-button',
  '-webkit-meter-bar': 'meter-bar',
  '-webkit-meter-optimum-value': 'meter-value',
  '-webkit-meter-suboptimum-value': 'meter-value',
  '-webkit-meter-even-less-good-value': 'meter-value',
});

export function controlKindOf({ principalElement: element, pseudo, rare }: Box): ControlKind | null {
  if (!rare.isWidget && !rare.isControlPart) return null;
  if (isScrollButton(pseudo)) return 'button';
  if (element?.namespaceURI !== HTML_NAMESPACE) return null;
  if (element.pseudoName !== null) return BY_PART.get(element.pseudoName) ?? null;
  if (element.localName === 'select') return (element as HTMLSelectElement).isDropDown ? 'drop-down' : 'list-box';
  if (element.localName !== 'input') return BY_TAG.get(element.localName) ?? null;
  const kind = BY_TYPE.get((element as HTMLInputElement).type);
  return kind === undefined ? 'text-field' : kind;
}

/** https://drafts.csswg.org/css-ui/#appearance-disabling-properties: most controls lose their native look to an author's border. */
export function hasNativeLook(kind: ControlKind, { box, background }: ComputedStyle): boolean {
  if (box.appearance === 'none') return false;
  switch (kind) {
    case 'checkbox':
    case 'radio':
    case 'range':
    case 'thumb':
    case 'spin-button': return true;
    case 'text-field':
    case 'text-area':
    case 'date':
    case 'drop-down': return !box.hasAuthorBackgroundOrBorder && background.boxShadow.length === 0;
    default: return !box.hasAuthorBackgroundOrBorder;
  }
}

/** A native checkbox or radio button has no border or padding, whatever its style says. */
export function isNativeTickBox(box: Box): boolean {
  if (box.style.box.appearance === 'none') return false;
  const kind = controlKindOf(box);
  return kind === 'checkbox' || kind === 'radio';
}
