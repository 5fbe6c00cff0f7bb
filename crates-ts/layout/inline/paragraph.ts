import type { LayoutHost } from '../core/layout-pass.ts';
import { usedLength } from '../core/units.ts';
import type { Box } from '../tree/box.ts';
import { type InlineContent, PARAGRAPH_START, type Position, type StyleLookup } from './content.ts';
import { LineBreaker, type Measures } from './line-breaker.ts';
import type { Line, LineRoom } from './line.ts';
import { Opportunities } from './opportunities.ts';
import { isShapingCurrent, shapeContent } from './shaping.ts';

interface Prepared {
  readonly content: InlineContent;
  readonly opportunities: Opportunities;
}

const OWN_STYLE: StyleLookup = (box) => box.style;

function prepare(box: Box, host: LayoutHost): Prepared {
  const known = box.prepared as Prepared | null;
  if (known && isShapingCurrent(known.content)) return known;
  const content = shapeContent(box, box.items, OWN_STYLE, host);
  return (box.prepared = { content, opportunities: new Opportunities(content) });
}

/** A paragraph's shaped content, as a source of lines. */
export class Paragraph {
  readonly content: InlineContent;
  private readonly breaker: LineBreaker;
  private readonly isFirstContent: boolean;
  private readonly percentWidth: number;

  constructor(box: Box, isFirstContent: boolean, measures: Measures, host: LayoutHost) {
    const { content, opportunities } = prepare(box, host);
    this.content = content;
    this.breaker = new LineBreaker(content, opportunities, measures);
    this.isFirstContent = isFirstContent;
    this.percentWidth = measures.percentWidth;
  }

  /** Null after the last line. */
  startAfter(line: Line | null): Position | null {
    const start = line?.end ?? PARAGRAPH_START;
    return start.index < this.content.pieces.length ? start : null;
  }

  lineFrom(start: Position, room: LineRoom): Line {
    return this.breaker.nextLine(start, room);
  }

  /** https://drafts.csswg.org/css-text/#text-indent-property */
  indentAt({ offset }: Position): number {
    const { length, hanging, eachLine } = this.content.root.box.style.text.textIndent;
    if (length === 0) return 0;
    const isFirst = offset === 0 ? this.isFirstContent || eachLine : eachLine && this.content.text[offset - 1] === '\n';
    return isFirst === hanging ? 0 : usedLength(length, this.percentWidth);
  }
}
