// Each property's damage level must be enough: after a change of it alone, the page equals a fresh one.
import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { Damage } from '../../crates-ts/style/index.ts';
import { GROUPS, TARGETS } from '../../crates-ts/style/properties/property-table.ts';
import { expectFresh } from '../support/fresh.ts';
import { rendered } from '../support/pages.ts';

const GRADIENT = 'linear-gradient(45deg, red, transparent)';
const SIDES = '(?:top|right|bottom|left)';

/** A value to change to, and what must already be set for it to show. The first pattern that matches a longhand is its own. */
const CHANGES: [pattern: string, value: string, setting?: string][] = [
  ['font-family', 'monospace'], ['font-size', '13px'], ['font-weight', '800'], ['font-style', 'italic'], ['font-stretch', '75%'],
  ['font-kerning', 'none'], ['font-variant-caps', 'small-caps'], ['font-variant-ligatures', 'none'],
  ['font-variant-numeric', 'tabular-nums'], ['font-feature-settings', '"tnum"'], ['font-variation-settings', '"wght" 800'],
  ['font-synthesis-.*', 'none', 'font: italic 700 9px monospace'], ['(?:letter|word)-spacing', '2px'],
  ['direction', 'rtl'], ['line-height', '2'], ['text-align(?:-last)?', 'right'], ['text-justify', 'none', 'text-align: justify'],
  ['text-indent', '9px'], ['text-transform', 'uppercase'], ['white-space-collapse', 'preserve'], ['text-wrap-mode', 'nowrap'],
  ['text-wrap-style', 'balance', 'width: 98px'], ['word-break', 'break-all'],
  ['overflow-wrap|line-break', 'anywhere', 'width: 9px'], ['hyphens', 'none', 'width: 30px'],
  ['hyphenate-character', '"="', 'width: 30px'], ['tab-size', '2', 'white-space: pre-wrap'], ['-webkit-text-security', 'disc'],
  ['visibility', 'collapse'], ['text-shadow|box-shadow', '4px 4px 2px red'], ['-webkit-text-stroke-width', '2px'],
  ['-webkit-text-stroke-color', 'red', '-webkit-text-stroke-width: 1px'], ['text-decoration-line', 'underline overline'],
  ['text-underline-offset|text-decoration-thickness', '6px', 'text-decoration: underline'],
  ['text-underline-position', 'under', 'text-decoration: underline'], ['text-decoration-skip-ink', 'none', 'text-decoration: underline'],
  ['text-decoration-style', 'wavy', 'text-decoration: underline'], ['text-decoration-color', 'red', 'text-decoration: underline'],
  ['color-scheme', 'dark'], ['image-rendering', 'pixelated'], ['image-orientation', 'none'], ['object-view-box', 'inset(2px)'],
  ['list-style-type', 'upper-roman'], ['list-style-position', 'inside'], ['list-style-image', GRADIENT], ['quotes', '"<" ">"'],
  ['border-collapse', 'collapse'], ['border-spacing', '5px'], ['caption-side', 'bottom'], ['empty-cells', 'hide'],
  ['display', 'inline-flex'], ['position', 'absolute'], ['float', 'right'], ['clear', 'both'], ['z-index', '-1', 'position: relative'],
  ['overflow-[xy]', 'scroll'], ['overflow-clip-margin', '5px', 'overflow: clip; height: 9px'],
  ['scroll-marker-group', 'before', 'overflow: auto'],
  ['scrollbar-width', 'none', 'overflow: scroll; height: 20px; width: 20px'], ['vertical-align', 'bottom'],
  ['unicode-bidi', 'bidi-override', 'direction: rtl'], ['text-overflow', 'ellipsis', 'overflow: hidden; white-space: nowrap'],
  ['-webkit-line-clamp', '1', 'display: -webkit-box; -webkit-box-orient: vertical'],
  ...[['orient', 'vertical'], ['align', 'end'], ['pack', 'end'], ['direction', 'reverse']]
    .map(([name, value]) => [`-webkit-box-(?:${name})`, value, 'display: -webkit-box; min-height: 40px']),
  ['-webkit-box-(?:flex|ordinal-group)', '2', 'div:has(> &) { display: -webkit-box }'],
  ['box-decoration-break', 'clone', 'padding: 0 3px'], ['margin-trim', 'block'], ['table-layout', 'fixed'], ['appearance', 'none'],
  ['contain', 'strict'], ['content-visibility', 'hidden'], ['container-type', 'size'],
  ['(?:min-)?(?:width|height)', '70px'], ['max-(?:width|height)', '15px'], ['box-sizing', 'border-box', 'padding: 4px'],
  ['aspect-ratio', '1 / 2'], ['contain-intrinsic-.*', '30px', 'contain: size; width: auto'], ['object-fit', 'none'],
  ['object-position', '0 0', 'object-fit: none'], ['(?:margin|padding)-.*', '6px'], [SIDES, '5px', 'position: relative'],
  [`border-${SIDES}-width`, '5px'], [`border-${SIDES}-style`, 'hidden'], ['border-.*-radius', '9px', 'overflow: hidden'],
  ['border-image-source', GRADIENT], ['border-image-(?:slice|width|outset)', '3', `border-image: ${GRADIENT} 9`],
  ['border-image-repeat', 'round', `border-image: ${GRADIENT} 9`], ['(?:background|mask)-image', GRADIENT],
  ...['background', 'mask'].flatMap((stem) => [
    ['position.*', '5px'], ['size', '9px 9px'], ['repeat', 'no-repeat'], ['(?:origin|clip)', 'content-box'], ['attachment', 'fixed'],
    ['blend-mode', 'difference'], ['mode', 'luminance'], ['composite', 'exclude'],
  ].map(([name, value]) => [`${stem}-${name}`, value, `padding: 3px; ${stem}: ${GRADIENT} 0 0 / 20px 20px, ${GRADIENT}`])),
  ['outline-(?:width|offset)', '6px', 'outline: solid'], ['outline-style', 'solid'], ['outline-color', 'red', 'outline: solid'],
  ['opacity', '0.5'], ['transform', 'rotate(9deg)'], ['translate', '9px 40px'], ['rotate', '9deg'], ['scale', '1.5'],
  ['transform-origin', '0 0', 'scale: 1.5'], ['transform-box', 'content-box', 'scale: 1.5; padding-left: 9px'],
  ['transform-style', 'preserve-3d'], ['perspective', '90px'], ['(?:backdrop-)?filter', 'blur(1px)'], ['mix-blend-mode', 'difference'],
  ['isolation', 'isolate'], ['clip', 'rect(0, 9px, 9px, 0)', 'position: absolute'], ['clip-path', 'inset(4px)'],
  ['will-change', 'transform'], ['backface-visibility', 'hidden', 'rotate: y 180deg'],
  ['flex-direction', 'column'], ['flex-wrap', 'wrap-reverse', 'width: 9px'], ['flex-grow|order', '3'],
  ['flex-shrink', '0', 'width: 90px'], ['flex-line-count', '2', 'flex-wrap: balance'], ['flex-basis', '20px'],
  ['(?:justify|align)-.*', 'end', 'min-height: 40px'], ['(?:row|column)-gap', '7px'], ['grid-template-areas', '"a b c"'],
  ['grid-(?:template|auto)-(?:rows|columns)', '30px 20px'], ['grid-auto-flow', 'column'], ['grid-(?:row|column)-.*', '3'],
  ['content', '"x"'], ['counter-.*', 'list-item 7'],
  ['fill|stroke', 'teal'], ['.*-opacity', '0.5'], ['(?:fill|clip)-rule', 'evenodd'], ['stroke-line(?:cap|join)', 'round'],
  ['stroke-(?:width|miterlimit|dasharray)', '1'], ['stroke-dashoffset', '2', 'stroke-dasharray: 4'], ['text-anchor', 'end'],
  ['dominant-baseline', 'hanging'], ['paint-order', 'stroke'], ['vector-effect', 'non-scaling-stroke'],
  ['marker-.*', 'url(#dot)'], ['mask-type', 'alpha'], ['(?:.*-)?color', 'teal'],
];

