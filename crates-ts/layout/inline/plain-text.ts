import type { Text } from '../../dom/index.ts';
import { type Rect, rect, unionRects } from '../../geometry/index.ts';
import { Counter } from '../../perf/index.ts';
import type { ShapedText } from '../../text/index.ts';
import { Fragment, type Placement, type PlainLine, placementOf } from '../core/fragment.ts';
import type { LayoutHost } from '../core/layout-pass.ts';
import { snapUp } from '../core/units.ts';
import type { Box } from '../tree/box.ts';
import type { TextItem } from './content-builder.ts';
import { type InlineContent, OWN_STYLE, Piece, PieceKind } from './content.ts';
import { TextDetails } from './details.ts';
import { LineItem } from './line.ts';
import type { Prepared } from './prepare.ts';
import { alignmentOf, roomAtLeft } from './text-alignment.ts';
import { TextSource } from './text-source.ts';
import { transformText } from './text-transform.ts';

/** Controls, characters that mean something to line breaking, and those that may need reordering. */
const NOT_PLAIN = /[^ -~\u00a0-\u00ac\u00ae-\u058f\u0904-\u1fff\u2010-\u2027\u2030-\u205e\u2070-\u2fff\u3001-\ud7ff]/;

/**
 * The shaped content of the commonest paragraph: one text, in one style, from left to right. While that fits on a line it needs
 * no pieces, and its line no fragments.
 */
export class PlainText implements PlainLine {
  readonly shaped: ShapedText;
  /** Made when the text first has to be broken into lines. */
  breakable: Prepared | null = null;
  private readonly node: Text | null;
  /** The white space before the text. */
  private readonly nodeOffset: number;

  /** Null unless the paragraph is plain. It must not be styled by `::first-line` or `::first-letter`. */
  static shape(paragraph: Box, host: LayoutHost): PlainText | null {
    const { items, style } = paragraph;
    const { whiteSpaceCollapse, direction, textTransform, webkitTextSecurity } = style.text;
    const item = items[0];
    if (items.length !== 1 || item.type !== 'text' || direction !== 'ltr') return null;
    const collapses = whiteSpaceCollapse === 'collapse';
    if (!collapses && whiteSpaceCollapse !== 'preserve') return null;
    if (textTransform === 'full-width' || webkitTextSecurity !== 'none' || (item as TextItem).offset) return null;
    let start = 0;
    let end = item.text.length;
    while (collapses && start < end && isCollapsible(item.text.charCodeAt(start))) start++;
    while (collapses && start < end && isCollapsible(item.text.charCodeAt(end - 1))) end--;
    const trimmed = item.text.slice(start, end);
    if (start === end || NOT_PLAIN.test(trimmed) || (collapses && trimmed.includes('  '))) return null;
    const text = textTransform === 'none' ? trimmed : transformText(trimmed, '', style);
    if (text.length !== trimmed.length) return null;
    host.perf.add(Counter.LayoutsShaped);
    return new PlainText(host.text.shape(host.text.font(style.font), text, 0, text.length, false), item.node, start);
  }

  private constructor(shaped: ShapedText, node: Text | null, nodeOffset: number) {
    this.shaped = shaped;
    this.node = node;
    this.nodeOffset = nodeOffset;
  }

  /** On one line. */
  get width(): number {
    return Math.max(0, snapUp(this.shaped.wholeWidth));
  }

  contentIn(paragraph: Box): InlineContent {
    const { shaped } = this;
    const root = { box: paragraph, parent: null };
    const piece = new Piece(PieceKind.Text, root, 0, shaped.end);
    piece.shaped = shaped;
    piece.source = new TextSource(this.node, paragraph);
    piece.source.anchor(0, this.nodeOffset);
    return { text: shaped.text, pieces: [piece], root, extraBreaks: null, baseLevel: 0, isBidi: false, styleOf: OWN_STYLE };
  }

  lineRectIn({ style, width, height }: Fragment): Rect {
    return rect(roomAtLeft(alignmentOf(style.text, true), width - this.width, false), 0, this.width, height);
  }

  lineBoundsIn(paragraph: Fragment): Rect {
    const line = this.lineRectIn(paragraph);
    const { ascent, descent } = this.shaped.font.metrics;
    return unionRects(line, rect(line.x, (paragraph.firstBaseline as number) - ascent, line.width, ascent + descent));
  }

  childrenOf(paragraph: Fragment): readonly Placement[] {
    const { box, style } = paragraph;
    const { x, width, height } = this.lineRectIn(paragraph);
    const { metrics: font } = this.shaped.font;
    const baseline = paragraph.firstBaseline as number;
    const item = new LineItem(this.contentIn(box).pieces[0], 0, this.shaped.end, width);
    const details = new TextDetails(item, { box, font, fontSize: style.font.fontSize, baseline, parent: null });
    const text = new Fragment('text', box, width, font.ascent + font.descent, { style, details });
    const children = [placementOf(text, 0, baseline - font.ascent)];
    const line = new Fragment('line', box, width, height, { style, children, firstBaseline: baseline, lastBaseline: baseline });
    return [placementOf(line, x, 0)];
  }
}

function isCollapsible(code: number): boolean {
  return code === 0x20 || code === 0x0a || code === 0x09 || code === 0x0d;
}
