import { RinchError, refuseOption } from './error.ts';

export interface LimitRow {
  /** The default. */
  readonly value: number;
  /** The highest that it can be set to, where the stack or a format would not hold more. */
  readonly ceiling?: number;
  /** Of the diagnostic or the error. */
  readonly code: string;
  /** What is counted. */
  readonly measures: string;
  /** What becomes of input that is past the limit. */
  readonly beyond: string;
}

/** All that bounds what one page may ask for. The option, its checks and the table in the docs come from here. */
export const LIMITS = {
  // Input
  pageBytes: {
    value: 2 ** 26, ceiling: 2 ** 28, code: 'page-too-large',
    measures: 'Bytes of the page itself, or characters of `html`', beyond: 'An error',
  },
  resourceBytes: {
    value: 2 ** 26, ceiling: 2 ** 28, code: 'too-large',
    measures: 'Bytes of one sheet, script, image or font, from a file, a `data:` URL or the network. A font counts unpacked',
    beyond: 'It is not loaded',
  },
  totalBytes: {
    value: 2 ** 28, code: 'too-many-bytes',
    measures: 'Bytes of all sheets, images and fonts that are loaded for one frame; opening the page belongs to the first',
    beyond: 'The rest is not loaded',
  },
  resources: {
    value: 10_000, code: 'too-many-resources',
    measures: 'Sheets, images and fonts that are asked for in one frame, `data:` URLs aside',
    beyond: 'The rest is not loaded',
  },

  // The document
  nodes: {
    value: 1_000_000, code: 'too-many-nodes',
    measures: 'Nodes of a document or a clone, and start tags of one markup. A line of a `textarea` is two', beyond: 'An error',
  },
  markupDepth: {
    value: 512, code: 'markup-too-deep',
    measures: 'Nesting of elements in HTML and XML text', beyond: 'Deeper elements become siblings, as in Chromium',
  },
  markupRepairs: {
    value: 1_000_000, code: 'markup-too-misnested',
    measures: 'Steps to repair misnested tags: one to move a node or copy an attribute, and four to add an element', beyond: 'An error',
  },
  attributes: {
    value: 1000, code: 'too-many-attributes',
    measures: 'Attributes of one element', beyond: 'A parser drops the rest, and `setAttribute` throws',
  },
  xmlEntityText: {
    value: 10_000_000, code: 'invalid-xml',
    measures: 'Characters that the entities of an XML document expand to', beyond: 'An error',
  },
  patternSteps: {
    value: 200, code: 'pattern-too-costly',
    measures: 'Steps to match an input’s `pattern`, for each character of the pattern and the value', beyond: 'The value does not match',
  },

  // Style
  ruleDepth: {
    value: 64, ceiling: 256, code: 'css-rule-too-deep',
    measures: 'Rules inside one another', beyond: 'The rule is ignored',
  },
  selectorDepth: {
    value: 128, ceiling: 256, code: 'css-selector-too-deep',
    measures: 'Compounds of a selector, and those on the longest way down through its arguments and `&`',
    beyond: 'The rule is ignored; a query throws a `SyntaxError`',
  },
  selectorSize: {
    value: 4096, ceiling: 65_536, code: 'css-selector-too-large',
    measures: 'Compounds and simple selectors of a selector, with `&` written out',
    beyond: 'The rule is ignored; a query throws a `SyntaxError`',
  },
  selectors: {
    value: 250_000, code: 'css-too-many-selectors',
    measures: 'Selectors in the sheets of one tree, with those in arguments and behind `&`', beyond: 'Later rules are ignored',
  },
  imports: {
    value: 1000, code: 'css-too-many-imports',
    measures: 'Sheets that one sheet imports, directly or not', beyond: 'The import is ignored, as is one that leads back to itself',
  },
  importDepth: {
    value: 32, ceiling: 128, code: 'css-import-too-deep',
    measures: 'Sheets in a chain of `@import`', beyond: 'The import is ignored',
  },
  valueDepth: {
    value: 100, ceiling: 200, code: 'css-value-too-deep',
    measures: 'Functions and brackets inside one another, in a CSS value or a condition', beyond: 'The declaration or the rule is ignored',
  },
  valueTokens: {
    value: 20_000, ceiling: 50_000, code: 'css-value-too-long',
    measures: 'Tokens in the value of a CSS property that is not custom', beyond: 'The declaration is ignored',
  },
  calculationOperators: {
    value: 256, ceiling: 512, code: 'css-calculation-too-long',
    measures: 'Operators in one `calc()` or other math function', beyond: 'The declaration is ignored',
  },
  referenceDepth: {
    value: 256, ceiling: 512, code: 'css-reference-too-deep',
    measures: '`var()`, `attr()` and `env()` that wait for one another', beyond: 'The value is invalid',
  },
  substitutedText: {
    value: 2 ** 22, ceiling: 2 ** 25, code: 'css-substitution-too-long',
    measures: 'Characters that `var()` and `attr()` expand to, for one element', beyond: 'The value is invalid',
  },
  longSubstitutions: {
    value: 2 ** 27, code: 'css-too-much-substitution',
    measures: 'Characters in all the expansions of over 4,096 characters, in one style pass', beyond: 'Further long values are invalid',
  },

  // Layout
  boxDepth: {
    value: 200, ceiling: 240, code: 'nesting-too-deep',
    measures: 'Elements with boxes inside one another; half as many for those that only `display` makes tables or their parts',
    beyond: 'Deeper elements show their content, as with `display: contents`',
  },
  gridTracks: {
    value: 10_000, ceiling: 2 ** 20, code: 'too-many-grid-tracks',
    measures: 'Explicit tracks of a grid along one axis, and those that an item spans or skips',
    beyond: 'Later tracks are dropped, and lines and spans are cut short',
  },
  gridCells: {
    value: 1_000_000, code: 'too-many-grid-cells',
    measures: 'Tracks that the items of one grid span or are tried in, beyond 16 for each, and the names of its lines',
    beyond: 'Later items span one track, and go after all the others; later names are dropped',
  },
  tableColumns: {
    value: 2 ** 15, ceiling: 2 ** 22, code: 'too-many-table-columns',
    measures: 'Columns of a table. HTML itself cuts `colspan` to 1,000 and `rowspan` to 65,534', beyond: 'Later cells share the last column',
  },
  tableSlots: {
    value: 400_000, code: 'too-many-table-slots',
    measures: 'Rows times columns of a table, less its cells', beyond: 'The table has fewer columns, and later cells span one row',
  },
  generatedText: {
    value: 2 ** 16, ceiling: 2 ** 26, code: 'generated-text-too-long',
    measures: 'Characters in the `content` of one pseudo-element', beyond: 'The text is cut short',
  },
  counters: {
    value: 1000, code: 'too-many-counters',
    measures: 'CSS counters in scope at one element, and those that one property names', beyond: 'Further counters are not made or changed',
  },
  fontSize: {
    value: 9999, ceiling: 10_000, code: 'font-too-large',
    measures: 'CSS pixels of the size that text is set in. As in Chromium, `font-size` computes to 10,000 at most',
    beyond: 'The text is set at the limit',
  },
  glyphsPerCharacter: {
    value: 32, code: 'too-many-glyphs',
    measures: 'Glyphs that a font makes of a word, for each of its characters',
    beyond: 'That word and later ones are set in the next font',
  },

  // Pictures
  surfacePixels: {
    value: 2 ** 27, ceiling: 2 ** 29, code: 'surface-too-large',
    measures: 'Pixels of the viewport, or of a PNG', beyond: 'An error',
  },
  imagePixels: {
    value: 2 ** 26, ceiling: 2 ** 27, code: 'image-too-large',
    measures: 'Pixels of one image, by its header', beyond: 'It is not decoded, and counts as broken',
  },
  remoteImageBytes: {
    value: 2 ** 29, code: 'too-large',
    measures: 'Bytes of the downloaded images that a page holds', beyond: 'The rest is not loaded',
  },
  shownImagePixels: {
    value: 2 ** 31, code: 'too-many-image-pixels',
    measures: 'Pixels of all the images in one repaint', beyond: 'Images are drawn only up to a 64th of it',
  },
  blurRadius: {
    value: 500, ceiling: 1000, code: 'blur-too-wide',
    measures: 'Device pixels of a shadow’s blur radius, or twice the sum of the blurs in a `filter`', beyond: 'It is blurred by the limit',
  },
  shadows: {
    value: 4096, code: 'too-many-shadows',
    measures: 'Shadows in one `box-shadow` or `text-shadow`', beyond: 'The rest is not drawn',
  },
  filters: {
    value: 64, code: 'too-many-filters',
    measures: 'Functions in one `filter` or `backdrop-filter`', beyond: 'The rest is not applied',
  },
  gradientStops: {
    value: 1024, code: 'too-many-gradient-stops',
    measures: 'Stops of one gradient, in CSS or SVG', beyond: 'The rest is left out',
  },
  dashes: {
    value: 20_000, code: 'too-many-dashes',
    measures: 'Dashes of one stroke or border, or waves of one line', beyond: 'It is drawn solid',
  },
  displayItems: {
    value: 100_000, code: 'too-many-display-items',
    measures: 'Shadows, tiles and other shapes in one repaint, besides 8 for each box or piece of text. 16 gradient stops count as one',
    beyond: 'The rest is not drawn',
  },
  layerPixels: {
    value: 2 ** 26, ceiling: 2 ** 29, code: 'layers-too-large',
    measures: 'Pixels of the off-screen layers that are open at once, besides one as large as the picture',
    beyond: 'The layer is not drawn',
  },
  overdraw: {
    value: 5000, code: 'too-much-overdraw',
    measures: 'The estimated work of one repaint, in translucent fills of the whole picture, or of a million pixels if that is more',
    beyond: 'Only the first 64th of that work is done',
  },
  svgDepth: {
    value: 200, ceiling: 256, code: 'svg-too-complex',
    measures: 'Nesting of SVG elements, through `<use>`, patterns, masks, markers and images too', beyond: 'What is deeper is not drawn',
  },
  svgUseNodes: {
    value: 100_000, code: 'svg-too-complex',
    measures: 'Nodes that the `<use>` elements of one document copy', beyond: 'Only the first of them are shown, up to a 16th of it',
  },
  svgReferenceDepth: {
    value: 8, ceiling: 32, code: 'svg-too-complex',
    measures: 'Patterns, clips, masks, markers and SVG images within each other', beyond: 'What is deeper is not applied',
  },
  svgReferenceNodes: {
    value: 100_000, code: 'svg-too-complex',
    measures: 'Elements drawn for patterns, clips, masks, markers and repeated SVG images in one repaint',
    beyond: 'The rest is not applied',
  },
} as const satisfies Record<string, LimitRow>;

