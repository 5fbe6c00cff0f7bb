// https://html.spec.whatwg.org/multipage/rendering.html#tables-2, with the borders that Chromium gives.
import { asciiLowercase, type Element, findHtmlAncestor } from '../../dom/index.ts';
import { type Hint, type Hints, sets } from './hint.ts';
import { dimension, imageUrl, legacyColor, nonNegativeInteger, nonZeroDimension, oneOf, pixels } from './legacy-values.ts';

/** A table's attributes that style its cells and groups too. */
export const SHARED_TABLE_ATTRIBUTES: ReadonlySet<string> = new Set(['border', 'bordercolor', 'cellpadding', 'rules']);

export const BACKGROUND_HINTS: Hints = { bgcolor: sets('background-color', legacyColor), background: sets('background-image', imageUrl) };

/** These alignments move child blocks as well as text. */
export const blockAlignment: Hint = sets('text-align', oneOf({
  left: '-webkit-left', right: '-webkit-right', center: '-webkit-center', middle: '-webkit-center', absmiddle: 'center',
  justify: 'justify', start: 'start', end: 'end',
}));

const verticalAlignment = sets('vertical-align', oneOf({ top: 'top', middle: 'middle', bottom: 'bottom', baseline: 'baseline' }));

const frameStyles = oneOf({
  void: 'hidden', above: 'solid hidden hidden', below: 'hidden hidden solid', hsides: 'solid hidden', vsides: 'hidden solid',
  lhs: 'hidden hidden hidden solid', rhs: 'hidden solid hidden hidden', box: 'solid', border: 'solid',
});

const CELL_RULES = new Map([
  ['none', ''],
  ['groups', ''],
  ['rows', 'border-top: 1px solid; border-bottom: 1px solid; border-color: inherit;'],
  ['cols', 'border-left: 1px solid; border-right: 1px solid; border-color: inherit;'],
  ['all', 'border: 1px solid; border-color: inherit;'],
]);

const rulesOf = (table: Element): string => asciiLowercase(table.getAttribute('rules') ?? '');
const borderWidthOf = (text: string): number => nonNegativeInteger(text) ?? 1;
const hasBorder = (table: Element): boolean => borderWidthOf(table.getAttribute('border') ?? '0') > 0;
const hasBorderColor = (table: Element): boolean => Boolean(table.getAttribute('bordercolor'));

/** What `frame`, `border`, `bordercolor` and `rules` say together. */
export function tableBorderStyle(table: Element): string {
  const frame = frameStyles(table.getAttribute('frame') ?? '');
  if (frame !== null) return `border-style: ${frame};`;
  if (hasBorder(table)) return `border-style: ${hasBorderColor(table) ? 'solid' : 'outset'};`;
  return CELL_RULES.has(rulesOf(table)) ? 'border-style: hidden;' : '';
}

export const TABLE_HINTS: Hints = {
  ...BACKGROUND_HINTS,
  width: sets('width', nonZeroDimension),
  height: sets('height', dimension),
  align: oneOf({ left: 'float: left;', right: 'float: right;', center: 'margin-left: auto; margin-right: auto;' }),
  valign: verticalAlignment,
  cellspacing: sets('border-spacing', pixels),
  border: (value) => `border-width: ${borderWidthOf(value)}px;`,
  bordercolor: sets('border-color', legacyColor),
  frame: (value) => frameStyles(value) && 'border-width: 1px;',
  rules: (_value, table) => (CELL_RULES.has(rulesOf(table)) ? 'border-collapse: collapse;' : null),
};

export const TABLE_PART_HINTS: Hints = {
  ...BACKGROUND_HINTS, align: blockAlignment, valign: verticalAlignment, height: sets('height', dimension),
};

export const COLUMN_HINTS: Hints = { ...TABLE_PART_HINTS, width: sets('width', dimension) };

export const CELL_HINTS: Hints = {
  ...TABLE_PART_HINTS,
  width: sets('width', nonZeroDimension),
  height: sets('height', nonZeroDimension),
  nowrap: () => 'white-space: nowrap;',
};

export function hintsFromTableToCell(cell: Element): string {
  const table = findHtmlAncestor(cell, 'table');
  if (table === null || table.attributeList.length === 0) return '';
  const padding = table.getAttribute('cellpadding');
  const border = hasBorder(table) ? `border: 1px ${hasBorderColor(table) ? 'solid' : 'inset'}; border-color: inherit;` : '';
  return (CELL_RULES.get(rulesOf(table)) ?? border) + (padding ? `padding: ${nonNegativeInteger(padding) ?? 0}px;` : '');
}

export function hintsFromTableToGroup(group: Element): string {
  const table = findHtmlAncestor(group, 'table');
  if (table === null || rulesOf(table) !== 'groups') return '';
  return `border-width: 1px; border-style: ${group.localName === 'colgroup' ? 'none solid' : 'solid none'};`;
}
