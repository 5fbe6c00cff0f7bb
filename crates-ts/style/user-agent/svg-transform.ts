const NUMBER = String.raw`[+-]?(?:\d*\.\d+|\d+)(?:[eE][+-]?\d+)?`;
const NUMBERS = new RegExp(NUMBER, 'g');
const STEP = /\s*([a-zA-Z]+)\s*\(([^()]*)\)\s*(?:,(?!\s*$))?/gy;

/** Each function in CSS syntax, by its name and number of arguments. */
const FORMS = new Map<string, (values: readonly number[]) => string>([
  ['matrix 6', (values) => `matrix(${values.join(',')})`],
  ['translate 1', ([x]) => `translate(${x}px)`],
  ['translate 2', ([x, y]) => `translate(${x}px,${y}px)`],
  ['scale 1', ([factor]) => `scale(${factor})`],
  ['scale 2', ([x, y]) => `scale(${x},${y})`],
  ['rotate 1', ([angle]) => `rotate(${angle}deg)`],
  ['rotate 3', ([angle, x, y]) => `translate(${x}px,${y}px) rotate(${angle}deg) translate(${-x}px,${-y}px)`],
  ['skewX 1', ([angle]) => `skewX(${angle}deg)`],
  ['skewY 1', ([angle]) => `skewY(${angle}deg)`],
]);

function parseArguments(text: string): number[] {
  const isWellFormed = /^#(?:,?#)*$/.test(text.replace(NUMBERS, '#').replace(/\s/g, ''));
  return isWellFormed ? (text.match(NUMBERS) ?? []).map(Number) : [];
}

/** A `transform` attribute as a value of the property; null if it is invalid. https://drafts.csswg.org/css-transforms/#svg-syntax */
export function transformAttributeToCss(text: string): string | null {
  const steps: string[] = [];
  let end = 0;
  for (const [whole, name, list] of text.matchAll(STEP)) {
    const values = parseArguments(list);
    const form = FORMS.get(`${name} ${values.length}`);
    if (!form) return null;
    steps.push(form(values));
    end += whole.length;
  }
  return end === text.length && end > 0 ? steps.join(' ') : null;
}
