export default {
  declarations: [
    'display:grid', 'display:inline-grid', 'display:grid;grid-template-columns:auto 1fr', 'display:grid;grid-template:20px 50%/30px auto',
    'display:grid;grid-template-columns:repeat(auto-fit,minmax(40px,1fr))', 'display:grid;grid-auto-flow:column dense',
    'display:grid;grid-template-columns:subgrid;grid-column:span 2', 'display:grid;grid-template-rows:subgrid;grid-row:span 2',
    'grid-template-rows:1fr 2fr', 'grid-auto-rows:minmax(10px,auto)', 'gap:4px', 'grid-column:2', 'grid-row:1/3', 'grid-area:1/1', 'order:1',
    'align-items:baseline', 'justify-items:baseline', 'place-self:center', 'place-content:end space-between', 'aspect-ratio:2',
    'overflow:hidden', 'position:absolute', 'position:relative',
    'grid-auto-columns:25px',
  ],
};
