// Pages that between them use every kind of display item, shape, brush, filter and blend mode.
import { PNG } from 'pngjs';
import { expect } from 'vitest';

function picture(side) {
  const png = new PNG({ width: side, height: side });
  for (let index = 0; index < side * side; index++) {
    const [x, y] = [(index % side) / side, Math.floor(index / side) / side];
    png.data.set([255 * x, 255 * y, x < 0.5 === y < 0.5 ? 220 : 30, x + y > 1.6 ? 120 : 255], 4 * index);
  }
  return `data:image/png;base64,${PNG.sync.write(png).toString('base64')}`;
}

export const SIZE = { width: 480, height: 320 };
export const PICTURE = picture(32);

const tiles = (styles, content = '', common = '') => `<!doctype html><style>
    body { margin: 0; padding: 8px; display: flex; flex-wrap: wrap; gap: 14px; font: 15px sans-serif; background: #f4f1ea }
    div { width: 80px; height: 62px; box-sizing: border-box; background: #38c } ${common}
  </style>${styles.map((style) => `<div style='${style}'>${content}</div>`).join('')}`;

const BLEND_MODES = `multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion
  hue saturation color luminosity plus-lighter`.split(/\s+/);
const FADE = 'linear-gradient(#000, transparent)';

export const PAGES = {
  boxes: tiles([
    '', 'border-radius: 18px', 'border-radius: 50% 10% / 30%', 'border: 5px solid #c33; border-radius: 16px', 'border: 4px dashed #222',
    'border: 6px dotted #222; border-radius: 20px', 'border: 9px solid; border-color: red green gold navy', 'border: 7px double',
    'box-shadow: 3px 4px 8px #0008', 'box-shadow: inset 6px 6px 9px #000; border-radius: 12px', 'box-shadow: inset 20px 0 #fc0',
    'outline: 3px solid #080; outline-offset: 2px', 'rotate: 20deg; border: 3px solid; border-radius: 9px', 'transform: skewX(15deg) scale(.8)',
    'clip-path: polygon(50% 0, 100% 100%, 0 100%)', 'clip-path: circle(40%)', 'background: #f006; translate: .5px .25px',
    'overflow: hidden; border-radius: 25px; font-size: 60px; color: gold', 'overflow: hidden; rotate: -10deg; font-size: 60px',
  ], '<span>g</span>'),
  text: `<!doctype html><body style="margin: 8px; font-size: 15px">
    <p style="margin: 0">Plain, <b>bold</b>, <i>italic</i>, <code>mono</code>, <u>underlying</u>, <s>struck</s> and
      <span style="text-decoration: wavy underline red">wavy</span>, <span style="background: #123; color: #fff">light on dark</span>.
    <p style="margin: 0; font-size: 28px"><span style="text-shadow: 2px 2px 4px red">Shadow</span>
      <span style="-webkit-text-stroke: 1px navy; color: #0000">Stroke</span>
      <span style="background: linear-gradient(90deg, red, blue); background-clip: text; color: #0000">Gradient</span>
      <span style="display: inline-block; rotate: 12deg; color: #0808">Turned</span>
    <p><input value="A field"> <button>Button</button> <input type="checkbox" checked> <input type="range">
    <p style="margin: 0; font: 260px/170px sans-serif; color: #c60; text-shadow: 4px 4px 6px #0006">Ra<span style="font-size: 12px">small</span>`,
  gradients: tiles([
    'linear-gradient(red, blue)', 'linear-gradient(35deg, red, #0000 40%, lime)', 'linear-gradient(90deg, red 50%, blue 50%)',
    'linear-gradient(red -50%, blue 150%)', 'repeating-linear-gradient(45deg, #000, #fff 13px)', 'linear-gradient(in oklch, red, blue)',
    'radial-gradient(gold, purple)', 'radial-gradient(circle at 20% 30%, #fff, #000 70%)', 'repeating-radial-gradient(red, blue 9px)',
    'conic-gradient(red, gold, blue, red)', 'conic-gradient(from 40deg at 30% 60%, red 30deg, blue 200deg)',
    'repeating-conic-gradient(#000 0 25%, #fff 0 50%) 0 0 / 20px 20px', 'linear-gradient(red, blue) 3px 5px / 30px 17px',
    'radial-gradient(#000 30%, #0000) 0 0 / 16px 16px',
  ].map((image) => `background: ${image}`)),
  images: tiles([
    `background: url(${PICTURE})`, `background: url(${PICTURE}) center / cover`, `background: url(${PICTURE}) 0 0 / 11px`,
    `background: url(${PICTURE}) repeat-x`, `background: url(${PICTURE}) 0 0 / 96px; image-rendering: pixelated`,
    `background: url(${PICTURE}) 0 0 / cover; border-radius: 50%`, `background: url(${PICTURE}); rotate: 15deg`,
    `border: 14px solid; border-image: url(${PICTURE}) 8 round`, `background: url(${PICTURE}) space`,
    `background: url("data:image/svg+xml,<svg xmlns=%22http://www.w3.org/2000/svg%22 width=%2216%22 height=%2216%22><circle cx=%228%22 cy=%228%22 r=%226%22/></svg>")`,
  ]),
  layers: tiles([
    'opacity: .5', 'filter: blur(3px)', 'filter: blur(1px)', 'filter: drop-shadow(4px 4px 3px red)', 'filter: grayscale(1)',
    'filter: hue-rotate(90deg) blur(2px) invert(1)', `mask: ${FADE}`, 'mask: linear-gradient(#fff, #000) luminance',
    ...['subtract', 'intersect', 'exclude'].map((mode) => `mask: ${FADE}, linear-gradient(90deg, #000, #0000); mask-composite: ${mode}`),
    'rotate: 15deg; filter: drop-shadow(5px 0 #000); opacity: .7', 'background: #fff3; backdrop-filter: blur(5px); margin-left: -50px',
    'background: none; backdrop-filter: invert(1); border-radius: 20px; margin-left: -50px; opacity: .8',
    `background: none; backdrop-filter: blur(3px) sepia(1); mask: ${FADE}`,
  ], 'Layer', 'html { background: repeating-linear-gradient(60deg, #fff, #9c9 20px) } body { background: none }'),
  blending: tiles(
    BLEND_MODES.map((mode) => `mix-blend-mode: ${mode}`), 'Blend',
    'body { background: linear-gradient(90deg, #e33, #3e3, #33e) } div { background: linear-gradient(#fc4, #248c) }',
  ),
  svg: `<!doctype html><body style="margin: 0"><svg width="480" height="320" viewBox="0 0 240 160">
    <linearGradient id="l" x2=".3" spreadMethod="reflect"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
    <radialGradient id="r" fx=".25" fy=".3"><stop stop-color="#fff"/><stop offset="1" stop-color="green"/></radialGradient>
    <pattern id="p" width="10" height="10" patternUnits="userSpaceOnUse"><circle cx="5" cy="5" r="3" fill="purple"/></pattern>
    <clipPath id="c"><circle cx="200" cy="80" r="22"/></clipPath><mask id="m"><circle cx="40" cy="130" r="22" fill="#aaa"/></mask>
    <path d="M35 5L53 58L7 25H63L17 58z" fill="gold" fill-rule="evenodd" stroke="#000" stroke-linejoin="round"/>
    <rect x="70" y="8" width="50" height="44" fill="url(#l)"/><circle cx="150" cy="30" r="24" fill="url(#r)"/>
    <rect x="180" y="8" width="50" height="44" fill="url(#p)"/>
    <path d="M10 90Q40 50 70 90T130 90" fill="none" stroke="url(#l)" stroke-width="6" stroke-dasharray="14 9" stroke-linecap="round"/>
    <rect x="170" y="60" width="60" height="30" fill="teal" clip-path="url(#c)"/><rect y="110" width="80" height="35" mask="url(#m)"/>
    <text x="85" y="140" font-size="26" fill="url(#l)">Shapes</text></svg>`,
};

