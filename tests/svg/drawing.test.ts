// The expected pictures are Chromium's.
import { describe, expect, test } from 'vitest';
import { openPicture, sample } from './picture.ts';

const RED_THEN_BLUE = '<stop offset="50%" stop-color="red"/><stop offset=".5" stop-color="blue"/>';

function testPictures(cases: [name: string, picture: string, content: string][]) {
  test.each(cases)('%s', async (_name, picture, content) => {
    using page = await openPicture(`<svg width="40" height="40">${content}</svg>`);
    expect(sample(page)).toBe(picture);
  });
}

describe('shapes', () => testPictures([
  ['rect', '.##. .##. .... ....', '<rect x="10" width="20" height="50%"/>'],
  ['rect with one radius', '.##. #### #### .##.', '<rect x="2" y="2" width="36" height="36" rx="20"/>'],
  ['rect sized in CSS', '###. .... .... ....', '<rect width="10" height="10" style="width:30px"/>'],
  ['units', '#... #... #... ....', '<rect width="7.5pt" height="2em" font-size="15"/>'],
  ['circle', '.... .##. .##. ....', '<circle cx="20" cy="20" r="10"/>'],
  ['ellipse', '.... #### .... ....', '<ellipse cx="20" cy="15" rx="20" ry="5"/>'],
  ['line', '.r.. .r.. .r.. ....', '<line x1="15" x2="15" y2="30" stroke="red" stroke-width="6"/>'],
  ['polyline, filled and left open', 'rrrr ...r ...r ....',
    '<polyline points="5,5 35,5 35,35" fill="none" stroke="red" stroke-width="6"/>'],
  ['polygon with an odd coordinate', '#### ###. ##.. #...', '<polygon points="0 0 44 0 0 44 7"/>'],
  ['relative and short commands', '.... .##. .#.. .#..', '<path d="m10 10h20v10H20V40h-10z"/>'],
  ['arcs with packed flags', '.##. #### .... ....', '<path d="M2 20a18 18 0 0136 0z"/>'],
  ['curves', '.##. .##. #### ....', '<path d="M2 30Q20-30 38 30z"/>'],
  ['a path up to its error', '##.. ##.. .... ....', '<path d="M0 0H20V20H0z M20 20 oops H40V40z"/>'],
  ['evenodd', '#### #..# #..# ####', '<path fill-rule="evenodd" d="M0 0H40V40H0zM10 10H30V30H10z"/>'],
  ['dashes', '.r.r .... .... ....', '<path d="M0 5H40" stroke="red" stroke-width="10" stroke-dasharray="10" stroke-dashoffset="10"/>'],
  ['pathLength', '.... .... ...r ..r.',
    '<circle cx="20" cy="20" r="15" pathLength="4" fill="none" stroke="red" stroke-width="8" stroke-dasharray="1 3"/>'],
  ['square caps', '.... rrr. .... ....', '<path d="M10 15H20" stroke="red" stroke-width="16" stroke-linecap="square"/>'],
  ['paint-order', 'rrrr r##r r##r rrrr',
    '<rect x="10" y="10" width="20" height="20" stroke="red" stroke-width="20" paint-order="stroke"/>'],
  ['non-scaling stroke', '.r.. .r.. .r.. .r..',
    '<path d="M1.5 0V4" transform="scale(10)" stroke="red" stroke-width="4" vector-effect="non-scaling-stroke"/>'],
]));

