export * from './animation/index.ts';
export * from './computed/index.ts';
export * from './properties/index.ts';
export { interpolateColors, isLegacyColor } from './values/index.ts';
export type { PropertyTrace, TracedDeclaration } from './cascade/cascade-trace.ts';
export { inheritFrom } from './cascade/inspection.ts';
export { depthOf, pseudoStyleOf, scrollStateOf, styleOf } from './cascade/node-style.ts';
export { blockified } from './properties/adjust.ts';
export {
  SCROLL_BUTTONS, ScrollState, enabledFlagOf, isScrollButton, isScrollControl, scrollButtonFor,
} from './selectors/scroll-controls.ts';
export { dropStyleCaches } from './process-caches.ts';
export { StyleEngine } from './style-engine.ts';
export type * from './style-host.ts';
export { canonicalName } from './properties/property-names.ts';
export { SHORTHANDS } from './properties/shorthand-table.ts';
export { consumeDeclarations, type RawDeclaration } from './syntax/rule-syntax.ts';
export { TokenCursor } from './syntax/token-cursor.ts';
export { reportFault } from './sheets/findings.ts';
export type { OwnedSheet } from './sheets/sheet-owners.ts';
export * from './sheets/written-rules.ts';
