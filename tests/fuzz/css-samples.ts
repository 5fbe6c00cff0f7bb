// Valid CSS of every kind, and a way to damage it.
import fc from 'fast-check';

const list = (text) => text.split(/\s*[|\n]\s+/).map((each) => each.trim()).filter(Boolean);

export const VALUES = list(`
  0 | 1 | 3 | 0.5 | 10px | 2em | 50% | 3vw | 2cqi | 2ch | 1lh | 45deg | 2s | 1px 2px | 10% 20% 30% 40% | 4px 50% / 2px | 16 / 9 | 1 2 10px
  calc(10% + 2px) | min(50%, 3em) | clamp(1px, 2vw, 30%) | round(up, 7px, 2px) | calc(1px * pow(2, 3)) | calc(1 / 3) | calc-size(auto, size * 2)
  auto | none | normal | hidden | center | both | all | solid | stretch | fit-content | min-content | scroll | clip | sticky | fixed | left
  inline-block | inline flex | table | list-item | contents | column-reverse wrap | safe end | last baseline | space-between | rtl | pre-wrap
  break-all | anywhere | uppercase | justify | balance | ellipsis | size | inline-size | strict | multiply | cover | collapse | bold | italic
  red | #1234 | currentcolor | rgb(1 2 3 / 50%) | hsl(120, 50%, 50%) | hwb(10 20% 30%) | oklch(0.5 0.2 200) | lab(50 20 30)
  color(display-p3 1 0 0) | color-mix(in oklch longer hue, red 30%, currentcolor) | rgb(from red calc(r / 2) g b) | light-dark(red, blue)
  url("a.png") | url(#a) | linear-gradient(45deg, red 10%, 30%, blue 20px 90%) | repeating-linear-gradient(red 0, blue 4px)
  radial-gradient(10px 20px at 1px 2px, red, blue) | repeating-radial-gradient(circle 5px, red 1px, blue 3px)
  conic-gradient(from 10deg in oklab, red 10%, blue 90deg) | image-set("a.png" 2x) | cross-fade(linear-gradient(red, blue) 30%, red)
  linear-gradient(red, blue) 1px 2px / 10px 20px round space | linear-gradient(red, blue) 30 / 5px / 2px round
  2px dashed red | 3px dotted | 4px double | 1px 2px 3px 4px red, inset 0 0 5px | 1px 2px 3px blue | underline wavy red 2px
  translate(1px, 20%) rotate(10deg) scale(2, 3) | matrix(1, 2, 3, 4, 5, 6) | skew(10deg, 20deg) | perspective(100px) rotateX(20deg) | 1 2 3 10deg
  blur(2px) drop-shadow(1px 2px 3px red) | brightness(2) hue-rotate(10deg) | inset(1px 2px round 3px) | circle(10px at 1px 2px)
  ellipse(10% 20%) | polygon(0 0, 10px 20%, 5px 30px) | path("M0 0L9 3L2 9z") | rect(1px, 20px, 30px, 4px) | xywh(1px 2px 30px 40px)
  [a] 1fr repeat(2, minmax(10px, 2fr)) | repeat(auto-fill, 20px) | fit-content(10px) | "a b" 10px "c c" / 1fr 2fr | "a b" "c c" | span 2 | 2 / span 3
  auto-flow dense 10px / 20px | italic bold 12px / 1.5 "A", serif | "liga" 1 | "wght" 500 | a 2 b 3 | "<" ">" | "text" | lower-roman inside
  counter(a, upper-alpha) open-quote attr(id) | counters(a, ".") | a 1s steps(3, start) 2s 4 alternate both | top 1s cubic-bezier(0.1, 2, 0.3, 4)
  linear(0, 0.5 20% 40%, 1) | var(--a, 1px) | attr(data-n px) | attr(data-n type(<number>), 2) | env(safe-area-inset-top, 1px) | revert-layer`);

