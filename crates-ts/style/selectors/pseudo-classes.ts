// https://html.spec.whatwg.org/multipage/semantics-other.html#pseudo-classes
import {
  type Element, ElementState, HTML_NAMESPACE, SVG_NAMESPACE, XLINK_NAMESPACE, asciiLowercase, isActuallyDisabled, isHtmlElement,
} from '../../dom/index.ts';

export interface StatePseudoClass {
  matches(element: Element): boolean;
  /** The states and attributes of the element that can change the answer. */
  readonly states?: readonly ElementState[];
  readonly attributes?: readonly string[];
  /** Those attributes that also change it from an ancestor. */
  readonly inheritedAttributes?: readonly string[];
}

const words = (text: string): Set<string> => new Set(text.split(' '));
const CAN_BE_DISABLED = words('button input select textarea fieldset optgroup option');
const TAKES_NO_TEXT = words('hidden range color checkbox radio file submit image reset button');
const NEVER_REQUIRED = words('hidden range color submit image reset button');
const NEVER_VALIDATED = words('hidden reset button');
const HAS_RANGE = words('number range date month week time datetime-local');

const htmlName = (element: Element): string => (element.namespaceURI === HTML_NAMESPACE ? element.localName : '');
const typeOf = (element: Element): string => asciiLowercase(element.attributeValue('type') ?? '');
const isField = (element: Element): boolean => /^(?:input|select|textarea)$/.test(htmlName(element));

function isLink(element: Element): boolean {
  if (element.localName !== 'a' && element.localName !== 'area') return false;
  return element.hasAttribute('href') || (element.namespaceURI === SVG_NAMESPACE && element.hasAttributeNS(XLINK_NAMESPACE, 'href'));
}

function isRequired(element: Element): boolean {
  return isField(element) && element.hasAttribute('required') && !(element.localName === 'input' && NEVER_REQUIRED.has(typeOf(element)));
}

function isWritable(element: Element): boolean {
  const name = htmlName(element);
  if (name === 'textarea' || name === 'input') {
    return !element.hasAttribute('readonly') && !isActuallyDisabled(element)
      && (name === 'textarea' || !TAKES_NO_TEXT.has(typeOf(element)));
  }
  for (let current: Element | null = element; current; current = current.parentElement) {
    const value = asciiLowercase(current.getAttribute('contenteditable') ?? 'inherit');
    if (/^(?:|true|plaintext-only|false)$/.test(value)) return value !== 'false';
  }
  return false;
}

function isValidated(element: Element): boolean {
  const name = htmlName(element);
  if (name === 'form' || name === 'fieldset') return true;
  if ((!isField(element) && name !== 'button') || isActuallyDisabled(element)) return false;
  return !NEVER_VALIDATED.has(typeOf(element)) && (name === 'select' || !element.hasAttribute('readonly'));
}

/** Null when the element has no range. Deviation: it reads the `value` attribute, not what the user typed. */
function isInRange(element: Element): boolean | null {
  const type = isHtmlElement(element, 'input') && isValidated(element) ? typeOf(element) : '';
  if (type === 'range') return true;
  const [min, max, value] = ['min', 'max', 'value'].map((name) => element.getAttribute(name) || null);
  if (!HAS_RANGE.has(type) || (min === null && max === null)) return null;
  const isBelow = (a: string | null, b: string | null): boolean =>
    a !== null && b !== null && (type === 'number' ? Number(a) < Number(b) : a < b);
  return !isBelow(value, min) && !isBelow(max, value);
}

/** Deviation: a form's default button is not matched. */
function isDefault(element: Element): boolean {
  if (isHtmlElement(element, 'option')) return element.hasAttribute('selected');
  return isHtmlElement(element, 'input') && /^(?:checkbox|radio)$/.test(typeOf(element)) && element.hasAttribute('checked');
}

