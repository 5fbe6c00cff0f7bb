import type { LayoutHost } from '../core/layout-pass.ts';
import { usedLength } from '../core/units.ts';
import type { Box } from '../tree/box.ts';
import { type InlineContent, PARAGRAPH_START, type Position } from './content.ts';
import { LineBreaker, type Measures } from './line-breaker.ts';
import type { Line, LineRoom } from './line.ts';
import { type Prepared, prepare } from './prepare.ts';

/** A paragraph's shaped content, as a source of lines. */
export class Paragraph {
  readonly content: InlineContent;
  private readonly prepared: Prepared;
  private readonly breaker: LineBreaker;
  private readonly measures: Measures;

  constructor(box: Box, measures: Measures, host: LayoutHost) {
    this.prepared = prepare(box, host);
    this.content = this.prepared.content;
    this.breaker = new LineBreaker(this.prepared, measures);
    this.measures = measures;
  }

  /** Null after the last line. */
  startAfter(line: Line | null): Position | null {
    const start = !line ? PARAGRAPH_START : line.content === this.content ? line.end : this.endOfFirstLine(line);
    return start.index < this.content.pieces.length ? start : null;
  }

  lineFrom(start: Position, room: LineRoom): Line {
    const { firstLine } = this.prepared;
    return (firstLine && start === PARAGRAPH_START ? new LineBreaker(firstLine, this.measures) : this.breaker).nextLine(start, room);
  }

  lineBetween(start: Position, end: Position, room: LineRoom): Line {
    const { firstLine } = this.prepared;
    if (!firstLine || start !== PARAGRAPH_START) return this.breaker.measure(start, end, room);
    const index = end.index + firstLine.wrappers;
    const offset = offsetIn(firstLine.content, index, this.content, end);
    return new LineBreaker(firstLine, this.measures).measure(start, { index, offset }, room);
  }

  opportunitiesWithin(start: Position, end: Position): Position[] {
    const { opportunities } = this.prepared;
    const found: Position[] = [];
    for (let at = start.offset; (at = opportunities.after(at, 'never')) < end.offset; ) found.push(opportunities.positionAt(at));
    return found;
  }

  /** https://drafts.csswg.org/css-text/#text-indent-property */
  indentAt({ offset }: Position): number {
    const { length, hanging, eachLine } = this.content.root.box.style.text.textIndent;
    if (length === 0) return 0;
    const isFirst = offset === 0 ? this.prepared.isFirstContent || eachLine : eachLine && this.content.text[offset - 1] === '\n';
    return isFirst === hanging ? 0 : usedLength(length, this.measures.percentWidth);
  }

  private endOfFirstLine({ content, end }: Line): Position {
    const index = end.index - (this.prepared.firstLine?.wrappers ?? 0);
    return { index, offset: offsetIn(this.content, index, content, end) };
  }
}

/** A `::first-line` may transform its text to another length, so the way between its offsets and the others leads through the node. */
function offsetIn(target: InlineContent, index: number, origin: InlineContent, position: Position): number {
  const from = origin.pieces[position.index];
  const to = target.pieces[index];
  if (!from || !to) return target.text.length;
  if (from.start === position.offset || !from.source || !to.source) return to.start;
  return to.source.fromNodeOffset(from.source.toNodeOffset(position.offset));
}
