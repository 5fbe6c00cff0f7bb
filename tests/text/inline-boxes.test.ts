import { expectLayouts } from './layout-cases.fixture.ts';

expectLayouts([
  {
    name: 'has edges on its first and last lines',
    html: '<p style="width:90px"><a style="margin:0 3px;border:2px solid;padding:4px 5px">one two three four</a></p>',
    rects: ['p 0 0 90 40', 'a 3 -6 67.75 32, 0 14 81.14 32'],
  },
  {
    name: 'clones edges',
    html: '<p style="width:90px"><a style="padding:0 9px;box-decoration-break:clone">one two three four</a></p>',
    rects: ['p 0 0 90 60', 'a 0 0 78.75 20, 0 20 57.11 20, 0 40 48.53 20'],
  },
  {
    name: 'resolves percentages against the container',
    html: '<p><a style="padding:5%;margin-left:10%">one</a></p>',
    rects: ['p 0 0 200 20', 'a 20 -10 48.38 40'],
  },
  {
    name: 'kerns across a plain boundary only',
    html: '<p><a>A</a><a>V</a><a style="padding-left:1px">A</a></p>',
    rects: ['p 0 0 200 20', 'a 0 0 9.95 20', 'a 9.95 0 11.05 20', 'a 21 0 12.05 20'],
  },
  {
    name: 'moves with relative offsets',
    html: '<p><a style="position:relative;left:5px;top:3px">one <span>two</span></a> <a>three</a></p>',
    rects: ['p 0 0 200 20', 'a 5 3 60.75 20', 'span 37.88 3 27.88 20', 'a 65.25 0 39.11 20'],
  },
  {
    name: 'spaces letters and words',
    html: '<p style="letter-spacing:1.5px;word-spacing:4px"><a>one two</a></p>',
    rects: ['p 0 0 200 20', 'a 0 0 75.25 20'],
  },
  {
    name: 'transforms text',
    html: `<p><a style="text-transform:uppercase">straße</a> <a style="text-transform:capitalize">it's a-b</a></p>`,
    rects: ['p 0 0 200 20', 'a 0 0 72 20', 'a 76.5 0 55.84 20'],
  },
  {
    name: 'sets small capitals',
    html: '<p><a style="font-variant:small-caps">Small Caps</a></p>',
    rects: ['p 0 0 200 20', 'a 0 0 78.09 20'],
  },
  {
    name: 'sets other sizes and faces',
    html: '<p><a style="font-size:13.333px">odd size</a> <a style="font:bold 14px monospace">mono</a> <a style="font-style:italic">it</a></p>',
    rects: ['p 0 0 200 20', 'a 0 3 53.27 16', 'a 57.77 2 33.61 18', 'a 95.88 0 9.14 20'],
  },
  {
    name: 'shapes across spaces',
    html: '<p><a>1 x 2 -> "Two", A. T. V</a></p>',
    rects: ['p 0 0 200 20', 'a 0 0 164.41 20'],
  },
  {
    name: 'places positioned boxes where they would be',
    html: '<p>one <a style="position:absolute">two</a> <a style="position:absolute;display:block">x</a>three</p>',
    rects: ['p 0 0 200 20', 'a 32.88 0 27.88 20', 'a 0 20 8.73 20'],
  },
]);
