import fc from 'fast-check';
import { FUZZ_SEED } from '../support/fuzz.ts';

const modules = import.meta.glob('./features/*.ts', { eager: true, import: 'default' });
export const FEATURES = Object.fromEntries(Object.entries(modules).map(([path, feature]) => [path.match(/([\w-]+)\.ts$/)[1], feature]));

/** Among all the features, two given ones seldom meet. So each seed also draws a few trios. */
const TRIOS = fc.sample(fc.subarray(Object.keys(FEATURES), { minLength: 3, maxLength: 3 }), { seed: FUZZ_SEED, numRuns: 8, unbiased: true });

/** Each has normal flow to stand on. */
export const MIXES = [
  ...Object.entries(FEATURES).map(([name, feature]) => [name, [FEATURES.flow, feature]]),
  ...TRIOS.map((names) => [names.join(' + '), [FEATURES.flow, ...names.map((name) => FEATURES[name])]]),
  ['everything', Object.values(FEATURES)],
];

const CLASSES = ['a', 'b', 'c'];
const SELECTORS = [
  '.a', '.b', '.c', '.a .b', '.b > .c', '.a + *', '.c ~ .a', '.a:hover', ':hover > .b', '.b:nth-child(2n)', '.c:last-child', '.a:empty',
  '.a:has(> .b)', '.a::before', '.b::after', '.c:hover::before', 'body', 'html',
];
const TEXTS = ['x', ' ', 'two words', ' lead and trail ', 'a\nb\n', 'several words that have to wrap', ''];
const GENERATED = /::(before|after)/;

const elementAt = ({ document }, index) => {
  const all = [document.body, ...document.body.querySelectorAll('*')];
  return all[index % all.length];
};
const childAt = (parent, index) => parent.childNodes[index % (parent.childNodes.length + 1)] ?? null;

function insertMarkup(parent, index, markup) {
  const template = parent.ownerDocument.createElement('template');
  template.innerHTML = markup;
  parent.insertBefore(template.content, childAt(parent, index));
}

/** Each takes the page, an element, a number and a value from the generator. */
const CHANGES = {
  declare: (page, element, number, declaration) => element.setAttribute('style', `${element.getAttribute('style') ?? ''};${declaration}`),
  undeclare: (page, element) => element.setAttribute('style', (element.getAttribute('style') ?? '').replace(/;?[^;]*$/, '')),
  toggle: (page, element, number) => element.classList.toggle(CLASSES[number % CLASSES.length]),
  insert: (page, element, number, markup) => insertMarkup(element, number, markup),
  remove: (page, element, number) => childAt(element, number)?.remove(),
  move(page, element, number) {
    const target = elementAt(page, number);
    if (!element.contains(target)) target.insertBefore(element, childAt(target, number >> 3));
  },
  write(page, element, number, text) {
    const child = childAt(element, number);
    if (child?.nodeType === 3) child.data = text;
    else element.insertBefore(page.document.createTextNode(text), child);
  },
  scroll(page, element, number) {
    for (let at = element; at; at = at.parentElement) at.scrollTo(number % 23, number % 150);
  },
  hover: (page, element, number) => page.mouse.move(number % 150, (number >> 2) % 120),
  resize: (page, element, number) => page.resize(200 + (number % 3) * 17, 160 + (number % 2)),
  read: (page, element) => element.offsetHeight,
  sheet: (page, element, number, css) => (page.document.querySelector('style').textContent = css),
};

/**
 * Random documents and changes, made of what the features offer. A feature may have `tags`, `declarations`, `markup`
 * (whole snippets), `rules` (whole rules), `css` (in every sheet) and `actions`, which are called with the page, an element and a number.
 */
export function scenarios(features) {
  const all = (key) => features.flatMap((feature) => feature[key] ?? []);
  const actions = Object.assign({}, ...features.map((feature) => feature.actions));
  const declaration = fc.constantFrom(...all('declarations'));
  const declarations = fc.array(declaration, { maxLength: 4, size: 'max' }).map((list) => list.join(';'));
  const text = fc.constantFrom(...TEXTS);
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof({ maxDepth: 4, depthSize: 'large' }, text, fc.constantFrom('<br>', ...all('markup')), { arbitrary: tie('element'), weight: 5 }),
    element: fc
      .tuple(fc.constantFrom(...all('tags')), fc.subarray(CLASSES), declarations, fc.array(tie('node'), { maxLength: 3, size: 'max' }))
      .map(([tag, classes, style, children]) => {
        const attributes = `${classes.length > 0 ? ` class="${classes.join(' ')}"` : ''}${style && ` style="${style.replaceAll('"', '&quot;')}"`}`;
        return `<${tag}${attributes}>${children.join('')}</${tag}>`;
      }),
  }));
  const rule = fc.tuple(fc.constantFrom(...SELECTORS), declarations).map(([selector, block]) => {
    return `${selector}{${GENERATED.test(selector) ? "content:'g';" : ''}${block}}`;
  });
  const css = fc.array(fc.oneof({ arbitrary: rule, weight: 4 }, fc.constantFrom('', ...all('rules'))), { maxLength: 5 })
    .map((rules) => all('css').join('') + rules.join(''));
  const values = { declare: declaration, insert: node, write: text, sheet: css };
  const change = fc.oneof(
    ...[...Object.keys(CHANGES), ...Object.keys(actions)].map((name) => ({
      arbitrary: fc.tuple(fc.constant(name), fc.nat(999), fc.nat(999), values[name] ?? fc.constant('')),
      weight: name === 'declare' ? 6 : name === 'sheet' || name === 'resize' ? 1 : 2,
    })),
  );
  const scenario = fc.record({
    css,
    body: fc.array(node, { minLength: 1, maxLength: 4 }).map((nodes) => nodes.join('')),
    scale: fc.constantFrom(1, 1, 1, 1.5),
    frames: fc.array(fc.array(change, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 8, size: 'max' }),
  });
  const apply = (page, [name, target, number, value]) => (CHANGES[name] ?? actions[name])(page, elementAt(page, target), number, value);
  return { scenario, apply };
}
