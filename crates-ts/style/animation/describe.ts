import { shortened, targetOf } from '../../dom/index.ts';
import type { Change } from '../../perf/index.ts';
import type { Animation } from './animation.ts';
import type { AnimatedTarget } from './target.ts';

const MOST_NAMES = 3;

function nameOf(animation: Animation): string {
  if ('transitionProperty' in animation) return `transition of ${animation.transitionProperty}`;
  const name = 'animationName' in animation ? String(animation.animationName) : animation.id;
  return name === '' ? 'animate()' : `animation "${shortened(name)}"`;
}

/** For explanations. */
export function describeAnimations(animations: readonly Animation[], { element, pseudo }: AnimatedTarget, verb: string): Change {
  const names = animations.slice(0, MOST_NAMES).map(nameOf).join(', ') + (animations.length > MOST_NAMES ? ' and more' : '');
  return { kind: 'animation', text: `${names || 'an animation'} ${verb} %${pseudo ? `::${pseudo}` : ''}`, target: targetOf(element) };
}
