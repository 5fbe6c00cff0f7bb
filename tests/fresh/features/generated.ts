/** Lists, markers, counters, quotes, trimmed margins, calc-size() and hidden backs. */
export default {
  tags: ['ol', 'ul', 'li', 'li', 'q'],
  declarations: [
    'display:list-item', 'display:inline list-item', 'display:inline flow-root list-item', 'list-style:inside', 'list-style:upper-roman',
    'list-style:square', 'list-style:none', 'list-style-type:"> "', 'list-style-image:linear-gradient(red,blue)', 'float:left',
    'counter-reset:n 4', 'counter-increment:n', 'counter-set:list-item 8', 'contain:style', 'quotes:"<" ">"', 'margin-trim:block',
    'width:calc-size(auto,size / 2)', 'height:calc-size(auto,size + 5px)', '-webkit-text-fill-color:teal',
    'backface-visibility:hidden', 'rotate:y 180deg', 'transform-style:preserve-3d',
  ],
  markup: ['<ol reversed><li>a<li>b</ol>'],
  rules: [
    '.a::before{content:counters(n,".") attr(title)}', '.b::marker{content:counter(list-item) ")"}', '.c::marker{color:red;font-size:20px}',
    '.c::after{content:"x";display:list-item}', '.a::after{content:open-quote;display:contents}',
  ],
  actions: {
    number: (page, element, number) => element.setAttribute(['start', 'value', 'title'][number % 3], String(number % 20)),
    reverse: (page, element) => element.toggleAttribute('reversed'),
  },
};
