// The sizes of text controls, from their fonts. https://html.spec.whatwg.org/#the-input-element-as-a-text-entry-widget
import { type Element, type HTMLInputElement, type HTMLTextAreaElement, isElement, parseFloatingPoint } from '../../dom/index.ts';
import type { ComputedStyle } from '../../style/index.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { snap } from '../core/units.ts';
import type { Box } from '../tree/box.ts';

/** Chromium leaves room for a classic scrollbar in a text area even where scrollbars overlay. */
const SCROLLBAR_ROOM = 15;
const FILE_INPUT_DIGITS = 34;
const DATE_FIELD_PADDING = 2;

export function lineHeightOf({ text: { lineHeight }, font }: ComputedStyle, pass: LayoutPass): number {
  if (lineHeight === 'normal') return pass.host.text.metrics(font).lineHeight;
  return snap(typeof lineHeight === 'number' ? lineHeight : lineHeight.factor * font.fontSize);
}

function characterWidth({ font }: ComputedStyle, pass: LayoutPass): number {
  const { averageCharWidth } = pass.host.text.metrics(font);
  return Math.max(averageCharWidth, Math.round(averageCharWidth));
}

/** The characters that the longest number between its limits needs, or null for an input that has no such limits. */
export function boundedNumberLength(input: HTMLInputElement): number | null {
  if (input.type !== 'number' || input.step.toLowerCase() === 'any') return null;
  const numbers = [parseFloatingPoint(input.min), parseFloatingPoint(input.max), parseFloatingPoint(input.step) ?? 1];
  if (numbers.includes(null)) return null;
  const longest = (index: number): number => Math.max(...numbers.map((number) => String(number).split('.')[index]?.length ?? 0));
  return longest(0) + (longest(1) > 0 ? longest(1) + 1 : 0);
}

export function textFieldWidth({ style, element }: Box, pass: LayoutPass): number {
  const input = element as HTMLInputElement;
  const average = characterWidth(style, pass);
  const widest = Math.round(pass.host.text.metrics(style.font).maxCharWidth);
  return Math.ceil(average * (boundedNumberLength(input) ?? input.size) + Math.max(0, widest - average));
}

export function textAreaWidth({ style, element }: Box, pass: LayoutPass): number {
  const { overflowY, scrollbarWidth } = style.box;
  const hasScrollbar = overflowY !== 'hidden' && overflowY !== 'clip' && scrollbarWidth !== 'none';
  return Math.ceil(characterWidth(style, pass) * (element as HTMLTextAreaElement).cols) + (hasScrollbar ? SCROLLBAR_ROOM : 0);
}

export function fileInputWidth({ style }: Box, pass: LayoutPass): number {
  return Math.ceil(FILE_INPUT_DIGITS * pass.host.text.metrics(style.font).zeroAdvance);
}

/** Each field has room for the widest of its samples, so that the control keeps its size as it is filled in. */
export function dateFieldsWidth({ style, element }: Box, pass: LayoutPass): number {
  const widthOf = (text: string): number => pass.host.text.shapeLine(text, style.font, 'ltr').width;
  let width = 0;
  for (let field = (element as Element).firstChild?.firstChild ?? null; isElement(field); field = field.nextSibling) {
    const samples = field.getAttribute('samples')?.split(' ');
    width += samples ? Math.max(...samples.map(widthOf)) + DATE_FIELD_PADDING : widthOf(field.textContent);
  }
  return Math.ceil(width);
}
