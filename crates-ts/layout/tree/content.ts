import type { Text } from '../../dom/index.ts';
import type { ComputedStyle, Display } from '../../style/index.ts';
import type { Box, BoxKind, InlineItem } from './box.ts';

export interface TextContent {
  readonly type: 'text';
  readonly text: string;
  readonly node: Text | null;
  readonly whiteSpace: ComputedStyle['text']['whiteSpaceCollapse'];
  /** Gives the text the style of a `display: contents` parent. */
  readonly carrier: Box | null;
}

/** What the DOM puts in a container, before anonymous boxes are added. */
export type Content =
  | TextContent
  | { readonly type: 'box' | 'break' | 'break-opportunity'; readonly box: Box }
  | { readonly type: 'inline'; readonly box: Box; readonly children: readonly Content[] };

/** An anonymous box that a container should have. An existing one may be brought into line with it. */
export interface AnonymousPlan {
  readonly kind: BoxKind;
  readonly display: Display;
  readonly children: Plan[];
  readonly items: readonly InlineItem[] | null;
  readonly splitInline: Box | null;
}

export type Plan = Box | AnonymousPlan;

export function planAnonymous(kind: BoxKind, display: Display, children: Plan[], splitInline: Box | null = null): AnonymousPlan {
  return { kind, display, children, items: null, splitInline };
}

export function planParagraph(items: readonly InlineItem[]): AnonymousPlan {
  return { kind: 'paragraph', display: 'block', children: [], items, splitInline: null };
}

const NOT_WHITE_SPACE = /[^ \t\n\r\f]/;

export function isWhiteSpace(content: Content): content is TextContent {
  return content.type === 'text' && !NOT_WHITE_SPACE.test(content.text);
}

/** Whether nothing is left of it at the start of a line. */
export function collapsesAway(content: Content): boolean {
  if (!isWhiteSpace(content)) return false;
  const { whiteSpace, text } = content;
  return whiteSpace === 'collapse' || text === '' || (whiteSpace === 'preserve-breaks' && !text.includes('\n'));
}
