export { paintText, paintTextMask } from './paint-text.ts';
export { textInk } from './text-ink.ts';
