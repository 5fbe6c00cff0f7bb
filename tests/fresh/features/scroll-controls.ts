// The states change nothing that a scroller's size depends on: such a page can come to rest in two ways.
const MARKERS = `
  ::scroll-marker-group{height:24px;background:#ddd} .a::scroll-marker,li::scroll-marker{content:"m" counter(n);counter-increment:n}
  ::scroll-marker:target-current{background:gold;padding:0 3px} ::scroll-marker:target-before{color:red}`;
const BUTTONS = '.c::scroll-button(down),ol::scroll-button(left){content:"v"} ::scroll-button(*):enabled{color:green}';
const LINKS = 'a:target-current{background:gold} a:target-after{color:red}';
const slides = (style) => `<ol class="c" style="overflow:auto;height:40px;scroll-marker-group:after;${style}">
  <li id="p" style="height:30px;min-width:90px">1<li class="b" id="q" style="height:50px;min-width:90px">2<li id="r" style="min-width:90px">3</ol>`;

export default {
  declarations: [
    'overflow:auto;height:40px;scroll-marker-group:after', 'overflow:hidden;scroll-marker-group:before', 'scroll-marker-group:none',
    'overflow:visible', 'overflow:auto', 'scroll-target-group:auto', 'scroll-target-group:none', 'height:120px', 'direction:rtl',
    'position:absolute', 'position:fixed', 'position:relative', 'transform:translateY(30px)', 'content-visibility:hidden',
    'scroll-margin-top:40px', 'scroll-padding-top:30px', 'display:flex',
    'scroll-margin:20px', 'scroll-padding:15px',
  ],
  markup: [
    slides(''), slides('display:flex'), `<style>${MARKERS}${BUTTONS}${LINKS}</style>${slides('')}`,
    '<nav style="scroll-target-group:auto"><a href="#p">p</a><a href="#q">q</a><a href="#r">r</a></nav>', '<a href="#q">q</a>',
  ],
  rules: [
    MARKERS, MARKERS + BUTTONS + LINKS, BUTTONS, LINKS, `${MARKERS} html{scroll-marker-group:before} html::scroll-button(*){content:"r"}`,
    '.b::scroll-marker{content:"b";display:block}', '.b::scroll-marker{content:none}', '.b::scroll-button(up){content:"u";display:block}',
    '.c::scroll-marker-group{display:flex}', '.b::scroll-marker-group{display:none}', '.a::scroll-button(*){position:absolute}',
  ],
  actions: {
    rename: (page, element, number) => (element.id = 'pqrs'[number % 4]),
    relink: (page, element, number) => page.document.querySelector('a')?.setAttribute('href', `#${'pqrs'[number % 4]}`),
  },
};
