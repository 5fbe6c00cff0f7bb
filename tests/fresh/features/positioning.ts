export default {
  declarations: [
    'position:relative', 'position:absolute', 'position:fixed', 'position:sticky;top:3px', 'position:static', 'position:absolute;inset:5px',
    'top:12px', 'left:20%', 'right:4.5px', 'bottom:0', 'z-index:1', 'z-index:-1', 'z-index:2;position:relative', 'clip:rect(2px,30px,20px,0)',
    'float:left', 'float:right', 'float:left;width:30px;height:40px', 'clear:both', 'clear:left',
    'overflow:hidden', 'overflow:auto;height:40px', 'overflow:scroll;max-height:60px', 'overflow-x:clip', 'height:300px', 'border-radius:8px',
    'transform:translate(5px,3px)', 'transform:translateX(-50%)', 'transform:rotate(10deg)', 'scale:1.5', 'transform:none', 'opacity:.5',
    'contain:paint', 'contain:strict', 'content-visibility:hidden', 'container-type:inline-size',
    'contain-intrinsic-size:50px 30px', 'will-change:transform', 'perspective:90px', 'transform-origin:0 100%', 'inset-inline-start:9px',
  ],
  rules: ['@container (min-width:80px){.a{color:green;padding:3px}}', '.b{width:20cqw}', '@media (min-width:210px){.c{display:none}}'],
};
