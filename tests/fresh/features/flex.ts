export default {
  declarations: [
    'display:flex', 'display:flex', 'display:inline-flex', 'display:flex;flex-direction:column', 'display:flex;flex-wrap:wrap',
    'display:flex;flex-flow:column wrap;height:50px', 'display:flex;flex-direction:column-reverse;height:80px', 'display:-webkit-box',
    'flex-direction:row-reverse', 'flex-wrap:wrap-reverse', 'flex-wrap:balance', 'flex-line-count:2', 'gap:5px', 'gap:10%',
    'flex:1', 'flex:none', 'flex:2 1 40px', 'flex-basis:50%', '-webkit-box-flex:1', '-webkit-box-ordinal-group:2', 'order:1', 'order:-1',
    'align-items:center', 'align-items:baseline', 'align-self:end', 'align-self:last baseline', 'align-content:space-around',
    'justify-content:space-between', 'justify-content:center', 'margin:auto', 'aspect-ratio:2', 'overflow:hidden', 'position:absolute',
    '-webkit-box-align:center', '-webkit-box-pack:end', '-webkit-box-direction:reverse',
  ],
};
