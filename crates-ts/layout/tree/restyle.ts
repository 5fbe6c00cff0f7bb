import { NO_SIDES } from '../../geometry/index.ts';
import { Counter, Mark } from '../../perf/index.ts';
import { type ComputedStyle, Damage, diffStyles, usedColor } from '../../style/index.ts';
import type { DirtyBoxes } from '../core/dirty-boxes.ts';
import { borderOf } from '../core/edges.ts';
import type { LayoutHost } from '../core/layout-pass.ts';
import { isOutOfFlow } from './box-roles.ts';
import type { Box } from './box.ts';
import { deriveStyle } from './derived-styles.ts';

/** Gives boxes new styles, and asks for the work that the change needs. */
export class Restyler {
  private readonly host: LayoutHost;
  private readonly dirty: DirtyBoxes;

  constructor(host: LayoutHost, dirty: DirtyBoxes) {
    this.host = host;
    this.dirty = dirty;
  }

  restyle(box: Box, style: ComputedStyle, damage = diffStyles(box.style, style)): void {
    const old = box.style;
    if (old === style) return;
    box.style = style;
    this.host.perf.trace?.mark(box, Mark.Restyled);
    this.dirty.markNeedsRefresh(box);
    if (box.kind === 'inline') this.restyleInline(box, damage);
    else if (box.kind === 'paragraph') this.markParagraph(box, damage);
    else this.restyleContainer(box, old, damage);
    for (const part of box.rare.inlineParts ?? []) this.inherit(part, style);
  }

  /** Brings an anonymous box's style up to date. */
  inherit(box: Box, parent: ComputedStyle): void {
    this.restyle(box, deriveStyle(box, box.style.box.display, parent, this.host));
  }

  /** Shapes all the text in a box again. */
  reshapeWithin(box: Box): void {
    this.host.perf.add(Counter.BoxNodesVisited);
    if (box.kind === 'paragraph') this.markParagraph(box, Damage.Reshape);
    else if (box.kind === 'inline') for (const holder of box.holders ?? []) this.reshapeWithin(holder);
    else for (const child of box.children.toArray()) this.reshapeWithin(child);
  }

  /** For a change that the table must know of, though no size may show it. */
  markTableChanged(part: Box): void {
    for (let box: Box | null = part; box; box = box.kind === 'table' ? null : box.parent) this.dirty.markNeedsLayout(box);
  }

  private restyleInline(box: Box, damage: Damage): void {
    for (const holder of box.holders ?? []) {
      if (holder.kind === 'paragraph') this.markParagraph(holder, damage);
      else if (holder.parent) this.inherit(holder, holder.parent.style);
    }
  }

  private markParagraph(paragraph: Box, damage: Damage): void {
    if (damage >= Damage.Reshape) paragraph.prepared = null;
    if (damage >= Damage.Reposition || paragraph.rare.derivesStyles) this.dirty.markContentChanged(paragraph);
  }

  private restyleContainer(box: Box, old: ComputedStyle, damage: Damage): void {
    const { style, parent } = box;
    if (damage >= Damage.Relayout) this.dirty.markNeedsLayout(box);
    else if (damage === Damage.Reposition) this.dirty.markMoved(box);
    const staticPositionMoved = old.flex !== style.flex || old.text.direction !== style.text.direction;
    if (damage >= Damage.Reposition && isOutOfFlow(style) && staticPositionMoved) this.dirty.markParentChanged(box);
    if (parent?.kind === 'paragraph' && parent.rare.derivesStyles) this.dirty.markContentChanged(parent);
    if (box.kind.startsWith('table') && concernsTable(box, old, damage)) this.markTableChanged(box);

    const affectsLines = readByParagraphs(old) !== readByParagraphs(style);
    if (!affectsLines && sameInheritedGroups(old, style)) return;
    this.host.perf.add(Counter.IndexSteps, box.children.size);
    for (const child of box.children.toArray()) {
      if (child.element) continue;
      this.inherit(child, style);
      if (affectsLines && child.kind === 'paragraph') this.markParagraph(child, Damage.Reshape);
    }
  }
}

function sameInheritedGroups(a: ComputedStyle, b: ComputedStyle): boolean {
  return a.font === b.font && a.text === b.text && a.ink === b.ink && a.structure === b.structure;
}

/** The properties of a block container that its lines depend on, though they do not inherit. */
function readByParagraphs({ box }: ComputedStyle): string {
  return box.textOverflow === 'clip' ? box.unicodeBidi : `${box.unicodeBidi} ${box.overflowX}`;
}

function concernsTable({ kind, style }: Box, old: ComputedStyle, damage: Damage): boolean {
  if (old.structure.borderCollapse !== style.structure.borderCollapse) return true;
  if (kind !== 'table-cell' && (old.ink.visibility === 'collapse') !== (style.ink.visibility === 'collapse')) return true;
  if (kind.startsWith('table-column') && damage >= Damage.Reposition) return true;
  if (style.structure.borderCollapse !== 'collapse') return false;
  const recoloured = (['borderTopColor', 'borderRightColor', 'borderBottomColor', 'borderLeftColor'] as const).some(
    (side) => usedColor(old.border[side], old) !== usedColor(style.border[side], style),
  );
  return (recoloured && borderOf(style) !== NO_SIDES) || diffStyles(old, { ...old, border: style.border }) !== Damage.None;
}
