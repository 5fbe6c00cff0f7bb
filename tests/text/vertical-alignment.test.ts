import { expectLayouts } from './layout-cases.fixture.ts';

expectLayouts([
  {
    name: 'rounds ascent and descent',
    html: '<p style="font-size:10px"><a>a</a></p><p style="font-size:13px"><a>a</a></p><p style="font-size:14px"><a>a</a></p><p style="font-size:18px"><a>a</a></p>',
    rects: ['p 0 0 200 12', 'a 0 0 5.63 12', 'p 0 12 200 16', 'a 0 12 7.31 16', 'p 0 28 200 17', 'a 0 28 7.88 17', 'p 0 45 200 21', 'a 0 45 10.11 21'],
  },
  {
    name: 'shares out leading',
    html: '<p style="line-height:25px"><a>a</a></p><p style="line-height:1.3"><a>a</a></p><p style="line-height:9px"><a>a</a></p>',
    rects: ['p 0 0 200 25', 'a 0 2 8.98 20', 'p 0 25 200 20.8', 'a 0 25 8.98 20', 'p 0 45.8 200 9', 'a 0 39.8 8.98 20'],
  },
  {
    name: 'has fractional line heights',
    html: '<p style="font:14px/1.42857 sans-serif"><a>a</a></p><p style="font:13.3px/1.15 sans-serif"><a>a</a></p><p style="line-height:20.71px"><a>a</a></p><p style="font:14px/calc(1.25/.875) sans-serif"><a>a</a></p>',
    rects: ['p 0 0 200 19.98', 'a 0 1 7.88 17', 'p 0 19.98 200 15.28', 'a 0 18.98 7.47 16', 'p 0 35.27 200 20.7', 'a 0 35.27 8.98 20', 'p 0 55.97 200 20', 'a 0 56.97 7.88 17'],
  },
  {
    name: 'aligns mixed sizes',
    html: '<p>a<a style="font-size:30px">b</a><a style="font-size:9px">c</a></p>',
    rects: ['p 0 0 200 36', 'a 8.98 0 18.38 36', 'a 27.36 20 5.16 11'],
  },
  {
    name: 'raises and lowers',
    html: '<p>a<a style="vertical-align:super">b</a><a style="vertical-align:sub">c</a><a style="vertical-align:40%">d</a><a style="vertical-align:-3px">e</a></p>',
    rects: ['p 0 0 200 32.19', 'a 8.98 1.67 9.8 20', 'a 18.78 12.19 9.14 20', 'a 27.92 0 9.8 20', 'a 37.72 11 9.33 20'],
  },
  {
    name: 'aligns to the middle and the text',
    html: '<p><a>a</a><i style="vertical-align:middle;height:31px"></i><i style="vertical-align:text-top"></i><i style="vertical-align:text-bottom"></i></p>',
    rects: ['p 0 0 200 31', 'a 0 3.88 8.98 20', 'i 8.98 0 10 31', 'i 18.98 3.88 10 10', 'i 28.98 13.88 10 10'],
  },
  {
    name: 'aligns to the middle of small text',
    html: '<p style="font-size:14px"><i style="vertical-align:middle"></i></p><p style="font:13px monospace"><i style="vertical-align:middle"></i></p>',
    rects: ['p 0 0 200 17', 'i 0 5.17 10 10', 'p 0 17 200 17', 'i 0 21.42 10 10'],
  },
  {
    name: 'aligns to the line',
    html: '<p><a>a</a><i style="vertical-align:top;height:40px"></i><i style="vertical-align:bottom;height:50px"></i></p>',
    rects: ['p 0 0 200 50', 'a 0 30 8.98 20', 'i 8.98 0 10 40', 'i 18.98 0 10 50'],
  },
  {
    name: `uses an inline-block's last line`,
    html: '<p><a>a</a><i style="height:auto">b<br>c</i><i style="height:auto;overflow:hidden;margin-bottom:3px">d</i></p>',
    rects: ['p 0 0 200 40', 'a 0 20 8.98 20', 'i 8.98 0 10 40', 'i 18.98 13 10 20'],
  },
  {
    name: `uses an inline-flex's first line`,
    html: '<p><a>a</a><a style="display:inline-flex">b<br>c</a><a style="display:inline-flex;height:9px;margin:2px"></a></p>',
    rects: ['p 0 0 200 40', 'a 0 0 8.98 20', 'a 8.98 0 9.8 40', 'a 20.78 5 0 9'],
  },
  {
    name: 'has no strut without text in quirks mode',
    quirks: true,
    html: '<p><i></i></p><p><a style="font-size:9px">a</a></p><p><i></i><br><br></p>',
    rects: ['p 0 0 200 10', 'i 0 0 10 10', 'p 0 10 200 11', 'a 0 10 5.06 11', 'p 0 21 200 30', 'i 0 21 10 10'],
  },
]);
