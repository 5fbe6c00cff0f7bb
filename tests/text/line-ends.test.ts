import { expectLayouts } from './layout-cases.fixture.ts';

expectLayouts([
  {
    name: 'drops kerning with the next line',
    html: '<p style="width:52px;overflow-wrap:break-word;text-indent:12px"><a>Today,</a></p>',
    rects: ['p 0 0 52 40', 'a 12 0 37.45 20, 0 20 12.91 20'],
  },
  {
    name: 'does not space a hyphen',
    html: '<p style="width:62px;letter-spacing:1px"><a>co&shy;op&shy;er&shy;ate</a></p>',
    rects: ['p 0 0 62 40', 'a 0 0 47.86 20, 0 20 43.75 20'],
  },
  {
    name: 'does not break at a space that does not wrap',
    html: '<p style="width:30px"><a style="white-space:nowrap">one </a><a>two</a></p>',
    rects: ['p 0 0 30 20', 'a 0 0 32.88 20', 'a 32.88 0 27.88 20'],
  },
  {
    name: 'balances beside a float',
    html: '<p style="text-wrap:balance"><i style="float:left;width:70px"></i><a>one two three four five six</a></p>',
    rects: ['p 0 0 200 40', 'i 0 0 70 10', 'a 70 0 60.75 20, 0 20 132 20'],
  },
  {
    name: 'breaks at every chance for min-content',
    html: '<p style="width:min-content;text-indent:-30px"><i></i>&#8203;<i></i></p>',
    rects: ['p 0 0 10 20', 'i -30 6 10 10', 'i -20 6 10 10'],
  },
  {
    name: 'keeps images together in a quirks-mode cell',
    quirks: true,
    html: '<table width="1"><td><img width="9" height="9"><img width="9" height="9">a</table>',
    rects: ['table 0 0 32.98 26', 'tbody 2 2 28.98 22', 'tr 2 2 28.98 22', 'td 2 2 28.98 22', 'img 3 10 9 9', 'img 12 10 9 9'],
  },
]);
