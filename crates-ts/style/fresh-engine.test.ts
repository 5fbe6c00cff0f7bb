// After any changes, every style must equal that of an engine that has only ever seen the final document.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ElementState, forEachShadowIncluding, isElement, isText, parseDocument } from '../dom/index.ts';
import { SCREEN, attachEngine } from './engine.fixture.ts';
import { compareStyles, pseudoStyleOf, styleOf } from './index.ts';

const TAGS = ['div', 'div', 'p', 'span', 'li', 'fieldset', 'legend', 'button', 'slot'];
const ATTRIBUTES = {
  class: ['a', 'b', 'c', 'a b', 'b c', 'a c', 'A'], id: ['x', 'y'], 'data-k': ['1', '2'], lang: ['en', 'fr'], dir: ['rtl', 'ltr', 'auto'],
  disabled: [''], hidden: [''], slot: ['s'], name: ['s'], part: ['p'], exportparts: ['p'], align: ['center'],
};
const SIMPLES = [
  '.a', '.a', '.a', '.b', '.b', '.c', '#x', '[data-k]', '[data-k="1"]', ':hover', ':focus-within', ':first-child', ':last-child',
  ':only-child', ':empty', ':nth-child(odd)', ':nth-child(2)', ':nth-child(-n+2)', ':nth-last-child(2)', ':first-of-type', ':last-of-type',
  ':nth-of-type(2)', ':nth-last-of-type(even)', ':lang(fr)', ':dir(rtl)', ':disabled', ':root',
];
const DECLARATIONS = [
  'color: red', 'color: blue !important', 'display: none', 'display: contents', 'display: flex', 'display: list-item', 'font-size: 20px',
  'font-size: 1.5em', 'line-height: 2', 'width: 10vw', 'width: 2rem', 'height: 1rlh', 'height: 3ex', 'width: inherit', 'width: 10cqw',
  'min-height: 5cqh', 'top: var(--w, inherit)', 'border: inherit', '--v: 1px', '--v: 2px', '--v: initial', '--w: var(--v)', '--w: 3px',
  '--r: 2em', '--r: inherit', 'top: var(--v)',
  'left: var(--w, 7px)', 'right: var(--r)', 'bottom: attr(data-k px)', 'container-type: inline-size', 'container: box / size',
  'border: 1.5px solid', 'color-scheme: light dark; color: light-dark(red, blue)', 'color: revert-layer', 'text-decoration: underline',
];
const TEXTS = ['', 'abc', 'אבג'];
const PSEUDOS = ['before', 'after', 'marker', 'first-line'];

