// https://html.spec.whatwg.org/#the-pattern-attribute
import { type AST, RegExpParser } from '@eslint-community/regexpp';
import { Counter } from '../../../perf/index.ts';
import type { Document } from '../../tree/document.ts';

/** Offsets of the text. */
type Places = ReadonlySet<number>;

class OutOfSteps extends Error {}
class Unsupported extends Error {}

/**
 * The runtime's own matcher backtracks, which a short pattern can make take years. This one follows all ways at once: each part
 * of the pattern turns the places where it may start into those where it may end. The runtime matches only single characters.
 */
class Matcher {
  steps = 0;
  private text = '';
  private readonly atoms = new Map<string, RegExp>();

  constructor(private readonly mostSteps: number) {}

  matchesWhole({ alternatives }: AST.Pattern, text: string): boolean {
    this.text = text;
    return this.afterAny(alternatives, new Set([0]), false).has(text.length);
  }

  private afterAny(alternatives: readonly AST.Alternative[], starts: Places, isBackward: boolean): Places {
    const ends = new Set<number>();
    for (const { elements } of alternatives) {
      this.spend(starts.size);
      let places = starts;
      for (let index = 0; index < elements.length && places.size > 0; index++) {
        places = this.after(elements[isBackward ? elements.length - 1 - index : index], places, isBackward);
      }
      for (const place of places) ends.add(place);
    }
    return ends;
  }

  private after(part: AST.Element, starts: Places, isBackward: boolean): Places {
    this.spend(starts.size);
    if (part.type === 'Backreference') throw new Unsupported('a backreference');
    if (part.type === 'Group' && part.modifiers) throw new Unsupported('a group with flags');
    if (part.type === 'Group' || part.type === 'CapturingGroup') return this.afterAny(part.alternatives, starts, isBackward);
    if (part.type === 'Quantifier') return this.afterRepeats(part, starts, isBackward);
    if (part.type === 'Assertion' && (part.kind === 'lookahead' || part.kind === 'lookbehind')) {
      const { alternatives, kind, negate } = part;
      const isFoundAt = (start: number): boolean => this.afterAny(alternatives, new Set([start]), kind === 'lookbehind').size > 0;
      return new Set([...starts].filter((start) => isFoundAt(start) !== negate));
    }
    return this.afterAtom(part.raw, starts, isBackward);
  }

  /** Past the least number of repeats, a place that has been reached before leads to nothing new. */
  private afterRepeats({ element, min, max }: AST.Quantifier, starts: Places, isBackward: boolean): Places {
    let newest = starts;
    let count = 0;
    for (; count < min && newest.size > 0; count++) newest = this.after(element, newest, isBackward);
    const ends = new Set(newest);
    for (; count < max && newest.size > 0; count++) {
      newest = new Set([...this.after(element, newest, isBackward)].filter((place) => !ends.has(place)));
      for (const place of newest) ends.add(place);
    }
    return ends;
  }

  private afterAtom(source: string, starts: Places, isBackward: boolean): Places {
    const written = isBackward ? `(?<=(${source}))` : `(${source})`;
    const atom = this.atoms.get(written) ?? new RegExp(written, 'vy');
    this.atoms.set(written, atom);
    const ends = new Set<number>();
    for (const start of starts) {
      atom.lastIndex = start;
      const length = atom.exec(this.text)?.[1].length;
      if (length !== undefined) ends.add(isBackward ? start - length : start + length);
    }
    return ends;
  }

  private spend(steps: number): void {
    this.steps += steps;
    if (this.steps > this.mostSteps) throw new OutOfSteps();
  }
}

/** Whether each of the values matches. A pattern that does not compile sets no constraint. */
export function matchesPattern(pattern: string, values: readonly string[], { limits, diagnostics, perf }: Document): boolean {
  const length = values.reduce((sum, value) => sum + value.length, pattern.length + 1);
  const matcher = new Matcher(limits.patternSteps * length);
  const name = `the pattern ${JSON.stringify(pattern.slice(0, 40))}`;
  try {
    const parsed = new RegExpParser().parsePattern(pattern, 0, pattern.length, { unicodeSets: true });
    return values.every((value) => matcher.matchesWhole(parsed, value));
  } catch (error) {
    if (error instanceof SyntaxError) return true;
    if (error instanceof OutOfSteps) {
      diagnostics.reportExcess('patternSteps', `the work, for each character, of ${name}`);
      return false;
    }
    if (!(error instanceof Unsupported || error instanceof RangeError)) throw error;
    const feature = error instanceof Unsupported ? error.message : 'too many nested groups';
    diagnostics.report('pattern-unsupported', `ignored ${name}: it has ${feature}`);
    return true;
  } finally {
    perf.add(Counter.PatternSteps, matcher.steps);
  }
}
