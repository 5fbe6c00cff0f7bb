export { paintBackgroundOver } from './background.ts';
export type { BorderEdge } from './border-edge.ts';
export { paintBorderSides } from './border-sides.ts';
export { paintBorder } from './border.ts';
export { decorationInk, paintShadowAndBackground } from './box-decorations.ts';
export { hitsRoundedBox, overflowClipShape } from './box-shapes.ts';
export type { DecoratedBox } from './decorated-box.ts';
export { paintOutline } from './outline.ts';
export { paintReplacedImage } from './replaced-image.ts';
