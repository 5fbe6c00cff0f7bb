import type { ComputedStyle } from '../computed/index.ts';
import { type CustomDeclaration, type LonghandDeclaration, PendingValue, ValueKind } from '../properties/declaration.ts';
import { sameValue } from '../properties/diff.ts';
import type { GroupValues, Longhand } from '../properties/property-table.ts';
import type { MatchedRules } from './matched-rules.ts';

/** A custom property cannot hold the keyword, so it must stand in a fallback, or come from an attribute. */
const MAY_COME_TO_INHERIT = /inherit|attr\(|\\/i;

/**
 * The properties that some child of an element has taken with `inherit`, though they do not inherit by default.
 * Resets say `* { box-sizing: inherit }`, and a list's new background must not restyle every row for that.
 */
export class ExplicitInheritance {
  private constructor(private readonly longhands: ReadonlySet<Longhand>) {}

  /** Like elements share the object. */
  static of(matched: MatchedRules): ExplicitInheritance {
    const longhands = new Set<Longhand>();
    for (const { declarations } of matched.blocks) {
      for (const declaration of declarations as readonly (LonghandDeclaration | CustomDeclaration)[]) {
        if (declaration.ltr === null || declaration.ltr.group.inherits) continue;
        const { kind, value, ltr, rtl } = declaration;
        const mayInherit = value instanceof PendingValue ? MAY_COME_TO_INHERIT.test(value.text) : kind === ValueKind.Inherit;
        if (mayInherit) longhands.add(ltr).add(rtl);
      }
    }
    return new ExplicitInheritance(longhands);
  }

  including(other: ExplicitInheritance): ExplicitInheritance {
    if (other === this || [...other.longhands].every((longhand) => this.longhands.has(longhand))) return this;
    return new ExplicitInheritance(new Set([...this.longhands, ...other.longhands]));
  }

  differsBetween(a: ComputedStyle, b: ComputedStyle): boolean {
    const read = (style: ComputedStyle, { group, field }: Longhand): unknown => (style[group.name] as unknown as GroupValues)[field];
    return a !== b && [...this.longhands].some((longhand) => !sameValue(read(a, longhand), read(b, longhand)));
  }
}
