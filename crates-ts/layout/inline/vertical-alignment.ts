import type { ComputedStyle } from '../../style/index.ts';
import type { FontMetrics } from '../../text/index.ts';
import type { LayoutHost } from '../core/layout-pass.ts';
import { snap, usedLength } from '../core/units.ts';
import type { Box } from '../tree/box.ts';
import type { AtomicInline } from './atomic-inline.ts';
import { type InlineContent, type InlineScope, PieceKind, scopeBefore } from './content.ts';
import { clonesEdges } from './inline-edges.ts';
import type { Line, LineItem } from './line.ts';

/** An inline box, the root one or an atomic inline, on one line. */
export class LineBox {
  readonly box: Box;
  readonly style: ComputedStyle;
  readonly parent: LineBox | null;
  readonly depth: number;
  readonly font: FontMetrics;
  hasStartEdge: boolean;
  hasEndEdge: boolean;
  /** Whether any leaf of the line is in it. */
  hasContent = false;
  /** How far it reaches from its baseline, with all that is aligned to it; -Infinity while nothing does. */
  ascent = -Infinity;
  descent = -Infinity;
  /** The box whose baseline its own is measured from, and how far below that it is. */
  anchor: LineBox | null;
  shift = 0;
  /** From the top of the line. */
  baseline = 0;
  /** The boxes aligned to its top or bottom, which wait until its extent is known. */
  waiting: LineBox[] | null = null;

  constructor(box: Box, style: ComputedStyle, parent: LineBox | null, font: FontMetrics) {
    this.box = box;
    this.style = style;
    this.parent = this.anchor = parent;
    this.depth = parent ? parent.depth + 1 : 0;
    this.font = font;
    this.hasStartEdge = this.hasEndEdge = clonesEdges(style);
  }

  include(ascent: number, descent: number): void {
    this.ascent = Math.max(this.ascent, ascent);
    this.descent = Math.max(this.descent, descent);
  }

  includeText(metrics: FontMetrics, lineHeight: number): void {
    const above = ascentWithLeading(metrics, lineHeight);
    this.include(above, lineHeight - above);
  }

  includeStrut(): void {
    this.includeText(this.font, usedLineHeight(this.style, this.font));
  }
}

export interface AlignedLine {
  readonly root: LineBox;
  /** What takes a place of its own across the line, in logical order. An empty inline box is stood for by one of its ends. */
  readonly leaves: LineItem[];
  readonly height: number;
}

/** https://drafts.csswg.org/css-inline/#inline-height. Chromium rounds the leading above down to a whole pixel. */
export function ascentWithLeading({ ascent, descent }: FontMetrics, lineHeight: number): number {
  return ascent + Math.floor(snap((lineHeight - ascent - descent) / 2));
}

function nearestUnit(length: number): number {
  return Math.round(length * 64) / 64;
}

export function usedLineHeight({ text: { lineHeight }, font }: ComputedStyle, metrics: FontMetrics): number {
  if (lineHeight === 'normal') return metrics.lineHeight;
  return snap(typeof lineHeight === 'number' ? nearestUnit(lineHeight) : nearestUnit(font.fontSize) * lineHeight.factor);
}

