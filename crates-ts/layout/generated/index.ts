export type { GeneratedPart, Marker } from './content.ts';
export { GeneratedContent } from './generated-content.ts';
