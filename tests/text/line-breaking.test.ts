import { expectLayouts } from './layout-cases.fixture.ts';

expectLayouts([
  {
    name: 'breaks after a hyphen but not a slash',
    html: '<p style="width:50px"><a>well-known</a> <a>and/or/else</a></p>',
    rects: ['p 0 0 50 60', 'a 0 0 37.25 20, 0 20 50.09 20', 'a 0 40 85.83 20'],
  },
  {
    name: 'keeps a word whole across boxes',
    html: '<p style="width:70px">aaa bb<a>bbbb</a>b</p>',
    rects: ['p 0 0 70 40', 'a 19.59 20 39.19 20'],
  },
  {
    name: 'counts an end edge against its word',
    html: '<p style="width:70px">aaa <a style="padding-right:20px">bbb</a> c</p>',
    rects: ['p 0 0 70 40', 'a 0 20 49.39 20'],
  },
  {
    name: 'keeps a no-break space',
    html: '<p style="width:70px">aaa <a>bbb&nbsp;ccc</a></p>',
    rects: ['p 0 0 70 40', 'a 0 20 61.31 20'],
  },
  {
    name: 'breaks a long word with overflow-wrap',
    html: '<p style="width:60px;overflow-wrap:break-word"><a>a incomprehensible b</a></p>',
    rects: ['p 0 0 60 80', 'a 0 0 8.98 20, 0 20 55.88 20, 0 40 55.66 20, 0 60 37.3 20'],
  },
  {
    name: 'breaks anywhere with break-all',
    html: '<p style="width:60px;word-break:break-all"><a>a mnemonic b</a></p>',
    rects: ['p 0 0 60 60', 'a 0 0 46.28 20, 0 20 46.08 20, 0 40 9.8 20'],
  },
  {
    name: 'shows a soft hyphen that ends a line',
    html: '<p style="width:70px"><a>mini&shy;mum&shy;mini&shy;mum</a></p>',
    rects: ['p 0 0 70 60', 'a 0 0 36.95 20, 0 20 43.23 20, 0 40 68.72 20'],
  },
  {
    name: 'ignores soft hyphens when told',
    html: '<p style="width:40px;hyphens:none"><a>mini&shy;mum</a></p>',
    rects: ['p 0 0 40 20', 'a 0 0 68.72 20'],
  },
  {
    name: 'breaks around an atomic inline',
    html: '<p style="width:50px"><a>one</a><i style="width:40px"></i><a>two</a></p>',
    rects: ['p 0 0 50 60', 'a 0 0 28.38 20', 'i 0 26 40 10', 'a 0 40 27.88 20'],
  },
  {
    name: 'breaks after a dash',
    html: '<p style="width:50px"><a>one—two–three</a></p>',
    rects: ['p 0 0 50 60', 'a 0 0 44.38 20, 0 20 35.88 20, 0 40 39.11 20'],
  },
  {
    name: 'balances lines',
    html: '<p style="text-wrap:balance"><a>one two three four five six seven eight</a></p>',
    rects: ['p 0 0 200 40', 'a 0 0 139.39 20, 0 20 145 20'],
  },
  {
    name: 'balances three lines',
    html: '<p style="text-wrap:balance"><a>We want to understand what your customers need from a product</a></p>',
    rects: ['p 0 0 200 60', 'a 0 0 175.28 20, 0 20 159.06 20, 0 40 154.47 20'],
  },
  {
    name: 'avoids a lone last word',
    html: '<p style="text-wrap:pretty"><a>one two three four five six seven eight nine ten one two three four five six seven eight nine ten go</a></p>',
    rects: ['p 0 0 200 80', 'a 0 0 197.25 20, 0 20 184.98 20, 0 40 164.38 20, 0 60 176.02 20'],
  },
]);
