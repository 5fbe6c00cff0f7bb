import { expectLayouts } from './layout-cases.fixture.ts';

expectLayouts([
  {
    name: 'starts at the right',
    html: '<p dir="rtl" style="text-indent:5px"><a>one</a> <a>two</a><a>!</a></p>',
    rects: ['p 0 0 200 20', 'a 134.25 0 28.38 20', 'a 167.13 0 27.88 20', 'a 129.64 0 4.61 20'],
  },
  {
    name: 'overrides the order',
    html: '<p>a <bdo dir="rtl"><a>one</a> <a>two</a></bdo> b</p>',
    rects: ['p 0 0 200 20', 'bdo 13.48 0 60.52 20', 'a 45.63 0 28.38 20', 'a 13.48 0 27.64 20'],
  },
  {
    name: 'orders atomic inlines',
    html: '<p dir="rtl"><i></i><i style="margin-right:5px"></i></p>',
    rects: ['p 0 0 200 20', 'i 190 6 10 10', 'i 175 6 10 10'],
  },
  {
    name: 'splits a box that reordering parts',
    html: '<p>a<a style="padding:0 3px">b&#x202e;cd</a>ef&#x202c;g</p>',
    rects: ['p 0 0 200 20', 'a 8.98 0 12.8 20, 36.56 0 21.94 20'],
  },
  {
    name: 'puts the start edge at the right',
    html: '<p dir="rtl" style="width:70px"><a style="padding:0 9px 0 2px">one two three</a></p>',
    rects: ['p 0 0 70 40', 'a 0.25 0 69.75 20, 28.89 20 41.11 20'],
  },
  {
    name: 'takes the direction from plain text',
    html: '<p style="unicode-bidi:plaintext"><a>&rlm;1</a><br><a>a</a></p>',
    rects: ['p 0 0 200 40', 'a 193.48 0 6.52 20', 'a 0 20 8.98 20'],
  },
]);