/** These need other fonts, a photograph, a caret or a scroll to show. */
const UNSEEN = /^(?:font-(?:stretch|variation-settings|synthesis-weight)|image-(?:rendering|orientation)|caret-color|scrollbar-width)$/;

const TEXT = 'AV 11  -> fi\tlong&shy;word <q>go</q>';
const PICTURE = `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><circle r='9'/></svg>`;

/** A box of each kind, with `t` on those that change. None of them holds another, so each must answer for itself. */
const SPECIMENS = `
  <div class=t><p style="margin: 4px 0">${TEXT}</p><i style="position: fixed; left: 2px">f</i></div>
  <div><i style="float: left">l</i><div class=t>${TEXT}</div>z</div>
  <div>a <span class=t>${TEXT}</span> b</div>
  <div>a<b class=t style="display: inline-block">b c</b><img class=t src="${PICTURE}" width=20 height=14></div>
  <div style="position: relative"><b class=t style="position: absolute; inset: 2px">a b</b></div>
  <div class=t style="display: flex"><b>a b</b>c</div>
  <div style="display: flex"><b class=t>a b</b><b>c<br>d</b></div>
  <div class=t style="display: grid"><b>a b</b>c</div>
  <div style="display: grid"><b class=t>a b</b><b>c</b></div>
  <div><table class=t width=50><caption>c</caption><td>a b<td></table></div>
  <div><table style="border-collapse: collapse"><tr class=t><td>a<td>b<tr><td class=t>c d<td>e<br>f</table></div>
  <ol style="margin: 0; padding-left: 20px"><li class=t>a<li>b</ol>
  <div class=before>a</div>
  <div><button class=t>a</button><input class=t type=checkbox checked></div>
  <div><svg width=50 height=40 stroke=red stroke-width=3><marker id=dot><circle r=2 /></marker>
    <linearGradient id=fade><stop class=t /></linearGradient><mask id=veil class=t><rect width=9 height=9 fill=gray /></mask>
    <clipPath id=hole><path class=t d="M0 0h9v9h-9zM2 2h5v5h-5z" /></clipPath>
    <rect width=9 height=9 fill="url(#fade)" mask="url(#veil)" /><rect width=9 height=9 clip-path="url(#hole)" transform="translate(40)" />
    <path class=t d="M5 5L30 9 5 20 20 0 20 20" transform="scale(1.2)" /><text class=t x=30 y=35>a</text></svg></div>
`;

