import { expectLayouts } from './layout-cases.fixture.ts';

expectLayouts([
  {
    name: 'restyles the first line',
    html: '<style>p::first-line{font-size:30px}</style><p style="width:120px">one <a>two three</a> four</p>',
    rects: ['p 0 0 120 56', 'a 61.64 0 52.27 36, 0 36 39.11 20'],
  },
  {
    name: 'transforms the first line',
    html: '<style>p::first-line{text-transform:uppercase}</style><p style="width:90px"><a>maße eins zwei</a></p>',
    rects: ['p 0 0 90 40', 'a 0 0 55.64 20, 0 20 70.45 20'],
  },
  {
    name: 'reaches into a first child',
    html: '<style>div::first-line{line-height:40px}</style><div><p>one</p><p>two</p></div>',
    rects: ['div 0 0 800 60', 'p 0 0 200 40', 'p 0 40 200 20'],
  },
  {
    name: 'enlarges the first letter',
    html: '<style>p::first-letter{font-size:2em}</style><p>"O"ne <a>two</a></p>',
    rects: ['p 0 0 200 39', 'a 77.56 15 27.88 20'],
  },
  {
    name: 'floats the first letter',
    html: '<style>p::first-letter{float:left;font-size:40px}</style><p style="width:90px">One <a>two three four</a></p>',
    rects: ['p 0 0 90 60', 'a 53.88 0 27.88 20, 30.59 20 39.11 20, 30.59 40 30.53 20'],
  },
]);