/** Everything is drawn from one stream of numbers. */
class Dice {
  constructor(seed) {
    [this.numbers] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat(55_439))), { seed, numRuns: 1 });
    this.ruleCount = 0;
  }

  roll(sides) {
    return this.numbers.next().value % sides;
  }

  pick(options) {
    return options[this.roll(options.length)];
  }

  times(most, make) {
    return Array.from({ length: 1 + this.roll(most) }, make);
  }

  simple(depth, inHas) {
    const kind = this.roll(depth > 1 ? 7 : 12);
    if (kind < 3) return this.pick(['.a', '.b']);
    const inner = () => this.complex(depth + 1, inHas);
    if (kind === 7) return `:not(${inner()})`;
    if (kind === 8) return `:is(${inner()}, ${inner()})`;
    if (kind === 9) return `:nth-${this.pick(['', 'last-'])}child(${this.pick(['1', 'even'])} of ${inner()})`;
    if (kind >= 10 && !inHas) return `:has(${this.pick(['', '', '>', '+', '~'])} ${this.complex(depth + 1, true)})`;
    return this.pick(SIMPLES);
  }

  compound(depth, inHas) {
    const tag = this.pick(['', '', '', '', 'div', 'p', '*']);
    if (tag && this.roll(2)) return tag;
    return tag + this.simple(depth, inHas) + (this.roll(4) === 3 ? this.simple(depth, inHas) : '');
  }

  complex(depth = 0, inHas = false) {
    const compounds = this.times(depth ? 2 : this.pick([2, 3]), () => this.compound(depth, inHas));
    return compounds.reduce((left, right) => left + this.pick([' ', ' ', ' > ', ' + ', ' ~ ']) + right);
  }

  /** Each rule sets a custom property of its own, so that no stale match can hide behind another rule. */
  rule(inShadow) {
    const own = `--m${this.ruleCount++ % 12}: ${this.ruleCount}`;
    const body = `{ ${own}; content: "x"; ${this.times(2, () => this.pick(DECLARATIONS)).join(';')} }`;
    const selector = this.roll(3) ? this.complex() : this.pick(['.a', '.b', 'div', ':root', '*']);
    if (inShadow && this.roll(2)) {
      const shapes = [`:host(${this.compound(2)})`, `:host(.a) ${selector}`, `:host(.b) > ${selector}`, `::slotted(${this.compound(1,
        true)})`];
      return this.pick([
        ...shapes, '.a ::slotted(*)', '.b ::slotted(.a)::before', `:host:has(${this.pick(['', '> '])}.a) ${this.pick(['', '*'])}`,
      ]) + body;
    }
    return this.pick([
      ...Array(8).fill(() => selector + body),
      () => `${selector}::${this.pick(PSEUDOS)} ${body}`,
      () => `${selector}::part(p)${this.pick(['', ':hover', ':hover::after'])} ${body}`,
      () => `@media (${this.pick(['min-width: 700px', 'prefers-color-scheme: dark', 'width > 90ex'])}) { ${selector}${body} }`,
      () => `${selector} { ${this.pick(['& > *', ':has(> &)', '& + &', '.b &'])} ${body} }`,
      () => `@layer ${this.pick(['one', 'two'])} { ${selector}${body} }`,
      () => `@container ${this.pick(['(width > 10em)', 'box (height > 20vh)', '(width > 9rem)', 'style(--v: 1px)',
        'box style(--w > 1px)'])} {
        ${this.pick(['*', '.a', '*::before'])} ${body} }`,
      () => `@scope (${this.complex(1)}) ${this.pick(['', 'to (.c)'])} { ${this.pick(['', ':scope > '])}${selector}${body} }`,
      () => `@property --r { syntax: "<length>"; inherits: ${this.pick([true, false])}; initial-value: 4px }`,
    ])();
  }

  sheet(inShadow) {
    return this.times(inShadow ? 4 : 12, () => this.rule(inShadow)).join('\n');
  }

  element(document, depth) {
    const element = document.createElement(this.pick(TAGS));
    if (this.roll(3)) element.className = this.pick(ATTRIBUTES.class);
    if (this.roll(3) === 2) this.setAttribute(element);
    for (let count = depth > 0 ? this.roll(4) : 0; count > 0; count--) {
      element.append(this.roll(5) === 4 ? this.pick(TEXTS) : this.element(document, depth - 1));
    }
    if (depth > 0 && this.roll(12) === 11) this.attachShadow(element);
    return element;
  }

  setAttribute(element) {
    const name = this.pick(Object.keys(ATTRIBUTES));
    element.setAttribute(name, this.pick(ATTRIBUTES[name]));
  }

  attachShadow(host) {
    if (!host.canAttachShadow) return;
    const { ownerDocument: document } = host;
    const style = Object.assign(document.createElement('style'), { textContent: this.sheet(true) });
    const part = this.element(document, 1);
    part.setAttribute('part', 'p');
    host.attachShadow({ mode: 'open' }).append(style, part, document.createElement('slot'), this.element(document, 1));
  }
}

function nodesOf(root) {
  const nodes = [];
  forEachShadowIncluding(root, (node) => nodes.push(node));
  return nodes;
}

function change(dice, page, world) {
  const { document, engine } = page;
  const nodes = nodesOf(document.body);
  const element = dice.pick(nodes.filter((node) => isElement(node) && node.localName !== 'style'));
  const insert = (node) => element.insertBefore(node, dice.pick([null, ...element.childNodes]));
  const setMedia = (media) => engine.setEnvironment(Object.assign(world.media, media));
  const remove = () => element !== document.body && world.removed.push(element.parentNode.removeChild(element));
  dice.pick([
    ...Array(3).fill(() => element.classList.toggle(dice.pick(['a', 'b', 'c']))),
    ...Array(2).fill(() => insert(dice.element(document, dice.roll(3)))),
    remove,
    remove,
    () => (element.className = dice.pick(['', ...ATTRIBUTES.class])),
    () => dice.setAttribute(element),
    () => element.removeAttribute(dice.pick(['class', ...element.getAttributeNames()])),
    () => dice.pick([element, document.documentElement]).setAttribute('style', dice.pick(DECLARATIONS)),
    () => element.setStateFlag(dice.pick([ElementState.Hover, ElementState.FocusWithin]), dice.roll(3) > 0),
    () => world.removed.at(-1)?.append(dice.element(document, 0)),
    () => world.removed.length > 0 && insert(world.removed.pop()),
    () => insert(document.createTextNode(dice.pick(TEXTS))),
    () => nodes.some(isText)
      && dice.pick([(text) => (text.data = dice.pick(TEXTS)), (text) => text.remove()])(dice.pick(nodes.filter(isText))),
    () => dice.attachShadow(element),
    () => world.sizes.set(element, [dice.pick([100, 170, 300]), dice.pick([50, 110, 200])]),
    () => dice.pick([
      () => setMedia({ width: dice.pick([600, 800, 801]), height: dice.pick([500, 600]) }),
      () => setMedia(dice.pick([{ colorScheme: dice.pick(['light', 'dark']) }, { scale: dice.pick([1, 2]) }])),
      () => engine.fontsChanged((page.host.xHeight = dice.pick([0.5, 0.6]))),
      () => document.head.append(Object.assign(document.createElement('style'), { textContent: dice.rule(false) })),
      () => document.head.append(document.head.firstChild),
      () => document.head.childNodes.length > 1 && document.head.lastChild.remove(),
    ])(),
  ])();
}

