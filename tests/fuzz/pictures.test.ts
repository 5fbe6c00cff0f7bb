import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openPage } from '../../crates-ts/testing/index.ts';
import { fuzzParameters } from '../support/fuzz.ts';
import { IMAGES, dataUrl } from '../support/images.ts';

const LONG = { timeout: 3_600_000 };
const AFTER = '<p style="position:fixed;left:0;top:0;margin:0;width:1px;height:1px;background:#008000;z-index:9"></p>';

/** Whatever else the page holds, it is drawn to the end, and can be measured and hit. */
async function expectDrawn(markup) {
  using page = await openPage({ html: `<!doctype html>${AFTER}${markup}`, width: 80, height: 60, limits: { imagePixels: 1 << 20 } });
  page.render();
  for (const element of page.document.querySelectorAll('svg *')) element.getBoundingClientRect();
  page.document.elementFromPoint(30, 30);
  const isCutShort = page.diagnostics.some(({ code }) => /overdraw|display-items/.test(code));
  expect(isCutShort || page.pixels().data.subarray(0, 4).join() === '0,128,0,255').toBe(true);
}

const number = fc.oneof(
  { arbitrary: fc.integer({ min: -9, max: 60 }).map(String), weight: 5 },
  fc.constantFrom('0', '.5', '1e-3', '1e-7', '1e-40', '1e-320', '999', '1e5', '-1e7', '1e9', '1e17', '-3e38', '1e39', '1e308', '1e999'),
);
const junk = fc.constantFrom('', 'NaN', '-', '.', 'e', '1e', '..1', ',', ')', '(', '%', '5%', '2em', 'none', 'url(#a)', '\0', '1 2 3');
const numbers = (count) => fc.array(number, { minLength: count, maxLength: count }).map((list) => list.join(' '));
const mangled = (text) => fc.oneof(
  { arbitrary: text, weight: 6 },
  fc.tuple(text, fc.nat(40), junk).map(([whole, at, piece]) => whole.slice(0, at) + piece + whole.slice(at)),
);
const calls = (arities, format) => fc.array(
  fc.oneof(...Object.entries(arities).map(([name, count]) => numbers(count).map((values) => format(name, values)))), { maxLength: 5 },
).map((list) => list.join(' '));

const pathData = calls({ M: 2, l: 2, H: 1, v: 1, C: 6, s: 4, Q: 4, t: 2, Z: 0, A: 3, a: 3 }, (name, values) => (
  name.toUpperCase() === 'A' ? `${name}${values} 1 0 ${values.split(' ').slice(1).join(' ')}` : name + values
)).map((data) => `M9 9${data}`);
const transform = calls({ matrix: 6, translate: 2, scale: 1, rotate: 3, skewX: 1 }, (name, values) => `${name}(${values})`);
const reference = fc.constantFrom('url(#a)', 'url(#b)', 'url(#c)');
const each = (names, value) => Object.fromEntries(names.split(' ').map((name) => [name, value]));
const ATTRIBUTES = {
  ...each('x y width height r rx cx cy x1 y2 fx fr dx offset refX markerWidth pathLength orient rotate', number),
  ...each('stroke-width stroke-dashoffset stroke-miterlimit font-size opacity', number),
  ...each('fill stroke mask clip-path marker-start marker-mid', reference),
  ...each('transform patternTransform gradientTransform', transform),
  ...each('patternUnits gradientUnits maskContentUnits clipPathUnits', fc.constantFrom('userSpaceOnUse', 'objectBoundingBox')),
  'd': pathData, 'points': numbers(6), 'viewBox': numbers(4), 'stroke-dasharray': numbers(2), 'href': fc.constantFrom('#a', '#b', '#c'),
  'stroke-linecap': fc.constant('round'), 'vector-effect': fc.constant('non-scaling-stroke'), 'spreadMethod': fc.constant('repeat'),
};
const TAGS = 'g svg use path path path rect circle line polygon text image mask clipPath pattern marker linearGradient radialGradient';
const USUAL = 'width="40" height="30" r="20" x2="30" d="M5 5L50 9Q9 60 5 5" points="1 1 40 9 9 40" stroke="blue"';
const attribute = fc.oneof(...Object.entries(ATTRIBUTES).map(([name, value]) => mangled(value).map((text) => `${name}="${text}"`)));
const { element } = fc.letrec((tie) => ({
  element: fc.tuple(
    fc.constantFrom(...TAGS.split(' ')), fc.constantFrom('a', 'b', 'c'), fc.array(attribute, { maxLength: 7, size: 'max' }),
    fc.oneof({ maxDepth: 2 }, fc.constant('ab<stop/><stop offset="1" stop-color="red"/><circle r="9"/>'), tie('element')),
  ).map(([tag, id, attributes, inner]) => `<${tag} id="${id}" ${attributes.join(' ')} ${USUAL}>${inner}</${tag}>`),
}));

