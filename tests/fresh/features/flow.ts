/** Blocks and inlines. Every other feature is mixed with this one. */
export default {
  tags: ['div', 'div', 'span', 'b'],
  declarations: [
    'display:block', 'display:inline', 'display:inline-block', 'display:none', 'display:contents', 'display:flow-root',
    'width:60px', 'width:50%', 'width:fit-content', 'min-width:90px', 'max-width:40px',
    'height:30px', 'height:50%', 'min-height:25.5px', 'max-height:20px', 'box-sizing:border-box',
    'margin:7px', 'margin-top:-5px', 'margin:0 auto', 'margin-left:10.3px', 'padding:4px', 'padding:5%',
    'border:2px solid', 'border-bottom:3px solid teal', 'background:gold', 'background:#08f8', 'background:pink', 'color:red', 'color:navy',
    'visibility:hidden', 'visibility:visible', 'font-size:11px', 'font-size:1.5em', 'white-space:pre-wrap', 'white-space:nowrap',
    'text-align:center', 'direction:rtl',
    'margin-inline-start:6px', 'border-inline-end:4px solid',
  ],
};
