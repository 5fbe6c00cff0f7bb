export { interpolateColors } from './color-mixing.ts';
