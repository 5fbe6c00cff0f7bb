import type { ComputedStyle, Display } from '../computed/index.ts';
import { sameValue } from './diff.ts';
import { BY_FIELD, groupsOfStyle, type GroupValues, INITIAL_STYLE, type Longhand, styleOfGroups } from './property-table.ts';

const INITIAL_GROUPS = groupsOfStyle(INITIAL_STYLE);

/** Starts with the parent's inherited groups and the initial others, and copies a group only when a value in it changes. */
export class StyleBuilder {
  readonly groups = INITIAL_GROUPS.slice();
  private copied = 0;

  constructor(parent: ComputedStyle) {
    const groups = this.groups as unknown[];
    groups[0] = parent.font;
    groups[1] = parent.text;
    groups[2] = parent.ink;
    groups[3] = parent.structure;
    groups[4] = parent.svg;
    groups[5] = parent.hints;
  }

  get(longhand: Longhand): unknown {
    return this.groups[longhand.group.index][longhand.field];
  }

  /** As it stands: a later `set` may replace it. */
  groupOf<Values>({ group }: Longhand): Values {
    return this.groups[group.index] as Values;
  }

  set({ group, field }: Longhand, value: unknown): void {
    let values = this.groups[group.index];
    if ((this.copied & (1 << group.index)) === 0) {
      if (sameValue(values[field], value)) return;
      values = this.groups[group.index] = group.copy(values);
      this.copied |= 1 << group.index;
    }
    values[field] = value;
  }

  /** Whether the longhand's group is this style's own. */
  hasChangedGroupOf({ group }: Longhand): boolean {
    return (this.copied & (1 << group.index)) !== 0;
  }

  /** Puts a shared object in the place of the longhand's group. */
  share({ group }: Longhand, values: GroupValues): void {
    this.groups[group.index] = values;
    this.copied &= ~(1 << group.index);
  }

  build(): ComputedStyle {
    return styleOfGroups(this.groups);
  }
}

const anonymousStyles = new WeakMap<ComputedStyle, Map<Display, ComputedStyle>>();

/** The style of a box that no element makes: it inherits, and the rest is initial. */
export function anonymousStyle(parent: ComputedStyle, display: Display): ComputedStyle {
  let byDisplay = anonymousStyles.get(parent);
  if (byDisplay === undefined) anonymousStyles.set(parent, (byDisplay = new Map()));
  let style = byDisplay.get(display);
  if (style === undefined) {
    const builder = new StyleBuilder(parent);
    builder.set(BY_FIELD.display, display);
    byDisplay.set(display, (style = builder.build()));
  }
  return style;
}
