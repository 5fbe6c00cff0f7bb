// https://html.spec.whatwg.org/multipage/rendering.html. Where Chromium differs, it is followed.
// Sides are physical wherever direction cannot change them, which spares the cascade a mapping.
// `__qem` is an `em` of margin that quirks mode drops at the edge of the body or a cell.

const HEADINGS = [[2, 0.67], [1.5, 0.83], [1.17, 1], [1, 1.33], [0.83, 1.67], [0.67, 2.33]]
  .map(([size, margin], index) => `h${index + 1} { font-size: ${size}em; margin-top: ${margin}__qem; margin-bottom: ${margin}__qem }`)
  .join('\n');

const ANY_LIST = ':is(dir, menu, ol, ul)';

export const HTML_SHEET = `
@namespace "http://www.w3.org/1999/xhtml";

area, base, basefont, datalist, head, link, meta, noembed, noframes, param, rp, script, style, template, title { display: none }
noscript:-internal-scripted { display: none !important }
audio:not([controls]) { display: none !important }
slot { display: contents }

html, body, frameset, frame { display: block }
address, article, aside, blockquote, center, dd, dir, div, dl, dt, figcaption, figure, footer, form, h1, h2, h3, h4, h5, h6, header, hgroup,
hr, listing, main, menu, nav, ol, p, plaintext, pre, search, section, ul, xmp { display: block; unicode-bidi: isolate }
body { margin: 8px }

blockquote, dir, dl, listing, menu, ol, p, plaintext, pre, ul, xmp { margin-top: 1__qem; margin-bottom: 1__qem }
blockquote { margin-left: 40px; margin-right: 40px }
figure { margin: 1em 40px }
center { text-align: -webkit-center }
listing, plaintext, pre, xmp { font-family: monospace; white-space: pre }
hr { margin: 0.5em auto; border: 1px inset; color: gray; overflow: hidden }
h1, h2, h3, h4, h5, h6 { font-weight: bold }
${HEADINGS}

address, cite, dfn, em, i, var { font-style: italic }
b, strong { font-weight: bolder }
code, kbd, samp, tt { font-family: monospace }
big { font-size: larger }
small, sub, sup { font-size: smaller }
sub { vertical-align: sub }
sup { vertical-align: super }
ins, u { text-decoration-line: underline }
del, s, strike { text-decoration-line: line-through }
abbr[title], acronym[title] { text-decoration: underline dotted }
mark { background-color: Mark; color: MarkText }
nobr { white-space: nowrap }
ruby > rt { font-size: 50%; line-height: normal }
marquee { display: inline-block; overflow: hidden; width: stretch; white-space: nowrap; text-align: start }
q::before { content: open-quote }
q::after { content: close-quote }

a:any-link { color: LinkText; text-decoration-line: underline; cursor: pointer }
a:any-link:active { color: ActiveText }
:focus-visible { outline: 1px auto -webkit-focus-ring-color }
a:any-link:focus-visible { outline-offset: 1px }
html:focus-visible, body:focus-visible, embed:focus-visible, iframe:focus-visible { outline: none }

bdi { unicode-bidi: isolate }
bdo { unicode-bidi: isolate-override }
bdi:dir(ltr), [dir=auto i]:dir(ltr) { direction: ltr }
bdi:dir(rtl), [dir=auto i]:dir(rtl) { direction: rtl }

li { display: list-item; unicode-bidi: isolate }
dir, menu, ol, ul { padding-inline-start: 40px }
dir, menu, ul { list-style-type: disc }
ol { list-style-type: decimal }
:is(dir, dl, menu, ol, ul) :is(dir, dl, menu, ol, ul) { margin-top: 0; margin-bottom: 0 }
${ANY_LIST} :is(dir, menu, ul) { list-style-type: circle }
${ANY_LIST} ${ANY_LIST} :is(dir, menu, ul) { list-style-type: square }
dd { margin-inline-start: 40px }
*|*::marker {
  unicode-bidi: isolate; font-variant-numeric: tabular-nums; text-transform: none;
  text-indent: 0 !important; text-align: start !important; text-align-last: auto !important;
}

table { display: table; box-sizing: border-box; border-collapse: separate; border-spacing: 2px; text-indent: 0 }
caption { display: table-caption; text-align: -webkit-center }
colgroup { display: table-column-group }
col { display: table-column }
thead { display: table-header-group }
tbody { display: table-row-group }
tfoot { display: table-footer-group }
tr { display: table-row }
td, th { display: table-cell; padding: 1px }
th { font-weight: bold; text-align: -internal-center }
table, caption, colgroup, col, thead, tbody, tfoot, tr, td, th { unicode-bidi: isolate }
thead, tbody, tfoot, tr { border-color: inherit }
tr, td, th { vertical-align: inherit }
thead, tbody, tfoot, table > tr { vertical-align: middle }
:is(table, thead, tbody, tfoot, tr) > form { display: none !important }

canvas, img, video { overflow: clip; overflow-clip-margin: content-box }
embed, iframe, object { overflow: clip !important; overflow-clip-margin: content-box !important }
iframe { border: 2px inset }
video { object-fit: contain }
audio { width: 300px; height: 54px }
`;

export const QUIRKS_SHEET = `
@namespace "http://www.w3.org/1999/xhtml";

form { margin-bottom: 1__qem }
body { -rinch-body-color: currentcolor }
table {
  font-size: medium; font-style: normal; font-variant: normal; font-weight: normal; line-height: normal; text-align: start;
  white-space: normal; color: -internal-body-color;
}
img[align=left i] { margin-right: 3px }
img[align=right i] { margin-left: 3px }
li { list-style-position: inside }
${ANY_LIST} :is(dir, li, menu, ol, ul) { list-style-position: inherit }
li ${ANY_LIST} { list-style-position: outside }
`;