const has = (element: Element, flag: ElementState): boolean => (element.stateFlags & flag) !== 0;
const state = (flag: ElementState): StatePseudoClass => ({ matches: (element) => has(element, flag), states: [flag] });
const LINK: StatePseudoClass = { matches: isLink, attributes: ['href', 'xlink:href'] };
const DISABLING = { inheritedAttributes: ['disabled'] };
const EDITING = { attributes: ['readonly', 'type'], inheritedAttributes: ['disabled', 'contenteditable'] };
const VALIDITY = { ...DISABLING, states: [ElementState.Invalid], attributes: ['readonly', 'type'] };
const USER_VALIDITY = { ...VALIDITY, states: [ElementState.Invalid, ElementState.UserValidity] };
const isUserValidated = (element: Element): boolean => has(element, ElementState.UserValidity) && isField(element) && isValidated(element);
const isOpenByAttribute = (element: Element): boolean => /^(?:details|dialog)$/.test(htmlName(element)) && element.hasAttribute('open');
const RANGE = { ...DISABLING, attributes: ['readonly', 'type', 'min', 'max', 'value'] };
/** Valid, but about something that no page here has: history, autofill, full screen, classic scrollbars. */
const NEVER_MATCHING = `visited autofill -webkit-autofill fullscreen -webkit-full-screen picture-in-picture
  past current future window-inactive -webkit-drag active-view-transition xr-overlay horizontal vertical decrement
  interest-source interest-target -webkit-full-screen-ancestor -webkit-full-page-media increment start end
  double-button single-button no-button corner-present`.split(/\s+/);

export const STATE_PSEUDO_CLASSES: ReadonlyMap<string, StatePseudoClass> = new Map<string, StatePseudoClass>([
  ...NEVER_MATCHING.map((name): [string, StatePseudoClass] => [name, { matches: () => false }]),
  ['hover', state(ElementState.Hover)],
  ['active', state(ElementState.Active)],
  ['focus', state(ElementState.Focus)],
  ['focus-visible', state(ElementState.FocusVisible)],
  ['focus-within', state(ElementState.FocusWithin)],
  ['checked', state(ElementState.Checked)],
  ['placeholder-shown', state(ElementState.PlaceholderShown)],
  ['modal', state(ElementState.Modal)],
  ['popover-open', state(ElementState.PopoverOpen)],
  ['target', state(ElementState.Target)],
  ['target-current', state(ElementState.TargetCurrent)],
  ['target-before', state(ElementState.TargetBefore)],
  ['target-after', state(ElementState.TargetAfter)],
  ['link', LINK],
  ['any-link', LINK],
  ['-webkit-any-link', LINK],
  ['indeterminate', {
    matches: (element) => has(element, ElementState.Indeterminate) || (htmlName(element) === 'progress' && !element.hasAttribute('value')),
    states: [ElementState.Indeterminate], attributes: ['value'],
  }],
  ['disabled', { ...DISABLING, matches: isActuallyDisabled }],
  ['enabled', { ...DISABLING, matches: (element) => CAN_BE_DISABLED.has(htmlName(element)) && !isActuallyDisabled(element) }],
  ['required', { matches: isRequired, attributes: ['required', 'type'] }],
  ['optional', { matches: (element) => isField(element) && !isRequired(element), attributes: ['required', 'type'] }],
  ['read-write', { ...EDITING, matches: isWritable }],
  ['read-only', { ...EDITING, matches: (element) => element.namespaceURI === HTML_NAMESPACE && !isWritable(element) }],
  ['valid', { ...VALIDITY, matches: (element) => isValidated(element) && !has(element, ElementState.Invalid) }],
  ['invalid', { ...VALIDITY, matches: (element) => isValidated(element) && has(element, ElementState.Invalid) }],
  ['user-valid', { ...USER_VALIDITY, matches: (element) => isUserValidated(element) && !has(element, ElementState.Invalid) }],
  ['user-invalid', { ...USER_VALIDITY, matches: (element) => isUserValidated(element) && has(element, ElementState.Invalid) }],
  ['in-range', { ...RANGE, matches: (element) => isInRange(element) === true }],
  ['out-of-range', { ...RANGE, matches: (element) => isInRange(element) === false }],
  ['default', { matches: isDefault, attributes: ['selected', 'checked', 'type'] }],
  ['open', {
    matches: (element) => has(element, ElementState.Open) || isOpenByAttribute(element),
    states: [ElementState.Open], attributes: ['open'],
  }],
  ['-internal-highlighted', state(ElementState.Highlighted)],
  ['-internal-scripted', state(ElementState.Scripted)],
  ['defined', {
    matches: (element) => has(element, ElementState.Custom) || !htmlName(element).includes('-'), states: [ElementState.Custom],
  }],
]);
