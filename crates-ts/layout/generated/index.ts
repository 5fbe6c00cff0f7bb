export type { GeneratedPart, Marker } from './content.ts';
export { type GeneratedPseudo, type NumberingEntry, NumberingTree } from './numbering-tree.ts';
export { GeneratedContent } from './generated-content.ts';
