// https://html.spec.whatwg.org/multipage/rendering.html#presentational-hints
import { asciiLowercase, type Element } from '../../dom/index.ts';
import { parseDeclaration } from '../properties/index.ts';
import { parseTokens, serializeTokens } from '../values/tokens.ts';
import { type Hint, type Hints, sets } from './hint.ts';
import { dimension, legacyColor, legacyFontSize, nonNegativeInteger, oneOf, pixels } from './legacy-values.ts';
import { BACKGROUND_HINTS, blockAlignment, CELL_HINTS, COLUMN_HINTS, TABLE_HINTS, TABLE_PART_HINTS } from './table-hints.ts';

/** The direction that `auto` finds comes from the user agent's sheet. */
function direction(value: string, { localName }: Element): string | null {
  const keyword = asciiLowercase(value);
  const isolation = localName === 'bdo' ? '' : 'unicode-bidi: isolate;';
  if (keyword === 'ltr' || keyword === 'rtl') return `direction: ${keyword};${isolation}`;
  if (keyword !== 'auto') return null;
  return localName === 'pre' || localName === 'textarea' ? 'unicode-bidi: plaintext;' : isolation;
}

const plainAlignment = sets('text-align', oneOf({
  left: 'left', right: 'right', center: 'center', middle: 'center', justify: 'justify', start: 'start', end: 'end',
}));

const GLOBAL_HINTS: Hints = {
  align: plainAlignment,
  dir: direction,
  hidden: (value) => (asciiLowercase(value) === 'until-found' ? 'content-visibility: hidden;' : 'display: none;'),
  contenteditable: (value) => (/^(?:|true|plaintext-only)$/i.test(value) ? 'overflow-wrap: break-word;' : null),
  draggable: oneOf({ true: 'user-select: none;' }),
};

const BODY_HINTS: Hints = {
  ...BACKGROUND_HINTS,
  text: sets('color', legacyColor),
  marginwidth: sets('margin-left margin-right', pixels),
  leftmargin: sets('margin-left margin-right', pixels),
  marginheight: sets('margin-top margin-bottom', pixels),
  topmargin: sets('margin-top margin-bottom', pixels),
};

/** Written out again from its tokens, so that nothing in it can start another declaration. */
function fontFamilies(value: string): string | null {
  const tokens = parseTokens(value);
  const isValid = typeof parseDeclaration('font-family', value, false, { baseUrl: '', quirks: false }) !== 'string';
  return isValid && tokens?.every((token) => token.kind !== 'function') ? serializeTokens(tokens) : null;
}

const FONT_HINTS: Hints = {
  color: sets('color', legacyColor), face: sets('font-family', fontFamilies), size: sets('font-size', legacyFontSize),
};

const ruleColor = sets('border-color background-color', legacyColor);

const RULE_HINTS: Hints = {
  align: oneOf({ left: 'margin-left: 0;', right: 'margin-right: 0;' }),
  width: sets('width', dimension),
  color: (value, rule) => `border-style: solid;${ruleColor(value, rule) ?? ''}`,
  noshade: (_value, rule) => (rule.hasAttribute('color') ? null : 'border-style: solid; border-color: gray; background-color: gray;'),
  size: (value) => {
    const size = nonNegativeInteger(value) ?? 0;
    return size <= 1 ? 'border-bottom-width: 0;' : `height: ${size - 2}px;`;
  },
};

const NUMBERINGS = new Map([['1', 'decimal'], ['a', 'lower-alpha'], ['A', 'upper-alpha'], ['i', 'lower-roman'], ['I', 'upper-roman']]);
const numbering = (value: string): string | null => NUMBERINGS.get(value) ?? null;
const bullet = oneOf({ none: 'none', disc: 'disc', circle: 'circle', square: 'square' });

