import type { ComputedStyle, Damage, SizeField } from '../computed/index.ts';
import { LIST_ITEM_BOXES } from '../values/box.ts';
import { Input, STANDARD_DIALECT, type Surroundings } from '../values/input.ts';
import { parseTokens, type Token } from '../values/tokens.ts';
import type { ValueType } from '../values/value-type.ts';
import { ANIMATION_ROWS, INTERACTION_ROWS } from './behavior-rows.ts';
import { GROUP_COPIES } from './group-copies.ts';
import { FONT_ROWS, HINTS_ROWS, INK_ROWS, STRUCTURE_ROWS, SVG_ROWS, TEXT_ROWS } from './inherited-rows.ts';
import { BOX_ROWS, FLEX_ROWS, GENERATED_ROWS, GRID_ROWS, SIZE_ROWS, SPACING_ROWS } from './layout-rows.ts';
import type { DamageRule, GroupRows, Interpolation, Row } from './longhand.ts';
import { BACKGROUND_ROWS, BORDER_ROWS, DECORATION_ROWS, EFFECTS_ROWS, MASK_ROWS } from './paint-rows.ts';

export type GroupValues = Record<string, unknown>;

export interface Group {
  readonly name: keyof ComputedStyle;
  readonly index: number;
  readonly inherits: boolean;
  readonly longhands: readonly Longhand[];
  readonly initial: GroupValues;
  copy(values: GroupValues): GroupValues;
}

export interface Longhand {
  readonly name: string;
  readonly id: number;
  readonly group: Group;
  readonly field: string;
  readonly type: ValueType<unknown>;
  readonly initial: unknown;
  readonly initialTokens: readonly Token[];
  readonly damage: Damage | DamageRule<unknown>;
  readonly interpolation: Interpolation;
}

/** The inherited groups come first. `styleOfGroups` and `groupsOfStyle` have the same order. */
const ROWS: { readonly [Name in keyof ComputedStyle]: GroupRows<ComputedStyle[Name]> } = {
  font: FONT_ROWS, text: TEXT_ROWS, ink: INK_ROWS, structure: STRUCTURE_ROWS, svg: SVG_ROWS, hints: HINTS_ROWS,
  box: BOX_ROWS, size: SIZE_ROWS, spacing: SPACING_ROWS, border: BORDER_ROWS, background: BACKGROUND_ROWS, mask: MASK_ROWS,
  decoration: DECORATION_ROWS, effects: EFFECTS_ROWS, flex: FLEX_ROWS, grid: GRID_ROWS, generated: GENERATED_ROWS,
  animation: ANIMATION_ROWS, interaction: INTERACTION_ROWS,
};
export const INHERITED_GROUP_COUNT = 6;

export function styleOfGroups(g: readonly GroupValues[]): ComputedStyle {
  return {
    font: g[0], text: g[1], ink: g[2], structure: g[3], svg: g[4], hints: g[5], box: g[6], size: g[7], spacing: g[8], border: g[9],
    background: g[10], mask: g[11], decoration: g[12], effects: g[13], flex: g[14], grid: g[15], generated: g[16], animation: g[17],
    interaction: g[18],
  } satisfies Record<keyof ComputedStyle, GroupValues> as unknown as ComputedStyle;
}

export function groupsOfStyle(s: ComputedStyle): GroupValues[] {
  return [
    s.font, s.text, s.ink, s.structure, s.svg, s.hints, s.box, s.size, s.spacing, s.border, s.background, s.mask, s.decoration,
    s.effects, s.flex, s.grid, s.generated, s.animation, s.interaction,
  ] as unknown as GroupValues[];
}

/** Fields that follow from other properties. No declaration can name them. */
const DERIVED_FIELDS = [
  'fontSizeOrigin', 'wasInlineLevel', 'hasAuthorBackgroundOrBorder', 'appliedDecorations', 'isMarginTopQuirky', 'isMarginBottomQuirky',
  'calculatedSizes', 'isListItem', 'relativeLetterSpacing', 'relativeWordSpacing',
  'hasDarkAppearance', 'isStackedByAnimation',
];
/** Fields that only the user agent declares. */
const INTERNAL_FIELDS = ['lang', 'bodyColor', 'controlState'];

function nameOfField(field: string): string {
  const name = field.replace(/^webkit/, '-webkit').replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return INTERNAL_FIELDS.includes(field) ? `-rinch-${name}` : name;
}

const longhands: Longhand[] = [];
/** Of the initial values, only `canvastext` asks anything. */
const LIGHT_SURROUNDINGS = { prefersDark: () => false } as Surroundings;

/** A few texts are the initial values of most properties. */
const tokensByText = new Map<string, readonly Token[]>();

