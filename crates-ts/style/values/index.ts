export { interpolateColors, isLegacyColor } from './color-mixing.ts';