const EMBEDDED_HINTS: Hints = {
  width: sets('width', dimension),
  height: sets('height', dimension),
  hspace: sets('margin-left margin-right', dimension),
  vspace: sets('margin-top margin-bottom', dimension),
  align: oneOf({
    left: 'float: left; vertical-align: top;',
    right: 'float: right; vertical-align: top;',
    top: 'vertical-align: top;',
    texttop: 'vertical-align: text-top;',
    middle: 'vertical-align: -webkit-baseline-middle;',
    center: 'vertical-align: -webkit-baseline-middle;',
    absmiddle: 'vertical-align: middle;',
    abscenter: 'vertical-align: middle;',
    bottom: 'vertical-align: baseline;',
    baseline: 'vertical-align: baseline;',
    absbottom: 'vertical-align: bottom;',
  }),
};

/** https://html.spec.whatwg.org/#map-to-the-aspect-ratio-property-(using-dimension-rules) */
function aspectRatio(widthText: string, element: Element): string {
  const sides = [dimension(widthText), dimension(element.getAttribute('height') ?? '')];
  return sides.every((side) => side?.endsWith('px')) ? `aspect-ratio: auto ${sides.join(' / ').replaceAll('px', '')};` : '';
}

const widthAndRatio: Hint = (value, element) => (EMBEDDED_HINTS.width(value, element) ?? '') + aspectRatio(value, element);
const imageBorder: Hint = (value) => `border-width: ${nonNegativeInteger(value) ?? 0}px; border-style: solid;`;
const IMAGE_HINTS: Hints = { ...EMBEDDED_HINTS, width: widthAndRatio, border: imageBorder };

const isImageButton = (input: Element): boolean => asciiLowercase(input.getAttribute('type') ?? '') === 'image';

const INPUT_HINTS: Hints = Object.fromEntries(Object.entries(IMAGE_HINTS).map(([name, hint]) =>
  [name, (value: string, input: Element) => (isImageButton(input) ? hint(value, input) : null)]));

const NO_HINT: Hint = () => null;

const OWN_HINTS: Readonly<Record<string, Hints>> = {
  'body': BODY_HINTS,
  'div p': { align: blockAlignment },
  'font': FONT_HINTS,
  'hr': RULE_HINTS,
  'br': { clear: sets('clear', oneOf({ left: 'left', right: 'right', all: 'both', both: 'both' })) },
  'pre': { wrap: () => 'white-space: pre-wrap;' },
  'ol': { type: sets('list-style-type', numbering) },
  'ul': { type: sets('list-style-type', bullet) },
  'li': { type: sets('list-style-type', (value) => numbering(value) ?? bullet(value)) },
  'table': TABLE_HINTS,
  'caption': { align: sets('caption-side', oneOf({ top: 'top', bottom: 'bottom' })) },
  'thead tbody tfoot tr': TABLE_PART_HINTS,
  'col colgroup': COLUMN_HINTS,
  'td th': CELL_HINTS,
  'img': IMAGE_HINTS,
  'input': INPUT_HINTS,
  'embed': { ...EMBEDDED_HINTS, hidden: () => 'width: 0; height: 0;' },
  'object': { ...EMBEDDED_HINTS, border: imageBorder },
  'iframe': { ...EMBEDDED_HINTS, frameborder: (value) => (nonNegativeInteger(value) ? null : 'border-width: 0;') },
  'video': { width: widthAndRatio, height: EMBEDDED_HINTS.height },
  'canvas': { width: aspectRatio, height: NO_HINT },
  'marquee': { ...EMBEDDED_HINTS, align: plainAlignment, bgcolor: BACKGROUND_HINTS.bgcolor },
  'button select textarea': { align: NO_HINT },
};

const globalHints: ReadonlyMap<string, Hint> = new Map(Object.entries(GLOBAL_HINTS));
const hintsByElement = new Map(Object.entries(OWN_HINTS).flatMap(([names, hints]) => {
  const all = new Map([...globalHints, ...Object.entries(hints)]);
  return names.split(' ').map((name) => [name, all] as const);
}));

/** By attribute name, for an HTML element. */
export const hintsFor = (localName: string): ReadonlyMap<string, Hint> => hintsByElement.get(localName) ?? globalHints;