describe('structure', () => testPictures([
  ['transform lists', '..#. ..#. .... ....', '<rect width="20" height="10" transform="translate(30),rotate(90)"/>'],
  ['rotation about a point', '.... .... .... ..##', '<rect width="20" height="10" transform="rotate(180 20 20)"/>'],
  ['an invalid transform', '#... .... .... ....', '<rect width="10" height="10" transform="translate(10) scale(2,)"/>'],
  ['transform-box', '..#. ..#. ..#. ....',
    '<rect x="10" y="10" width="30" height="10" style="rotate:90deg;transform-origin:center;transform-box:fill-box"/>'],
  ['a nested viewport, which clips', '.... .##. .... ....',
    '<svg x="10" y="10" width="20" height="10"><rect width="99" height="99"/></svg>'],
  ['viewBox that meets', '..## ..## .... ....',
    '<svg height="20" viewBox="0 0 1 1" preserveAspectRatio="xMaxYMid"><rect width="1" height="1"/></svg>'],
  ['viewBox that slices', '##.. ##.. .... ....',
    '<svg height="20" viewBox="0 0 2 2" preserveAspectRatio="xMinYMax slice"><rect y="1" width="1" height="1"/></svg>'],
  ['viewBox that stretches', '.#.. .#.. .#.. .#..',
    '<svg viewBox="1 0 4 1" preserveAspectRatio="none"><rect x="2" width="1" height="1"/></svg>'],
  ['an empty viewBox', '.... .... .... ....', '<svg viewBox="0 0 0 1"><rect width="40" height="40"/></svg>'],
  ['use inherits from itself', '.r.. .... #... ....',
    `<defs fill="blue"><rect id="a" width="10" height="10"/></defs><use href="#a" x="10" fill="red"/>
    <use xlink:href="#a" y="20"/>`],
  ['use sizes a symbol', '.#.. .... .... ....',
    '<symbol id="a" viewBox="0 0 2 2"><rect x="1" width="5" height="1"/></symbol><use href="#a" width="20" height="20"/>'],
  ['use of a use', '.... .r.. .... ....',
    '<defs><rect id="a" width="10" height="10"/><use id="b" href="#a" x="10"/></defs><use href="#b" y="10" fill="red"/>'],
  ['use from a hidden sprite', '##.. .... .... ....',
    '<svg display="none"><symbol id="a"><rect width="20" height="10"/></symbol></svg><use href="#a"/>'],
  ['rules reach into use', 'r... .... .... ....',
    `<style>.a { fill: var(--c) }</style><defs><rect id="a" class="a" width="10" height="10"/></defs>
    <use href="#a" style="--c:red"/>`],
  ['switch', '#... .... .... ....',
    `<switch><rect systemLanguage="tlh" width="40" height="40"/><rect width="10" height="10"/>
    <rect width="40" height="40"/></switch>`],
  ['display and visibility', '#... .... .... ....',
    `<g visibility="hidden"><rect width="40" height="40"/><rect visibility="visible" width="10" height="10"/></g>
    <rect display="none" width="40" height="40"/>`],
]));

describe('paint', () => testPictures([
  ['currentColor', 'r... .... .... ....', '<g fill="currentColor"><rect color="red" width="10" height="10"/></g>'],
  ['a rule beats an attribute', 'b... .... .... ....', '<style>rect { fill: blue }</style><rect fill="red" width="10" height="10"/>'],
  ['an attribute holds one value', '#... .... .... ....', '<rect fill="red;opacity:0" stroke="url(" width="10" height="10"/>'],
  ['group opacity', '+++. .... .... ....', '<g opacity=".5"><rect width="20" height="10"/><rect x="10" width="20" height="10"/></g>'],
  ['fill-opacity', '+... .... .... ....', '<rect width="10" height="10" fill-opacity="50%"/>'],
  ['a fallback colour', 'r... .... .... ....',
    '<rect width="10" height="10" fill="url(#none) red"/><rect x="10" width="10" height="10" fill="url(#none)"/>'],
  ['a gradient over the bounding box', '..rb .... .... ....',
    `<linearGradient id="a">${RED_THEN_BLUE}</linearGradient><rect x="20" width="20" height="10" fill="url(#a)"/>`],
  ['a gradient from a template, turned', 'r... r... b... b...',
    `<linearGradient id="a">${RED_THEN_BLUE}</linearGradient><linearGradient id="b" href="#a" gradientTransform="rotate(90)"/>
    <rect width="10" height="40" fill="url(#b)"/>`],
  ['a reflected gradient in user space', 'rbbr .... .... ....',
    `<linearGradient id="a" gradientUnits="userSpaceOnUse" x2="20" spreadMethod="reflect">${RED_THEN_BLUE}</linearGradient>
    <rect width="40" height="10" fill="url(#a)"/>`],
  ['a radial gradient', 'bbbb brrb brrb bbbb',
    `<radialGradient id="a">${RED_THEN_BLUE}</radialGradient><rect width="40" height="40" fill="url(#a)"/>`],
  ['a pattern', '.#.# .... .#.# ....',
    `<pattern id="a" width="20" height="20" x="10" patternUnits="userSpaceOnUse"><rect width="10" height="10"/></pattern>
    <rect width="40" height="40" fill="url(#a)"/>`],
  ['a pattern with a viewBox', '#.#. #.#. #.#. ....',
    `<pattern id="a" width=".5" height="1" viewBox="0 0 2 4"><rect width="1" height="3"/></pattern>
    <rect width="40" height="40" fill="url(#a)"/>`],
  ['markers', '.r.. .... .... ..r.',
    `<marker id="a" overflow="visible" orient="auto"><path d="M6 0H14" stroke="red" stroke-width="6"/></marker>
    <path d="M5 5H25V25" fill="none" marker-start="url(#a)" marker-end="url(#a)"/>`],
]));

