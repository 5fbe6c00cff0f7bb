/** Line breaking, alignment, bidi, decorations, truncation, and first lines and letters. */
export default {
  tags: ['p', 'u'],
  declarations: [
    'text-align:justify', 'text-align:end', 'text-align-last:center', 'text-indent:12px', 'text-indent:-10%', 'line-height:1', 'line-height:27px',
    'vertical-align:super', 'vertical-align:middle', 'vertical-align:top', 'vertical-align:-4px', 'letter-spacing:2px', 'word-spacing:5px',
    'white-space:pre', 'white-space:pre-line', 'white-space:break-spaces', 'word-break:break-all', 'overflow-wrap:anywhere', 'hyphens:none',
    'text-wrap:balance', 'text-transform:capitalize', 'font-style:italic', 'font-variant:small-caps', 'font-family:monospace', 'tab-size:2',
    'unicode-bidi:bidi-override', 'unicode-bidi:plaintext', 'box-decoration-break:clone', 'float:left', 'position:relative;top:3px',
    'text-decoration:underline', 'text-decoration:line-through wavy red', 'text-decoration:overline dotted 3px', 'text-underline-offset:6px',
    'text-shadow:3px 4px teal', 'text-shadow:0 0 4px red', '-webkit-text-stroke:2px gold', 'background:linear-gradient(90deg,red,blue)',
    'overflow:hidden;text-overflow:ellipsis', 'display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2', '-webkit-line-clamp:1',
  ],
  markup: ['AVA', 'ty&shy;po&shy;graph&shy;ic', '<wbr>', 'a\tb', '&#x202e;ab cd&#x202c;', '"Quoted" words, and a good many more of them'],
  rules: [
    '.a::first-line{color:red;font-size:20px}', 'div::first-line{background:pink;text-transform:uppercase}', 'body::first-line{color:teal}',
    '.b::first-letter{font-size:2em;color:blue}', '.c::first-letter{float:left;padding:3px}', 'body::first-letter{color:red}',
  ],
};