export const SELECTORS = list(`
  p | #a > p | .a.b span, li | div * + * | span ~ ul li | [data-n="3" i] > :not(p, ul) | [id^=x] | *|path | :is(#a, td) :where(p, li)
  :has(> li) | div:has(span + p, td) input | :nth-child(2n + 1 of p, ul) | :nth-last-of-type(-n + 2) | li:only-child:not(:empty) | :root p
  input:enabled:read-write | :lang(en, "*-GB") | p:dir(ltr) | p::before | li::marker | input::placeholder | ::part(a b):hover | ::slotted(p)
  :host(.a) p | & > body p | .\\61  | P#x:FIRST-OF-TYPE | p:hover, td`);

export const RULES = list(`
  @media screen and (100px < width <= 50em), not (orientation: portrait) { p { color: red } }
  @media (min-aspect-ratio: 1 / 2) or (resolution > 2dppx) { p { top: calc(1px + 2%) !important } }
  @supports (display: grid) and (not selector(a > b)) { p { display: grid } }
  #a { container: c / size } @container c (width > 10px) and style(--a: 1) { p { width: 5cqw } }
  @container style(1 < --a < 3) { p { top: 0 } } | @layer a, b.c; @layer b { p { all: revert-layer } }
  @scope (#a) to (ul) { color: red; :scope > p, & span { color: blue } } | @starting-style { p { opacity: 0; transition: 1s } }
  @keyframes k { from, 50.5% { rotate: 1turn; --a: 2 } to { color: red } } p { animation: k 1s infinite }
  @property --a { syntax: "<length>+ | auto"; inherits: false; initial-value: 1px } p { --a: 2em; top: var(--a) }
  @font-face { font-family: A; src: url(a.woff2) format("woff2"), local(B); font-weight: 100 900; unicode-range: U+0-7F, u+4?? } p { font-family: A }
  @import url("data:text/css,p{color:red}") layer(a) supports(top: 0) screen; | @charset "utf-8"; @namespace s url(a); s|p { top: 0 }
  div { color: red; & p { --b: { a; b }; @media (width) { top: 0 } } > ul:hover { top: 1px } left: 0 }
  p::first-letter { float: left; font-size: 3em } p::first-line { color: red } li::before { content: counter(list-item) "\\a" } | @page :first { margin: 0 }`
  .replaceAll('+ | auto', '+|auto'));

export const EXTREME_NUMBERS = ['0', '-0', '-1', '1e-30', '0.001', '1000', '99999', '2147483648', '1e38', '-1e38', '1e999'];

export const JUNK = [
  ...'(){}[];:,!"\'\\/*&#@.%+-<>=|~ \n\r\f\0é\uFEFF\uD800', '/*', '*/', '<!--', '-->', '\\0 ', '\\110000 ', '--', 'calc(', 'var(', 'url(', 'e', 'n',
  '!important', 'calc(NaN)', 'calc(infinity * 1px)', 'calc(-infinity * 1%)', 'constructor', '__proto__', 'toString',
];

const PIECE = /[\w.%#-]+|[^]/g;

/** One of the samples, with up to three pieces dropped, doubled, or given junk or part of another sample. */
export function mangled(samples) {
  const piece = fc.constantFrom(...JUNK, ...EXTREME_NUMBERS, ...new Set(samples.flatMap((sample) => sample.match(PIECE) ?? [])));
  const edit = fc.tuple(fc.nat(200), fc.constantFrom('drop', 'double', 'insert', 'replace', 'cut', 'shout'), piece);
  return fc.tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 3 })).map(([sample, edits]) => {
    const pieces = sample.match(PIECE) ?? [''];
    for (const [place, kind, other] of edits) {
      const at = place % pieces.length;
      const own = pieces[at];
      pieces[at] = { drop: '', double: own + own, insert: other + own, replace: other, cut: own, shout: own.toUpperCase() }[kind];
      if (kind === 'cut') pieces.length = at + 1;
    }
    return pieces.join('');
  });
}
