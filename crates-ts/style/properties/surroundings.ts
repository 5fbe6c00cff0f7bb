import type { ComputedStyle, FontGroup, TextGroup } from '../computed/index.ts';
import type { Surroundings } from '../values/input.ts';
import { INITIAL_STYLE } from './property-table.ts';
import { Dependency, type StyleEnvironment } from './types.ts';

export const QUIRKY_EM = '__qem';
const isEm = (unit: string): boolean => unit === 'em' || unit === QUIRKY_EM;
const DIGIT_ZERO = 0x30;
const WATER_IDEOGRAPH = 0x6c34;
const FONT_UNIT = /^(r?)(em|ex|ch|cap|ic|lh)$/;
const AREA_UNIT = /^([sld]?v|cq)(w|h|i|b|min|max)$/;

/** Stands in for an element while a declaration is first parsed, and notes what the value asks. */
export class Probe implements Surroundings {
  readonly isRoot = false;
  usesEm = false;
  usesRem = false;
  usesMore = false;

  get wasAsked(): boolean {
    return this.usesEm || this.usesRem || this.usesMore;
  }

  unitSize(unit: string): number | undefined {
    if (isEm(unit)) this.usesEm = true;
    else if (unit === 'rem') this.usesRem = true;
    else return FONT_UNIT.test(unit) || AREA_UNIT.test(unit) ? this.answer(1) : undefined;
    return 1;
  }

  prefersDark(): boolean {
    return this.answer(false);
  }

  parentStyle(): ComputedStyle {
    return this.answer(INITIAL_STYLE);
  }

  direction(): 'ltr' | 'rtl' {
    return this.answer('ltr');
  }

  scale(): number {
    return this.answer(1);
  }

  private answer<Value>(value: Value): Value {
    this.usesMore = true;
    return value;
  }
}

/** One element's surroundings. The fields start as its parent's, and become its own as they are computed. */
export class ElementSurroundings implements Surroundings {
  dependencies = 0;
  font: FontGroup;
  /** `lh` stays the parent's until `line-height` is computed. */
  lineFont: FontGroup;
  text: TextGroup;
  colorScheme: readonly string[];

  constructor(readonly environment: StyleEnvironment, private readonly parent: ComputedStyle, readonly isRoot: boolean) {
    this.font = this.lineFont = parent.font;
    this.text = parent.text;
    this.colorScheme = parent.ink.colorScheme;
  }

  private get root(): ComputedStyle | null {
    return this.isRoot ? null : this.environment.rootStyle;
  }

  get rem(): number {
    return (this.root?.font ?? this.font).fontSize;
  }

  unitSize(unit: string): number | undefined {
    if (isEm(unit)) return this.font.fontSize;
    const font = FONT_UNIT.exec(unit);
    if (font !== null) return this.fontUnit(font[2], font[1] === 'r');
    const area = AREA_UNIT.exec(unit);
    return area === null ? undefined : this.areaUnit(area[2], area[1] === 'cq') / 100;
  }

  private fontUnit(unit: string, isOfRoot: boolean): number {
    if (isOfRoot) this.dependencies |= Dependency.RootFont;
    const root = isOfRoot ? this.root : null;
    const font = root?.font ?? (unit === 'lh' ? this.lineFont : this.font);
    if (unit === 'em') return font.fontSize;
    const { lineHeight } = root?.text ?? this.text;
    if (unit === 'lh' && lineHeight !== 'normal') return typeof lineHeight === 'number' ? lineHeight : lineHeight.factor * font.fontSize;
    this.dependencies |= Dependency.FontMetrics;
    if (unit === 'ch') return this.environment.advanceOf(font, DIGIT_ZERO) ?? font.fontSize / 2;
    if (unit === 'ic') return this.environment.advanceOf(font, WATER_IDEOGRAPH) ?? font.fontSize;
    const metrics = this.environment.fontMetrics(font);
    return unit === 'ex' ? metrics.xHeight : unit === 'cap' ? metrics.capHeight : metrics.lineHeight;
  }

  private areaUnit(axis: string, isOfContainer: boolean): number {
    if (axis === 'min' || axis === 'max') return Math[axis](this.areaUnit('w', isOfContainer), this.areaUnit('h', isOfContainer));
    const dimension = axis === 'w' || axis === 'i' ? 'width' : 'height';
    if (isOfContainer) this.dependencies |= Dependency.Container;
    const size = isOfContainer ? this.environment.containerSize(dimension) : null;
    if (size === null) this.dependencies |= Dependency.Viewport;
    return size ?? this.environment[dimension];
  }

  /** https://drafts.csswg.org/css-color-adjust/#color-scheme-resolution */
  prefersDark(): boolean {
    return this.colorScheme.includes('dark') && (this.environment.colorScheme === 'dark' || !this.colorScheme.includes('light'));
  }

  parentStyle(): ComputedStyle {
    return this.parent;
  }

  direction(): 'ltr' | 'rtl' {
    return this.text.direction;
  }

  scale(): number {
    return this.environment.scale;
  }
}
