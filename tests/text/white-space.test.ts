import { expectLayouts } from './layout-cases.fixture.ts';

expectLayouts([
  {
    name: 'collapses runs of spaces across boxes',
    html: '<p>  one <a>  two </a> <a> three</a>  </p>',
    rects: ['p 0 0 200 20', 'a 32.88 0 32.38 20', 'a 65.25 0 39.11 20'],
  },
  {
    name: 'drops the space at a soft wrap',
    html: '<p style="width:70px"><a>alpha beta gamma</a></p>',
    rects: ['p 0 0 70 60', 'a 0 0 41.11 20, 0 20 33.42 20, 0 40 55.81 20'],
  },
  {
    name: 'keeps spaces and line feeds in pre',
    html: '<p style="white-space:pre"><a>  a  b \nc</a></p>',
    rects: ['p 0 0 200 40', 'a 0 0 41.28 20, 0 20 9.14 20'],
  },
  {
    name: 'keeps line feeds alone in pre-line',
    html: '<p style="white-space:pre-line"><a> a   b \n\n c</a></p>',
    rects: ['p 0 0 200 60', 'a 0 0 23.28 20, 0 20 0 20, 0 40 9.14 20'],
  },
  {
    name: 'hangs spaces in pre-wrap',
    html: '<p style="white-space:pre-wrap;width:60px;text-align:right"><a>one     two  </a></p>',
    rects: ['p 0 0 60 40', 'a 31.63 0 50.88 20, 23.13 20 36.88 20'],
  },
  {
    name: 'wraps spaces in break-spaces',
    html: '<p style="white-space:break-spaces;width:40px"><a>one           two</a></p>',
    rects: ['p 0 0 40 60', 'a 0 0 37.38 20, 0 20 36 20, 0 40 32.38 20'],
  },
  {
    name: 'does not wrap in nowrap',
    html: '<p style="width:60px">a <a style="white-space:nowrap">one two three </a> <a>b</a></p>',
    rects: ['p 0 0 60 60', 'a 0 20 104.36 20', 'a 0 40 9.8 20'],
  },
  {
    name: 'breaks at wbr in nowrap',
    html: '<p style="width:30px;white-space:nowrap"><a>one<wbr>two</a></p>',
    rects: ['p 0 0 30 40', 'a 0 0 28.38 20, 0 20 27.88 20'],
  },
  {
    name: 'sets tab stops',
    html: '<p style="white-space:pre">a\t<a>b</a>\t<a>c</a></p><p style="white-space:pre;tab-size:30px">abcd\t<a>b</a></p>',
    rects: ['p 0 0 200 20', 'a 36 0 9.8 20', 'a 72 0 9.14 20', 'p 0 20 200 20', 'a 60 20 9.8 20'],
  },
  {
    name: 'gives an empty paragraph no height',
    html: '<p> <a></a> </p><p><a style="padding-left:1px"></a></p>',
    rects: ['p 0 0 200 0', 'a 0 0 0 0', 'p 0 0 200 20', 'a 0 0 1 20'],
  },
  {
    name: 'ends lines at br',
    html: '<p><a>one<br>two<br></a></p><p><br><br></p>',
    rects: ['p 0 0 200 40', 'a 0 0 28.38 20, 0 20 27.88 20', 'p 0 40 200 40'],
  },
]);
