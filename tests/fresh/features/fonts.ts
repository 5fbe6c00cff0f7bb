/** What picks a font, shapes with it or changes the characters. */
export default {
  tags: ['p', 'u'],
  declarations: [
    'font-weight:700', 'font-weight:lighter', 'font-stretch:75%', 'font-kerning:none', 'font-feature-settings:"tnum","calt" 0',
    'font-variation-settings:"wght" 800', 'font-family:monospace', 'font-style:italic', 'font-synthesis:none', 'text-rendering:optimizeSpeed',
    'text-align:justify', 'text-justify:inter-character', 'line-break:anywhere', 'hyphenate-character:"="', '-webkit-text-security:disc',
    'text-decoration:underline', 'text-underline-position:under', 'text-decoration-skip-ink:none', 'width:7ch', 'padding-top:1ex',
    'height:2lh', 'text-transform:uppercase', 'font-size:0', 'font:bold 13px/2 serif',
  ],
  markup: ['AVA 1 x 2 -> 11', 'ty&shy;po&shy;graph&shy;ic', 'jiggy istanbul', '<input class="a" size="3" value="fig">'],
  rules: ['html{font-size:20px}', '.a{width:4rem}', ':lang(tr){color:red}', ':dir(rtl){background:gold}'],
  actions: {
    language: (page, element, number) => element.setAttribute('lang', ['tr', 'en', 'ja'][number % 3]),
    direction: (page, element, number) => element.setAttribute('dir', ['rtl', 'ltr', 'auto'][number % 3]),
  },
};
