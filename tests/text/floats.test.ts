import { expectLayouts } from './layout-cases.fixture.ts';

expectLayouts([
  {
    name: 'flows around a float',
    html: '<p style="width:110px"><i style="float:left;width:40px;height:30px"></i><a>one two three four five</a></p>',
    rects: ['p 0 0 110 60', 'i 0 0 40 30', 'a 40 0 60.75 20, 40 20 39.11 20, 0 40 62.84 20'],
  },
  {
    name: 'puts a float beside its line',
    html: '<p><a>one</a> <i style="float:left"></i><i style="float:right"></i><a>two</a></p>',
    rects: ['p 0 0 200 20', 'a 10 0 28.38 20', 'i 0 0 10 10', 'i 190 0 10 10', 'a 42.88 0 27.88 20'],
  },
  {
    name: 'puts a float that does not fit below',
    html: '<p style="width:90px"><a>one two</a><i style="float:left;width:60px"></i> <a>a b c d e</a></p>',
    rects: ['p 0 0 90 60', 'a 0 0 60.75 20', 'i 0 20 60 10', 'a 65.25 0 23.28 20, 60 20 23.44 20, 0 40 9.33 20'],
  },
  {
    name: 'moves a line below a float',
    html: '<p style="width:90px"><i style="float:left;width:70px"></i><a>three</a></p>',
    rects: ['p 0 0 90 30', 'i 0 0 70 10', 'a 0 10 39.11 20'],
  },
  {
    name: 'avoids a float that a tall line meets',
    html: '<p><i style="float:left"></i><i style="float:left;clear:left;width:50px"></i><i style="height:30px"></i></p>',
    rects: ['p 0 0 200 34', 'i 0 0 10 10', 'i 0 10 50 10', 'i 50 0 10 30'],
  },
  {
    name: 'clears at br',
    html: '<p><i style="float:left;height:50px"></i>a<br clear="all"><a>b</a></p>',
    rects: ['p 0 0 200 70', 'i 0 0 10 50', 'a 0 50 9.8 20'],
  },
  {
    name: 'keeps a float with its unbroken text',
    html: '<p style="width:90px">one <a style="white-space:nowrap">two<i style="float:left"></i> three</a></p>',
    rects: ['p 0 0 90 40', 'a 10 20 71.48 20', 'i 0 20 10 10'],
  },
]);
