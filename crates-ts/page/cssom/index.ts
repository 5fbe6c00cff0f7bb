export { computedStyleDeclaration } from './computed-declaration.ts';
export { inlineStyleOf } from './inline-declaration.ts';
export type { MediaQueryList, MediaQueryListEvent } from './media-query-list.ts';
export { PageWindow, type WindowView } from './window.ts';
export { renderedText } from './rendered-text.ts';
export { CSSStyleSheet, sheetOf } from './style-sheet.ts';
