import { type Band, FloatContext, type SizedFloat, sizeFloat } from '../block/float-context.ts';
import type { ContainingBlock, IntrudingFloats } from '../core/constraint-space.ts';
import { type Placement, placementOf } from '../core/fragment.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { relativeOffset } from '../core/placement.ts';
import type { Box } from '../tree/box.ts';
import { type InlineScope, type Piece, PieceKind } from './content.ts';
import { FIT_TOLERANCE } from './line-breaker.ts';
import type { Line, LineRoom } from './line.ts';

/** The room for each line of a paragraph in turn, among the floats that reach into it and those that it holds. */
export class RoomAmongFloats implements LineRoom {
  readonly floats: FloatContext;
  indent = 0;
  top = 0;
  band: Band;
  /** The floats that were placed since this was last emptied. */
  readonly placements: Placement[] = [];
  private height = 0;
  private readonly placed = new Set<Box | null>();
  /** A float did not fit on this line, so neither may those after it. */
  private isDeferring = false;
  private readonly containing: ContainingBlock;
  private readonly pass: LayoutPass;

  constructor(intruding: IntrudingFloats | null, containing: ContainingBlock, pass: LayoutPass) {
    this.floats = new FloatContext(intruding, containing, pass.host.perf);
    this.band = { left: 0, right: containing.width, nextTop: Infinity };
    this.containing = containing;
    this.pass = pass;
  }

  get width(): number {
    return Math.max(0, this.band.right - this.band.left);
  }

  get startOffset(): number {
    return this.containing.direction === 'rtl' ? this.containing.width - this.band.right : this.band.left;
  }

  /** Starts an attempt at a line that is at least this tall. */
  moveTo(top: number, height: number): void {
    this.top = top;
    this.height = height;
    this.isDeferring = false;
    if (this.floats.count > 0) this.band = this.floats.band(top, height);
  }

  /** Whether a line of this height meets floats that its top does not. */
  narrowsOver(height: number): boolean {
    if (this.floats.count === 0 || height <= this.height) return false;
    const { left, right } = this.floats.band(this.top, height);
    return left > this.band.left || right < this.band.right;
  }

  reachFloat(piece: Piece, usedWidth: number): void {
    if (this.isDeferring || this.placed.has(piece.box)) return;
    const float = sizeFloat(piece.box as Box, this.containing, this.pass);
    const isClear = this.floats.clearanceEdge(float.fragment.style.box.clear) <= this.top;
    const fits = isClear && usedWidth + float.width <= this.width + FIT_TOLERANCE;
    this.isDeferring = !fits && usedWidth > Math.min(0, this.indent) && usedWidth !== this.indent;
    if (this.isDeferring) return;
    this.place(piece, float, this.top);
    this.band = this.floats.band(this.top, this.height);
  }

  /** Places the line's floats that did not fit beside it. */
  placeDeferred({ items }: Line, top: number): void {
    for (const { piece } of items) {
      if (piece.kind !== PieceKind.Float || this.placed.has(piece.box)) continue;
      this.place(piece, sizeFloat(piece.box as Box, this.containing, this.pass), top);
    }
  }

  private place(piece: Piece, float: SizedFloat, top: number): void {
    let { x, y } = this.floats.place(float, top);
    for (let scope: InlineScope = piece.scope; scope.parent; scope = scope.parent) {
      const offset = relativeOffset(scope.box.style, this.containing);
      x += offset.x;
      y += offset.y;
    }
    this.placed.add(piece.box);
    this.placements.push(placementOf(float.fragment, x, y));
  }
}