export type LimitName = keyof typeof LIMITS;
export type Limits = Readonly<Record<LimitName, number>>;

export const DEFAULT_LIMITS = Object.fromEntries(Object.entries(LIMITS).map(([name, { value }]) => [name, value])) as Limits;

/** The defaults with some changed. A name or a value that cannot be used is an error. */
export function limitsWith(changes: Partial<Limits> | undefined): Limits {
  const changed = Object.entries(changes ?? {}).filter(([, value]) => value !== undefined);
  for (const [name, value] of changed) {
    if (!Object.hasOwn(LIMITS, name)) {
      refuseOption(`there is no limit "${name}": there are ${Object.keys(LIMITS).join(', ')}`);
    }
    const { ceiling = Number.MAX_SAFE_INTEGER }: LimitRow = LIMITS[name as LimitName];
    if (!Number.isInteger(value) || value < 1 || value > ceiling) {
      refuseOption(`the limit "${name}" must be a whole number from 1 to ${ceiling}, not ${String(value)}`);
    }
  }
  return changed.length === 0 ? DEFAULT_LIMITS : { ...DEFAULT_LIMITS, ...Object.fromEntries(changed) };
}

/** `subject` is what went past the limit, such as `a picture of 20000x20000 pixels`. */
export function describeExcess(limits: Limits, name: LimitName, subject: string): string {
  return `${subject} is over the limit of ${limits[name]} (${name})`;
}

export function limitError(limits: Limits, name: LimitName, subject: string): RinchError {
  return new RinchError(LIMITS[name].code, describeExcess(limits, name, subject));
}
