export { InlineSvg } from './inline-svg.ts';
export { openSvgImage } from './svg-image.ts';
