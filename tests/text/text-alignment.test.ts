import { expectLayouts } from './layout-cases.fixture.ts';

expectLayouts([
  {
    name: 'aligns lines',
    html: '<p style="text-align:center"><a>one</a></p><p style="text-align:end"><a>one</a></p>',
    rects: ['p 0 0 200 20', 'a 85.81 0 28.38 20', 'p 0 20 200 20', 'a 171.63 20 28.38 20'],
  },
  {
    name: 'aligns wrapped lines',
    html: '<p style="text-align:right;width:90px"><a>Today, A. Vary T, "way"</a></p>',
    rects: ['p 0 0 90 60', 'a 19.73 0 70.27 20, 36.63 20 53.38 20, 44.25 40 45.75 20'],
  },
  {
    name: 'starts a line that overflows',
    html: '<p style="text-align:center;width:9px"><a>one</a></p>',
    rects: ['p 0 0 9 20', 'a 0 0 28.38 20'],
  },
  {
    name: 'justifies all lines but the last',
    html: '<p style="text-align:justify;width:120px">a <a>b c</a> <a>dd</a> eeeeeeee <a>f</a></p>',
    rects: ['p 0 0 120 40', 'a 33.16 0 43.11 20', 'a 100.44 0 19.59 20', 'a 79.13 20 5.92 20'],
  },
  {
    name: 'aligns the last line',
    html: '<p style="text-align-last:justify">a <a>b</a></p>',
    rects: ['p 0 0 200 20', 'a 190.2 0 9.8 20'],
  },
  {
    name: 'indents the first line',
    html: '<p style="text-indent:10%;width:90px"><a>one two three<br>four</a></p>',
    rects: ['p 0 0 90 60', 'a 9 0 60.75 20, 0 20 39.11 20, 0 40 30.53 20'],
  },
  {
    name: 'indents each line, or hangs',
    html: '<p style="text-indent:9px each-line"><a>a</a><br><a>b</a></p><p style="text-indent:9px hanging"><a>a</a><br><a>b</a></p>',
    rects: ['p 0 0 200 40', 'a 9 0 8.98 20', 'a 9 20 9.8 20', 'p 0 40 200 40', 'a 0 40 8.98 20', 'a 9 60 9.8 20'],
  },
]);
