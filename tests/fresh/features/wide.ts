const repeat = (count, markup) => Array.from({ length: count }, (_, index) => markup.replaceAll('#', index)).join('');

/** Containers with enough children to be kept in runs. */
export default {
  markup: [
    `<div style="overflow:auto;height:90px">${repeat(70, '<div>row #</div>')}</div>`,
    `<div>${repeat(40, '<div style="margin:2px"><span class="a">#</span></div>')}</div>`,
    `<div style="display:flex;flex-direction:column;overflow:auto;height:100px">${repeat(40, '<div class="b">#</div>')}</div>`,
    `<div style="font-size:6px">${repeat(40, 'line #<br>')}</div>`,
    `<pre style="font-size:6px">${repeat(40, 'line #\n')}</pre>`,
    `<div style="font-size:6px">${repeat(36, '<div style="display:contents"><div class="c">#</div></div>')}</div>`,
  ],
  declarations: ['float:left', 'clear:both', 'position:absolute', 'position:relative;z-index:1', 'position:sticky;top:0', 'flex:1', 'overflow:auto'],
  actions: {
    flood: (page, element, number) => element.insertAdjacentHTML('afterbegin', repeat(number % 40, '<div>new #</div>')),
    thin(page, element, number) {
      for (const child of Array.from(element.childNodes).slice(number % 7, number % 50)) child.remove();
    },
  },
};
