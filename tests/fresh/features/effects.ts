export default {
  declarations: [
    'opacity:.5', 'opacity:0', 'filter:blur(2px)', 'filter:drop-shadow(5px -4px 1px) invert(1)', 'filter:hue-rotate(90deg)', 'filter:none',
    'backdrop-filter:blur(3px)', 'backdrop-filter:invert(1)', 'backdrop-filter:drop-shadow(4px 4px red) blur(1px)',
    'mix-blend-mode:difference', 'mix-blend-mode:multiply', 'isolation:isolate',
    'clip-path:circle(45%)', 'clip-path:inset(-4px 10% round 6px)', 'clip-path:polygon(0 0,100% 20%,30% 100%)', 'clip-path:content-box',
    'mask:linear-gradient(#000,#0000)', 'mask:radial-gradient(#fff,#000) luminance 0 0/14px 14px no-clip',
    'mask:linear-gradient(#000,#000) content-box exclude,linear-gradient(#000,#000)',
    'background:gold', 'background:linear-gradient(red,blue)', 'border-radius:9px', 'padding:5px', 'margin-top:-12px', 'color:teal',
    'position:absolute;top:10px;width:60px;height:50px', 'position:fixed;left:20px', 'rotate:8deg', 'scale:1.5',
    'height:40px;overflow:auto',
  ],
};
