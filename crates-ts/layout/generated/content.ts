// https://drafts.csswg.org/css-content/#content-property
import type { Element } from '../../dom/index.ts';
import type { ComputedStyle, ContentItem, Image } from '../../style/index.ts';
import { type BulletShape, formatCounter, formatMarker, isBullet } from './counter-styles.ts';
import { LIST_ITEM } from './lists.ts';
import { innermostCounter, type NumberingState } from './numbering-state.ts';
import { quoteMark } from './quotes.ts';

export type GeneratedPart = string | Image;

export type Marker =
  | { readonly type: 'parts'; readonly parts: readonly GeneratedPart[] }
  /** `fallback` is for an image that fails to load. */
  | { readonly type: 'image'; readonly image: Image; readonly fallback: Marker | null }
  | { readonly type: 'symbol'; readonly shape: BulletShape };

export function contentItems(style: ComputedStyle | null): readonly ContentItem[] {
  const content = style?.generated.content ?? 'none';
  return typeof content === 'string' ? [] : content;
}

export const dependsOnEarlierContent = ({ type }: ContentItem): boolean => type === 'counter' || type.endsWith('-quote');

function quoteDepthAfter(depth: number, { type }: ContentItem): number {
  if (type === 'open-quote' || type === 'no-open-quote') return depth + 1;
  return type === 'close-quote' || type === 'no-close-quote' ? Math.max(0, depth - 1) : depth;
}

export function stateAfterContent(state: NumberingState, style: ComputedStyle): NumberingState {
  const quoteDepth = contentItems(style).reduce(quoteDepthAfter, state.quoteDepth);
  return quoteDepth === state.quoteDepth ? state : { ...state, quoteDepth };
}

function counterText(state: NumberingState, { name, separator, style }: Extract<ContentItem, { type: 'counter' }>, most: number): string {
  const values = state.counters.filter((counter) => counter.name === name).map(({ value }) => value);
  if (separator === null || values.length === 0) return formatCounter(values.at(-1) ?? 0, style);
  const shown = values.slice(0, Math.ceil(most / separator.length) + 2);
  return shown.map((value) => formatCounter(value, style)).join(separator);
}

function partOf(item: ContentItem, element: Element, style: ComputedStyle, state: NumberingState, quoteDepth: number): GeneratedPart {
  switch (item.type) {
    case 'text': return item.text;
    case 'image': return item.image;
    case 'attr': return element.getAttribute(item.name) ?? item.fallback;
    case 'counter': return counterText(state, item, element.nodeDocument.limits.generatedText);
    case 'open-quote': return quoteMark(style, state.language, quoteDepth, 'open');
    case 'close-quote': return quoteDepth === 0 ? '' : quoteMark(style, state.language, quoteDepth - 1, 'close');
    default: return '';
  }
}

/** Adjacent texts are joined, and empty ones left out. */
export function generateParts(element: Element, style: ComputedStyle, state: NumberingState): GeneratedPart[] {
  const parts: GeneratedPart[] = [];
  const { diagnostics } = element.nodeDocument;
  let room = diagnostics.limits.generatedText;
  let { quoteDepth } = state;
  for (const item of contentItems(style)) {
    const whole = partOf(item, element, style, state, quoteDepth);
    const part = typeof whole === 'string' ? whole.slice(0, room) : whole;
    const last = parts.at(-1);
    if (typeof part === 'string' && typeof last === 'string') parts[parts.length - 1] = last + part;
    else if (part !== '') parts.push(part);
    quoteDepth = quoteDepthAfter(quoteDepth, item);
    room -= typeof whole === 'string' ? whole.length : 0;
    if (room < 0) break;
  }
  if (room < 0) diagnostics.reportExcess('generatedText', 'the length of generated text');
  return parts;
}

export function markerOfType({ structure: { listStyleType: type } }: ComputedStyle, state: NumberingState): Marker | null {
  if (typeof type !== 'string') return { type: 'parts', parts: [type.text] };
  if (type === 'none') return null;
  if (isBullet(type)) return { type: 'symbol', shape: type };
  return { type: 'parts', parts: [formatMarker(innermostCounter(state, LIST_ITEM)?.value ?? 1, type)] };
}

/** https://drafts.csswg.org/css-lists/#content-property */
export function generateMarker(element: Element, style: ComputedStyle, state: NumberingState): Marker | null {
  const { content } = style.generated;
  if (content === 'normal') return defaultMarker(style, state);
  return content === 'none' ? null : { type: 'parts', parts: generateParts(element, style, state) };
}

export function defaultMarker(style: ComputedStyle, state: NumberingState): Marker | null {
  const image = style.structure.listStyleImage;
  return image === null ? markerOfType(style, state) : { type: 'image', image, fallback: markerOfType(style, state) };
}
