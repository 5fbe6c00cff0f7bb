export { svgClientRect } from './client-rect.ts';
export { drawSvg, paintSvg, rootView, svgChanges, svgInk, type SvgView } from './paint-svg.ts';
export { parsePathData } from './path-data.ts';
export { hrefOf, imageUrlOf, isSvgElement, localIdOf, referencedElement } from './references.ts';
export { parseViewBox, svgNaturalSize } from './view-box.ts';