/** Finds the baseline of every box on a line, and the line's height. https://drafts.csswg.org/css2/#line-height */
export function alignVertically(line: Line, content: InlineContent, atomicOf: (box: Box) => AtomicInline, host: LayoutHost): AlignedLine {
  // https://quirks.spec.whatwg.org/#the-line-height-calculation-quirk
  const needsText = host.mode !== 'no-quirks';
  const boxes: LineBox[] = [];
  const leaves: LineItem[] = [];
  const enter = ({ box }: InlineScope, parent: LineBox | null): LineBox => {
    const style = content.styleOf(box);
    const entered = new LineBox(box, style, parent, host.text.metrics(style.font));
    if (!needsText || (!parent && box.parent?.style.box.isListItem)) entered.includeStrut();
    boxes.push(entered);
    return entered;
  };
  const resume = (scope: InlineScope): LineBox => enter(scope, scope.parent && resume(scope.parent));
  const addLeaf = (item: LineItem, box: LineBox): void => {
    item.box = box;
    box.hasContent = true;
    leaves.push(item);
  };

  let current = resume(scopeBefore(content, line.start.index));
  for (const item of line.items) {
    const { kind, scope, hasEdge, box } = item.piece;
    if (kind === PieceKind.Open) {
      current = enter(scope, current);
      current.hasStartEdge ||= hasEdge;
      if (item.width !== 0) current.includeStrut();
    } else if (kind === PieceKind.Close) {
      current.hasEndEdge ||= hasEdge;
      if (item.width !== 0) current.includeStrut();
      if (!current.hasContent) addLeaf(item, current);
      current = leave(current);
    } else if (kind === PieceKind.Atomic) {
      const { fragment, ascent, descent } = atomicOf(box as Box);
      const atomic = new LineBox(fragment.box, fragment.style, current, host.text.metrics(fragment.style.font));
      atomic.include(ascent, descent);
      boxes.push(atomic);
      addLeaf(item, atomic);
      leave(atomic);
    } else if (kind !== PieceKind.Float) {
      includeLeaf(item, current, needsText);
      addLeaf(item, current);
    }
  }
  while (current.parent) current = leave(current);
  alignWaiting(current);

  const isEmpty = line.isPhantom || current.ascent === -Infinity;
  if (!isEmpty) for (const box of boxes) box.baseline = box.anchor ? box.anchor.baseline + box.shift : box.ascent;
  return { root: current, leaves, height: isEmpty ? 0 : Math.max(0, current.ascent + current.descent) };
}

function includeLeaf({ piece: { kind }, shaped, start, end }: LineItem, box: LineBox, needsText: boolean): void {
  const isText = kind === PieceKind.Text || kind === PieceKind.Tab;
  if (needsText && (isText || (kind === PieceKind.ForcedBreak && box.ascent === -Infinity))) box.includeStrut();
  if (!shaped || box.style.text.lineHeight !== 'normal') return;
  for (const metrics of shaped.fallbackMetrics(start, end)) box.includeText(metrics, metrics.lineHeight);
}

function isLineRelative({ style: { box } }: LineBox): boolean {
  return box.verticalAlign === 'top' || box.verticalAlign === 'bottom';
}

/** Aligns a box whose content is complete. Gives its parent. */
function leave(box: LineBox): LineBox {
  const parent = box.parent as LineBox;
  parent.hasContent ||= box.hasContent;
  alignWaiting(box);
  if (isLineRelative(box)) {
    let anchor = parent;
    while (anchor.parent && !isLineRelative(anchor)) anchor = anchor.parent;
    box.anchor = anchor;
    (anchor.waiting ??= []).push(box);
  } else {
    box.shift = baselineShift(box, parent);
    parent.include(box.ascent - box.shift, box.descent + box.shift);
  }
  return parent;
}

/** https://drafts.csswg.org/css2/#propdef-vertical-align */
function baselineShift(box: LineBox, parent: LineBox): number {
  const { verticalAlign } = box.style.box;
  if (verticalAlign === 'baseline') return 0;
  const [ascent, descent] = box.ascent === -Infinity ? [0, 0] : [box.ascent, box.descent];
  if (typeof verticalAlign !== 'string') return 0 - usedLength(verticalAlign, usedLineHeight(box.style, box.font));
  switch (verticalAlign) {
    case 'sub': return snap(nearestUnit(parent.style.font.fontSize) / 5) + 1;
    case 'super': return -snap(nearestUnit(parent.style.font.fontSize) / 3) - 1;
    case 'text-top': return ascent - parent.font.ascent;
    case 'text-bottom': return parent.font.descent - descent;
    case 'middle': return snap((ascent - descent) / 2) - nearestUnit(parent.font.xHeight / 2);
    default: return snap((ascent - descent) / 2);
  }
}

/** The box grows, away from the side that they hold to, until the tallest of those waiting fits. */
function alignWaiting(anchor: LineBox): void {
  if (!anchor.waiting) return;
  for (const box of [anchor, ...anchor.waiting]) if (box.ascent === -Infinity) box.include(0, 0);
  const tallest = anchor.waiting.reduce((best, box) => (box.ascent + box.descent > best.ascent + best.descent ? box : best), anchor);
  const excess = tallest.ascent + tallest.descent - anchor.ascent - anchor.descent;
  if (tallest.style.box.verticalAlign === 'top') anchor.descent += excess;
  else anchor.ascent += excess;
  for (const box of anchor.waiting) {
    box.shift = box.style.box.verticalAlign === 'top' ? box.ascent - anchor.ascent : anchor.descent - box.descent;
  }
}
