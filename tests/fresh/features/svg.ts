const IDS = ['icon', 'paint', 'clip', 'mask', 'arrow', 'shape'];
const ATTRIBUTES = [
  ['viewBox', '0 0 10 20'], ['width', '25'], ['height', '50%'], ['x', '6'], ['r', '3'], ['offset', '.7'], ['d', 'M0 0Q30 0 9 25z'],
  ['transform', 'rotate(20)'], ['fill', 'teal'], ['display', 'none'], ...IDS.flatMap((id) => [['id', id], ['href', `#${id}`]]),
];

function svgElementAt({ document }, number) {
  const all = document.querySelectorAll('svg, svg *');
  return all[number % all.length];
}

export default {
  markup: [
    '<svg width="30" height="30"><circle id="shape" class="a" cx="15" cy="15" r="12"/><text y="20" class="b">ab</text></svg>',
    '<svg viewBox="0 0 8 4" width="41"><use href="#icon" class="c"/><use href="#shape" x="2"/></svg>',
    `<svg width="20" height="20"><symbol id="icon" viewBox="0 0 2 2"><path class="b" d="M0 0L2 1 0 2z"/></symbol>
      <linearGradient id="paint"><stop stop-color="currentColor"/><stop offset="1" stop-color="gold" class="a"/></linearGradient>
      <clipPath id="clip"><use href="#shape"/><rect width="9" height="9"/></clipPath>
      <mask id="mask"><rect width="20" height="9" fill="#ccc"/></mask>
      <marker id="arrow"><use href="#icon"/></marker></svg>`,
    '<svg width="30" height="20"><g><path d="M2 2H40V18z" fill="url(#paint) tan" stroke="blue" marker-mid="url(#arrow)"/></g></svg>',
    '<svg width="30" height="20"><rect width="30" height="20" clip-path="url(#clip)"/><rect width="9" height="30" mask="url(#mask)"/></svg>',
  ],
  declarations: [
    'fill:red', 'fill:currentColor', 'fill:url(#paint)', 'stroke:green', 'stroke-width:5', 'stroke-dasharray:3', 'opacity:.5',
    'overflow:visible', 'clip-path:url(#clip)', 'mask:url(#mask)', 'rotate:10deg',
    'fill-opacity:.4', 'fill-rule:evenodd', 'clip-rule:evenodd', 'stroke-opacity:.4', 'stroke-linecap:square', 'stroke-linejoin:round',
    'stroke-miterlimit:20', 'stroke-dashoffset:2', 'marker:url(#arrow)', 'text-anchor:middle', 'dominant-baseline:hanging',
    'paint-order:stroke', 'mask-type:alpha', 'stop-color:red', 'stop-opacity:.3', 'vector-effect:non-scaling-stroke',
    'transform-box:fill-box', 'transform-origin:center',
  ],
  actions: {
    setSvgAttribute: (page, _element, number) => svgElementAt(page, number)?.setAttribute(...ATTRIBUTES[(number >> 2) % ATTRIBUTES.length]),
    removeSvgElement: (page, _element, number) => svgElementAt(page, number)?.remove(),
  },
};
