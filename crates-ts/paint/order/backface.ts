import type { ComputedStyle } from '../../style/index.ts';
import type { Spot } from './spot.ts';

function turnsOver({ effects }: ComputedStyle): boolean {
  const turns = [effects.rotate, ...effects.transform].filter((step) => step?.type === 'matrix' && step.turnsOver);
  return turns.length % 2 === 1;
}

/**
 * https://drafts.csswg.org/css-transforms-2/#backface-visibility-property
 * Deviation: transforms are kept flat, so this counts the rotations that each turn the plane over, and does not add up smaller ones.
 */
export function showsHiddenBack({ fragment, parent }: Spot): boolean {
  if (fragment.style.effects.backfaceVisibility === 'visible' || fragment.type !== 'box') return false;
  let facesAway = turnsOver(fragment.style);
  for (let outer = parent; outer; outer = outer.parent) {
    const { type, box, style } = outer.fragment;
    if (type !== 'box' || !box.element) continue;
    if (style.effects.transformStyle === 'flat') break;
    facesAway = facesAway !== turnsOver(style);
  }
  return facesAway;
}