function defineGroup(name: keyof ComputedStyle, index: number): Group {
  const copy = GROUP_COPIES[name] as unknown as Group['copy'];
  // Starting from undefined keeps V8 from giving a field a numeric representation that a keyword would later overturn.
  const group = { name, index, inherits: index < INHERITED_GROUP_COUNT, longhands: [] as Longhand[], initial: copy({}), copy };
  for (const [field, row] of Object.entries(ROWS[name]) as [string, Row<unknown>][]) {
    const [type, initialText, damage, interpolation = 'discrete'] = row;
    const initialTokens = tokensByText.get(initialText) ?? parseTokens(initialText) ?? [];
    tokensByText.set(initialText, initialTokens);
    const initial = new Input(initialTokens, STANDARD_DIALECT, LIGHT_SURROUNDINGS).whole(type.parse);
    const longhand = { name: nameOfField(field), id: longhands.length, group, field, type, initial, initialTokens, damage, interpolation };
    // A line's initial style is `none`, which makes its width 0.
    group.initial[field] = /^(?:border(?!Image)\w+|outline)Width$/.test(field) ? 0 : initial;
    group.longhands.push(longhand);
    longhands.push(longhand);
  }
  return group;
}

export const GROUPS: readonly Group[] = (Object.keys(ROWS) as (keyof ComputedStyle)[]).map(defineGroup);
export const LONGHAND_COUNT = longhands.length;
export const INITIAL_STYLE: ComputedStyle = styleOfGroups(GROUPS.map((group) => group.initial));

type Field = { [Name in keyof ComputedStyle]: keyof ComputedStyle[Name] }[keyof ComputedStyle];
export const BY_FIELD = Object.fromEntries(longhands.map((longhand) => [longhand.field, longhand])) as Readonly<Record<Field, Longhand>>;

/** A longhand's computed value, whole. */
export function valueIn(style: ComputedStyle, { group, field }: Longhand): unknown {
  if (field === 'display' && style.box.isListItem) return [...LIST_ITEM_BOXES].find(([, display]) => display === style.box.display)?.[0];
  if (field === 'letterSpacing') return style.font.relativeLetterSpacing ?? style.font.letterSpacing;
  if (field === 'wordSpacing') return style.font.relativeWordSpacing ?? style.font.wordSpacing;
  return style.size.calculatedSizes?.[field as SizeField] ?? (style[group.name] as unknown as GroupValues)[field];
}

/** What a longhand's name sets in each direction. The two differ only for a logical property. */
export interface Target {
  readonly name: string;
  readonly ltr: Longhand;
  readonly rtl: Longhand;
}

const targets = new Map<string, Target>();
for (const longhand of longhands) {
  if (!DERIVED_FIELDS.includes(longhand.field)) targets.set(longhand.name, { name: longhand.name, ltr: longhand, rtl: longhand });
}

export function targetNamed(name: string): Target {
  const target = targets.get(name);
  if (target === undefined) throw new Error(`The property table has no "${name}"`);
  return target;
}

function defineLogical(name: string, ltr: string, rtl = ltr): void {
  targets.set(name, { name, ltr: targetNamed(ltr).ltr, rtl: targetNamed(rtl).ltr });
}

/** Properties that come in four sides, with `*` for the side. */
export const SIDED_PATTERNS = [
  'margin-*', 'padding-*', 'inset-*', 'border-*-width', 'border-*-style', 'border-*-color', 'scroll-margin-*', 'scroll-padding-*',
];
export const sideName = (pattern: string, side: string): string => pattern.replace('*', side).replace(/^inset-(?!block|inline)/, '');

// https://drafts.csswg.org/css-logical/, for horizontal writing.
for (const pattern of SIDED_PATTERNS) {
  const [top, right, bottom, left] = ['top', 'right', 'bottom', 'left'].map((side) => sideName(pattern, side));
  defineLogical(sideName(pattern, 'block-start'), top);
  defineLogical(sideName(pattern, 'block-end'), bottom);
  defineLogical(sideName(pattern, 'inline-start'), left, right);
  defineLogical(sideName(pattern, 'inline-end'), right, left);
}
for (const [block, edge] of [['start', 'top'], ['end', 'bottom']]) {
  defineLogical(`border-${block}-start-radius`, `border-${edge}-left-radius`, `border-${edge}-right-radius`);
  defineLogical(`border-${block}-end-radius`, `border-${edge}-right-radius`, `border-${edge}-left-radius`);
}
for (const [axis, size, letter] of [['inline', 'width', 'x'], ['block', 'height', 'y']]) {
  for (const prefix of ['', 'min-', 'max-', 'contain-intrinsic-']) defineLogical(`${prefix}${axis}-size`, prefix + size);
  for (const stem of ['overflow', 'overscroll-behavior']) defineLogical(`${stem}-${axis}`, `${stem}-${letter}`);
}

export const TARGETS: ReadonlyMap<string, Target> = targets;
