import { Counter } from '../../perf/index.ts';
import type { ConstraintSpace, ContainingBlock } from '../core/constraint-space.ts';
import { type FlowEffects, Fragment, NO_FLOW_EFFECTS, type Placement, placementOf } from '../core/fragment.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { readsContainerHeight } from '../core/placement.ts';
import type { Box } from '../tree/box.ts';
import { type AtomicInline, layoutAtomic } from './atomic-inline.ts';
import { PieceKind, type Position } from './content.ts';
import type { Strip } from './details.ts';
import { addEllipsis, truncatesLines } from './ellipsis.ts';
import { FIT_TOLERANCE } from './line-breaker.ts';
import { RoomAmongFloats } from './line-floats.ts';
import { LineFragmentBuilder, type LineSurroundings } from './line-fragment.ts';
import type { Line } from './line.ts';
import { Paragraph } from './paragraph.ts';
import { alignText } from './text-alignment.ts';
import { type AlignedLine, alignVertically, usedLineHeight } from './vertical-alignment.ts';
import { arrangeHorizontally } from './visual-order.ts';
import { planLineEnds } from './wrap-style.ts';

/** Stacks the lines of one paragraph. https://drafts.csswg.org/css2/#inline-formatting */
export class ParagraphLayout implements LineSurroundings {
  readonly containing: ContainingBlock;
  private readonly box: Box;
  private readonly space: ConstraintSpace;
  private readonly pass: LayoutPass;
  private readonly paragraph: Paragraph;
  private readonly room: RoomAmongFloats;
  private atomics: Map<Box, AtomicInline> | null = null;
  private strips: Map<Box, Strip> | null = null;
  private readonly children: Placement[] = [];
  private cursor = 0;
  private lineCount = 0;
  /** Lines past a line clamp overflow, and count for none of these three. */
  private height = 0;
  private firstBaseline: number | null = null;
  private lastBaseline: number | null = null;

  constructor(box: Box, space: ConstraintSpace, pass: LayoutPass) {
    this.box = box;
    this.space = space;
    this.pass = pass;
    this.containing = { width: space.width, height: space.percentHeight, direction: box.style.text.direction };
    const atomicWidth = (atomic: Box): number => this.atomicOf(atomic).width;
    const measures = { text: pass.host.text, percentWidth: space.width, words: 'break-word', atomicWidth } as const;
    this.paragraph = new Paragraph(box, measures, pass.host);
    this.room = new RoomAmongFloats(space.floats, this.containing, pass);
  }

  run(): Fragment {
    const { box, space, paragraph } = this;
    const planned = this.planLineEnds();
    for (let start = paragraph.startAfter(null); start; ) start = paragraph.startAfter(this.addLine(start, planned?.get(start.offset)));
    const { firstBaseline, lastBaseline } = this;
    const children = this.children.slice();
    const parts = { children, firstBaseline, lastBaseline, flow: this.flowEffects(), usesHeightBasis: this.usesHeightBasis() };
    return new Fragment('box', box, space.width, this.height, parts);
  }

  stripOf(box: Box): Strip {
    let strip = (this.strips ??= new Map()).get(box);
    if (!strip) this.strips.set(box, (strip = { box, width: 0 }));
    return strip;
  }

  readonly atomicOf = (box: Box): AtomicInline => {
    let atomic = (this.atomics ??= new Map()).get(box);
    if (!atomic) this.atomics.set(box, (atomic = layoutAtomic(box, this.containing, this.pass)));
    return atomic;
  };

  private planLineEnds(): Map<number, Position> | null {
    const { box: { style }, paragraph, room, pass: { host } } = this;
    if (style.text.textWrapStyle !== 'balance' && style.text.textWrapStyle !== 'pretty') return null;
    if (paragraph.content.pieces.some(({ kind }) => kind === PieceKind.Float)) return null;
    const lineHeight = usedLineHeight(style, host.text.metrics(style.font));
    const widthOfLine = (index: number): number => {
      const { left, right } = room.floats.band(index * lineHeight, lineHeight);
      return right - left;
    };
    return planLineEnds(paragraph, widthOfLine, this.space.linesLeft, host.perf);
  }

