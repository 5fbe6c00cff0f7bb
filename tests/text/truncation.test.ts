import { expectLayouts } from './layout-cases.fixture.ts';

expectLayouts([
  {
    name: 'keeps the boxes behind an ellipsis',
    html: '<p style="width:60px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis"><a>one two three</a><i></i></p>',
    rects: ['p 0 0 60 20', 'a 0 0 104.36 20', 'i 104.36 6 10 10'],
  },
  {
    name: 'clamps lines',
    html: '<p style="width:60px;display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2;overflow:hidden">one two three four five</p>',
    rects: ['p 0 0 60 40'],
  },
]);