const pageWith = (name, value, setting) => `<style>
  body { display: grid; grid: auto-flow 60px / repeat(5, 60px); gap: 6px; font-size: 9px }
  td { border: 1px solid } .t::scroll-marker-group { height: 5px } .before::before { content: "b  c" }
  .t, .before::before { border: 1px solid navy; background: #fd08; ${setting} }
  .on .t, .on .before::before { ${name}: ${value} !important }
</style>${SPECIMENS}`;

const names = GROUPS.flatMap(({ longhands }) => longhands)
  .filter(({ name, damage }) => damage !== Damage.None && TARGETS.has(name) && !name.startsWith('-rinch-'))
  .map(({ name }) => name);

function stateOf(page) {
  page.render();
  const boxes = JSON.stringify(page.dumpLayout(), ['x', 'y', 'width', 'height', 'children']);
  return createHash('sha1').update(page.pixels().data).update(boxes).digest('hex');
}

it.each(names)('%s', async (name) => {
  const change = CHANGES.find(([pattern]) => new RegExp(`^(?:${pattern})$`).test(name));
  expect(change, 'a property that can damage a frame needs a row in CHANGES').toBeDefined();
  const page = await rendered(pageWith(name, change[1], change[2] ?? ''), { width: 340, height: 220 });
  expect(page.diagnostics.filter(({ code }) => code.startsWith('css-'))).toEqual([]);
  const first = stateOf(page);
  page.document.body.className = 'on';
  await expectFresh(page);
  expect(stateOf(page) !== first, 'whether the change shows').toBe(!UNSEEN.test(name));
  page.document.body.removeAttribute('class');
  expect(stateOf(page), 'after the change is undone').toBe(first);
});