  private addLine(start: Position, plannedEnd: Position | undefined): Line {
    const { room, space } = this;
    const { line, aligned } = this.fitLine(start, plannedEnd);
    const isClampedHere = !line.isPhantom && this.lineCount + 1 === space.linesLeft;
    const placed = this.placeLine(line, aligned, isClampedHere && (space.hasContentAfter || line.end.offset < line.content.text.length));
    const bottom = line.isPhantom ? this.cursor : room.top + aligned.height;
    room.placeDeferred(line, bottom);
    for (const float of room.placements) this.children.push(float);
    room.placements.length = 0;
    this.children.push(placed);
    if (line.isPhantom) return line;

    this.cursor = Math.max(bottom, this.clearanceAfter(line));
    if (this.lineCount++ < space.linesLeft) {
      this.height = this.cursor;
      this.lastBaseline = room.top + aligned.root.baseline;
      this.firstBaseline ??= this.lastBaseline;
    }
    return line;
  }

  /** Breaks a line at the first height where floats leave it room. */
  private fitLine(start: Position, plannedEnd: Position | undefined): { line: Line; aligned: AlignedLine } {
    const { room, paragraph, pass: { host } } = this;
    const wraps = this.box.style.text.textWrapMode === 'wrap';
    room.indent = paragraph.indentAt(start);
    room.moveTo(this.cursor, 0);
    for (;;) {
      host.perf.add(Counter.LinesBuilt);
      const planned = plannedEnd && paragraph.lineBetween(start, plannedEnd, room);
      const line = planned && planned.width <= room.width + FIT_TOLERANCE ? planned : paragraph.lineFrom(start, room);
      if (wraps && !line.isPhantom && line.width > room.width + FIT_TOLERANCE && room.band.nextTop !== Infinity) {
        room.moveTo(room.band.nextTop, 0);
        continue;
      }
      const aligned = alignVertically(line, line.content, this.atomicOf, host);
      if (!room.narrowsOver(aligned.height)) return { line, aligned };
      room.moveTo(room.top, aligned.height);
    }
  }

  private placeLine(line: Line, aligned: AlignedLine, isClamped: boolean): Placement {
    const { room, containing } = this;
    const { content } = line;
    const isRtl = content.baseLevel === 1;
    const start = isRtl ? room.band.right - room.width : room.band.left;
    const left = start + alignText(line, content, room.width) + (isRtl ? -line.hangingWidth : room.indent);
    const whole = arrangeHorizontally(aligned, content.isBidi, containing.width);
    if (isClamped || (line.width > room.width + FIT_TOLERANCE && !line.isPhantom && truncatesLines(this.box))) {
      whole.children.push(addEllipsis(aligned, content, (isRtl ? room.band.left : room.band.right) - left, this.pass.host));
    }
    return placementOf(new LineFragmentBuilder(line, aligned, left, this).build(whole), left, room.top);
  }

  /** `clear` on a `<br>` moves what follows it. */
  private clearanceAfter({ items, isLast }: Line): number {
    if (!isLast || this.room.floats.count === 0) return -Infinity;
    const lineBreak = items.findLast(({ piece }) => piece.kind === PieceKind.ForcedBreak)?.piece.box;
    return this.room.floats.clearanceEdge(lineBreak?.style.box.clear ?? 'none');
  }

  private flowEffects(): FlowEffects {
    const { room: { floats }, lineCount, space: { linesLeft } } = this;
    if (lineCount > 0 && floats.count === 0 && linesLeft === Infinity) return NO_FLOW_EFFECTS;
    return {
      ...NO_FLOW_EFFECTS,
      collapsesThrough: lineCount === 0,
      floats: floats.overhanging(this.height),
      lineCount: linesLeft === Infinity ? 0 : lineCount,
      needsMoreFloats: floats.needsMoreFloats,
    };
  }

  private usesHeightBasis(): boolean {
    for (const { fragment } of this.atomics?.values() ?? []) if (readsContainerHeight(fragment)) return true;
    if (this.children.some(({ fragment }) => fragment.type === 'box' && readsContainerHeight(fragment))) return true;
    return this.paragraph.content.pieces.some(({ kind, scope }) => {
      const { top, bottom } = scope.box.style.spacing;
      return kind === PieceKind.Open && (typeof top === 'object' || typeof bottom === 'object');
    });
  }
}
