import type { Text } from '../../dom/index.ts';
import { EMPTY_RECT, type Rect, rect, sameNumbers } from '../../geometry/index.ts';
import type { FontMetrics, GlyphRun, ShapedText } from '../../text/index.ts';
import type { FragmentDetails } from '../core/fragment.ts';
import type { Box } from '../tree/box.ts';
import type { LineItem } from './line.ts';
import type { TextSource } from './text-source.ts';

/** The parts of a broken inline box, end to end. Its width is complete once the paragraph is laid out. */
export interface Strip {
  readonly box: Box;
  width: number;
}

/** The details of an 'inline' fragment. A side without an edge is where the box was broken. */
export class InlineDetails implements FragmentDetails {
  static readonly WHOLE = new InlineDetails(true, true, null);

  readonly hasLeftEdge: boolean;
  readonly hasRightEdge: boolean;
  private readonly strip: Strip | null;
  private readonly widthBefore: number;

  constructor(hasLeftEdge: boolean, hasRightEdge: boolean, strip: Strip | null) {
    this.hasLeftEdge = hasLeftEdge;
    this.hasRightEdge = hasRightEdge;
    this.strip = strip;
    this.widthBefore = strip?.width ?? 0;
  }

  /**
   * Where the box would be had it not been broken, given this part's border box.
   * https://drafts.csswg.org/css-break/#valdef-box-decoration-break-slice
   */
  unbrokenRect(part: Rect): Rect {
    const { strip, widthBefore } = this;
    if (!strip) return part;
    const before = strip.box.style.text.direction === 'rtl' ? strip.width - widthBefore - part.width : widthBefore;
    return rect(part.x - before, part.y, strip.width, part.height);
  }

  looksLike(other: FragmentDetails): boolean {
    if (!(other instanceof InlineDetails)) return false;
    if (other.hasLeftEdge !== this.hasLeftEdge || other.hasRightEdge !== this.hasRightEdge) return false;
    const hasImage = this.strip?.box.style.background.backgroundImage.some((image) => image !== null);
    return !hasImage || (this.widthBefore === other.widthBefore && this.strip?.width === other.strip?.width);
  }
}

/** An inline box around some text, which the lines that it decorates the text with are placed by. */
export interface DecoratingBox {
  readonly box: Box;
  readonly font: FontMetrics;
  readonly fontSize: number;
  /** From the top of the line. */
  readonly baseline: number;
  readonly parent: DecoratingBox | null;
}

const NO_RUNS: readonly GlyphRun[] = [];

/** The details of a 'text' fragment: glyphs in one direction, or a tab or a preserved line feed, which have none. */
export class TextDetails implements FragmentDetails {
  /** The box that the text is directly in. Its font's ascent is the fragment's baseline. */
  readonly holder: DecoratingBox;
  readonly isRtl: boolean;
  private readonly shaped: ShapedText | null;
  private readonly start: number;
  private readonly end: number;
  private readonly width: number;
  private readonly stretch: readonly number[] | null;
  private readonly source: TextSource | null;
  private knownRuns: readonly GlyphRun[] | null = null;

  constructor({ piece, shaped, start, end, width, level, stretch }: LineItem, holder: DecoratingBox) {
    this.holder = holder;
    this.isRtl = level % 2 === 1;
    this.shaped = shaped;
    this.start = start;
    this.end = end;
    this.width = width;
    this.stretch = stretch;
    this.source = shaped === piece.shaped ? piece.source : null;
  }

  /** From the fragment's left edge, on the baseline. */
  get runs(): readonly GlyphRun[] {
    return (this.knownRuns ??= this.shaped?.glyphRuns(this.start, this.end, this.stretch) ?? NO_RUNS);
  }

  /** Encloses the glyphs of `runs`, without making them. */
  get inkBounds(): Rect {
    return this.shaped?.inkBounds(this.start, this.end, this.stretch) ?? EMPTY_RECT;
  }

  /** As it is drawn, in logical order. */
  get text(): string {
    return this.shaped?.text.slice(this.start, this.end) ?? '';
  }

  /** Null for generated text, a hyphen or an ellipsis. */
  get node(): Text | null {
    return this.source?.node ?? null;
  }

  /** The range of the node that it shows. */
  get nodeStart(): number {
    return this.toNodeOffset(this.start);
  }

  get nodeEnd(): number {
    return Math.min(this.toNodeOffset(this.end - 1) + 1, this.toNodeOffset(this.end));
  }

  /** Where a caret before an offset of the node stands, from the fragment's left edge. */
  xAt(nodeOffset: number): number {
    const offset = Math.max(this.start, Math.min(this.source?.fromNodeOffset(nodeOffset - this.source.lengthBefore()) ?? 0, this.end));
    return this.isRtl ? this.width - this.advanceTo(offset) : this.advanceTo(offset);
  }

  /** The offset of the node at the boundary between glyphs that is nearest to `x`. */
  nodeOffsetAt(x: number): number {
    const advance = this.isRtl ? this.width - x : x;
    for (let from = this.start, to = from + 1; to <= this.end; to++) {
      if (this.shaped?.isClusterBoundary(to) === false) continue;
      if (2 * advance < this.advanceTo(from) + this.advanceTo(to)) return this.toNodeOffset(from);
      from = to;
    }
    return this.nodeEnd;
  }

  looksLike(other: FragmentDetails): boolean {
    if (!(other instanceof TextDetails) || !samePlacing(this.holder, other.holder)) return false;
    if (this.shaped === other.shaped && this.start === other.start && this.end === other.end && this.stretch === other.stretch) return true;
    const { runs } = other;
    return this.text === other.text && this.runs.length === runs.length && this.runs.every((run, index) => sameRun(run, runs[index]));
  }

  private toNodeOffset(offset: number): number {
    return this.source ? this.source.lengthBefore() + this.source.toNodeOffset(offset) : 0;
  }

  private advanceTo(offset: number): number {
    if (offset === this.end) return this.width;
    return (this.shaped?.width(this.start, offset) ?? 0) + (this.stretch?.[offset - this.start] ?? 0);
  }
}

function samePlacing(first: DecoratingBox, second: DecoratingBox): boolean {
  let a: DecoratingBox | null = first;
  let b: DecoratingBox | null = second;
  for (; a && b; a = a.parent, b = b.parent) {
    if (a.font !== b.font || a.baseline - first.baseline !== b.baseline - second.baseline) return false;
  }
  return a === b;
}

function sameRun(a: GlyphRun, b: GlyphRun): boolean {
  return a.typeface === b.typeface && a.size === b.size && sameNumbers(a.glyphs, b.glyphs) && sameNumbers(a.positions, b.positions);
}