const BLOCK = 8;

/** In levels of 255: the mean difference of a channel, and the largest between the average colours of two 8x8 blocks. */
export function difference(a, b, width = SIZE.width) {
  expect(a.length).toBe(b.length);
  const blocks = new Float64Array(a.length);
  let sum = 0;
  for (let at = 0; at < a.length; at++) {
    const [column, row] = [Math.floor(((at >> 2) % width) / BLOCK), Math.floor((at >> 2) / width / BLOCK)];
    blocks[4 * (row * width + column) + (at & 3)] += a[at] - b[at];
    sum += Math.abs(a[at] - b[at]);
  }
  return { mean: sum / a.length, block: blocks.reduce((most, each) => Math.max(most, Math.abs(each)), 0) / BLOCK ** 2 };
}

/** The GPU's pixels are within the tolerance that docs/web.md states. */
export function expectAlike(gpu, cpu, width = SIZE.width) {
  const { mean, block } = difference(gpu, cpu, width);
  expect(mean).toBeLessThan(0.5);
  expect(block).toBeLessThan(16);
}

/** Each is a frame's changes to `LIST`. They are also sent to the browser as text, so they use nothing from outside. */
export const STEPS = [
  () => {},
  ({ document }) => (document.querySelector('li').textContent = 'A first row that is now long enough to wrap onto a second line of the list'),
  ({ document }) => document.querySelectorAll('li')[2].classList.add('chosen'),
  ({ mouse }) => mouse.move(60, 130),
  ({ mouse }) => mouse.wheel(0, 37),
  ({ document }) => document.querySelector('ul').insertAdjacentHTML('afterbegin', '<li>Ünïcode <b>and bold</b>'),
  ({ document }) => (document.querySelector('aside').style.left = '330px'),
  ({ mouse }) => mouse.wheel(0, -11),
  ({ document }) => (document.querySelector('h1').style.color = 'crimson'),
  ({ document }) => document.querySelectorAll('li')[4].remove(),
];

export const LIST = `<!doctype html><style>
    body { margin: 0; font-size: 14px } h1 { margin: 8px; width: 460px }
    ul { width: 300px; height: 240px; margin: 0; padding: 0; overflow: auto; background: #fff }
    li { display: flex; gap: 8px; padding: 6px } li:hover { background: #def } .chosen { font-weight: 700; color: teal }
    li span { padding: 0 8px; border-radius: 9px; background: gold }
    aside { position: absolute; left: 350px; top: 20px; width: 90px; height: 90px; border-radius: 14px; backdrop-filter: blur(3px) invert(.2) }
  </style><h1>A list with a title that is long</h1><ul>${Array.from({ length: 60 }, (_, row) => `<li>Row ${row}<span>chip</span>`).join('')}</ul>
  <img src="${PICTURE}" style="position: absolute; left: 400px; top: 200px"><aside></aside>`;
