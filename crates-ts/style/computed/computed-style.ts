import type { Rgba } from '../../geometry/index.ts';
import type { FontGroup, HintsGroup, InkGroup, StructureGroup, SvgGroup, TextGroup } from './inherited-groups.ts';
import type {
  AnimationGroup, BackgroundGroup, BorderGroup, BoxGroup, DecorationGroup, EffectsGroup, FlexGroup, GeneratedGroup, GridGroup,
  InteractionGroup, MaskGroup, SizeGroup, SpacingGroup,
} from './reset-groups.ts';
import type { Color } from './values.ts';

/**
 * An element's computed values: immutable groups, each field named after its longhand.
 * A group that no declaration touches is the parent's object, or the initial one.
 */
export interface ComputedStyle {
  readonly font: FontGroup;
  readonly text: TextGroup;
  readonly ink: InkGroup;
  readonly structure: StructureGroup;
  readonly svg: SvgGroup;
  readonly hints: HintsGroup;

  readonly box: BoxGroup;
  readonly size: SizeGroup;
  readonly spacing: SpacingGroup;
  readonly border: BorderGroup;
  readonly background: BackgroundGroup;
  readonly mask: MaskGroup;
  readonly decoration: DecorationGroup;
  readonly effects: EffectsGroup;
  readonly flex: FlexGroup;
  readonly grid: GridGroup;
  readonly generated: GeneratedGroup;
  readonly animation: AnimationGroup;
  readonly interaction: InteractionGroup;
}

export type PseudoElement =
  | 'before' | 'after' | 'marker' | 'first-line' | 'first-letter' | 'placeholder' | 'backdrop' | 'selection'
  | 'scroll-marker' | 'scroll-marker-group' | `scroll-button(${'block' | 'inline'}-${'start' | 'end'})`;

/** What a change of style costs. Each level includes those below it. */
export enum Damage {
  None,
  Repaint,
  /** The box's place in the paint order. */
  Restack,
  /** Where its parent puts it, but not its size. */
  Reposition,
  Relayout,
  /** Its text must be segmented and shaped again. */
  Reshape,
  /** The kind of box, or its generated content. */
  Rebuild,
}

export function usedColor(color: Color, style: ComputedStyle): Rgba {
  return 'rgba' in color ? color.rgba : color.resolve(style.ink.color).rgba;
}
