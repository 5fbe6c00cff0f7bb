/** Rules whose reach is indirect: custom properties, relative units, queries, layers, scopes and shadow trees. */
export default {
  declarations: [
    '--size:4px', '--size:11px', '--ink:teal', '--ink:var(--none)', 'padding:var(--size,1px)', 'color:var(--ink,navy)', 'width:40vw',
    'margin:0.5rem', 'font-size:12px', 'padding:inherit', 'container-type:inline-size', 'container:box/size;height:40px', 'width:60cqw',
    'width:90px', 'display:contents',
  ],
  rules: [
    '@media (min-width:210px){.a{padding:3px}}',
    '@container (width>100px){.b{background:gold;padding:2px}.c::before{content:"q"}}',
    '@container box (height<45px){*{color:green}}',
    '@container style(--size:4px){.a{border:1px solid}}',
    '@layer base{.c{margin:4px!important}}',
    '@scope (.a) to (.b){.c{background:pink}}',
    '@property --size{syntax:"<length>";inherits:false;initial-value:2px}',
    ':has(+ .b){background:silver}',
    ':nth-last-child(2 of .a){outline:2px solid}',
  ],
  actions: {
    shade(page, element, number) {
      if (!element.canAttachShadow || element === page.document.body) return;
      const slots = ['<slot></slot>', '<p>before<slot></slot></p>', 'no slot'];
      const css = '<style>:host(.a){padding:2px}::slotted(.b){color:red}</style>';
      element.attachShadow({ mode: 'open', clonable: true }).innerHTML = css + slots[number % slots.length];
    },
  },
};
