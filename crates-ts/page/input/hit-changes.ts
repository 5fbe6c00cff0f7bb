import { type ComputedStyle, Damage, sameValue } from '../../style/index.ts';

/** What decides hits, and changes without a layout. */
function shapeOf({ ink, effects, border }: ComputedStyle): unknown[] {
  const { transform, translate, rotate, scale, transformOrigin, clip, clipPath } = effects;
  const radii = [border.borderTopLeftRadius, border.borderTopRightRadius, border.borderBottomRightRadius, border.borderBottomLeftRadius];
  return [ink.pointerEvents, ink.visibility, transform, translate, rotate, scale, transformOrigin, clip, clipPath, ...radii];
}

/** Whether a new style may put something else under the pointer. */
export function mayChangeHits(old: ComputedStyle | null, next: ComputedStyle | null, damage: Damage): boolean {
  return !old || !next || damage > Damage.Repaint || !sameValue(shapeOf(old), shapeOf(next));
}
