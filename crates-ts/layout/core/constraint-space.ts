import { type MarginStrut, sameStrut } from './margin-strut.ts';

/** What a box's percentages and sides refer to: as a rule, its parent's content box. */
export interface ContainingBlock {
  readonly width: number;
  /** Null when indefinite. */
  readonly height: number | null;
  readonly direction: 'ltr' | 'rtl';
}

/** Min-content and max-content widths. */
export interface IntrinsicWidths {
  readonly min: number;
  readonly max: number;
}

/** The margin box of a float. */
export interface FloatArea {
  readonly side: 'left' | 'right';
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** It was placed while the top margins around it were still collapsing, so it moves with them. */
  readonly movesWithMargins: boolean;
}

/** The floats that reach into a box, relative to its border box. */
export interface IntrudingFloats {
  readonly areas: readonly FloatArea[];
  /** The top margins that the box's position already allows for. */
  readonly assumedMargins: MarginStrut;
  /** Floats that start here or lower may have been left out. Infinity if none was. */
  readonly horizon: number;
}

/** What one kind of parent tells its children, such as a table's columns. It is part of the cache key. */
export interface SpaceDetails {
  equals(other: SpaceDetails): boolean;
}

/** Everything outside a box that its layout may depend on: the key of the layout cache. */
export interface ConstraintSpace {
  /** The border box's width. The parent always decides it, as a rule with `usedWidth`. */
  readonly width: number;
  /** A border-box height that the parent imposes; null for the box's own; `content` to ignore its height properties. */
  readonly height: number | null | 'content';
  /** Whether the children's percentages may resolve against an imposed height. */
  readonly isHeightDefinite: boolean;
  /** The containing block's size, for percentages. Zero and null where the box uses none, so that more keys match. */
  readonly percentWidth: number;
  readonly percentHeight: number | null;
  readonly floats: IntrudingFloats | null;
  /** How many more lines a line clamp allows; Infinity without one. */
  readonly linesLeft: number;
  /** For a paragraph under a line clamp: whether more content follows it. */
  readonly hasContentAfter: boolean;
  readonly details: SpaceDetails | null;
}

/** A space but for its width, which is as a rule that of the fragment. Like boxes share one. */
export type Constraints = Omit<ConstraintSpace, 'width'>;

export function withWidth(constraints: Constraints, width: number): ConstraintSpace {
  const { height, isHeightDefinite, percentWidth, percentHeight, floats, linesLeft, hasContentAfter, details } = constraints;
  return { width, height, isHeightDefinite, percentWidth, percentHeight, floats, linesLeft, hasContentAfter, details };
}

export function sameFloatAreas(a: readonly FloatArea[], b: readonly FloatArea[]): boolean {
  return (
    a.length === b.length &&
    a.every((area, index) => {
      const other = b[index];
      return (
        area.side === other.side &&
        area.left === other.left &&
        area.right === other.right &&
        area.top === other.top &&
        area.bottom === other.bottom &&
        area.movesWithMargins === other.movesWithMargins
      );
    })
  );
}

function sameFloats(a: IntrudingFloats | null, b: IntrudingFloats | null): boolean {
  if (a === null || b === null) return a === b;
  return a.horizon === b.horizon && sameStrut(a.assumedMargins, b.assumedMargins) && sameFloatAreas(a.areas, b.areas);
}

export function sameButForHeight(a: Constraints, b: Constraints): boolean {
  return (
    a.percentWidth === b.percentWidth &&
    a.percentHeight === b.percentHeight &&
    a.linesLeft === b.linesLeft &&
    a.hasContentAfter === b.hasContentAfter &&
    sameFloats(a.floats, b.floats) &&
    (a.details === b.details || (a.details !== null && b.details !== null && a.details.equals(b.details)))
  );
}

export function sameConstraints(a: Constraints, b: Constraints): boolean {
  return a === b || (a.height === b.height && a.isHeightDefinite === b.isHeightDefinite && sameButForHeight(a, b));
}
