import { expectLayouts } from './layout-cases.fixture.ts';

expectLayouts([
  {
    name: 'fits the longest word',
    html: '<p style="width:min-content">a <a style="padding:0 3px">bb ccccc</a> d</p>',
    rects: ['p 0 0 48.7 60', 'a 13.48 0 22.59 20, 0 20 48.7 20'],
  },
  {
    name: 'fits the longest line',
    html: '<p style="width:max-content;text-indent:7px">one two <br>three</p>',
    rects: ['p 0 0 67.75 40'],
  },
  {
    name: 'adds floats',
    html: '<p style="width:max-content"><i style="float:left"></i>one</p>',
    rects: ['p 0 0 38.38 20', 'i 0 0 10 10'],
  },
  {
    name: 'breaks words only for anywhere',
    html: '<p style="width:min-content;overflow-wrap:anywhere">mn</p><p style="width:min-content;overflow-wrap:break-word">mn</p>',
    rects: ['p 0 0 14.02 40', 'p 0 40 23.47 20'],
  },
  {
    name: 'hangs preserved spaces',
    html: '<p style="width:min-content;white-space:pre-wrap">one  </p><p style="width:max-content;white-space:pre-wrap">one  </p>',
    rects: ['p 0 0 28.38 20', 'p 0 20 37.38 20'],
  },
]);