describe('effects', () => testPictures([
  ['a clip of one shape', '.#.. .#.. .... ....',
    `<clipPath id="a"><rect width="10" height="20" transform="translate(10)"/></clipPath>
    <rect width="40" height="40" clip-path="url(#a)"/>`],
  ['a clip of two, over the bounding box', '#... #... .#.. .#..',
    `<clipPath id="a" clipPathUnits="objectBoundingBox"><rect width=".5" height=".5"/>
    <rect x=".5" y=".5" width="1" height="1"/></clipPath><rect width="20" height="40" clip-path="url(#a)"/>`],
  ['a clipped clip', '##.. .... .... ....',
    `<clipPath id="b"><rect width="40" height="10"/></clipPath><clipPath id="a" clip-path="url(#b)">
    <rect width="20" height="40"/></clipPath><rect width="40" height="40" clip-path="url(#a)"/>`],
  ['an empty clip', '.... .... .... ....', '<clipPath id="a"/><rect width="40" height="40" clip-path="url(#a)"/>'],
  ['a basic shape', '##.. ##.. .... ....', '<rect width="40" height="20" style="clip-path:inset(0 50% 0 0)"/>'],
  ['a luminance mask', '.#.. .... .... ....',
    `<mask id="a"><rect width="20" height="10" fill="#fff"/><rect width="10" height="10"/></mask>
    <rect width="40" height="40" mask="url(#a)"/>`],
  ['an alpha mask', '#... .... .... ....',
    '<mask id="a" mask-type="alpha"><rect width="10" height="10"/></mask><rect width="40" height="40" mask="url(#a)"/>'],
  ['a filter function', 'r... .... .... ....', '<rect width="10" height="10" fill="cyan" filter="invert(1)"/>'],
]));

describe('text and images', () => testPictures([
  ['text on its baseline', '.... .#.. .#.. ....', '<text x="10" y="28" font-size="16">█</text>'],
  ['text anchored at its end', '..#r ..#r .... ....',
    '<text x="40" y="18" font-size="16" text-anchor="end">█<tspan fill="red">█</tspan></text>'],
  ['text with a list of positions', '#... ..#. ..#. ....', '<text x="0 20" y="8" dy="0 20" font-size="16"> ██ </text>'],
  ['a central baseline', '.... #... #... ....', '<text y="20" font-size="16" dominant-baseline="central">█</text>'],
  ['an image, fitted', '.##. .##. .... ....',
    `<image width="40" height="20"
    href="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'%3E%3Cpath d='M0 0H1V1H0'/%3E%3C/svg%3E"/>`],
]));