/** As layout would, it gives each container its size until the styles stand still. */
function settle({ document, engine }, sizeOf) {
  do {
    engine.resolve();
    for (const element of nodesOf(document).filter(isElement)) {
      if ((styleOf(element)?.box.containerType ?? 'normal') !== 'normal') {
        engine.setContainerSize(element, ...(sizeOf(element) ?? [200, 100]));
      }
    }
  } while (engine.needsResolve);
}

function copyInto(parent, source, originals) {
  for (const child of source.childNodes) {
    const copy = parent.appendChild(child.shallowCopy(parent.nodeDocument));
    originals.set(copy, child);
    if (isElement(child)) copy.stateFlags = child.stateFlags;
    if (child.attachedShadow) copyInto(copy.attachShadow({ mode: 'open' }), child.attachedShadow, originals);
    copyInto(copy, child, originals);
  }
}

const VARIABLES = ['--v', '--w', '--r', ...Array.from({ length: 12 }, (_, index) => `--m${index}`)];
const same = (a, b) => (a && b ? compareStyles(a, b).isEqual : a === b);

function compareWithFresh(page, world) {
  const originals = new Map();
  const document = page.document.shallowCopy();
  copyInto(document, page.document, originals);
  const fresh = attachEngine(document, { media: world.media });
  fresh.host.xHeight = page.host.xHeight;
  settle(fresh, (copy) => world.sizes.get(originals.get(copy)));
  for (const [copy, element] of originals) {
    if (!isElement(copy)) continue;
    const fail = (what) =>
      expect.fail(`stale ${what} of ${element.cloneNode().outerHTML} in\n${describeTree(page.document).replace(/@property --m.*?}/g, '')}`);
    if (!same(styleOf(element), styleOf(copy))) fail('style');
    for (const pseudo of PSEUDOS) if (!same(pseudoStyleOf(element, pseudo), pseudoStyleOf(copy, pseudo))) fail(`::${pseudo}`);
    if (!styleOf(copy)) continue;
    if (world.heard.get(element) !== styleOf(element)) fail('report');
    for (const name of VARIABLES) {
      if (page.engine.customPropertyValue(element, name) !== fresh.engine.customPropertyValue(copy, name)) fail(name);
    }
  }
}

function describeTree(node) {
  if (isText(node)) return node.data;
  const inside = (node.attachedShadow ? `<#shadow>${describeTree(node.attachedShadow)}</#shadow>` : '')
    + [...node.childNodes].map(describeTree).join('');
  return isElement(node) ? node.cloneNode().outerHTML.replace(/<\/\w+>$/, (end) => inside + end) : inside;
}

function play(seed) {
  const dice = new Dice(seed);
  const registrations = VARIABLES.slice(3).map((name) => `@property ${name} { syntax: "*"; inherits: false }`).join('');
  const document = parseDocument(`${dice.roll(8) === 7 ? '' : '<!doctype html>'}<style>${dice.sheet(false)}</style>`);
  document.documentElement.append(Object.assign(document.createElement('style'), { textContent: registrations }));
  document.body.append(...dice.times(4, () => dice.element(document, 3)));
  // Like elements share what they match.
  for (const element of [...document.body.getElementsByTagName('*')]) if (dice.roll(8) === 0) element.after(element.cloneNode(true));
  const page = attachEngine(document);
  const world = { media: { ...SCREEN }, sizes: new Map(), removed: [], heard: new Map() };
  for (let frame = 0; frame < 12; frame++) {
    if (frame > 0) dice.times(4, () => change(dice, page, world));
    settle(page, (element) => world.sizes.get(element));
    for (const { element, pseudo, next } of page.told.splice(0)) if (!pseudo) world.heard.set(element, next);
    compareWithFresh(page, world);
  }
}

test('styles equal those of a fresh engine after random changes', { timeout: 0 }, () => {
  const { STYLE_SEED = 1, STYLE_RUNS = 100 } = process.env;
  fc.assert(fc.property(fc.noBias(fc.nat()), play), { seed: Number(STYLE_SEED), numRuns: Number(STYLE_RUNS), endOnFailure: true });
});
