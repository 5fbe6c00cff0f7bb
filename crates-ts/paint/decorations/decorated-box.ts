import type { Element } from '../../dom/index.ts';
import type { Rect, Sides } from '../../geometry/index.ts';
import type { ComputedStyle } from '../../style/index.ts';
import type { DisplayItem } from '../display/index.ts';

/** A box to paint, in CSS pixels of the current space. */
export interface DecoratedBox {
  readonly style: ComputedStyle;
  /** Whose tree the `url(#id)` of a clip path or a mask refers to. */
  readonly element?: Element | null;
  /** The border box. */
  readonly rect: Rect;
  readonly border: Sides;
  readonly padding: Sides;
  /** False where an inline box goes on in another line. That side has no border, radius or shadow. */
  readonly hasLeftEdge: boolean;
  readonly hasRightEdge: boolean;
  /** The glyphs of the box's text, opaque, for `background-clip: text`. */
  readonly textMask?: () => DisplayItem[];
  /** The padding box, as large as the scrollable content and scrolled with it, for `background-attachment: local`. */
  readonly scrolledArea?: Rect;
  /** The border box that a broken inline box would have on one line. It positions the background. */
  readonly unbrokenRect?: Rect;
}
