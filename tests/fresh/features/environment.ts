import { IMAGES, dataUrl } from '../../support/images.ts';

const [PNG, GIF] = [IMAGES.png, IMAGES.gif].map(dataUrl);
const SOURCES = [PNG, GIF, 'data:image/png,broken', ''];

function imageAt({ document }, number) {
  const images = document.querySelectorAll('img');
  return images[number % images.length];
}

/** The colour scheme and the scale, and the pictures that depend on them. */
export default {
  declarations: [
    'color-scheme:light dark', 'color-scheme:dark', 'color:light-dark(red,lime)', 'background:Canvas', 'border:1.4px solid CanvasText',
    'outline:.6px solid', 'width:30vmin', 'image-rendering:pixelated', 'image-orientation:none', 'object-fit:contain',
    'object-view-box:inset(2px 5px)', `background:url(${PNG}) 0 0/9px`, `background:image-set(url(${PNG}) 1x,url(${GIF}) 2x)`,
    `content:url(${GIF})`, `display:list-item;list-style:inside url(${PNG})`, 'aspect-ratio:3',
  ],
  markup: [
    `<img class="a" alt="picture" src="${PNG}">`,
    `<img class="b" srcset="${PNG} 1x, ${GIF} 2x">`,
    `<picture><source media="(prefers-color-scheme:dark)" srcset="${GIF} 3x"><img class="c" src="${PNG}"></picture>`,
    '<input type="checkbox" checked>',
    '<meta name="color-scheme" content="light dark">',
  ],
  rules: [
    ':root{color-scheme:light dark}', '@media (prefers-color-scheme:dark){.a{padding:3px}}', '@media (resolution>1dppx){.b{color:green}}',
    '@media (prefers-reduced-motion){.c{display:none}}',
  ],
  actions: {
    theme: (page, element, number) => page.setColorScheme(number % 2 ? 'dark' : 'light'),
    calm: (page, element, number) => page.setReducedMotion(number % 2 === 0),
    rescale: (page, element, number) => page.resize(page.window.innerWidth, page.window.innerHeight, [1, 1.25, 2][number % 3]),
    setSource: (page, element, number) => imageAt(page, number)?.setAttribute('src', SOURCES[(number >> 2) % SOURCES.length]),
    setImageAttribute: (page, element, number) => imageAt(page, number)?.setAttribute(['width', 'alt', 'height'][number % 3], number % 40),
    hide: (page, element) => element.toggleAttribute('hidden'),
  },
};
