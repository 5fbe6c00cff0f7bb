import { NO_SIDES, type Sides, addSides } from '../../geometry/index.ts';
import type { AutoLength, ComputedStyle } from '../../style/index.ts';
import { isNativeTickBox } from '../controls/control-kind.ts';
import { collapsedBorderOf } from '../table/table-model.ts';
import type { Box } from '../tree/box.ts';
import { snap, usedLength } from './units.ts';

/** The border and padding of a box. */
export interface Edges {
  readonly border: Sides;
  readonly padding: Sides;
  /** Both together: from the border box to the content box. */
  readonly inset: Sides;
  readonly horizontal: number;
  readonly vertical: number;
}

const NO_EDGES: Edges = { border: NO_SIDES, padding: NO_SIDES, inset: NO_SIDES, horizontal: 0, vertical: 0 };

function sides(top: number, right: number, bottom: number, left: number): Sides {
  return top === 0 && right === 0 && bottom === 0 && left === 0 ? NO_SIDES : { top, right, bottom, left };
}

/** What the groups of like styles resolve to, where that needs no basis. Fragments keep these, so they must be shared. */
const knownBorders = new WeakMap<ComputedStyle['border'], Sides>();
const knownPaddings = new WeakMap<ComputedStyle['spacing'], Sides>();

export function borderOf({ border }: ComputedStyle): Sides {
  const { borderTopWidth: top, borderRightWidth: right, borderBottomWidth: bottom, borderLeftWidth: left } = border;
  if (top === 0 && right === 0 && bottom === 0 && left === 0) return NO_SIDES;
  let known = knownBorders.get(border);
  if (!known) knownBorders.set(border, (known = sides(snap(top), snap(right), snap(bottom), snap(left))));
  return known;
}

export function paddingOf(style: ComputedStyle, percentWidth: number): Sides {
  const { spacing } = style;
  if (spacing.paddingTop === 0 && spacing.paddingRight === 0 && spacing.paddingBottom === 0 && spacing.paddingLeft === 0) return NO_SIDES;
  if (hasRelativePadding(style)) return resolvePadding(style, percentWidth);
  let known = knownPaddings.get(spacing);
  if (!known) knownPaddings.set(spacing, (known = resolvePadding(style, 0)));
  return known;
}

function resolvePadding({ spacing }: ComputedStyle, percentWidth: number): Sides {
  return sides(
    usedLength(spacing.paddingTop, percentWidth),
    usedLength(spacing.paddingRight, percentWidth),
    usedLength(spacing.paddingBottom, percentWidth),
    usedLength(spacing.paddingLeft, percentWidth),
  );
}

export function hasRelativePadding({ spacing }: ComputedStyle): boolean {
  return (
    typeof spacing.paddingTop === 'object' ||
    typeof spacing.paddingRight === 'object' ||
    typeof spacing.paddingBottom === 'object' ||
    typeof spacing.paddingLeft === 'object'
  );
}

export function edgesOf(box: Box, percentWidth: number): Edges {
  if (isNativeTickBox(box)) return NO_EDGES;
  const collapsedBorder = box.kind === 'table' ? collapsedBorderOf(box) : box.rare.collapsedBorder;
  const border = collapsedBorder ?? borderOf(box.style);
  const padding = collapsedBorder && box.kind === 'table' ? NO_SIDES : paddingOf(box.style, percentWidth);
  const inset = addSides(border, padding);
  if (inset === NO_SIDES) return NO_EDGES;
  return { border, padding, inset, horizontal: inset.left + inset.right, vertical: inset.top + inset.bottom };
}

export function usedMargin(margin: AutoLength, percentWidth: number): number {
  return margin === 'auto' ? 0 : usedLength(margin, percentWidth);
}

/** `auto` counts as 0. */
export function marginsOf({ spacing }: ComputedStyle, percentWidth: number): Sides {
  if (spacing.marginTop === 0 && spacing.marginRight === 0 && spacing.marginBottom === 0 && spacing.marginLeft === 0) return NO_SIDES;
  return sides(
    usedMargin(spacing.marginTop, percentWidth),
    usedMargin(spacing.marginRight, percentWidth),
    usedMargin(spacing.marginBottom, percentWidth),
    usedMargin(spacing.marginLeft, percentWidth),
  );
}