test('mangled SVG never throws or hangs', LONG, () => fc.assert(
  fc.asyncProperty(fc.array(element, { minLength: 2, maxLength: 6 }), (elements) => expectDrawn(`<svg>${elements.join('')}</svg>`)),
  fuzzParameters(100),
));

test('mangled path data never throws or hangs', LONG, () => fc.assert(
  fc.asyncProperty(mangled(pathData), mangled(transform), numbers(2), number, (data, matrix, dashes, width) => expectDrawn(
    `<svg><path d="${data}" transform="${matrix}"/>
    <path d="${data}" stroke="red" stroke-width="${width}" stroke-dasharray="${dashes}"/></svg>`,
  )),
  fuzzParameters(100),
));

const IMAGE = `url(${dataUrl(IMAGES.png)})`;
const VECTOR = `url(data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>')})`;
/** Each `#` becomes a number. */
const DECLARATIONS = [
  'box-shadow:#px #px #px #px', 'box-shadow:inset #px #px #px #px', 'text-shadow:#px #px #px', 'filter:blur(#px)', 'opacity:.5',
  'filter:drop-shadow(#px #px #px)', 'backdrop-filter:blur(#px) drop-shadow(#px #px)', 'filter:contrast(#) hue-rotate(#deg)',
  'border:#px dashed', 'border:#px dotted', 'border:#px double', 'border-radius:#px/#px', 'outline:#px dotted;outline-offset:#px',
  'scale:# #', 'rotate:#deg', 'translate:#px #px', 'transform:matrix(#,#,#,#,#,#)', 'width:#px', 'height:#px', 'overflow:hidden',
  'font-size:#px', 'letter-spacing:#px', 'text-decoration:underline wavy #px', 'text-decoration:underline dotted #px',
  '-webkit-text-stroke:#px red', 'clip-path:circle(#px at #px #px)', 'clip-path:polygon(0 0,#px #px,#px #px)',
  'background-size:#px #px', 'background-position:#px #px', 'background-repeat:space', 'background-repeat:round',
  'background-image:repeating-linear-gradient(#deg,red #px,blue #px)', 'background-image:repeating-conic-gradient(red #deg,blue #deg)',
  'background-image:radial-gradient(#px #px at #px #px,red,#%,blue)', `background-image:${IMAGE}`, `background-image:${VECTOR}`,
  `border-image:${IMAGE} # fill/#px/#px space`, `border-image:${VECTOR} #/#px round`, `mask:${VECTOR} #px #px/#px #px`,
];
const declaration = fc.tuple(fc.constantFrom(...DECLARATIONS), fc.array(number, { minLength: 6, maxLength: 6 }))
  .map(([text, values]) => {
    const left = [...values];
    return text.replaceAll('#', () => left.pop());
  });
const block = fc.array(declaration, { maxLength: 5, size: 'max' }).map((list) => list.join(';'));
const background = block.map((text) => text.split(/;(?!base64)/).filter((part) => part.startsWith('background')).join(';'));

test('extreme lengths in what is painted never throw or hang', LONG, () => fc.assert(
  fc.asyncProperty(block, block, background, (outer, inner, onRoot) => expectDrawn(
    `<style>main{${outer}}div{${inner}}html{${onRoot}}</style><main><div>some text</div></main>`,
  )),
  fuzzParameters(100),
));

test('mangled images never throw or hang', LONG, () => {
  const edit = fc.tuple(fc.oneof(fc.nat(40), fc.nat(999)), fc.oneof(fc.constantFrom(0, 1, 127, 128, 255), fc.nat(255)));
  const formats = fc.constantFrom(...Object.keys(IMAGES));
  const property = fc.asyncProperty(formats, fc.array(edit, { maxLength: 4 }), fc.nat(3000), (format, edits, end) => {
    const bytes = Buffer.from(IMAGES[format]);
    for (const [at, value] of edits) bytes[at % bytes.length] = value;
    return expectDrawn(`<img src="${dataUrl(bytes.subarray(0, end))}">`);
  });
  return fc.assert(property, fuzzParameters(100));
});
